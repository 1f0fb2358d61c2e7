//! Every page of a book, against what print-on-demand asks. Lengths are in points.

use crate::common::{Folder, Picture};
use crate::pages_of_text;

/// The most pages for each inner margin, in inches.
const INNER_MARGINS: [(usize, f64); 5] = [(150, 0.375), (300, 0.5), (500, 0.625), (700, 0.75), (9999, 0.875)];

/// Gives the text of each page.
fn assert_is_a_book(flags: &str, size: &str, page_count: usize) -> Vec<String> {
    let folder = Folder::new();
    folder.maze(&format!("save book.pdf --book --seed 1 {flags}")).ok();
    let pages = pages_of_text(&folder, "book.pdf");
    assert!(pages.len() == page_count && page_count.is_multiple_of(2), "{flags}: {}", pages.len());
    assert_eq!(folder.run("pdfinfo", "-l 9999 book.pdf").ok().matches(size).count(), page_count, "{flags}");
    let fonts = folder.run("pdffonts", "book.pdf").ok();
    assert!(fonts.lines().count() > 2 && fonts.lines().skip(2).all(|font| font.contains("yes yes yes")));

    folder.run("qpdf", "--qdf --object-streams=disable book.pdf plain.pdf").ok();
    let plain = String::from_utf8_lossy(&folder.read("plain.pdf")).into_owned();
    for key in ["/Annots", "/SMask", "/Transparency", "/ExtGState"] {
        assert!(!plain.contains(key), "{flags}: {key}");
    }
    let streams = Vec::from_iter(plain.split("%% Contents for page ").skip(1));
    assert_eq!(streams.len(), page_count);
    for (number, stream) in (1..).zip(streams) {
        let [line, letters] = thinnest_line_and_smallest_type(stream.split("endstream").next().unwrap());
        assert!(
            (0.75..10.0).contains(&line) && (7.0..99.0).contains(&letters),
            "{flags}: page {number}, {line}, {letters}"
        );
    }
    assert_margins(&folder, page_count, flags);
    // The title page and the closing one show none.
    for (number, text) in (1..).zip(&pages).skip(1).filter(|(_, text)| !text.contains("Well done")) {
        assert!(text.lines().any(|line| line == number.to_string()), "{flags}: page {number}");
    }
    pages
}

fn thinnest_line_and_smallest_type(stream: &str) -> [f64; 2] {
    let (mut least, mut saved, mut numbers) = ([f64::INFINITY; 2], Vec::new(), Vec::<f64>::new());
    let (mut scale, mut width) = (1.0, 1.0);
    for word in stream.split(|c: char| c.is_whitespace() || c == '[') {
        let stretch = || numbers[numbers.len() - 6].hypot(numbers[numbers.len() - 5]);
        match word {
            "q" => saved.push((scale, width)),
            "Q" => (scale, width) = saved.pop().unwrap(),
            "cm" => scale *= stretch(),
            "w" => width = numbers[numbers.len() - 1],
            "S" | "s" | "B" | "b" | "B*" | "b*" => least[0] = least[0].min(width * scale),
            "Tf" => least[1] = least[1].min(numbers[numbers.len() - 1] * scale),
            "Tm" => assert_eq!(stretch(), 1.0),
            _ => numbers.extend(word.parse::<f64>()),
        }
    }
    least
}

fn assert_margins(folder: &Folder, page_count: usize, flags: &str) {
    folder.run("pdftoppm", "-r 72 book.pdf page").ok();
    let names = Vec::from_iter(folder.names().into_iter().filter(|name| name.ends_with(".ppm")));
    assert_eq!(names.len(), page_count);
    let inner = INNER_MARGINS.into_iter().find(|&(most, _)| page_count <= most).unwrap().1 * 72.0;
    let mut nearest_by_side = [[usize::MAX; 2]; 2];
    for (page, name) in names.iter().enumerate() {
        let Picture { width, height, pixels } = Picture::from_ppm(folder.command("cat", name));
        let mut margins = [usize::MAX; 4];
        for (x, y) in
            (0..pixels.len()).filter(|&at| pixels[at] != [255; 3]).map(|at| (at % width, at / width))
        {
            let to_the_edges = [x, width - 1 - x, y, height - 1 - y];
            margins = [0, 1, 2, 3].map(|edge| margins[edge].min(to_the_edges[edge]));
        }
        // The first page is a right-hand one, with the spine on its left.
        let at_the_spine = margins[page % 2];
        assert!(
            at_the_spine as f64 >= inner && margins.iter().all(|margin| (34..height).contains(margin)),
            "{flags}: {name} {margins:?}"
        );
        nearest_by_side[page % 2] = [0, 1].map(|side| nearest_by_side[page % 2][side].min(margins[side]));
    }
    let [[left, right], [left_of_back, right_of_back]] = nearest_by_side;
    assert!(left > right && left_of_back < right_of_back, "{flags}: {nearest_by_side:?}");
}

/// The number that follows each `before` in a text.
fn numbers_after(before: &str, text: &str) -> Vec<usize> {
    let digits = |rest: &str| rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok();
    text.split(before).skip(1).filter_map(digits).collect()
}

fn assert_puzzles_and_answers_name_each_other(pages: &[String], puzzle: &str, count: usize) {
    let mut seen = Vec::new();
    for (page, text) in (1..).zip(pages) {
        let (puzzles, pointers) = (numbers_after(puzzle, text), numbers_after("Answer on page ", text));
        assert_eq!(puzzles.len(), pointers.len(), "page {page}");
        for (&number, answers_page) in puzzles.iter().zip(pointers) {
            assert_eq!(numbers_after(&format!("Answer {number} · page "), &pages[answers_page - 1]), [page]);
        }
        seen.extend(puzzles);
    }
    assert_eq!(seen, Vec::from_iter(1..=count));
    let first_with = |words: &str| pages.iter().position(|text| text.contains(words)).unwrap();
    assert_eq!(first_with("Answers\n"), first_with("Answer 1 · "));
}

#[test]
fn a_book_that_grows_is_ready_for_a_print_shop() {
    let flags =
        "--level kids --to-level expert --mazes 60 --paper 8x10 --answers --answers-per-page 6 --title Mazes";
    let pages = assert_is_a_book(flags, "576 x 720", 72);
    assert_eq!(pages[0].trim(), "Mazes\n60 mazes from Kids to Expert, with answers");
    assert_puzzles_and_answers_name_each_other(&pages, "Maze ", 60);
}

#[test]
fn a_thick_book_has_a_wider_inner_margin() {
    let flags = "--level medium --mazes 140 --paper 6x9 --answers --answers-per-page 12 --thickness thin --doors left-right";
    assert_puzzles_and_answers_name_each_other(&assert_is_a_book(flags, "432 x 648", 154), "Maze ", 140);
    assert_is_a_book("--cols 9 --rows 3 --mazes 300 --paper a5", "419.528 x 595.276", 302);
}

#[test]
fn so_is_a_book_of_any_shape_ground_or_sheet() {
    let long = format!("--title {0} --instruction {0} --name-line", "Ample~words~".repeat(16));
    for (flags, size, page_count) in [
        (
            "--paper a5 --level easy --shape hex --outline heart --per-page 4 --answers-per-page 12",
            "419.528",
            6,
        ),
        ("--paper 6x9 --outline-text ANNA --level kids --per-page 2", "432 x 648", 12),
        (
            "--paper 6x9 --level hard --mud 40 --loops 30 --solver dijkstra --answers-per-page 6",
            "432 x 648",
            12,
        ),
        ("--paper letter --level kids --floors 3 --per-page 2 --answers-per-page 12", "612 x 792", 8),
        (&format!("--paper a4 --shape round --level easy --per-page 6 {long}"), "595.276", 6),
        ("--paper a5 --level easy --shape triangle --sheet distances", "419.528", 20),
        ("--paper 8x10 --sheet trace --solver astar", "576 x 720", 20),
        ("--paper 8x10 --sheet carving", "576 x 720", 20),
    ] {
        let pages = assert_is_a_book(&format!("{flags} --mazes 9 --answers"), size, page_count);
        let puzzle = if flags.contains("8x10") { "Problem " } else { "Maze " };
        assert_puzzles_and_answers_name_each_other(&pages, puzzle, 9);
    }
}

//! Checks every page of a book against what a print shop asks for. Lengths are in points.

use crate::common::{Folder, Picture};
use crate::pages_of_text;

/// Each pair is a number of pages, and the inner margin in inches for a book with at most that many.
const INNER_MARGINS: [(usize, f64); 5] = [(150, 0.375), (300, 0.5), (500, 0.625), (700, 0.75), (9999, 0.875)];

/// Returns the text of each page.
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
    let streams: Vec<&str> = plain.split("%% Contents for page ").skip(1).collect();
    assert_eq!(streams.len(), page_count);
    for (number, stream) in (1..).zip(streams) {
        let (line_width, font_size) =
            thinnest_line_and_smallest_font(stream.split("endstream").next().unwrap());
        assert!((0.75..10.0).contains(&line_width), "{flags}: page {number}, {line_width}");
        assert!((7.0..99.0).contains(&font_size), "{flags}: page {number}, {font_size}");
    }
    assert_margins(&folder, page_count, flags);
    // The title page and the closing page have no page number.
    for (number, text) in (1..).zip(&pages).skip(1).filter(|(_, text)| !text.contains("Well done")) {
        assert!(text.lines().any(|line| line == number.to_string()), "{flags}: page {number}");
    }
    pages
}

/// Reads the drawing commands of one page of a PDF. Each command comes after its numbers.
fn thinnest_line_and_smallest_font(stream: &str) -> (f64, f64) {
    let mut thinnest_line = f64::INFINITY;
    let mut smallest_font = f64::INFINITY;
    let mut numbers: Vec<f64> = Vec::new();
    let mut saved_states = Vec::new();
    let mut scale = 1.0;
    let mut line_width = 1.0;
    for word in stream.split(|c: char| c.is_whitespace() || c == '[') {
        let last_number = || numbers[numbers.len() - 1];
        let scale_of_matrix = || numbers[numbers.len() - 6].hypot(numbers[numbers.len() - 5]);
        match word {
            "q" => saved_states.push((scale, line_width)),
            "Q" => (scale, line_width) = saved_states.pop().unwrap(),
            "cm" => scale *= scale_of_matrix(),
            "w" => line_width = last_number(),
            "S" | "s" | "B" | "b" | "B*" | "b*" => thinnest_line = thinnest_line.min(line_width * scale),
            "Tf" => smallest_font = smallest_font.min(last_number() * scale),
            "Tm" => assert_eq!(scale_of_matrix(), 1.0),
            _ => {
                if let Ok(number) = word.parse() {
                    numbers.push(number);
                }
            }
        }
    }
    (thinnest_line, smallest_font)
}

fn assert_margins(folder: &Folder, page_count: usize, flags: &str) {
    folder.run("pdftoppm", "-r 72 book.pdf page").ok();
    let names: Vec<String> = folder.names().into_iter().filter(|name| name.ends_with(".ppm")).collect();
    assert_eq!(names.len(), page_count);
    let (_, inches) = INNER_MARGINS.into_iter().find(|&(max_pages, _)| page_count <= max_pages).unwrap();
    // The first page is a right-hand page, with the spine on its left. So the right-hand pages have index 0 here.
    let mut min_at_spine = [usize::MAX; 2];
    let mut min_at_outer_edge = [usize::MAX; 2];
    for (page, name) in names.iter().enumerate() {
        let picture = Picture::from_ppm(folder.command("cat", name));
        let margins = white_margins(&picture);
        let [left, right, ..] = margins;
        let side = page % 2;
        let at_spine = if side == 0 { left } else { right };
        let at_outer_edge = if side == 0 { right } else { left };
        assert!(at_spine as f64 >= inches * 72.0, "{flags}: {name} {margins:?}");
        assert!(
            margins.iter().all(|margin| (34..picture.height).contains(margin)),
            "{flags}: {name} {margins:?}"
        );
        min_at_spine[side] = min_at_spine[side].min(at_spine);
        min_at_outer_edge[side] = min_at_outer_edge[side].min(at_outer_edge);
    }
    for side in 0..2 {
        assert!(
            min_at_spine[side] > min_at_outer_edge[side],
            "{flags}: {min_at_spine:?} {min_at_outer_edge:?}"
        );
    }
}

/// The white space at the left, the right, the top and the bottom.
fn white_margins(picture: &Picture) -> [usize; 4] {
    let mut margins = [usize::MAX; 4];
    for at in (0..picture.pixels.len()).filter(|&at| picture.pixels[at] != [255; 3]) {
        let x = at % picture.width;
        let y = at / picture.width;
        let to_the_edges = [x, picture.width - 1 - x, y, picture.height - 1 - y];
        for (margin, distance) in margins.iter_mut().zip(to_the_edges) {
            *margin = distance.min(*margin);
        }
    }
    margins
}

/// The number that follows each `before` in a text.
fn numbers_after(before: &str, text: &str) -> Vec<usize> {
    let digits = |rest: &str| rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok();
    text.split(before).skip(1).filter_map(digits).collect()
}

fn assert_puzzles_and_answers_name_each_other(pages: &[String], puzzle: &str, count: usize) {
    let mut seen = Vec::new();
    for (page, text) in (1..).zip(pages) {
        let puzzles = numbers_after(puzzle, text);
        let answer_pages = numbers_after("Answer on page ", text);
        assert_eq!(puzzles.len(), answer_pages.len(), "page {page}");
        for (&number, answer_page) in puzzles.iter().zip(answer_pages) {
            assert_eq!(numbers_after(&format!("Answer {number} · page "), &pages[answer_page - 1]), [page]);
        }
        seen.extend(puzzles);
    }
    assert_eq!(seen, (1..=count).collect::<Vec<_>>());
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
fn a_book_of_any_shape_ground_or_sheet_is_ready_for_a_print_shop() {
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

/// A book of 100 mazes with their answers should be under 10 MB, so five should be under a twentieth of that.
#[test]
fn mud_does_not_make_a_book_too_large() {
    let folder = Folder::new();
    for shape in ["square", "round", "hex", "triangle"] {
        let flags = format!("--book --answers --seed 1 --mazes 5 --level expert --mud 40 --shape {shape}");
        folder.maze(&format!("save {shape}.pdf {flags}")).ok();
        let bytes = folder.read(&format!("{shape}.pdf")).len();
        assert!(bytes < 500_000, "{shape}: {bytes}");
    }
}

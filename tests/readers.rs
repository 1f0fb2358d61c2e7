//! Our files, as other people's programs read them: qpdf, Poppler, librsvg and ImageMagick.

#[path = "readers/books.rs"]
mod books;
mod common;
#[path = "readers/shapes.rs"]
mod shapes;

use std::f64::consts::TAU;

use common::{Folder, NAVY, Picture, RED, example, is_like};
use serde_json::{Value, json};

/// Two neighbors, and the middle of the wall between them, from 0 to 1 across and down the maze.
type Place = ([usize; 2], [f64; 2]);

fn square(cols: usize, rows: usize) -> Vec<Place> {
    let mut places = Vec::new();
    for cell in 0..cols * rows {
        let at = |right: f64, up: f64| {
            [((cell % cols) as f64 + right) / cols as f64, 1.0 - ((cell / cols) as f64 + up) / rows as f64]
        };
        places.extend((cell % cols + 1 < cols).then(|| ([cell, cell + 1], at(1.0, 0.5))));
        places.extend((cell / cols + 1 < rows).then(|| ([cell, cell + cols], at(0.5, 1.0))));
    }
    places
}

fn six_rings() -> Vec<Place> {
    let (sizes, mut places) = ([1, 6, 12, 24, 24, 24], Vec::new());
    let cell = |ring: usize, place: usize| sizes[..ring].iter().sum::<usize>() + place % sizes[ring];
    for (ring, place) in (1..6).flat_map(|ring| (0..sizes[ring]).map(move |place| (ring, place))) {
        let at = |out: f64, on: f64| {
            let (radius, angle) =
                ((ring as f64 + out) / 12.0, (place as f64 + on) / sizes[ring] as f64 * TAU);
            [0.5 + radius * angle.sin(), 0.5 - radius * angle.cos()]
        };
        let (here, next) = (cell(ring, place), cell(ring, place + 1));
        places.push(([cell(ring - 1, place * sizes[ring - 1] / sizes[ring]), here], at(0.0, 0.5)));
        places.push(([here.min(next), here.max(next)], at(0.5, 1.0)));
    }
    places
}

/// The neighbors that have no wall between them, and those that the red path joins.
fn read_maze(picture: &Picture, places: &[Place]) -> [Value; 2] {
    let [left, top, right, bottom] = picture.bounds(NAVY).map(|edge| edge as f64);
    let shows = |[x, y]: [f64; 2], color| {
        let middle =
            (top + y * (bottom - top)) as usize * picture.width + (left + x * (right - left)) as usize;
        let around = (0..81).map(|step| middle + step / 9 * picture.width + step % 9 - 4 * picture.width - 4);
        around.map(|at| picture.pixels[at]).any(|pixel| is_like(pixel, color))
    };
    [(NAVY, false), (RED, true)].map(|(color, wanted)| {
        let mut pairs: Vec<[usize; 2]> =
            places.iter().filter(|(_, at)| shows(*at, color) == wanted).map(|(pair, _)| *pair).collect();
        pairs.sort();
        json!(pairs)
    })
}

fn expected(maze: &Value) -> [Value; 2] {
    let solution: Vec<usize> = serde_json::from_value(maze["solution"].clone()).unwrap();
    let mut steps: Vec<[usize; 2]> =
        solution.windows(2).map(|pair| [pair[0].min(pair[1]), pair[0].max(pair[1])]).collect();
    steps.sort();
    [maze["passages"].clone(), json!(steps)]
}

fn page(folder: &Folder, file: &str, number: usize) -> Picture {
    Picture::from_ppm(folder.command("pdftoppm", &format!("-r 150 -f {number} -l {number} {file}")))
}

fn pages_of_text(folder: &Folder, file: &str) -> Vec<String> {
    folder.run("qpdf", &format!("--check {file}")).ok();
    folder
        .run("pdftotext", &format!("-raw {file} -"))
        .ok()
        .split_terminator('\u{c}')
        .map(String::from)
        .collect()
}

#[test]
fn the_pixels_of_every_format_hold_the_maze_and_its_answer() {
    for (size, places) in [("--cols 13 --rows 9", square(13, 9)), ("--rings 6 --doors across", six_rings())] {
        let (folder, settings) =
            (Folder::new(), format!("{size} --builder kruskal --seed 5 --solution --answers --speed 200"));
        let maze = expected(&folder.json(&settings));
        ["a.png", "a.svg", "a.gif", "a.pdf"]
            .iter()
            .for_each(|file| drop(folder.maze(&format!("save {file} {settings}")).ok()));
        folder.run("rsvg-convert", "a.svg -o svg.png").ok();
        folder.run("convert", "a.gif -coalesce -delete 0--2 gif.png").ok();
        for file in ["a.png", "svg.png", "gif.png"] {
            assert_eq!(read_maze(&folder.picture(file), &places), maze, "{file} {size}");
        }
        let (puzzle, answer) = (page(&folder, "a.pdf", 1), page(&folder, "a.pdf", 2));
        assert_eq!(read_maze(&puzzle, &places), [maze[0].clone(), json!([])]);
        assert_eq!(read_maze(&answer, &places), maze);
        let touches_a_wall = |at: usize| {
            [at - 2, at + 2, at - 2 * answer.width, at + 2 * answer.width]
                .iter()
                .any(|&near| is_like(puzzle.pixels[near], NAVY))
        };
        assert!(!(0..answer.pixels.len()).any(|at| is_like(answer.pixels[at], RED) && touches_a_wall(at)));
    }
}

#[test]
fn seed42s_own_code_draws_exactly_the_carved_maze() {
    let (folder, seed42) = (Folder::new(), example("seed42"));
    for flags in ["--seed 42", "--seed 7", "--seed 42 --dice python"] {
        folder.run(&seed42, &format!("--save a.png {flags}")).ok();
        let maze = folder.json(&format!("--cols 12 --rows 10 --doors closed {flags}"));
        assert_eq!(read_maze(&folder.picture("a.png"), &square(12, 10)), expected(&maze));
    }
}

#[test]
fn with_no_display_an_example_says_why_and_saves_its_animation() {
    let folder = Folder::new();
    std::fs::write(folder.path("seed42.gif"), "mine").unwrap();
    let ran = folder.run(example("seed42"), "");
    assert!(
        ran.err.contains("No window can open")
            && ran.err.contains("seed42-2.gif")
            && !ran.err.contains("panicked"),
        "{ran:?}"
    );
    assert_eq!(ran.ok().lines().count(), 21);
    let gif = folder.read("seed42-2.gif");
    assert!(
        gif.len() < 1_000_000
            && gif.windows(8).any(|bytes| bytes == b"NETSCAPE")
            && folder.read("seed42.gif") == b"mine"
    );
}

#[test]
fn every_example_saves_every_kind_of_picture() {
    for name in [
        "star",
        "spiral",
        "tiny",
        "round",
        "floors",
        "dimensions",
        "three_builders",
        "dfs_vs_bfs",
        "wade_or_walk",
        "island",
    ] {
        let (folder, program) = (Folder::new(), example(name));
        for ending in ["png", "svg", "gif", "pdf"] {
            folder.run(&program, &format!("--save a.{ending} --width 400 --speed 100")).ok();
        }
        folder.run("rsvg-convert", "a.svg -o svg.png").ok();
        folder.run("identify", "a.gif").ok();
        assert_eq!(pages_of_text(&folder, "a.pdf").len(), 1);
        let [ours, theirs] = ["a.png", "svg.png"].map(|file| folder.picture(file));
        let is_far =
            |(a, b): &(&[u8; 3], &[u8; 3])| a.iter().zip(b.iter()).any(|(a, b)| a.abs_diff(*b) > 200);
        assert!(ours.count([255; 3]) < ours.pixels.len() * 99 / 100, "{name} is blank");
        assert!(
            ours.pixels.iter().zip(&theirs.pixels).filter(is_far).count() < ours.pixels.len() / 200,
            "{name}"
        );
    }
}

#[test]
fn a_footer_typed_back_in_gives_the_same_maze() {
    for settings in [
        "--cols 9 --rows 7 --doors random --builder prim --seed Été~·~x --rating easy",
        "--cols 9 --rows 7 --dice python --seed 5",
    ] {
        let folder = Folder::new();
        folder.maze(&format!("save set.pdf --mazes 3 {settings}")).ok();
        let footer = pages_of_text(&folder, "set.pdf")[2].lines().last().unwrap().to_string();
        let (choices, seed) = footer.split_once(" · seed ").unwrap();
        let ["Custom", "·", cols, "cols", "×", rows, "rows", "·", builder, "·", doors, ref dice @ ..] =
            choices.split(' ').collect::<Vec<_>>()[..]
        else {
            panic!("{footer}")
        };
        let (dice, seed) = (dice.get(1).unwrap_or(&"chacha"), seed.replace(' ', "~"));
        folder.maze(&format!("save one.pdf --cols {cols} --rows {rows} --builder {builder} --doors {doors} --dice {dice} --seed {seed}")).ok();
        let [printed, again] = [page(&folder, "set.pdf", 3), page(&folder, "one.pdf", 1)]
            .map(|page| page.pixels.iter().map(|&pixel| pixel == NAVY).collect::<Vec<_>>());
        assert!(printed == again && printed.contains(&true));
    }
}

#[test]
fn a_class_set_has_its_puzzles_and_then_its_answers() {
    let (folder, title) = (Folder::new(), "<b>&\"(\\ Été Λαβύρινθος Лабиринт");
    let settings = format!("--title {} --level kids --seed 1 --background black", title.replace(' ', "~"));
    folder
        .maze(&format!("save set.pdf --mazes 7 --per-page 6 --answers --name-line --paper letter {settings}"))
        .ok();
    let pages = pages_of_text(&folder, "set.pdf");
    let has = |text: &str| pages.iter().map(|page| page.contains(text)).collect::<Vec<_>>();
    assert_eq!(
        [has(title), has("Name"), has("Maze 7"), has("Answer 7 · ")],
        [[true; 4], [true, true, false, false], [false, true, false, false], [false, false, false, true]]
    );
    assert!(folder.run("pdfinfo", "set.pdf").ok().contains("612 x 792"));
    assert!(folder.run("pdffonts", "set.pdf").ok().contains("yes yes yes"));
    assert_eq!(folder.run("pdfimages", "-list set.pdf").ok().lines().count(), 2);
    let first = page(&folder, "set.pdf", 1);
    assert!(first.count([255; 3]) > first.pixels.len() * 8 / 10);

    folder.maze(&format!("save a.svg {settings}")).ok();
    assert_eq!(folder.run("xmllint", "--xpath string(//*[name()='title']) a.svg").ok().trim(), title);
}

#[test]
fn another_script_works_with_its_font() {
    let folder = Folder::new();
    folder
        .maze("save a.pdf --title 迷路~Été --font /usr/share/fonts/truetype/droid/DroidSansFallbackFull.ttf")
        .ok();
    assert!(pages_of_text(&folder, "a.pdf")[0].contains("迷路 Été"));
}

#[test]
fn with_no_background_a_picture_is_transparent_and_looks_the_same_on_any_color() {
    let folder = Folder::new();
    // The second has too many colors for a palette.
    for maze in ["--level kids", "--rings 9 --view distance"] {
        let settings = format!("{maze} --seed 1 --solution --width 400");
        for name in ["a.png", "a.svg"] {
            folder.maze(&format!("save {name} {settings} --background none")).ok();
        }
        folder.run("rsvg-convert", "a.svg -o svg.png").ok();
        for name in ["a.png", "svg.png"] {
            assert_eq!(folder.run("convert", &format!("{name} -format %[fx:p{{0,0}}.a] info:")).ok(), "0");
        }
        folder.maze(&format!("save solid.png {settings} --background gold")).ok();
        folder.run("convert", "a.png -background gold -flatten flat.png").ok();
        let (flat, solid) = (folder.picture("flat.png"), folder.picture("solid.png"));
        let is_the_same =
            |(a, b): (&[u8; 3], &[u8; 3])| (0..3).all(|channel| a[channel].abs_diff(b[channel]) <= 3);
        assert!(flat.pixels.iter().zip(&solid.pixels).all(is_the_same), "{maze}");
    }
    assert!(folder.maze("save a.gif --level kids --width 200 --background none").err.contains("white"));
}

//! Checks our files by reading them with other programs: qpdf, Poppler, librsvg and ImageMagick.

#[path = "readers/books.rs"]
mod books;
mod common;
#[path = "readers/shapes.rs"]
mod shapes;

use std::f64::consts::TAU;

use common::{Folder, NAVY, Picture, RED, example, is_like};
use serde_json::{Value, json};

/// The wall between two neighbors, whether it stands or not.
struct InnerWall {
    cells: [usize; 2],
    /// This goes from 0 to 1 across and down the maze.
    middle: [f64; 2],
}

fn square(cols: usize, rows: usize) -> Vec<InnerWall> {
    let mut walls = Vec::new();
    for row in 0..rows {
        for col in 0..cols {
            let cell = row * cols + col;
            let at = |right: f64, up: f64| {
                [(col as f64 + right) / cols as f64, 1.0 - (row as f64 + up) / rows as f64]
            };
            if col + 1 < cols {
                walls.push(InnerWall { cells: [cell, cell + 1], middle: at(1.0, 0.5) });
            }
            if row + 1 < rows {
                walls.push(InnerWall { cells: [cell, cell + cols], middle: at(0.5, 1.0) });
            }
        }
    }
    walls
}

fn six_rings() -> Vec<InnerWall> {
    let sizes = [1, 6, 12, 24, 24, 24];
    let cell = |ring: usize, index: usize| sizes[..ring].iter().sum::<usize>() + index % sizes[ring];
    let mut walls = Vec::new();
    for ring in 1..6 {
        for index in 0..sizes[ring] {
            let at = |outward: f64, clockwise: f64| {
                let radius = (ring as f64 + outward) / 12.0;
                let angle = (index as f64 + clockwise) / sizes[ring] as f64 * TAU;
                [0.5 + radius * angle.sin(), 0.5 - radius * angle.cos()]
            };
            let here = cell(ring, index);
            let next = cell(ring, index + 1);
            let inward = cell(ring - 1, index * sizes[ring - 1] / sizes[ring]);
            walls.push(InnerWall { cells: [inward, here], middle: at(0.0, 0.5) });
            walls.push(InnerWall { cells: [here.min(next), here.max(next)], middle: at(0.5, 1.0) });
        }
    }
    walls
}

/// Returns the pairs of neighbors that have no wall between them, and the pairs that the red path joins.
fn read_maze(picture: &Picture, walls: &[InnerWall]) -> [Value; 2] {
    let [left, top, right, bottom] = picture.bounds(NAVY).map(|edge| edge as f64);
    let mut passages = Vec::new();
    let mut steps = Vec::new();
    for wall in walls {
        let x = (left + wall.middle[0] * (right - left)) as usize;
        let y = (top + wall.middle[1] * (bottom - top)) as usize;
        if !has_color_near(picture, x, y, 4, NAVY) {
            passages.push(wall.cells);
        }
        if has_color_near(picture, x, y, 4, RED) {
            steps.push(wall.cells);
        }
    }
    passages.sort();
    steps.sort();
    [json!(passages), json!(steps)]
}

fn has_color_near(picture: &Picture, x: usize, y: usize, reach: usize, color: [u8; 3]) -> bool {
    let row_has_color =
        |y: usize| (x - reach..=x + reach).any(|x| is_like(picture.pixels[y * picture.width + x], color));
    (y - reach..=y + reach).any(row_has_color)
}

/// Whether a red pixel of `answer` is two pixels from a wall of `maze`. The two pictures have the same size.
fn answer_touches_a_wall(answer: &Picture, maze: &Picture) -> bool {
    for at in (0..answer.pixels.len()).filter(|&at| is_like(answer.pixels[at], RED)) {
        let around = [at - 2, at + 2, at - 2 * answer.width, at + 2 * answer.width];
        if around.iter().any(|&near| is_like(maze.pixels[near], NAVY)) {
            return true;
        }
    }
    false
}

/// What `read_maze` should find in a picture of this .json.
fn expected(maze: &Value) -> [Value; 2] {
    let solution: Vec<usize> = serde_json::from_value(maze["solution"].clone()).unwrap();
    let mut steps: Vec<[usize; 2]> =
        solution.windows(2).map(|pair| [pair[0].min(pair[1]), pair[0].max(pair[1])]).collect();
    steps.sort();
    [maze["passages"].clone(), json!(steps)]
}

fn largest_difference(a: [u8; 3], b: [u8; 3]) -> u8 {
    (0..3).map(|channel| a[channel].abs_diff(b[channel])).max().unwrap()
}

fn page(folder: &Folder, file: &str, number: usize) -> Picture {
    Picture::from_ppm(folder.command("pdftoppm", &format!("-r 150 -f {number} -l {number} {file}")))
}

fn pages_of_text(folder: &Folder, file: &str) -> Vec<String> {
    folder.run("qpdf", &format!("--check {file}")).ok();
    let text = folder.run("pdftotext", &format!("-raw {file} -")).ok();
    // Each page ends with a form feed.
    text.split_terminator('\u{c}').map(String::from).collect()
}

#[test]
fn the_pixels_of_every_format_hold_the_maze_and_its_answer() {
    for (size, walls) in [("--cols 13 --rows 9", square(13, 9)), ("--rings 6 --doors across", six_rings())] {
        let folder = Folder::new();
        let settings = format!("{size} --builder kruskal --seed 5 --solution --answers --speed 200");
        let maze = expected(&folder.json(&settings));
        for file in ["a.png", "a.svg", "a.gif", "a.pdf"] {
            folder.maze(&format!("save {file} {settings}")).ok();
        }
        folder.run("rsvg-convert", "a.svg -o svg.png").ok();
        folder.run("convert", "a.gif -coalesce -delete 0--2 gif.png").ok();
        for file in ["a.png", "svg.png", "gif.png"] {
            assert_eq!(read_maze(&folder.picture(file), &walls), maze, "{file} {size}");
        }
        let puzzle = page(&folder, "a.pdf", 1);
        let answer = page(&folder, "a.pdf", 2);
        assert_eq!(read_maze(&puzzle, &walls), [maze[0].clone(), json!([])]);
        assert_eq!(read_maze(&answer, &walls), maze);
        assert!(!answer_touches_a_wall(&answer, &puzzle));
    }
}

#[test]
fn seed42s_own_code_draws_exactly_the_carved_maze() {
    let folder = Folder::new();
    let seed42 = example("seed42");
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
    assert!(ran.err.contains("No window can open") && ran.err.contains("seed42-2.gif"), "{ran:?}");
    assert!(!ran.err.contains("panicked"), "{ran:?}");
    assert_eq!(ran.ok().lines().count(), 21);
    let gif = folder.read("seed42-2.gif");
    assert!(gif.len() < 1_000_000);
    // This word begins the block that makes a GIF loop.
    assert!(gif.windows(8).any(|bytes| bytes == b"NETSCAPE"));
    assert_eq!(folder.read("seed42.gif"), b"mine");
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
        let folder = Folder::new();
        let program = example(name);
        for ending in ["png", "svg", "gif", "pdf"] {
            folder.run(&program, &format!("--save a.{ending} --width 400 --speed 100")).ok();
        }
        folder.run("rsvg-convert", "a.svg -o svg.png").ok();
        folder.run("identify", "a.gif").ok();
        assert_eq!(pages_of_text(&folder, "a.pdf").len(), 1);
        let ours = folder.picture("a.png");
        let theirs = folder.picture("svg.png");
        let pairs = ours.pixels.iter().zip(&theirs.pixels);
        let very_different = pairs.filter(|(a, b)| largest_difference(**a, **b) > 200).count();
        assert!(ours.count([255; 3]) < ours.pixels.len() * 99 / 100, "{name} is blank");
        assert!(very_different < ours.pixels.len() / 200, "{name}");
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
        let dice = dice.get(1).unwrap_or(&"chacha");
        let seed = seed.replace(' ', "~");
        folder.maze(&format!("save one.pdf --cols {cols} --rows {rows} --builder {builder} --doors {doors} --dice {dice} --seed {seed}")).ok();
        let walls_of =
            |page: Picture| -> Vec<bool> { page.pixels.iter().map(|&pixel| pixel == NAVY).collect() };
        let printed = walls_of(page(&folder, "set.pdf", 3));
        let again = walls_of(page(&folder, "one.pdf", 1));
        assert!(printed == again && printed.contains(&true));
    }
}

#[test]
fn a_class_set_has_its_puzzles_and_then_its_answers() {
    let folder = Folder::new();
    let title = "<b>&\"(\\ Été Λαβύρινθος Лабиринт";
    let settings = format!("--title {} --level kids --seed 1 --background black", title.replace(' ', "~"));
    folder
        .maze(&format!("save set.pdf --mazes 7 --per-page 6 --answers --name-line --paper letter {settings}"))
        .ok();
    let pages = pages_of_text(&folder, "set.pdf");
    let has = |text: &str| pages.iter().map(|page| page.contains(text)).collect::<Vec<_>>();
    assert_eq!(has(title), [true; 4]);
    assert_eq!(has("Name"), [true, true, false, false]);
    assert_eq!(has("Maze 7"), [false, true, false, false]);
    assert_eq!(has("Answer 7 · "), [false, false, false, true]);
    assert!(folder.run("pdfinfo", "set.pdf").ok().contains("612 x 792"));
    assert!(folder.run("pdffonts", "set.pdf").ok().contains("yes yes yes"));
    assert_eq!(folder.run("pdfimages", "-list set.pdf").ok().lines().count(), 2);
    let first = page(&folder, "set.pdf", 1);
    assert!(first.count([255; 3]) > first.pixels.len() * 8 / 10);

    folder.maze(&format!("save a.svg {settings}")).ok();
    assert_eq!(folder.run("xmllint", "--xpath string(//*[name()='title']) a.svg").ok().trim(), title);
}

#[test]
fn a_page_in_another_language_says_so_and_its_text_can_be_copied() {
    let folder = Folder::new();
    folder.maze("save a.pdf --level kids --seed 1 --language es-MX").ok();
    assert!(pages_of_text(&folder, "a.pdf")[0].contains("¡Ayuda a la tortuga a encontrar la fresa!"));
    folder.run("qpdf", "--qdf --object-streams=disable a.pdf plain.pdf").ok();
    assert!(String::from_utf8_lossy(&folder.read("plain.pdf")).contains("/Lang (es)"));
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
fn a_font_with_cff_outlines_is_embedded_and_its_text_can_be_copied() {
    let folder = Folder::new();
    let font = "/usr/share/fonts/opentype/urw-base35/NimbusRoman-Regular.otf";
    folder.maze(&format!("save a.pdf --title Waffle~AVA --font {font}")).ok();
    assert!(pages_of_text(&folder, "a.pdf")[0].contains("Waffle AVA"));
    let fonts = folder.run("pdffonts", "a.pdf");
    assert!(
        fonts.err.is_empty() && fonts.out.contains("NimbusRoman") && fonts.out.contains("Type 0C"),
        "{fonts:?}"
    );
}

#[test]
fn a_letter_that_needs_several_glyphs_can_be_copied() {
    let folder = Folder::new();
    // No font has one glyph for an x with two accents.
    let title = "ax\u{323}\u{301}x";
    folder.maze(&format!("save a.pdf --title {title}")).ok();
    assert!(pages_of_text(&folder, "a.pdf")[0].contains(title));
}

#[test]
fn with_no_background_a_picture_is_transparent_and_looks_the_same_on_any_color() {
    let folder = Folder::new();
    // The second maze has too many colors for a palette.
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
        let flat = folder.picture("flat.png");
        let solid = folder.picture("solid.png");
        assert!(
            flat.pixels.iter().zip(&solid.pixels).all(|(a, b)| largest_difference(*a, *b) <= 3),
            "{maze}"
        );
    }
    assert!(folder.maze("save a.gif --level kids --width 200 --background none").err.contains("white"));
}

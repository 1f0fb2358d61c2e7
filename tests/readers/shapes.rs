//! Checks that the pixels of each shape and outline show exactly the maze of its .json.
//!
//! The geometry is worked out here, without the library, so that a mistake there cannot hide itself.

use std::collections::BTreeMap;

use serde_json::Value;

use super::common::{Folder, NAVY, Picture, RED, is_like};
use super::{answer_touches_a_wall, has_color_near, page, pages_of_text};

type Point = [f64; 2];

/// A side of a cell.
struct Side {
    /// This goes from 0 to 1 across and up the maze.
    middle: Point,
    /// A side belongs to one cell, or to two neighbors.
    cells: Vec<usize>,
}

/// The corners of a cell, in order. Its sides have length 1.
fn corners(shape: &str, row: usize, col: usize) -> Vec<Point> {
    let x = col as f64;
    let y = row as f64;
    let triangle_height = 0.75_f64.sqrt();
    match shape {
        "hex" => {
            let corner = |index: u8| {
                let (sin, cos) = (f64::from(index) * 60.0).to_radians().sin_cos();
                [(2.0 * x + y % 2.0) * triangle_height + sin, 1.5 * y + cos]
            };
            (0..6).map(corner).collect()
        }
        "triangle" => {
            let points_up = (row + col).is_multiple_of(2);
            let base = triangle_height * if points_up { y } else { y + 1.0 };
            let tip = triangle_height * if points_up { y + 1.0 } else { y };
            vec![[x / 2.0, base], [x / 2.0 + 1.0, base], [x / 2.0 + 0.5, tip]]
        }
        _ => vec![[x, y], [x + 1.0, y], [x + 1.0, y + 1.0], [x, y + 1.0]],
    }
}

fn corners_of_each_cell(maze: &Value) -> Vec<Vec<Point>> {
    let link = maze["link"].as_str().unwrap();
    let setting = |key: &str| link.split('&').find_map(|pair| pair.strip_prefix(key)).unwrap();
    let cols: usize = setting("cols=").parse().unwrap();
    let mut cells = Vec::new();
    for cell in 0..maze["cells"].as_u64().unwrap() as usize {
        // Only a maze with an outline has "places".
        let index = maze["places"][cell].as_u64().map_or(cell, |index| index as usize);
        cells.push(corners(setting("shape="), index / cols, index % cols));
    }
    cells
}

fn sides(maze: &Value) -> Vec<Side> {
    let cells = corners_of_each_cell(maze);
    let along = |axis: usize| cells.iter().flatten().map(move |corner| corner[axis]);
    let min = [0, 1].map(|axis| along(axis).reduce(f64::min).unwrap());
    let max = [0, 1].map(|axis| along(axis).reduce(f64::max).unwrap());
    let mut sides: BTreeMap<[i64; 2], Side> = BTreeMap::new();
    for (cell, corners) in cells.iter().enumerate() {
        for (index, from) in corners.iter().enumerate() {
            let to = corners[(index + 1) % corners.len()];
            let middle = [0, 1].map(|axis| from[axis].midpoint(to[axis]));
            // Rounding gives two neighbors the same key for the side that they share.
            let key = middle.map(|length| (length * 16.0 + 0.001).round() as i64);
            let middle = [0, 1].map(|axis| (middle[axis] - min[axis]) / (max[axis] - min[axis]));
            sides.entry(key).or_insert(Side { middle, cells: Vec::new() }).cells.push(cell);
        }
    }
    sides.into_values().collect()
}

/// Returns the cells of each side at which the picture `shows` a color, or does not.
fn sides_where(picture: &Picture, sides: &[Side], color: [u8; 3], shows: bool) -> Vec<Vec<usize>> {
    let [left, top, right, bottom] = picture.bounds(NAVY).map(|edge| edge as f64);
    let mut found = Vec::new();
    for side in sides {
        // The bounds include half a wall, which is 2 pixels, all around.
        let x = left + 2.0 + side.middle[0] * (right - left - 4.0);
        let y = bottom - 2.0 - side.middle[1] * (bottom - top - 4.0);
        if has_color_near(picture, x as usize, y as usize, 2, color) == shows {
            found.push(side.cells.clone());
        }
    }
    found.sort();
    found
}

fn folder_with_a_cat() -> Folder {
    let folder = Folder::new();
    std::fs::write(folder.path("cat.png"), include_bytes!("../data/cat.png")).unwrap();
    folder
}

fn assert_pixels_show_the_maze(flags: &str) {
    let folder = folder_with_a_cat();
    let flags = format!("{flags} --builder kruskal --seed 5 --solution");
    let maze = folder.json(&flags);
    let sides = sides(&maze);
    let mut gaps: Vec<Vec<usize>> = serde_json::from_value(maze["passages"].clone()).unwrap();
    let solution: Vec<usize> = serde_json::from_value(maze["solution"].clone()).unwrap();
    let mut steps: Vec<Vec<usize>> =
        solution.windows(2).map(|pair| vec![pair[0].min(pair[1]), pair[0].max(pair[1])]).collect();
    gaps.extend([vec![solution[0]], vec![solution[solution.len() - 1]]]);
    gaps.sort();
    steps.sort();

    for file in ["a.png", "a.svg", "a.gif --speed 2000", "a.pdf --answers"] {
        folder.maze(&format!("save {file} {flags}")).ok();
    }
    folder.run("rsvg-convert", "a.svg -o svg.png").ok();
    folder.run("convert", "a.gif -coalesce -delete 0--2 gif.png").ok();
    let [png, svg, gif] = ["a.png", "svg.png", "gif.png"].map(|file| (file, folder.picture(file)));
    let puzzle = page(&folder, "a.pdf", 1);
    let answer = page(&folder, "a.pdf", 2);
    assert_eq!(sides_where(&puzzle, &sides, NAVY, false), gaps, "{flags}");
    for (file, picture) in [png, svg, gif, ("a.pdf", answer)] {
        assert_eq!(sides_where(&picture, &sides, NAVY, false), gaps, "{file} {flags}");
        let mut crossed = sides_where(&picture, &sides, RED, true);
        crossed.retain(|cells| cells.len() == 2);
        assert_eq!(crossed, steps, "{file} {flags}");
        assert!(!answer_touches_a_wall(&picture, &picture), "{file} {flags}");
    }
}

#[test]
fn the_pixels_of_hexagons_and_triangles_hold_the_maze_and_its_answer() {
    for shape in ["hex", "triangle"] {
        for doors in ["top-bottom", "left-right", "farthest"] {
            assert_pixels_show_the_maze(&format!("--shape {shape} --level medium --doors {doors}"));
        }
    }
}

#[test]
fn the_pixels_of_each_outline_hold_the_maze_and_its_answer() {
    let figures = ["heart", "star", "tree", "egg", "turtle"].map(|figure| format!("--outline {figure}"));
    // At this width, the walls of BO are the 4 pixels wide that `sides_where` expects.
    let others = ["--outline-text BO --width 2200", "--outline-file cat.png", "--outline-text Eva"];
    let outlines = figures.iter().map(String::as_str).chain(others);
    for (outline, shape) in outlines.zip(["square", "hex", "triangle"].iter().cycle()) {
        assert_pixels_show_the_maze(&format!("{outline} --shape {shape} --level easy"));
    }
}

#[test]
fn each_footer_of_a_book_typed_back_in_gives_its_maze() {
    for (flags, extra_flags) in [
        ("--take-turns round,hex,triangle,heart,hex-star,triangle-tree,egg,hex-turtle --even", ""),
        ("--floors 2 --take-turns hex --doors farthest", ""),
        ("--outline-text Zoë --take-turns hex-same", ""),
        ("--outline-file cat.png --take-turns triangle-same", "--outline-file cat.png"),
    ] {
        let folder = folder_with_a_cat();
        let mazes = flags.matches(',').count() + 2;
        let set = format!("--level kids --to-level easy --mazes {mazes} --seed 7 {flags}");
        folder.maze(&format!("save book.pdf --book {set}")).ok();
        for (number, text) in (1..).zip(pages_of_text(&folder, "book.pdf")).skip(1).take(mazes) {
            let footer = text.lines().find(|line| line.contains(" · seed ")).unwrap().replace(' ', "~");
            folder.maze(&format!("save one.pdf --book --link {footer} {extra_flags}")).ok();
            let printed = wall_pixels(&folder, "book.pdf", number);
            let again = wall_pixels(&folder, "one.pdf", 2);
            assert!(printed == again && printed.contains(&true), "{footer}");
        }
    }
}

/// Says which pixels of the maze on a page are walls. At 144 dpi, left and right pages differ by whole pixels.
fn wall_pixels(folder: &Folder, file: &str, number: usize) -> Vec<bool> {
    let page =
        Picture::from_ppm(folder.command("pdftoppm", &format!("-r 144 -f {number} -l {number} {file}")));
    let [left, top, right, bottom] = page.bounds(NAVY);
    let row = |y: usize| &page.pixels[y * page.width..][left..right];
    (top..bottom).flat_map(row).map(|&pixel| is_like(pixel, NAVY)).collect()
}

/// Each stair's number is printed at the same place on two floors, and those places are the stairs of the .json.
#[test]
fn a_page_of_floors_holds_the_maze_and_its_stairs() {
    let folder = Folder::new();
    let flags = "--cols 7 --rows 5 --floors 2 --doors closed --seed 5";
    let passages: Vec<[usize; 2]> = serde_json::from_value(folder.json(flags)["passages"].take()).unwrap();
    folder.maze(&format!("save a.pdf {flags}")).ok();
    let page = page(&folder, "a.pdf", 1);
    // The ground floor lies below the other, and both have the same size.
    let [left, top, right, bottom] = page.bounds(NAVY).map(|edge| edge as f64);
    let cell = (right - left) / 7.1;
    let center = |number: usize| {
        let floor_bottom = if number < 35 { bottom } else { top + 5.1 * cell };
        [left + ((number % 7) as f64 + 0.55) * cell, floor_bottom - ((number / 7 % 5) as f64 + 0.55) * cell]
    };
    let is_open = |&[a, b]: &[usize; 2]| {
        let [x, y] = [0, 1].map(|axis| center(a)[axis].midpoint(center(b)[axis]) as usize);
        !is_like(page.pixels[y * page.width + x], NAVY)
    };
    let mut seen = Vec::new();
    for cell in 0..70 {
        if cell % 7 < 6 {
            seen.push([cell, cell + 1]);
        }
        if cell % 35 < 28 {
            seen.push([cell, cell + 7]);
        }
    }
    seen.retain(is_open);

    let mut cells_by_number: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
    for word in folder.run("pdftotext", "-r 150 -tsv a.pdf -").ok().lines() {
        let Ok(fields) = word.split('\t').map(str::parse).collect::<Result<Vec<f64>, _>>() else { continue };
        let [.., x, y, width, height, _, number] = fields[..] else { continue };
        let middle = [x + width / 2.0, y + height / 2.0];
        let holds_the_word =
            |&index: &usize| (0..2).all(|axis| (center(index)[axis] - middle[axis]).abs() < cell / 2.0);
        cells_by_number.entry(number as usize).or_default().extend((0..70).find(holds_the_word));
    }
    for ends in cells_by_number.into_values().filter(|ends| !ends.is_empty()) {
        let [a, b] = ends[..] else { panic!("a number stands in the cells {ends:?}") };
        seen.push([a.min(b), a.max(b)]);
    }
    seen.sort();
    assert_eq!(seen, passages);
}

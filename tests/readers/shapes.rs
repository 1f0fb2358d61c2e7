//! The pixels of each shape and outline hold exactly the maze of its .json. The geometry here is worked out anew.

use std::collections::BTreeMap;

use serde_json::Value;

use super::common::{Folder, NAVY, Picture, RED, is_like};
use super::{page, pages_of_text};

type Spot = [f64; 2];

/// A cell's corners, in order, with a side of 1.
fn corners(shape: &str, row: usize, col: usize) -> Vec<Spot> {
    let (x, y, rise) = (col as f64, row as f64, 0.75_f64.sqrt());
    match shape {
        "hex" => Vec::from_iter((0..6).map(|corner| {
            let (sin, cos) = (f64::from(corner) * 60.0).to_radians().sin_cos();
            [(2.0 * x + y % 2.0) * rise + sin, 1.5 * y + cos]
        })),
        "triangle" => {
            let (base, tip) = if (row + col).is_multiple_of(2) { (y, y + 1.0) } else { (y + 1.0, y) };
            vec![[x / 2.0, base * rise], [x / 2.0 + 1.0, base * rise], [x / 2.0 + 0.5, tip * rise]]
        }
        _ => vec![[x, y], [x + 1.0, y], [x + 1.0, y + 1.0], [x, y + 1.0]],
    }
}

/// The middle of each side, from 0 to 1 across and up the maze, with the one or two cells that have it.
fn sides(maze: &Value) -> Vec<(Spot, Vec<usize>)> {
    let link = maze["link"].as_str().unwrap();
    let setting = |key: &str| link.split('&').find_map(|pair| pair.strip_prefix(key)).unwrap();
    let (shape, cols) = (setting("shape="), setting("cols=").parse::<usize>().unwrap());
    let cells = Vec::from_iter((0..maze["cells"].as_u64().unwrap() as usize).map(|cell| {
        let place = maze["places"][cell].as_u64().map_or(cell, |place| place as usize);
        corners(shape, place / cols, place % cols)
    }));
    let along = |axis: usize| cells.iter().flatten().map(move |corner| corner[axis]);
    let [low, high] = [f64::min, f64::max].map(|most| [0, 1].map(|axis| along(axis).reduce(most).unwrap()));
    let mut sides: BTreeMap<[i64; 2], (Spot, Vec<usize>)> = BTreeMap::new();
    for (cell, corners) in cells.iter().enumerate() {
        for (from, to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            let middle = [0, 1].map(|axis| from[axis].midpoint(to[axis]));
            let share = [0, 1].map(|axis| (middle[axis] - low[axis]) / (high[axis] - low[axis]));
            let key = middle.map(|length| (length * 16.0 + 0.001).round() as i64);
            sides.entry(key).or_insert((share, Vec::new())).1.push(cell);
        }
    }
    sides.into_values().collect()
}

/// The cells of each side at which a color shows, or does not.
fn sides_where(
    picture: &Picture,
    sides: &[(Spot, Vec<usize>)],
    color: [u8; 3],
    shows: bool,
) -> Vec<Vec<usize>> {
    let [left, top, right, bottom] = picture.bounds(NAVY).map(|edge| edge as f64);
    let is_there = |[x, y]: Spot| {
        // The bounds have half a wall all around.
        let [x, y] = [left + 2.0 + x * (right - left - 4.0), bottom - 2.0 - y * (bottom - top - 4.0)];
        let corner = (y as usize - 2) * picture.width + x as usize - 2;
        (0..25).any(|step| is_like(picture.pixels[corner + step / 5 * picture.width + step % 5], color))
    };
    let mut found =
        Vec::from_iter(sides.iter().filter(|(at, _)| is_there(*at) == shows).map(|(_, cells)| cells.clone()));
    found.sort();
    found
}

fn folder_with_a_cat() -> Folder {
    let folder = Folder::new();
    std::fs::write(folder.path("cat.png"), include_bytes!("../data/cat.png")).unwrap();
    folder
}

fn check(flags: &str) {
    let (folder, flags) = (folder_with_a_cat(), format!("{flags} --builder kruskal --seed 5 --solution"));
    let maze = folder.json(&flags);
    let sides = sides(&maze);
    let mut gaps: Vec<Vec<usize>> = serde_json::from_value(maze["passages"].clone()).unwrap();
    let solution: Vec<usize> = serde_json::from_value(maze["solution"].clone()).unwrap();
    let mut steps =
        Vec::from_iter(solution.windows(2).map(|pair| vec![pair[0].min(pair[1]), pair[0].max(pair[1])]));
    gaps.extend([vec![solution[0]], vec![solution[solution.len() - 1]]]);
    gaps.sort();
    steps.sort();

    for file in ["a.png", "a.svg", "a.gif --speed 2000", "a.pdf --answers"] {
        folder.maze(&format!("save {file} {flags}")).ok();
    }
    folder.run("rsvg-convert", "a.svg -o svg.png").ok();
    folder.run("convert", "a.gif -coalesce -delete 0--2 gif.png").ok();
    let [png, svg, gif] = ["a.png", "svg.png", "gif.png"].map(|file| (file, folder.picture(file)));
    let (puzzle, answer) = (page(&folder, "a.pdf", 1), page(&folder, "a.pdf", 2));
    assert_eq!(sides_where(&puzzle, &sides, NAVY, false), gaps, "{flags}");
    for (file, picture) in [png, svg, gif, ("a.pdf", answer)] {
        assert_eq!(sides_where(&picture, &sides, NAVY, false), gaps, "{file} {flags}");
        let mut crossed = sides_where(&picture, &sides, RED, true);
        crossed.retain(|cells| cells.len() == 2);
        assert_eq!(crossed, steps, "{file} {flags}");
        let touches_a_wall = |at: usize| {
            let around = [at - 2, at + 2, at - 2 * picture.width, at + 2 * picture.width];
            around.iter().any(|&near| is_like(picture.pixels[near], NAVY))
        };
        let mut red = (0..picture.pixels.len()).filter(|&at| is_like(picture.pixels[at], RED));
        assert!(!red.any(touches_a_wall), "{file} {flags}");
    }
}

#[test]
fn the_pixels_of_hexagons_and_triangles_hold_the_maze_and_its_answer() {
    for shape in ["hex", "triangle"] {
        ["top-bottom", "left-right", "farthest"]
            .iter()
            .for_each(|doors| check(&format!("--shape {shape} --level medium --doors {doors}")));
    }
}

#[test]
fn so_do_those_of_each_outline() {
    let figures = ["heart", "star", "tree", "egg", "turtle"].map(|figure| format!("--outline {figure}"));
    let outlines = figures.iter().map(String::as_str).chain(["--outline-text BO", "--outline-file cat.png"]);
    for (outline, shape) in outlines.zip(["square", "hex", "triangle"].iter().cycle()) {
        check(&format!("{outline} --shape {shape} --level easy"));
    }
}

#[test]
fn each_footer_of_a_book_typed_back_in_gives_its_maze() {
    for (flags, beside_it) in [
        ("--take-turns round,hex,triangle,heart,hex-star,triangle-tree,egg,hex-turtle --even", ""),
        ("--floors 2 --take-turns hex --doors farthest", ""),
        ("--outline-text Zoë --take-turns hex-same", ""),
        ("--outline-file cat.png --take-turns triangle-same", "--outline-file cat.png"),
    ] {
        let (folder, mazes) = (folder_with_a_cat(), flags.matches(',').count() + 2);
        let set = format!("--level kids --to-level easy --mazes {mazes} --seed 7 {flags}");
        folder.maze(&format!("save book.pdf --book {set}")).ok();
        for (number, text) in (1..).zip(pages_of_text(&folder, "book.pdf")).skip(1).take(mazes) {
            let footer = text.lines().find(|line| line.contains(" · seed ")).unwrap().replace(' ', "~");
            folder.maze(&format!("save one.pdf --book --link {footer} {beside_it}")).ok();
            let [printed, again] = [("book.pdf", number), ("one.pdf", 2)].map(|page| walls(&folder, page));
            assert!(printed == again && printed.contains(&true), "{footer}");
        }
    }
}

/// Within their bounds. At this resolution, a left and a right page differ by whole pixels.
fn walls(folder: &Folder, (file, number): (&str, usize)) -> Vec<bool> {
    let page =
        Picture::from_ppm(folder.command("pdftoppm", &format!("-r 144 -f {number} -l {number} {file}")));
    let [left, top, right, bottom] = page.bounds(NAVY);
    let row = |y: usize| &page.pixels[y * page.width..][left..right];
    (top..bottom).flat_map(row).map(|&pixel| is_like(pixel, NAVY)).collect()
}

/// Each stair's number is printed at the same place on two floors, and those places are the stairs of the .json.
#[test]
fn a_page_of_floors_holds_the_maze_and_its_stairs() {
    let (folder, flags) = (Folder::new(), "--cols 7 --rows 5 --floors 2 --doors closed --seed 5");
    let passages: Vec<[usize; 2]> = serde_json::from_value(folder.json(flags)["passages"].take()).unwrap();
    folder.maze(&format!("save a.pdf {flags}")).ok();
    let page = page(&folder, "a.pdf", 1);
    // The ground floor lies below the other, and both are alike in size.
    let [left, top, right, bottom] = page.bounds(NAVY).map(|edge| edge as f64);
    let cell = (right - left) / 7.1;
    let center = |number: usize| {
        let foot = if number < 35 { bottom } else { top + 5.1 * cell };
        [left + ((number % 7) as f64 + 0.55) * cell, foot - ((number / 7 % 5) as f64 + 0.55) * cell]
    };
    let is_open = |&[a, b]: &[usize; 2]| {
        let [x, y] = [0, 1].map(|axis| center(a)[axis].midpoint(center(b)[axis]) as usize);
        !is_like(page.pixels[y * page.width + x], NAVY)
    };
    let beside =
        (0..70).flat_map(|a| [(a % 7 < 6).then_some([a, a + 1]), (a % 35 < 28).then_some([a, a + 7])]);
    let mut seen = Vec::from_iter(beside.flatten().filter(is_open));

    let mut landings: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
    for word in folder.run("pdftotext", "-r 150 -tsv a.pdf -").ok().lines() {
        let Ok(fields) = word.split('\t').map(str::parse).collect::<Result<Vec<f64>, _>>() else { continue };
        let [.., x, y, width, height, _, number] = fields[..] else { continue };
        let middle = [x + width / 2.0, y + height / 2.0];
        let holds_it =
            |&place: &usize| (0..2).all(|axis| (center(place)[axis] - middle[axis]).abs() < cell / 2.0);
        landings.entry(number as usize).or_default().extend((0..70).find(holds_it));
    }
    for ends in landings.into_values().filter(|ends| !ends.is_empty()) {
        let [a, b] = ends[..] else { panic!("a number stands in the cells {ends:?}") };
        seen.push([a.min(b), a.max(b)]);
    }
    seen.sort();
    assert_eq!(seen, passages);
}

//! Random mazes are written in every form that we read, by writers that share no code with the reader.

use std::collections::VecDeque;

use super::error_message;
use crate::import::{Reading, read};
use crate::maze::tests::dice;
use crate::maze::{Dice, Maze, Side};
use crate::settings::Settings;

/// A row, counted from the top, and a column.
type Position = (usize, usize);

/// A maze of blocks. Its top row comes first.
struct Blocks {
    is_solid: Vec<Vec<bool>>,
    ends: [Position; 2],
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    /// The ends are the two gaps in the border.
    Gaps,
    /// The border has no gap, and the ends are the first and the last free cell.
    Closed,
    /// There is no border, and the ends are the top left and the bottom right cell.
    Open,
}

fn pick<T: Copy>(dice: &mut Dice, choices: &[T]) -> T {
    choices[dice.below(choices.len())]
}

impl Blocks {
    fn random(dice: &mut Dice, kind: Kind) -> Blocks {
        let rows = 5 + dice.below(8);
        let cols = 5 + dice.below(8);
        let is_border = |(row, col): Position| row % (rows - 1) == 0 || col % (cols - 1) == 0;
        let mut is_solid = vec![vec![false; cols]; rows];
        for (row, col) in positions(rows, cols) {
            is_solid[row][col] = kind != Kind::Open && is_border((row, col)) || dice.below(4) == 0;
        }
        let ends = match kind {
            Kind::Gaps if dice.below(2) == 0 => {
                [(0, 1 + dice.below(cols - 2)), (rows - 1, 1 + dice.below(cols - 2))]
            }
            Kind::Gaps => [(1, cols - 1), (2 + dice.below(rows - 3), 0)],
            Kind::Closed => [(1, 1), (rows - 2, cols - 2)],
            Kind::Open => [(0, 0), (rows - 1, cols - 1)],
        };
        // This block keeps every second column from being all spaces.
        is_solid[2][1] = true;
        // These cells keep the edge of an open maze from looking like a border.
        is_solid[1][0] = kind != Kind::Open;
        if kind == Kind::Open {
            for (row, col) in [(0, 2), (2, 0), (rows - 1, 1), (2, cols - 1)] {
                is_solid[row][col] = true;
            }
        }
        for (row, col) in ends {
            is_solid[row][col] = false;
        }
        Blocks { is_solid, ends }
    }

    fn positions(&self) -> impl Iterator<Item = Position> + use<> {
        positions(self.is_solid.len(), self.is_solid[0].len())
    }

    /// The length of the shortest path, found by a breadth-first search.
    fn steps(&self) -> Option<usize> {
        let mut is_seen = self.is_solid.clone();
        let mut queue = VecDeque::from([(self.ends[0], 0)]);
        while let Some(((row, col), steps)) = queue.pop_front() {
            if is_seen.get(row).and_then(|cells| cells.get(col)) != Some(&false) {
                continue;
            }
            if (row, col) == self.ends[1] {
                return Some(steps);
            }
            is_seen[row][col] = true;
            let around =
                [(row.wrapping_sub(1), col), (row + 1, col), (row, col.wrapping_sub(1)), (row, col + 1)];
            queue.extend(around.map(|position| (position, steps + 1)));
        }
        None
    }

    /// Writes each row with `between` between its cells. `marks` has the start and the goal, with `_` for no mark.
    fn rows(&self, solid: char, free: char, marks: &str, between: &str) -> Vec<String> {
        let mut characters: Vec<Vec<String>> = Vec::new();
        for row in &self.is_solid {
            characters.push(row.iter().map(|&is_solid| if is_solid { solid } else { free }.into()).collect());
        }
        for ((row, col), mark) in self.ends.into_iter().zip(marks.chars()).filter(|&(_, mark)| mark != '_') {
            characters[row][col] = mark.into();
        }
        characters.iter().map(|row| row.join(between)).collect()
    }

    fn png(&self, side: usize, margin: usize) -> Vec<u8> {
        let height = self.is_solid.len() * side + 2 * margin;
        let width = self.is_solid[0].len() * side + 2 * margin;
        let is_black = |y: usize, x: usize| {
            self.is_solid.get(y.checked_sub(margin)? / side)?.get(x.checked_sub(margin)? / side).copied()
        };
        gray_png(width, height, |y, x| if is_black(y, x) == Some(true) { 0 } else { 255 })
    }

    fn assert_opens_from(&self, file: &[u8]) {
        let shown = String::from_utf8_lossy(file);
        let maze = Settings::from_text(file)
            .unwrap_or_else(|message| panic!("{message}\n{shown}"))
            .recipe
            .build()
            .unwrap();
        let rows = self.is_solid.len();
        let cell = |(row, col): Position| maze.grid.cell_with_address(&[rows - 1 - row, col]);
        assert_eq!(maze.grid.lengths(), [self.is_solid[0].len(), rows], "{shown}");
        assert!(
            self.positions().all(|(row, col)| cell((row, col)).is_none() == self.is_solid[row][col]),
            "{shown}"
        );
        assert_eq!([Some(maze.start()), Some(maze.goal())], self.ends.map(cell), "{shown}");
        assert_eq!(maze.solve().map(|path| path.len() - 1), self.steps(), "{shown}");
    }
}

fn positions(rows: usize, cols: usize) -> impl Iterator<Item = Position> {
    (0..rows).flat_map(move |row| (0..cols).map(move |col| (row, col)))
}

fn gray_png(width: usize, height: usize, gray: impl Fn(usize, usize) -> u8) -> Vec<u8> {
    let mut file = Vec::new();
    let mut writer = png::Encoder::new(&mut file, width as u32, height as u32).write_header().unwrap();
    writer.write_image_data(&positions(height, width).map(|(y, x)| gray(y, x)).collect::<Vec<_>>()).unwrap();
    writer.finish().unwrap();
    file
}

/// Makes a file with random indentation, text above and below, line ends and encoding.
fn random_file(dice: &mut Dice, rows: &[String]) -> Vec<u8> {
    let indentation = pick(dice, &["", "", " ", "    ", "\t"]);
    let above =
        pick(dice, &["", "", "Maze 7\n", "A hard one\n----------------------------\n", "# Week 3\n\n"]);
    let below = pick(dice, &["", "", "\n", "\n\n---\n", "\nDue on Friday.\n"]);
    let rows: Vec<String> = rows.iter().map(|row| format!("{indentation}{row}")).collect();
    let text = format!("{above}{}{below}", rows.join("\n")).replace('\n', pick(dice, &["\n", "\r\n"]));
    let marked = format!("\u{feff}{text}");
    match dice.below(5) {
        0 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        1 => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        2 => marked.into(),
        _ => text.into(),
    }
}

fn random_blocks(name: &str) -> impl Iterator<Item = (Blocks, Dice)> {
    let mut dice = dice(name);
    let kinds = [Kind::Gaps, Kind::Closed, Kind::Open].into_iter().cycle();
    kinds.zip(0..900).map(move |(kind, number)| (Blocks::random(&mut dice, kind), Dice::from_number(number)))
}

#[test]
fn blocks_are_read_back() {
    for (mut blocks, mut dice) in random_blocks("signs") {
        let solid = pick(&mut dice, &['#', '@', 'T', '%', 'X', '*', '█', '+']);
        let marks = pick(&mut dice, &["", "", "S_", "_G", "SG", "SE", "AB", "P.", "sg", "se", "ab", "p."]);
        let free = match (solid, marks) {
            ('+', "P." | "p.") => ' ',
            ('+', _) => pick(&mut dice, &[' ', '.']),
            (_, "P." | "p.") => pick(&mut dice, &[' ', '-']),
            _ => pick(&mut dice, &[' ', '.', '-']),
        };
        if marks.len() == 2 && !marks.contains('_') {
            let mut free: Vec<Position> =
                blocks.positions().filter(|&(row, col)| !blocks.is_solid[row][col]).collect();
            let start = free.swap_remove(dice.below(free.len()));
            let goal = free.swap_remove(dice.below(free.len()));
            blocks.ends = [start, goal];
        }
        let rows = blocks.rows(solid, free, marks, pick(&mut dice, &["", "", " "]));
        blocks.assert_opens_from(&random_file(&mut dice, &rows));
    }
}

#[test]
fn digits_are_read_back() {
    for (blocks, mut dice) in random_blocks("digits") {
        // With no way through, the gaps in a border of 0s may be taken for walls.
        let [solid, free] =
            if blocks.steps().is_some() && dice.below(2) == 0 { ['0', '1'] } else { ['1', '0'] };
        let rows = match dice.below(3) {
            0 | 1 => blocks.rows(solid, free, "", pick(&mut dice, &["", ",", ", ", ";", "\t", " ", "  "])),
            _ => {
                let [open, close] = pick(&mut dice, &[["[", "]"], ["{", "}"]]);
                let cells = blocks.rows(solid, free, "", pick(&mut dice, &[",", ", ", ",\n"]));
                let rows: Vec<String> = cells.iter().map(|row| format!("{open}{row}{close}")).collect();
                let name = pick(&mut dice, &["", "maze = "]);
                let gap = pick(&mut dice, &["", " ", "\n"]);
                let list = format!("{name}{open}{gap}{}{gap}{close}", rows.join(&format!(",{gap}")));
                list.lines().map(String::from).collect()
            }
        };
        blocks.assert_opens_from(&random_file(&mut dice, &rows));
    }
}

#[test]
fn pixels_are_read_back() {
    for (blocks, mut dice) in random_blocks("pixels").take(150) {
        let has_a_border = blocks.ends[0] != (0, 0);
        let margin = if has_a_border { pick(&mut dice, &[0, 0, 1, 7]) } else { 0 };
        blocks.assert_opens_from(&blocks.png(1 + dice.below(6), margin));
    }
}

#[test]
fn any_other_picture_is_named_as_a_picture_and_offered_as_an_outline() {
    let disc = |y: usize, x: usize| y.abs_diff(50).pow(2) + x.abs_diff(50).pow(2) < 1600;
    for file in [
        gray_png(100, 100, |y, x| if disc(y, x) { 0 } else { 255 }),
        gray_png(100, 100, |y, x| if disc(y, x) { 255 } else { 0 }),
        gray_png(9, 9, |y, x| (y * x) as u8),
        gray_png(9, 9, |_, _| 255),
        include_bytes!("../../../tests/data/house.jpg").into(),
    ] {
        assert_eq!(read(&file, None).unwrap_err().readings, [Reading::Outline]);
        assert!(
            error_message(&file).contains("is a picture") && error_message(&file).contains("--outline-file")
        );
    }
    assert!(error_message(b"GIF89a").contains("is a GIF"));
}

/// Writes the maze as posts and walls, with a gap at each door.
fn rows_of_walls(maze: &Maze, post: &str, width: usize, marks: &str) -> Vec<String> {
    let rows = maze.rows();
    let cols = maze.cols();
    let posts = |row: usize, side| {
        let walls =
            (0..cols).map(|col| if maze.has_wall(row, col, side) { "-" } else { " " }.repeat(width) + post);
        format!("{post}{}", walls.collect::<String>())
    };
    let bar = |row, col, side| if maze.has_wall(row, col, side) { '|' } else { ' ' };
    let mut lines = Vec::new();
    for row in (0..rows).rev() {
        lines.push(posts(row, Side::Top));
        let mut line = String::from(bar(row, 0, Side::Left));
        for col in 0..cols {
            let mut ends = [maze.start(), maze.goal()].into_iter().zip(marks.chars());
            let mark = ends.find(|&(end, _)| end == maze.cell(row, col)).map_or(' ', |(_, mark)| mark);
            line += &format!("{mark:^width$}{}", bar(row, col, Side::Right));
        }
        lines.push(line);
    }
    lines.push(posts(0, Side::Bottom));
    lines
}

#[test]
fn walls_are_read_back() {
    let mut dice = dice("walls");
    for random in 0..300 {
        let marks = pick(&mut dice, &["", "", "S", "SG", "se", "AB", "P."]);
        let doors = if marks.len() == 2 {
            "random"
        } else {
            pick(&mut dice, &["top-bottom", "left-right", "closed"])
        };
        let cols = (2 + dice.below(7)).to_string();
        let rows = (2 + dice.below(7)).to_string();
        let changes = [("cols", &*cols), ("rows", &rows), ("doors", doors), ("loops", "20")];
        let built = Settings::from_random_number(random).with(&changes).unwrap().recipe.build().unwrap();
        let lines = rows_of_walls(&built, pick(&mut dice, &["+", "o"]), 1 + dice.below(3), marks);
        let opened =
            Settings::from_text(random_file(&mut dice, &lines)).and_then(|opened| opened.recipe.build());
        assert_eq!(opened, Ok(built), "\n{}", lines.join("\n"));
    }
}

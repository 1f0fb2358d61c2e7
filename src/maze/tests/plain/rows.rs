//! The builders of whole squares: the binary tree, sidewinder, Eller and division.

use std::ops::Range;

use super::*;

pub fn binary_tree(log: &mut Log) {
    let rows = log.maze.rows();
    let cols = log.maze.cols();
    let cells = log.maze.cells();
    log.note(None, "for each cell", "Every wall stands. (0, 0) has the first turn.".into());
    for (done, &from) in cells.iter().enumerate() {
        let (row, col) = log.maze.row_col(from);
        let here = log.name(from);
        log.last().marks.tint(cells[..done].iter().copied(), Tint::Finished);
        log.last().title = "Nothing but whose turn it is".into();
        let (answer, lit, why, is_up) = match (row + 1 == rows, col + 1 == cols) {
            (true, true) => return,
            (true, false) => ("To the right", "open its right", format!("{here} is in the top row"), false),
            (false, true) => ("Upward", "open its top", format!("{here} is in the last column"), true),
            _ if log.heads() => ("A coin decides", "heads", format!("Heads at {here}"), true),
            _ => ("A coin decides", "tails", format!("Tails at {here}"), false),
        };
        log.last().rows = vec![format!("{here} is next")];
        log.last().marks.waiting_cells = vec![from];
        log.last().marks.tint([from], Tint::Waiting);
        log.answer("Which way", answer);
        let (way, to) = if is_up {
            ("upward", log.maze.cell(row + 1, col))
        } else {
            ("to the right", log.maze.cell(row, col + 1))
        };
        log.note(Some(Step::Carve { from, to }), lit, format!("{why}: open {way}, to {}.", log.name(to)));
    }
}

pub fn sidewinder(log: &mut Log) {
    let rows = log.maze.rows();
    let cols = log.maze.cols();
    let mut run = Vec::new();
    log.note(None, "first cell", "Every wall stands. The first run begins at (0, 0).".into());
    for end in log.maze.cells() {
        let (row, col) = log.maze.row_col(end);
        run.push(end);
        log.memory(format!("Run · {}", count(run.len(), "cell")), log.names(run.clone()));
        log.last().marks.tint((0..run[0].0).map(Cell), Tint::Finished);
        log.last().marks.snake = run.clone();
        let is_top = row + 1 == rows;
        let is_full = col + 1 == cols;
        log.answer(
            "What does it do",
            if is_top {
                "It goes on"
            } else if is_full {
                "It ends"
            } else {
                "A coin decides"
            },
        );
        if !is_full && (is_top || log.heads()) {
            let to = log.maze.cell(row, col + 1);
            let why = if is_top { "The top row is one run: on" } else { "Heads: the run goes on," };
            log.note(
                Some(Step::Carve { from: end, to }),
                "to its right",
                format!("{why} from {} to {}.", log.name(end), log.name(to)),
            );
        } else if !is_top {
            let above = |cell: &Cell| Cell(cell.0 + cols as u32);
            let cells_above: Vec<Cell> = run.iter().map(above).collect();
            log.answer_cells("open into", &cells_above);
            let from = log.choose(&std::mem::take(&mut run));
            let why = if is_full { "The row is full" } else { "Tails" };
            let sentence = format!(
                "{why}: the run ends. Of its cells, {} opens upward, to {}.",
                log.name(from),
                log.name(above(&from))
            );
            log.note(Some(Step::Carve { from, to: above(&from) }), "top wall", sentence);
        }
    }
}

pub fn eller(log: &mut Log) {
    let rows = log.maze.rows();
    let cols = log.maze.cols();
    // A cell of each column, and its set. A new set gets the number of its cell.
    let mut sets: Vec<(Cell, usize)> = (0..cols).map(|col| (log.maze.cell(0, col), col)).collect();
    log.note(
        None,
        "its own set",
        "Every wall stands. Each cell of the first row is a set of its own.".into(),
    );
    show_row(log, &sets);
    for row in 0..rows {
        for col in 1..cols {
            let (from, left) = sets[col - 1];
            let (to, right) = sets[col];
            let (answer, lit, opens, ending) = if left == right {
                ("Kept", "in one set", false, "are in one set already: keep the wall.")
            } else if row + 1 == rows {
                ("Opened", "top row", true, "were in two sets. In the top row they must be joined.")
            } else if log.heads() {
                ("A coin decides", "join the sets", true, "were in two sets. Heads: join them.")
            } else {
                ("A coin decides", "else: keep", false, "are in two sets. Tails: keep the wall.")
            };
            log.answer("What becomes", answer);
            let step = if opens { Step::Carve { from, to } } else { Step::Keep { from, to } };
            log.note(Some(step), lit, format!("{} {ending}", log.names([from, to]).join(" and ")));
            for (_, set) in &mut sets {
                if opens && *set == right {
                    *set = left;
                }
            }
            show_row(log, &sets);
        }
        if row + 1 == rows {
            break;
        }
        for col in 0..cols {
            let (from, set) = sets[col];
            let to = log.maze.cell(row + 1, col);
            let here = log.name(from);
            let there = log.name(to);
            let is_alone = sets.iter().filter(|other| other.1 == set).count() == 1;
            log.answer("What becomes", if is_alone { "Opened" } else { "A coin decides" });
            sets[col].0 = to;
            if is_alone {
                log.note(
                    Some(Step::Carve { from, to }),
                    "the last of",
                    format!("{here} was the last one left of its set, so it must open upward, to {there}."),
                );
            } else if log.heads() {
                log.note(
                    Some(Step::Carve { from, to }),
                    "heads: open up",
                    format!("Heads: {here} opens upward, and {there} takes its place in the set."),
                );
            } else {
                log.note(
                    Some(Step::Keep { from, to }),
                    "begin one above",
                    format!("Tails: {here} keeps its top wall, and {there} begins a new set."),
                );
                sets[col].1 = to.index();
            }
            show_row(log, &sets);
        }
    }
}

fn show_row(log: &mut Log, sets: &[(Cell, usize)]) {
    let different: BTreeSet<usize> = sets.iter().map(|&(_, set)| set).collect();
    log.memory(
        format!("One row · {}", count(different.len(), "set")),
        log.names(sets.iter().map(|&(cell, _)| cell)),
    );
    let marks = &mut log.last().marks;
    marks.tint((0..sets.iter().min().unwrap().0.0).map(Cell), Tint::Finished);
    for &(cell, set) in sets {
        marks.tint([cell], Tint::Group(set as u32));
    }
    marks.numbers = sets.to_vec();
}

/// A room is a range of rows and a range of columns.
type Room = (Range<usize>, Range<usize>);

pub fn division(log: &mut Log) {
    let pairs =
        log.maze.cells().into_iter().flat_map(|cell| {
            log.neighbors(cell, |next| *next > cell).into_iter().map(move |next| (cell, next))
        });
    log.passages = pairs.collect();
    let is_a_room = |(rows, cols): &Room| rows.len() > 1 && cols.len() > 1;
    let mut stack: Vec<Room> =
        [(0..log.maze.rows(), 0..log.maze.cols())].into_iter().filter(is_a_room).collect();
    let whole = if stack.is_empty() { "a corridor, and stays so" } else { "one room" };
    log.note(None, "take away", format!("No inner wall stands. The whole grid is {whole}."));
    show_rooms(log, &stack, &[]);
    while let Some((rows, cols)) = stack.pop() {
        let is_square = rows.len() == cols.len();
        let is_horizontal = if is_square { log.heads() } else { rows.len() > cols.len() };
        log.answer(
            "its wall run",
            if is_square {
                "A coin decides"
            } else if is_horizontal {
                "Level ─"
            } else {
                "Upright │"
            },
        );
        let (halves, mut wall): ([Room; 2], Vec<(Cell, Cell)>) = if is_horizontal {
            let at = rows.start + 1 + log.dice.below(rows.len() - 1);
            (
                [(at..rows.end, cols.clone()), (rows.start..at, cols.clone())],
                cols.map(|col| (log.maze.cell(at - 1, col), log.maze.cell(at, col))).collect(),
            )
        } else {
            let at = cols.start + 1 + log.dice.below(cols.len() - 1);
            (
                [(rows.clone(), at..cols.end), (rows.clone(), cols.start..at)],
                rows.map(|row| (log.maze.cell(row, at - 1), log.maze.cell(row, at))).collect(),
            )
        };
        let (from, to) = wall.remove(log.dice.below(wall.len()));
        let before = stack.len();
        stack.extend(halves.into_iter().filter(is_a_room));
        let pushed =
            ["Both halves are corridors.", "Push one half: the other is a corridor.", "Push both halves."]
                [stack.len() - before];
        let sentence = format!(
            "Pop a room, and plan a wall with its gap between {}. {pushed}",
            log.names([from, to]).join(" and ")
        );
        log.note(Some(Step::Split { from, to }), "plan a wall", sentence);
        show_rooms(log, &stack, &wall);
        for (built, &(from, to)) in wall.iter().enumerate() {
            log.note(
                Some(Step::Wall { from, to }),
                "build it",
                format!("Build the wall between {}.", log.names([from, to]).join(" and ")),
            );
            show_rooms(log, &stack, &wall[built + 1..]);
        }
    }
}

fn show_rooms(log: &mut Log, stack: &[Room], to_build: &[(Cell, Cell)]) {
    let row = |(index, (rows, cols)): (usize, &Room)| {
        format!("Room {}: {} wide, {} high", index + 1, cols.len(), rows.len())
    };
    log.memory(
        format!("Stack · {}", count(stack.len(), "room")),
        stack.iter().enumerate().rev().map(row).collect(),
    );
    let maze = log.maze.clone();
    let built = log.expected.iter().filter(|note| matches!(note.step, Some(Step::Wall { .. }))).count();
    log.last().progress = format!("{built} of {}", count((maze.rows() - 1) * (maze.cols() - 1), "wall"));
    let marks = &mut log.last().marks;
    marks.tint(maze.cells(), Tint::Finished);
    for ((rows, cols), number) in stack.iter().zip(1..) {
        let is_inside =
            |&cell: &Cell| rows.contains(&maze.row_col(cell).0) && cols.contains(&maze.row_col(cell).1);
        marks.tint(maze.cells().into_iter().filter(is_inside), Tint::Group(number as u32));
        marks.numbers.push((maze.cell((rows.start + rows.end) / 2, (cols.start + cols.end - 1) / 2), number));
    }
    marks.waiting_walls = to_build.to_vec();
}

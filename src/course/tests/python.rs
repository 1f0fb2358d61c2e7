//! Tests that a verdict speaks Python to a Python program. Rust functions stand in for the student's.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::base::source::{PythonCaller, SourceLine};
use crate::course::Exam;
use crate::course::judges::{self, GridFunctions, Notebook};
use crate::maze::{Cell, Dice, Grid, Maze, Recipe, Seed};
use crate::player::VerdictReport;

type RowCol = (usize, usize);

/// Rust is written with these, and neither Python nor English is.
#[rustfmt::skip]
const RUST_SYMBOLS: [&str; 9] = ["::", "&&", "||", "!", "&mut", "..", ", next)", "(from, ", "`to`"];
#[rustfmt::skip]
const RUST_WORDS: [&str; 24] = [
    "push", "Push", "pushes", "pushed", "push_back", "pop_front", "insert", "contains_key", "clone", "abs_diff",
    "Vec", "VecDeque", "HashMap", "HashSet", "BinaryHeap", "Reverse", "usize", "i32", "f64",
    "mut", "main", "braces", "panic", "panicked",
];

fn messages_files(folder: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            files.extend(messages_files(&path));
        } else if path.ends_with("messages.rs") {
            files.push(path);
        }
    }
    files
}

/// All the strings of a file, except those between a `CodeLanguage::Rust` arm and the Python arm after it.
fn strings_for_python(source: &str) -> Vec<String> {
    let mut code = String::new();
    let mut is_for_rust = false;
    for line in source.lines().filter(|line| !line.trim_start().starts_with("//")) {
        if line.contains("CodeLanguage::Rust =>") {
            is_for_rust = true;
        } else if line.contains("CodeLanguage::Python =>") {
            is_for_rust = false;
        }
        if !is_for_rust {
            code.push_str(&line.replace("\\\"", ""));
        }
    }
    code.split('"').skip(1).step_by(2).map(String::from).collect()
}

#[test]
fn only_the_rust_arm_of_a_message_has_rust_in_it() {
    let files = messages_files(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src/course"));
    assert!(!files.is_empty());
    for file in files {
        for string in strings_for_python(&fs::read_to_string(&file).unwrap()) {
            // The braces stay with their word, so that an argument such as `{push}` does not count.
            let mut words = string.split(|c: char| !c.is_alphanumeric() && !"_{}".contains(c));
            let has_rust_word = words.any(|word| RUST_WORDS.contains(&word));
            let has_rust_symbol = RUST_SYMBOLS.iter().any(|symbol| string.contains(symbol));
            assert!(!has_rust_word && !has_rust_symbol, "{}: {string}", file.display());
        }
    }
}

/// A student's function runs on a thread of its own here, so lesson 4's functions must call this too.
fn become_python() {
    PythonCaller { line: SourceLine { file: "exercise.py", number: 1 }, depth: 0 }.set();
}

fn report(exam: Exam) -> VerdictReport {
    let recipe = Recipe::new(Grid::square(12, 10).unwrap(), Seed::from_number(42));
    exam.run(&recipe).unwrap().1.verdict.unwrap().report()
}

#[track_caller]
fn assert_says(report: &VerdictReport, id: &str, words: &str) {
    assert_eq!(report.id, id, "{report:?}");
    assert!(report.message.contains(words), "{report:?}");
}

/// The four cells around a cell, with no check at the edges.
fn all_around(row: usize, col: usize) -> Vec<RowCol> {
    vec![(row + 1, col), (row, col + 1), (row.wrapping_sub(1), col), (row, col.wrapping_sub(1))]
}

const RIGHT: GridFunctions = GridFunctions {
    neighbors: |row, col, rows, cols| {
        all_around(row, col).into_iter().filter(|&(row, col)| row < rows && col < cols).collect()
    },
    new_notebook: |rows, cols| Notebook { visited: vec![vec![false; cols]; rows], removed: Vec::new() },
    remove_wall: |notebook, from, to| {
        notebook.visited[from.0][from.1] = true;
        notebook.visited[to.0][to.1] = true;
        notebook.removed.push((from, to));
    },
};

#[test]
fn a_neighbor_below_zero_is_told_which_check_is_missing() {
    let no_row_check = |row, col, rows, cols| {
        become_python();
        let mut found = (RIGHT.neighbors)(row, col, rows, cols);
        if row == 0 {
            found.push((usize::MAX, col));
        }
        found
    };
    let verdict = report(judges::notebook(GridFunctions { neighbors: no_row_check, ..RIGHT }));
    assert_says(&verdict, "notebook/outside-grid+notebook/row-below-zero", "gives (-1, 3)");

    let no_col_check = |row, col, rows, cols| {
        become_python();
        let mut found = (RIGHT.neighbors)(row, col, rows, cols);
        if col == 0 {
            found.push((row, usize::MAX));
        }
        found
    };
    let verdict = report(judges::notebook(GridFunctions { neighbors: no_col_check, ..RIGHT }));
    assert_says(&verdict, "notebook/outside-grid+notebook/column-below-zero", "gives (3, -1)");
}

#[test]
fn a_wall_below_zero_is_shown_as_it_was_written() {
    let remove_wall = |notebook: &mut Notebook, from, to| {
        become_python();
        (RIGHT.remove_wall)(notebook, from, to);
        notebook.removed.push(((usize::MAX, 0), (0, 0)));
    };
    let verdict = report(judges::notebook(GridFunctions { remove_wall, ..RIGHT }));
    assert_says(&verdict, "notebook/wrong-wall", "((-1, 0), (0, 0))");
}

fn mark_whole_columns(notebook: &mut Notebook, from: RowCol, to: RowCol) {
    for row in &mut notebook.visited {
        row[from.1] = true;
        row[to.1] = true;
    }
}

#[test]
fn only_python_is_told_that_its_rows_are_one_list() {
    let rust = report(judges::notebook(GridFunctions { remove_wall: mark_whole_columns, ..RIGHT }));
    assert!(!rust.id.contains("rows-share-one-list"), "{rust:?}");

    let remove_wall = |notebook: &mut Notebook, from, to| {
        become_python();
        mark_whole_columns(notebook, from, to);
    };
    let python = report(judges::notebook(GridFunctions { remove_wall, ..RIGHT }));
    assert_says(&python, "notebook/wrong-cell-visited+notebook/rows-share-one-list", "for _ in range(rows)");
}

#[test]
fn a_full_call_stack_is_told_the_limit_of_python() {
    fn carve(maze: &mut Maze, dice: &mut Dice, cell: Cell) {
        let mut neighbors = maze.neighbors(cell);
        dice.shuffle(&mut neighbors);
        for next in neighbors {
            if !maze.is_visited(next) {
                maze.carve(cell, next);
                carve(maze, dice, next);
            }
        }
    }
    become_python();
    let verdict = report(judges::own_stack(Arc::new(carve), Arc::new(carve)));
    assert_says(&verdict, "failure/stack-is-full+depth-first/too-deep-for-recursion", "RecursionError");
    assert!(verdict.message.contains("The call stack is full"), "{verdict:?}");
}

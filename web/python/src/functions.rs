//! Stands in for a student's Python functions. Each is known by its role, which `lesson.py` or `_lab.py` gives it.
//!
//! Python cannot hold a Rust reference. So it borrows a copy of each object, and a copy that matters is written back.

use std::ptr::fn_addr_eq;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use turtle_maze::inside::python::{Value, are_lines_wanted, cell_with_index, twin_of_robot, twin_of_scout};
use turtle_maze::inside::{Failure, FailureKind};
use turtle_maze::lesson::{Estimate, Explorer, Notebook, Robot, Scout};
use turtle_maze::{Cell, Dice, Maze, Turtle};
use wasm_bindgen::prelude::*;

use crate::failures::or_stop;
use crate::objects::Loan;
use crate::{tracing, watchdog};

type RowCol = (usize, usize);
/// Python can go below 0, where Rust's `usize` cannot.
type SignedRowCol = (isize, isize);

#[wasm_bindgen]
extern "C" {
    /// The arguments and the outcome are JSON.
    #[wasm_bindgen(js_namespace = host, js_name = callFunction)]
    fn call_function(role: &str, arguments: &str, is_traced: bool, are_lines_wanted: bool) -> String;
}

pub fn try_call<T: DeserializeOwned>(role: &str, arguments: impl Serialize) -> Result<T, Failure> {
    let arguments = serde_json::to_string(&arguments).expect("the arguments are plain data");
    watchdog::start();
    let outcome = call_function(role, &arguments, tracing::is_wanted(), are_lines_wanted());
    serde_json::from_str(&outcome).unwrap_or_else(|_| Err(FailureKind::Crashed.into()))
}

fn call<T: DeserializeOwned>(role: &str, arguments: impl Serialize) -> T {
    or_stop(try_call(role, arguments))
}

pub fn draw(role: &str, turtle: &mut Turtle, maze: Option<&Maze>, more: impl Serialize) {
    // A copy of a turtle writes in the same journal, so nothing has to be written back.
    let turtle = Loan::new(turtle.clone());
    let maze = maze.map(|maze| Loan::new(maze.clone()));
    call(role, (turtle.0, maze.as_ref().map(|maze| maze.0), more))
}

pub fn answer(maze: &Maze) -> Value {
    let maze = Loan::new(maze.clone());
    call("answer", [maze.0])
}

pub fn carve(role: &str, maze: &mut Maze, dice: &mut Dice, start: Option<Cell>) {
    let lent_maze = Loan::new(maze.clone());
    let lent_dice = Loan::new(dice.clone());
    let outcome = try_call(role, (lent_maze.0, lent_dice.0, start));
    // The judge wants to see the carves of a function that has failed, too.
    *maze = lent_maze.take_back();
    or_stop(outcome)
}

pub fn steer(role: &str, robot: &mut Robot) {
    let lent_robot = Loan::new(twin_of_robot(robot));
    let outcome = try_call(role, [lent_robot.0]);
    *robot = lent_robot.take_back();
    or_stop(outcome)
}

pub fn explore(explorer: &mut Explorer) -> Vec<Cell> {
    let explorer = Loan::new(explorer.clone());
    path(call("find", [explorer.0]))
}

pub fn scout(scout: &mut Scout) -> Vec<Cell> {
    let scout = Loan::new(twin_of_scout(scout));
    path(call("find", [scout.0]))
}

const ESTIMATE_ROLES: [&str; 2] = ["estimate", "too_high"];
pub static ESTIMATES: [Estimate; 2] = [
    |scout, cell| estimate(ESTIMATE_ROLES[0], scout, cell),
    |scout, cell| estimate(ESTIMATE_ROLES[1], scout, cell),
];

fn estimate(role: &str, scout: &Scout, cell: Cell) -> usize {
    let scout = Loan::new(twin_of_scout(scout));
    call(role, (scout.0, cell))
}

/// Python gets the role of the estimate, and calls that function itself. The judge's own estimate of 0 has no role.
pub fn scout_with_estimate(scout: &mut Scout, estimate: Estimate) -> Vec<Cell> {
    let index = ESTIMATES.iter().position(|&known| fn_addr_eq(known, estimate));
    let scout = Loan::new(twin_of_scout(scout));
    path(call("find", (scout.0, index.map(|index| ESTIMATE_ROLES[index]))))
}

fn path(indexes: Vec<u32>) -> Vec<Cell> {
    indexes.into_iter().map(cell_with_index).collect()
}

pub fn neighbors(row: usize, col: usize, rows: usize, cols: usize) -> Vec<RowCol> {
    let found: Vec<SignedRowCol> = call("neighbors", [row, col, rows, cols]);
    found.into_iter().map(unsigned).collect()
}

pub fn new_notebook(rows: usize, cols: usize) -> Notebook {
    call::<PythonNotebook>("new_notebook", [rows, cols]).into()
}

/// Python keeps its own notebook between the calls, and sends what is in it after each.
pub fn remove_wall(notebook: &mut Notebook, from: RowCol, to: RowCol) {
    *notebook = call::<PythonNotebook>("remove_wall", [from, to]).into();
}

#[derive(Deserialize)]
struct PythonNotebook {
    visited: Vec<Vec<bool>>,
    removed: Vec<(SignedRowCol, SignedRowCol)>,
}

impl From<PythonNotebook> for Notebook {
    fn from(PythonNotebook { visited, removed }: PythonNotebook) -> Notebook {
        let removed = removed.into_iter().map(|(from, to)| (unsigned(from), unsigned(to)));
        Notebook { visited, removed: removed.collect() }
    }
}

/// -1 becomes the largest `usize`, which the judge shows as -1 again.
fn unsigned((row, col): SignedRowCol) -> RowCol {
    (row.cast_unsigned(), col.cast_unsigned())
}

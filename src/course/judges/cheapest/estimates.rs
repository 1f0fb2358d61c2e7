//! A student's estimate: never too high, and of some use.

use std::sync::mpsc;

use super::{Estimate, Scout};
use crate::base::failure::FailureKind;
use crate::base::words::commas;
use crate::course::judges::Check;
use crate::course::{places, watching};
use crate::maze::calls::Listener;
use crate::maze::{Cell, Door, Maze, Solver};
use crate::player::Verdict;

/// By cell number.
pub fn of_each_cell(maze: &Maze, estimate: Estimate) -> Check<Vec<usize>> {
    let scout = Scout { maze: maze.clone(), visits: mpsc::channel().0 };
    let (attempt, _) = watching::watch(Listener::new(usize::MAX), Vec::new(), move |table| {
        scout.maze.grid.cells().for_each(|cell| table.push(estimate(&scout, cell)))
    });
    let Some(failure) = attempt.failure else { return Ok(attempt.state) };
    let FailureKind::Panicked(said) = &failure.kind else { return Err(failure.into()) };
    let cell = maze.grid.cells().nth(attempt.state.len()).unwrap_or(maze.start());
    let mut verdict = Verdict::from(failure.clone()).at([places::ring(maze, cell)]);
    if said.contains("subtract with overflow") {
        verdict = verdict.with_finding(format!(
            "For {}, a subtraction in the estimate goes below 0, which a usize cannot. The goal may lie on \
             either side of a cell, and a.abs_diff(b) works both ways.",
            maze.grid.name(cell)
        ));
    }
    Err(verdict)
}

/// How many rows and columns lie between two cells.
fn apart(maze: &Maze, a: Cell, b: Cell) -> (usize, usize) {
    let (a, b) = (places::spot(maze, a), places::spot(maze, b));
    (a.0.abs_diff(b.0), a.1.abs_diff(b.1))
}

fn cheapest_from(maze: &Maze, cell: Cell) -> usize {
    let mut maze = maze.clone();
    maze.entrance = Door::shut(cell);
    Solver::Dijkstra.search(&maze).cost().unwrap_or_default()
}

pub fn check(maze: &Maze, table: &[usize]) -> Check {
    let steps = |cell| maze.steps_to_goal(cell) as usize;
    // The fault that is nearest to the goal is the easiest to work out by hand.
    let nearest = |is_wrong: &dyn Fn(Cell, usize) -> bool| {
        maze.grid.cells().filter(|&cell| is_wrong(cell, table[cell.index()])).min_by_key(|&cell| steps(cell))
    };
    let too_high = nearest(&|cell, estimate| estimate > steps(cell) && estimate > cheapest_from(maze, cell));
    let (cell, symptom, usual) = if let Some(cell) = too_high {
        let [estimate, cheapest] = [table[cell.index()], cheapest_from(maze, cell)].map(commas);
        let name = if cell == maze.goal() { "the goal itself".into() } else { maze.grid.name(cell) };
        (
            cell,
            format!(
                "The estimate is too high: for {name} it is {estimate}, but the way from there costs {cheapest}."
            ),
            "Count the steps to the goal as if there were no walls, and all were grass.",
        )
    } else if let Some(cell) = nearest(&|cell, estimate| estimate == 0 && cell != maze.goal()) {
        (
            cell,
            format!("The estimate for {} is 0, as if that were the goal.", maze.grid.name(cell)),
            "Count the rows and the columns between the two, on whichever side the goal lies.",
        )
    } else if let Some(cell) =
        nearest(&|cell, _| steps(cell) > 3).filter(|_| table.iter().all(|&estimate| estimate <= 1))
    {
        (
            cell,
            format!(
                "The estimate for {} is only 1, though the goal is {} steps away.",
                maze.grid.name(cell),
                steps(cell)
            ),
            "It must grow with the distance, or it cannot tell the search which way to go. Count the rows and the \
             columns to the goal.",
        )
    } else {
        return Ok(());
    };
    let verdict = Verdict::fail(symptom).followed_by(lead(maze, table).unwrap_or(usual));
    Err(verdict.at([places::ring(maze, cell)]))
}

/// That of the wrong formula which gives the very same numbers.
fn lead(maze: &Maze, table: &[usize]) -> Option<&'static str> {
    let is = |end: Cell, formula: &dyn Fn(usize, usize) -> usize| {
        maze.grid.cells().all(|cell| {
            let (rows, cols) = apart(maze, cell, end);
            table[cell.index()] == formula(rows, cols)
        })
    };
    let (start, goal) = (maze.start(), maze.goal());
    let beside_the_goal = table[maze.grid.neighbors(goal)[0].index()];
    let (goal_row, goal_col) = places::spot(maze, goal);
    let is_crossed = maze.grid.cells().all(|cell| {
        let (row, col) = places::spot(maze, cell);
        table[cell.index()] == row.abs_diff(goal_col) + col.abs_diff(goal_row)
    });
    Some(if is(goal, &|_, _| 0) {
        "It is 0 everywhere, which tells the search nothing. Count the rows and the columns to the goal."
    } else if table.iter().all(|&estimate| estimate == table[0]) {
        "It is the same for every cell. Does it use the cell that it is handed?"
    } else if is(start, &|rows, cols| rows + cols) {
        "It counts the steps to the start. The cost knows of the way behind, and the estimate is for the way \
         to the goal."
    } else if is_crossed {
        "It compares a row with a column. row_col gives the row first."
    } else if is(goal, &|rows, _| rows) || is(goal, &|rows, _| 2 * rows) {
        "It counts only the rows. Add the columns."
    } else if is(goal, &|_, cols| cols) || is(goal, &|_, cols| 2 * cols) {
        "It counts only the columns. Add the rows."
    } else if is(goal, &|rows, cols| rows * cols) {
        "It multiplies the rows by the columns. A step crosses one or the other, so they add up."
    } else if is(goal, &|rows, cols| rows * rows + cols * cols) {
        "It adds the squares of the rows and the columns. Add them as they are."
    } else if is(goal, &|rows, cols| rows + cols + table[goal.index()]) {
        "It adds something to the steps in every cell. At the goal, none are left."
    } else if is(goal, &|rows, cols| (rows + cols).saturating_mul(beside_the_goal)) {
        "It counts more than 1 for a step, but on grass a step costs only 1. Keep that idea for too_high."
    } else {
        return None;
    })
}

pub fn remark(maze: &Maze, table: &[usize]) -> &'static str {
    if maze.grid.cells().all(|cell| table[cell.index()] >= maze.steps_to_goal(cell) as usize) {
        return "";
    }
    "Your estimate is lower than it need be: with the rows plus the columns, A* would save more."
}

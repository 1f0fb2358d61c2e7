//! Checks a student's estimate. It must never be too high, and it must be of some use.

use super::findings::{EstimateFault, Remark};
use super::mistakes::{WRONG_FORMULAS, WrongFormula};
use super::scout::{Estimate, Scout};
use crate::course::diagnosis::{Evidence, Mismatch, Rules};
use crate::course::judges::Check;
use crate::course::{listening, places};
use crate::maze::calls::Listener;
use crate::maze::{Cell, Door, Maze, Solver};
use crate::player::Verdict;

/// At this distance from the goal, an estimate of 1 is clearly too low.
const FAR_FROM_GOAL: usize = 4;

/// Calls the estimate for every cell. The table that it returns is indexed by the cells' numbers.
pub fn tabulate(maze: &Maze, estimate: Estimate) -> Check<Vec<usize>> {
    let (scout, _) = Scout::new(maze);
    let (attempt, ..) = listening::run(maze, Listener::new(usize::MAX), Vec::new(), move |table| {
        for cell in scout.maze.grid.cells() {
            table.push(estimate(&scout, cell));
        }
    });
    let table = attempt.state;
    let Some(failure) = attempt.failure else { return Ok(table) };
    if !failure.kind.is_error() {
        return Err(failure.into());
    }

    let cell = maze.grid.cells().nth(table.len()).unwrap_or(maze.start());
    let verdict = Verdict::from(failure.clone()).with_marks([places::ring(maze, cell)]);
    if failure.kind.is_below_zero() {
        return Err(verdict.with_finding(EstimateFault::BelowZero { cell: maze.grid.name(cell) }));
    }
    Err(verdict)
}

pub fn check(maze: &Maze, table: &[usize]) -> Check {
    let Some((cell, fault)) = find_fault(maze, table) else { return Ok(()) };
    let cells: Vec<Cell> = maze.grid.cells().collect();
    let cause = Evidence::whole(&cells).find_cause(&WRONG_FORMULAS, |mistakes| {
        vec![Formula { maze, table, mistake: mistakes.first().copied() }]
    });
    Err(Verdict::fail(fault).with_notes(cause).with_marks([places::ring(maze, cell)]))
}

pub fn remark(maze: &Maze, table: &[usize]) -> Option<Remark> {
    let is_low_somewhere = maze.grid.cells().any(|cell| table[cell.index()] < steps_to_goal(maze, cell));
    if is_low_somewhere { Some(Remark::EstimateCouldBeHigher) } else { None }
}

fn find_fault(maze: &Maze, table: &[usize]) -> Option<(Cell, EstimateFault)> {
    // The fault that is nearest to the goal is the easiest to check by hand.
    let mut cells: Vec<Cell> = maze.grid.cells().collect();
    cells.sort_by_key(|&cell| steps_to_goal(maze, cell));

    for &cell in &cells {
        let estimate = table[cell.index()];
        // A way costs at least its steps, so most cells need no search.
        if estimate <= steps_to_goal(maze, cell) {
            continue;
        }
        let true_cost = cheapest_cost_from(maze, cell);
        if cell == maze.goal() {
            return Some((cell, EstimateFault::TooHighAtGoal { estimate }));
        } else if estimate > true_cost {
            return Some((cell, EstimateFault::TooHigh { cell: maze.grid.name(cell), estimate, true_cost }));
        }
    }
    if let Some(&cell) = cells.iter().find(|&&cell| table[cell.index()] == 0 && cell != maze.goal()) {
        return Some((cell, EstimateFault::ZeroAwayFromGoal { cell: maze.grid.name(cell) }));
    }
    if table.iter().all(|&estimate| estimate <= 1) {
        let &cell = cells.iter().find(|&&cell| steps_to_goal(maze, cell) >= FAR_FROM_GOAL)?;
        let steps = steps_to_goal(maze, cell);
        return Some((cell, EstimateFault::DoesNotGrow { cell: maze.grid.name(cell), steps }));
    }
    None
}

/// The number of steps if there were no walls.
fn steps_to_goal(maze: &Maze, cell: Cell) -> usize {
    maze.steps_to_goal(cell) as usize
}

fn cheapest_cost_from(maze: &Maze, cell: Cell) -> usize {
    let mut maze = maze.clone();
    maze.entrance = Door::closed(cell);
    Solver::Dijkstra.search(&maze).cost().unwrap_or_default()
}

/// The rule that each cell's estimate in the student's table is the one that a formula gives.
struct Formula<'a> {
    maze: &'a Maze,
    table: &'a [usize],
    mistake: Option<WrongFormula>,
}

impl Formula<'_> {
    fn estimate(&self, cell: Cell) -> usize {
        let goal = self.maze.goal();
        let (row, col) = places::row_col(self.maze, cell);
        let (goal_row, goal_col) = places::row_col(self.maze, goal);
        let rows = row.abs_diff(goal_row);
        let cols = col.abs_diff(goal_col);
        let Some(mistake) = self.mistake else { return rows + cols };
        match mistake {
            WrongFormula::AlwaysZero => 0,
            WrongFormula::Constant => self.table[0],
            WrongFormula::StepsToStart => {
                let (start_row, start_col) = places::row_col(self.maze, self.maze.start());
                row.abs_diff(start_row) + col.abs_diff(start_col)
            }
            WrongFormula::RowAgainstColumn => row.abs_diff(goal_col) + col.abs_diff(goal_row),
            WrongFormula::RowAgainstOwnColumn => row.abs_diff(col) + goal_row.abs_diff(goal_col),
            WrongFormula::OnlyRows(times) => times * rows,
            WrongFormula::OnlyColumns(times) => times * cols,
            WrongFormula::SignedSum => (row + col).abs_diff(goal_row + goal_col),
            WrongFormula::Product => rows * cols,
            WrongFormula::Squares => rows * rows + cols * cols,
            WrongFormula::StepsPlusConstant => (rows + cols).saturating_add(self.table[goal.index()]),
            WrongFormula::StepsTimesConstant => {
                let beside_the_goal = self.maze.grid.neighbors(goal)[0];
                (rows + cols).saturating_mul(self.table[beside_the_goal.index()])
            }
        }
    }
}

impl Rules for Formula<'_> {
    type Step = Cell;
    type Violation = Mismatch;

    fn follow(&mut self, &cell: &Cell) -> Result<(), Mismatch> {
        if self.table[cell.index()] == self.estimate(cell) { Ok(()) } else { Err(Mismatch) }
    }
}

//! Step 1: checks the neighbors. The answers for all cells are read together, since a cause shows in which are wrong.

use super::findings::{Context, NeighborCause, NeighborFault};
use crate::course::judges::{Check, RowCol, non_empty_subsets};
use crate::course::places;
use crate::maze::Maze;
use crate::maze::Side::{self, Bottom, Left, Right, Top};
use crate::player::{CodeLanguage, Verdict};

/// The sides in the order in which the exercise adds them.
const SIDES: [Side; 4] = [Top, Right, Bottom, Left];

/// What `neighbors` gave for one cell, and what it should have given.
struct GivenNeighbors<'a> {
    cell: RowCol,
    given: &'a [RowCol],
    expected: Vec<RowCol>,
}

impl GivenNeighbors<'_> {
    /// The row and column on one side of the cell. They may be outside the grid.
    fn beside(&self, side: Side) -> RowCol {
        let (row, col) = self.cell;
        match side {
            Top => (row + 1, col),
            Right => (row, col + 1),
            Bottom => (row.wrapping_sub(1), col),
            Left => (row, col.wrapping_sub(1)),
        }
    }

    fn expects(&self, side: Side) -> bool {
        self.expected.contains(&self.beside(side))
    }

    fn gives(&self, side: Side) -> bool {
        self.given.contains(&self.beside(side))
    }

    fn lacks(&self, side: Side) -> bool {
        self.expects(side) && !self.gives(side)
    }

    fn missing_side(&self) -> Option<Side> {
        SIDES.into_iter().find(|&side| self.lacks(side))
    }

    fn wrong_cell(&self) -> Option<RowCol> {
        self.given.iter().copied().find(|cell| !self.expected.contains(cell))
    }

    fn repeated_cell(&self) -> Option<RowCol> {
        for (index, cell) in self.given.iter().enumerate() {
            if self.given[..index].contains(cell) {
                return Some(*cell);
            }
        }
        None
    }

    fn blame(&self, maze: &Maze, fault: NeighborFault) -> Verdict {
        let (row, col) = self.cell;
        let ring = places::ring(maze, maze.cell(row, col));
        Verdict::fail(fault).in_context(Context::ForCell { cell: self.cell }).with_marks([ring])
    }
}

/// `given` has the student's list of neighbors for each cell.
pub fn check(maze: &Maze, given: &[Vec<RowCol>]) -> Check {
    let mut answers = Vec::new();
    for cell in maze.grid.cells() {
        let expected = maze.grid.neighbors(cell).iter().map(|&next| places::row_col(maze, next)).collect();
        answers.push(GivenNeighbors {
            cell: places::row_col(maze, cell),
            given: &given[cell.index()],
            expected,
        });
    }
    // Near the diagonal, a swapped pair looks like another mistake. So those cells come last.
    answers.sort_by_key(|answer| answer.cell.0.abs_diff(answer.cell.1) <= 2);

    for answer in &answers {
        if let Some(given) = answer.wrong_cell() {
            let fault = describe_wrong_cell(maze, answer, given);
            let cause = why_below_zero(&fault);
            return Err(answer.blame(maze, fault).with_notes(cause));
        }
    }
    for answer in &answers {
        if let Some(given) = answer.repeated_cell() {
            return Err(answer.blame(maze, NeighborFault::NeighborTwice { given }));
        }
    }
    for answer in &answers {
        if let Some(side) = answer.missing_side() {
            let fault = NeighborFault::NeighborMissing { missing: answer.beside(side), side };
            return Err(answer.blame(maze, fault).with_notes(why_missing(&answers, answer.cell, side)));
        }
    }
    Ok(())
}

fn describe_wrong_cell(maze: &Maze, answer: &GivenNeighbors, given: RowCol) -> NeighborFault {
    let rows = maze.rows();
    let cols = maze.cols();
    if let Some(side) = SIDES.into_iter().find(|&side| answer.beside(side) == given) {
        return NeighborFault::OutsideGrid { given, side, rows, cols };
    }
    let (row, col) = answer.cell;
    let (given_row, given_col) = given;
    let instead_of = answer.missing_side();
    if instead_of.is_some() && answer.expected.contains(&(given_col, given_row)) {
        return NeighborFault::PairSwapped { given, instead_of };
    }
    match (distance(given_row, row), distance(given_col, col)) {
        (0, 0) => NeighborFault::CellItself { given, instead_of },
        (1, 1) => NeighborFault::Diagonal { given, instead_of },
        (rows_apart, 0) if rows_apart == rows - 1 => NeighborFault::OtherEdge { given },
        (0, cols_apart) if cols_apart == cols - 1 => NeighborFault::OtherEdge { given },
        _ => NeighborFault::NoNeighbor { given, instead_of },
    }
}

/// Python's -1 arrives as a huge number, but it is only 1 away from 0.
fn distance(a: usize, b: usize) -> usize {
    a.cast_signed().abs_diff(b.cast_signed())
}

/// In Python, `row - 1` with no check gives -1. In Rust it panics, and that has causes of its own.
fn why_below_zero(fault: &NeighborFault) -> Option<NeighborCause> {
    if CodeLanguage::current() != CodeLanguage::Python {
        return None;
    }
    match fault {
        NeighborFault::OutsideGrid { side: Bottom, .. } => Some(NeighborCause::RowBelowZero),
        NeighborFault::OutsideGrid { side: Left, .. } => Some(NeighborCause::ColumnBelowZero),
        _ => None,
    }
}

/// Looks for a rule that tells exactly which cells lack their neighbor on this side. `example` is one of them.
fn why_missing(answers: &[GivenNeighbors], example: RowCol, side: Side) -> Option<NeighborCause> {
    let is_missing_exactly_if = |condition: &dyn Fn(&GivenNeighbors) -> bool| {
        answers.iter().all(|answer| !answer.expects(side) || answer.lacks(side) == condition(answer))
    };
    let other_sides: Vec<Side> = SIDES.into_iter().filter(|&other| other != side).collect();

    if is_missing_exactly_if(&|_| true) {
        return Some(NeighborCause::NeverGiven);
    }
    for &other in &other_sides {
        if is_missing_exactly_if(&|answer| answer.expects(other)) {
            return Some(NeighborCause::MissingWithOther { other });
        }
    }
    if is_missing_exactly_if(&|answer| other_sides.iter().any(|&other| answer.gives(other))) {
        return Some(NeighborCause::OneAtMost);
    }
    for edges in non_empty_subsets(&other_sides) {
        if is_missing_exactly_if(&|answer| edges.iter().any(|&edge| !answer.expects(edge))) {
            return Some(match edges[..] {
                [other] => NeighborCause::MissingWithoutOther { other },
                _ => NeighborCause::MissingAtEdge,
            });
        }
    }
    let (row, col) = example;
    if is_missing_exactly_if(&|answer| answer.cell.0 == row) {
        return Some(NeighborCause::RowOffByOne { row });
    }
    if is_missing_exactly_if(&|answer| answer.cell.1 == col) {
        return Some(NeighborCause::ColumnOffByOne { col });
    }
    None
}

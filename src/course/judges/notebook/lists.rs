//! Steps 2 to 4: checks the two lists of the notebook, when it is new and after each carve.

use std::collections::BTreeSet;

use super::findings::{ListCause, ListFault};
use crate::course::judges::{Check, RowCol};
use crate::course::places;
use crate::maze::{Cell, Maze};
use crate::player::{CodeLanguage, Verdict};

/// What a carver has to remember, in lesson 4. A cell is `(row, col)`.
///
/// ```
/// let notebook = turtle_maze::lesson::Notebook { visited: vec![vec![false; 3]; 2], removed: Vec::new() };
/// assert!(!notebook.visited[1][2]);
/// ```
#[derive(Debug, Clone, PartialEq, Eq, Default)]
pub struct Notebook {
    /// `visited[row][col]` says whether the turtle has been there.
    pub visited: Vec<Vec<bool>>,
    /// The two cells of each wall that is gone.
    pub removed: Vec<((usize, usize), (usize, usize))>,
}

pub fn check_new(notebook: &Notebook, maze: &Maze) -> Check {
    check_size(&notebook.visited, maze)?;
    if let Some(row) = notebook.visited.iter().position(|list| list.contains(&true)) {
        return Err(Verdict::fail(ListFault::VisitedAtFirst { row }));
    }
    if let Some(&wall) = notebook.removed.first() {
        return Err(Verdict::fail(ListFault::RemovedAtFirst { wall }));
    }
    Ok(())
}

fn check_size(visited: &[Vec<bool>], maze: &Maze) -> Check {
    if let Some([list, next]) = visited.windows(2).find(|pair| pair[0].len() != pair[1].len()) {
        return Err(Verdict::fail(ListFault::UnevenRows { length: list.len(), next_length: next.len() }));
    }
    let rows = maze.rows();
    let cols = maze.cols();
    let lists = visited.len();
    let length = visited.first().map_or(cols, Vec::len);
    if lists == rows && length == cols {
        return Ok(());
    }
    let cause = if lists == cols && length == rows {
        Some(ListCause::RowsAndColumnsSwapped)
    } else if lists == length {
        Some(ListCause::OneNumberForBoth)
    } else {
        None
    };
    Err(Verdict::fail(ListFault::WrongSize { lists, length, rows, cols }).with_notes(cause))
}

fn row_cols(maze: &Maze, (from, to): (Cell, Cell)) -> (RowCol, RowCol) {
    (places::row_col(maze, from), places::row_col(maze, to))
}

/// `carves` are all the carves so far. The notebook was still right before the last of them.
pub fn check_visited(notebook: &Notebook, maze: &Maze, carves: &[(Cell, Cell)]) -> Check {
    check_size(&notebook.visited, maze)?;
    let mut reached = BTreeSet::new();
    for &(from, to) in carves {
        reached.insert(places::row_col(maze, from));
        reached.insert(places::row_col(maze, to));
    }
    let is_marked = |(row, col): RowCol| notebook.visited[row][col];
    let (from, to) = row_cols(maze, carves[carves.len() - 1]);

    let mut all_cells = maze.grid.cells().map(|cell| places::row_col(maze, cell));
    if let Some((row, col)) = all_cells.find(|&cell| is_marked(cell) && !reached.contains(&cell)) {
        let verdict = Verdict::fail(ListFault::WrongCellVisited { cell: (row, col) });
        if rows_share_one_list(&notebook.visited) {
            return Err(verdict.with_note(ListCause::RowsShareOneList));
        }
        let is_swapped = [from, to].contains(&(col, row));
        return Err(if is_swapped { verdict.with_note(ListCause::RowsAndColumnsSwapped) } else { verdict });
    }

    let Some(&cell) = reached.iter().find(|&&cell| !is_marked(cell)) else { return Ok(()) };
    let is_first_carve = carves.len() == 1;
    let fault = if cell == to && is_first_carve {
        ListFault::ToNotVisited { cell }
    } else if cell == to {
        ListFault::LaterToNotVisited { cell }
    } else if is_first_carve {
        ListFault::FromNotVisited { cell }
    } else {
        ListFault::VisitForgotten { cell }
    };
    Err(Verdict::fail(fault))
}

/// We get only a copy of Python's lists, so a shared list shows as rows that are all equal. Rust cannot share one.
fn rows_share_one_list(visited: &[Vec<bool>]) -> bool {
    CodeLanguage::current() == CodeLanguage::Python
        && visited.len() > 1
        && visited.iter().all(|row| *row == visited[0])
}

/// A student may write the two cells of a wall in either order.
fn sorted((a, b): (RowCol, RowCol)) -> (RowCol, RowCol) {
    (a.min(b), a.max(b))
}

/// `carves` are all the carves so far. The notebook was still right before the last of them.
pub fn check_removed(notebook: &Notebook, maze: &Maze, carves: &[(Cell, Cell)]) -> Check {
    let expected: BTreeSet<_> = carves.iter().map(|&carve| sorted(row_cols(maze, carve))).collect();
    let given: BTreeSet<_> = notebook.removed.iter().map(|&wall| sorted(wall)).collect();
    if given == expected {
        return Ok(());
    }
    let last_wall = row_cols(maze, carves[carves.len() - 1]);
    if let Some(&wall) = notebook.removed.iter().find(|&&wall| !expected.contains(&sorted(wall))) {
        return Err(Verdict::fail(ListFault::WrongWall { wall }).with_notes(why_wrong_wall(wall, last_wall)));
    }
    let fault = if given.contains(&sorted(last_wall)) {
        ListFault::EarlierWallsLost
    } else if carves.len() == 1 {
        ListFault::NoWallRemoved
    } else {
        ListFault::WallNotRemoved
    };
    Err(Verdict::fail(fault))
}

fn why_wrong_wall(given: (RowCol, RowCol), expected: (RowCol, RowCol)) -> Option<ListCause> {
    if given.0 == given.1 {
        return Some(ListCause::SameCellTwice);
    }
    let ((from_row, from_col), (to_row, to_col)) = expected;
    let rows_then_cols = ((from_row, to_row), (from_col, to_col));
    let cols_first = ((from_col, from_row), (to_col, to_row));
    if sorted(given) == sorted(rows_then_cols) || sorted(given) == sorted(cols_first) {
        return Some(ListCause::NumbersInWrongOrder);
    }
    None
}

//! Where things are in the turtle's units, and how to name and mark them.

use crate::base::geometry::{Curve, Placement, Point};
use crate::maze::{Cell, Maze};

pub fn center(maze: &Maze, cell: Cell) -> Point {
    maze.grid.center(cell) * maze.cell_size
}

pub fn ring(maze: &Maze, cell: Cell) -> Curve {
    Curve::circle(center(maze, cell), maze.cell_size * 0.4)
}

pub fn passage(maze: &Maze, a: Cell, b: Cell) -> Curve {
    Curve::Line { from: center(maze, a), to: center(maze, b) }
}

pub fn wall(maze: &Maze, a: Cell, b: Cell) -> Option<Curve> {
    maze.grid.inner_wall(a, b).map(|curve| Placement::scaled(maze.cell_size).curve(curve))
}

/// `between (2, 3) and (2, 4)`
pub fn between(maze: &Maze, a: Cell, b: Cell) -> String {
    format!("between {} and {}", maze.grid.name(a), maze.grid.name(b))
}

/// `from (0, 0) to (37.5, -12.5)`
pub fn from_to(curve: Curve) -> String {
    format!("from {} to {}", curve.at(0.0), curve.at(1.0))
}

/// A few marks point at a fault. Hundreds would hide the drawing.
pub fn a_few(spots: &[Curve]) -> impl Iterator<Item = Curve> {
    spots.iter().copied().take(12)
}

/// Unlike `Maze::row_col`, this spends none of the student's steps.
pub fn spot(maze: &Maze, cell: Cell) -> (usize, usize) {
    (cell.index() / maze.cols(), cell.index() % maze.cols())
}

/// `in row 3` or `in columns 0 to 4`, if these are all the cells of some rows or columns of a square maze.
pub fn band(maze: &Maze, cells: &[Cell]) -> Option<String> {
    let along = |word: &str, part: fn((usize, usize)) -> usize, length: usize| {
        let numbers = || cells.iter().map(|&cell| part(spot(maze, cell)));
        let (first, last) = (numbers().min()?, numbers().max()?);
        let name = if first == last {
            format!("in {word} {first}")
        } else {
            format!("in {word}s {first} to {last}")
        };
        (cells.len() == (last - first + 1) * length).then_some(name)
    };
    along("row", |(row, _)| row, maze.cols()).or_else(|| along("column", |(_, col)| col, maze.rows()))
}

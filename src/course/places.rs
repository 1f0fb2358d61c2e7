//! Says where things are in a maze: as curves to mark in the picture, and as names to use in a message.

use std::fmt::{self, Display, Formatter};

use crate::base::geometry::{Curve, Placement, Point, point};
use crate::maze::{Cell, Edge, Maze, Wall};

/// A few marks point at a fault, but hundreds would hide the drawing.
const MAX_MARKS: usize = 12;

/// The center of a cell, in the turtle's units.
pub fn center(maze: &Maze, cell: Cell) -> Point {
    maze.grid.center(cell) * maze.cell_size
}

/// The bottom left corner of a square cell. Unlike `Maze::corner`, this does not count as one of the student's steps.
pub fn corner(maze: &Maze, cell: Cell) -> Point {
    center(maze, cell) - point(0.5, 0.5) * maze.cell_size
}

/// A circle that marks a cell.
pub fn ring(maze: &Maze, cell: Cell) -> Curve {
    Curve::circle(center(maze, cell), maze.cell_size * 0.4)
}

/// The line from the center of one cell to the center of another.
pub fn passage(maze: &Maze, a: Cell, b: Cell) -> Curve {
    Curve::Line { from: center(maze, a), to: center(maze, b) }
}

/// The wall between two cells, if they are neighbors.
pub fn wall(maze: &Maze, a: Cell, b: Cell) -> Option<Curve> {
    maze.grid.inner_wall(a, b).map(|curve| Placement::scaled(maze.cell_size).curve(curve))
}

/// As many of the curves as are worth marking.
pub fn first_few(curves: &[Curve]) -> impl Iterator<Item = Curve> {
    curves.iter().copied().take(MAX_MARKS)
}

/// The row and the column of a cell. Unlike `Maze::row_col`, this does not count as one of the student's steps.
pub fn row_col(maze: &Maze, cell: Cell) -> (usize, usize) {
    (cell.index() / maze.cols(), cell.index() % maze.cols())
}

/// The names of two cells. They are shown as `between (2, 3) and (2, 4)`.
#[derive(Debug, Clone)]
pub struct Between(String, String);

pub fn between(maze: &Maze, a: Cell, b: Cell) -> Between {
    Between(maze.grid.name(a), maze.grid.name(b))
}

impl Display for Between {
    fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
        write!(formatter, "between {} and {}", self.0, self.1)
    }
}

/// Where a wall is. It is shown as `at the top of (9, 0)` or `between (2, 3) and (2, 4)`.
#[derive(Debug, Clone)]
pub enum WallName {
    Outer { cell: String, edge: Edge },
    Inner(Between),
}

pub fn wall_name(maze: &Maze, wall: Wall) -> WallName {
    match wall {
        Wall::Outer(cell, edge) => WallName::Outer { cell: maze.grid.name(cell), edge },
        Wall::Inner(number) => {
            let (a, b) = maze.grid.cells_beside_wall(number);
            WallName::Inner(between(maze, a, b))
        }
    }
}

impl Display for WallName {
    fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
        match self {
            WallName::Outer { cell, edge } => write!(formatter, "at the {} of {cell}", edge.word()),
            WallName::Inner(cells) => cells.fmt(formatter),
        }
    }
}

/// The two ends of a line. They are shown as `from (0, 0) to (37.5, -12.5)`.
#[derive(Debug, Clone, Copy)]
pub struct FromTo {
    pub from: Point,
    pub to: Point,
}

pub fn from_to(curve: Curve) -> FromTo {
    FromTo { from: curve.at(0.0), to: curve.at(1.0) }
}

impl Display for FromTo {
    fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
        write!(formatter, "from {} to {}", self.from, self.to)
    }
}

/// Rows or columns that lie side by side. They are shown as `in row 3` or `in columns 0 to 4`.
#[derive(Debug, Clone, Copy)]
pub enum Band {
    Rows { first: usize, last: usize },
    Columns { first: usize, last: usize },
}

/// The band that these cells of a square maze fill completely, if there is one.
pub fn band(maze: &Maze, cells: &[Cell]) -> Option<Band> {
    let (rows, cols): (Vec<usize>, Vec<usize>) = cells.iter().map(|&cell| row_col(maze, cell)).unzip();

    let first = *rows.iter().min()?;
    let last = *rows.iter().max()?;
    if cells.len() == (last - first + 1) * maze.cols() {
        return Some(Band::Rows { first, last });
    }

    let first = *cols.iter().min()?;
    let last = *cols.iter().max()?;
    if cells.len() == (last - first + 1) * maze.rows() {
        return Some(Band::Columns { first, last });
    }
    None
}

impl Display for Band {
    fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
        match self {
            Band::Rows { first, last } if first == last => write!(formatter, "in row {first}"),
            Band::Rows { first, last } => write!(formatter, "in rows {first} to {last}"),
            Band::Columns { first, last } if first == last => write!(formatter, "in column {first}"),
            Band::Columns { first, last } => write!(formatter, "in columns {first} to {last}"),
        }
    }
}

//! Where things are in the turtle's units, and how to name and mark them.

use crate::base::plane::{Curve, Placement, Point};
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

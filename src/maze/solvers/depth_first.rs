//! Depth-first search: it follows one corridor to its end before it tries another.
//!
//! Cells wait on a stack, and the newest leaves first. The way that it finds need not be the shortest.

use super::Trail;
use crate::maze::{Cell, Maze};

#[derive(Debug, Clone)]
pub struct DepthFirst {
    /// Each waiting cell, and the cell from which it was seen.
    pub stack: Vec<(Cell, Cell)>,
    pub trail: Trail,
}

impl DepthFirst {
    pub fn new(maze: &Maze, start: Cell) -> DepthFirst {
        DepthFirst { stack: vec![(start, start)], trail: Trail::new(maze.cell_count()) }
    }

    /// Visits the next cell, if any is waiting.
    pub fn step(&mut self, maze: &Maze) -> Option<Cell> {
        let (cell, from) = self.pop_unvisited()?;
        self.trail.add(cell, from);
        let is_new = |next| !self.trail.has(next);
        for &next in &maze.exits_that(cell, is_new) {
            self.stack.push((next, cell));
        }
        Some(cell)
    }

    /// Where there are loops, a cell may have been visited by another way while it waited.
    fn pop_unvisited(&mut self) -> Option<(Cell, Cell)> {
        std::iter::from_fn(|| self.stack.pop()).find(|&(cell, _)| !self.trail.has(cell))
    }
}

//! The backtracker: depth-first search, with a stack of its own.
//!
//! ```text
//!   C───D      The stack is the way from the first cell to the turtle: A, B, C, D.
//!   │          Carving pushes a cell. At a dead end, popping one steps back
//!   B───A      to where there may be something left to try.
//! ```

use crate::maze::cell::Cells;
use crate::maze::{Cell, CellSet, Dice, Grid, Maze, Step};

#[derive(Debug, Clone)]
pub struct Backtracker {
    pub stack: Vec<Frame>,
    pub visited: CellSet,
    dice: Dice,
}

/// What one call of the recursive function would remember.
#[derive(Debug, Clone)]
pub struct Frame {
    pub cell: Cell,
    /// The next one is at the end.
    pub to_try: Cells,
}

impl Backtracker {
    pub fn new(grid: &Grid, dice: Dice) -> Backtracker {
        let mut machine = Backtracker { stack: Vec::new(), visited: CellSet::new(grid.cell_count()), dice };
        machine.enter(grid, Cell::FIRST);
        machine
    }

    pub fn step(&mut self, maze: &mut Maze) -> Option<Step> {
        let top = self.stack.last_mut()?;
        let from = top.cell;
        while let Some(to) = top.to_try.pop() {
            if !self.visited.contains(to) {
                maze.connect(from, to);
                self.enter(&maze.grid, to);
                return Some(Step::Carve { from, to });
            }
        }
        self.stack.pop();
        let to = self.stack.last()?.cell;
        Some(Step::Backtrack { from, to })
    }

    /// Pushes a frame with the cell's unvisited neighbors, shuffled.
    fn enter(&mut self, grid: &Grid, cell: Cell) {
        self.visited.insert(cell);
        let mut to_try = grid.neighbors_that(cell, |next| !self.visited.contains(next));
        self.dice.mix(&mut to_try);
        to_try.reverse();
        self.stack.push(Frame { cell, to_try });
    }
}

//! The backtracker: depth-first search, with a stack of its own.
//!
//! ```text
//!   C───D      The stack is the way from the first cell to the turtle: A, B, C, D.
//!   │          Carving pushes a cell. At a dead end, popping one steps back
//!   B───A      to where there may be something left to try.
//! ```

use crate::maze::cell::CellsLeft;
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
    pub to_try: CellsLeft,
}

impl Backtracker {
    pub fn new(grid: &Grid, dice: Dice) -> Backtracker {
        let mut machine = Backtracker { stack: Vec::new(), visited: CellSet::new(grid.cell_count()), dice };
        machine.enter(grid, Cell::FIRST);
        machine
    }

    #[inline(always)]
    pub fn step(&mut self, maze: &mut Maze) -> Option<Step> {
        let top = self.stack.last_mut()?;
        let from = top.cell;
        for to in &mut top.to_try {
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
    #[inline(always)]
    fn enter(&mut self, grid: &Grid, cell: Cell) {
        self.visited.insert(cell);
        let to_try = CellsLeft::new(grid.neighbors_that(cell, |next| !self.visited.contains(next)));
        let frame = self.stack.push_mut(Frame { cell, to_try });
        self.dice.mix(frame.to_try.as_mut_slice());
    }
}

//! The algorithms that find a way through a maze, one visited cell at a time.

mod breadth_first;
mod depth_first;

pub use breadth_first::BreadthFirst;
pub use depth_first::DepthFirst;

use super::{Cell, CellSet};

/// The cells that a search has found, and where it came from to each.
#[derive(Debug, Clone)]
pub struct Trail {
    pub found: CellSet,
    came_from: Vec<u32>,
}

impl Trail {
    pub fn new(cell_count: usize) -> Trail {
        Trail { found: CellSet::new(cell_count), came_from: vec![0; cell_count] }
    }

    /// Notes how a cell was reached. The first cell is reached from itself.
    pub fn add(&mut self, cell: Cell, from: Cell) {
        self.found.insert(cell);
        self.came_from[cell.index()] = from.0;
    }

    pub fn has(&self, cell: Cell) -> bool {
        self.found.contains(cell)
    }

    pub fn came_from(&self, cell: Cell) -> Cell {
        Cell(self.came_from[cell.index()])
    }

    /// Follows the trail back from a cell to the first one, then turns that way around.
    pub fn path_to(&self, goal: Cell) -> Option<Vec<Cell>> {
        if !self.has(goal) {
            return None;
        }
        let mut path = vec![goal];
        let mut cell = goal;
        while self.came_from(cell) != cell {
            cell = self.came_from(cell);
            path.push(cell);
        }
        path.reverse();
        Some(path)
    }
}

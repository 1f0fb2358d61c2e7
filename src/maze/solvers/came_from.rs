//! The cells that a search has found, each with an arrow to the cell that it came from.

use crate::maze::explain::Marks;
use crate::maze::{Cell, CellSet};

#[derive(Debug, Clone)]
pub struct CameFrom {
    pub cells: CellSet,
    arrows: Vec<u32>,
}

impl CameFrom {
    pub fn new(cell_count: usize) -> CameFrom {
        CameFrom { cells: CellSet::new(cell_count), arrows: vec![0; cell_count] }
    }

    /// The start comes from itself.
    pub fn set(&mut self, cell: Cell, from: Cell) {
        self.cells.insert(cell);
        self.arrows[cell.index()] = from.0;
    }

    pub fn has(&self, cell: Cell) -> bool {
        self.cells.contains(cell)
    }

    /// The start has no arrow.
    pub fn get(&self, cell: Cell) -> Option<Cell> {
        let from = Cell(self.arrows[cell.index()]);
        if self.has(cell) && from != cell { Some(from) } else { None }
    }

    /// This cell, and each one that the arrows lead to.
    pub fn way_back(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        std::iter::successors(Some(cell), |&cell| self.get(cell))
    }

    pub fn path_to(&self, goal: Cell) -> Option<Vec<Cell>> {
        if !self.has(goal) {
            return None;
        }
        let mut path: Vec<Cell> = self.way_back(goal).collect();
        path.reverse();
        Some(path)
    }

    pub fn mark(&self, marks: &mut Marks) {
        if marks.wants_detail {
            marks.arrows = self.cells.iter().filter_map(|cell| Some((cell, self.get(cell)?))).collect();
        }
    }
}

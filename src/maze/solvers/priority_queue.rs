//! A queue in which cells leave by rank, the least first. Of equal ranks, the lower cell number leaves.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::maze::explain::{Marks, Tint};
use crate::maze::{Cell, CellSet};

#[derive(Debug, Clone)]
pub struct PriorityQueue<Rank> {
    /// A heap cannot find a cell to change its rank. So the cell goes in again, and its older entry is passed over.
    heap: BinaryHeap<Reverse<(Rank, Cell)>>,
    /// The cells that have left.
    pub visited: CellSet,
}

impl<Rank: Ord + Copy> PriorityQueue<Rank> {
    pub fn new(cell_count: usize) -> PriorityQueue<Rank> {
        PriorityQueue { heap: BinaryHeap::new(), visited: CellSet::new(cell_count) }
    }

    /// Adds a cell, or gives a waiting cell a lower rank.
    pub fn put(&mut self, cell: Cell, rank: Rank) {
        self.heap.push(Reverse((rank, cell)));
    }

    pub fn take_least(&mut self) -> Option<Cell> {
        loop {
            let Reverse((_, cell)) = self.heap.pop()?;
            if !self.visited.contains(cell) {
                self.visited.insert(cell);
                return Some(cell);
            }
        }
    }

    /// The waiting cells, in the order in which they would leave.
    pub fn in_order(&self) -> Vec<Cell> {
        let mut copy = self.clone();
        std::iter::from_fn(|| copy.take_least()).collect()
    }

    pub fn mark(&self, marks: &mut Marks) {
        marks.waiting_cells = self.in_order();
        marks.tint(self.visited.iter(), Tint::Searched);
        marks.tint(marks.waiting_cells.clone(), Tint::Waiting);
    }
}

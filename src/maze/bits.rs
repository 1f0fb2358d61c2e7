//! Sets that spend one bit on each possible member, so that a large maze stays in the processor's cache.

use super::{Cell, Cells, Grid};

#[derive(Debug, Clone, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub struct Bits(Vec<u64>);

impl Bits {
    pub fn new(size: usize) -> Bits {
        Bits(vec![0; size.div_ceil(64)])
    }

    /// The set of every number below `size`.
    pub fn all(size: usize) -> Bits {
        let mut words = vec![u64::MAX; size / 64];
        if !size.is_multiple_of(64) {
            words.push((1 << (size % 64)) - 1);
        }
        Bits(words)
    }

    #[inline]
    pub fn insert(&mut self, number: u32) {
        self.0[number as usize / 64] |= 1 << (number % 64);
    }

    pub fn remove(&mut self, number: u32) {
        self.0[number as usize / 64] &= !(1 << (number % 64));
    }

    /// A number past the end is not in the set.
    #[inline]
    pub fn contains(&self, number: u32) -> bool {
        self.0.get(number as usize / 64).is_some_and(|word| word >> (number % 64) & 1 == 1)
    }

    pub fn count(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }
}

#[derive(Debug, Clone)]
pub struct CellSet(Bits);

impl CellSet {
    pub fn new(cell_count: usize) -> CellSet {
        CellSet(Bits::new(cell_count))
    }

    #[inline]
    pub fn insert(&mut self, cell: Cell) {
        self.0.insert(cell.0);
    }

    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        self.0.contains(cell.0)
    }

    pub fn count(&self) -> usize {
        self.0.count()
    }

    pub fn remove(&mut self, cell: Cell) {
        self.0.remove(cell.0);
    }

    pub fn iter(&self) -> impl Iterator<Item = Cell> {
        (0..64 * self.0.0.len() as u32).map(Cell).filter(|&cell| self.contains(cell))
    }

    /// The neighbors of a cell that are not in this set.
    pub fn neighbors_outside(&self, grid: &Grid, cell: Cell) -> Cells {
        grid.neighbors_where(cell, |next| !self.contains(next))
    }
}

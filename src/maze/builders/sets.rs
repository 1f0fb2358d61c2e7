//! Which cells are connected: a "union-find". Each set is a tree, and is known by the cell at its root.

use crate::maze::Cell;

/// For each cell its parent's number or, for a root, the size of its set with a minus sign.
#[derive(Debug, Clone)]
pub struct Sets(Vec<i32>);

impl Sets {
    /// Every cell in a set of its own.
    pub fn new(cell_count: usize) -> Sets {
        Sets(vec![-1; cell_count])
    }

    pub fn root(&self, cell: Cell) -> Cell {
        let mut root = cell.0 as i32;
        while self.0[root as usize] >= 0 {
            root = self.0[root as usize];
        }
        Cell(root as u32)
    }

    pub fn size(&self, cell: Cell) -> usize {
        self.0[self.root(cell).index()].unsigned_abs() as usize
    }

    /// Makes one set of two. Says `false` if the cells were in one set already.
    #[inline(always)]
    pub fn join(&mut self, a: Cell, b: Cell) -> bool {
        let (a, b) = (self.shorten(a), self.shorten(b));
        if a == b {
            return false;
        }
        // The smaller tree goes under the larger, which keeps the trees flat.
        let (large, small) = std::hint::select_unpredictable(self.0[a] <= self.0[b], (a, b), (b, a));
        self.0[large] += self.0[small];
        self.0[small] = large as i32;
        true
    }

    /// Finds the root and hangs the cell straight under it.
    #[inline(always)]
    fn shorten(&mut self, cell: Cell) -> usize {
        // Nearly every root is within three steps, and taking them blindly is faster than asking each time.
        let near = self.up(self.up(self.up(cell.index())));
        let root = self.root(Cell(near as u32)).index();
        let entry = &mut self.0[cell.index()];
        *entry = std::hint::select_unpredictable(*entry < 0, *entry, root as i32);
        root
    }

    /// The parent, or the root itself.
    #[inline(always)]
    pub(super) fn up(&self, cell: usize) -> usize {
        let parent = self.0[cell];
        std::hint::select_unpredictable(parent < 0, cell, parent as usize)
    }
}

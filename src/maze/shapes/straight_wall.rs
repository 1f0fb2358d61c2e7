//! A straight wall across part of a square grid. It is four numbers, and no list of its pieces has to be made.

use super::Square;
use crate::maze::Cell;

#[derive(Clone, Copy, Default)]
pub struct StraightWall {
    /// How many pieces it has, each as long as a cell.
    pub length: u32,
    /// The number of the cell above its first piece, or to the right of it.
    first: u32,
    /// How far a cell's number is from the next one along the wall, and from the one across it.
    along: u32,
    across: u32,
}

impl Square {
    /// It runs to the right from under this cell.
    pub fn level_wall(&self, first: Cell, length: u32) -> StraightWall {
        StraightWall { length, first: first.0, along: 1, across: self.cols }
    }

    /// It runs upward from the left of this cell.
    pub fn upright_wall(&self, first: Cell, length: u32) -> StraightWall {
        StraightWall { length, first: first.0, along: self.cols, across: 1 }
    }
}

impl StraightWall {
    /// The cells on the two sides of a piece.
    pub fn piece(&self, place: u32) -> (Cell, Cell) {
        let far = self.first + place * self.along;
        (Cell(far - self.across), Cell(far))
    }
}

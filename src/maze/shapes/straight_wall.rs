//! A straight wall across part of a square grid. It is four numbers, and no list of its pieces has to be made.

use super::Square;
use crate::maze::Cell;

#[derive(Clone, Copy, Default)]
pub struct StraightWall {
    /// How many pieces it has, each as long as a cell.
    pub length: u32,
    /// The number of the cell above its first piece, or to the right of it.
    first: u32,
    /// The difference between the numbers of two neighbors along the wall.
    along: u32,
    /// The difference between the numbers of two neighbors on opposite sides of the wall.
    across: u32,
}

impl Square {
    /// The wall that begins below this cell and runs to the right.
    pub fn horizontal_wall(&self, first: Cell, length: u32) -> StraightWall {
        StraightWall { length, first: first.0, along: 1, across: self.cols }
    }

    /// The wall that begins on the left of this cell and runs upward.
    pub fn vertical_wall(&self, first: Cell, length: u32) -> StraightWall {
        StraightWall { length, first: first.0, along: self.cols, across: 1 }
    }
}

impl StraightWall {
    /// The cells on the two sides of a piece.
    pub fn piece(&self, index: u32) -> (Cell, Cell) {
        let far = self.first + index * self.along;
        (Cell(far - self.across), Cell(far))
    }
}

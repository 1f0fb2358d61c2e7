//! What an algorithm puts on the maze. The turtle acts out the last step by itself.

use crate::maze::Cell;

/// What a cell is to an algorithm. It gives the cell, and its row in the memory, their color.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tint {
    Plain,
    /// On the way behind the turtle.
    Snake,
    /// A builder is done with it.
    Finished,
    Waiting,
    /// A search has visited it.
    Searched,
    Path,
    /// Of the set, or the room, with this number.
    Group(u32),
}

#[derive(Debug, Clone, PartialEq, Default)]
pub struct Marks {
    /// By cell number.
    pub tints: Vec<Tint>,
    /// Whether numbers and arrows would be large enough to read.
    pub wants_detail: bool,
    /// Where the turtle stands while there is no step to act out. With none, it is at the snake's head.
    pub turtle: Option<Cell>,
    /// A way that ends at the turtle.
    pub snake: Vec<Cell>,
    /// A part of the snake that is about to be erased.
    pub closed_loop: Vec<Cell>,
    /// The solution, as far as it is drawn.
    pub path: Vec<Cell>,
    pub waiting_cells: Vec<Cell>,
    pub waiting_walls: Vec<(Cell, Cell)>,
    pub numbers: Vec<(Cell, usize)>,
    /// If so, the goal shows its number too, and a network shows what its edges cost.
    pub numbers_are_costs: bool,
    /// Each is written small, as a sum with its cell's number.
    pub estimates: Vec<(Cell, usize)>,
    /// For a search that walks: its cell and its heading, and every cell of its walk.
    pub walker: Option<(Cell, f64)>,
    pub track: Vec<Cell>,
    /// Each from a cell to its neighbor.
    pub arrows: Vec<(Cell, Cell)>,
}

impl Marks {
    pub fn new(cell_count: usize, wants_detail: bool) -> Marks {
        Marks { tints: vec![Tint::Plain; cell_count], wants_detail, ..Marks::default() }
    }

    pub fn tint(&mut self, cells: impl IntoIterator<Item = Cell>, tint: Tint) {
        cells.into_iter().for_each(|cell| self.tints[cell.index()] = tint);
    }
}

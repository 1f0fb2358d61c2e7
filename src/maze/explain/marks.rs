//! The colors, numbers and arrows that an algorithm shows on the maze. The turtle acts out the last step by itself.

use crate::maze::Cell;

/// The role of a cell in an algorithm. It decides the color of the cell, and of its row in the memory.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tint {
    Plain,
    /// The cell is on the path behind the turtle.
    Snake,
    /// A builder is done with the cell.
    Finished,
    Waiting,
    /// A search has visited the cell.
    Searched,
    Path,
    /// The cell belongs to the set or the room with this number.
    Group(u32),
}

#[derive(Debug, Clone, PartialEq, Default)]
pub struct Marks {
    /// The tint of each cell.
    pub tints: Vec<Tint>,
    /// Whether numbers and arrows would be large enough to read.
    pub wants_detail: bool,
    /// Where the turtle stands while there is no step to act out. `None` means the end of the snake.
    pub turtle: Option<Cell>,
    /// The path behind the turtle, which ends at the turtle.
    pub snake: Vec<Cell>,
    /// A part of the snake that is about to be erased.
    pub closed_loop: Vec<Cell>,
    /// The solution, as far as it is drawn.
    pub path: Vec<Cell>,
    pub waiting_cells: Vec<Cell>,
    pub waiting_walls: Vec<(Cell, Cell)>,
    pub numbers: Vec<(Cell, usize)>,
    /// If the numbers are costs, the goal shows its number too, and a network shows what its edges cost.
    pub numbers_are_costs: bool,
    /// Each estimate is written small, as a sum with its cell's number.
    pub estimates: Vec<(Cell, usize)>,
    /// The cell and the heading of a solver that walks.
    pub walker: Option<(Cell, f64)>,
    /// Every cell of that solver's walk.
    pub track: Vec<Cell>,
    /// Each arrow points from a cell to a neighbor.
    pub arrows: Vec<(Cell, Cell)>,
}

impl Marks {
    pub fn new(cell_count: usize, wants_detail: bool) -> Marks {
        Marks { tints: vec![Tint::Plain; cell_count], wants_detail, ..Marks::default() }
    }

    pub fn tint(&mut self, cells: impl IntoIterator<Item = Cell>, tint: Tint) {
        for cell in cells {
            self.tints[cell.index()] = tint;
        }
    }
}

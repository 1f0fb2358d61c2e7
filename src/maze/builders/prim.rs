//! Prim's algorithm: the maze grows outward from one cell, like frost on a window.
//!
//! ```text
//!     ┄ ┄        The frontier (┄ ┆) is the walls on the edge of what is carved.
//!   ┆ A─B ┆      Any of them may be next. It is opened if the far cell is still new,
//!     ┄ ┄        and kept if the maze has reached that cell another way since.
//! ```

use crate::maze::{Cell, CellSet, Dice, Grid, Maze, Step};

#[derive(Debug, Clone)]
pub struct Prim {
    /// Each wall as its carved cell and its far cell.
    pub frontier: Vec<(Cell, Cell)>,
    pub visited: CellSet,
    dice: Dice,
}

impl Prim {
    pub fn new(grid: &Grid, dice: Dice) -> Prim {
        let mut machine = Prim { frontier: Vec::new(), visited: CellSet::new(grid.cell_count()), dice };
        machine.enter(grid, Cell::FIRST);
        machine
    }

    pub fn step(&mut self, maze: &mut Maze) -> Option<Step> {
        let (from, to) = self.take_random_wall()?;
        if self.visited.contains(to) {
            return Some(Step::Keep { from, to });
        }
        maze.connect(from, to);
        self.enter(&maze.grid, to);
        Some(Step::Carve { from, to })
    }

    fn take_random_wall(&mut self) -> Option<(Cell, Cell)> {
        let walls = self.frontier.len();
        (walls > 0).then(|| self.frontier.swap_remove(self.dice.roll(walls)))
    }

    /// Adds the walls toward the cell's unvisited neighbors to the frontier.
    fn enter(&mut self, grid: &Grid, cell: Cell) {
        self.visited.insert(cell);
        for &next in &grid.neighbors_that(cell, |next| !self.visited.contains(next)) {
            self.frontier.push((cell, next));
        }
    }
}

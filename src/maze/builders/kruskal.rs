//! Kruskal's algorithm: small pieces of maze join until there is only one.
//!
//! ```text
//!   A─A │ B      Cells that are connected are in one set. A wall between two sets
//!   │   ┼ │      is opened, and the sets become one. A wall inside a set is kept,
//!   A │ B─B      because opening it would make a loop.
//! ```

use std::sync::Arc;

use crate::maze::Sets;
use crate::maze::cell::WallNumber;
use crate::maze::{Dice, Grid, Maze, Step};

#[derive(Debug, Clone)]
pub struct Kruskal {
    pub sets: Sets,
    /// Every wall, shuffled. Copies of the machine share the list.
    walls: Arc<Vec<WallNumber>>,
    taken: usize,
}

impl Kruskal {
    pub fn new(grid: &Grid, mut dice: Dice) -> Kruskal {
        let mut walls = grid.inner_walls();
        dice.mix(&mut walls);
        Kruskal { sets: Sets::new(grid.cell_count()), walls: Arc::new(walls), taken: 0 }
    }

    pub fn step(&mut self, maze: &mut Maze) -> Option<Step> {
        let wall = *self.walls.get(self.taken)?;
        self.taken += 1;
        let (from, to) = maze.grid.ends(wall);
        if !self.sets.join(from.index(), to.index()) {
            return Some(Step::Keep { from, to });
        }
        maze.connect(from, to);
        Some(Step::Carve { from, to })
    }

    pub fn walls_left(&self) -> usize {
        self.walls.len() - self.taken
    }
}

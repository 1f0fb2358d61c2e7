//! The algorithms that carve a maze. Each is a machine that takes one visible step at a time.

mod backtracker;
mod kruskal;
mod prim;
#[cfg(test)]
pub mod recursive;

pub use backtracker::Backtracker;
pub use kruskal::Kruskal;
pub use prim::Prim;

use super::{Dice, Grid, Maze, Step};
use crate::base::words::Word;

/// An algorithm that carves a perfect maze.
///
/// ```
/// use turtle_maze::{Builder, Grid, Recipe};
/// let maze = Recipe::new(Grid::round(6)?, "42".parse()?).with_builder(Builder::Prim).build()?;
/// # Ok::<(), turtle_maze::Error>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
#[non_exhaustive]
pub enum Builder {
    /// Depth-first search: long winding corridors and few dead ends.
    #[default]
    Backtracker,
    /// Grows outward from one cell: a direct solution and many short dead ends.
    Prim,
    /// Joins pieces all over the grid: an even texture and many wrong turns.
    Kruskal,
}

impl Word for Builder {
    const KIND: &str = "builder";
    const WORDS: &[(Self, &str)] =
        &[(Self::Backtracker, "backtracker"), (Self::Prim, "prim"), (Self::Kruskal, "kruskal")];
}

/// A builder at work.
#[derive(Debug, Clone)]
pub enum Carver {
    Backtracker(Backtracker),
    Prim(Prim),
    Kruskal(Kruskal),
}

impl Carver {
    pub fn new(builder: Builder, grid: &Grid, dice: Dice) -> Carver {
        match builder {
            Builder::Backtracker => Carver::Backtracker(Backtracker::new(grid, dice)),
            Builder::Prim => Carver::Prim(Prim::new(grid, dice)),
            Builder::Kruskal => Carver::Kruskal(Kruskal::new(grid, dice)),
        }
    }

    /// Takes the next step, if there is one left.
    pub fn step(&mut self, maze: &mut Maze) -> Option<Step> {
        match self {
            Carver::Backtracker(machine) => machine.step(maze),
            Carver::Prim(machine) => machine.step(maze),
            Carver::Kruskal(machine) => machine.step(maze),
        }
    }

    pub fn finish(mut self, maze: &mut Maze) {
        while self.step(maze).is_some() {}
    }
}

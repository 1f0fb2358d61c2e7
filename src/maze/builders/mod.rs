//! The algorithms that make a maze. Each file has its machine at the top, and how that shows itself below.

mod backtracker;
mod kruskal;
mod prim;

pub use backtracker::{Backtracker, Replay};
pub use kruskal::Kruskal;
pub use prim::Prim;

use super::{Algorithm, Dice, Maze};
use crate::base::table::table;

table! {
    /// An algorithm that makes a perfect maze.
    ///
    /// ```
    /// use turtle_maze::{Builder, Grid, Recipe};
    /// let maze = Recipe::new(Grid::round(6)?, "42".parse()?).with_builder(Builder::Prim).build()?;
    /// # Ok::<(), turtle_maze::Error>(())
    /// ```
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Builder: About, called "builder", usually the first 3 {
        /// Depth-first search: long winding corridors and few dead ends.
        #[default]
        Backtracker => backtracker::ABOUT,
        /// Grows outward from one cell: a direct solution and many short dead ends.
        Prim => prim::ABOUT,
        /// Joins pieces all over the grid: an even texture and many wrong turns.
        Kruskal => kruskal::ABOUT,
    }
}

/// What a builder's file says of it.
pub struct About {
    /// Printed seeds depend on it, so it can never change.
    pub word: &'static str,
    pub label: &'static str,
    pub blurb: &'static str,
    /// Gets a maze in which every wall stands.
    pub start: fn(&mut Maze, Dice) -> Box<dyn Algorithm>,
}

/// A builder at work.
#[derive(Debug, Clone)]
pub enum Carver {
    Backtracker(Backtracker),
    Prim(Prim),
    Kruskal(Kruskal),
}

impl Carver {
    pub fn new(builder: Builder, grid: &super::Grid, dice: Dice) -> Carver {
        match builder {
            Builder::Backtracker => Carver::Backtracker(Backtracker::new(grid, dice)),
            Builder::Prim => Carver::Prim(Prim::new(grid, dice)),
            Builder::Kruskal => Carver::Kruskal(Kruskal::new(grid, dice)),
        }
    }

    pub fn step(&mut self, maze: &mut Maze) -> Option<super::Step> {
        match self {
            Carver::Backtracker(machine) => machine.step(maze),
            Carver::Prim(machine) => machine.step(maze),
            Carver::Kruskal(machine) => machine.step(maze),
        }
    }
}

//! The algorithms that make a maze. Each file has the algorithm at the top, and its explanations below.

mod aldous_broder;
mod backtracker;
mod binary_tree;
mod division;
mod eller;
mod hunt_and_kill;
mod kruskal;
mod prim;
mod sidewinder;
mod wilson;

pub use backtracker::CarveReplay;

use super::{Algorithm, Dice, Grid, Maze};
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
    pub enum Builder: BuilderInfo, called "builder", usually the first 3 {
        /// Depth-first search: long winding corridors and few dead ends.
        #[default]
        Backtracker => backtracker::ABOUT,
        /// Grows outward from one cell: a direct solution and many short dead ends.
        Prim => prim::ABOUT,
        /// Joins pieces all over the grid: an even texture and many wrong turns.
        Kruskal => kruskal::ABOUT,
        /// Random walks with their loops erased: every maze is equally likely.
        Wilson => wilson::ABOUT,
        /// One random walk: every maze is equally likely, as with Wilson's, but it takes far longer.
        AldousBroder => aldous_broder::ABOUT,
        /// Walks until it is stuck, then hunts for a new beginning: long corridors and few dead ends.
        HuntAndKill => hunt_and_kill::ABOUT,
        /// Each cell opens upward or to the right. For square grids.
        BinaryTree => binary_tree::ABOUT,
        /// Runs along each row, which open upward once. For square grids.
        Sidewinder => sidewinder::ABOUT,
        /// A row at a time, remembering only that row. For square grids.
        Eller => eller::ABOUT,
        /// Begins with no inner wall, and splits rooms. For square grids. Its steps are `Split` and `Wall`.
        Division => division::ABOUT,
    }
}

/// The facts about a builder. Each builder's file has them as `ABOUT`.
pub struct BuilderInfo {
    /// Printed seeds depend on this word, so it can never change.
    pub word: &'static str,
    pub label: &'static str,
    pub blurb: &'static str,
    pub grids: Grids,
    /// Makes the builder, for a maze in which every wall stands.
    pub start: fn(&mut Maze, Dice) -> Box<dyn Algorithm>,
}

/// The grids on which a builder works.
#[derive(Clone, Copy)]
pub enum Grids {
    All,
    WholeSquares,
    /// Any grid on which its random walk is not too long. The function estimates the number of steps.
    ByWalk(fn(&Grid) -> f64),
}

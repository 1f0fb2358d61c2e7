//! Mazes: grids, dice, builders, ground, solvers, doors and the rating. Nothing here draws.
//!
//! A good place to start reading is `builders/backtracker/recursive.rs`, then `builders/backtracker.rs`.

mod algorithm;
mod batch;
mod bits;
pub mod builders;
pub mod calls;
mod cell;
mod code;
mod dice;
mod doors;
mod edge;
mod editing;
mod ends;
mod even;
pub mod explain;
mod extra_passages;
#[cfg(any(test, feature = "inside"))]
pub mod golden;
mod grid;
mod ground;
mod means;
mod model;
mod outlines;
mod pencil;
mod pose;
mod rating;
mod recipe;
mod seed;
mod sets;
mod shapes;
pub mod solvers;
mod step;
#[cfg(test)]
pub mod tests;
pub mod watch;

pub use algorithm::Algorithm;
pub use batch::{Batch, BuiltMaze};
pub use bits::CellSet;
pub use builders::Builder;
pub use cell::{Cell, Cells, Side, path_chunks};
pub use dice::{Dice, DiceKind, fnv1a, fnv1a_after};
pub use doors::{Door, Doors};
pub use edge::Edge;
pub use editing::Change;
pub use ends::Ends;
pub use even::Difficulty;
pub use extra_passages::ExtraPassages;
pub use grid::{Grid, MAX_LETTERED_CELLS};
pub use ground::Ground;
pub use means::Means;
pub use model::Maze;
pub use outlines::{FIGURES, Name, Outline, decoding};
pub use pencil::pencil_fits;
pub use pose::{Pose, RelativeDirection};
pub use rating::{Rating, Report};
pub use recipe::Recipe;
pub use seed::Seed;
pub use sets::DisjointSets;
pub use shapes::{Shape, UnusedPlaces, Wall};
pub use solvers::{Search, Solver};
pub use step::Step;

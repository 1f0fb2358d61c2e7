//! A turtle-graphics maze lab: watch, rewind and write maze algorithms, and print mazes with answers.
//!
//! | To do this | begin with |
//! | --- | --- |
//! | watch a maze being carved and solved, or draw its walls yourself | [`Lab`] |
//! | draw anything, stroke by stroke | [`Sketch`] and [`Turtle`] |
//! | see your own variables at each step | [`watch!`] |
//! | build and solve a maze with no window | [`Recipe`] and [`Maze`] |
//! | save pictures and worksheets, or read a link or a file | [`Settings`] |
//!
//! ```
//! use turtle_maze::{Grid, Recipe};
//!
//! let maze = Recipe::new(Grid::square(12, 10)?, "42".parse()?).build()?;
//! assert!(maze.is_perfect());
//! println!("The way out is {} cells long.", maze.solve().unwrap().len());
//! # Ok::<(), turtle_maze::Error>(())
//! ```
//!
//! Some types implement serde's traits, but only for the library's own use. That form may change in any release.

#![cfg_attr(not(feature = "inside"), warn(missing_docs))]
// Much of the core is there for a front end with a screen.
#![cfg_attr(any(not(feature = "window"), target_family = "wasm"), allow(dead_code, unused_imports))]

// Each folder uses only those in the groups above it. tests/layers.rs has the exact order.

mod base;
mod platform;

// The core.
mod app;
mod course;
mod export;
mod import;
mod maze;
mod picture;
mod player;
mod protocol;
mod render;
mod runner;
mod settings;
mod turtle;

// The front ends.
#[cfg(not(target_family = "wasm"))]
mod cli;
#[cfg(not(target_family = "wasm"))]
mod disk;
mod launch;
#[cfg(not(target_family = "wasm"))]
mod project;
#[cfg(not(target_family = "wasm"))]
mod reload;
#[cfg(all(feature = "window", not(target_family = "wasm")))]
mod window;

// What programs and the web page call.
#[cfg(feature = "inside")]
#[doc(hidden)]
pub mod inside;
mod lab;

pub use base::error::Error;
pub use base::number::Number;
#[doc(hidden)]
#[cfg(not(target_family = "wasm"))]
pub use cli::main as run_program;
pub use lab::lesson::Scout;
pub use lab::{Lab, Sketch, lesson};
#[doc(hidden)]
pub use maze::watch::{Watcher, record_values};
pub use maze::{
    Builder, Cell, Dice, DiceKind, Doors, Grid, Maze, Outline, Rating, Recipe, Report, Search, Seed, Side,
    Solver, Step,
};
pub use picture::View;
pub use settings::Settings;
pub use turtle::{Drawing, Turtle, rgb};

/// `cargo test` compiles the Rust on these pages of the manual.
#[cfg(doctest)]
mod pages {
    #[doc = include_str!("../lessons/RUST.md")]
    struct Rust;
    #[doc = include_str!("../docs/turtle.md")]
    struct Turtle;
    #[doc = include_str!("../docs/solvers.md")]
    struct Solvers;
}

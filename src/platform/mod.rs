//! The platform layer: threads, processes, files, the clock and the terminal. It knows nothing about mazes.
//!
//! A browser has none of these, so there `browser.rs` offers the few functions at the end of this file.

#[cfg(target_family = "wasm")]
pub mod browser;
#[cfg(not(target_family = "wasm"))]
pub mod input_file;
#[cfg(not(target_family = "wasm"))]
pub mod interrupt;
#[cfg(not(target_family = "wasm"))]
pub mod job;
pub mod output;
#[cfg(not(target_family = "wasm"))]
pub mod output_file;
#[cfg(not(target_family = "wasm"))]
pub mod progress_bar;
#[cfg(not(target_family = "wasm"))]
mod silence;
#[cfg(not(target_family = "wasm"))]
pub mod student_thread;
#[cfg(not(target_family = "wasm"))]
pub mod terminal;

#[cfg(target_family = "wasm")]
pub use browser::{attempt, attempt_watched, or_exit, random};
#[cfg(not(target_family = "wasm"))]
pub use {
    rand::random,
    student_thread::{attempt, attempt_watched},
    terminal::or_exit,
};

use crate::base::failure::Failure;

/// The result of running a student's function.
pub struct Attempt<State> {
    /// The value that the function worked on, as the function left it.
    pub state: State,
    /// Why the function stopped early, if it did.
    pub failure: Option<Failure>,
}

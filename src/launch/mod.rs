//! Starts an example or a lesson. On a desktop that means flags and a window, and in a browser it means the page.

#[cfg(target_family = "wasm")]
pub mod browser;
#[cfg(not(target_family = "wasm"))]
mod desktop;
#[cfg(not(target_family = "wasm"))]
pub mod flags;
pub mod import_errors;
#[cfg(not(target_family = "wasm"))]
mod lesson;

#[cfg(target_family = "wasm")]
pub use browser::{Launch, check_lesson, check_own_exercise, check_sketch, or_quit};
#[cfg(not(target_family = "wasm"))]
pub use {
    desktop::{Launch, open_window, or_quit},
    lesson::{check_lesson, check_own_exercise, check_sketch},
};

/// The kind of program decides which flags it takes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ProgramKind {
    Sketch,
    Lab,
    SketchLesson,
    MazeLesson,
}

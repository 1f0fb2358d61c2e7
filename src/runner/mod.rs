//! Runs a student's function, and keeps what it did.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use crate::base::failure::{Cause, Failure};
#[cfg(not(target_family = "wasm"))]
pub use crate::desktop::student_thread::attempt;
#[cfg(target_family = "wasm")]
pub use crate::lab::hosted::attempt;
use crate::maze::{Cell, Maze};
use crate::player::{OwnDrawing, Recording, Role};
use crate::turtle::Turtle;

#[cfg(test)]
mod tests;

/// How much of a runaway drawing is worth showing.
const MARKS_KEPT: usize = 20_000;

/// What a student's function did to its state, and why it stopped early, if it did.
pub struct Attempt<State> {
    pub state: State,
    pub failure: Option<Failure>,
}

/// Hands a fresh turtle to `draw`.
pub fn draw(turtle: Turtle, draw: impl FnOnce(&mut Turtle) + Send + 'static) -> Attempt<Turtle> {
    let mut attempt = attempt(turtle, draw);
    if attempt.failure.is_some() {
        attempt.state.drawing.marks.truncate(MARKS_KEPT);
        attempt.state.journal.iter_mut().for_each(|journal| journal.truncate(MARKS_KEPT));
    }
    attempt
}

/// Runs a plain turtle program, and keeps its commands to play again. The drawing is the last picture.
pub fn record(program: impl FnOnce(&mut Turtle) + Send + 'static) -> (Recording, Attempt<Turtle>) {
    let mut turtle = Turtle::new();
    turtle.journal = Some(Vec::new());
    let mut attempt = draw(turtle, program);
    let journal = attempt.state.journal.take().unwrap_or_default();
    (Recording::new(journal), attempt)
}

/// It gets the maze, and the path as far as it has been traced.
pub type DrawingFunction = dyn Fn(&mut Turtle, &Maze, &[Cell]) + Send + Sync;

/// Wraps a student's drawing function for the player, which calls it whenever the maze has changed.
pub fn own_drawing(role: Role, function: Arc<DrawingFunction>) -> OwnDrawing {
    let hung = AtomicBool::new(false);
    let paint = move |maze: &Maze, path: &[Cell]| {
        if hung.load(Relaxed) {
            return (Default::default(), Some(Cause::NeverEnded.into()));
        }
        let (function, maze, path) = (function.clone(), maze.clone(), path.to_vec());
        let Attempt { state, failure } = draw(Turtle::new(), move |turtle| function(turtle, &maze, &path));
        hung.store(failure == Some(Cause::NeverEnded.into()), Relaxed);
        (state.drawing, failure)
    };
    OwnDrawing::new(role, Arc::new(paint))
}

//! Runs a student's function, and keeps what it did.

#[cfg(not(target_family = "wasm"))]
mod running_sketch;
#[cfg(test)]
mod tests;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

#[cfg(not(target_family = "wasm"))]
pub use running_sketch::{RunningSketch, load_source};

use crate::base::failure::{Failure, FailureKind};
use crate::maze::{Cell, Maze};
pub use crate::platform::{Attempt, attempt, attempt_watched};
use crate::player::{DrawingPart, StudentDrawing};
use crate::turtle::{Drawing, Entry, Journal, Replay, Turtle};

/// A function that never ends draws far more than anyone wants to watch, so we keep only this many commands.
const COMMANDS_KEPT: usize = 20_000;

/// What all the turtles of a function drew, and every command that they were given, in order.
pub struct TurtleOutput {
    pub drawing: Drawing,
    pub journal: Vec<Entry>,
}

/// Runs `draw` with a new turtle. The function may make more turtles.
pub fn draw(draw: impl FnOnce(&mut Turtle) + Send + 'static) -> Attempt<TurtleOutput> {
    with_drawing(journal_of(draw))
}

/// Like [`draw`], but gives up sooner on a silent loop. The judges use this.
pub fn draw_watched(draw: impl FnOnce(&mut Turtle) + Send + 'static) -> Attempt<TurtleOutput> {
    let attempt = attempt_watched(Journal::default(), |journal| journal.record(draw));
    with_drawing(close_journal(attempt))
}

/// Like [`draw`], but returns only the commands.
pub fn journal_of(draw: impl FnOnce(&mut Turtle) + Send + 'static) -> Attempt<Vec<Entry>> {
    close_journal(attempt(Journal::default(), |journal| journal.record(draw)))
}

fn close_journal(attempt: Attempt<Journal>) -> Attempt<Vec<Entry>> {
    let mut entries = attempt.state.close();
    entries.truncate(commands_kept(attempt.failure.as_ref()));
    Attempt { state: entries, failure: attempt.failure }
}

fn with_drawing(attempt: Attempt<Vec<Entry>>) -> Attempt<TurtleOutput> {
    let journal = attempt.state;
    let drawing = Replay::from_entries(&journal).into_drawing();
    Attempt { state: TurtleOutput { drawing, journal }, failure: attempt.failure }
}

fn commands_kept(failure: Option<&Failure>) -> usize {
    match failure.map(|failure| &failure.kind) {
        None | Some(FailureKind::Panicked(_) | FailureKind::Exited) => usize::MAX,
        Some(_) => COMMANDS_KEPT,
    }
}

#[cfg(test)]
pub fn record(program: impl FnOnce(&mut Turtle) + Send + 'static) -> crate::player::Recording {
    crate::player::Recording::new(journal_of(program).state)
}

/// A student's drawing function. It gets a turtle, the maze, and the part of the path that has been traced so far.
pub type DrawingFunction = dyn Fn(&mut Turtle, &Maze, &[Cell]) + Send + Sync;

/// Wraps a student's drawing function for the player, which calls it whenever the maze has changed.
pub fn student_drawing(role: DrawingPart, function: Arc<DrawingFunction>) -> StudentDrawing {
    // A function that has timed out once is not run again, or every frame would take seconds.
    let has_timed_out = AtomicBool::new(false);
    let paint = move |maze: &Maze, path: &[Cell]| {
        let timeout = Some(Failure::from(FailureKind::TimedOut));
        if has_timed_out.load(Relaxed) {
            return (Drawing::default(), timeout);
        }
        // The function runs on another thread, so it gets its own copies.
        let function = function.clone();
        let maze = maze.clone();
        let path = path.to_vec();
        let attempt = draw(move |turtle| function(turtle, &maze, &path));
        has_timed_out.store(attempt.failure == timeout, Relaxed);
        (attempt.state.drawing, attempt.failure)
    };
    StudentDrawing::new(role, Arc::new(paint))
}

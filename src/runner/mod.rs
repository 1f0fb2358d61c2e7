//! Runs a student's function, and keeps what it did.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use crate::base::failure::{Cause, Failure};
#[cfg(not(target_family = "wasm"))]
pub use crate::desktop::student_thread::{attempt, attempt_watched};
#[cfg(target_family = "wasm")]
pub use crate::lab::hosted::{attempt, attempt_watched};
use crate::maze::{Cell, Maze};
use crate::player::{OwnDrawing, Role};
use crate::turtle::{Drawing, Entry, Journal, Replay, Turtle};

#[cfg(test)]
mod several_turtles;
#[cfg(test)]
mod tests;

/// How much of a runaway drawing is worth showing.
const COMMANDS_KEPT: usize = 20_000;

/// What a student's function did to its state, and why it stopped early, if it did.
pub struct Attempt<State> {
    pub state: State,
    pub failure: Option<Failure>,
}

/// What all the turtles of a function drew, and every command that they were given, in order.
pub struct Drawn {
    pub drawing: Drawing,
    pub journal: Vec<Entry>,
}

/// Hands a fresh turtle to `draw`, which may make more.
pub fn draw(draw: impl FnOnce(&mut Turtle) + Send + 'static) -> Attempt<Drawn> {
    replayed(journal_of(draw))
}

/// As [`draw`], for a judge, which does not wait long for a silent loop.
pub fn draw_watched(draw: impl FnOnce(&mut Turtle) + Send + 'static) -> Attempt<Drawn> {
    replayed(closed(attempt_watched(Journal::default(), |journal| journal.follow(draw))))
}

/// As [`draw`], without the picture.
pub fn journal_of(draw: impl FnOnce(&mut Turtle) + Send + 'static) -> Attempt<Vec<Entry>> {
    closed(attempt(Journal::default(), |journal| journal.follow(draw)))
}

fn closed(Attempt { state: journal, failure }: Attempt<Journal>) -> Attempt<Vec<Entry>> {
    let mut entries = journal.close();
    entries.truncate(commands_kept(failure.as_ref()));
    Attempt { state: entries, failure }
}

fn replayed(Attempt { state: journal, failure }: Attempt<Vec<Entry>>) -> Attempt<Drawn> {
    Attempt { state: Drawn { drawing: Replay::of(&journal).into_drawing(), journal }, failure }
}

/// A function that ran away has drawn far more than anyone wants to watch.
pub fn commands_kept(failure: Option<&Failure>) -> usize {
    match failure {
        None | Some(Failure { cause: Cause::Panicked(_) | Cause::Exited, .. }) => usize::MAX,
        Some(_) => COMMANDS_KEPT,
    }
}

#[cfg(test)]
pub fn record(program: impl FnOnce(&mut Turtle) + Send + 'static) -> crate::player::Recording {
    crate::player::Recording::new(journal_of(program).state)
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
        let Attempt { state, failure } = draw(move |turtle| function(turtle, &maze, &path));
        hung.store(failure == Some(Cause::NeverEnded.into()), Relaxed);
        (state.drawing, failure)
    };
    OwnDrawing::new(role, Arc::new(paint))
}

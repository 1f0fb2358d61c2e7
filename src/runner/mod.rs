//! Runs a student's function, and keeps what it did.

#[cfg(not(target_family = "wasm"))]
mod running_sketch;
#[cfg(test)]
mod tests;

use std::sync::{Arc, OnceLock};

#[cfg(not(target_family = "wasm"))]
pub use running_sketch::{RunningSketch, load_source};

use crate::base::failure::{Failure, FailureKind};
use crate::maze::watch::{self, Recorder, RunLog, StepKind};
use crate::maze::{Cell, Grid, Maze};
use crate::platform::output;
pub use crate::platform::output::{begin_new_page, muted};
pub use crate::platform::{Attempt, attempt, attempt_watched};
use crate::player::{DrawingPart, Drawn, StudentDrawing};
use crate::turtle::{Drawing, Entry, Journal, Replay, Turtle};

/// A function that never ends draws far more than anyone wants to watch, so we keep only this many commands.
const COMMANDS_KEPT: usize = 20_000;

/// What all the turtles of a function drew, and every command that they were given, in order.
pub struct TurtleOutput {
    pub drawing: Drawing,
    pub journal: Vec<Entry>,
    pub log: RunLog,
}

/// For work on mazes that nobody will see. The student's functions print nothing, and `watch!` records nothing.
pub fn as_trial<T>(work: impl FnOnce() -> T) -> T {
    output::muted(|| watch::as_trial(work))
}

pub fn printing_if<T>(may_print: bool, work: impl FnOnce() -> T) -> T {
    if may_print { work() } else { output::muted(work) }
}

/// Runs `draw` with a new turtle. The function may make more turtles. `grid` is that of the maze that it draws.
pub fn draw(grid: Option<&Grid>, draw: impl FnOnce(&mut Turtle) + Send + 'static) -> Attempt<TurtleOutput> {
    with_drawing(journal_of(grid, draw))
}

/// Like [`draw`], but gives up sooner on a silent loop. The judges use this.
pub fn draw_watched(
    grid: Option<&Grid>,
    draw: impl FnOnce(&mut Turtle) + Send + 'static,
) -> Attempt<TurtleOutput> {
    let recorder = Recorder::new(StepKind::Drawing, grid);
    let draw = recorder.around(draw);
    with_drawing(close_journal(
        attempt_watched(Journal::default(), |journal| journal.record(draw)),
        &recorder,
    ))
}

/// Like [`draw`], but returns only the commands and the watched values.
pub fn journal_of(
    grid: Option<&Grid>,
    draw: impl FnOnce(&mut Turtle) + Send + 'static,
) -> Attempt<(Vec<Entry>, RunLog)> {
    let recorder = Recorder::new(StepKind::Drawing, grid);
    let draw = recorder.around(draw);
    close_journal(attempt(Journal::default(), |journal| journal.record(draw)), &recorder)
}

fn close_journal(attempt: Attempt<Journal>, recorder: &Recorder) -> Attempt<(Vec<Entry>, RunLog)> {
    let mut entries = attempt.state.close();
    entries.truncate(commands_kept(attempt.failure.as_ref()));
    let log = recorder.take_log().ending_at(entries.len());
    Attempt { state: (entries, log), failure: attempt.failure }
}

fn with_drawing(attempt: Attempt<(Vec<Entry>, RunLog)>) -> Attempt<TurtleOutput> {
    let (journal, log) = attempt.state;
    let drawing = Replay::from_entries(&journal).into_drawing();
    Attempt { state: TurtleOutput { drawing, journal, log }, failure: attempt.failure }
}

fn commands_kept(failure: Option<&Failure>) -> usize {
    match failure.map(|failure| &failure.kind) {
        None | Some(FailureKind::Panicked(_) | FailureKind::Raised(_) | FailureKind::Exited) => usize::MAX,
        Some(_) => COMMANDS_KEPT,
    }
}

#[cfg(test)]
pub fn record(program: impl FnOnce(&mut Turtle) + Send + 'static) -> crate::player::Recording {
    let (journal, log) = journal_of(None, program).state;
    let mut recording = crate::player::Recording::new(journal);
    recording.log = log;
    recording
}

/// A student's drawing function. It gets a turtle, the maze, and the part of the path that has been traced so far.
pub type DrawingFunction = dyn Fn(&mut Turtle, &Maze, &[Cell]) + Send + Sync;

/// Wraps a student's drawing function for the player, which calls it whenever the maze has changed.
pub fn student_drawing(role: DrawingPart, function: Arc<DrawingFunction>) -> StudentDrawing {
    // A function that has timed out once is not run again, or every frame would take seconds.
    let timeout: OnceLock<Failure> = OnceLock::new();
    let paint = move |maze: &Maze, path: &[Cell], may_print: bool| {
        if let Some(failure) = timeout.get() {
            return Drawn { failure: Some(failure.clone()), ..Drawn::default() };
        }
        // The function runs on another thread, so it gets its own copies.
        let function = function.clone();
        let own_maze = maze.clone();
        let path = path.to_vec();
        let call = move |turtle: &mut Turtle| function(turtle, &own_maze, &path);
        let Attempt { state, failure } = printing_if(may_print, || draw(Some(&maze.grid), call));
        if let Some(failure) = &failure
            && failure.kind == FailureKind::TimedOut
        {
            timeout.get_or_init(|| failure.clone());
        }
        Drawn { drawing: Arc::new(state.drawing), failure, log: state.log.only_last_values() }
    };
    StudentDrawing::new(role, Arc::new(paint))
}

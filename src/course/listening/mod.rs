//! Runs a student's function while recording its calls, and says what it was doing if it never ended.

mod messages;

use crate::base::failure::{Failure, FailureKind};
use crate::maze::calls::{Call, CallRecord, Calls, Listener};
use crate::maze::watch::{Recorder, RunLog, StepKind};
use crate::maze::{Cell, Maze, RelativeDirection};
use crate::player::Verdict;
use crate::runner::{self, Attempt};
use crate::turtle::SourceLine;

const MAX_ACTIVITIES_NAMED: usize = 3;

/// Far more calls than a search or a depth-first carver needs between two steps, but few enough to take no
/// time.
pub fn max_idle_calls(cell_count: usize) -> usize {
    cell_count.saturating_pow(2).saturating_mul(5).saturating_add(50_000)
}

/// Runs `function` on `state`. Returns how that ended, which calls it made, and what it watched in this maze.
pub fn run<State: Clone + Send + 'static>(
    maze: &Maze,
    listener: Listener,
    state: State,
    function: impl FnOnce(&mut State) + Send + 'static,
) -> (Attempt<State>, Calls, RunLog) {
    let recorder = Recorder::new(StepKind::Algorithm, Some(&maze.grid));
    let attempt = runner::attempt_watched(state, listener.around(recorder.around(function)));
    (attempt, listener.close(), recorder.take_log())
}

pub fn is_endless(failure: &Failure) -> bool {
    failure.kind.is_hang() || matches!(failure.kind, FailureKind::TooManySteps | FailureKind::StackIsFull)
}

/// The student's line that made a call, if it is known.
pub fn line_of(note: &CallRecord) -> Option<SourceLine> {
    match note.call {
        Call::LookUp(_) => None,
        _ => Some(note.line),
    }
}

/// The line of the very last call.
pub fn last_line(calls: &Calls) -> Option<SourceLine> {
    calls.last.back().and_then(line_of)
}

/// Lets a verdict know how the function was stopped, if it did not return.
pub fn with_failure(verdict: Verdict, failure: &Option<Failure>) -> Verdict {
    match failure {
        Some(failure) => verdict.stopped_by(failure),
        None => verdict,
    }
}

#[derive(Debug, strum::IntoStaticStr)]
#[strum(prefix = "endless/", serialize_all = "kebab-case")]
enum Endless {
    /// After this activity, the function made no more calls.
    SilentAfter(CallSummary),
    Repeats(Vec<CallSummary>),
}

/// A cell's name. A cell from another maze of the student's has none.
type CellName = Option<String>;

/// A call, with only the details that a message names.
#[derive(Debug, PartialEq)]
enum CallSummary {
    LookAtCell(CellName),
    LookOffGrid { row: usize, col: usize },
    ListNeighbors(CellName),
    AskIfVisited(CellName),
    Carve { from: CellName, to: CellName },
    Shuffle,
    Roll,
    Visit(CellName),
    LookUp(CellName),
    LookForWall(RelativeDirection),
    Move(RelativeDirection),
    AskIfOut,
}

impl CallSummary {
    fn new(maze: &Maze, call: Call) -> CallSummary {
        let name =
            |cell: Cell| if cell.index() < maze.cell_count() { Some(maze.grid.name(cell)) } else { None };
        match call {
            Call::Corner(cell) | Call::HasWall(cell, _) => CallSummary::LookAtCell(name(cell)),
            Call::OffGrid(row, col) => CallSummary::LookOffGrid { row, col },
            Call::Neighbors(cell) => CallSummary::ListNeighbors(name(cell)),
            Call::IsVisited(cell, _) => CallSummary::AskIfVisited(name(cell)),
            Call::Carve(from, to) => CallSummary::Carve { from: name(from), to: name(to) },
            Call::Shuffle => CallSummary::Shuffle,
            Call::Roll(_) => CallSummary::Roll,
            Call::Visit(cell) => CallSummary::Visit(name(cell)),
            Call::LookUp(cell) => CallSummary::LookUp(name(cell)),
            Call::Look(toward) => CallSummary::LookForWall(toward),
            Call::Move(toward) => CallSummary::Move(toward),
            Call::IsOut => CallSummary::AskIfOut,
        }
    }
}

/// Says what an endless function was doing, with no guess at why.
pub fn endless_verdict(maze: &Maze, failure: &Failure, calls: &Calls) -> Verdict {
    let Some(latest) = calls.latest() else { return failure.clone().into() };
    let fault = if failure.kind == FailureKind::SilentLoop {
        Endless::SilentAfter(CallSummary::new(maze, latest))
    } else {
        let mut activities = Vec::new();
        for note in &calls.last {
            let activity = CallSummary::new(maze, note.call);
            if activities.len() < MAX_ACTIVITIES_NAMED && !activities.contains(&activity) {
                activities.push(activity);
            }
        }
        Endless::Repeats(activities)
    };
    Verdict::fail(fault).at_line(last_line(calls)).stopped_by(failure)
}

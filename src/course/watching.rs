//! Runs a student's function while noting its calls, and says what it was doing if it never ended.

use crate::base::failure::{Failure, FailureKind};
use crate::base::words::list;
use crate::maze::calls::{Call, Calls, Listener, Note};
use crate::maze::{Cell, Maze, Toward};
use crate::player::Verdict;
use crate::runner::{self, Attempt};
use crate::turtle::SourceLine;

/// Far more calls than any search or depth-first carver needs between two steps, and few enough to be made in a moment.
pub fn ample_calls(maze: &Maze) -> usize {
    maze.cell_count().saturating_pow(2).saturating_mul(5).saturating_add(50_000)
}

pub fn watch<State: Clone + Send + 'static>(
    listener: Listener,
    state: State,
    work: impl FnOnce(&mut State) + Send + 'static,
) -> (Attempt<State>, Calls) {
    let own = listener.clone();
    let attempt = runner::attempt_watched(state, move |state| {
        own.listen();
        work(state)
    });
    (attempt, listener.close())
}

pub fn is_endless(failure: &Failure) -> bool {
    failure.kind.is_hang() || matches!(failure.kind, FailureKind::TooManySteps | FailureKind::StackIsFull)
}

pub fn line_of(note: &Note) -> Option<SourceLine> {
    let is_known = !matches!(note.call, Call::LookUp(_));
    is_known.then(|| SourceLine { file: note.line.file(), number: note.line.line() })
}

/// What an endless function was doing, with no guess at why.
pub fn repetition(maze: &Maze, failure: &Failure, calls: &Calls) -> Verdict {
    let Some(last) = calls.last.back() else { return failure.clone().into() };
    let verdict = if failure.kind == FailureKind::SilentLoop {
        Verdict::fail(format!(
            "The program never ends: the last thing that it does is to {}. After that it goes round a loop \
             in which nothing changes.",
            deed(maze, last.call)
        ))
    } else {
        let mut deeds: Vec<String> = Vec::new();
        for note in &calls.last {
            let deed = deed(maze, note.call);
            if !deeds.contains(&deed) {
                deeds.push(deed);
            }
        }
        deeds.truncate(3);
        Verdict::fail(format!(
            "The program never ends: it goes on to {}, over and over. What should change in each round, so \
             that it can stop?",
            list(&deeds, "and")
        ))
    };
    verdict.by(line_of(last)).stopped_by(failure)
}

fn deed(maze: &Maze, call: Call) -> String {
    // A cell may come from another maze of the student's.
    let name = |cell: Cell| {
        if cell.index() < maze.cell_count() { maze.grid.name(cell) } else { "a cell".into() }
    };
    match call {
        Call::Corner(cell) | Call::HasWall(cell, _) => format!("look at {}", name(cell)),
        Call::OffGrid(row, col) => format!("look at ({row}, {col})"),
        Call::Neighbors(cell) => format!("list the neighbors of {}", name(cell)),
        Call::IsVisited(cell, _) => format!("ask whether {} is visited", name(cell)),
        Call::Carve(from, to) => format!("carve from {} to {}", name(from), name(to)),
        Call::Shuffle => "shuffle".into(),
        Call::Roll(_) => "roll the dice".into(),
        Call::Visit(cell) => format!("visit {}", name(cell)),
        Call::LookUp(cell) => format!("look up {}", name(cell)),
        Call::Look(toward) => format!("look {}", toward.word()),
        Call::Move(Toward::Ahead) => "go forward".into(),
        Call::Move(toward) => format!("turn {}", toward.word()),
        Call::IsOut => "ask whether the robot is out".into(),
    }
}

//! Checks the path that a right search returns, in lessons 10, 13 and 14.
//!
//! A program finds that path by following `came_from` from the goal to the start. We call that the way back.

mod messages;

use crate::base::failure::{Failure, FailureKind};
use crate::course::judges::{Check, is_passage};
use crate::course::{listening, places};
use crate::maze::calls::{Call, Calls};
use crate::maze::{Cell, Maze};
use crate::player::Verdict;

const MAX_CELLS_NAMED: usize = 4;

/// A search whose visits were right.
pub struct FinishedSearch<'a> {
    pub maze: &'a Maze,
    pub visits: &'a [Cell],
    pub path: &'a [Cell],
    pub calls: &'a Calls,
    pub failure: &'a Option<Failure>,
    pub right_path: &'a [Cell],
    pub best_way: BestWay,
}

/// Which of several ways to a cell belongs in `came_from`.
#[derive(Debug, Clone, Copy)]
pub enum BestWay {
    First,
    Cheapest,
}

#[derive(Debug, strum::IntoStaticStr)]
#[strum(prefix = "path/", serialize_all = "kebab-case")]
enum Fault {
    EndlessWithoutLookups(BestWay),
    EndlessAtStart { start: String },
    EndlessAtOneCell { cell: String },
    EndlessCycle { cells: Vec<String> },

    Empty,
    Backward,
    OnlyGoal { start: String },
    GoalTwiceAndNoStart,
    CellTwiceInARow { cell: String },
    HoldsEveryVisit,
    OnlyStartAndGoal,
    LacksStart(PathEnds),
    LacksGoal(PathEnds),
    EndsEarly { ends: PathEnds, steps: usize },
    WrongEnds { ends: PathEnds, right_ends: PathEnds },
    CrossesWall(places::Between),
    Jumps { from: String, to: String },
    NotShortest { steps: usize, fewest_steps: usize },
}

/// The names of a path's first and last cells.
#[derive(Debug)]
struct PathEnds {
    first: String,
    last: String,
}

#[derive(Debug, strum::IntoStaticStr)]
#[strum(prefix = "path/", serialize_all = "kebab-case")]
enum Cause {
    GoesPastStart,
    GoalNotStored,
    CellNotStored,
    CameFromOverwritten(BestWay),
    WrongOrder,
    EveryOtherCell,
    SideBranches,
}

/// Checks that the function returned, and that its path leads through passages from the start to the goal.
pub fn check(search: &FinishedSearch) -> Check {
    let FinishedSearch { maze, path, .. } = *search;
    match search.failure {
        Some(failure) if listening::is_endless(failure) => return Err(never_ends(search, failure)),
        Some(failure) => return Err(Verdict::from(failure.clone()).with_notes(why_it_panicked(search))),
        None => {}
    }
    if is_walk(maze, path) && path.first() == Some(&maze.start()) && path.last() == Some(&maze.goal()) {
        return Ok(());
    }

    let (cell, verdict) = diagnose_path(search);
    let mut marks = vec![places::ring(maze, cell)];
    if let Some(jump) = path.windows(2).find(|step| step[0] != step[1] && !is_passage(maze, step[0], step[1]))
    {
        marks.push(places::passage(maze, jump[0], jump[1]));
    }
    Err(verdict.with_marks(marks))
}

/// Checks the length of a path that has passed [`check`].
pub fn check_is_shortest(search: &FinishedSearch) -> Check {
    let steps = search.path.len().saturating_sub(1);
    let fewest_steps = search.right_path.len().saturating_sub(1);
    if steps <= fewest_steps {
        return Ok(());
    }
    Err(Verdict::fail(Fault::NotShortest { steps, fewest_steps })
        .with_note(Cause::CameFromOverwritten(search.best_way))
        .with_marks([places::ring(search.maze, search.path[0])]))
}

/// The cells that were used as keys after the last visit, the latest first.
fn last_keys(search: &FinishedSearch) -> Vec<Cell> {
    let mut keys = Vec::new();
    for note in search.calls.last.iter().rev() {
        let Call::LookUp(cell) = note.call else { break };
        if cell.index() < search.maze.cell_count() {
            keys.push(cell);
        }
    }
    keys
}

fn why_it_panicked(search: &FinishedSearch) -> Option<Cause> {
    let key = *last_keys(search).first()?;
    if key == search.maze.start() {
        Some(Cause::GoesPastStart)
    } else if key == search.maze.goal() && !search.visits.contains(&key) {
        Some(Cause::GoalNotStored)
    } else {
        Some(Cause::CellNotStored)
    }
}

fn never_ends(search: &FinishedSearch, failure: &Failure) -> Verdict {
    let name = |cell| search.maze.grid.name(cell);
    let mut keys = last_keys(search);
    keys.sort_unstable();
    keys.dedup();
    if failure.kind == FailureKind::SilentLoop || keys.is_empty() {
        return Verdict::fail(Fault::EndlessWithoutLookups(search.best_way));
    }
    match keys[..] {
        [only] if only == search.maze.start() => Verdict::fail(Fault::EndlessAtStart { start: name(only) }),
        [only] => Verdict::fail(Fault::EndlessAtOneCell { cell: name(only) }),
        _ => {
            let cells = keys.into_iter().take(MAX_CELLS_NAMED).map(name).collect();
            Verdict::fail(Fault::EndlessCycle { cells })
                .with_note(Cause::CameFromOverwritten(search.best_way))
        }
    }
}

fn is_walk(maze: &Maze, cells: &[Cell]) -> bool {
    cells.windows(2).all(|step| is_passage(maze, step[0], step[1]))
}

/// Says what is wrong with a wrong path, and which cell to mark.
fn diagnose_path(search: &FinishedSearch) -> (Cell, Verdict) {
    let FinishedSearch { maze, path, .. } = *search;
    let start = maze.start();
    let goal = maze.goal();
    let Some(&first) = path.first() else { return (goal, Verdict::fail(Fault::Empty)) };
    let mut without_repeats = path.to_vec();
    without_repeats.dedup();
    // Such a list may lack the start and the goal, which a program often handles on their own.
    let holds_every_visit = path.len() > search.right_path.len() && path.len() + 2 >= search.visits.len();

    let fault = if first == goal && path.last() == Some(&start) && is_walk(maze, path) {
        Fault::Backward
    } else if without_repeats == [goal] {
        Fault::OnlyGoal { start: maze.grid.name(start) }
    } else if path.ends_with(&[goal, goal]) && first != start {
        Fault::GoalTwiceAndNoStart
    } else if is_walk(maze, &without_repeats)
        && let Some(pair) = path.windows(2).find(|pair| pair[0] == pair[1])
    {
        return (pair[0], Verdict::fail(Fault::CellTwiceInARow { cell: maze.grid.name(pair[0]) }));
    } else if holds_every_visit {
        Fault::HoldsEveryVisit
    } else if without_repeats == [start, goal] {
        Fault::OnlyStartAndGoal
    } else if let Some(jump) = path.windows(2).find(|step| !is_passage(maze, step[0], step[1])) {
        return (jump[0], diagnose_jump(search, jump[0], jump[1]));
    } else {
        diagnose_ends(maze, path)
    };
    (first, Verdict::fail(fault))
}

/// The path keeps to the passages, but does not join the start to the goal.
fn diagnose_ends(maze: &Maze, path: &[Cell]) -> Fault {
    let first = path[0];
    let last = path[path.len() - 1];
    let ends = PathEnds { first: maze.grid.name(first), last: maze.grid.name(last) };
    if last == maze.goal() && is_passage(maze, maze.start(), first) {
        Fault::LacksStart(ends)
    } else if first == maze.start() && is_passage(maze, last, maze.goal()) {
        Fault::LacksGoal(ends)
    } else if last == maze.goal() {
        Fault::EndsEarly { ends, steps: path.len() - 1 }
    } else {
        let right_ends = PathEnds { first: maze.grid.name(maze.start()), last: maze.grid.name(maze.goal()) };
        Fault::WrongEnds { ends, right_ends }
    }
}

/// Two cells follow each other in the path, but no passage joins them.
fn diagnose_jump(search: &FinishedSearch, from: Cell, to: Cell) -> Verdict {
    let FinishedSearch { maze, path, right_path, .. } = *search;
    let verdict = Verdict::fail(match places::wall(maze, from, to) {
        Some(_) => Fault::CrossesWall(places::between(maze, from, to)),
        None => Fault::Jumps { from: maze.grid.name(from), to: maze.grid.name(to) },
    });
    let has_right_ends = path[0] == maze.start() && path[path.len() - 1] == maze.goal();
    if path.len() == right_path.len() && path.contains(&maze.start()) && path.contains(&maze.goal()) {
        verdict.with_note(Cause::WrongOrder)
    } else if path.len().abs_diff(right_path.len() / 2) <= 1 {
        verdict.with_note(Cause::EveryOtherCell)
    } else if path.len() > right_path.len() && has_right_ends {
        verdict.with_note(Cause::SideBranches)
    } else {
        verdict
    }
}

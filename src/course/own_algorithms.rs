//! Runs a builder or a solver of the student's own, for `Lab::own_builder` and `Lab::own_solver`.
//!
//! Any algorithm is allowed here, so there is no judge. A verdict comes only if there is nothing right to show.

use std::sync::Arc;

use super::judges::{Scout, walkable_part};
use super::listening::{endless_verdict, is_endless};
use crate::base::failure::Failure;
use crate::maze::calls::{Calls, Listener};
use crate::maze::solvers::CostedSearch;
use crate::maze::watch::{Recorder, RunLog, StepKind};
use crate::maze::{Builder, Cell, Dice, Maze, Recipe};
use crate::player::{CodeLanguage, Finding, OwnBuilder, OwnRun, OwnSolver, Verdict};
use crate::runner::{self, Attempt};

/// A function is stopped as endless after this many calls in a row with no new carve or visit.
const MAX_IDLE_CALLS: usize = 1_000_000;
/// A function that never ends takes far more steps than anyone wants to watch.
const STEPS_KEPT_PER_CELL: usize = 4;

pub fn builder(name: String, build: impl Fn(&mut Maze, &mut Dice) + Send + Sync + 'static) -> OwnBuilder {
    let build = Arc::new(build);
    let run = move |recipe: &Recipe, cell_size: f64| {
        // With the dice of lesson 12, a student's answer to that lesson builds the same maze here.
        let mut dice = recipe.clone().with_builder(Builder::default()).new_dice()?;
        let mut blank = Maze::new(recipe.grid.clone());
        blank.cell_size = cell_size;
        let mut students_maze = blank.clone();
        students_maze.carves = Some(Vec::new());
        let build = build.clone();
        let (attempt, calls, log) = record(&blank, students_maze, move |maze| build(maze, &mut dice));

        let is_the_same_maze = attempt.state.grid == blank.grid && attempt.state.carves.is_some();
        let mut carves = if is_the_same_maze { attempt.state.carves.unwrap_or_default() } else { Vec::new() };
        carves.truncate(steps_kept(&blank, &attempt.failure));
        let verdict = match attempt.failure {
            Some(failure) => Some(explain(failure, &blank, &calls)),
            None if !is_the_same_maze => Some(Verdict::fail(Fault::ReplacesTheMaze)),
            None => None,
        };
        Ok(OwnRun { steps: carves, log, verdict })
    };
    OwnBuilder { name, run: Arc::new(run) }
}

pub fn solver(name: String, find: impl Fn(&mut Scout) -> Vec<Cell> + Send + Sync + 'static) -> OwnSolver {
    let find = Arc::new(find);
    let run = move |maze: &Maze, may_print: bool| {
        let (mut scout, visits) = Scout::new(maze);
        let find = find.clone();
        let (attempt, calls, log) =
            runner::printing_if(may_print, || record(maze, Vec::new(), move |path| *path = find(&mut scout)));

        let visits = visits.try_iter().take(steps_kept(maze, &attempt.failure));
        let visits = visits.map(|visit| (visit.cell, visit.cost)).collect();
        let verdict = match attempt.failure {
            Some(failure) => Some(explain(failure, maze, &calls)),
            None => fault_in_path(maze, &attempt.state).map(Verdict::fail),
        };
        let path = if verdict.is_none() { attempt.state } else { Vec::new() };
        Ok(OwnRun {
            steps: CostedSearch { visits, path, is_any_order: true, estimates: Vec::new() },
            log,
            verdict,
        })
    };
    OwnSolver { name, run: Arc::new(run) }
}

fn record<State: Clone + Send + 'static>(
    maze: &Maze,
    state: State,
    function: impl FnOnce(&mut State) + Send + 'static,
) -> (Attempt<State>, Calls, RunLog) {
    let recorder = Recorder::new(StepKind::Algorithm, Some(&maze.grid));
    let listener = Listener::new(MAX_IDLE_CALLS);
    let attempt = runner::attempt(state, listener.around(recorder.around(function)));
    (attempt, listener.close(), recorder.take_log())
}

fn steps_kept(maze: &Maze, failure: &Option<Failure>) -> usize {
    if failure.as_ref().is_some_and(is_endless) {
        STEPS_KEPT_PER_CELL * maze.cell_count()
    } else {
        usize::MAX
    }
}

fn explain(failure: Failure, maze: &Maze, calls: &Calls) -> Verdict {
    if calls.has_stalled { endless_verdict(maze, &failure, calls) } else { failure.into() }
}

fn fault_in_path(maze: &Maze, path: &[Cell]) -> Option<Fault> {
    let (Some(&first), Some(&last)) = (path.first(), path.last()) else {
        return maze.solve().map(|_| Fault::NoPath);
    };
    if path.iter().any(|cell| cell.index() >= maze.cell_count()) {
        return Some(Fault::CellOfAnotherMaze);
    }
    let name = |cell| maze.grid.name(cell);
    let walkable = walkable_part(maze, path).len();
    if first != maze.start() || last != maze.goal() {
        Some(Fault::WrongEnds { first: name(first), last: name(last), is_backward: first == maze.goal() })
    } else if walkable < path.len() {
        Some(Fault::NoPassage { from: name(path[walkable - 1]), to: name(path[walkable]) })
    } else {
        None
    }
}

#[derive(Debug, strum::IntoStaticStr)]
#[strum(prefix = "own/", serialize_all = "kebab-case")]
enum Fault {
    ReplacesTheMaze,
    NoPath,
    CellOfAnotherMaze,
    WrongEnds { first: String, last: String, is_backward: bool },
    NoPassage { from: String, to: String },
}

impl Finding for Fault {
    fn id(&self) -> &'static str {
        self.into()
    }

    fn words(&self, _language: CodeLanguage) -> String {
        match self {
            Fault::ReplacesTheMaze => {
                "Your builder replaces the maze that it is given. Change that maze with maze.carve instead."
                    .into()
            }
            Fault::NoPath => {
                "Your solver returns an empty path, but this maze has a path to the goal.".into()
            }
            Fault::CellOfAnotherMaze => "Your path has a cell that is not in this maze.".into(),
            Fault::WrongEnds { first, last, is_backward } => {
                let advice = if *is_backward { " Turn it around with path.reverse()." } else { "" };
                format!(
                    "Your path goes from {first} to {last}, but it must go from the start to the goal.{advice}"
                )
            }
            Fault::NoPassage { from, to } => {
                format!("Your path goes from {from} straight to {to}, but no passage joins these two cells.")
            }
        }
    }
}

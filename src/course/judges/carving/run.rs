//! One run of a student's builder.

use std::sync::Arc;

use super::messages::YOURS;
use crate::base::error::Result;
use crate::base::failure::{Failure, FailureKind};
use crate::course::exam::max_cells_to_trace;
use crate::course::judges::animate_verdict;
use crate::course::{listening, places};
use crate::maze::calls::{Call, CallRecord, Calls, Listener};
use crate::maze::watch::{Recorder, RunLog, StepKind};
use crate::maze::{Cell, Dice, Maze, Recipe, Step};
use crate::player::{Animation, Finding, Timeline, Verdict};
use crate::runner;

/// On a grid with a shorter side, two builders or two seeds may give the same maze by chance.
const MIN_SIDE_TO_COMPARE: usize = 5;
/// A builder that carves more often than this has gone wrong long before.
const MAX_CARVES_PER_CELL: usize = 4;

/// A student's function, which carves a maze from the given cell.
pub type Carver = Arc<dyn Fn(&mut Maze, &mut Dice, Cell) + Send + Sync>;

/// One call of `maze.carve`.
#[derive(Clone, Copy)]
pub struct Carve {
    /// How many calls of `maze.carve` came before this one.
    pub number: usize,
    pub from: Cell,
    pub to: Cell,
}

impl Carve {
    /// A program may name the two cells of a passage in either order.
    pub fn joins(self, a: Cell, b: Cell) -> bool {
        (self.from == a && self.to == b) || (self.from == b && self.to == a)
    }

    pub fn touches(self, cell: Cell) -> bool {
        self.from == cell || self.to == cell
    }
}

pub struct Run {
    carver: Carver,
    pub recipe: Recipe,
    /// The maze that the carves make.
    pub maze: Maze,
    pub carves: Vec<Carve>,
    /// On a huge grid, no calls are recorded.
    pub calls: Calls,
    pub failure: Option<Failure>,
    log: RunLog,
}

impl Run {
    /// A depth-first carver needs few calls between two carves, so an endless one can be stopped early.
    pub fn depth_first(carver: &Carver, recipe: &Recipe) -> Result<Run> {
        Run::record(carver, recipe, listening::max_idle_calls(recipe.grid.cell_count()))
    }

    /// A random walk may need any number of calls between two carves.
    pub fn any_rule(carver: &Carver, recipe: &Recipe) -> Result<Run> {
        Run::record(carver, recipe, usize::MAX)
    }

    /// Runs the same function on another maze, which is not shown.
    pub fn trial(&self, run: fn(&Carver, &Recipe) -> Result<Run>, recipe: &Recipe) -> Result<Run> {
        runner::as_trial(|| run(&self.carver, recipe))
    }

    fn record(carver: &Carver, recipe: &Recipe, max_idle_calls: usize) -> Result<Run> {
        let mut maze = Maze::new(recipe.grid.clone());
        let mut students_maze = maze.clone();
        students_maze.carves = Some(Vec::new());
        let mut dice = recipe.new_dice()?;
        let function = carver.clone();
        let carve = move |maze: &mut Maze| function(maze, &mut dice, Cell::FIRST);
        let (attempt, calls, log) = if maze.cell_count() <= max_cells_to_trace() {
            listening::run(&maze, Listener::new(max_idle_calls), students_maze, carve)
        } else {
            let recorder = Recorder::new(StepKind::Algorithm, Some(&maze.grid));
            (runner::attempt(students_maze, recorder.around(carve)), Calls::default(), recorder.take_log())
        };

        // Only the calls of `carve` count, whatever else the function has done to its maze.
        let pairs = if attempt.failure.as_ref().is_some_and(|failure| failure.kind.is_hang()) {
            // A function that hangs never gives its maze back.
            carves_among(&calls, &maze)
        } else if attempt.state.grid == recipe.grid {
            attempt.state.carves.unwrap_or_default()
        } else {
            Vec::new()
        };
        let mut carves = Vec::new();
        for (number, (from, to)) in
            pairs.into_iter().take(MAX_CARVES_PER_CELL * maze.cell_count()).enumerate()
        {
            maze.connect(from, to);
            carves.push(Carve { number, from, to });
        }
        Ok(Run {
            carver: carver.clone(),
            recipe: recipe.clone(),
            maze,
            carves,
            calls,
            failure: attempt.failure,
            log,
        })
    }

    pub fn timeline(&self) -> Timeline {
        let pairs: Vec<(Cell, Cell)> = self.carves.iter().map(|carve| (carve.from, carve.to)).collect();
        Timeline::from_carves(YOURS, &self.maze, &pairs, self.log.clone())
    }

    /// Makes the animation that shows the run with its verdict.
    pub fn show(&self, verdict: Verdict) -> Animation {
        let timeline = self.timeline();
        let step = verdict.step.and_then(|carve_count| step_after_carves(timeline.clone(), carve_count));
        animate_verdict(timeline, None, verdict.at_step(step))
    }

    /// Makes a verdict that shows one carve. Its step counts only carves, until [`Run::show`] converts it.
    pub fn fail_at(&self, carve: Carve, fault: impl Finding) -> Verdict {
        Verdict::fail(fault)
            .at_line(self.calls_up_to(carve.number).last().and_then(listening::line_of))
            .with_marks([places::passage(&self.maze, carve.from, carve.to)])
            .at_step(Some(carve.number + 1))
    }

    pub fn name(&self, cell: Cell) -> String {
        self.maze.grid.name(cell)
    }

    pub fn is_large_enough_to_compare(&self) -> bool {
        self.maze.rows().min(self.maze.cols()) >= MIN_SIDE_TO_COMPARE
    }

    /// Whether the grid is too large for a recursion, and for recording calls.
    pub fn is_huge(&self) -> bool {
        self.maze.cell_count() > max_cells_to_trace()
    }

    pub fn asks_if_visited(&self) -> bool {
        self.calls.all().any(|call| matches!(call, Call::IsVisited(..)))
    }

    pub fn is_endless(&self) -> bool {
        self.failure.as_ref().is_some_and(listening::is_endless)
    }

    pub fn failed_with(&self, kind: FailureKind) -> bool {
        self.failure.as_ref().is_some_and(|failure| failure.kind == kind)
    }

    /// Whether each carve begins where the one before it ended.
    pub fn is_one_corridor(&self) -> bool {
        self.carves.windows(2).all(|pair| pair[0].to == pair[1].from)
    }

    /// The call that made the carve with this number, and all the calls before it.
    pub fn calls_up_to(&self, number: usize) -> &[CallRecord] {
        self.calls.up_to_nth(number, |call| matches!(call, Call::Carve(..)))
    }

    /// A program may open each wall from both sides, with two calls in a row. This list has only the first of
    /// them.
    pub fn distinct_carves(&self) -> Vec<Carve> {
        let mut follows_a_carve = Vec::new();
        let mut last_was_a_carve = false;
        for call in self.calls.all() {
            let is_a_carve = matches!(call, Call::Carve(..));
            if is_a_carve {
                follows_a_carve.push(last_was_a_carve);
            }
            last_was_a_carve = is_a_carve;
        }

        let is_second_call = |carve: &Carve| {
            // If the calls were not recorded, we assume that nothing came between the two.
            carve.number > 0
                && self.carves[carve.number - 1].joins(carve.from, carve.to)
                && follows_a_carve.get(carve.number).copied().unwrap_or(true)
        };
        self.carves.iter().copied().filter(|carve| !is_second_call(carve)).collect()
    }
}

/// The calls of `carve` that are possible in this maze.
fn carves_among(calls: &Calls, maze: &Maze) -> Vec<(Cell, Cell)> {
    let mut pairs = Vec::new();
    for call in calls.all() {
        if let Call::Carve(from, to) = call
            && from.index() < maze.cell_count()
            && maze.grid.neighbors(from).contains(&to)
        {
            pairs.push((from, to));
        }
    }
    pairs
}

/// A timeline has steps for backtracking too, so its step numbers are higher than the numbers of its carves.
fn step_after_carves(mut timeline: Timeline, carve_count: usize) -> Option<usize> {
    let mut carves_so_far = 0;
    for step in 1..=timeline.len() {
        timeline.seek(step);
        if matches!(timeline.now.last_step, Some(Step::Carve { .. })) {
            carves_so_far += 1;
        }
        if carves_so_far == carve_count {
            return Some(step);
        }
    }
    None
}

//! Every step of building and solving one maze.
//!
//! A timeline runs its algorithms to the end once, and keeps a few snapshots on the way as checkpoints.
//! To go to any step, it copies the nearest checkpoint before that step, and runs the algorithm from there.

mod making;

use std::ops::Range;
use std::sync::Arc;

use super::snapshot::Snapshot;
use crate::maze::solvers::{CostedSearch, Solver};
use crate::maze::watch::RunLog;
use crate::maze::{Algorithm, Cell, Maze, Recipe, RelativeDirection, Report, Step};

/// Above this number, every second checkpoint is dropped. So a long run needs no more memory than a short one.
pub const MAX_CHECKPOINTS: usize = 32;
const MIN_CHECKPOINT_SPACING: usize = 64;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    Build,
    Search,
    Trace,
}

impl Phase {
    pub const ALL: [Phase; 3] = [Phase::Build, Phase::Search, Phase::Trace];

    pub fn name(self) -> &'static str {
        match self {
            Phase::Build => "Build",
            Phase::Search => "Search",
            Phase::Trace => "Trace",
        }
    }
}

/// What a timeline was made from. A lesson's program sends this to the window or the page, which makes it again.
#[derive(Clone, serde::Serialize, serde::Deserialize)]
pub enum Origin {
    Built { recipe: Recipe, solver: Solver, cell_size: f64, extra_passages: usize },
    Carved(Arc<[(Cell, Cell)]>),
    Visited { visits: Arc<[Cell]>, path: Arc<[Cell]> },
    Solved(Solver),
    Costed(Arc<CostedSearch>),
    Walked(Arc<[RelativeDirection]>),
    Given,
}

#[derive(Clone)]
pub struct Timeline {
    /// The name is shown above the maze when there are several.
    pub name: String,
    pub origin: Origin,
    /// The maze and the algorithm at the current step.
    pub now: Snapshot,
    pub finished: Maze,
    /// The report on the maze before its loops were added, if that maze is perfect.
    pub report: Option<Report>,
    /// The path that the search found. It is empty if the search found none.
    pub path: Vec<Cell>,
    /// It is `None` if no path exists, or if the timeline has no search.
    pub shortest_steps: Option<usize>,
    /// Only a maze with mud has a cheapest cost.
    pub cheapest_cost: Option<usize>,
    pub cells_searched: usize,
    /// The steps that come to a dead end, in order.
    pub dead_ends: Vec<usize>,
    /// The lines and the watched values of a student's algorithm.
    pub log: Arc<RunLog>,
    phase_lengths: [usize; 3],
    pub(super) checkpoints: Arc<Vec<Snapshot>>,
    checkpoint_spacing: usize,
}

impl Timeline {
    pub fn len(&self) -> usize {
        self.phase_lengths.iter().sum()
    }

    /// The range goes from the number of steps before the phase to the number of steps at its end.
    pub fn steps_of(&self, phase: Phase) -> Range<usize> {
        let start = self.phase_lengths[..phase as usize].iter().sum();
        start..start + self.phase_lengths[phase as usize]
    }

    /// Whether it has no steps because no algorithm has run, and not because a student's search has done nothing.
    pub fn is_only_a_maze(&self) -> bool {
        matches!(self.origin, Origin::Given)
    }

    pub(super) fn has_search(&self) -> bool {
        !self.steps_of(Phase::Search).is_empty()
    }

    pub(super) fn is_solved(&self) -> bool {
        self.path.first() == Some(&self.finished.start()) && self.path.last() == Some(&self.finished.goal())
    }

    /// A student's search that gave no path has no result to show, so its last step stays on screen.
    pub(super) fn stays_on_last_step(&self) -> bool {
        matches!(self.origin, Origin::Costed(_) | Origin::Walked(_)) && self.path.is_empty()
    }

    pub fn seek(&mut self, step: usize) {
        let step = step.min(self.len());
        let count_up_to_step = self.checkpoints.partition_point(|checkpoint| checkpoint.steps_taken <= step);
        let checkpoint = &self.checkpoints[count_up_to_step - 1];
        let is_on_the_way = (checkpoint.steps_taken..=step).contains(&self.now.steps_taken);
        if !is_on_the_way {
            self.now = Snapshot { uses_letters: self.now.uses_letters, ..checkpoint.clone() };
        }
        while self.now.steps_taken < step {
            if self.now.step().is_none() {
                break;
            }
        }
    }

    fn new(name: &str, origin: Origin, maze: Maze, algorithm: Box<dyn Algorithm>) -> Timeline {
        let first = Snapshot::new(maze.clone(), algorithm);
        let checkpoint_spacing = (maze.cell_count() / 6).max(MIN_CHECKPOINT_SPACING);
        Timeline {
            name: name.into(),
            origin,
            now: first.clone(),
            finished: maze,
            report: None,
            path: Vec::new(),
            shortest_steps: None,
            cheapest_cost: None,
            cells_searched: 0,
            dead_ends: Vec::new(),
            log: Arc::default(),
            phase_lengths: [0; 3],
            checkpoints: Arc::new(vec![first]),
            checkpoint_spacing,
        }
    }

    pub(super) fn solve(&mut self, solver: Solver) {
        self.search((solver.about().start)(&self.now.maze));
    }

    fn search(&mut self, search: Box<dyn Algorithm>) {
        if self.now.steps_taken == 0 {
            // With no steps of a builder, even the first picture is the search's.
            Arc::make_mut(&mut self.checkpoints)[0].algorithm = search.clone();
        }
        self.run_next(search, Phase::Search);
        self.trace_path();
    }

    /// Traces the path that the search has found, and measures the best path to compare it with.
    fn trace_path(&mut self) {
        if let Some(way_back) = self.now.algorithm.successor(&self.now.maze) {
            self.run_next(way_back, Phase::Trace);
        }
        let maze = &self.now.maze;
        let has_loops = maze.passage_count() >= maze.cell_count();
        self.shortest_steps = match &self.report {
            Some(report) if !has_loops => Some(report.solution().len() - 1),
            _ => maze.solve().map(|path| path.len() - 1),
        };
        if maze.has_mud() {
            self.cheapest_cost = Solver::Dijkstra.search(maze).cost();
        }
    }

    /// Keeps the finished maze, and rewinds to the first step.
    pub(super) fn finish(self) -> Timeline {
        Timeline { finished: self.now.maze, now: self.checkpoints[0].clone(), ..self }
    }

    fn run_next(&mut self, algorithm: Box<dyn Algorithm>, phase: Phase) {
        self.now.algorithm = algorithm;
        self.now.algorithm_start = self.now.steps_taken;
        self.run(phase);
    }

    /// Runs the current algorithm to its end, and records its checkpoints, its path and its dead ends.
    fn run(&mut self, phase: Phase) {
        // For each cell, this is the last step that changed or visited it.
        let mut last_touched = vec![None; self.now.maze.cell_count()];
        while let Some(step) = self.now.step() {
            let (from, to) = step.cells();
            match step {
                Step::Carve { .. } | Step::Wall { .. } | Step::Visit { .. } => {
                    last_touched[from.index()] = Some(self.now.steps_taken);
                    last_touched[to.index()] = Some(self.now.steps_taken);
                }
                Step::Trace { .. } if self.path.is_empty() => self.path = vec![from, to],
                Step::Trace { .. } => self.path.push(to),
                _ => {}
            }
            if self.now.is_checkpoint(self.checkpoint_spacing) {
                self.add_checkpoint();
            }
        }
        self.phase_lengths[phase as usize] += self.now.steps_taken - self.now.algorithm_start;
        if phase == Phase::Search {
            self.cells_searched = last_touched.iter().flatten().count();
        }
        self.record_dead_ends(phase, &last_touched);
    }

    fn record_dead_ends(&mut self, phase: Phase, last_touched: &[Option<usize>]) {
        let maze = &self.now.maze;
        // The cell where an algorithm begins or ends may have one exit, but it is no dead end.
        let ends = if phase == Phase::Search { vec![maze.start(), maze.goal()] } else { vec![Cell::FIRST] };
        for cell in maze.grid.cells() {
            if let Some(step) = last_touched[cell.index()]
                && maze.exits(cell).len() == 1
                && !ends.contains(&cell)
            {
                self.dead_ends.push(step);
            }
        }
        self.dead_ends.sort_unstable();
    }

    fn add_checkpoint(&mut self) {
        let checkpoints = Arc::make_mut(&mut self.checkpoints);
        checkpoints.push(self.now.clone());
        if checkpoints.len() > MAX_CHECKPOINTS {
            self.checkpoint_spacing *= 2;
            checkpoints.retain(|snapshot| snapshot.is_checkpoint(self.checkpoint_spacing));
        }
    }
}

//! One run of a student's search, and the maze that it runs in.

use super::findings::QueueEntry;
use super::scout::{Estimate, Scout, Visit};
use crate::base::error::Result;
use crate::base::failure::Failure;
use crate::course::judges::{rows_and_cols, walkable_part};
use crate::course::listening;
use crate::maze::calls::{Calls, Listener};
use crate::maze::solvers::CostedSearch;
use crate::maze::watch::RunLog;
use crate::maze::{Cell, CellSet, Doors, Maze, Recipe};
use crate::player::Timeline;

/// These give a maze with many ways, of which the shortest is seldom the cheapest.
const LOOPS_PERCENT: usize = 60;
const MUD_PERCENT: usize = 30;
/// A search that makes more visits than this has gone wrong long before.
const MAX_VISITS_SHOWN_PER_CELL: usize = 10;

/// A student's A* search.
pub type FindWithEstimate = fn(&mut Scout, Estimate) -> Vec<Cell>;

/// Neither end is in a corner, so that a search can go the wrong way, and an estimate must look to all sides.
pub fn terrain(recipe: &Recipe) -> Result<Maze> {
    let (rows, cols) = rows_and_cols(recipe)?;
    let muddy = recipe.clone().with_doors(Doors::Closed).with_loops(LOOPS_PERCENT).with_mud(MUD_PERCENT);
    muddy.with_start(&[rows / 3, cols / 6]).with_goal(&[rows * 2 / 3, cols * 5 / 6]).build()
}

pub struct Run<'a> {
    pub maze: &'a Maze,
    pub visits: Vec<Visit>,
    /// The visits again, with the estimates and the path, in the form that the window plays.
    pub search: CostedSearch,
    pub calls: Calls,
    log: RunLog,
    pub failure: Option<Failure>,
}

impl Run<'_> {
    /// `estimates` has each cell's estimate by the cell's number. It is empty for Dijkstra's algorithm.
    pub fn record(
        maze: &Maze,
        estimates: Vec<usize>,
        find: impl FnOnce(&mut Scout) -> Vec<Cell> + Send + 'static,
    ) -> Run<'_> {
        let (mut scout, receiver) = Scout::new(maze);
        let listener = Listener::new(listening::max_idle_calls(maze.cell_count())).with_lookups();
        let (attempt, calls, log) =
            listening::run(maze, listener, Vec::new(), move |path| *path = find(&mut scout));

        let visits: Vec<Visit> = receiver.try_iter().collect();
        // The path may be of any length, and may even hold cells of another maze.
        let mut path = attempt.state;
        path.retain(|cell| cell.index() < maze.cell_count());
        path.truncate(2 * maze.cell_count());
        let cells_and_costs = visits.iter().map(|visit| (visit.cell, visit.cost)).collect();
        let search = CostedSearch { visits: cells_and_costs, estimates, path, is_any_order: false };
        Run { maze, visits, search, calls, log, failure: attempt.failure }
    }

    pub fn timeline(&self, name: &str) -> Timeline {
        let mut search = self.search.clone();
        search.visits.truncate(MAX_VISITS_SHOWN_PER_CELL * self.maze.cell_count());
        search.path = walkable_part(self.maze, &search.path).into();
        Timeline::from_costed_search(name, self.maze, search.into()).with_search_log(self.log.clone())
    }

    pub fn has_estimates(&self) -> bool {
        !self.search.estimates.is_empty()
    }

    pub fn path_cost(&self) -> usize {
        self.maze.path_cost(&self.search.path)
    }

    pub fn cells_visited(&self) -> usize {
        let mut visited = CellSet::new(self.maze.cell_count());
        for visit in &self.visits {
            visited.insert(visit.cell);
        }
        visited.count()
    }

    pub fn queue_entry(&self, cell: Cell, cost: usize) -> QueueEntry {
        let estimate = if self.has_estimates() { Some(self.search.estimate(cell)) } else { None };
        QueueEntry { cell: self.maze.grid.name(cell), cost, estimate }
    }
}

//! One run of a student's search, and the path that it gave.

use std::sync::mpsc;

use super::{Scout, visits};
use crate::base::failure::Failure;
use crate::base::words::{commas, count};
use crate::course::judges::search::way_back::{self, WayBack};
use crate::course::judges::{Check, walkable};
use crate::course::{places, watching};
use crate::maze::calls::{Calls, Listener};
use crate::maze::solvers::CostedSearch;
use crate::maze::{Cell, CellSet, Maze, Solver};
use crate::player::{Timeline, Verdict};
use crate::turtle::SourceLine;

/// For each cell. A search that makes more has gone astray long before.
const MOST_VISITS_SHOWN: usize = 10;

pub struct Run<'a> {
    pub maze: &'a Maze,
    pub search: CostedSearch,
    /// Of each visit.
    pub lines: Vec<SourceLine>,
    pub calls: Calls,
    pub failure: Option<Failure>,
}

impl Run<'_> {
    pub fn of(
        maze: &Maze,
        estimates: Vec<usize>,
        find: impl FnOnce(&mut Scout) -> Vec<Cell> + Send + 'static,
    ) -> Run<'_> {
        let (sender, receiver) = mpsc::channel();
        let mut scout = Scout { maze: maze.clone(), visits: sender };
        let listener = Listener::new(watching::ample_calls(maze)).with_keys();
        let (attempt, calls) = watching::watch(listener, Vec::new(), move |path| *path = find(&mut scout));
        let (visits, lines) = receiver.try_iter().map(|(cell, cost, line)| ((cell, cost), line)).unzip();
        let path = attempt.state.into_iter().filter(|cell| cell.index() < maze.cell_count());
        let path = path.take(2 * maze.cell_count()).collect();
        Run { maze, search: CostedSearch { visits, estimates, path }, lines, calls, failure: attempt.failure }
    }

    pub fn timeline(&self, name: &str) -> Timeline {
        let mut search = self.search.clone();
        search.visits.truncate(MOST_VISITS_SHOWN * self.maze.cell_count());
        search.path = walkable(self.maze, &search.path).into();
        Timeline::costed(name, self.maze, search.into())
    }

    pub fn cost(&self) -> usize {
        self.maze.path_cost(&self.search.path)
    }

    pub fn cells_visited(&self) -> usize {
        let mut visited = CellSet::new(self.maze.cell_count());
        self.search.visits.iter().for_each(|&(cell, _)| visited.insert(cell));
        visited.count()
    }

    /// That does no harm, so it passes.
    pub fn remark_on_repeats(&self) -> Option<String> {
        let repeats = self.search.visits.len() - self.cells_visited();
        (repeats > 0).then(|| {
            format!(
                "But {} went to a cell that had been visited already. A cell whose cost is lowered leaves an \
                 old entry in the queue, which can be skipped.",
                count(repeats, "visit")
            )
        })
    }

    /// In the order in which the program works, since a fault in the search spoils the way back too.
    pub fn is_right(&self) -> Check {
        visits::check(self).and_then(|costs| self.has_its_path(&costs)).map_err(|verdict| {
            self.failure.iter().fold(verdict.for_certain(), |verdict, failure| verdict.stopped_by(failure))
        })
    }

    /// `costs` are those of a sound search, by cell number.
    fn has_its_path(&self, costs: &[Option<usize>]) -> Check {
        let (maze, path) = (self.maze, &self.search.path);
        let visits = Vec::from_iter(self.search.visits.iter().map(|&(cell, _)| cell));
        let cheapest = Solver::Dijkstra.search(maze);
        let (calls, failure, due) = (&self.calls, &self.failure, cheapest.path().unwrap_or_default());
        way_back::check(&WayBack { maze, visits: &visits, path, calls, failure, due, keeps: "cheapest" })?;
        let found = costs[maze.start().index()].max(costs[maze.goal().index()]).unwrap_or_default();
        if self.cost() <= found {
            return Ok(());
        }
        let is_dearer = |pair: &&[Cell]| {
            let [from, to] = [pair[0], pair[1]].map(|cell| costs[cell.index()]);
            from.zip(to).is_none_or(|(from, to)| from.abs_diff(to) != maze.path_cost(pair))
        };
        let step = path.windows(2).find(is_dearer).unwrap_or(&path[..2]);
        let [from, to] = [step[0], step[1]].map(|cell| maze.grid.name(cell));
        let verdict = Verdict::fail(format!(
            "The search is right, and finds a way for {}, but your path costs {}. It comes to {to} from {from}, \
             which is not the cheapest way there. came_from must change whenever a cell's cost is lowered, and \
             only then.",
            commas(found),
            commas(self.cost())
        ));
        Err(verdict.at([places::ring(maze, step[1]), places::passage(maze, step[0], step[1])]))
    }
}

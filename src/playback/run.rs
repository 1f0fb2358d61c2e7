//! One moment of an animation: a machine that carves, then searches, then traces. A copy goes on by itself.

use std::sync::Arc;

use super::plan::{Carving, Plan, Script, Solver};
use crate::maze::builders::Carver;
use crate::maze::solvers::{BreadthFirst, CameFrom, DepthFirst};
use crate::maze::{Algorithm, Cell, CellSet, Maze, Step};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Phase {
    Carve,
    Search,
    Trace,
}

impl Phase {
    pub const ALL: [Phase; 3] = [Phase::Carve, Phase::Search, Phase::Trace];

    pub fn name(self) -> &'static str {
        ["Carve", "Search", "Trace"][self as usize]
    }
}

#[derive(Debug, Clone)]
pub struct Run {
    pub script: Arc<Script>,
    pub maze: Maze,
    pub taken: usize,
    pub last: Option<Step>,
    pub phase: Phase,
    pub carving: Carving,
    /// The cells that the carving has reached.
    pub reached: CellSet,
    /// From the first cell to the turtle, if the carving is depth-first.
    pub stack: Vec<Cell>,
    pub extras_opened: usize,
    pub search: Option<Search>,
    /// The cells that the search has visited.
    pub visited: CellSet,
    pub path: Arc<[Cell]>,
    /// How many passages of the path have been traced.
    pub traced: usize,
}

#[derive(Debug, Clone)]
pub enum Search {
    Breadth(BreadthFirst),
    Depth(DepthFirst),
    Recorded { visits: Arc<[Cell]>, taken: usize },
}

impl Run {
    pub fn new(plan: Plan) -> Run {
        let cells = plan.finished.cell_count();
        let first = match &plan.carving {
            Carving::Live(Carver::Backtracker(_)) => Some(Cell::FIRST),
            Carving::Recorded { steps, depth_first: true } => steps.first().map(|step| step.cells().0),
            _ => None,
        };
        let mut run = Run {
            maze: plan.finished.uncarved(),
            taken: 0,
            last: None,
            phase: Phase::Carve,
            carving: plan.carving.clone(),
            reached: CellSet::new(cells),
            stack: first.into_iter().collect(),
            extras_opened: 0,
            search: None,
            visited: CellSet::new(cells),
            path: Arc::new([]),
            traced: 0,
            script: Arc::new(Script::new(plan)),
        };
        match run.carving {
            Carving::Live(Carver::Prim(_)) => run.reached.insert(Cell::FIRST),
            Carving::Skipped => {
                run.maze = run.script.plan.finished.clone();
                run.maze.grid.cells().for_each(|cell| run.reached.insert(cell));
                run.begin_search();
            }
            _ => first.into_iter().for_each(|cell| run.reached.insert(cell)),
        }
        run
    }

    /// Takes the next step, going on to the next phase when one has no more.
    pub fn step(&mut self) -> Option<Step> {
        let step = match self.phase {
            Phase::Carve => self.carve().or_else(|| {
                self.begin_search();
                self.visit()
            }),
            Phase::Search => self.visit(),
            Phase::Trace => None,
        };
        self.last = Some(step.or_else(|| self.trace())?);
        self.taken += 1;
        self.last
    }

    fn carve(&mut self) -> Option<Step> {
        let step = match &mut self.carving {
            _ if self.extras_opened > 0 => None,
            Carving::Live(carver) => carver.step(&mut self.maze),
            Carving::Recorded { steps, .. } => steps.get(self.taken).copied(),
            Carving::Skipped => None,
        };
        let step = step.or_else(|| self.open_extra_passage())?;
        match step {
            Step::Carve { from, to } => {
                self.maze.connect(from, to);
                self.reached.insert(from);
                self.reached.insert(to);
                if !self.stack.is_empty() {
                    self.stack.push(to);
                }
            }
            Step::Backtrack { .. } => drop(self.stack.pop()),
            _ => {}
        }
        Some(step)
    }

    fn open_extra_passage(&mut self) -> Option<Step> {
        let &(from, to) = self.script.plan.extra_passages.get(self.extras_opened)?;
        self.extras_opened += 1;
        self.stack.clear();
        Some(Step::Carve { from, to })
    }

    fn begin_search(&mut self) {
        let start = self.maze.start();
        self.search = match &self.script.plan.solver {
            Solver::BreadthFirst => Some(Search::Breadth(BreadthFirst::new(&self.maze, start, None))),
            Solver::DepthFirst => Some(Search::Depth(DepthFirst {
                stack: vec![(start, start)],
                came_from: CameFrom::new(self.maze.cell_count()),
            })),
            Solver::Recorded { visits, .. } => Some(Search::Recorded { visits: visits.clone(), taken: 0 }),
            Solver::None => return,
        };
        (self.phase, self.carving) = (Phase::Search, Carving::Skipped);
        self.stack = Vec::new();
    }

    fn visit(&mut self) -> Option<Step> {
        let cell = match self.search.as_mut()? {
            Search::Recorded { visits, taken } => {
                let cell = *visits.get(*taken)?;
                *taken += 1;
                Some(cell)
            }
            _ if self.visited.contains(self.maze.goal()) => None,
            Search::Breadth(search) => search.visit(&self.maze),
            Search::Depth(search) => std::iter::from_fn(|| search.step(&mut self.maze))
                .find(|step| matches!(step, Step::Visit { .. }))
                .map(|step| step.cells().0),
        }?;
        self.visited.insert(cell);
        Some(Step::Visit { cell })
    }

    fn trace(&mut self) -> Option<Step> {
        if self.phase == Phase::Search {
            self.path = match (self.search.as_ref()?, &self.script.plan.solver) {
                (Search::Breadth(search), _) => search.came_from.path_to(self.maze.goal())?.into(),
                (Search::Depth(search), _) => search.came_from.path_to(self.maze.goal())?.into(),
                (_, Solver::Recorded { path, .. }) => path.clone(),
                _ => return None,
            };
        }
        let &[from, to, ..] = self.path.get(self.traced..)? else { return None };
        (self.phase, self.traced) = (Phase::Trace, self.traced + 1);
        Some(Step::Trace { from, to })
    }

    /// The cells that the search has seen and not yet visited. The one that it will take next comes first.
    pub fn waiting(&self) -> Vec<Cell> {
        match &self.search {
            Some(Search::Breadth(search)) => search.queue.iter().copied().collect(),
            Some(Search::Depth(search)) => search
                .stack
                .iter()
                .rev()
                .map(|&(cell, _)| cell)
                .filter(|&cell| !self.visited.contains(cell))
                .collect(),
            _ => Vec::new(),
        }
    }

    /// The cells that began to wait when `cell`, the last one, was visited.
    pub fn newly_seen(&self, cell: Cell) -> Vec<Cell> {
        let came_from_here = |next| match &self.search {
            Some(Search::Breadth(search)) => search.came_from.get(next) == Some(cell),
            _ => true,
        };
        self.maze.exits_that(cell, |next| !self.visited.contains(next) && came_from_here(next)).to_vec()
    }

    pub fn unreached_neighbors(&self, cell: Cell) -> Vec<Cell> {
        self.maze.grid.neighbors_that(cell, |next| !self.reached.contains(next)).to_vec()
    }

    /// Whether the last step came to a cell from which there is no way on.
    pub fn is_at_dead_end(&self) -> bool {
        let has_one_way = |cell| self.script.plan.finished.exits(cell).len() == 1;
        match self.last {
            Some(Step::Carve { to, .. }) if !self.stack.is_empty() => self.unreached_neighbors(to).is_empty(),
            Some(Step::Carve { from, to }) => has_one_way(to) || from != Cell::FIRST && has_one_way(from),
            Some(Step::Visit { cell }) => {
                has_one_way(cell) && cell != self.maze.start() && cell != self.maze.goal()
            }
            _ => false,
        }
    }

    pub fn name(&self, cell: Cell) -> String {
        self.maze.grid.name(cell)
    }

    pub fn names(&self, cells: &[Cell]) -> Vec<String> {
        cells.iter().map(|&cell| self.name(cell)).collect()
    }
}

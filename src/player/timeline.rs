//! Goes to any step of one maze's making and solving, by stepping on from the nearest checkpoint.

use std::ops::Range;
use std::sync::Arc;

use crate::base::error::Result;
use crate::base::words::Word;
use crate::maze::builders::Replay;
use crate::maze::explain::{Marks, Moment};
use crate::maze::solvers::{CostedSearch, CostsReplay, RobotReplay, SearchReplay, Solver};
use crate::maze::{Algorithm, Cell, ExtraPassages, Maze, Recipe, Report, Step, Toward};
use crate::settings::limits;

/// When there are more, every other one is dropped. So a long run needs no more memory than a short one.
pub const MOST_CHECKPOINTS: usize = 32;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    Build,
    Search,
    Trace,
}

impl Phase {
    pub const ALL: [Phase; 3] = [Phase::Build, Phase::Search, Phase::Trace];
}

/// The maze and the algorithm at work on it, after so many steps.
#[derive(Clone)]
pub struct Snapshot {
    pub taken: usize,
    pub maze: Maze,
    pub algorithm: Box<dyn Algorithm>,
    pub last: Option<Step>,
    /// How many steps had been taken when this algorithm took over.
    pub began: usize,
    pub uses_letters: bool,
}

impl Snapshot {
    pub fn moment(&self) -> Moment<'_> {
        Moment { maze: &self.maze, last: self.last, uses_letters: self.uses_letters }
    }

    pub fn marks(&self, wants_detail: bool) -> Marks {
        let mut marks = Marks::new(self.maze.cell_count(), wants_detail);
        self.algorithm.mark(self.moment(), &mut marks);
        marks
    }

    fn step(&mut self) -> Option<Step> {
        self.last = Some(self.algorithm.step(&mut self.maze)?);
        self.taken += 1;
        self.last
    }
}

/// What a timeline was made from, so that one that a student's program has made can be made again in the page.
#[derive(Clone)]
#[cfg_attr(feature = "inside", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(not(feature = "inside"), allow(dead_code))]
pub enum Origin {
    Built { recipe: Recipe, solver: Solver, cell_size: f64, extra_passages: usize },
    Carved(Arc<[(Cell, Cell)]>),
    Visited { visits: Arc<[Cell]>, path: Arc<[Cell]> },
    Solved(Solver),
    Costed(Arc<CostedSearch>),
    Walked(Arc<[Toward]>),
}

/// It is made by one dry run, which also makes the maze.
#[derive(Clone)]
pub struct Timeline {
    /// Stands over the maze when there are several.
    pub name: String,
    pub origin: Origin,
    pub now: Snapshot,
    pub finished: Maze,
    /// Of the maze before its loops, if that is perfect.
    pub report: Option<Report>,
    pub path: Vec<Cell>,
    /// How many steps the shortest path takes.
    pub shortest: Option<usize>,
    /// Where there is mud: what the cheapest path costs.
    pub cheapest: Option<usize>,
    pub cells_searched: usize,
    /// The steps that come to a dead end, in order.
    pub dead_ends: Vec<usize>,
    /// How many steps each phase has.
    lengths: [usize; 3],
    /// Each algorithm's first step has one, so no seek has to change algorithms.
    pub(super) checkpoints: Arc<Vec<Snapshot>>,
    spacing: usize,
}

impl Timeline {
    /// The recipe's builder, then its loops and so many extra passages, then the search.
    pub fn built(recipe: &Recipe, solver: Solver, cell_size: f64, extra_passages: usize) -> Result<Timeline> {
        recipe.check()?;
        solver.check(&recipe.grid)?;
        if recipe.own.is_some() {
            let maze = recipe.build_with(cell_size, 0)?;
            return Ok(Timeline { report: maze.report(), ..Timeline::solved_by(solver, &maze) });
        }
        limits::check_animated_walk(recipe)?;
        let (mut maze, builder) = recipe.start()?;
        maze.cell_size = cell_size;
        let origin = Origin::Built { recipe: recipe.clone(), solver, cell_size, extra_passages };
        let mut timeline = Timeline::begin(&recipe.builder.label(), origin, maze, builder);
        timeline.run(Phase::Build);
        // Some doors depend on the finished maze, but all are to show from the start.
        let report = recipe.open_doors(&mut timeline.now.maze)?;
        for Snapshot { maze, .. } in Arc::make_mut(&mut timeline.checkpoints) {
            (maze.entrance, maze.exit) = (timeline.now.maze.entrance, timeline.now.maze.exit);
        }
        let walls = recipe.loops_in(&timeline.now.maze, extra_passages);
        timeline.report = Some(report).filter(|_| extra_passages == 0 || walls.is_empty());
        timeline.then(Box::new(ExtraPassages { walls: walls.into(), opened: 0 }), Phase::Build);
        // It means nothing to a builder, so it shows only from here on.
        recipe.lay_ground(&mut timeline.now.maze);
        Ok(timeline.solved(solver))
    }

    /// A student's carves and, if they make a perfect maze, the search.
    pub fn replayed(name: &str, blank: &Maze, carves: &[(Cell, Cell)]) -> Timeline {
        let mut finished = blank.uncarved();
        carves.iter().for_each(|&(from, to)| finished.connect(from, to));
        let report = finished.report();
        let replay = Replay::new(&blank.grid, carves, report.is_some());
        let origin = Origin::Carved(carves.into());
        let mut timeline =
            Timeline { report, ..Timeline::begin(name, origin, blank.uncarved(), Box::new(replay)) };
        timeline.run(Phase::Build);
        if timeline.report.is_some() { timeline.solved(Solver::default()) } else { timeline.rewound() }
    }

    /// Only the search of a finished maze.
    pub fn solved_by(solver: Solver, maze: &Maze) -> Timeline {
        Timeline::searched(&solver.label(), Origin::Solved(solver), maze, (solver.about().start)(maze))
    }

    /// A student's search, and the path that it gave.
    pub fn visited(name: &str, maze: &Maze, visits: &[Cell], path: &[Cell]) -> Timeline {
        let origin = Origin::Visited { visits: visits.into(), path: path.into() };
        Timeline::searched(name, origin, maze, Box::new(SearchReplay::new(maze, visits, path)))
    }

    /// Likewise, with the cost at which it visited each cell.
    pub fn costed(name: &str, maze: &Maze, search: Arc<CostedSearch>) -> Timeline {
        Timeline::searched(
            name,
            Origin::Costed(search.clone()),
            maze,
            Box::new(CostsReplay::new(maze, search)),
        )
    }

    /// The moves of a student's robot.
    pub fn walked(name: &str, maze: &Maze, moves: &[Toward]) -> Timeline {
        Timeline::searched(name, Origin::Walked(moves.into()), maze, Box::new(RobotReplay::new(maze, moves)))
    }

    /// Whether its last step stays on show, for want of a path to end with.
    pub fn has_no_ending(&self) -> bool {
        matches!(self.origin, Origin::Costed(_) | Origin::Walked(_)) && self.path.is_empty()
    }

    fn searched(name: &str, origin: Origin, maze: &Maze, search: Box<dyn Algorithm>) -> Timeline {
        let mut timeline = Timeline::begin(name, origin, maze.clone(), search);
        timeline.run(Phase::Search);
        timeline.traced()
    }

    pub fn len(&self) -> usize {
        self.lengths.iter().sum()
    }

    /// From the number of steps before a phase, to the number at its end.
    pub fn steps_of(&self, phase: Phase) -> Range<usize> {
        self.lengths[..phase as usize].iter().sum()..self.lengths[..=phase as usize].iter().sum()
    }

    pub fn seek(&mut self, step: usize) {
        let step = step.min(self.len());
        let checkpoint =
            &self.checkpoints[self.checkpoints.partition_point(|checkpoint| checkpoint.taken <= step) - 1];
        if !(checkpoint.taken..=step).contains(&self.now.taken) {
            self.now = Snapshot { uses_letters: self.now.uses_letters, ..checkpoint.clone() };
        }
        while self.now.taken < step && self.now.step().is_some() {}
    }

    fn begin(name: &str, origin: Origin, maze: Maze, algorithm: Box<dyn Algorithm>) -> Timeline {
        let now =
            Snapshot { taken: 0, maze: maze.clone(), algorithm, last: None, began: 0, uses_letters: false };
        let (checkpoints, spacing) = (Arc::new(vec![now.clone()]), (maze.cell_count() / 6).max(64));
        Timeline {
            name: name.into(),
            origin,
            now,
            finished: maze,
            report: None,
            path: Vec::new(),
            shortest: None,
            cheapest: None,
            cells_searched: 0,
            dead_ends: Vec::new(),
            lengths: [0; 3],
            checkpoints,
            spacing,
        }
    }

    fn then(&mut self, algorithm: Box<dyn Algorithm>, phase: Phase) {
        (self.now.algorithm, self.now.began) = (algorithm, self.now.taken);
        self.run(phase);
    }

    fn solved(mut self, solver: Solver) -> Timeline {
        self.then((solver.about().start)(&self.now.maze), Phase::Search);
        self.traced()
    }

    fn traced(mut self) -> Timeline {
        if let Some(way_back) = self.now.algorithm.successor(&self.now.maze) {
            self.then(way_back, Phase::Trace);
        }
        let maze = &self.now.maze;
        let report = self.report.as_ref().filter(|_| maze.passage_count() < maze.cell_count());
        let cells = report.map(|report| report.solution().len());
        self.shortest = cells.or_else(|| Some(maze.solve()?.len())).map(|cells| cells - 1);
        self.cheapest = maze.has_mud().then(|| Solver::Dijkstra.search(maze).cost()).flatten();
        self.rewound()
    }

    fn rewound(self) -> Timeline {
        Timeline { finished: self.now.maze, now: self.checkpoints[0].clone(), ..self }
    }

    /// Lets the present algorithm go to its end, and takes notes.
    fn run(&mut self, phase: Phase) {
        // The last step that changed or visited each cell.
        let mut touched: Vec<Option<usize>> = vec![None; self.now.maze.cell_count()];
        while let Some(step) = self.now.step() {
            let ((from, to), taken) = (step.cells(), self.now.taken);
            match step {
                Step::Carve { .. } | Step::Wall { .. } | Step::Visit { .. } => {
                    (touched[from.index()], touched[to.index()]) = (Some(taken), Some(taken))
                }
                Step::Trace { .. } if self.path.is_empty() => self.path = vec![from, to],
                Step::Trace { .. } => self.path.push(to),
                _ => {}
            }
            if taken == self.now.began + 1 || taken.is_multiple_of(self.spacing) {
                self.add_checkpoint();
            }
        }
        self.lengths[phase as usize] += self.now.taken - self.now.began;
        let maze = &self.now.maze;
        let mut ends = vec![Cell::FIRST];
        if phase == Phase::Search {
            (self.cells_searched, ends) = (touched.iter().flatten().count(), vec![maze.start(), maze.goal()]);
        }
        let is_a_dead_end = |cell| maze.exits(cell).len() == 1 && !ends.contains(&cell);
        self.dead_ends.extend(
            maze.grid.cells().filter_map(|cell| touched[cell.index()].filter(|_| is_a_dead_end(cell))),
        );
        self.dead_ends.sort_unstable();
    }

    fn add_checkpoint(&mut self) {
        let checkpoints = Arc::make_mut(&mut self.checkpoints);
        checkpoints.push(self.now.clone());
        if checkpoints.len() > MOST_CHECKPOINTS {
            self.spacing *= 2;
            checkpoints
                .retain(|kept| kept.taken == kept.began + 1 || kept.taken.is_multiple_of(self.spacing));
        }
    }
}

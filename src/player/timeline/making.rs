//! The ways to make a timeline: from the library's algorithms, or from the steps that a student's function took.

use std::sync::Arc;

use super::{Origin, Phase, Timeline};
use crate::base::error::Result;
use crate::base::words::Word;
use crate::maze::builders::CarveReplay;
use crate::maze::solvers::{CostedSearch, CostsReplay, RobotReplay, SearchReplay, Solver};
use crate::maze::watch::RunLog;
use crate::maze::{Algorithm, Cell, ExtraPassages, Maze, Recipe, RelativeDirection};
use crate::player::{Carves, OwnRun};
use crate::settings::limits;

/// These functions return a finished timeline.
impl Timeline {
    /// Runs the recipe's builder, then opens its loops and the extra passages, and then searches.
    pub fn from_recipe(
        recipe: &Recipe,
        solver: Solver,
        cell_size: f64,
        extra_passages: usize,
    ) -> Result<Timeline> {
        let mut timeline = Timeline::building(recipe, solver, cell_size, extra_passages)?;
        timeline.solve(solver);
        Ok(timeline.finish())
    }

    /// Replays a student's carves. If they make a perfect maze, a search follows.
    pub fn from_carves(name: &str, blank: &Maze, carves: &[(Cell, Cell)], log: RunLog) -> Timeline {
        let mut timeline = Timeline::carving(name, blank, carves, log);
        if timeline.report.is_some() {
            timeline.solve(Solver::default());
        }
        timeline.finish()
    }

    /// Shows only the search of a finished maze.
    pub fn from_solver(solver: Solver, maze: &Maze) -> Timeline {
        let mut timeline = Timeline::before_search(maze, solver);
        timeline.solve(solver);
        timeline.finish()
    }

    /// Replays a student's search, and the path that it gave.
    pub fn from_visits(name: &str, maze: &Maze, visits: &[Cell], path: &[Cell]) -> Timeline {
        let origin = Origin::Visited { visits: visits.into(), path: path.into() };
        Timeline::from_search(name, origin, maze, Box::new(SearchReplay::new(maze, visits, path)))
    }

    /// Shows a maze with no steps at all.
    pub fn of_finished_maze(maze: &Maze) -> Timeline {
        Timeline { origin: Origin::Given, ..Timeline::from_visits("The maze", maze, &[], &[]) }
    }

    /// Replays a student's search, with the cost at which it visited each cell.
    pub fn from_costed_search(name: &str, maze: &Maze, search: Arc<CostedSearch>) -> Timeline {
        let origin = Origin::Costed(search.clone());
        Timeline::from_search(name, origin, maze, Box::new(CostsReplay::new(maze, search)))
    }

    /// Replays the moves of a student's robot.
    pub fn from_robot_moves(name: &str, maze: &Maze, moves: &[RelativeDirection]) -> Timeline {
        let origin = Origin::Walked(moves.into());
        Timeline::from_search(name, origin, maze, Box::new(RobotReplay::new(maze, moves)))
    }

    /// Adds the log of the student's function that made the search.
    pub fn with_search_log(mut self, log: RunLog) -> Timeline {
        self.add_search_log(log);
        self
    }

    fn from_search(name: &str, origin: Origin, maze: &Maze, search: Box<dyn Algorithm>) -> Timeline {
        let mut timeline = Timeline::new(name, origin, maze.clone(), search.clone());
        timeline.search(search);
        timeline.finish()
    }
}

/// These functions work on a timeline that is not finished yet: its search is still to come.
impl Timeline {
    pub(in crate::player) fn building(
        recipe: &Recipe,
        solver: Solver,
        cell_size: f64,
        extra_passages: usize,
    ) -> Result<Timeline> {
        recipe.check()?;
        solver.check(&recipe.grid)?;
        if recipe.own_maze.is_some() {
            let maze = recipe.build_with(cell_size, 0)?;
            return Ok(Timeline { report: maze.report(), ..Timeline::before_search(&maze, solver) });
        }
        limits::check_animated_walk(recipe)?;
        let (mut maze, builder) = recipe.start_builder()?;
        maze.cell_size = cell_size;
        let origin = Origin::Built { recipe: recipe.clone(), solver, cell_size, extra_passages };
        let mut timeline = Timeline::new(&recipe.builder.label(), origin, maze, builder);
        timeline.run(Phase::Build);
        timeline.report = Some(recipe.place_doors_and_rate(&mut timeline.now.maze)?);
        timeline.add_loops_and_ground(recipe, extra_passages);
        Ok(timeline)
    }

    /// Does what `building` does, with a student's carves in place of the recipe's builder.
    pub(in crate::player) fn own_building(
        name: &str,
        recipe: &Recipe,
        run: OwnRun<Carves>,
        cell_size: f64,
        extra_passages: usize,
    ) -> Result<Timeline> {
        let mut blank = Maze::new(recipe.grid.clone());
        blank.cell_size = cell_size;
        let mut timeline = Timeline::carving(name, &blank, &run.steps, run.log);
        if run.verdict.is_none() {
            recipe.place_doors(&mut timeline.now.maze)?;
            timeline.report = timeline.now.maze.report();
            timeline.add_loops_and_ground(recipe, extra_passages);
        }
        Ok(timeline)
    }

    pub(in crate::player) fn before_search(maze: &Maze, solver: Solver) -> Timeline {
        Timeline::new(&solver.label(), Origin::Solved(solver), maze.clone(), (solver.about().start)(maze))
    }

    pub(in crate::player) fn solve_with_own(&mut self, name: &str, run: OwnRun<CostedSearch>) {
        // A maze that has been built keeps its builder's name.
        if self.steps_of(Phase::Build).is_empty() {
            self.name = name.into();
        }
        let search = Arc::new(run.steps);
        self.origin = Origin::Costed(search.clone());
        self.search(Box::new(CostsReplay::new(&self.now.maze, search)));
        self.add_search_log(run.log);
    }

    fn carving(name: &str, blank: &Maze, carves: &[(Cell, Cell)], log: RunLog) -> Timeline {
        let mut finished = blank.uncarved();
        for &(from, to) in carves {
            finished.connect(from, to);
        }
        let report = finished.report();
        let replay = CarveReplay::new(&blank.grid, carves, report.is_some());
        let mut log = log.ending_at(carves.len());
        if let Some(steps) = replay.steps_with_backtracking() {
            log = log.with_backtracking(steps);
        }
        let mut timeline =
            Timeline::new(name, Origin::Carved(carves.into()), blank.uncarved(), Box::new(replay));
        timeline.report = report;
        timeline.log = Arc::new(log);
        timeline.run(Phase::Build);
        timeline
    }

    fn add_loops_and_ground(&mut self, recipe: &Recipe, extra_passages: usize) {
        // Some doors depend on the finished maze, but all doors should show from the first step.
        for checkpoint in Arc::make_mut(&mut self.checkpoints) {
            checkpoint.maze.entrance = self.now.maze.entrance;
            checkpoint.maze.exit = self.now.maze.exit;
        }

        let walls = recipe.loop_walls(&self.now.maze, extra_passages);
        if extra_passages > 0 && !walls.is_empty() {
            self.report = None;
        }
        self.run_next(Box::new(ExtraPassages { walls: walls.into(), opened: 0 }), Phase::Build);

        // Mud and water mean nothing to a builder, so they show only from here on.
        recipe.lay_ground(&mut self.now.maze);
    }

    fn add_search_log(&mut self, log: RunLog) {
        let steps = self.steps_of(Phase::Search);
        Arc::make_mut(&mut self.log).append(log.ending_at(steps.len()), steps.start);
    }
}

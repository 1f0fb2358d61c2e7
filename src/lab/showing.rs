//! The methods of `Lab` that open its window.

use std::sync::Arc;

use super::Lab;
use crate::base::words::Word;
use crate::launch::{Launch, ProgramKind, or_quit};
use crate::maze::{Builder, Maze, Solver};
use crate::platform::or_exit;
use crate::player::DrawingPart;
use crate::runner;
use crate::settings::limits;
use crate::turtle::Turtle;

impl Lab {
    /// Opens the window. Your function draws the walls, with a fresh turtle whenever the maze has changed.
    ///
    /// ```no_run
    /// use turtle_maze::{Lab, Maze, Turtle};
    ///
    /// fn draw(monty: &mut Turtle, maze: &Maze) {
    ///     for (a, b) in maze.passages() {
    ///         let ((x1, y1), (x2, y2)) = (maze.center(a), maze.center(b));
    ///         monty.penup();
    ///         monty.goto(x1, y1);
    ///         monty.pendown();
    ///         monty.goto(x2, y2);
    ///     }
    /// }
    ///
    /// Lab::new(12, 10).run(draw);
    /// ```
    pub fn run(mut self, draw: impl Fn(&mut Turtle, &Maze) + Send + Sync + 'static) {
        let draw = Arc::new(move |turtle: &mut Turtle, maze: &Maze, _: &[_]| draw(turtle, maze));
        self.options.student_walls = Some(runner::student_drawing(DrawingPart::Walls, draw));
        self.show();
    }

    /// Opens the window with the library's own picture. See [`Lab`] for an example.
    pub fn show(self) {
        or_exit(Launch::read(&self.settings, ProgramKind::Lab)).show_lab(self.options.0);
    }

    /// Opens the window with the backtracker, Prim and Kruskal side by side.
    ///
    /// ```no_run
    /// turtle_maze::Lab::new(12, 12).seed(42).compare_builders();
    /// ```
    pub fn compare_builders(self) {
        let builders: Vec<Builder> = Builder::usual().collect();
        self.compare(&builders);
    }

    /// Opens the window with two to four builders side by side. Your [own builder](Lab::own_builder) counts as one.
    ///
    /// ```no_run
    /// use turtle_maze::{Builder, Lab};
    /// Lab::new(12, 12).seed(42).compare(&[Builder::Prim, Builder::Kruskal]);
    /// ```
    #[track_caller]
    pub fn compare(mut self, builders: &[Builder]) {
        or_quit(limits::check_side_by_side("comparison", builders, self.settings.has_own_builder));
        self.settings.compared = builders.to_vec();
        if !self.settings.has_own_builder {
            self.settings.recipe.builder = self.settings.compared.remove(0);
        }
        self.show();
    }

    /// Opens the window with a depth-first and a breadth-first search of one maze, in step.
    /// See [`Lab::extra_passages`] for an example.
    pub fn compare_searches(self) {
        self.race(&[Solver::DepthFirst, Solver::BreadthFirst]);
    }

    /// Opens the window with two to four solvers side by side, on one maze. Your [own solver](Lab::own_solver)
    /// counts as one.
    ///
    /// ```no_run
    /// use turtle_maze::{Lab, Solver};
    /// Lab::new(12, 10).loops(60).mud(30).race(&[Solver::BreadthFirst, Solver::Dijkstra]);
    /// ```
    #[track_caller]
    pub fn race(mut self, solvers: &[Solver]) {
        or_quit(limits::check_side_by_side("race", solvers, self.settings.has_own_solver));
        for solver in solvers {
            or_quit(solver.check(&self.settings.recipe.grid));
        }
        self.settings.racers = solvers.to_vec();
        if !self.settings.has_own_solver {
            self.settings.solver = self.settings.racers.remove(0);
        }
        self.show();
    }
}

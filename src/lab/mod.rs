//! What examples and lessons call: `Lab`, `Sketch` and the lessons' checkers. They hand their choices to `launch`.

pub mod lesson;
mod maze_files;
mod settings;
mod sketch;
#[cfg(test)]
mod tests;

use std::fmt::Display;
use std::sync::Arc;

pub use sketch::Sketch;

use crate::app::{LabOptions, Program};
use crate::base::error::Result;
use crate::base::number::{Number, checked_positive};
use crate::base::words::Word;
use crate::launch::{Launch, ProgramKind, or_quit};
use crate::maze::{Builder, DiceKind, Doors, Grid, Maze, Recipe, Solver};
use crate::picture::View;
use crate::platform::or_exit;
use crate::player::{DrawingPart, Phase, Player, StudentDrawing};
use crate::runner;
use crate::settings::{Settings, limits};
use crate::turtle::Turtle;

/// A maze to watch in a window: choose it step by step, then [`run`](Lab::run) or [`show`](Lab::show) it.
///
/// The program then takes the flags `--seed`, `--dice`, `--cols`, `--rows`, `--builder`, `--compare-with`, `--solver`,
/// `--race-with`, `--loops`, `--mud`, `--start`, `--goal`, `--open`, `--solid`, `--paused`, `--speed`, `--mode`, `--step` and `--save FILE`.
/// A choice that cannot work ends it, with a sentence that names your line.
///
/// Showing a lab is the last thing that a program does: it ends when the window closes, or when the file is saved.
///
/// ```no_run
/// turtle_maze::Lab::new(12, 10).seed(42).show();
/// ```
#[derive(Debug, Clone)]
#[must_use = "a Lab does nothing until you call .run(draw) or .show()"]
pub struct Lab {
    settings: Settings,
    cell_size: f64,
    extra_passages: usize,
    /// The grid that the program chose, before any flag.
    original_grid: Grid,
    starts_at_search: bool,
}

impl Lab {
    /// A square maze with no gap in its outer wall, and a random seed. See [`Lab`] for an example.
    #[track_caller]
    pub fn new(cols: usize, rows: usize) -> Lab {
        Lab::from_grid(Grid::square(cols, rows))
    }

    /// A round maze.
    ///
    /// ```no_run
    /// turtle_maze::Lab::round(6).show();
    /// ```
    #[track_caller]
    pub fn round(rings: usize) -> Lab {
        Lab::from_grid(Grid::round(rings))
    }

    /// A maze of any number of dimensions: columns, rows, floors, and so on.
    ///
    /// ```no_run
    /// turtle_maze::Lab::lattice(&[5, 5, 3]).show();
    /// ```
    #[track_caller]
    pub fn lattice(lengths: &[usize]) -> Lab {
        Lab::from_grid(Grid::lattice(lengths))
    }

    /// A maze on any grid, such as one of hexagons.
    ///
    /// ```no_run
    /// use turtle_maze::{Grid, Lab};
    /// Lab::of(Grid::hex(9, 10)?).show();
    /// # Ok::<(), turtle_maze::Error>(())
    /// ```
    #[track_caller]
    pub fn of(grid: Grid) -> Lab {
        Lab::from_grid(Ok(grid))
    }

    /// Sets how wide a cell is, in the turtle's units. It is 25 unless you say otherwise.
    ///
    /// ```no_run
    /// turtle_maze::Lab::new(20, 16).cell_size(18).show();
    /// ```
    #[track_caller]
    pub fn cell_size(self, size: impl Number) -> Lab {
        Lab { cell_size: or_quit(checked_positive("cell size", size)), ..self }
    }

    /// Sets the seed: a number or a text.
    ///
    /// ```no_run
    /// turtle_maze::Lab::new(12, 10).seed("room 12").show();
    /// ```
    #[track_caller]
    pub fn seed(mut self, seed: impl Display) -> Lab {
        self.settings.recipe.seed = or_quit(seed.to_string().parse());
        self.settings.seed_source = None;
        self
    }

    /// Chooses the algorithm that carves.
    ///
    /// ```no_run
    /// use turtle_maze::{Builder, Lab};
    /// Lab::new(12, 10).builder(Builder::Kruskal).show();
    /// ```
    pub fn builder(mut self, builder: Builder) -> Lab {
        self.settings.recipe.builder = builder;
        self
    }

    /// Chooses the entrance and the exit.
    ///
    /// ```no_run
    /// use turtle_maze::{Doors, Lab};
    /// Lab::new(12, 10).doors(Doors::Farthest).show();
    /// ```
    #[track_caller]
    pub fn doors(mut self, doors: Doors) -> Lab {
        or_quit(doors.check(&self.settings.recipe.grid));
        self.settings.recipe.doors = doors;
        self
    }

    /// Chooses the generator behind the dice.
    ///
    /// ```no_run
    /// use turtle_maze::{DiceKind, Lab};
    /// Lab::new(12, 10).seed(42).dice(DiceKind::Python).show();
    /// ```
    pub fn dice(mut self, dice: DiceKind) -> Lab {
        self.settings.recipe.dice = dice;
        if let Some(random) = self.settings.seed_source {
            self.settings = self.settings.with_random_seed(random);
        }
        self
    }

    /// Chooses the view that the window starts with. See [`View`] for an example.
    pub fn view(mut self, view: View) -> Lab {
        self.settings.look.view = view;
        self
    }

    /// Opens this many more walls after the carving. Each makes a loop, so the maze is no longer perfect.
    ///
    /// If a flag or the panel makes the maze so small that this would open most of its walls, the same share is opened.
    ///
    /// ```no_run
    /// turtle_maze::Lab::new(12, 10).extra_passages(25).compare_searches();
    /// ```
    pub fn extra_passages(self, count: usize) -> Lab {
        Lab { extra_passages: count, ..self }
    }

    /// Opens this percentage of the walls that the builder leaves standing. See [`Lab::race`] for an example.
    #[track_caller]
    pub fn loops(self, percent: usize) -> Lab {
        self.with_recipe(|recipe| recipe.with_loops(percent))
    }

    /// Lays mud and water on this percentage of the cells. See [`Lab::race`] for an example.
    #[track_caller]
    pub fn mud(self, percent: usize) -> Lab {
        self.with_recipe(|recipe| recipe.with_mud(percent))
    }

    /// Puts the start in the cell with this address: `[row, col]`, `[ring, place]` or `[floor, row, col]`.
    ///
    /// ```no_run
    /// turtle_maze::Lab::new(12, 10).start(&[4, 2]).goal(&[4, 9]).show();
    /// ```
    #[track_caller]
    pub fn start(self, address: &[usize]) -> Lab {
        self.with_recipe(|recipe| recipe.with_start(address))
    }

    /// Puts the goal in the cell with this address. See [`Lab::start`] for an example.
    #[track_caller]
    pub fn goal(self, address: &[usize]) -> Lab {
        self.with_recipe(|recipe| recipe.with_goal(address))
    }

    /// Chooses the algorithm that looks for the goal.
    ///
    /// ```no_run
    /// use turtle_maze::{Lab, Solver};
    /// Lab::new(12, 10).loops(50).mud(30).solver(Solver::AStar).show();
    /// ```
    #[track_caller]
    pub fn solver(mut self, solver: Solver) -> Lab {
        or_quit(solver.check(&self.settings.recipe.grid));
        self.settings.solver = solver;
        self
    }

    /// Starts at the first step, paused.
    ///
    /// ```no_run
    /// turtle_maze::Lab::new(4, 4).paused().show();
    /// ```
    pub fn paused(mut self) -> Lab {
        self.settings.paused = true;
        self
    }

    /// Starts paused on the finished maze, just before the search.
    ///
    /// ```no_run
    /// turtle_maze::Lab::new(6, 5).loops(20).paused_before_search().show();
    /// ```
    pub fn paused_before_search(self) -> Lab {
        Lab { starts_at_search: true, ..self.paused() }
    }

    /// Plays at this many steps a second. Otherwise the animation takes about 20 seconds.
    ///
    /// ```no_run
    /// turtle_maze::Lab::new(12, 10).speed(2).show();
    /// ```
    #[track_caller]
    pub fn speed(self, steps_a_second: impl Number) -> Lab {
        Lab { settings: with_speed(&self.settings, steps_a_second), ..self }
    }

    /// Lets the program's flags have their say now, and not only when the window opens.
    /// See [`Lab::recipe`] for an example.
    pub fn read_flags(self) -> Lab {
        Lab { settings: or_exit(Launch::read(&self.settings, ProgramKind::Lab)).settings, ..self }
    }

    /// What makes the lab's maze.
    ///
    /// ```no_run
    /// let lab = turtle_maze::Lab::new(12, 10).seed(42).read_flags();
    /// println!("{} passages", lab.recipe().build()?.passages().len());
    /// # Ok::<(), turtle_maze::Error>(())
    /// ```
    pub fn recipe(&self) -> Recipe {
        self.settings.recipe.clone()
    }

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
    pub fn run(self, draw: impl Fn(&mut Turtle, &Maze) + Send + Sync + 'static) {
        let draw = Arc::new(move |turtle: &mut Turtle, maze: &Maze, _: &[_]| draw(turtle, maze));
        self.open(Some(runner::student_drawing(DrawingPart::Walls, draw)));
    }

    /// Opens the window with the library's own picture. See [`Lab`] for an example.
    pub fn show(self) {
        self.open(None);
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

    /// Opens the window with two to four builders side by side.
    ///
    /// ```no_run
    /// use turtle_maze::{Builder, Lab};
    /// Lab::new(12, 12).seed(42).compare(&[Builder::Prim, Builder::Kruskal]);
    /// ```
    #[track_caller]
    pub fn compare(mut self, builders: &[Builder]) {
        or_quit(limits::check_side_by_side("comparison", builders));
        self.settings.recipe.builder = builders[0];
        self.settings.compared = builders[1..].to_vec();
        self.show();
    }

    /// Opens the window with a depth-first and a breadth-first search of one maze, in step.
    /// See [`Lab::extra_passages`] for an example.
    pub fn compare_searches(self) {
        self.race(&[Solver::DepthFirst, Solver::BreadthFirst]);
    }

    /// Opens the window with two to four solvers side by side, on one maze.
    ///
    /// ```no_run
    /// use turtle_maze::{Lab, Solver};
    /// Lab::new(12, 10).loops(60).mud(30).race(&[Solver::BreadthFirst, Solver::Dijkstra]);
    /// ```
    #[track_caller]
    pub fn race(mut self, solvers: &[Solver]) {
        or_quit(limits::check_side_by_side("race", solvers));
        for solver in solvers {
            or_quit(solver.check(&self.settings.recipe.grid));
        }
        self.settings.solver = solvers[0];
        self.settings.racers = solvers[1..].to_vec();
        self.show();
    }

    #[track_caller]
    fn with_recipe(mut self, change: impl FnOnce(Recipe) -> Recipe) -> Lab {
        self.settings.recipe = change(self.settings.recipe);
        or_quit(self.settings.recipe.check_finishing());
        self
    }

    #[track_caller]
    fn from_grid(grid: Result<Grid>) -> Lab {
        let grid = or_quit(grid);
        or_quit(limits::check_animated(&grid));
        let mut settings = Settings::new();
        settings.recipe = Recipe::new(grid.clone(), settings.recipe.seed).with_doors(Doors::Closed);
        settings.look.solution = true;
        Lab {
            settings,
            cell_size: Maze::DEFAULT_CELL_SIZE,
            extra_passages: 0,
            original_grid: grid,
            starts_at_search: false,
        }
    }

    /// Reads the flags, builds the maze for a player, and hands that to the window. `student_walls` is the student's drawing.
    fn open(self, student_walls: Option<StudentDrawing>) {
        let mut launch = or_exit(Launch::read(&self.settings, ProgramKind::Lab));
        let (program, player) = or_exit(self.make_player(&mut launch.settings, student_walls));
        launch.show(program, player)
    }

    /// `settings` are the lab's own, with the changes that the flags have made.
    fn make_player(
        self,
        settings: &mut Settings,
        student_walls: Option<StudentDrawing>,
    ) -> Result<(Program, Player)> {
        let Lab { cell_size, extra_passages, original_grid, starts_at_search, .. } = self;
        let program = Program::Lab(LabOptions { cell_size, extra_passages, original_grid, student_walls });
        let player = program.make_player(settings, settings.recipe.clone())?;
        if starts_at_search && settings.step.is_none() {
            settings.step = player.mazes().map(|mazes| mazes.steps_of(Phase::Search).start);
        }
        Ok((program, player))
    }
}

#[track_caller]
fn with_speed(settings: &Settings, steps_a_second: impl Number) -> Settings {
    let speed = checked_positive("speed", steps_a_second).and_then(limits::checked_speed);
    Settings { speed: Some(or_quit(speed)), ..settings.clone() }
}

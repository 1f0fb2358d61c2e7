//! What examples and lessons call: `Lab`, `Sketch` and the lessons' checkers. They hand their choices to `launch`.

pub mod lesson;
mod maze_files;
mod own_algorithms;
mod settings;
mod showing;
mod sketch;
#[cfg(test)]
mod tests;

use std::fmt::{self, Display};
use std::panic::AssertUnwindSafe;

pub use sketch::Sketch;

use crate::app::LabOptions;
use crate::base::error::Result;
use crate::base::number::{Number, checked_positive};
use crate::launch::{Launch, ProgramKind, or_quit};
use crate::maze::{Builder, DiceKind, Doors, Grid, Recipe, Solver};
use crate::picture::View;
use crate::platform::or_exit;
use crate::settings::{Settings, limits};

/// A maze to watch in a window: choose it step by step, then [`run`](Lab::run) or [`show`](Lab::show) it.
///
/// The program then takes the flags `--seed`, `--dice`, `--cols`, `--rows`, `--builder`, `--compare-with`, `--solver`,
/// `--race-with`, `--loops`, `--mud`, `--start`, `--goal`, `--open`, `--solid`, `--paused`, `--speed`, `--mode`, `--step`,
/// `--no-reload` and `--save FILE`.
/// A choice that cannot work ends it, with a sentence that names your line.
///
/// Showing a lab is the last thing that a program does: it ends when the window closes, or when the file is saved.
///
/// ```no_run
/// turtle_maze::Lab::new(12, 10).seed(42).show();
/// ```
#[must_use = "a Lab does nothing until you call .run(draw) or .show()"]
pub struct Lab {
    settings: Settings,
    /// A lab only stores the student's functions, so a panic cannot leave them half changed.
    options: AssertUnwindSafe<LabOptions>,
}

impl Clone for Lab {
    fn clone(&self) -> Lab {
        Lab { settings: self.settings.clone(), options: AssertUnwindSafe(self.options.clone()) }
    }
}

impl fmt::Debug for Lab {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Lab").field("settings", &self.settings).finish_non_exhaustive()
    }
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
    pub fn cell_size(mut self, size: impl Number) -> Lab {
        self.options.cell_size = or_quit(checked_positive("cell size", size));
        self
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
    pub fn extra_passages(mut self, count: usize) -> Lab {
        self.options.extra_passages = count;
        self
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
    pub fn paused_before_search(mut self) -> Lab {
        self.options.starts_at_search = true;
        self.paused()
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

    #[cfg(all(feature = "inside", target_family = "wasm"))]
    pub(crate) fn finished_maze(&self) -> Option<crate::maze::Maze> {
        let options = &self.options;
        if !options.own.is_empty() {
            return None;
        }
        self.settings.recipe.build_with(options.cell_size, options.extra_passages).ok()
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
        Lab { settings, options: AssertUnwindSafe(LabOptions::new(grid)) }
    }
}

#[track_caller]
fn with_speed(settings: &Settings, steps_a_second: impl Number) -> Settings {
    let speed = checked_positive("speed", steps_a_second).and_then(limits::checked_speed);
    Settings { speed: Some(or_quit(speed)), ..settings.clone() }
}

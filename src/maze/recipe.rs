//! `Recipe`: the choices that decide a maze, and how the maze is built from them.

mod finishing;

use std::sync::Arc;

use super::builders::Grids;
use super::dice::Stream;
use super::{
    Algorithm, Batch, Builder, BuiltMaze, Dice, DiceKind, Doors, Ends, Grid, Maze, Rating, Seed, Solver, Step,
};
use crate::base::error::{Error, Result};
use crate::base::progress::Progress;
use crate::base::words::{Word, commas, list};

/// A builder whose random walk would need more steps is not started. This many take about half a minute.
const MAX_WALK_STEPS: usize = 1_000_000_000;
const STEPS_PER_PROGRESS_REPORT: usize = 1 << 16;

/// Everything that decides a maze. One recipe gives one maze, on any computer and in every release.
///
/// ```
/// use turtle_maze::{Builder, Doors, Grid, Recipe};
/// let recipe = Recipe::new(Grid::square(20, 20)?, "room 12".parse()?)
///     .with_builder(Builder::Kruskal)
///     .with_doors(Doors::Farthest);
/// assert_eq!(recipe.build()?, recipe.build()?);
/// # Ok::<(), turtle_maze::Error>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Recipe {
    pub(crate) grid: Grid,
    pub(crate) seed: Seed,
    pub(crate) builder: Builder,
    pub(crate) doors: Doors,
    pub(crate) dice: DiceKind,
    /// The percentage of the remaining inner walls that are opened after building.
    pub(crate) loops: usize,
    /// The percentage of the cells that are mud or water.
    pub(crate) mud: usize,
    pub(crate) ends: Ends,
    /// A maze that the user has drawn or opened. If there is one, it replaces all the other choices.
    pub(crate) own_maze: Option<Arc<Maze>>,
}

impl Recipe {
    /// The backtracker, with ChaCha dice and the shape's usual doors. See [`Recipe`] for an example.
    pub fn new(grid: Grid, seed: Seed) -> Recipe {
        let doors = grid.about().doors[0];
        Recipe {
            grid,
            seed,
            builder: Builder::default(),
            doors,
            dice: DiceKind::default(),
            loops: 0,
            mud: 0,
            ends: Ends::default(),
            own_maze: None,
        }
    }

    pub(crate) fn has_mud(&self) -> bool {
        self.mud > 0 || self.own_maze.as_ref().is_some_and(|maze| maze.has_mud())
    }

    /// The recipe that gives just this maze.
    pub(crate) fn from_maze(maze: Maze) -> Recipe {
        // The user may put a stair anywhere in a maze of their own.
        let grid = maze.grid.without_stair_limit();
        let maze = Maze { grid, cell_size: Maze::DEFAULT_CELL_SIZE, carves: None, ..maze };
        let plain = Recipe::new(maze.grid.clone(), Seed::from_number(0)).with_doors(Doors::Closed);
        Recipe { own_maze: Some(Arc::new(maze)), ..plain }
    }

    /// Chooses the algorithm that carves.
    #[must_use]
    pub fn with_builder(self, builder: Builder) -> Recipe {
        Recipe { builder, ..self }
    }

    /// Chooses where the entrance and the exit are.
    #[must_use]
    pub fn with_doors(self, doors: Doors) -> Recipe {
        Recipe { doors, ..self }
    }

    /// Chooses the generator behind the dice.
    #[must_use]
    pub fn with_dice(self, dice: DiceKind) -> Recipe {
        Recipe { dice, ..self }
    }

    /// The seed.
    ///
    /// ```
    /// # use turtle_maze::*;
    /// let recipe = Recipe::new(Grid::square(12, 10)?, "Friday".parse()?);
    /// assert_eq!(recipe.batch(2, None)?[1].seed().to_string(), "friday-2");
    /// # Ok::<(), Error>(())
    /// ```
    pub fn seed(&self) -> &Seed {
        &self.seed
    }

    /// Carves the maze, checks that it is perfect, and adds its doors and any loops and mud. See [`Recipe`] for an example.
    pub fn build(&self) -> Result<Maze> {
        Ok(self.build_and_rate(&Progress::default())?.maze)
    }

    /// The builder's steps, one at a time, and then a carve for each loop. See [`Step`] for an example.
    ///
    /// A maze that was drawn or opened has none.
    pub fn steps(&self) -> Result<impl Iterator<Item = Step> + use<>> {
        let (mut maze, mut builder) = self.start_builder()?;
        let is_built = self.own_maze.is_none();
        let carving = std::iter::from_fn(move || if is_built { builder.step(&mut maze) } else { None });
        let mut loops = Vec::new();
        if self.loops > 0 {
            let perfect = self.clone().with_loops(0).build()?;
            loops = self.loop_walls(&perfect, 0);
        }
        Ok(carving.chain(loops.into_iter().map(|(from, to)| Step::Carve { from, to })))
    }

    /// The dice that the builder begins with, for a builder of your own. See [`Dice`] for an example.
    pub fn new_dice(&self) -> Result<Dice> {
        if self.dice == DiceKind::ChaCha {
            return Ok(self.chacha(Stream::Passages));
        }
        if self.builder != Builder::default() || self.grid.whole_square().is_none() {
            let builder = Builder::default().word();
            return Err(Error::input(format!(
                "Python's dice are for the {builder} on a square grid: use those, or the dice chacha."
            )));
        }
        Ok(Dice::python(self.python_seed()?))
    }

    /// Recipes for this many different mazes: the seed itself, then `SEED-2`, `SEED-3` and so on.
    ///
    /// With a rating, mazes of any other rating are passed over.
    ///
    /// ```
    /// use turtle_maze::{Grid, Rating, Recipe};
    /// let class_set = Recipe::new(Grid::square(12, 12)?, "friday".parse()?).batch(30, Some(Rating::Easy))?;
    /// assert_eq!(class_set[29].build()?.report().unwrap().rating(), Rating::Easy);
    /// # Ok::<(), turtle_maze::Error>(())
    /// ```
    pub fn batch(&self, mazes: usize, rating: Option<Rating>) -> Result<Vec<Recipe>> {
        Batch::new(self, rating).all_different().find_recipes(mazes)
    }

    /// As [`Recipe::batch`], but only mazes whose solution and wrong turns are both near the median: a fair class set.
    ///
    /// ```
    /// use turtle_maze::{Grid, Recipe};
    /// for recipe in Recipe::new(Grid::square(6, 6)?, "friday".parse()?).even_batch(30, None)? {
    ///     assert_eq!(recipe.build()?.solve().unwrap().len(), 12);
    /// }
    /// # Ok::<(), turtle_maze::Error>(())
    /// ```
    pub fn even_batch(&self, mazes: usize, rating: Option<Rating>) -> Result<Vec<Recipe>> {
        Batch::new(self, rating).even(Solver::default()).all_different().find_recipes(mazes)
    }

    /// Checks that the choices can be combined.
    pub(crate) fn check(&self) -> Result<()> {
        if let Some(own) = &self.own_maze {
            let is_untouched =
                *self == Recipe { own_maze: self.own_maze.clone(), ..Recipe::from_maze(Maze::clone(own)) };
            return if is_untouched {
                Ok(())
            } else {
                Err(Recipe::own_maze_error("a size, a builder, a seed, doors, loops or mud"))
            };
        }
        self.doors.check(&self.grid)?;
        self.check_builder()?;
        self.check_finishing()?;
        self.new_dice()?;
        Ok(())
    }

    pub(crate) fn own_maze_error(what: &str) -> Error {
        Error::input(format!(
            "A maze that was drawn or opened is taken as it is, so it cannot be given {what}: leave that out, or change the maze in Edit."
        ))
    }

    fn check_builder(&self) -> Result<()> {
        let needs_a_square = |builder: &Builder| matches!(builder.about().grids, Grids::WholeSquares);
        if needs_a_square(&self.builder) && self.grid.whole_square().is_none() {
            let others: Vec<&str> =
                Builder::all().filter(|other| !needs_a_square(other)).map(Builder::word).collect();
            let others = list(&others, "or");
            let builder = self.builder.word();
            let grid = &self.grid;
            return Err(Error::input(format!(
                "The builder {builder} needs a whole square grid, not {grid}: use a square, or the builder {others}."
            )));
        }
        self.check_walk(MAX_WALK_STEPS, "")
    }

    /// About how many steps the builder's random walk takes. It is 0 for a builder without one.
    pub(crate) fn walk_steps(&self) -> f64 {
        if let Grids::ByWalk(estimate) = self.builder.about().grids { estimate(&self.grid) } else { 0.0 }
    }

    /// How long one maze takes to build, measured in cells. Ten steps of a random walk take as long as one cell.
    pub(crate) fn cost_in_cells(&self) -> usize {
        self.grid.cell_count().max(self.walk_steps() as usize / 10)
    }

    /// `limit_applies` follows the words "the limit" in the message. It is empty, or begins with a space.
    pub(crate) fn check_walk(&self, limit: usize, limit_applies: &str) -> Result<()> {
        if self.walk_steps() <= limit as f64 {
            return Ok(());
        }
        let builder = self.builder.word();
        let grid = &self.grid;
        let usual: Vec<&str> = Builder::usual().map(Builder::word).collect();
        Err(Error::input(format!(
            "On {grid} the random walk of {builder} would take about {} million steps, and the limit{limit_applies} is {} million: use a smaller or less narrow grid, or a builder such as {}.",
            commas((self.walk_steps() / 1e6).ceil() as usize),
            commas(limit / 1_000_000),
            list(&usual, "or")
        )))
    }

    /// The maze and its builder before the first step.
    pub(crate) fn start_builder(&self) -> Result<(Maze, Box<dyn Algorithm>)> {
        self.check_builder()?;
        let dice = self.new_dice()?;
        let mut maze = Maze::new(self.grid.clone());
        let builder = (self.builder.about().start)(&mut maze, dice);
        Ok((maze, builder))
    }

    /// Builds the maze and rates it.
    pub(crate) fn build_and_rate(&self, progress: &Progress) -> Result<BuiltMaze> {
        self.check()?;
        progress.check_canceled()?;
        if let Some(own) = &self.own_maze {
            return Ok(BuiltMaze { recipe: self.clone(), maze: Maze::clone(own), report: own.report() });
        }
        let mut maze = self.run_builder(progress)?;
        let report = self.place_doors_and_rate(&mut maze)?;
        for (a, b) in self.loop_walls(&maze, 0) {
            maze.connect(a, b);
        }
        self.lay_ground(&mut maze);
        Ok(BuiltMaze { recipe: self.clone(), maze, report: Some(report) })
    }

    fn run_builder(&self, progress: &Progress) -> Result<Maze> {
        let (mut maze, mut builder) = self.start_builder()?;
        // Most builders take up to two steps for each cell.
        let expected_steps = self.walk_steps().max(2.0 * maze.cell_count() as f64);
        let mut steps: usize = 0;
        while builder.step(&mut maze).is_some() {
            steps += 1;
            if steps.is_multiple_of(STEPS_PER_PROGRESS_REPORT) {
                progress.advance_within(steps as f64 / expected_steps)?;
            }
        }
        Ok(maze)
    }

    pub(crate) fn with_seed(&self, seed: Seed) -> Recipe {
        Recipe { seed, ..self.clone() }
    }

    /// The recipe that a batch tries after `tried` others.
    pub(crate) fn nth_in_batch(&self, tried: u64) -> Result<Recipe> {
        if tried == 0 {
            return Ok(self.clone());
        }
        let seed = match self.dice {
            DiceKind::ChaCha => self.seed.with_suffix(tried + 1)?,
            DiceKind::Python => Seed::from_number(self.python_seed()?.wrapping_add(tried)),
        };
        Ok(self.with_seed(seed))
    }

    fn python_seed(&self) -> Result<u64> {
        self.seed.as_number().ok_or_else(|| {
            Error::input(format!(
                "Python's dice need a whole number from 0 to {} with no leading zero as their seed, not \"{}\".",
                u64::MAX,
                self.seed
            ))
        })
    }

    fn chacha(&self, stream: Stream) -> Dice {
        Dice::chacha(&self.key_text(), stream)
    }

    /// Printed seeds depend on every character of this text, so it can never change.
    fn key_text(&self) -> String {
        format!(
            "{} {} {} {}",
            self.grid.word(),
            self.grid.lengths_joined_by("x"),
            self.builder.word(),
            self.seed
        )
    }
}

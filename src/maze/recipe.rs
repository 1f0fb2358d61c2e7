mod finishing;

use std::sync::Arc;

use super::builders::Grids;
use super::dice::Stream;
use super::{Algorithm, Batch, Builder, Dice, DiceKind, Doors, Ends, Found, Grid, Maze, Rating, Seed, Step};
use crate::base::error::{Error, Result};
use crate::base::progress::Progress;
use crate::base::words::{Word, commas, list};

/// In steps, by a builder's own estimate. This many take about half a minute.
const LONGEST_WALK: usize = 1_000_000_000;
const STEPS_TO_A_REPORT: usize = 1 << 16;

/// All that decides a maze. One recipe gives one maze, on any computer and in every release.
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
    /// In percent.
    pub(crate) loops: usize,
    pub(crate) mud: usize,
    pub(crate) ends: Ends,
    /// A maze that was drawn or opened. It takes the place of all the choices.
    pub(crate) own: Option<Arc<Maze>>,
}

impl Recipe {
    /// The backtracker, with ChaCha dice and the shape's usual doors. See [`Recipe`] for an example.
    pub fn new(grid: Grid, seed: Seed) -> Recipe {
        let doors = grid.about().doors[0];
        let (builder, dice, ends) = Default::default();
        Recipe { grid, seed, builder, doors, dice, loops: 0, mud: 0, ends, own: None }
    }

    /// The recipe that gives just this maze.
    pub(crate) fn of(maze: Maze) -> Recipe {
        let maze = Maze { cell_size: Maze::DEFAULT_CELL_SIZE, carves: None, ..maze };
        let plain = Recipe::new(maze.grid.clone(), Seed::number(0)).with_doors(Doors::Closed);
        Recipe { own: Some(Arc::new(maze)), ..plain }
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
        Ok(self.make(&Progress::default())?.maze)
    }

    /// The builder's steps, one at a time, and then a carve for each loop. See [`Step`] for an example.
    ///
    /// A maze that was drawn or opened has none.
    pub fn steps(&self) -> Result<impl Iterator<Item = Step> + use<>> {
        let (mut maze, mut builder) = self.start()?;
        let is_built = self.own.is_none();
        let loops =
            if self.loops > 0 { self.loops_in(&self.clone().with_loops(0).build()?, 0) } else { Vec::new() };
        let carving = std::iter::from_fn(move || builder.step(&mut maze).filter(|_| is_built));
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
        let mut batch = Batch::new(self, rating).all_different();
        (0..mazes).map(|_| Ok(batch.find(&Progress::default())?.recipe)).collect()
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
        let mut batch = Batch::new(self, rating).even(Default::default()).all_different();
        (0..mazes).map(|_| Ok(batch.find(&Progress::default())?.recipe)).collect()
    }

    /// Whether the choices go together.
    pub(crate) fn check(&self) -> Result<()> {
        if let Some(own) = &self.own {
            let is_untouched = *self == Recipe { own: self.own.clone(), ..Recipe::of(Maze::clone(own)) };
            return if is_untouched {
                Ok(())
            } else {
                Err(Recipe::refusal_for_own_maze("a size, a builder, a seed, doors, loops or mud"))
            };
        }
        self.doors.check(&self.grid)?;
        self.check_builder()?;
        self.check_finishing()?;
        self.new_dice().map(drop)
    }

    pub(crate) fn refusal_for_own_maze(what: &str) -> Error {
        Error::input(format!(
            "A maze that was drawn or opened is taken as it is, so it cannot be given {what}: leave that out, or change the maze in Edit."
        ))
    }

    fn check_builder(&self) -> Result<()> {
        let needs_a_square = |builder: &Builder| matches!(builder.about().grids, Grids::WholeSquares);
        if needs_a_square(&self.builder) && self.grid.whole_square().is_none() {
            let others =
                Vec::from_iter(Builder::all().filter(|other| !needs_a_square(other)).map(Builder::word));
            let (builder, grid, others) = (self.builder.word(), &self.grid, list(&others, "or"));
            return Err(Error::input(format!(
                "The builder {builder} needs a whole square grid, not {grid}: use a square, or the builder {others}."
            )));
        }
        self.check_walk(LONGEST_WALK, "")
    }

    /// About how many steps the builder's random walk takes. Most builders have none.
    pub(crate) fn walk_steps(&self) -> f64 {
        if let Grids::ByWalk(estimate) = self.builder.about().grids { estimate(&self.grid) } else { 0.0 }
    }

    /// What one maze takes to make, in cells. Ten steps of a random walk take as long as one cell.
    pub(crate) fn work(&self) -> usize {
        self.grid.cell_count().max(self.walk_steps() as usize / 10)
    }

    pub(crate) fn check_walk(&self, limit: usize, place: &str) -> Result<()> {
        if self.walk_steps() <= limit as f64 {
            return Ok(());
        }
        let (builder, grid, usual) =
            (self.builder.word(), &self.grid, Vec::from_iter(Builder::usual().map(Builder::word)));
        Err(Error::input(format!(
            "On {grid} the random walk of {builder} would take about {} million steps, and the limit{place} is {} million: use a smaller or less narrow grid, or a builder such as {}.",
            commas((self.walk_steps() / 1e6).ceil() as usize),
            commas(limit / 1_000_000),
            list(&usual, "or")
        )))
    }

    /// The maze and its builder before the first step.
    pub(crate) fn start(&self) -> Result<(Maze, Box<dyn Algorithm>)> {
        self.check_builder()?;
        let (dice, mut maze) = (self.new_dice()?, Maze::new(self.grid.clone()));
        let builder = (self.builder.about().start)(&mut maze, dice);
        Ok((maze, builder))
    }

    pub(crate) fn make(&self, progress: &Progress) -> Result<Found> {
        self.check().and(progress.check_canceled())?;
        if let Some(own) = &self.own {
            return Ok(Found { recipe: self.clone(), maze: Maze::clone(own), report: own.report() });
        }
        let (mut maze, mut builder) = self.start()?;
        // Most builders take up to two steps a cell.
        let (mut steps, expected) = (0_usize, self.walk_steps().max(2.0 * maze.cell_count() as f64));
        while builder.step(&mut maze).is_some() {
            steps += 1;
            if steps.is_multiple_of(STEPS_TO_A_REPORT) {
                progress.advance_within(steps as f64 / expected)?;
            }
        }
        drop(builder); // its memory is needed for the search
        let report = self.open_doors(&mut maze)?;
        self.loops_in(&maze, 0).into_iter().for_each(|(a, b)| maze.connect(a, b));
        self.lay_ground(&mut maze);
        Ok(Found { recipe: self.clone(), maze, report: Some(report) })
    }

    pub(crate) fn with_seed(&self, seed: Seed) -> Recipe {
        Recipe { seed, ..self.clone() }
    }

    /// The recipe that a batch tries after `tried` others.
    pub(crate) fn in_batch(&self, tried: u64) -> Result<Recipe> {
        Ok(self.with_seed(match self.dice {
            _ if tried == 0 => self.seed.clone(),
            DiceKind::ChaCha => self.seed.with_suffix(tried + 1)?,
            DiceKind::Python => Seed::number(self.python_seed()?.wrapping_add(tried)),
        }))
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

impl DiceKind {
    /// A seed that these dice can use, as a random number decides.
    pub(crate) fn drawn_seed(self, random: u64) -> Seed {
        match self {
            DiceKind::ChaCha => Seed::drawn(random),
            DiceKind::Python => Seed::number(1 + random % 999_999),
        }
    }
}

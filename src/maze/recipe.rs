use super::builders::Grids;
use super::dice::Stream;
use super::{
    Algorithm, Batch, Builder, Cell, Dice, DiceKind, Doors, Found, Grid, Maze, Rating, Report, Seed, Step,
};
use crate::base::error::{Error, Result};
use crate::base::progress::Progress;
use crate::base::words::{Word, commas, list};

/// In steps, by a builder's own estimate. This many take about half a minute.
const LONGEST_WALK: usize = 1_000_000_000;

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
}

impl Recipe {
    /// The backtracker, with ChaCha dice and the shape's usual doors. See [`Recipe`] for an example.
    pub fn new(grid: Grid, seed: Seed) -> Recipe {
        let doors = grid.about().doors[0];
        Recipe { grid, seed, builder: Builder::default(), doors, dice: DiceKind::default() }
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

    /// Carves the maze, opens its doors, and checks that it is perfect. See [`Recipe`] for an example.
    pub fn build(&self) -> Result<Maze> {
        Ok(self.make(&Progress::default())?.maze)
    }

    /// The builder's steps, one at a time. See [`Step`] for an example.
    pub fn steps(&self) -> Result<impl Iterator<Item = Step> + use<>> {
        let (mut maze, mut builder) = self.start()?;
        Ok(std::iter::from_fn(move || builder.step(&mut maze)))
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

    /// Whether the choices go together.
    pub(crate) fn check(&self) -> Result<()> {
        self.doors.check(&self.grid)?;
        self.check_builder()?;
        self.new_dice().map(drop)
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
        self.check()?;
        let (mut maze, mut builder) = self.start()?;
        while builder.step(&mut maze).is_some() {
            progress.go_on()?;
        }
        drop(builder); // its memory is needed for the search
        self.finish(maze)
    }

    /// Opens the doors of a maze that the builder is done with, and checks that it is perfect.
    pub(crate) fn finish(&self, mut maze: Maze) -> Result<Found> {
        (maze.entrance, maze.exit) = self.doors.place(&maze, || self.chacha(Stream::Doors));
        let report = Report::of(&maze).map_err(|flaw| {
            Error::failure(format!(
                "The maze \"{}\" is not perfect ({flaw:?}). That is a bug in turtle-maze.",
                self.key_text()
            ))
        })?;
        Ok(Found { recipe: self.clone(), maze, report })
    }

    /// Up to this many of the walls that still stand, as the seed decides. Opening any makes a loop.
    pub(crate) fn extra_passages(&self, maze: &Maze, count: usize) -> Vec<(Cell, Cell)> {
        if count == 0 {
            return Vec::new();
        }
        let mut walls = self.grid.inner_walls();
        self.chacha(Stream::ExtraPassages).mix(&mut walls);
        walls
            .into_iter()
            .map(|wall| self.grid.ends(wall))
            .filter(|&(a, b)| !maze.connected(a, b))
            .take(count)
            .collect()
    }

    /// The maze with so many extra passages.
    pub(crate) fn with_loops(&self, cell_size: f64, count: usize) -> Result<Maze> {
        let mut maze = Maze { cell_size, ..self.build()? };
        self.extra_passages(&maze, count).into_iter().for_each(|(a, b)| maze.connect(a, b));
        Ok(maze)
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
            self.grid.about().word,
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

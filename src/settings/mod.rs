//! The one value behind the flags, the panel and the link.

mod background;
mod builders;
mod choices;
mod field;
pub mod footer;
mod labels;
pub mod limits;
mod link;
mod outline;
mod own;
mod paper;
mod pasted;
mod reading;
mod search;
mod series;
mod several;
mod sheet;
mod table;
#[cfg(test)]
mod tests;

use std::path::PathBuf;

pub use choices::{Activity, Level};
pub use field::{Choice, Field, Group};
pub use labels::message_with_labels;
pub use link::{CHANGED_LINK, OPEN_AS_IT_STANDS};
pub use paper::{AnswersPerPage, NO_INSTRUCTION, PaperSize, PerPage};
pub use series::{Plan, Series};
pub use sheet::Sheet;
pub use table::Key;

use crate::base::error::{Error, Result};
use crate::base::progress::Progress;
use crate::base::words::Word;
use crate::maze::{Batch, Builder, Found, Rating, Recipe, Seed, Shape, Solver};
use crate::picture::Look;

/// A maze, with how to picture it and how to print it: all that the program's flags can say.
///
/// ```
/// use turtle_maze::Settings;
/// let settings = Settings::new().with(&[("level", "kids"), ("seed", "42")])?;
/// assert_eq!(settings.recipe()?.build()?.cell_count(), 36);
/// assert_eq!(Settings::from_link(&settings.link()?)?, settings);
/// # Ok::<(), turtle_maze::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Settings {
    pub(crate) recipe: Recipe,
    pub(crate) rating: Option<Rating>,
    /// Whether only mazes near the median are taken.
    pub(crate) even: bool,
    /// The builders whose mazes stand beside the recipe's.
    pub(crate) compared: Vec<Builder>,
    pub(crate) solver: Solver,
    /// The solvers that search the same maze beside it.
    pub(crate) racers: Vec<Solver>,
    pub(crate) look: Look,
    /// Of a picture, in pixels.
    pub(crate) width: usize,
    pub(crate) paper: Paper,
    pub(crate) paused: bool,
    /// In steps a second. With none, the animation takes about 20 seconds.
    pub(crate) speed: Option<f64>,
    pub(crate) mode: Option<Activity>,
    pub(crate) step: Option<usize>,
    /// The address of the page that links lead to.
    pub(crate) site: Option<String>,
    /// The example that the page runs with them, if it shows what no setting can say.
    pub(crate) example: Option<String>,
    /// The random number behind a seed that nobody chose. Such a seed is shown, and other dice draw another.
    pub(crate) drawn_from: Option<u64>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Paper {
    pub sheet: Sheet,
    pub title: String,
    /// If it is empty, only a maze for a child has one.
    pub instruction: String,
    pub mazes: usize,
    /// The level of the last maze.
    pub to_level: Option<Level>,
    /// The shapes and outlines that follow the first maze's, round and round.
    pub turns: Vec<series::turns::Turn>,
    pub size: PaperSize,
    pub per_page: PerPage,
    pub name_line: bool,
    pub answers: bool,
    pub answers_per_page: Option<AnswersPerPage>,
    pub book: bool,
    pub font: Option<PathBuf>,
}

impl PartialEq for Settings {
    fn eq(&self, other: &Settings) -> bool {
        (&self.recipe, &self.example) == (&other.recipe, &other.example)
            && Key::all().all(|key| self.value(key) == other.value(key))
    }
}

impl Settings {
    /// The defaults, with the seed that a random number gives.
    pub(crate) fn drawn(random: u64) -> Settings {
        let grid = (Shape::Square.about().grid)(Level::Medium.lengths(Shape::Square))
            .expect("a level is within the limits");
        Settings::of(Recipe::new(grid, Seed::number(0))).with_drawn_seed(random)
    }

    pub(crate) fn with_drawn_seed(mut self, random: u64) -> Settings {
        (self.recipe.seed, self.drawn_from) = (self.recipe.dice.drawn_seed(random), Some(random));
        self
    }

    pub(crate) fn of(recipe: Recipe) -> Settings {
        let paper = Paper {
            sheet: Sheet::Puzzle,
            title: String::new(),
            instruction: String::new(),
            mazes: 1,
            to_level: None,
            turns: Vec::new(),
            size: PaperSize::A4,
            per_page: PerPage(1),
            name_line: false,
            answers: false,
            answers_per_page: None,
            book: false,
            font: None,
        };
        Settings {
            recipe,
            rating: None,
            even: false,
            compared: Vec::new(),
            solver: Solver::default(),
            racers: Vec::new(),
            look: Look::default(),
            width: 1200,
            paper,
            paused: false,
            speed: None,
            mode: None,
            step: None,
            site: None,
            example: None,
            drawn_from: None,
        }
    }

    /// These settings with some changed. Only the default size shrinks to fit a sheet that needs a smaller one.
    pub(crate) fn with_keys(&self, changes: &[(Key, String)]) -> Result<Settings> {
        let has_default_size = self.recipe.grid == Settings::drawn(0).recipe.grid;
        if has_default_size { self.changed_to_fit(changes) } else { self.changed(changes) }
    }

    /// What makes the maze. With a rating, `even` or a trace sheet, that is the first of the batch to suit it.
    /// See [`Settings`] for an example.
    pub fn recipe(&self) -> Result<Recipe> {
        if !self.may_pass_over_seeds() {
            return Ok(self.recipe.clone());
        }
        Ok(self.batch().find(&Progress::default())?.recipe)
    }

    /// Of the maze itself, whatever is made of it.
    pub(crate) fn warnings(&self) -> Vec<String> {
        [self.outline_warnings(), Vec::from_iter(self.recipe.seed.warning())].concat()
    }

    pub(crate) fn may_pass_over_seeds(&self) -> bool {
        self.rating.is_some() || self.even || self.picked_for().is_some()
    }

    pub(crate) fn value(&self, key: Key) -> Option<String> {
        (key.about().write)(self)
    }

    pub(crate) fn is_for_paper(&self) -> bool {
        self.keys_in_link().any(|key| key.about().group == Group::Paper)
    }

    /// With no mode, the page prints a link that says anything of paper, and plays any other.
    pub(crate) fn activity(&self) -> Activity {
        self.mode.unwrap_or(if self.is_for_paper() { Activity::Print } else { Activity::Watch })
    }

    /// Whether the two differ at most in how their mazes and searches are shown.
    pub(crate) fn has_mazes_of(&self, other: &Settings) -> bool {
        (&self.recipe, self.rating, self.even, &self.compared, self.solvers(), self.picking())
            == (&other.recipe, other.rating, other.even, &other.compared, other.solvers(), other.picking())
    }

    /// The solver, and any that race it.
    pub(crate) fn solvers(&self) -> Vec<Solver> {
        [&[self.solver], &self.racers[..]].concat()
    }

    pub(crate) fn is_side_by_side(&self) -> bool {
        !self.compared.is_empty() || !self.racers.is_empty()
    }

    pub(crate) fn batch(&self) -> Batch {
        let batch = Batch::new(&self.recipe, self.rating);
        let batch = if self.even { batch.even(self.solver) } else { batch };
        match self.picking() {
            Some((solver, is_a_set)) => batch.picked_for(solver, is_a_set),
            None => batch,
        }
    }

    /// The solver for which mazes are picked, and whether they are a set.
    fn picking(&self) -> Option<(Solver, bool)> {
        self.picked_for().map(|solver| (solver, self.paper.mazes > 1))
    }

    /// The one maze of an output that has no room for more.
    pub(crate) fn only_maze(&self, output: &str, progress: &Progress) -> Result<Found> {
        self.check_is_one_maze(output)?;
        progress.begin(1);
        self.batch().find(progress)
    }

    pub(crate) fn check_is_one_maze(&self, output: &str) -> Result<()> {
        let mazes = self.paper.mazes;
        if mazes == 1 {
            return Ok(());
        }
        let use_one_maze = |rule: &str| {
            Error::input(format!("{rule}, not {mazes}: use ")).setting_to("mazes", 1).text(", or ")
        };
        if !self.racers.is_empty() {
            Err(use_one_maze("A race is run on one maze").setting_to("race-with", "none").text("."))
        } else if !self.compared.is_empty() {
            let error = use_one_maze("A comparison has one maze of each builder");
            Err(error.setting_to("compare-with", "none").text("."))
        } else {
            Err(use_one_maze(&format!("{output} holds one maze")).text("save a .pdf."))
        }
    }

    /// These settings, with the seed that makes this maze at the first try.
    pub(crate) fn pinned_to(&self, recipe: &Recipe) -> Settings {
        Settings { recipe: recipe.clone(), drawn_from: None, ..self.clone() }
    }
}

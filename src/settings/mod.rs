//! [`Settings`] is the one value behind the flags, the settings panel and the link.
//!
//! `table.rs` lists every setting. The methods of `Settings` are in three files: this one answers questions about
//! the settings, `changes.rs` changes them, and `link/` turns them into a link and back.

mod activity;
mod background;
mod builders;
mod changes;
mod field;
pub mod footer;
mod grid;
mod labels;
mod language;
mod level;
pub mod limits;
mod link;
mod outline;
mod paper;
mod room;
mod search;
mod series;
mod sheet;
mod side_by_side;
mod sizing;
mod stairs;
mod table;
#[cfg(test)]
mod tests;
mod values;

pub use activity::Activity;
pub use field::{Choice, Field, Group};
pub use labels::message_with_labels;
pub use language::Language;
pub use level::Level;
pub use link::{CHANGED_LINK_MESSAGE, OPEN_ANYWAY_LABEL};
pub use paper::{AnswersPerPage, NO_INSTRUCTION, Paper, PaperSize, PerPage};
pub use series::{Plan, Series};
pub use sheet::Sheet;
pub use sizing::Sizing;
pub use table::Key;

use crate::base::error::{Error, Result};
use crate::base::progress::Progress;
use crate::base::words::Word;
use crate::maze::{Batch, Builder, BuiltMaze, Outline, Rating, Recipe, Seed, Shape, Solver};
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
    /// If there is a rating, mazes of other ratings are skipped.
    pub(crate) rating: Option<Rating>,
    /// If this is true, mazes that are much easier or harder than the median are skipped.
    pub(crate) even: bool,
    /// Whether the mazes of a set may be smaller than their level.
    pub(crate) sizing: Sizing,
    /// The mazes of these builders are shown beside the recipe's maze.
    pub(crate) compared: Vec<Builder>,
    pub(crate) solver: Solver,
    /// These solvers race against `solver` in the same maze.
    pub(crate) racers: Vec<Solver>,
    /// A student's own builder takes the place of the recipe's, so that builder may be among the compared ones.
    pub(crate) has_own_builder: bool,
    /// A student's own solver takes the place of `solver`, in the same way.
    pub(crate) has_own_solver: bool,
    pub(crate) look: Look,
    /// The width of a saved picture, in pixels.
    pub(crate) width: usize,
    pub(crate) paper: Paper,
    pub(crate) paused: bool,
    /// The number of steps per second. If there is none, the animation takes about 20 seconds.
    pub(crate) speed: Option<f64>,
    pub(crate) mode: Option<Activity>,
    /// The step at which the animation starts.
    pub(crate) step: Option<usize>,
    /// The index of the chosen maze, if mazes are side by side. It is `None` for the first maze.
    pub(crate) focus: Option<usize>,
    /// The address of the web page that links open.
    pub(crate) site: Option<String>,
    /// The name of the example program that the web page runs, if the settings alone cannot describe its maze.
    pub(crate) example: Option<String>,
    /// If the user chose no seed, the seed was made from this random number. The number is kept because each kind
    /// of dice needs its own kind of seed.
    pub(crate) seed_source: Option<u64>,
}

impl PartialEq for Settings {
    fn eq(&self, other: &Settings) -> bool {
        self.recipe == other.recipe
            && self.example == other.example
            && Key::all().all(|key| self.value(key) == other.value(key))
    }
}

impl Settings {
    /// The default settings, with a seed that is made from a random number.
    pub(crate) fn from_random_number(random: u64) -> Settings {
        let grid = Level::Medium.grid(Shape::Square, None).expect("a level is within the limits");
        let settings = Settings::from_recipe(Recipe::new(grid, Seed::from_number(0)));
        Settings { sizing: Sizing::Free, ..settings }.with_random_seed(random)
    }

    /// The default settings, with this recipe.
    pub(crate) fn from_recipe(recipe: Recipe) -> Settings {
        Settings {
            recipe,
            rating: None,
            even: false,
            sizing: Sizing::Given,
            compared: Vec::new(),
            solver: Solver::default(),
            racers: Vec::new(),
            has_own_builder: false,
            has_own_solver: false,
            look: Look::default(),
            width: 1200,
            paper: Paper::default(),
            paused: false,
            speed: None,
            mode: None,
            step: None,
            focus: None,
            site: None,
            example: None,
            seed_source: None,
        }
    }

    /// The recipe that makes the maze. A rating, `even` or a trace sheet may skip seeds until a maze suits it.
    /// See [`Settings`] for an example.
    pub fn recipe(&self) -> Result<Recipe> {
        if !self.may_skip_seeds() {
            return Ok(self.recipe.clone());
        }
        Ok(self.batch().next_maze(&Progress::default())?.recipe)
    }

    /// The recipe for each of the `mazes` that a PDF of these settings holds.
    ///
    /// ```
    /// let book = [("level", "kids"), ("to-level", "easy"), ("mazes", "3")];
    /// let recipes = turtle_maze::Settings::new().with(&book)?.recipes()?;
    /// assert_eq!(recipes[1].build()?.cell_count(), 9 * 9);
    /// # Ok::<(), turtle_maze::Error>(())
    /// ```
    pub fn recipes(&self) -> Result<Vec<Recipe>> {
        let mut series = Series::new(self)?;
        let mut recipes = Vec::new();
        for index in 0..self.paper.mazes {
            recipes.push(series.find(index, &Progress::default())?.recipe);
        }
        Ok(recipes)
    }

    /// The recipe, unless the user drew the maze or opened it from a file.
    pub(crate) fn builder_recipe(&self) -> Option<&Recipe> {
        if self.recipe.own_maze.is_none() { Some(&self.recipe) } else { None }
    }

    /// The value of one setting, as a link has it.
    pub(crate) fn value(&self, key: Key) -> Option<String> {
        (key.about().write)(self)
    }

    /// The value as the panel shows it. A link leaves out some values that a box or a switch has to show.
    pub(crate) fn value_in_panel(&self, key: Key) -> Option<String> {
        match key {
            Key::OutlineText => Some(self.value(key).unwrap_or_default()),
            Key::Lines | Key::Stairs => Some(self.value(key).unwrap_or(stairs::ANY.into())),
            Key::FitPencil => Some((self.sizing != Sizing::Given).to_string()),
            _ => self.value(key),
        }
    }

    /// A maze that was drawn or opened keeps its cells, but has no outline.
    pub(crate) fn outline(&self) -> Option<Outline> {
        self.builder_recipe()?.grid.outline()
    }

    /// The code of the outline, if the outline is a picture. It has more detail than the cells that a link holds.
    pub(crate) fn picture_code(&self) -> Option<String> {
        self.outline()?.code()
    }

    /// The solver, followed by the solvers that race against it.
    pub(crate) fn solvers(&self) -> Vec<Solver> {
        let mut solvers = vec![self.solver];
        solvers.extend(&self.racers);
        solvers
    }

    /// The solver whose path is a printed puzzle's answer. With mud, the task asks for the cheapest path.
    pub(crate) fn solver_for_answers(&self) -> Solver {
        if self.recipe.has_mud() && !self.solver.weighs_costs() { Solver::Dijkstra } else { self.solver }
    }

    pub(crate) fn is_side_by_side(&self) -> bool {
        !self.compared.is_empty() || !self.racers.is_empty()
    }

    pub(crate) fn is_for_paper(&self) -> bool {
        // The page takes the language from the browser, so a language does not show that anyone wants to print.
        link::keys_in_link(self).iter().any(|&key| key.about().group == Group::Paper && key != Key::Language)
    }

    /// If no mode is set, a link with any paper setting is for printing, and any other link is for watching.
    pub(crate) fn activity(&self) -> Activity {
        self.mode.unwrap_or(if self.is_for_paper() { Activity::Print } else { Activity::Watch })
    }

    /// Whether the maze maker begins with the print preview. Whoever names a solver or a view wants to see that.
    pub(crate) fn opens_in_preview(&self) -> bool {
        let for_watching = [
            Key::Solver,
            Key::RaceWith,
            Key::CompareWith,
            Key::OwnMaze,
            Key::View,
            Key::Paused,
            Key::Speed,
            Key::Step,
        ];
        let is_for_watching = link::keys_in_link(self).iter().any(|key| for_watching.contains(key));
        self.activity() == Activity::Print || (self.mode.is_none() && !is_for_watching)
    }

    /// Whether the two settings differ only in how their mazes and searches are shown.
    pub(crate) fn has_same_mazes_as(&self, other: &Settings) -> bool {
        let are_both_sets_or_neither = (self.paper.mazes > 1) == (other.paper.mazes > 1);
        self.recipe == other.recipe
            && self.rating == other.rating
            && self.even == other.even
            && self.compared == other.compared
            && self.solvers() == other.solvers()
            && self.traced_solver() == other.traced_solver()
            // The mazes of a trace sheet are picked in another way for a set than for one maze.
            && (self.traced_solver().is_none() || are_both_sets_or_neither)
    }

    /// Whether the two sets have the same mazes in the same order.
    pub(crate) fn has_same_set_as(&self, other: &Settings) -> bool {
        let mut keys_of_a_set = Key::all().filter(|key| key.describes_a_set());
        // The mazes of a set that has shrunk depend on their room on the page.
        let pages_of = |settings: &Settings| {
            let paper = &settings.paper;
            if settings.is_shrunk() {
                Some((paper.size, paper.per_page, paper.book, settings.look.thickness))
            } else {
                None
            }
        };
        self.has_same_mazes_as(other)
            && pages_of(self) == pages_of(other)
            && keys_of_a_set.all(|key| self.value(key) == other.value(key))
    }

    /// A trace sheet needs mazes that suit its solver, and this is that solver. The user's own maze is used as it is.
    pub(crate) fn traced_solver(&self) -> Option<Solver> {
        if self.paper.sheet == Sheet::Trace && self.recipe.own_maze.is_none() {
            Some(self.solver)
        } else {
            None
        }
    }

    /// Whether some seeds may be skipped because their mazes do not suit these settings.
    pub(crate) fn may_skip_seeds(&self) -> bool {
        self.rating.is_some() || self.even || self.traced_solver().is_some()
    }

    /// The search that tries one seed after another for mazes that suit these settings.
    pub(crate) fn batch(&self) -> Batch {
        let mut batch = Batch::new(&self.recipe, self.rating);
        if self.even {
            batch = batch.even(self.solver);
        }
        if let Some(solver) = self.traced_solver() {
            let is_a_set = self.paper.mazes > 1;
            batch = batch.for_tracing(solver, is_a_set);
        }
        batch
    }

    /// Makes the maze for an output that can hold only one. `output` names that output in an error message.
    pub(crate) fn make_single_maze(&self, output: &str, progress: &Progress) -> Result<BuiltMaze> {
        self.check_is_one_maze(output)?;
        progress.begin(1);
        self.batch().next_maze(progress)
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

    /// Checks that the sheet suits the maze. Whether it fits on the paper is checked later, when the pages are made.
    pub(crate) fn check_sheet(&self) -> Result<()> {
        sheet::check(self)
    }

    /// The warnings about the maze itself, which apply to every kind of output.
    pub(crate) fn warnings(&self) -> Vec<String> {
        let mut warnings = self.outline_warnings();
        warnings.extend(self.recipe.seed.warning());
        warnings
    }

    pub(crate) fn outline_warnings(&self) -> Vec<String> {
        outline::warnings(self)
    }

    /// Advice for a set of mazes that is fine as it is, but could be better.
    pub(crate) fn tip(&self) -> Option<&'static str> {
        series::tip(self)
    }
}

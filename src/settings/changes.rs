//! Makes new settings from old settings and some changes, and checks that the result makes sense.
//!
//! A change is a key with its value as somebody typed it, such as `(Key::Cols, "12")`.

use std::sync::Arc;

use super::grid::changed_grid;
use super::values::last_value;
use super::{Key, Paper, Settings, Sheet, Sizing, builders, search, series, sheet, stairs};
use crate::base::error::Result;
use crate::maze::{Ends, Grid, Maze, Recipe};

impl Settings {
    /// These settings with the changes. The changes are applied all at once, so their order makes no difference.
    pub(crate) fn with_changes(&self, changes: &[(Key, String)]) -> Result<Settings> {
        if let Some(settings) = series::lists::apply(self, changes)? {
            return Ok(settings);
        }
        let mut settings = match last_value(changes, Key::OwnMaze) {
            Some(code) => self.with_own_maze(Maze::from_code(code)?),
            None => self.clone(),
        };
        let old_grid = &settings.recipe.grid;
        let grid = changed_grid(old_grid, changes)?;
        settings.sizing = settings.sizing.after(changes, old_grid, &grid);
        let grid = stairs::with_changed_limit(old_grid, grid, changes, settings.sizing)?;
        set_grid(&mut settings.recipe, grid);

        let old_defaults = sheet::default_loops_and_mud(&settings);
        for (key, text) in changes {
            (key.about().read)(&mut settings, text)?;
        }
        sheet::update_loops_and_mud(&mut settings, old_defaults, changes);
        // The dice may have changed, and each kind of dice needs its own kind of seed.
        if let Some(random) = settings.seed_source {
            settings = settings.with_random_seed(random);
        }
        move_ends_of_own_maze(&mut settings.recipe)?;
        check(&settings)?;
        settings.update_sizing()?;
        Ok(settings)
    }

    /// Like [`Settings::changed`], but if the sheet has a table, a size that the changes do not give shrinks to suit it.
    pub(crate) fn with_changes_fitted_to_sheet(&self, changes: &[(Key, String)]) -> Result<Settings> {
        // If a key comes twice, its last value counts. So the user's changes go last.
        let mut all_changes = sheet::changes_to_fit_table(self, changes)?;
        all_changes.extend_from_slice(changes);
        self.with_changes(&all_changes)
    }

    /// These settings with the changes. The size shrinks to suit a sheet only if it is still the default size.
    pub(crate) fn with_user_changes(&self, changes: &[(Key, String)]) -> Result<Settings> {
        let has_default_size = self.recipe.grid == Settings::from_random_number(0).recipe.grid;
        if has_default_size { self.with_changes_fitted_to_sheet(changes) } else { self.with_changes(changes) }
    }

    /// These settings with a seed that is made from a random number.
    pub(crate) fn with_random_seed(mut self, random: u64) -> Settings {
        self.recipe.seed = self.recipe.dice.random_seed(random);
        self.seed_source = Some(random);
        self
    }

    /// These settings with the recipe of a maze that was found, so that no seed has to be skipped to find it again.
    pub(crate) fn with_recipe(&self, recipe: &Recipe) -> Settings {
        let sizing = if recipe.grid == self.recipe.grid { self.sizing } else { Sizing::Given };
        Settings { recipe: recipe.clone(), sizing, seed_source: None, ..self.clone() }
    }

    /// These settings without the mode, the step, the focus, the site and the example. A saved file must not
    /// depend on those.
    pub(crate) fn for_saved_file(self) -> Settings {
        Settings { mode: None, step: None, focus: None, site: None, example: None, ..self }
    }

    /// The mazes of `other`, with the solver, the look and the paper of these settings.
    pub(crate) fn with_mazes_of(&self, other: &Settings) -> Settings {
        let Settings { recipe, rating, even, sizing, compared, example, seed_source, .. } = other.clone();
        let mut settings =
            Settings { recipe, rating, even, sizing, compared, example, seed_source, ..self.clone() };
        // An error here is about the whole set, and it comes again when the set is made.
        if settings.update_sizing().is_err() {
            settings.sizing = Sizing::Free;
        }
        settings
    }

    /// These settings with the mazes and the algorithms that a student's code has chosen.
    pub(crate) fn with_choices_of_code(&self, code: &Settings) -> Settings {
        let Settings { solver, racers, has_own_builder, has_own_solver, .. } = code.clone();
        let mut settings =
            Settings { solver, racers, has_own_builder, has_own_solver, ..self.with_mazes_of(code) };
        if settings.check_sheet().is_err() {
            settings.paper.sheet = Sheet::Puzzle;
        }
        settings
    }

    /// These settings with a maze that the user drew or opened, instead of a maze that a builder makes.
    pub(crate) fn with_own_maze(&self, maze: Maze) -> Settings {
        let mut settings = self.with_mazes_of(&Settings::from_recipe(Recipe::from_maze(maze)));
        settings.paper.keep_one_maze();
        if settings.check_sheet().is_err() {
            settings.paper.sheet = Sheet::Puzzle;
        }
        settings
    }

    /// A footer says only which maze was printed, and on which sheet. So the look and the rest of the paper stay.
    pub(crate) fn after_opening_footer(&self, opened: Settings) -> Settings {
        let mut paper = Paper { sheet: opened.paper.sheet, ..self.paper.clone() };
        paper.keep_one_maze();
        if paper.sheet.has_a_table() {
            paper.per_page = opened.paper.per_page;
            paper.answers_per_page = None;
        }
        Settings { paper, look: self.look, width: self.width, ..opened }
    }

    /// A file that holds only a maze leaves the solver, the look and the paper as they are, if they suit that maze.
    pub(crate) fn after_opening(&self, opened: Settings) -> Settings {
        let holds_only_a_maze = opened == Settings::from_recipe(opened.recipe.clone());
        if holds_only_a_maze && let Some(maze) = opened.recipe.own_maze.as_deref() {
            let kept = Settings { step: None, ..self.with_own_maze(maze.clone()) };
            if let Ok(checked) = kept.with_changes(&[]) {
                return checked;
            }
        }
        opened
    }
}

/// The doors and the ends go back to their defaults if they may not exist on the new grid.
fn set_grid(recipe: &mut Recipe, grid: Grid) {
    if grid.about().doors != recipe.grid.about().doors {
        recipe.doors = grid.about().doors[0];
    }
    if !grid.is_same_kind(&recipe.grid) {
        recipe.ends = Ends::default();
    }
    recipe.grid = grid;
}

/// The user's own maze is never built again, so a new start or goal is stored in the maze itself.
fn move_ends_of_own_maze(recipe: &mut Recipe) -> Result<()> {
    if let Some(maze) = &mut recipe.own_maze
        && recipe.ends != Ends::default()
    {
        let ends = std::mem::take(&mut recipe.ends);
        ends.check(&maze.grid)?;
        ends.place(Arc::make_mut(maze), false)?;
    }
    Ok(())
}

fn check(settings: &Settings) -> Result<()> {
    if settings.recipe.own_maze.is_some() {
        check_nothing_needs_a_builder(settings)?;
    }
    settings.recipe.check()?;
    builders::check(settings)?;
    search::check(settings)?;
    sheet::check(settings)?;
    series::check(settings)
}

fn check_nothing_needs_a_builder(settings: &Settings) -> Result<()> {
    let impossible = if settings.rating.is_some() {
        "a rating"
    } else if settings.even {
        "a median to keep near"
    } else if settings.paper.has_varying_grids() {
        "other sizes or shapes"
    } else if !settings.compared.is_empty() {
        "builders to compare"
    } else if settings.paper.mazes > 1 {
        "a number of mazes"
    } else {
        return Ok(());
    };
    Err(Recipe::own_maze_error(impossible))
}

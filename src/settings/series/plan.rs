//! Which grid each maze of a set has.

use crate::base::error::{Error, Result};
use crate::base::words::Word;
use crate::maze::{Grid, Recipe};
use crate::settings::outline::changed_grid;
use crate::settings::{Key, Level, Settings};

/// The settings that grow.
const SIZES: [Key; 3] = [Key::Cols, Key::Rows, Key::Rings];
/// With so many walls left standing, there are far too many mazes for one ever to come twice.
const WALLS_TO_CHOOSE_FROM: usize = 400;

pub struct Plan {
    mazes: usize,
    /// They take turns.
    kinds: Vec<Growing>,
}

/// One shape and outline, from the set's first size to its last.
struct Growing {
    /// Of one maze, at the size that was last asked for.
    now: Settings,
    first: Vec<(Key, usize)>,
    last: Vec<(Key, usize)>,
    may_repeat: Option<bool>,
}

impl Plan {
    /// Refuses settings that do not suit the set's first size or its last.
    pub fn new(settings: &Settings) -> Result<Plan> {
        if settings.paper.has_a_plan() && settings.paper.sheet.has_a_table() {
            return Err(Error::input(format!(
                "Each level has too many cells for the letters of a {} sheet: use ",
                settings.paper.sheet.word()
            ))
            .setting_to("to-level", "none")
            .text(" and ")
            .setting_to("take-turns", "none")
            .text(", or the sheet puzzle."));
        }
        let mut first = settings.clone();
        first.paper.keep_one_maze();
        let Settings { paper, .. } = settings;
        let mut kinds = vec![Growing::new(first.clone(), paper.to_level)?];
        let level = Level::of(&first.recipe.grid);
        for turn in &paper.turns {
            let turned =
                turn.taken_by(&first, level.unwrap_or_else(|| nearest_level(&first))).map_err(|error| {
                    error.prefixed(format!("The mazes cannot take turns with {}. ", turn.word()))
                })?;
            kinds.push(Growing::new(turned, paper.to_level)?);
        }
        Ok(Plan { mazes: paper.mazes, kinds })
    }

    /// For the maze in this place, from 0. Its seed is still the set's first.
    pub fn recipe(&mut self, place: usize) -> Result<Recipe> {
        Ok(self.grown_for(place)?.now.recipe.clone())
    }

    /// Each grid of the set, once.
    pub fn grids(&mut self) -> Result<Vec<Grid>> {
        let mut grids = Vec::new();
        for place in 0..self.mazes {
            let grid = &self.grown_for(place)?.now.recipe.grid;
            if !grids.contains(grid) {
                grids.push(grid.clone());
            }
        }
        Ok(grids)
    }

    /// Refuses a set in which two mazes have the same grid, and neither has a wall or any mud to differ in.
    pub fn check_mazes_can_differ(&mut self) -> Result<()> {
        let mut bare_grids: Vec<Grid> = Vec::new();
        for place in 0..self.mazes {
            let recipe = &self.grown_for(place)?.now.recipe;
            if recipe.mud > 0 || !recipe.leaves_no_wall() {
                continue;
            }
            if bare_grids.contains(&recipe.grid) {
                return Err(Error::input(format!(
                    "With {}% loops, a maze of {} has no wall left inside it, so all such mazes are the same: \
                    use fewer loops, add mud, or ask for one maze.",
                    recipe.loops, recipe.grid
                )));
            }
            bare_grids.push(recipe.grid.clone());
        }
        Ok(())
    }

    /// Whether the maze in this place could be the same as another.
    pub fn may_repeat(&mut self, place: usize) -> Result<bool> {
        let Growing { now: Settings { recipe, .. }, may_repeat, .. } = self.grown_for(place)?;
        let standing = || recipe.grid.inner_walls().len().saturating_sub(recipe.grid.cell_count());
        Ok(*may_repeat.get_or_insert_with(|| recipe.loops > 50 || standing() < WALLS_TO_CHOOSE_FROM))
    }

    fn grown_for(&mut self, place: usize) -> Result<&mut Growing> {
        let (steps, turn) = (self.mazes.max(2) - 1, place % self.kinds.len());
        let kind = &mut self.kinds[turn];
        let between = |(&(key, first), &(_, last))| (key, between(first, last, place, steps));
        let wanted = Vec::from_iter(kind.first.iter().zip(&kind.last).map(between));
        if wanted != sizes(&kind.now) {
            let changes = Vec::from_iter(wanted.into_iter().map(|(key, length)| (key, length.to_string())));
            (kind.now, kind.may_repeat) = (kind.now.changed(&changes)?, None);
        }
        Ok(kind)
    }
}

impl Growing {
    fn new(first: Settings, to_level: Option<Level>) -> Result<Growing> {
        let last = match to_level {
            Some(level) => sizes(&at(level, &first).map_err(|error| {
                error.prefixed(format!("The mazes cannot reach the level {}. ", level.word()))
            })?),
            None => sizes(&first),
        };
        Ok(Growing { first: sizes(&first), last, now: first, may_repeat: None })
    }
}

fn at(level: Level, settings: &Settings) -> Result<Settings> {
    settings.changed(&[(Key::Level, level.word().into())])
}

/// By the cells that the settings' own shape and outline have at each level.
fn nearest_level(settings: &Settings) -> Level {
    let grid = &settings.recipe.grid;
    let cells_at = |level: Level| {
        changed_grid(grid, &[(Key::Level, level.word().into())]).map_or(0, |other| other.cell_count())
    };
    Level::all().min_by_key(|&level| cells_at(level).abs_diff(grid.cell_count())).unwrap_or(Level::Medium)
}

fn sizes(settings: &Settings) -> Vec<(Key, usize)> {
    SIZES.into_iter().filter_map(|key| Some((key, settings.recipe.grid.size(key.word())?))).collect()
}

/// The length after so many of the steps from the first to the last. Halves round up.
fn between(first: usize, last: usize, taken: usize, steps: usize) -> usize {
    let [first, last, taken, steps] = [first, last, taken, steps].map(|number| number as u64);
    ((first * (steps - taken) + last * taken + steps / 2) / steps) as usize
}

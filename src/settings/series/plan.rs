//! Decides which grid each maze of a set has.

use super::sizes::{Size, at_level, shrunk_to_fit};
use crate::base::error::{Error, Result};
use crate::base::words::Word;
use crate::maze::{Grid, Recipe};
use crate::settings::room::room_for_walls;
use crate::settings::{Level, Settings};

/// If a maze keeps this many inner walls, there are so many possible mazes that none ever comes twice.
const MIN_WALLS_FOR_NO_REPEATS: usize = 400;
/// With a higher percentage of loops, too many of those walls are opened again.
const MAX_LOOPS_FOR_NO_REPEATS: usize = 50;

pub struct Plan {
    mazes: usize,
    /// The mazes of the set take turns between these kinds.
    kinds: Vec<MazeKind>,
}

/// One shape with one outline. Its size goes evenly from the first size of the set to the last.
struct MazeKind {
    first_size: Size,
    last_size: Size,
    /// Whether one of those is smaller than its level, so that a pencil fits.
    is_shrunk: bool,
    /// The settings of one maze, at the size that was last asked for. They are kept because an outline is slow to cut.
    settings: Settings,
    /// The answer of [`Plan::may_repeat`] for that size. It is kept because a large grid has many walls to count.
    may_repeat: Option<bool>,
}

impl Plan {
    /// Returns an error if the settings do not suit the first size of the set, or its last size.
    pub fn new(settings: &Settings) -> Result<Plan> {
        Plan::with_sizes(settings, settings.is_shrunk())
    }

    /// Whether a pencil needs smaller mazes than the levels of this set have.
    pub fn has_to_shrink(settings: &Settings) -> Result<bool> {
        Ok(Plan::with_sizes(settings, true)?.kinds.iter().any(|kind| kind.is_shrunk))
    }

    fn with_sizes(settings: &Settings, may_shrink: bool) -> Result<Plan> {
        let paper = &settings.paper;
        if paper.has_varying_grids() && paper.sheet.has_a_table() {
            let sheet = paper.sheet.word();
            return Err(Error::input(format!(
                "Each level has too many cells for the letters of a {sheet} sheet: use "
            ))
            .setting_to("to-level", "none")
            .text(" and ")
            .setting_to("take-turns", "none")
            .text(", or the sheet puzzle."));
        }
        let mut first = settings.clone();
        first.paper.keep_one_maze();
        let mut kinds = vec![MazeKind::new(first.clone(), settings, may_shrink)?];
        for turn in &paper.turns {
            let turned = turn.apply_to(&first, Level::nearest(&first.recipe.grid)).map_err(|error| {
                error.prefixed(format!("The mazes cannot take turns with {}. ", turn.word()))
            })?;
            kinds.push(MazeKind::new(turned, settings, may_shrink)?);
        }
        Ok(Plan { mazes: paper.mazes, kinds })
    }

    /// The recipe for the maze with this index. It still has the first seed of the set.
    pub fn recipe(&mut self, index: usize) -> Result<Recipe> {
        Ok(self.kind_for(index)?.settings.recipe.clone())
    }

    /// Each different grid of the set.
    pub fn grids(&mut self) -> Result<Vec<Grid>> {
        let mut grids = Vec::new();
        for index in 0..self.mazes {
            let grid = &self.kind_for(index)?.settings.recipe.grid;
            if !grids.contains(grid) {
                grids.push(grid.clone());
            }
        }
        Ok(grids)
    }

    /// Two mazes on the same grid cannot differ if they have no inner wall and no mud.
    pub fn check_mazes_can_differ(&mut self) -> Result<()> {
        let mut empty_grids: Vec<Grid> = Vec::new();
        for index in 0..self.mazes {
            let recipe = &self.kind_for(index)?.settings.recipe;
            if recipe.mud > 0 || !recipe.opens_every_wall() {
                continue;
            }
            if empty_grids.contains(&recipe.grid) {
                return Err(Error::input(format!(
                    "With {}% loops, a maze of {} has no wall left inside it, so all such mazes are the same: \
                    use fewer loops, add mud, or ask for one maze.",
                    recipe.loops, recipe.grid
                )));
            }
            empty_grids.push(recipe.grid.clone());
        }
        Ok(())
    }

    /// Whether the maze with this index could be the same as another maze of the set.
    pub fn may_repeat(&mut self, index: usize) -> Result<bool> {
        let kind = self.kind_for(index)?;
        Ok(*kind.may_repeat.get_or_insert_with(|| has_few_possible_mazes(&kind.settings.recipe)))
    }

    /// The kind whose turn it is, resized for the maze with this index.
    fn kind_for(&mut self, index: usize) -> Result<&mut MazeKind> {
        let steps = self.mazes.max(2) - 1;
        let turn = index % self.kinds.len();
        let kind = &mut self.kinds[turn];
        kind.resize(index, steps)?;
        Ok(kind)
    }
}

impl MazeKind {
    /// `first` is the first maze of this kind in the set `set`, before it shrinks.
    fn new(first: Settings, set: &Settings, may_shrink: bool) -> Result<MazeKind> {
        let last = match set.paper.to_level {
            Some(level) => at_level(&first, level).map_err(|error| {
                error.prefixed(format!("The mazes cannot reach the level {}. ", level.word()))
            })?,
            None => first.clone(),
        };
        let level_sizes = [Size::of(&first), Size::of(&last)];
        let mut sizes = level_sizes.clone();
        if may_shrink {
            sizes = shrunk_to_fit(&first, &last, room_for_walls(set, &first.recipe))?;
        }
        let is_shrunk = sizes != level_sizes;
        let [first_size, last_size] = sizes;
        Ok(MazeKind { first_size, last_size, is_shrunk, settings: first, may_repeat: None })
    }

    /// Step 0 has the first size, and step `steps` has the last size.
    fn resize(&mut self, step: usize, steps: usize) -> Result<()> {
        let size = self.first_size.towards(&self.last_size, step, steps);
        if size != Size::of(&self.settings) {
            self.settings = self.settings.with_changes(&size.changes())?;
            self.may_repeat = None;
        }
        Ok(())
    }
}

fn has_few_possible_mazes(recipe: &Recipe) -> bool {
    // A builder opens about one wall for each cell.
    let walls_left = recipe.grid.inner_walls().len().saturating_sub(recipe.grid.cell_count());
    recipe.loops > MAX_LOOPS_FOR_NO_REPEATS || walls_left < MIN_WALLS_FOR_NO_REPEATS
}

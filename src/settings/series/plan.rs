//! Decides which grid each maze of a set has.

use crate::base::error::{Error, Result};
use crate::base::words::Word;
use crate::maze::{Grid, Recipe};
use crate::settings::grid::SIZE_KEYS;
use crate::settings::{Key, Level, Settings};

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
    first_size: Vec<(Key, usize)>,
    last_size: Vec<(Key, usize)>,
    /// The settings of one maze, at the size that was last asked for. They are kept because an outline is slow to cut.
    settings: Settings,
    /// The answer of [`Plan::may_repeat`] for that size. It is kept because a large grid has many walls to count.
    may_repeat: Option<bool>,
}

impl Plan {
    /// Returns an error if the settings do not suit the first size of the set, or its last size.
    pub fn new(settings: &Settings) -> Result<Plan> {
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
        let mut kinds = vec![MazeKind::new(first.clone(), paper.to_level)?];
        for turn in &paper.turns {
            let turned = turn.apply_to(&first, Level::nearest(&first.recipe.grid)).map_err(|error| {
                error.prefixed(format!("The mazes cannot take turns with {}. ", turn.word()))
            })?;
            kinds.push(MazeKind::new(turned, paper.to_level)?);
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
    fn new(first: Settings, last_level: Option<Level>) -> Result<MazeKind> {
        let first_size = size_of(&first);
        let mut last_size = first_size.clone();
        if let Some(level) = last_level {
            let last = first.with_changes(&[(Key::Level, level.word().into())]).map_err(|error| {
                error.prefixed(format!("The mazes cannot reach the level {}. ", level.word()))
            })?;
            last_size = size_of(&last);
        }
        Ok(MazeKind { first_size, last_size, settings: first, may_repeat: None })
    }

    /// Step 0 has the first size, and step `steps` has the last size.
    fn resize(&mut self, step: usize, steps: usize) -> Result<()> {
        let mut size = Vec::new();
        for (&(key, first), &(_, last)) in self.first_size.iter().zip(&self.last_size) {
            size.push((key, interpolate(first, last, step, steps)));
        }
        if size != size_of(&self.settings) {
            let changes: Vec<(Key, String)> =
                size.iter().map(|&(key, length)| (key, length.to_string())).collect();
            self.settings = self.settings.with_changes(&changes)?;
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

/// The columns and the rows, or the rings.
fn size_of(settings: &Settings) -> Vec<(Key, usize)> {
    let mut size = Vec::new();
    for key in SIZE_KEYS {
        if let Some(length) = settings.recipe.grid.length_for_setting(key.word()) {
            size.push((key, length));
        }
    }
    size
}

/// The length that lies `step` of `steps` equal steps from `first` towards `last`. A half is rounded up.
fn interpolate(first: usize, last: usize, step: usize, steps: usize) -> usize {
    // In a browser, a `usize` has only 32 bits, which is too few for these products.
    let weighted_sum = first as u64 * (steps - step) as u64 + last as u64 * step as u64;
    let steps = steps as u64;
    ((weighted_sum + steps / 2) / steps) as usize
}

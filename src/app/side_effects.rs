//! Some settings cannot go together. When the user changes one in the panel, the others make way for it.

use crate::base::error::Result;
use crate::base::words::{Word, plain_word};
use crate::maze::{Grid, Shape};
use crate::settings::{Key, Level, Settings, Sheet};

/// What the settings were before a sheet with a table made the maze small.
#[derive(Clone)]
pub struct BeforeTable {
    pub settings: Settings,
    /// The grid that the maze was given for the table.
    pub small_grid: Grid,
}

/// The change that the user has asked for, with the changes that it brings along.
pub fn all_changes(
    settings: &Settings,
    key: Key,
    value: &str,
    before_table: Option<&BeforeTable>,
) -> Result<Vec<(Key, String)>> {
    let grid = &settings.recipe.grid;
    let mut changes = vec![(key, value.to_string())];
    match key {
        Key::Shape => {
            // A new shape keeps the level, unless the sheet needs a maze with few cells.
            if !settings.paper.sheet.has_a_table()
                && let Some(level) = Level::from_grid(grid)
            {
                changes.push((Key::Level, level.word().into()));
            }
            if value == Shape::Round.word() {
                changes.push((Key::Outline, "none".into()));
            }
        }
        // Neither a round maze nor one with floors can have an outline.
        Key::Outline | Key::OutlineText | Key::OutlineCells => {
            let is_an_outline =
                !value.trim().is_empty() && (key != Key::Outline || plain_word(value) != "none");
            if is_an_outline && !grid.can_remove_cells() {
                changes.push((Key::Shape, Shape::Square.word().into()));
                changes.push((Key::Floors, "1".into()));
            }
        }
        Key::Sheet => {
            if let Some(before) = before_table
                && !Sheet::read(value)?.has_a_table()
            {
                changes.extend(before.changes_to_undo(grid));
            }
        }
        _ => {}
    }
    Ok(changes)
}

impl BeforeTable {
    /// A size that the user has chosen for the table stays.
    fn changes_to_undo(&self, grid: &Grid) -> Vec<(Key, String)> {
        let old_grid = &self.settings.recipe.grid;
        let mut keys = vec![Key::PerPage, Key::AnswersPerPage];
        let mut changes = Vec::new();
        if *grid == self.small_grid {
            keys.extend([Key::Start, Key::Goal]);
            match Level::from_grid(old_grid) {
                Some(level) => changes.push((Key::Level, level.word().into())),
                None => keys.extend([Key::Cols, Key::Rows, Key::Rings]),
            }
        } else if grid.shape() != self.small_grid.shape() {
            changes.push((Key::Level, Level::nearest(old_grid).word().into()));
        }
        for key in keys {
            if let Some(value) = self.settings.value(key) {
                changes.push((key, value));
            }
        }
        changes
    }
}

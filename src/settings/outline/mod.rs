//! The settings that give the maze an outline: a figure, a text or a picture.

pub mod lines;
#[cfg(test)]
mod tests;

use super::values::last_value;
use super::{Choice, Key, Settings};
use crate::base::error::{Error, Result};
use crate::base::words::{Word, plain_word, without_invisibles};
use crate::maze::{FIGURES, Outline};

/// The core reads no files, so a front end replaces `OutlineFile` with `OutlineCells` before it gets here.
pub const KEYS: [Key; 4] = [Key::Outline, Key::OutlineText, Key::OutlineCells, Key::OutlineFile];
const NONE: &str = "none";

/// The outline after the changes.
pub fn changed_outline(mut outline: Option<Outline>, changes: &[(Key, String)]) -> Result<Option<Outline>> {
    let mut chosen_by = None;
    for key in KEYS {
        let Some(text) = last_value(changes, key) else { continue };
        if key == Key::Outline && plain_word(text) == NONE {
            outline = None;
        } else if key == Key::OutlineText && without_invisibles(text).trim().is_empty() {
            // An empty text removes a text outline, but leaves a figure or a picture as it is.
            if matches!(outline, Some(Outline::Text(_))) {
                outline = None;
            }
        } else {
            let new = read(key, text)?;
            // A text that is typed again keeps its lines.
            if !matches!((&outline, &new), (Some(Outline::Text(a)), Outline::Text(b)) if a.capitals == b.capitals)
            {
                outline = Some(new);
            }
            if let Some(earlier_key) = chosen_by {
                return Err(two_outlines(earlier_key, key));
            }
            chosen_by = Some(key);
        }
    }
    lines::with_given_lines(outline, changes)
}

fn read(key: Key, text: &str) -> Result<Outline> {
    match key {
        Key::Outline => text.parse(),
        Key::OutlineText => Outline::text(text),
        Key::OutlineCells => Outline::from_code(text),
        _ => Err(Error::input("There are no files here: choose the picture under Outline.")),
    }
}

fn two_outlines(first: Key, second: Key) -> Error {
    // The user chose a file, and does not know that it was turned into cells.
    let name = |key: Key| if key == Key::OutlineCells { Key::OutlineFile.word() } else { key.word() };
    Error::input("A maze has one outline: give ")
        .setting(name(first))
        .text(" or ")
        .setting(name(second))
        .text(", but not both.")
}

/// The value of one of the [`KEYS`]. Only the key for the kind of outline that the maze has gets a value.
pub fn write(settings: &Settings, key: Key) -> Option<String> {
    match (settings.outline()?, key) {
        (Outline::Text(text), Key::OutlineText) => Some(text.capitals),
        (Outline::Picture(_), Key::OutlineCells) => settings.recipe.grid.cells_code(),
        (Outline::Text(_) | Outline::Picture(_), _) => None,
        (figure, Key::Outline) => Some(figure.word().into()),
        _ => None,
    }
}

pub fn choices(settings: &Settings) -> Vec<Choice> {
    let chosen = settings.outline().map_or(NONE, |outline| outline.word());
    let mut choices = vec![Choice::new(NONE, "None", chosen == NONE)];
    for figure in FIGURES.iter() {
        choices.push(Choice::new(figure.word, figure.label, chosen == figure.word));
    }
    choices
}

/// A link holds only the cells that were cut from a picture. If `picture` is the code of that same picture, this
/// makes it the outline again, so that other sizes are cut from the picture and not from the coarse cells.
pub fn restore_picture(settings: &mut Settings, picture: &str) {
    if let Some(Outline::Picture(_)) = settings.outline()
        && let Ok(outline) = Outline::from_code(picture)
        && let Ok(grid) = settings.recipe.grid.with_outline(&outline)
        && grid.cells_code() == settings.recipe.grid.cells_code()
    {
        settings.recipe.grid = grid;
    }
}

pub fn warnings(settings: &Settings) -> Vec<String> {
    let Some(recipe) = settings.builder_recipe() else { return Vec::new() };
    let mut warnings = recipe.grid.outline_warnings();
    let has_other_sizes = settings.paper.has_varying_grids() || settings.is_shrunk();
    if has_other_sizes && recipe.grid.is_picture_from_cells() {
        let warning = "A link holds the picture only at the first maze's size, so mazes of other sizes or shapes \
            are coarse: choose the picture again.";
        warnings.push(warning.into());
    }
    warnings
}

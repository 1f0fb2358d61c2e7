//! The settings that give an outline, and the size that suits it.

pub mod footer;
#[cfg(test)]
mod tests;

use super::reading::{changed_whole_grid, last_of};
use super::{Choice, Key, Level, Settings};
use crate::base::error::{Error, Result};
use crate::base::words::{Word, plain_word, without_invisibles};
use crate::maze::{FIGURES, Grid, Outline};

/// A front end that has files turns the last into the one before.
pub const KEYS: [Key; 4] = [Key::Outline, Key::OutlineText, Key::OutlineCells, Key::OutlineFile];
const OF_THE_GRID: [Key; 6] = [Key::Level, Key::Shape, Key::Cols, Key::Rows, Key::Rings, Key::Floors];

impl Settings {
    /// A maze that was drawn or opened keeps its cells, but has no outline to name.
    pub(crate) fn outline(&self) -> Option<Outline> {
        self.built()?.grid.outline()
    }

    /// The code of the outline, if that is a picture. A link holds only the cells of its maze, and this holds more.
    pub(crate) fn picture(&self) -> Option<String> {
        self.outline()?.code()
    }

    /// If the outline's cells were cut from this picture, other sizes are cut from the picture too, and not from them.
    pub(crate) fn with_whole_picture(mut self, picture: Option<&str>) -> Settings {
        if let Some(Outline::Picture(_)) = self.outline()
            && let Some(outline) = picture.and_then(|code| Outline::from_code(code).ok())
            && let Ok(grid) = self.recipe.grid.with_outline(&outline)
            && grid.code_of_cells() == self.recipe.grid.code_of_cells()
        {
            self.recipe.grid = grid;
        }
        self
    }

    pub(crate) fn outline_warnings(&self) -> Vec<String> {
        let Some(recipe) = self.built() else { return Vec::new() };
        let mut warnings = recipe.grid.outline_warnings();
        if self.paper.has_a_plan() && recipe.grid.is_all_of_its_picture() {
            let warning = "A link holds the picture only at the first maze's size, so mazes of other sizes or shapes \
                are coarse: choose the picture again.";
            warnings.push(warning.into());
        }
        warnings
    }
}

/// Another outline or shape keeps the level. Of columns and rows, one is enough.
pub fn changed_grid(old: &Grid, changes: &[(Key, String)]) -> Result<Grid> {
    let given = |key| last_of(changes, key);
    let before = old.outline();
    let outline = changed_outline(&before, &given)?;
    if outline == before && OF_THE_GRID.into_iter().all(|key| given(key).is_none()) {
        return Ok(old.clone());
    }
    if outline.is_none() && before.is_none() {
        return changed_whole_grid(old, changes);
    }
    let level = given(Key::Level).map(Level::read).transpose()?.or(Level::of(old));
    let as_a_change = Vec::from_iter(level.map(|level| (Key::Level, level.word().to_string())));
    let whole = changed_whole_grid(&old.whole(), &[&as_a_change, changes].concat())?;
    let Some(outline) = outline else { return Ok(whole) };
    let (shape, lengths) = (Outline::shape_of(&whole)?, whole.lengths());
    let cut = |lengths: [usize; 2]| (shape.about().grid)(&lengths)?.with_outline(&outline);
    match (given(Key::Cols), given(Key::Rows), level) {
        (Some(_), Some(_), _) => whole.with_outline(&outline),
        (Some(_), None, _) => cut([lengths[0], outline.other_length(shape, 0, lengths[0])]),
        (None, Some(_), _) => cut([outline.other_length(shape, 1, lengths[1]), lengths[1]]),
        (None, None, Some(level)) => level.grid(shape, Some(&outline)),
        // A size that was chosen for another outline, or for none, stays only if this one can be seen in it.
        (None, None, None) => match whole.with_outline(&outline) {
            _ if old.shape() != Some(shape) => Level::Medium.grid(shape, Some(&outline)),
            Ok(grid) if !grid.is_too_coarse() || before.as_ref() == Some(&outline) => Ok(grid),
            _ => Level::Kids.grid(shape, Some(&outline)),
        },
    }
}

fn changed_outline<'a>(
    before: &Option<Outline>,
    given: &dyn Fn(Key) -> Option<&'a str>,
) -> Result<Option<Outline>> {
    let (mut outline, mut chosen_by) = (before.clone(), None);
    for (key, text) in KEYS.into_iter().filter_map(|key| Some((key, given(key)?))) {
        let is_blank = without_invisibles(text).trim().is_empty();
        let new = match key {
            Key::Outline if plain_word(text) == "none" => None,
            Key::OutlineText if is_blank && matches!(outline, Some(Outline::Text(_))) => None,
            Key::OutlineText if is_blank => continue,
            Key::Outline => Some(text.parse()?),
            Key::OutlineText => Some(Outline::text(text)?),
            Key::OutlineCells => Some(Outline::from_code(text)?),
            _ => return Err(Error::input("There are no files here: choose the picture under Outline.")),
        };
        if let Some(first) = new.as_ref().and_then(|_| chosen_by.replace(key)) {
            let name = |key| if key == Key::OutlineCells { Key::OutlineFile } else { key }.word();
            return Err(Error::input("A maze has one outline: give ")
                .setting(name(first))
                .text(" or ")
                .setting(name(key))
                .text(", but not both."));
        }
        outline = new;
    }
    Ok(outline)
}

pub fn choices(settings: &Settings) -> Vec<Choice> {
    let now = settings.outline().map_or("none", |outline| outline.word());
    let all = [("none", "None")].into_iter().chain(FIGURES.iter().map(|figure| (figure.word, figure.label)));
    all.map(|(word, label)| Choice::new(word, label, word == now)).collect()
}

/// What one of the keys says of the settings' outline, if it is for that kind.
pub fn write(settings: &Settings, key: Key) -> Option<String> {
    match (settings.outline()?, key) {
        (Outline::Text(text), Key::OutlineText) => Some(text.0),
        (Outline::Picture(_), Key::OutlineCells) => settings.recipe.grid.code_of_cells(),
        (Outline::Text(_) | Outline::Picture(_), _) => None,
        (figure, _) => (key == Key::Outline).then(|| figure.word().into()),
    }
}

//! Changes settings by values that people have typed.

use unicode_normalization::UnicodeNormalization;

use super::{Key, Level, Settings, ShapeName, builders, limits};
use crate::base::error::{Error, Result};
use crate::base::words::{Word, commas, one_line, plain_word, without_invisibles};
use crate::maze::{Doors, Grid, Size};

impl Settings {
    /// These settings with all the changes at once, so their order makes no difference.
    pub(crate) fn changed(&self, changes: &[(Key, String)]) -> Result<Settings> {
        let mut settings = self.clone();
        let grid = changed_grid(&self.recipe.grid, changes)?;
        if ShapeName::of(&grid) != ShapeName::of(&self.recipe.grid) {
            settings.recipe.doors = Doors::for_shape(&grid)[0];
        }
        settings.recipe.grid = grid;
        for (key, text) in changes {
            (key.about().read)(&mut settings, text)?;
        }
        if let Some(random) = settings.drawn_from {
            settings = settings.with_drawn_seed(random);
        }
        settings.recipe.check()?;
        builders::check(&settings)?;
        Ok(settings)
    }
}

fn changed_grid(old: &Grid, changes: &[(Key, String)]) -> Result<Grid> {
    let given = |wanted: Key| changes.iter().rfind(|(key, _)| *key == wanted).map(|(_, text)| text.as_str());
    let number = |key: Key| given(key).map(|text| whole_number(key, text)).transpose();
    let (cols, rows, rings) = (number(Key::Cols)?, number(Key::Rows)?, number(Key::Rings)?);
    let level = given(Key::Level).map(Level::read).transpose()?;
    let named = given(Key::Shape).map(ShapeName::read).transpose()?;
    let shape = match (named, cols.or(rows), rings) {
        (Some(ShapeName::Round), Some(_), _) | (None, Some(_), Some(_)) => {
            return Err(Error::input(
                "A round maze has rings, not columns and rows: give --rings, or else --cols and --rows with the shape square.",
            ));
        }
        (Some(ShapeName::Square), _, Some(_)) => {
            return Err(Error::input(
                "A square maze has no rings: give --cols and --rows, or else --rings with the shape round.",
            ));
        }
        (Some(shape), ..) => shape,
        (None, Some(_), None) => ShapeName::Square,
        (None, None, Some(_)) => ShapeName::Round,
        (None, None, None) if level.is_none() => return Ok(old.clone()),
        (None, None, None) => ShapeName::of(old).unwrap_or(ShapeName::Square),
    };
    let size = match level {
        None if ShapeName::of(old) == Some(shape) => old.size(),
        _ => level.unwrap_or(Level::Medium).size(shape),
    };
    Grid::of(&match size {
        Size::Square { cols: old_cols, rows: old_rows } => {
            Size::Square { cols: cols.unwrap_or(old_cols), rows: rows.unwrap_or(old_rows) }
        }
        Size::Round { rings: old_rings } => Size::Round { rings: rings.unwrap_or(old_rings) },
        lattice @ Size::Lattice(_) => lattice,
    })
}

fn whole_number(key: Key, text: &str) -> Result<usize> {
    use std::num::IntErrorKind::PosOverflow;
    let name = key.word();
    without_invisibles(text).trim().parse::<usize>().map_err(|error| match error.kind() {
        PosOverflow => {
            Error::input(format!("The setting {name} is {text}, which is far past every limit: try 20."))
        }
        _ => Error::input(format!(
            "The setting {name} needs a whole number in plain digits, such as 20, not {text:?}."
        )),
    })
}

pub fn up_to(limit: usize, key: Key, text: &str) -> Result<usize> {
    let number = whole_number(key, text)?;
    if (1..=limit).contains(&number) {
        return Ok(number);
    }
    Err(Error::input(format!(
        "The setting {} cannot be {number}: use 1 up to the limit of {}.",
        key.word(),
        commas(limit)
    )))
}

pub fn switch(key: Key, text: &str) -> Result<bool> {
    match plain_word(text).as_str() {
        "true" | "yes" | "on" | "1" => Ok(true),
        "false" | "no" | "off" | "0" => Ok(false),
        _ => Err(Error::input(format!("The setting {} is true or false, not {text:?}.", key.word()))),
    }
}

pub fn speed(text: &str) -> Result<f64> {
    let no_number =
        |_| Error::input(format!("The speed needs a number of steps a second, such as 2.5, not {text:?}."));
    limits::checked_speed(text.trim().parse().map_err(no_number)?)
}

pub fn title(text: &str) -> Result<String> {
    let title: String = one_line("title", text)?.nfc().collect();
    match title.chars().count() {
        0..=limits::TITLE_CHARACTERS => Ok(title),
        length => Err(Error::input(format!(
            "The title has {length} characters, and the limit is {}.",
            limits::TITLE_CHARACTERS
        ))),
    }
}

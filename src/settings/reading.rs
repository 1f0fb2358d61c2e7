//! Changes settings by values that people have typed.

use unicode_normalization::UnicodeNormalization;

use super::outline::changed_grid;
use super::{Key, Level, Settings, builders, limits, search};
use crate::base::error::{Error, Result};
use crate::base::words::{Word, commas, list, one_line, plain_word, without_invisibles};
use crate::maze::{Ends, Grid, Maze, Shape};

impl Settings {
    /// These settings with all the changes at once, so their order makes no difference.
    pub(crate) fn changed(&self, changes: &[(Key, String)]) -> Result<Settings> {
        if let Some(settings) = self.changed_by_lists(changes)? {
            return Ok(settings);
        }
        let mut settings = match last_of(changes, Key::OwnMaze) {
            Some(code) => self.with_own(Maze::from_code(code)?),
            None => self.clone(),
        };
        let grid = changed_grid(&settings.recipe.grid, changes)?;
        if grid.about().doors != settings.recipe.grid.about().doors {
            settings.recipe.doors = grid.about().doors[0];
        }
        if !grid.is_like(&settings.recipe.grid) {
            settings.recipe.ends = Ends::default();
        }
        settings.recipe.grid = grid;
        let old_defaults = settings.default_loops_and_mud();
        for (key, text) in changes {
            (key.about().read)(&mut settings, text)?;
        }
        settings.follow_defaults(old_defaults, changes);
        if let Some(random) = settings.drawn_from {
            settings = settings.with_drawn_seed(random);
        }
        settings.settle_own()?;
        settings.recipe.check()?;
        builders::check(&settings)?;
        search::check(&settings)?;
        settings.check_sheet()?;
        settings.check_series()?;
        Ok(settings)
    }
}

/// The value that counts, if the changes have this key.
pub fn last_of(changes: &[(Key, String)], wanted: Key) -> Option<&str> {
    changes.iter().rfind(|(key, _)| *key == wanted).map(|(_, text)| text.as_str())
}

pub fn changed_whole_grid(old: &Grid, changes: &[(Key, String)]) -> Result<Grid> {
    let given = |key| last_of(changes, key);
    let is_a_size = |key: &Key| Shape::all().any(|shape| shape.about().sizes.contains(&key.word()));
    let sizes: Vec<Key> = Key::all().filter(|key| is_a_size(key) && given(*key).is_some()).collect();
    let (level, named) =
        (given(Key::Level).map(Level::read).transpose()?, given(Key::Shape).map(read_shape).transpose()?);
    let has = |shape: &Shape, key: Key| shape.about().sizes.contains(&key.word());
    let implied = sizes
        .first()
        .and_then(|&key| old.shape().into_iter().chain(Shape::all()).find(|shape| has(shape, key)));
    let floors = given(Key::Floors).map(|text| whole_number(Key::Floors, text)).transpose()?;
    let as_before = (level.is_some() || floors.is_some()).then(|| old.shape().unwrap_or(Shape::Square));
    let Some(shape) = named.or(implied).or(as_before) else {
        return Ok(old.clone());
    };
    let mut lengths = match level {
        None if old.shape() == Some(shape) => old.lengths(),
        _ => level.unwrap_or(Level::Medium).lengths(shape).to_vec(),
    };
    for key in sizes {
        let Some(place) = shape.about().sizes.iter().position(|&size| size == key.word()) else {
            return Err(no_such_size(shape, key));
        };
        lengths[place] = whole_number(key, given(key).unwrap_or_default())?;
    }
    let floors = floors.or(old.floors().filter(|_| old.shape() == Some(shape)));
    (shape.about().grid)(&lengths)?.stacked(floors.unwrap_or(1))
}

/// The error for a size that the shape does not have, such as the rings of a square maze.
fn no_such_size(shape: Shape, size: Key) -> Error {
    let name = size.word();
    let mut error = Error::input(format!("A {} has no {name}: give ", shape.about().called));
    for (index, own_size) in shape.about().sizes.iter().enumerate() {
        if index > 0 {
            error = error.text(" and ");
        }
        error = error.setting(own_size);
    }
    let other_shapes: Vec<&str> =
        Shape::all().filter(|other| other.about().sizes.contains(&name)).map(Shape::word).collect();
    error.text(", or else ").setting(name).text(format!(" with the shape {}.", list(&other_shapes, "or")))
}

/// People also say "hexagons", "hexagonal" and "triangular".
pub fn read_shape(text: &str) -> Result<Shape> {
    let word = plain_word(text).replace("angular", "angle");
    let bare = word.trim_end_matches('s').trim_end_matches("al");
    let is_meant = |shape: &Shape| bare == shape.word() || bare == plain_word(&shape.label());
    Shape::all().find(is_meant).map_or_else(|| Shape::read(text), Ok)
}

pub fn whole_number(key: Key, text: &str) -> Result<usize> {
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

/// An address without what follows its `#`. An empty text is none.
pub fn site(text: &str) -> Result<Option<String>> {
    let line = one_line("site", text)?;
    let address = line.split('#').next().unwrap_or_default().replace(' ', "%20");
    match address.split_once("://") {
        _ if line.is_empty() => Ok(None),
        Some((scheme, rest)) if !rest.is_empty() && matches!(&*scheme.to_lowercase(), "http" | "https") => {
            Ok(Some(address))
        }
        _ => Err(Error::input(format!(
            "The site needs a whole web address that begins with https:// or http://, not {text:?}."
        ))),
    }
}

/// A title, or an instruction.
pub fn short_text(what: &str, text: &str) -> Result<String> {
    let line: String = one_line(what, text)?.nfc().collect();
    match line.chars().count() {
        0..=limits::TITLE_CHARACTERS => Ok(line),
        length => Err(Error::input(format!(
            "The {what} has {length} characters, and the limit is {}.",
            limits::TITLE_CHARACTERS
        ))),
    }
}

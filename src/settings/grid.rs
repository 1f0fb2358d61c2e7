//! Works out the new grid from the settings that depend on each other: level, shape, size, floors and outline.

use super::outline::changed_outline;
use super::outline::lines::{self, grid_at_level};
use super::values::{has_key, last_value, read_whole_number};
use super::{Key, Level, stairs};
use crate::base::error::{Error, Result};
use crate::base::words::{Word, list, plain_word};
use crate::maze::{Grid, Outline, Shape};

/// Each shape has some of these sizes.
pub const SIZE_KEYS: [Key; 3] = [Key::Cols, Key::Rows, Key::Rings];
const GRID_KEYS: [Key; 6] = [Key::Level, Key::Shape, Key::Cols, Key::Rows, Key::Rings, Key::Floors];

/// This also reads "hexagons", "hexagonal" and "triangular".
pub fn read_shape(text: &str) -> Result<Shape> {
    let word = plain_word(text).replace("angular", "angle");
    let name = word.trim_end_matches('s').trim_end_matches("al");
    match Shape::all().find(|shape| name == shape.word() || name == plain_word(&shape.label())) {
        Some(shape) => Ok(shape),
        None => Shape::read(text),
    }
}

/// The grid after the changes. A new outline or a new shape keeps the level of the old grid.
pub fn changed_grid(old: &Grid, changes: &[(Key, String)]) -> Result<Grid> {
    let old_outline = old.outline();
    let outline = changed_outline(old_outline.clone(), changes)?;
    let is_same_outline = outline == old_outline;
    if is_same_outline && !GRID_KEYS.into_iter().any(|key| has_key(changes, key)) {
        return Ok(old.clone());
    }
    if outline.is_none() && old_outline.is_none() {
        return changed_whole_grid(old, given_level(changes)?, changes);
    }

    let level = given_level(changes)?.or(Level::from_grid(old));
    let whole = changed_whole_grid(&old.whole(), level, changes)?;
    let Some(outline) = outline else { return Ok(whole) };
    let shape = Outline::supported_shape(&whole)?;
    if has_key(changes, Key::Cols) || has_key(changes, Key::Rows) {
        return cut_at_given_size(&whole, &outline, changes);
    }
    if let Some(level) = level {
        return grid_at_level(old, &outline, shape, level, changes);
    }
    if old.shape() != Some(shape) {
        return grid_at_level(old, &outline, shape, Level::Medium, changes);
    }
    // A custom size that was not chosen for this outline stays only if the outline can be recognised at that size.
    match whole.with_outline(&outline) {
        Ok(grid) if is_same_outline || !grid.is_too_coarse() => Ok(grid),
        _ => grid_at_level(old, &outline, shape, Level::Kids, changes),
    }
}

/// Whether the changes give columns, rows or rings. A level does not count.
pub fn has_a_size(changes: &[(Key, String)]) -> bool {
    SIZE_KEYS.into_iter().any(|key| has_key(changes, key))
}

/// The changes that give a grid another level, and keep its kind of layout: its lines, or its lack of a stair limit.
pub fn changes_to_level(grid: &Grid, level: Level) -> Vec<(Key, String)> {
    let lines = grid.text_lines().map_or(lines::ANY.into(), |lines| lines.to_string());
    let mut changes = vec![(Key::Level, level.word().into()), (Key::Lines, lines)];
    if grid.stair_limit().is_none() {
        changes.push((Key::Stairs, stairs::ANY.into()));
    }
    changes
}

fn given_level(changes: &[(Key, String)]) -> Result<Option<Level>> {
    last_value(changes, Key::Level).map(Level::read).transpose()
}

/// If only the columns or only the rows are given, the other length follows from the proportions of the outline.
fn cut_at_given_size(whole: &Grid, outline: &Outline, changes: &[(Key, String)]) -> Result<Grid> {
    let shape = Outline::supported_shape(whole)?;
    let mut lengths = whole.lengths();
    if !has_key(changes, Key::Rows) {
        lengths[1] = outline.other_length(shape, 0, lengths[0]);
    } else if !has_key(changes, Key::Cols) {
        lengths[0] = outline.other_length(shape, 1, lengths[1]);
    } else {
        return whole.with_outline(outline);
    }
    (shape.about().make_grid)(&lengths[..2])?.with_outline(outline)
}

/// The grid after the changes, before any outline is cut from it. A size in the changes overrides the level.
fn changed_whole_grid(old: &Grid, level: Option<Level>, changes: &[(Key, String)]) -> Result<Grid> {
    let named_shape = last_value(changes, Key::Shape).map(read_shape).transpose()?;
    let mut floors =
        last_value(changes, Key::Floors).map(|text| read_whole_number(Key::Floors, text)).transpose()?;
    let shape = match named_shape.or(shape_implied_by_size(old, changes)) {
        Some(shape) => shape,
        None if level.is_some() || floors.is_some() => old.shape().unwrap_or(Shape::Square),
        None => return Ok(old.clone()),
    };
    let is_same_shape = old.shape() == Some(shape);

    let mut lengths = match level {
        Some(level) => level.lengths(shape).to_vec(),
        None if is_same_shape => old.lengths(),
        None => Level::Medium.lengths(shape).to_vec(),
    };
    for key in SIZE_KEYS {
        if let Some(text) = last_value(changes, key) {
            let index = index_of_size(shape, key).ok_or_else(|| no_such_size(shape, key))?;
            lengths[index] = read_whole_number(key, text)?;
        }
    }
    if floors.is_none() && is_same_shape {
        floors = old.floors();
    }
    (shape.about().make_grid)(&lengths)?.with_floors(floors.unwrap_or(1))
}

/// For example, somebody who gives a number of rings wants a round maze. The old shape stays if it has that size.
fn shape_implied_by_size(old: &Grid, changes: &[(Key, String)]) -> Option<Shape> {
    let size = SIZE_KEYS.into_iter().find(|&key| has_key(changes, key))?;
    match old.shape() {
        Some(shape) if has_size(shape, size) => Some(shape),
        _ => Shape::all().find(|&shape| has_size(shape, size)),
    }
}

/// Where this size is among the lengths of the shape.
fn index_of_size(shape: Shape, size: Key) -> Option<usize> {
    shape.about().size_settings.iter().position(|&name| name == size.word())
}

fn has_size(shape: Shape, size: Key) -> bool {
    index_of_size(shape, size).is_some()
}

/// The error for a size that the shape does not have, such as the rings of a square maze.
fn no_such_size(shape: Shape, size: Key) -> Error {
    let name = size.word();
    let mut error = Error::input(format!("A {} has no {name}: give ", shape.about().noun));
    for (index, own_size) in shape.about().size_settings.iter().enumerate() {
        if index > 0 {
            error = error.text(" and ");
        }
        error = error.setting(own_size);
    }
    let other_shapes: Vec<&str> =
        Shape::all().filter(|&other| has_size(other, size)).map(Shape::word).collect();
    error.text(", or else ").setting(name).text(format!(" with the shape {}.", list(&other_shapes, "or")))
}

//! A list of shapes or of outlines is a short way to give turns.
//!
//! `shape=square,hex,round` means `shape=square` with `take-turns=hex,round`. If both settings have a list, each list
//! repeats at its own pace. A round maze cannot have an outline, so it is left whole.

use super::turns::{self, NONE, SAME};
use crate::base::error::{Error, Result};
use crate::base::words::{Word, plain_word};
use crate::maze::Shape;
use crate::settings::grid::read_shape;
use crate::settings::values::{has_key, last_value};
use crate::settings::{Key, Settings};

/// The settings with all the changes, or `None` if the changes have no list.
pub fn apply(settings: &Settings, changes: &[(Key, String)]) -> Result<Option<Settings>> {
    let lists = Lists { shapes: list_for(Key::Shape, changes), outlines: list_for(Key::Outline, changes) };
    if lists.shapes.is_empty() && lists.outlines.is_empty() {
        return Ok(None);
    }
    if has_key(changes, Key::TakeTurns) {
        return Err(Error::input("A list of shapes or outlines is a short way to say ")
            .setting("take-turns")
            .text(": give one or the other."));
    }
    let first = settings.with_changes(&lists.changes_for_first_maze(changes))?;
    let period = lists.period();
    turns::check_count(period - 1)?;
    let turns: Vec<String> = (1..period).map(|index| lists.turn(index, &first)).collect();
    Ok(Some(first.with_changes(&[(Key::TakeTurns, turns.join(","))])?))
}

/// The list is empty if the changes give the key a single value, or no value.
fn list_for(key: Key, changes: &[(Key, String)]) -> Vec<&str> {
    match last_value(changes, key) {
        Some(text) if text.contains([',', ';']) => turns::split_list(text),
        _ => Vec::new(),
    }
}

struct Lists<'a> {
    shapes: Vec<&'a str>,
    outlines: Vec<&'a str>,
}

impl Lists<'_> {
    /// The same changes, but with only the first item of each list.
    fn changes_for_first_maze(&self, changes: &[(Key, String)]) -> Vec<(Key, String)> {
        let mut for_first_maze = Vec::new();
        for (key, text) in changes {
            let value = match key {
                Key::Shape if !self.shapes.is_empty() => self.shapes[0],
                Key::Outline if !self.outlines.is_empty() && self.is_round(0) => NONE,
                Key::Outline if !self.outlines.is_empty() => self.outlines[0],
                _ => text,
            };
            for_first_maze.push((*key, value.to_string()));
        }
        for_first_maze.push((Key::TakeTurns, NONE.into()));
        for_first_maze
    }

    /// After this many mazes, both lists are back at their beginnings.
    fn period(&self) -> usize {
        let shape_count = self.shapes.len().max(1);
        let outline_count = self.outlines.len().max(1);
        let mut period = shape_count;
        while !period.is_multiple_of(outline_count) {
            period += shape_count;
        }
        period
    }

    /// The turn of the maze with this index, such as `hex star`. Where there is no list, it follows the first maze.
    fn turn(&self, index: usize, first: &Settings) -> String {
        let first_shape = first.recipe.grid.shape().map_or("", Shape::word);
        let first_outline = if first.outline().is_some() { SAME } else { NONE };
        let shape = repeating_item(&self.shapes, index).unwrap_or(first_shape);
        let outline = repeating_item(&self.outlines, index).unwrap_or(first_outline);
        if plain_word(outline) == NONE || self.is_round(index) {
            shape.into()
        } else {
            format!("{shape} {outline}")
        }
    }

    fn is_round(&self, index: usize) -> bool {
        repeating_item(&self.shapes, index).is_some_and(|shape| read_shape(shape) == Ok(Shape::Round))
    }
}

/// After its last item, a list begins again.
fn repeating_item<'a>(list: &[&'a str], index: usize) -> Option<&'a str> {
    if list.is_empty() { None } else { Some(list[index % list.len()]) }
}

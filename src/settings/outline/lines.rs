//! The setting `lines`. A text at a level gets the lines on which a pencil fits through it.

use crate::base::error::{Error, Result};
use crate::maze::{Grid, Name, Outline, Shape};
use crate::settings::values::{has_key, last_value, read_optional_number};
use crate::settings::{Key, Level};

/// With this as the number of lines, a text is broken only at its spaces and inside very long words.
pub const ANY: &str = "any";
/// At Kids, up to this many letters on squares get no set lines. Their corridors are wide without them, and
/// `tests/released` holds such a command to its maze.
const MAX_INITIALS: usize = 2;

/// The outline with the lines that the changes give, if they give any.
pub fn with_given_lines(outline: Option<Outline>, changes: &[(Key, String)]) -> Result<Option<Outline>> {
    let Some(typed) = last_value(changes, Key::Lines) else { return Ok(outline) };
    let lines = read_optional_number(Key::Lines, ANY, typed)?;
    match outline {
        Some(Outline::Text(text)) => Ok(Some(Outline::Text(text.with_lines(lines)?))),
        _ if lines.is_none() => Ok(outline),
        _ => Err(Error::input("Only a text has lines: give ")
            .setting("outline-text")
            .text(" too, or use ")
            .setting_to("lines", ANY)
            .text(".")),
    }
}

/// The grid of an outline at a level. A text gets the usual lines, unless the user has chosen others.
pub fn grid_at_level(
    old: &Grid,
    outline: &Outline,
    shape: Shape,
    level: Level,
    changes: &[(Key, String)],
) -> Result<Grid> {
    let Outline::Text(text) = outline else { return level.grid(shape, Some(outline)) };
    let is_unchanged = old.outline().as_ref() == Some(outline)
        && old.shape() == Some(shape)
        && !has_key(changes, Key::Level);
    let is_chosen = text.lines.is_some() && has_chosen_lines(old);
    if has_key(changes, Key::Lines) || is_unchanged || is_chosen {
        return level.grid(shape, Some(outline));
    }
    let are_initials =
        text.capitals.chars().count() <= MAX_INITIALS && level == Level::Kids && shape == Shape::Square;
    let lines = if are_initials { None } else { Some(usual_lines(&text.capitals, shape)) };
    level.grid(shape, Some(&Outline::Text(text.with_lines(lines)?)))
}

/// Whether the grid is a text on other lines than the usual ones.
pub fn has_chosen_lines(grid: &Grid) -> bool {
    let (Some(Outline::Text(text)), Some(shape)) = (grid.outline(), grid.shape()) else { return false };
    text.lines.is_some_and(|lines| lines != usual_lines(&text.capitals, shape))
}

fn usual_lines(capitals: &str, shape: Shape) -> usize {
    Name::on_best_lines(capitals, shape, Name::WHOLE_PAGE).line_count()
}

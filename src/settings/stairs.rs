//! The setting `stairs`. A builder would make about every third passage a stair, so each level allows only a few.

use super::grid::has_a_size;
use super::values::{has_key, last_value, read_optional_number};
use super::{Key, Level, Sizing};
use crate::base::error::Result;
use crate::maze::Grid;

/// With this as the limit, any cell may have a stair.
pub const ANY: &str = "any";

/// The most stairs from one floor to the next. A link that grows to a level depends on these numbers.
fn limit_at(level: Level) -> usize {
    match level {
        Level::Kids => 2,
        Level::Easy => 3,
        Level::Medium => 6,
        Level::Hard => 10,
        Level::Expert => 16,
    }
}

/// `new` with its limit after the changes. A limit that the user chose stays, and any other follows the size.
pub fn with_changed_limit(old: &Grid, new: Grid, changes: &[(Key, String)], sizing: Sizing) -> Result<Grid> {
    let usual_limit = |grid: &Grid| Level::from_grid(grid).map(limit_at);
    let is_chosen = old.stair_limit().is_some() && old.stair_limit() != usual_limit(old);
    let keeps_its_size = !has_a_size(changes) && !has_key(changes, Key::Level);
    let limit = match last_value(changes, Key::Stairs) {
        Some(text) => read_optional_number(Key::Stairs, ANY, text)?,
        None if !matches!(new.floors(), Some(2..)) => None,
        None if is_chosen || (keeps_its_size && old.has_stairs()) => old.stair_limit(),
        None if sizing == Sizing::Given => None,
        None => usual_limit(&new),
    };
    match limit {
        Some(limit) => new.with_stair_limit(limit),
        None => Ok(new.without_stair_limit()),
    }
}

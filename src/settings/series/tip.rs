//! Advice for a set of mazes that is fine as it is, but could be better.

use crate::maze::{Builder, DiceKind, Doors, Ends};
use crate::settings::{Settings, Sheet};

/// With fewer mazes, nobody would see the pattern.
const MIN_MAZES_IN_A_CLASS_SET: usize = 10;
/// This is the size of the level Easy.
const MAX_CELLS_IN_A_SMALL_MAZE: usize = 12 * 12;

/// The backtracker begins at the bottom left, and its solution tends to pass on the other side of the doors.
pub fn tip(settings: &Settings) -> Option<&'static str> {
    let Settings { recipe, paper, .. } = settings;
    let is_a_class_set =
        paper.mazes >= MIN_MAZES_IN_A_CLASS_SET && paper.sheet == Sheet::Puzzle && !paper.has_varying_grids();
    let favors_one_side = recipe.builder == Builder::Backtracker
        && recipe.dice == DiceKind::ChaCha
        && matches!(recipe.doors, Doors::TopBottom | Doors::LeftRight)
        && recipe.loops == 0
        && recipe.ends == Ends::default()
        && recipe.grid.cell_count() <= MAX_CELLS_IN_A_SMALL_MAZE;
    if !is_a_class_set || !favors_one_side {
        return None;
    }
    Some(
        "The backtracker's solutions tend to keep to the same half of a small maze. \
        The builder Wilson favors no side.",
    )
}

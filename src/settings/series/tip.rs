//! Advice for a set that is fine as it is, and could be better.

use crate::maze::{Builder, DiceKind, Doors, Ends};
use crate::settings::{Settings, Sheet};

/// With fewer, nobody would see the pattern.
const MAZES_OF_A_CLASS: usize = 10;
/// Up to the level Easy.
const CELLS_OF_A_SMALL_MAZE: usize = 12 * 12;

impl Settings {
    /// The backtracker begins at the bottom left, and its solution tends to pass on the other side of the doors.
    pub(crate) fn tip(&self) -> Option<&'static str> {
        let Settings { recipe, paper, .. } = self;
        let is_a_class_set =
            paper.mazes >= MAZES_OF_A_CLASS && paper.sheet == Sheet::Puzzle && !paper.has_a_plan();
        let leans = (recipe.builder, recipe.dice) == (Builder::Backtracker, DiceKind::ChaCha)
            && matches!(recipe.doors, Doors::TopBottom | Doors::LeftRight)
            && (recipe.loops, &recipe.ends) == (0, &Ends::default())
            && recipe.grid.cell_count() <= CELLS_OF_A_SMALL_MAZE;
        (is_a_class_set && leans).then_some(
            "The backtracker's solutions tend to keep to the same half of a small maze. The builder Wilson favors no side.",
        )
    }
}

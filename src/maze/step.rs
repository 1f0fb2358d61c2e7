//! `Step`: the one kind of value that every builder and solver produces.

use super::cell::Cell;

/// One thing that an algorithm does, and that you can see it do.
///
/// ```
/// use turtle_maze::{Grid, Recipe, Step};
/// let recipe = Recipe::new(Grid::square(4, 4)?, "42".parse()?);
/// let carves = recipe.steps()?.filter(|step| matches!(step, Step::Carve { .. }));
/// assert_eq!(carves.count(), 15);
/// # Ok::<(), turtle_maze::Error>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "`from` and `to` need no more words")]
pub enum Step {
    /// The wall between two cells is taken away.
    Carve { from: Cell, to: Cell },
    /// Nothing is left to try at `from`, so the builder returns to `to`.
    Backtrack { from: Cell, to: Cell },
    /// A wall is looked at and kept: opening it would make a loop, or the dice said so.
    Keep { from: Cell, to: Cell },
    /// A search looks at a cell.
    Visit { cell: Cell },
    /// The solution is drawn one cell further.
    Trace { from: Cell, to: Cell },
    /// An algorithm drops a cell that needs no more work, such as one that a search has visited already.
    Skip { cell: Cell },
    /// A wall is put up, by a builder that begins with none.
    Wall { from: Cell, to: Cell },
    /// A room is about to be split by a wall, in which this passage will be the gap.
    Split { from: Cell, to: Cell },
    /// A builder begins a new walk at a cell.
    Start { cell: Cell },
    /// A random walk goes on to a neighbor, whether or not a wall is in the way, and carves nothing.
    Walk { from: Cell, to: Cell },
    /// The walk has come to a cell for the second time, and forgets the loop between the two.
    Erase { cell: Cell },
}

impl Step {
    /// The step's name in the output of the command `trace`.
    pub(crate) fn word(self) -> &'static str {
        match self {
            Step::Carve { .. } => "carve",
            Step::Backtrack { .. } => "backtrack",
            Step::Keep { .. } => "keep",
            Step::Visit { .. } => "visit",
            Step::Trace { .. } => "trace",
            Step::Skip { .. } => "skip",
            Step::Wall { .. } => "wall",
            Step::Split { .. } => "split",
            Step::Start { .. } => "start",
            Step::Walk { .. } => "walk",
            Step::Erase { .. } => "erase",
        }
    }

    /// Where the step begins and where it ends. Some steps stay in one cell.
    pub(crate) fn cells(self) -> (Cell, Cell) {
        match self {
            Step::Carve { from, to }
            | Step::Backtrack { from, to }
            | Step::Keep { from, to }
            | Step::Trace { from, to }
            | Step::Wall { from, to }
            | Step::Split { from, to }
            | Step::Walk { from, to } => (from, to),
            Step::Visit { cell } | Step::Skip { cell } | Step::Start { cell } | Step::Erase { cell } => {
                (cell, cell)
            }
        }
    }
}

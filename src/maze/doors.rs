//! Where a maze is entered and left. Choosing doors never changes its passages.

use std::cmp::Ordering;

use super::solvers;
use super::{Cell, Dice, Edge, Grid, Maze};
use crate::base::error::{Error, Result};
use crate::base::words::{Word, capitalized, list};

/// Where the entrance and the exit are.
///
/// ```
/// use turtle_maze::{Doors, Grid, Recipe};
/// let maze = Recipe::new(Grid::square(12, 10)?, "42".parse()?).with_doors(Doors::LeftRight).build()?;
/// assert_eq!(maze.row_col(maze.start()), (5, 0));
/// # Ok::<(), turtle_maze::Error>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Doors {
    /// In at the middle of the top row, out at the middle of the bottom row.
    TopBottom,
    /// In at the middle of the left edge, out at the middle of the right edge.
    LeftRight,
    /// In at the bottom left, out at the top right.
    Corners,
    /// The two edge cells with the longest walk between them.
    Farthest,
    /// Two cells on two different sides, which the seed decides.
    Random,
    /// The cells of `Corners` (on a round grid, of `Center`), with no gap in the outer wall.
    Closed,
    /// On a round grid: from the outer ring's first cell to the middle.
    Center,
    /// On a round grid: the two outer cells with the longest walk between them.
    Across,
}

impl Word for Doors {
    const KIND: &str = "kind of doors";
    const WORDS: &[(Self, &str)] = &[
        (Self::TopBottom, "top-bottom"),
        (Self::LeftRight, "left-right"),
        (Self::Corners, "corners"),
        (Self::Farthest, "farthest"),
        (Self::Random, "random"),
        (Self::Closed, "closed"),
        (Self::Center, "centre"),
        (Self::Across, "across"),
    ];

    /// The label keeps its hyphen, as the flag and the footer do.
    fn label(self) -> String {
        capitalized(self.word())
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Door {
    pub cell: Cell,
    /// The edge at which the outer wall is open, if it is.
    pub gap: Option<Edge>,
}

impl Door {
    pub(crate) fn closed(cell: Cell) -> Door {
        Door { cell, gap: None }
    }

    pub(crate) fn open(cell: Cell, edge: Edge) -> Door {
        Door { cell, gap: Some(edge) }
    }
}

impl Doors {
    pub(crate) fn check(self, grid: &Grid) -> Result<()> {
        let word = self.word();
        let about = grid.about();
        if !about.doors.contains(&self) {
            let allowed: Vec<&str> = about.doors.iter().map(|doors| doors.word()).collect();
            let words = list(&allowed, "or");
            let called = about.noun;
            return Err(Error::input(format!("A {called} cannot have {word} doors: use {words}.")));
        }
        match grid.special_doors(self, || Dice::from_number(0)) {
            Some((entrance, exit)) if entrance.cell == exit.cell => Err(Error::input(format!(
                "In a maze of {grid} both {word} doors would be in one cell: use the doors {}.",
                if self == Doors::Corners || self == Doors::Closed { "farthest" } else { "corners" }
            ))),
            _ => Ok(()),
        }
    }

    /// Whether the doors may be in other cells when only the seed changes.
    pub(super) fn depend_on_seed(self) -> bool {
        matches!(self, Doors::Farthest | Doors::Across | Doors::Random)
    }

    /// The entrance and the exit of a carved maze whose grid has passed [`Doors::check`].
    pub(super) fn place(self, maze: &Maze, dice: impl FnOnce() -> Dice) -> (Door, Door) {
        if let Some(doors) = maze.grid.special_doors(self, dice) {
            return doors;
        }
        let (start, goal) = maze.grid.default_ends();
        match self {
            Doors::Corners => (Door::open(start, Edge::Bottom), Door::open(goal, Edge::Top)),
            Doors::Farthest | Doors::Across if let Some(doors) = farthest(maze, start) => doors,
            _ => (Door::closed(start), Door::closed(goal)),
        }
    }
}

/// In a tree, the edge cell that is farthest from any one cell is an end of a longest walk. So two searches are enough.
///
/// Returns `None` if a student's builder has not joined two edge cells to that cell.
fn farthest(maze: &Maze, any_cell: Cell) -> Option<(Door, Door)> {
    let one_end = last_edge_cell_found(maze, any_cell)?;
    let other_end = last_edge_cell_found(maze, one_end.cell)?;
    match one_end.cell.cmp(&other_end.cell) {
        Ordering::Less => Some((one_end, other_end)),
        Ordering::Greater => Some((other_end, one_end)),
        Ordering::Equal => None,
    }
}

fn last_edge_cell_found(maze: &Maze, start: Cell) -> Option<Door> {
    solvers::nearest_first(maze, start).filter_map(|cell| maze.grid.door_in(cell)).last()
}

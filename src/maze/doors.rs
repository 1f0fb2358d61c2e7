//! Where a maze is entered and left. Choosing doors never changes its passages.

use super::grid::Shape;
use super::shapes::Square;
use super::solvers;
use super::{Cell, Dice, Grid, Maze, Side};
use crate::base::error::{Error, Result};
use crate::base::words::{Word, list};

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

    /// With the hyphen that a flag and a footer have.
    fn label(self) -> String {
        self.word()[..1].to_uppercase() + &self.word()[1..]
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Door {
    pub cell: Cell,
    /// The side on which the outer wall is open, if it is.
    pub gap: Option<Side>,
}

impl Door {
    fn open(cell: Cell, side: Side) -> Door {
        Door { cell, gap: Some(side) }
    }
}

impl Doors {
    /// The kinds that a grid's shape can have. The first is its default.
    pub(crate) fn for_shape(grid: &Grid) -> &'static [Doors] {
        use Doors::*;
        match grid.0 {
            Shape::Square(_) => &[TopBottom, LeftRight, Corners, Farthest, Random, Closed],
            Shape::Round(_) => &[Center, Across, Farthest, Closed],
            Shape::Lattice(_) => &[Corners, Farthest, Closed],
        }
    }

    pub(crate) fn check(self, grid: &Grid) -> Result<()> {
        let (word, allowed) = (self.word(), Doors::for_shape(grid));
        if !allowed.contains(&self) {
            let words: Vec<&str> = allowed.iter().map(|doors| doors.word()).collect();
            let shape = grid.size().shape_word();
            return Err(Error::input(format!(
                "A {shape} maze cannot have {word} doors: use {}.",
                list(&words, "or")
            )));
        }
        match (self, &grid.0) {
            (Doors::TopBottom, Shape::Square(Square { rows: 1, .. }))
            | (Doors::LeftRight, Shape::Square(Square { cols: 1, .. })) => Err(Error::input(format!(
                "In a {grid} maze both {word} doors would be in one cell: use the doors corners."
            ))),
            _ => Ok(()),
        }
    }

    pub(super) fn closed(grid: &Grid) -> (Door, Door) {
        let (start, goal) = match &grid.0 {
            Shape::Round(round) => (round.cell(round.rings() - 1, 0), Cell::FIRST),
            _ => (Cell::FIRST, Cell(grid.cell_count() as u32 - 1)),
        };
        (Door { cell: start, gap: None }, Door { cell: goal, gap: None })
    }

    /// The entrance and the exit of a carved maze whose grid has passed [`Doors::check`].
    pub(super) fn place(self, maze: &Maze, dice: impl FnOnce() -> Dice) -> (Door, Door) {
        let (start, goal) = Doors::closed(&maze.grid);
        let middle = |square: Square, side| along(square, side, side_length(square, side) / 2);
        match (self, &maze.grid.0) {
            (Doors::TopBottom, &Shape::Square(square)) => {
                (middle(square, Side::Top), middle(square, Side::Bottom))
            }
            (Doors::LeftRight, &Shape::Square(square)) => {
                (middle(square, Side::Left), middle(square, Side::Right))
            }
            (Doors::Random, &Shape::Square(square)) => random(square, &mut dice()),
            (Doors::Corners, _) => (Door::open(start.cell, Side::Bottom), Door::open(goal.cell, Side::Top)),
            (Doors::Center, _) => (Door::open(start.cell, Side::Top), goal),
            (Doors::Farthest | Doors::Across, _) => farthest(maze, start.cell),
            _ => (start, goal),
        }
    }
}

fn side_length(square: Square, side: Side) -> u32 {
    if matches!(side, Side::Top | Side::Bottom) { square.cols } else { square.rows }
}

fn along(square: Square, side: Side, place: u32) -> Door {
    let cell = match side {
        Side::Top => square.cell(square.rows - 1, place),
        Side::Bottom => square.cell(0, place),
        Side::Left => square.cell(place, 0),
        Side::Right => square.cell(place, square.cols - 1),
    };
    Door::open(cell, side)
}

fn random(square: Square, dice: &mut Dice) -> (Door, Door) {
    let mut roll = || {
        let side = Side::ALL[dice.roll(4)];
        along(square, side, dice.roll(side_length(square, side) as usize) as u32)
    };
    loop {
        let (entrance, exit) = (roll(), roll());
        if entrance.gap != exit.gap && entrance.cell != exit.cell {
            return (entrance, exit);
        }
    }
}

/// In a tree, the edge cell that is farthest from any one cell is an end of a longest walk. So two searches will do.
fn farthest(maze: &Maze, any_cell: Cell) -> (Door, Door) {
    let one_end = last_edge_cell_found(maze, any_cell);
    let other_end = last_edge_cell_found(maze, one_end.cell);
    if one_end.cell < other_end.cell { (one_end, other_end) } else { (other_end, one_end) }
}

fn last_edge_cell_found(maze: &Maze, start: Cell) -> Door {
    let door_in = |cell| {
        Side::ALL
            .into_iter()
            .find(|&side| maze.grid.outer_wall(cell, side).is_some())
            .map(|side| Door::open(cell, side))
    };
    solvers::nearest_first(maze, start).filter_map(door_in).last().expect("the search begins at an edge cell")
}

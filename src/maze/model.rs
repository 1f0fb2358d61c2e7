//! `Maze`: a grid with its passages, doors and ground. The methods that students call are in `model/`.

use std::sync::Arc;

use super::bits::Bits;
use super::cell::{Cell, Cells, Side};
use super::doors::Door;
use super::grid::Grid;
use super::ground::Ground;
use super::shapes::{Square, Wall};

mod costs_for_students;
mod for_students;

/// A grid and the passages carved through it so far.
///
/// ```
/// use turtle_maze::{Grid, Recipe};
/// let maze = Recipe::new(Grid::square(12, 10)?, "42".parse()?).build()?;
/// assert_eq!(maze.passages().len(), 119);
/// # Ok::<(), turtle_maze::Error>(())
/// ```
#[derive(Debug, Clone, serde::Serialize, serde::Deserialize)]
pub struct Maze {
    pub(crate) grid: Grid,
    /// The numbers of the inner walls that are open.
    pub(super) open: Bits,
    pub(crate) entrance: Door,
    pub(crate) exit: Door,
    /// The ground of each cell. The list is empty if every cell is grass.
    pub(crate) grounds: Arc<[Ground]>,
    /// The width of a cell in the turtle's units.
    pub(crate) cell_size: f64,
    /// What a student's program has carved, in order. It is `None` unless the lab is recording.
    pub(crate) carves: Option<Vec<(Cell, Cell)>>,
}

impl Maze {
    pub(crate) const DEFAULT_CELL_SIZE: f64 = 25.0;

    /// A maze with every wall still standing.
    ///
    /// ```
    /// use turtle_maze::{Grid, Maze};
    /// assert!(Maze::new(Grid::round(4)?).passages().is_empty());
    /// # Ok::<(), turtle_maze::Error>(())
    /// ```
    pub fn new(grid: Grid) -> Maze {
        let (start, goal) = grid.default_ends();
        let open = Bits::new(grid.wall_number_limit());
        Maze {
            grid,
            open,
            entrance: Door::closed(start),
            exit: Door::closed(goal),
            grounds: Arc::default(),
            cell_size: Maze::DEFAULT_CELL_SIZE,
            carves: None,
        }
    }

    /// The same grid, doors and cell size, with no passages.
    pub(crate) fn uncarved(&self) -> Maze {
        Maze {
            entrance: self.entrance,
            exit: self.exit,
            cell_size: self.cell_size,
            ..Maze::new(self.grid.clone())
        }
    }

    /// Opens the wall between two neighbors.
    pub(crate) fn connect(&mut self, a: Cell, b: Cell) {
        self.open.insert(self.grid.wall_number(a, b).0);
    }

    /// This is only for square mazes.
    pub(super) fn open_every_inner_wall(&mut self) {
        self.open = Bits::all(self.grid.wall_number_limit());
        for wall in self.square().unused_wall_numbers() {
            self.open.remove(wall.0);
        }
    }

    pub(crate) fn disconnect(&mut self, a: Cell, b: Cell) {
        self.open.remove(self.grid.wall_number(a, b).0);
    }

    /// Whether two neighbors have a passage between them.
    pub(crate) fn are_connected(&self, a: Cell, b: Cell) -> bool {
        self.open.contains(self.grid.wall_number(a, b).0)
    }

    /// The cells that are one passage away.
    pub(crate) fn exits(&self, cell: Cell) -> Cells {
        self.exits_where(cell, |_| true)
    }

    pub(crate) fn exits_where(&self, cell: Cell, test: impl Fn(Cell) -> bool) -> Cells {
        self.grid.neighbors_where(cell, |next| self.are_connected(cell, next) && test(next))
    }

    /// The estimate that A* uses. It ignores walls, blocks and mud.
    pub(crate) fn steps_to_goal(&self, cell: Cell) -> u32 {
        self.grid.steps_between(cell, self.goal())
    }

    /// Whether a wall is there, and has not been opened as a passage or a door.
    #[inline]
    pub(crate) fn wall_stands(&self, wall: Wall) -> bool {
        match wall {
            Wall::Inner(number) => !self.open.contains(number.0),
            Wall::Outer(cell, edge) => ![self.entrance, self.exit].contains(&Door::open(cell, edge)),
        }
    }

    pub(crate) fn passage_count(&self) -> usize {
        self.open.count()
    }

    /// Every passage as `(a, b)` with `a < b`, sorted.
    pub(crate) fn iter_passages(&self) -> impl Iterator<Item = (Cell, Cell)> {
        self.grid.cells().flat_map(|cell| {
            let mut later = self.exits_where(cell, |next| next > cell);
            later.sort_unstable();
            later.into_iter().map(move |next| (cell, next))
        })
    }

    pub(crate) fn is_start_or_goal(&self, cell: Cell) -> bool {
        cell == self.start() || cell == self.goal()
    }

    /// The passages between floors.
    pub(crate) fn stairs(&self) -> impl Iterator<Item = (Cell, Cell)> {
        self.iter_passages().filter(|&(a, b)| self.grid.is_stair(a, b))
    }

    /// What lies on one side of a cell of a square grid.
    pub(crate) fn wall(&self, square: Square, cell: Cell, side: Side) -> Wall {
        match square.neighbor(cell, side) {
            Some(next) => Wall::Inner(self.grid.wall_number(cell, next)),
            None => Wall::Outer(cell, side.into()),
        }
    }

    /// Panics with a message for students if the maze is not square.
    #[track_caller]
    pub(crate) fn square(&self) -> Square {
        match self.grid.whole_square() {
            Some(square) => square,
            None => panic!(
                "Only a square maze has rows, columns and four sides, and this one is {}. \
                 maze.cells(), maze.neighbors(cell) and maze.center(cell) work on every shape.",
                self.grid
            ),
        }
    }
}

/// Two mazes are equal when they have the same grid, passages, doors and ground.
impl PartialEq for Maze {
    fn eq(&self, other: &Maze) -> bool {
        self.grid == other.grid
            && self.open == other.open
            && self.entrance == other.entrance
            && self.exit == other.exit
            && self.grounds == other.grounds
    }
}

impl Eq for Maze {}

//! Cells, their sides, and the numbers of the walls between them.

use std::fmt;
use std::hash::{Hash, Hasher};

use smallvec::SmallVec;

use super::calls::{Call, record_call};
use super::watch;

/// One cell of a grid, whatever its shape: a node of the graph.
///
/// ```
/// # let maze = turtle_maze::Maze::new(turtle_maze::Grid::square(12, 10)?);
/// let cell = maze.cell(1, 2);
/// assert_eq!(cell.index(), 14);
/// # Ok::<(), turtle_maze::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
pub struct Cell(pub(super) u32);

impl Cell {
    /// Where carving begins: the bottom left of a square grid, the middle of a round one.
    pub(crate) const FIRST: Cell = Cell(0);

    /// The cell's number, counting from 0. Use it to keep a list with an entry for each cell.
    ///
    /// ```
    /// # let maze = turtle_maze::Maze::new(turtle_maze::Grid::square(12, 10)?);
    /// let mut seen = vec![false; maze.cell_count()];
    /// seen[maze.start().index()] = true;
    /// # Ok::<(), turtle_maze::Error>(())
    /// ```
    pub fn index(self) -> usize {
        self.0 as usize
    }

    #[cfg(all(feature = "inside", target_family = "wasm"))]
    pub(crate) fn with_index(index: u32) -> Cell {
        Cell(index)
    }

    /// The cell with the next number.
    pub(super) fn following(self) -> Cell {
        Cell(self.0 + 1)
    }
}

/// Inside a function that the library runs on a maze, a cell prints as its name, such as `(1, 2)`.
impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        watch::write_cell(*self, f)
    }
}

/// A student's code for the way back calls nothing in the library. A judge can only see it by the cells that it hashes.
impl Hash for Cell {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        record_call(Call::LookUp(*self));
        self.0.hash(hasher);
    }
}

/// A side of a square cell.
///
/// ```
/// use turtle_maze::{Grid, Maze, Side};
/// let maze = Maze::new(Grid::square(2, 2)?);
/// assert!(maze.has_wall(0, 0, Side::Top));
/// # Ok::<(), turtle_maze::Error>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub enum Side {
    /// Toward row + 1.
    Top,
    /// Toward row − 1.
    Bottom,
    /// Toward col − 1.
    Left,
    /// Toward col + 1.
    Right,
}

impl Side {
    pub(crate) const ALL: [Side; 4] = [Side::Top, Side::Bottom, Side::Left, Side::Right];

    pub(crate) fn word(self) -> &'static str {
        super::Edge::from(self).word()
    }
}

/// The wall between two neighbors. Both cells know it by the same number, so it is stored once.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct WallNumber(pub(super) u32);

/// A cell's neighbors. Up to four are stored without allocating memory, which would be slow at every step.
pub type Cells = SmallVec<[Cell; 4]>;

/// Splits a long path into chunks. Each chunk begins with the cell where the one before it ends.
pub fn path_chunks(path: &[Cell]) -> impl Iterator<Item = &[Cell]> {
    const STEPS: usize = 50_000;
    (0..path.len()).step_by(STEPS).map(|first| &path[first..path.len().min(first + STEPS + 1)])
}

use std::fmt;

use super::cell::{Cell, Cells, Side, WallNumber};
use super::shapes::{Geometry, Graph, Lattice, Round, Square, Wall};
use crate::base::error::{Error, Result};
use crate::base::plane::{Area, Curve, Point, Rect};
use crate::base::words::{commas, count};

pub const MAX_CELLS: usize = 25_000_000;
/// With more, the walls' numbers would not fit in 32 bits.
const MAX_DIMENSIONS: usize = 32;

/// The cells of a maze and which are next to which: a graph, with a shape to draw it in.
///
/// ```
/// use turtle_maze::Grid;
/// assert_eq!(Grid::square(12, 10)?.cell_count(), 120);
/// # Ok::<(), turtle_maze::Error>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Grid(pub(super) Shape);

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) enum Shape {
    Square(Square),
    Round(Round),
    Lattice(Lattice),
}

/// The numbers that a grid is made from.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Size {
    Square { cols: usize, rows: usize },
    Round { rings: usize },
    Lattice(Vec<usize>),
}

impl Size {
    pub fn lengths(&self) -> Vec<usize> {
        match self {
            Size::Square { cols, rows } => vec![*cols, *rows],
            Size::Round { rings } => vec![*rings],
            Size::Lattice(lengths) => lengths.clone(),
        }
    }

    /// Printed seeds depend on it, so it can never change.
    pub fn shape_word(&self) -> &'static str {
        match self {
            Size::Square { .. } => "square",
            Size::Round { .. } => "round",
            Size::Lattice(_) => "lattice",
        }
    }

    pub fn joined_by(&self, sign: &str) -> String {
        Vec::from_iter(self.lengths().iter().map(usize::to_string)).join(sign)
    }
}

/// Asks whichever shape the grid has. Unlike a `dyn` call, this can be inlined into the builders' loops.
macro_rules! ask {
    ($grid:ident . $method:ident ( $($argument:expr),* )) => {
        match &$grid.0 {
            Shape::Square(shape) => shape.$method($($argument),*),
            Shape::Round(shape) => shape.$method($($argument),*),
            Shape::Lattice(shape) => shape.$method($($argument),*),
        }
    };
}

impl Grid {
    /// Rows and columns of square cells, with row 0 at the bottom. A grid has 2 to 25,000,000 cells.
    ///
    /// ```
    /// assert!(turtle_maze::Grid::square(12, 10).is_ok());
    /// assert!(turtle_maze::Grid::square(1, 1).is_err());
    /// ```
    pub fn square(cols: usize, rows: usize) -> Result<Grid> {
        check_size(&[cols, rows], &format!("{} and {}", count(cols, "column"), count(rows, "row")))?;
        Ok(Grid(Shape::Square(Square::new(cols as u32, rows as u32))))
    }

    /// Rings of cells. The middle cell counts as the first ring.
    ///
    /// ```
    /// assert_eq!(turtle_maze::Grid::round(4)?.cell_count(), 43);
    /// # Ok::<(), turtle_maze::Error>(())
    /// ```
    pub fn round(rings: usize) -> Result<Grid> {
        let most = Grid::most_rings(MAX_CELLS);
        if !(2..=most).contains(&rings) {
            return Err(Error::input(format!(
                "A round maze cannot have {}: use 2 to {}, which stays within the limit of {} cells.",
                count(rings, "ring"),
                commas(most),
                commas(MAX_CELLS)
            )));
        }
        Ok(Grid(Shape::Round(Round::new(rings))))
    }

    /// A grid of any number of dimensions. The lengths are its columns, rows, floors, and so on.
    ///
    /// ```
    /// assert_eq!(turtle_maze::Grid::lattice(&[3, 3, 3, 3])?.cell_count(), 81);
    /// # Ok::<(), turtle_maze::Error>(())
    /// ```
    pub fn lattice(lengths: &[usize]) -> Result<Grid> {
        if lengths.len() > MAX_DIMENSIONS {
            let asked = lengths.len();
            return Err(Error::input(format!(
                "A grid has at most {MAX_DIMENSIONS} dimensions, not {asked}."
            )));
        }
        check_size(lengths, &format!("the size {lengths:?}"))?;
        let lengths: Vec<u32> = lengths.iter().map(|&length| length as u32).collect();
        Ok(Grid(Shape::Lattice(Lattice::new(&lengths))))
    }

    /// How many cells there are.
    pub fn cell_count(&self) -> usize {
        ask!(self.cell_count())
    }

    /// The most rings that have no more than this many cells.
    pub(crate) fn most_rings(cells: usize) -> usize {
        let mut total = 0;
        let fits = |&size: &u32| {
            total += size as usize;
            total <= cells
        };
        Round::ring_sizes().take_while(fits).count()
    }

    pub(crate) fn of(size: &Size) -> Result<Grid> {
        match *size {
            Size::Square { cols, rows } => Grid::square(cols, rows),
            Size::Round { rings } => Grid::round(rings),
            Size::Lattice(ref lengths) => Grid::lattice(lengths),
        }
    }

    pub(crate) fn size(&self) -> Size {
        match &self.0 {
            Shape::Square(square) => Size::Square { cols: square.cols as usize, rows: square.rows as usize },
            Shape::Round(round) => Size::Round { rings: round.rings() },
            Shape::Lattice(lattice) => Size::Lattice(lattice.lengths()),
        }
    }

    pub(super) fn whole_square(&self) -> Option<Square> {
        if let Shape::Square(square) = self.0 { Some(square) } else { None }
    }

    /// About how many steps a random walk needs to get from one end of the grid to the other.
    ///
    /// To get n cells away it needs n² steps along that axis, and its steps are shared among all the axes.
    pub(super) fn random_crossing(&self) -> f64 {
        let lengths = self.size().lengths();
        let axes = lengths.iter().filter(|&&length| length > 1).count();
        axes as f64 * (lengths.into_iter().max().unwrap_or(0) as f64).powi(2)
    }

    pub(crate) fn cells(&self) -> impl DoubleEndedIterator<Item = Cell> + use<> {
        self.cells_from(Cell::FIRST)
    }

    pub(super) fn cells_from(&self, first: Cell) -> impl DoubleEndedIterator<Item = Cell> + use<> {
        (first.0..self.cell_count() as u32).map(Cell)
    }

    pub(crate) fn neighbors(&self, cell: Cell) -> Cells {
        self.neighbors_that(cell, |_| true)
    }

    pub(crate) fn neighbors_that(&self, cell: Cell, test: impl Fn(Cell) -> bool) -> Cells {
        ask!(self.neighbors(cell, test))
    }

    pub(crate) fn inner_walls(&self) -> Vec<WallNumber> {
        ask!(self.inner_walls())
    }

    pub(super) fn wall_number(&self, a: Cell, b: Cell) -> WallNumber {
        ask!(self.wall_number(a, b))
    }

    pub(crate) fn ends(&self, wall: WallNumber) -> (Cell, Cell) {
        ask!(self.ends(wall))
    }

    pub(super) fn wall_numbers(&self) -> usize {
        ask!(self.wall_numbers())
    }

    pub(crate) fn address(&self, cell: Cell) -> Vec<usize> {
        ask!(self.address(cell))
    }

    /// A cell as people see it: `(row, col)`, `(ring, place)` or `(floor, row, col)`.
    pub(crate) fn name(&self, cell: Cell) -> String {
        let numbers: Vec<String> = self.address(cell).iter().map(usize::to_string).collect();
        format!("({})", numbers.join(", "))
    }

    pub(crate) fn bounds(&self) -> Rect {
        ask!(self.bounds())
    }

    pub(crate) fn center(&self, cell: Cell) -> Point {
        ask!(self.center(cell))
    }

    pub(crate) fn area(&self, cell: Cell) -> Area {
        ask!(self.area(cell))
    }

    pub(crate) fn cell_at(&self, at: Point) -> Option<Cell> {
        ask!(self.cell_at(at))
    }

    pub(crate) fn inner_wall(&self, a: Cell, b: Cell) -> Option<Curve> {
        ask!(self.inner_wall(a, b))
    }

    pub(crate) fn outer_wall(&self, cell: Cell, side: Side) -> Option<Curve> {
        ask!(self.outer_wall(cell, side))
    }

    pub(crate) fn each_wall(&self, visit: impl FnMut(Wall, Curve)) {
        ask!(self.each_wall(visit))
    }

    pub(crate) fn route(&self, cells: &[Cell]) -> Vec<Curve> {
        ask!(self.route(cells))
    }

    pub(crate) fn signs(&self) -> Vec<(Point, String)> {
        ask!(self.signs())
    }
}

fn check_size(lengths: &[usize], described: &str) -> Result<()> {
    let cells = lengths.iter().fold(1_usize, |cells, &length| cells.saturating_mul(length));
    let problem = match cells {
        0 => "has no cells: each size must be at least 1".to_string(),
        1 => "has only one cell: it needs at least 2".to_string(),
        2..=MAX_CELLS => return Ok(()),
        _ => format!("is past the limit of {} cells: the largest square is 5000×5000", commas(MAX_CELLS)),
    };
    Err(Error::input(format!("A maze with {described} {problem}.")))
}

/// Writes the size: `12×10`, `9 rings` or `4×4×3`.
impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.size() {
            Size::Round { rings } => write!(f, "{rings} rings"),
            size => f.write_str(&size.joined_by("×")),
        }
    }
}

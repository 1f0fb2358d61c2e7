//! `Grid`: the cells of a maze and their neighbors, whatever the shape.

mod parts;
mod stairs;

use std::fmt;

use super::cell::{Cell, Cells, WallNumber};
use super::shapes::{
    Geometry, Graph, LATTICE, Lattice, Part, Round, Shape, ShapeInfo, Square, Tiled, Tiling, Wall,
};
use super::{Dice, Door, Doors, Edge};
use crate::base::error::{Error, Result};
use crate::base::geometry::{Area, Curve, Point, Rect};
use crate::base::words::{Word, commas, count};

pub const MAX_CELLS: usize = 25_000_000;
/// With more dimensions, wall numbers would not fit in 32 bits.
const MAX_DIMENSIONS: usize = 32;
/// A grid with more cells than this cannot name them by letters.
pub const MAX_LETTERED_CELLS: usize = 26;

/// The cells of a maze and which are next to which: a graph, with a shape to draw it in.
///
/// ```
/// use turtle_maze::Grid;
/// assert_eq!(Grid::square(12, 10)?.cell_count(), 120);
/// # Ok::<(), turtle_maze::Error>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Grid(AnyShape);

#[derive(Debug, Clone, PartialEq, Eq)]
enum AnyShape {
    Square(Square),
    Round(Round),
    Lattice(Lattice),
    Tiled(Tiled),
    Part(Part),
}

/// Gives `Grid` methods that call the method of the same name on its shape.
/// Unlike calls through `dyn`, these can be inlined into a builder's loop.
macro_rules! forward_to_shape {
    ($($(#[$attribute:meta])* $visibility:vis fn $method:ident($($argument:ident: $kind:ty),*) -> $answer:ty;)*) => {$(
        $(#[$attribute])*
        $visibility fn $method(&self, $($argument: $kind),*) -> $answer {
            match &self.0 {
                AnyShape::Square(shape) => shape.$method($($argument),*),
                AnyShape::Round(shape) => shape.$method($($argument),*),
                AnyShape::Lattice(shape) => shape.$method($($argument),*),
                AnyShape::Tiled(shape) => shape.$method($($argument),*),
                AnyShape::Part(shape) => shape.$method($($argument),*),
            }
        }
    )*};
}

impl Grid {
    /// Rows and columns of square cells, with row 0 at the bottom. A grid has 2 to 25,000,000 cells.
    ///
    /// ```
    /// assert!(turtle_maze::Grid::square(12, 10).is_ok());
    /// assert!(turtle_maze::Grid::square(1, 1).is_err());
    /// ```
    pub fn square(cols: usize, rows: usize) -> Result<Grid> {
        check_cols_and_rows(cols, rows)?;
        Ok(Grid(AnyShape::Square(Square::new(cols as u32, rows as u32))))
    }

    /// Rings of cells. The middle cell counts as the first ring.
    ///
    /// ```
    /// assert_eq!(turtle_maze::Grid::round(4)?.cell_count(), 43);
    /// # Ok::<(), turtle_maze::Error>(())
    /// ```
    pub fn round(rings: usize) -> Result<Grid> {
        let max_rings = Grid::max_rings(MAX_CELLS);
        if !(2..=max_rings).contains(&rings) {
            return Err(Error::input(format!(
                "A round maze cannot have {}: use 2 to {}, which stays within the limit of {} cells.",
                count(rings, "ring"),
                commas(max_rings),
                commas(MAX_CELLS)
            )));
        }
        Ok(Grid(AnyShape::Round(Round::new(rings))))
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
        Ok(Grid(AnyShape::Lattice(Lattice::new(&lengths))))
    }

    pub(super) fn tiled(tiling: &'static Tiling, cols: usize, rows: usize) -> Result<Grid> {
        check_cols_and_rows(cols, rows)?;
        if cols < tiling.min_cols {
            let maze = tiling.about.noun;
            let minimum = count(tiling.min_cols, "column");
            return Err(Error::input(format!("A {maze} needs at least {minimum}, or its rows fall apart.")));
        }
        Ok(Grid(AnyShape::Tiled(Tiled { tiling, numbering: Square::new(cols as u32, rows as u32) })))
    }

    /// A grid with this many floors, each like this grid.
    pub(crate) fn with_floors(self, floors: usize) -> Result<Grid> {
        if floors == 0 {
            return Err(Error::input("A maze cannot have 0 floors: use 1 or more."));
        }
        if floors == 1 {
            return Ok(self);
        }
        let Some(square) = self.whole_square() else {
            let problem = format!("A {} has only one floor: use ", self.about().noun);
            return Err(Error::input(problem).setting_to("floors", 1).text(", or a whole square."));
        };
        let lengths = [square.cols as usize, square.rows as usize, floors];
        check_size(&lengths, &format!("{} of {self}", count(floors, "floor")))?;
        Grid::lattice(&lengths)
    }

    /// Makes a whole grid from the name of its shape and its lengths, as a file or a link has them.
    pub(crate) fn from_shape_name(word: &str, lengths: &[usize]) -> Result<Grid> {
        if word == LATTICE.word {
            return Grid::lattice(lengths);
        }
        let about = Shape::read(word)?.about();
        if lengths.len() != about.size_settings.len() {
            let sizes = about.size_settings.join(" and ");
            return Err(Error::input(format!("The size of a {} is its {sizes}.", about.noun)));
        }
        (about.make_grid)(lengths)
    }

    /// The number of rings of the largest round grid with at most this many cells.
    pub(crate) fn max_rings(cells: usize) -> usize {
        let mut total = 0;
        let mut rings = 0;
        for size in Round::ring_sizes() {
            total += size as usize;
            if total > cells {
                break;
            }
            rings += 1;
        }
        rings
    }

    /// The name of the shape, which [`Grid::named`] reads. Blocks and outlines make no difference to it.
    pub(crate) fn word(&self) -> &'static str {
        self.whole().about().word
    }

    /// The shape of the cells. A lattice only has one if the setting `floors` can make that lattice.
    pub(crate) fn shape(&self) -> Option<Shape> {
        match self.lengths()[..] {
            [_, _, floors] if floors > 1 => Some(Shape::Square),
            _ => Shape::all().find(|shape| shape.word() == self.word()),
        }
    }

    /// Whether the two grids differ at most in size.
    pub(crate) fn is_same_kind(&self, other: &Grid) -> bool {
        self.word() == other.word() && self.unused_places() == other.unused_places()
    }

    /// The length that a setting such as `cols` gives, if this shape has that setting.
    pub(crate) fn length_for_setting(&self, setting: &str) -> Option<usize> {
        let axis = self.shape()?.about().size_settings.iter().position(|&name| name == setting)?;
        Some(self.lengths()[axis])
    }

    /// The number of floors, if the setting `floors` applies to this grid.
    pub(crate) fn floors(&self) -> Option<usize> {
        if self.shape() != Some(Shape::Square) || self.unused_places().is_some() {
            return None;
        }
        Some(self.lengths().get(2).copied().unwrap_or(1))
    }

    pub(crate) fn is_lattice(&self) -> bool {
        matches!(self.0, AnyShape::Lattice(_))
    }

    /// Arranges the floors in rows of `across`, for a page that is too narrow for one row. `gap` is in cells.
    pub(crate) fn with_floors_across(&self, across: usize, gap: f64) -> Grid {
        match &self.0 {
            AnyShape::Lattice(lattice) => {
                Grid(AnyShape::Lattice(lattice.with_floors_across(across as u32, gap)))
            }
            _ => self.clone(),
        }
    }

    pub(crate) fn has_stairs(&self) -> bool {
        self.lengths().iter().skip(2).any(|&length| length > 1)
    }

    pub(super) fn lengths_joined_by(&self, separator: &str) -> String {
        join_numbers(&self.lengths(), separator)
    }

    /// Returns `None` unless this is a square grid with one floor, no blocks and no outline.
    pub(super) fn whole_square(&self) -> Option<Square> {
        if let AnyShape::Square(square) = self.0 { Some(square) } else { None }
    }

    /// About how many steps a random walk needs to get from one end of the grid to the other.
    ///
    /// To get n cells away it needs n² steps along that axis, and its steps are shared among all the axes.
    pub(super) fn random_walk_steps_across(&self) -> f64 {
        let lengths = self.lengths();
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
        self.neighbors_where(cell, |_| true)
    }

    /// Each pair of neighbors once, the lower number first.
    pub(crate) fn neighbor_pairs(&self) -> impl Iterator<Item = (Cell, Cell)> {
        let with_lower =
            |high| self.neighbors_where(high, |low| low < high).into_iter().map(move |low| (low, high));
        self.cells().flat_map(with_lower)
    }

    /// Whether two neighbors lie on different floors.
    pub(crate) fn is_stair(&self, a: Cell, b: Cell) -> bool {
        self.inner_wall(a, b).is_none()
    }

    /// A cell as people see it: `(row, col)`, `(ring, place)` or `(floor, row, col)`.
    pub(crate) fn name(&self, cell: Cell) -> String {
        Grid::format_address(&self.address(cell))
    }

    pub(crate) fn format_address(address: &[usize]) -> String {
        format!("({})", join_numbers(address, ", "))
    }

    /// A, B, C… in the order of their numbers, if the alphabet has enough for all the cells.
    pub(crate) fn letter(&self, cell: Cell) -> Option<char> {
        if self.cell_count() <= MAX_LETTERED_CELLS { Some(char::from(b'A' + cell.0 as u8)) } else { None }
    }

    pub(crate) fn cell_with_number(&self, number: usize) -> Option<Cell> {
        if number < self.cell_count() { Some(Cell(number as u32)) } else { None }
    }

    /// Addresses rise with the cells' numbers, so a binary search finds the cell.
    pub(crate) fn cell_with_address(&self, address: &[usize]) -> Option<Cell> {
        let mut low = 0;
        let mut high = self.cell_count() as u32 - 1;
        while low < high {
            let middle = low.midpoint(high);
            if self.address(Cell(middle))[..] < *address { low = middle + 1 } else { high = middle }
        }
        if self.address(Cell(low)) == address { Some(Cell(low)) } else { None }
    }

    // `Graph` and `Geometry` say what each of these means.
    forward_to_shape! {
        pub(crate) fn about() -> &'static ShapeInfo;
        pub(crate) fn lengths() -> Vec<usize>;
        /// How many cells there are.
        pub fn cell_count() -> usize;
        pub(super) fn wall_number_limit() -> usize;
        pub(crate) fn neighbors_where(cell: Cell, test: impl Fn(Cell) -> bool) -> Cells;
        pub(super) fn behind(cell: Cell, edge: Edge) -> Option<Cell>;
        pub(super) fn wall_number(a: Cell, b: Cell) -> WallNumber;
        pub(crate) fn cells_beside_wall(wall: WallNumber) -> (Cell, Cell);
        pub(crate) fn steps_between(a: Cell, b: Cell) -> u32;
        pub(crate) fn inner_walls() -> Vec<WallNumber>;
        pub(super) fn default_ends() -> (Cell, Cell);
        pub(super) fn special_doors(doors: Doors, dice: impl FnOnce() -> Dice) -> Option<(Door, Door)>;

        pub(crate) fn address(cell: Cell) -> Vec<usize>;
        pub(crate) fn bounds() -> Rect;
        pub(crate) fn cell_bounds() -> Rect;
        pub(crate) fn center(cell: Cell) -> Point;
        pub(crate) fn area(cell: Cell) -> Area;
        pub(crate) fn cell_at(at: Point) -> Option<Cell>;
        pub(crate) fn inner_wall(a: Cell, b: Cell) -> Option<Curve>;
        pub(crate) fn outer_wall(cell: Cell, edge: Edge) -> Option<Curve>;
        pub(super) fn door_in(cell: Cell) -> Option<Door>;
        pub(crate) fn visit_walls(visit: impl FnMut(Wall, Curve)) -> ();
        pub(crate) fn route(cells: &[Cell]) -> Vec<Curve>;
        pub(crate) fn floor_labels() -> Vec<(Point, String)>;
    }
}

fn join_numbers(numbers: &[usize], separator: &str) -> String {
    let texts: Vec<String> = numbers.iter().map(usize::to_string).collect();
    texts.join(separator)
}

fn check_cols_and_rows(cols: usize, rows: usize) -> Result<()> {
    check_size(&[cols, rows], &format!("{} and {}", count(cols, "column"), count(rows, "row")))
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

/// Writes the size: `12×10`, `9 rings`, `11×13 hexagons` or `4×4×3`.
impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.lengths_joined_by("×"))?;
        let unit = self.whole().about().unit;
        if !unit.is_empty() {
            write!(f, " {unit}")?;
        }
        if self.has_outline() {
            f.write_str(" in an outline")?;
        }
        Ok(())
    }
}

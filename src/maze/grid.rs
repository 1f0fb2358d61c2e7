mod parts;

use std::fmt;

use super::cell::{Cell, Cells, WallNumber};
use super::shapes::{
    About, Geometry, Graph, LATTICE, Lattice, Part, Round, Shape, Square, Tiled, Tiling, Wall,
};
use super::{Dice, Door, Doors, Edge};
use crate::base::error::{Error, Result};
use crate::base::geometry::{Area, Curve, Point, Rect};
use crate::base::words::{Word, commas, count};

pub const MAX_CELLS: usize = 25_000_000;
/// With more, the walls' numbers would not fit in 32 bits.
const MAX_DIMENSIONS: usize = 32;
pub const MOST_LETTERS: usize = 26;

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

/// Gives `Grid` methods that ask whichever shape it has. Unlike `dyn` calls, they can be inlined into a builder's loop.
macro_rules! ask_the_shape {
    ($($(#[$note:meta])* $visibility:vis fn $method:ident($($argument:ident: $kind:ty),*) -> $answer:ty;)*) => {$(
        $(#[$note])*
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
        check_size(&[cols, rows], &format!("{} and {}", count(cols, "column"), count(rows, "row")))?;
        Ok(Grid(AnyShape::Square(Square::new(cols as u32, rows as u32))))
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
        Grid::square(cols, rows)?;
        if cols < tiling.min_cols {
            let (maze, fewest) = (tiling.about.called, count(tiling.min_cols, "column"));
            return Err(Error::input(format!("A {maze} needs at least {fewest}, or its rows fall apart.")));
        }
        Ok(Grid(AnyShape::Tiled(Tiled { tiling, numbering: Square::new(cols as u32, rows as u32) })))
    }

    /// A whole grid with so many floors, each like this one. One floor is the grid itself.
    pub(crate) fn stacked(self, floors: usize) -> Result<Grid> {
        match (self.whole_square(), floors) {
            (_, 0) => Err(Error::input("A maze cannot have 0 floors: use 1 or more.")),
            (_, 1) => Ok(self),
            (Some(Square { cols, rows }), _) => {
                let lengths = [cols as usize, rows as usize, floors];
                check_size(&lengths, &format!("{} of {self}", count(floors, "floor")))?;
                Grid::lattice(&lengths)
            }
            (None, _) => Err(Error::input(format!(
                "A {} has only one floor: use --floors 1, or a whole square.",
                self.about().called
            ))),
        }
    }

    /// The whole grid of any shape's word, as a file or a link has it.
    pub(crate) fn named(word: &str, lengths: &[usize]) -> Result<Grid> {
        match if word == LATTICE.word { &LATTICE } else { Shape::read(word)?.about() } {
            about if word == LATTICE.word || about.sizes.len() == lengths.len() => (about.grid)(lengths),
            About { called, sizes, .. } => {
                Err(Error::input(format!("The size of a {called} is its {}.", sizes.join(" and "))))
            }
        }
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

    /// The word of its whole grid, which [`Grid::named`] reads.
    pub(crate) fn word(&self) -> &'static str {
        self.whole().about().word
    }

    /// That of its cells. Of lattices, only those with floors that a setting can choose have one.
    pub(crate) fn shape(&self) -> Option<Shape> {
        match self.lengths()[..] {
            [_, _, floors] if floors > 1 => Some(Shape::Square),
            _ => Shape::all().find(|shape| shape.word() == self.word()),
        }
    }

    /// Whether the two differ at most in size.
    pub(crate) fn is_like(&self, other: &Grid) -> bool {
        (self.word(), self.rest()) == (other.word(), other.rest())
    }

    /// The length that a setting such as `cols` gives, if this shape has that setting.
    pub(crate) fn size(&self, setting: &str) -> Option<usize> {
        Some(self.lengths()[self.shape()?.about().sizes.iter().position(|&size| size == setting)?])
    }

    /// How many, if the setting `floors` can change that.
    pub(crate) fn floors(&self) -> Option<usize> {
        let can_be_stacked = self.shape() == Some(Shape::Square) && self.rest().is_none();
        can_be_stacked.then(|| self.lengths().get(2).copied().unwrap_or(1))
    }

    pub(crate) fn is_a_lattice(&self) -> bool {
        matches!(self.0, AnyShape::Lattice(_))
    }

    /// For a page, which is too narrow for a row of all the floors. `gap` is in cells.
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

    pub(super) fn lengths_joined_by(&self, sign: &str) -> String {
        Vec::from_iter(self.lengths().iter().map(usize::to_string)).join(sign)
    }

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
        self.neighbors_that(cell, |_| true)
    }

    /// Each pair of neighbors once, the lower number first.
    pub(crate) fn neighbor_pairs(&self) -> impl Iterator<Item = (Cell, Cell)> {
        let with_lower =
            |high| self.neighbors_that(high, |low| low < high).into_iter().map(move |low| (low, high));
        self.cells().flat_map(with_lower)
    }

    /// Whether two neighbors lie on different floors.
    pub(crate) fn is_stair(&self, a: Cell, b: Cell) -> bool {
        self.inner_wall(a, b).is_none()
    }

    /// A cell as people see it: `(row, col)`, `(ring, place)` or `(floor, row, col)`.
    pub(crate) fn name(&self, cell: Cell) -> String {
        Grid::name_of(&self.address(cell))
    }

    pub(crate) fn name_of(address: &[usize]) -> String {
        format!("({})", Vec::from_iter(address.iter().map(usize::to_string)).join(", "))
    }

    /// A, B, C… in the order of their numbers, if the alphabet has enough for all the cells.
    pub(crate) fn letter(&self, cell: Cell) -> Option<char> {
        (self.cell_count() <= MOST_LETTERS).then(|| char::from(b'A' + cell.0 as u8))
    }

    pub(crate) fn cell_numbered(&self, number: usize) -> Option<Cell> {
        (number < self.cell_count()).then_some(Cell(number as u32))
    }

    /// Addresses rise with the cells' numbers, so halving finds it.
    pub(crate) fn cell_with_address(&self, address: &[usize]) -> Option<Cell> {
        let (mut low, mut high) = (0, self.cell_count() as u32 - 1);
        while low < high {
            let middle = low.midpoint(high);
            if self.address(Cell(middle))[..] < *address { low = middle + 1 } else { high = middle }
        }
        (self.address(Cell(low)) == address).then_some(Cell(low))
    }

    // `Graph` and `Geometry` say what each of these means.
    ask_the_shape! {
        pub(crate) fn about() -> &'static About;
        pub(crate) fn lengths() -> Vec<usize>;
        /// How many cells there are.
        pub fn cell_count() -> usize;
        pub(super) fn wall_number_limit() -> usize;
        pub(crate) fn neighbors_that(cell: Cell, test: impl Fn(Cell) -> bool) -> Cells;
        pub(super) fn behind(cell: Cell, edge: Edge) -> Option<Cell>;
        pub(super) fn wall_number(a: Cell, b: Cell) -> WallNumber;
        pub(crate) fn ends(wall: WallNumber) -> (Cell, Cell);
        pub(crate) fn steps_between(a: Cell, b: Cell) -> u32;
        pub(crate) fn inner_walls() -> Vec<WallNumber>;
        pub(super) fn default_ends() -> (Cell, Cell);
        pub(super) fn special_doors(doors: Doors, dice: impl FnOnce() -> Dice) -> Option<(Door, Door)>;

        pub(crate) fn address(cell: Cell) -> Vec<usize>;
        pub(crate) fn bounds() -> Rect;
        pub(crate) fn extent() -> Rect;
        pub(crate) fn center(cell: Cell) -> Point;
        pub(crate) fn area(cell: Cell) -> Area;
        pub(crate) fn cell_at(at: Point) -> Option<Cell>;
        pub(crate) fn inner_wall(a: Cell, b: Cell) -> Option<Curve>;
        pub(crate) fn outer_wall(cell: Cell, edge: Edge) -> Option<Curve>;
        pub(super) fn door_in(cell: Cell) -> Option<Door>;
        pub(crate) fn each_wall(visit: impl FnMut(Wall, Curve)) -> ();
        pub(crate) fn route(cells: &[Cell]) -> Vec<Curve>;
        pub(crate) fn signs() -> Vec<(Point, String)>;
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

/// Writes the size: `12×10`, `9 rings`, `11×13 hexagons` or `4×4×3`.
impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.lengths_joined_by("×"))?;
        let outline = if self.has_outline() { "in an outline" } else { "" };
        let words = [self.whole().about().unit, outline];
        words.iter().filter(|words| !words.is_empty()).try_for_each(|words| write!(f, " {words}"))
    }
}

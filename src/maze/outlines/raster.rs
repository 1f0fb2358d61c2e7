//! The point at which an outline samples each cell of a whole grid.
//!
//! Printed mazes depend on these numbers, so they are kept apart from the geometry that draws a maze.

use crate::base::error::{Error, Result};
use crate::base::geometry::{Point, point};
use crate::base::words::Word;
use crate::maze::{Grid, Shape};

const HALF_ROOT_OF_3: f64 = 0.8660254037844386;

/// The shape and size of a whole grid, whose cells an outline treats as pixels.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Raster {
    pub shape: Shape,
    pub cols: usize,
    pub rows: usize,
}

/// Chooses one of three values: the first for squares, the second for hexagons, the third for triangles.
pub fn for_shape<T: Copy>(shape: Shape, [square, hex, triangle]: [T; 3]) -> T {
    match shape {
        Shape::Hex => hex,
        Shape::Triangle => triangle,
        _ => square,
    }
}

/// The distance from one column to the next (`x`), and from one row to the next (`y`).
pub fn cell_spacing(shape: Shape) -> Point {
    for_shape(shape, [point(1.0, 1.0), point(1.0, HALF_ROOT_OF_3), point(HALF_ROOT_OF_3, 1.5)])
}

impl Raster {
    /// Fails for a grid that cannot have an outline.
    pub fn from_grid(grid: &Grid) -> Result<Raster> {
        if let Some(shape) = grid.shape()
            && let [cols, rows] = grid.lengths()[..]
        {
            return Ok(Raster { shape, cols, rows });
        }
        let problem = format!("A {} cannot have an outline: ", grid.about().noun);
        Err(Error::input(problem)
            .text("use one floor of the shape square, hex or triangle, or else ")
            .setting_to("outline", "none")
            .text("."))
    }

    pub fn to_grid(self) -> Result<Grid> {
        (self.shape.about().make_grid)(&[self.cols, self.rows])
    }

    pub fn cell_count(self) -> usize {
        self.cols * self.rows
    }

    /// Triangles are only symmetric about the middle of a column, so they use an odd number of columns.
    fn used_cols(self) -> usize {
        if self.shape == Shape::Triangle && self.cols.is_multiple_of(2) { self.cols - 1 } else { self.cols }
    }

    pub fn size(self) -> Point {
        let spacing = cell_spacing(self.shape);
        point(self.used_cols() as f64 * spacing.x, self.rows as f64 * spacing.y)
    }

    /// How many columns a row lies to the right of row 0.
    pub fn row_shift(self, row: usize) -> f64 {
        if self.shape == Shape::Hex && row % 2 == 1 { 0.5 } else { 0.0 }
    }

    /// The point where a cell's column and row cross. Cells that mirror one another differ only in the sign of x.
    pub fn center(self, index: usize) -> Point {
        let row = index / self.cols;
        let col = index % self.cols;
        let x = col as f64 + self.row_shift(row) + 0.5 - self.used_cols() as f64 / 2.0;
        let y = row as f64 + 0.5 - self.rows as f64 / 2.0;
        let spacing = cell_spacing(self.shape);
        point(x * spacing.x, y * spacing.y)
    }

    pub fn is_at_edge(self, index: usize) -> bool {
        let row = index / self.cols;
        let col = index % self.cols;
        col == 0 || col == self.cols - 1 || row == 0 || row == self.rows - 1
    }

    /// The index of the cell whose column and row contain this point.
    pub fn index_at(self, at: Point) -> Option<usize> {
        let spacing = cell_spacing(self.shape);
        let row = at.y / spacing.y + self.rows as f64 / 2.0;
        let col = at.x / spacing.x + self.used_cols() as f64 / 2.0 - self.row_shift(row as usize);
        let is_inside = row >= 0.0 && col >= 0.0 && row < self.rows as f64 && col < self.cols as f64;
        if is_inside { Some(row as usize * self.cols + col as usize) } else { None }
    }

    /// The scales in x and y that make something of this size fill the grid. They may stretch it a little.
    pub fn scale_to_fit(self, size: Point) -> Point {
        const MAX_STRETCH: f64 = 1.15;
        let x = self.size().x / size.x;
        let y = self.size().y / size.y;
        point(x.min(y * MAX_STRETCH), y.min(x * MAX_STRETCH))
    }

    /// The shape and size as a link has them, such as `hex-20x23`.
    pub fn code(self) -> String {
        format!("{}-{}x{}", self.shape.word(), self.cols, self.rows)
    }

    /// Reads the two parts of a code, such as `hex` and `20x23`.
    pub fn from_code(shape: &str, size: &str) -> Option<Raster> {
        let (cols, rows) = size.split_once('x')?;
        let raster =
            Raster { shape: Shape::read(shape).ok()?, cols: cols.parse().ok()?, rows: rows.parse().ok()? };
        // Making the grid checks the size, and that the shape has rows and columns.
        Raster::from_grid(&raster.to_grid().ok()?).ok()
    }
}

//! Where an outline looks for each cell of a whole grid.
//!
//! Printed mazes depend on these numbers, so they are kept apart from those by which a maze is drawn.

use crate::base::error::{Error, Result};
use crate::base::geometry::{Point, point};
use crate::base::words::Word;
use crate::maze::{Grid, Shape};

/// Half the root of 3.
const SLANT: f64 = 0.8660254037844386;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Mesh {
    pub shape: Shape,
    pub cols: usize,
    pub rows: usize,
}

/// Which of three values is for this shape: the square's, the hexagon's or the triangle's.
pub fn for_shape<T: Copy>(shape: Shape, [square, hex, triangle]: [T; 3]) -> T {
    match shape {
        Shape::Hex => hex,
        Shape::Triangle => triangle,
        _ => square,
    }
}

/// From one column to the next, and from one row to the next.
pub fn step(shape: Shape) -> Point {
    for_shape(shape, [point(1.0, 1.0), point(1.0, SLANT), point(SLANT, 1.5)])
}

impl Mesh {
    pub fn of(whole: &Grid) -> Result<Mesh> {
        match (whole.shape(), &whole.lengths()[..]) {
            (Some(shape), &[cols, rows]) => Ok(Mesh { shape, cols, rows }),
            _ => Err(Error::input(format!(
                "A {} cannot have an outline: use one floor of the shape square, hex or triangle, or else --outline none.",
                whole.about().called
            ))),
        }
    }

    pub fn grid(self) -> Result<Grid> {
        (self.shape.about().grid)(&[self.cols, self.rows])
    }

    /// Triangles mirror one another only about the middle of a column, so one of an even number goes unused.
    fn used_cols(self) -> usize {
        self.cols - usize::from(self.shape == Shape::Triangle && self.cols.is_multiple_of(2))
    }

    pub fn size(self) -> Point {
        point(self.used_cols() as f64 * step(self.shape).x, self.rows as f64 * step(self.shape).y)
    }

    /// How many columns a row lies to the right of row 0.
    pub fn shift(self, row: usize) -> f64 {
        if self.shape == Shape::Hex && row % 2 == 1 { 0.5 } else { 0.0 }
    }

    /// The middle of a cell's column and row. Cells that mirror one another differ only in the sign of x.
    pub fn middle(self, place: usize) -> Point {
        let (row, col) = (place / self.cols, place % self.cols);
        let x = col as f64 + self.shift(row) + 0.5 - self.used_cols() as f64 / 2.0;
        point(x * step(self.shape).x, (row as f64 + 0.5 - self.rows as f64 / 2.0) * step(self.shape).y)
    }

    pub fn is_at_edge(self, place: usize) -> bool {
        [0, self.cols - 1].contains(&(place % self.cols)) || [0, self.rows - 1].contains(&(place / self.cols))
    }

    /// The cell whose column and row hold this point.
    pub fn place_at(self, at: Point) -> Option<usize> {
        let row = at.y / step(self.shape).y + self.rows as f64 / 2.0;
        let col = at.x / step(self.shape).x + self.used_cols() as f64 / 2.0 - self.shift(row as usize);
        let is_inside = row >= 0.0 && col >= 0.0 && row < self.rows as f64 && col < self.cols as f64;
        is_inside.then(|| row as usize * self.cols + col as usize)
    }

    /// The scales across and up at which something of this size fills the grid, if it may be stretched a little.
    pub fn scales_for(self, size: Point) -> Point {
        const MOST_STRETCH: f64 = 1.15;
        let (across, up) = (self.size().x / size.x, self.size().y / size.y);
        point(across.min(up * MOST_STRETCH), up.min(across * MOST_STRETCH))
    }

    /// As a link has it: `hex-20x23`.
    pub fn code(self) -> String {
        format!("{}-{}x{}", self.shape.word(), self.cols, self.rows)
    }
}

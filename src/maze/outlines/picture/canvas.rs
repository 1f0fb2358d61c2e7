//! A picture's pixels as the cells of a square grid, so that they have neighbors.
//!
//! A pixel is given by its index. A mask is a list with one `bool` for each pixel.

use std::ops::Range;

use crate::maze::Grid;
use crate::maze::outlines::pieces::flood_fill;

pub struct PixelGrid {
    pub grid: Grid,
    pub width: usize,
    pub height: usize,
}

/// A rectangle of pixels.
pub struct BoundingBox {
    pub cols: Range<usize>,
    pub rows: Range<usize>,
}

impl BoundingBox {
    pub fn area(&self) -> usize {
        self.cols.len() * self.rows.len()
    }

    pub fn longer_side(&self) -> usize {
        self.cols.len().max(self.rows.len())
    }
}

impl PixelGrid {
    /// Returns `None` for a single pixel, because a grid needs two cells.
    pub fn new(width: usize, height: usize) -> Option<PixelGrid> {
        let grid = Grid::square(width, height).ok()?;
        Some(PixelGrid { grid, width, height })
    }

    pub fn area(&self) -> usize {
        self.width * self.height
    }

    pub fn row_col(&self, pixel: usize) -> (usize, usize) {
        (pixel / self.width, pixel % self.width)
    }

    pub fn is_at_edge(&self, pixel: usize) -> bool {
        let (row, col) = self.row_col(pixel);
        col == 0 || col == self.width - 1 || row == 0 || row == self.height - 1
    }

    /// Whether a pixel is in the middle ninth of the picture.
    pub fn is_in_middle(&self, pixel: usize) -> bool {
        let (row, col) = self.row_col(pixel);
        3 * col / self.width == 1 && 3 * row / self.height == 1
    }

    /// The box is empty if there are no pixels.
    pub fn bounding_box(&self, pixels: &[usize]) -> BoundingBox {
        let mut cols = self.width..0;
        let mut rows = self.height..0;
        for &pixel in pixels {
            let (row, col) = self.row_col(pixel);
            cols = cols.start.min(col)..cols.end.max(col + 1);
            rows = rows.start.min(row)..rows.end.max(row + 1);
        }
        BoundingBox { cols, rows }
    }

    /// Splits a mask into groups of pixels that touch.
    pub fn pieces(&self, mask: &[bool]) -> Vec<Vec<usize>> {
        let mut seen = vec![false; self.area()];
        let mut pieces = Vec::new();
        for pixel in 0..self.area() {
            if mask[pixel] && !seen[pixel] {
                pieces.push(flood_fill(&self.grid, vec![pixel], &mut seen, &|next| mask[next]));
            }
        }
        pieces
    }

    /// The mask in which only these pixels are `true`.
    pub fn mask(&self, pixels: &[usize]) -> Vec<bool> {
        let mut mask = vec![false; self.area()];
        for &pixel in pixels {
            mask[pixel] = true;
        }
        mask
    }
}

pub fn count_true(mask: &[bool]) -> usize {
    mask.iter().filter(|&&is_set| is_set).count()
}

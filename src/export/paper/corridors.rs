//! How wide the corridors are, and the lines in them. Lengths are in cells, and a `scale` is in points to a cell.

use super::layout::MILLIMETER;
use super::{Booklet, THINNEST_LINE};
use crate::maze::Grid;
use crate::picture::Thickness;

/// In points: a child's pencil needs this much.
pub const PENCIL: f64 = 3.0 * MILLIMETER;
/// Much wider than any wall, so that it reads in black and white.
const ANSWER_WIDTH: f64 = 0.32;

/// An outline has the gap of the shape that it is cut from.
pub fn gap(grid: &Grid) -> f64 {
    grid.whole().about().gap
}

impl Booklet {
    pub(super) fn wall_width(&self, grid: &Grid, scale: f64) -> f64 {
        let (wanted, most) = (self.settings.look.thickness.in_cells(), gap(grid) - PENCIL * 1.001 / scale);
        // Thick walls give way if that is all that it takes to let a pencil through.
        let width = if most >= Thickness::Normal.in_cells() { wanted.min(most) } else { wanted };
        if self.settings.paper.book { width.max(THINNEST_LINE / scale) } else { width }
    }

    /// In points.
    pub(super) fn corridor(&self, grid: &Grid, scale: f64) -> f64 {
        (gap(grid) - self.wall_width(grid, scale)) * scale
    }

    pub(super) fn answer_width(&self, grid: &Grid, scale: f64) -> f64 {
        ANSWER_WIDTH.min((gap(grid) - self.wall_width(grid, scale)) / 2.0)
    }
}

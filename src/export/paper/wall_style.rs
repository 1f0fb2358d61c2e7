//! How wide a printed maze's walls, corridors and answer are. A `scale` is the size of one cell in points.

use super::units::{MILLIMETER, MIN_LINE_WIDTH};
use crate::base::geometry::{Placement, Rect};
use crate::maze::Grid;
use crate::picture::Thickness;
use crate::settings::Settings;
use crate::turtle::Color;

/// A child's pencil needs a corridor of this many points.
pub const PENCIL_WIDTH: f64 = 3.0 * MILLIMETER;
/// The answer is much wider than a wall, so that it can be seen in black and white. This is in cells.
const ANSWER_WIDTH: f64 = 0.32;
/// In large cells, the answer is no wider than the line of a felt pen. This is in points.
const MAX_ANSWER_WIDTH: f64 = 2.5 * MILLIMETER;

#[derive(Clone, Copy)]
pub struct WallStyle {
    pub thickness: Thickness,
    pub color: Color,
    /// A print shop does not accept very thin lines.
    pub is_in_book: bool,
}

impl WallStyle {
    pub fn new(settings: &Settings) -> WallStyle {
        let look = settings.look;
        WallStyle { thickness: look.thickness, color: look.wall_color, is_in_book: settings.paper.book }
    }

    /// The width is in cells.
    pub fn wall_width(self, grid: &Grid, scale: f64) -> f64 {
        let mut width = self.thickness.in_cells();
        // Thick walls get thinner if that is enough to let a pencil through.
        let widest_for_pencil = passage_width(grid) - PENCIL_WIDTH * 1.001 / scale;
        if widest_for_pencil >= Thickness::Normal.in_cells() {
            width = width.min(widest_for_pencil);
        }
        if self.is_in_book {
            width = width.max(MIN_LINE_WIDTH / scale);
        }
        width
    }

    /// The width is in cells.
    pub fn answer_width(self, grid: &Grid, scale: f64) -> f64 {
        let half_of_corridor = (passage_width(grid) - self.wall_width(grid, scale)) / 2.0;
        ANSWER_WIDTH.min(half_of_corridor).min(MAX_ANSWER_WIDTH / scale)
    }

    /// Large cells have walls about as wide as the answer. In black and white, only dashes then tell the two apart.
    pub fn is_answer_dashed(self, grid: &Grid, scale: f64) -> bool {
        let is_large = ANSWER_WIDTH * scale > MAX_ANSWER_WIDTH;
        is_large && self.answer_width(grid, scale) < 2.0 * self.wall_width(grid, scale)
    }

    /// The white space between two walls, in points.
    pub fn corridor_in_points(self, grid: &Grid, scale: f64) -> f64 {
        (passage_width(grid) - self.wall_width(grid, scale)) * scale
    }

    /// The rectangle around the outer walls, in cells.
    pub fn bounds(self, grid: &Grid) -> Rect {
        grid.cell_bounds().grown(self.thickness.in_cells() / 2.0)
    }

    /// The scale at which the walls just fill `room`.
    pub fn scale_to_fill(self, grid: &Grid, room: Rect) -> f64 {
        Placement::fitting(self.bounds(grid), room).scale
    }
}

/// The width of a passage in cells, if walls had no thickness. An outline has that of the shape that it is cut from.
pub fn passage_width(grid: &Grid) -> f64 {
    grid.whole().about().narrowest_opening
}

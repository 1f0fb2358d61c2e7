//! How wide the corridors of a grid are when it is printed in some room. Lengths are in millimeters.
//!
//! The sizes of names and of sets depend on these numbers, and links must keep their mazes. So they can never change.

use super::Grid;
use crate::base::geometry::Point;

/// A pencil needs 3 mm. This is a little more, to allow for rounding.
pub const PENCIL: f64 = 3.005;
/// The usual thickness of a wall, in cells.
const WALL: f64 = 0.08;
/// No wall in a book is thinner than this.
const MIN_WALL: f64 = 0.27;
/// The name of a floor needs a gap of 9 mm, which is this many cells if a pencil just fits.
const GAP_BETWEEN_FLOORS: f64 = 2.8;

/// The width of the corridors if the whole grid is made as large as `room` allows.
pub fn corridor_width(grid: &Grid, room: Point) -> f64 {
    let whole = grid.whole();
    let mut cell_size = 0.0;
    for floors_across in 1..=whole.floors().unwrap_or(1) {
        let bounds = whole.with_floors_across(floors_across, GAP_BETWEEN_FLOORS).bounds().grown(WALL / 2.0);
        cell_size = (room.x / bounds.width()).min(room.y / bounds.height()).max(cell_size);
    }
    cell_size * whole.about().narrowest_opening - MIN_WALL.max(cell_size * WALL)
}

pub fn pencil_fits(grid: &Grid, room: Point) -> bool {
    corridor_width(grid, room) >= PENCIL
}

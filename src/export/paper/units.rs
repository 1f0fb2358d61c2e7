//! Lengths on paper, and how to cut up a rectangle. The unit is the point, and y counts from the bottom.

use crate::base::geometry::{Rect, point};

pub const INCH: f64 = 72.0;
pub const MILLIMETER: f64 = INCH / 25.4;

/// A print shop needs text of 7 points and lines of 0.75. These are a little more, to allow for rounding.
pub const MIN_FONT_SIZE: f64 = 7.05;
pub const MIN_LINE_WIDTH: f64 = 0.76;
/// On a loose page, our own sentences take another line rather than get smaller than this.
pub const MIN_READABLE_FONT_SIZE: f64 = 6.5;

/// Cuts a strip off the top of `room`, and returns the strip.
pub fn cut_top(room: &mut Rect, height: f64) -> Rect {
    room.max.y -= height;
    Rect::between(point(room.min.x, room.max.y), room.max + point(0.0, height))
}

/// Cuts a strip off the bottom of `room`, and returns the strip.
pub fn cut_bottom(room: &mut Rect, height: f64) -> Rect {
    room.min.y += height;
    Rect::between(room.min - point(0.0, height), point(room.max.x, room.min.y))
}

/// Moves the left and right edges inward by `x`, and the top and bottom edges by `y`.
pub fn inset(room: Rect, x: f64, y: f64) -> Rect {
    Rect { min: room.min + point(x, y), max: room.max - point(x, y) }
}

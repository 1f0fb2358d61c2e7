//! The picture that lesson 1 asks for.

use crate::base::geometry::{Curve, Point, Rect, point};
use crate::maze::Side;

pub const CELL: Rect = Rect { min: Point::ORIGIN, max: point(100.0, 100.0) };
pub const MIDDLE: Point = point(50.0, 50.0);
/// Where the exercise has its dot before the student moves it.
pub const OLD_DOT: Point = point(150.0, 50.0);
/// Two points that are closer than this look like one.
pub const TOLERANCE: f64 = 3.0;
/// The sides in the order of [`edges`].
pub const SIDES: [Side; 4] = [Side::Bottom, Side::Right, Side::Top, Side::Left];

/// The four edges of a rectangle, counterclockwise from the bottom.
pub fn edges(rect: Rect) -> [Curve; 4] {
    let corners = rect.corners();
    [0, 1, 2, 3].map(|index| Curve::Line { from: corners[index], to: corners[(index + 1) % 4] })
}

pub fn walls() -> [Curve; 4] {
    edges(CELL)
}

pub fn is_near(a: Point, b: Point) -> bool {
    a.distance(b) < TOLERANCE
}

pub fn is_a_corner(at: Point) -> bool {
    CELL.corners().iter().any(|&corner| is_near(corner, at))
}

pub fn is_on_a_wall(at: Point) -> bool {
    walls().iter().any(|wall| wall.distance(at) < TOLERANCE)
}

//! Points and curves on the turtle's plane: y points up, and angles are degrees anticlockwise from east.

mod area;
mod curve;
mod placement;
mod point;
mod rect;

pub use area::{Area, Polygon};
pub use curve::Curve;
pub use placement::Placement;
pub use point::{Point, point, rounded, turn_between};
pub use rect::Rect;

//! The methods that students call on a turtle. They have the same names as in Python's `turtle` module.
//!
//! Every method has `#[track_caller]`, so that an error names the line of the student's program and not a line here.

mod appearance;
mod movement;
mod pen;
mod queries;

use crate::base::geometry::{Point, point};
use crate::base::number::{Number, usable};

/// Stops the program with a message if `x` or `y` is not a usable number.
#[track_caller]
fn checked_point(x: impl Number, y: impl Number) -> Point {
    point(usable("x coordinate", x), usable("y coordinate", y))
}

//! What the Python binding in `web/python` needs, beyond the library's public functions.

pub use crate::base::guard::has_too_many_moves;
pub use crate::base::source::{PythonCaller, SourceLine};
pub use crate::course::judges::own::{OwnFunction, Value};
pub use crate::maze::calls::are_lines_wanted;
pub use crate::maze::watch::recorder::{end_trace, trace_line, wants_trace};

use crate::lab::Lab;
use crate::lab::lesson::{Robot, Scout};
use crate::maze::{Cell, Maze};
use crate::turtle::Turtle;

/// A cell crosses to Python and back as its index.
pub fn cell_with_index(index: u32) -> Cell {
    Cell::with_index(index)
}

pub fn twin_of_scout(scout: &Scout) -> Scout {
    scout.twin()
}

pub fn twin_of_robot(robot: &Robot) -> Robot {
    robot.twin()
}

pub fn stretch(turtle: &mut Turtle, width: f64, length: f64, outline: f64) {
    turtle.stretch(width, length, outline);
}

/// The maze that a lab shows at its end. There is none if the student's own algorithms are to make it.
pub fn finished_maze(lab: &Lab) -> Option<Maze> {
    lab.finished_maze()
}

//! Lessons 5 to 7: does the drawing show just the walls that stand?
//!
//! `comparison` decides that from the picture alone. `causes` then tries the known causes of a difference in turn, and
//! `symptoms` describes a difference that has none. `bugs` and `doors` add what is special to lessons 6 and 7.

mod bugs;
mod causes;
mod comparison;
mod doors;
mod findings;
mod messages;
mod per_cell;
mod submission;
mod symptoms;
mod whole_picture;

use std::sync::Arc;

pub use bugs::three_bugs;
pub use doors::doors;

use super::{Check, pass_if};
use crate::course::Exam;
use crate::maze::Maze;
use crate::turtle::Turtle;
use comparison::Comparison;
use findings::Praise;
use submission::WallDrawing;

pub fn walls(draw: fn(&mut Turtle, &Maze)) -> Exam {
    submission::exam(
        move |_| Arc::new(move |turtle, maze, _| draw(turtle, maze)),
        |submission| pass_if(check(submission), Praise::Right),
    )
}

fn check(submission: &WallDrawing) -> Check {
    causes::check_finished(submission)?;
    causes::check_walls(submission, &Comparison::new(submission, &[]), || None)
}

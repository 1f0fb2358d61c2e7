//! The course: judges what a student's program did.
//!
//! A judge sees only a drawing, a list of steps and the calls that led to them, never the source text. It returns an
//! animation, with a verdict that names the first fault, its line and where it is in the maze.

#![allow(clippy::result_large_err, reason = "a check fails once, so boxing its verdict would save nothing")]

pub mod advice;
pub mod csv;
mod diagnosis;
mod exam;
mod ink;
pub mod judges;
mod lessons;
mod listening;
pub mod lookalikes;
pub mod own_algorithms;
mod places;
mod recorded_drawing;
#[cfg(test)]
mod tests;

pub use exam::{Exam, Judge};
pub use lessons::{Lesson, LessonId, LessonReport};

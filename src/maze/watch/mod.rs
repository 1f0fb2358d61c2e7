//! `watch!` shows a student's own variables beside the maze.
//!
//! A student's function runs once, from start to end, before anything is shown. Meanwhile a [`Recorder`] counts the
//! function's steps, and keeps each watched value as text in a [`RunLog`]. When the animation is at some step, the
//! log gives the values of that step, split into items (`value.rs`). A Python program needs no `watch!`,
//! because Python can report each line with its variables (`trace.rs`).

mod log;
#[cfg_attr(not(feature = "inside"), allow(dead_code, reason = "only the page runs Python"))]
pub mod recorder;
#[cfg(test)]
mod tests;
#[cfg_attr(not(feature = "inside"), allow(dead_code, reason = "only the page runs Python"))]
pub mod trace;
mod value;

pub use log::RunLog;
pub use recorder::{Recorder, StepKind, Watcher, as_trial, count_step, record_values, write_cell};
pub use trace::{Trace, TracedLine};
pub use value::{WatchedItem, WatchedValue};

/// Shows the values of variables beside the maze, step by step.
///
/// Each value gets the text of its expression as its name, and needs `Debug`. `watch!` only borrows the values. It
/// works in any function that you hand to a [`Lab`](crate::Lab), a [`Sketch`](crate::Sketch) or a
/// [`lesson`](crate::lesson), and does nothing anywhere else.
///
/// ```
/// use turtle_maze::{Cell, Dice, Maze, watch};
///
/// fn carve(maze: &mut Maze, dice: &mut Dice, cell: Cell) {
///     let mut neighbors = maze.neighbors(cell);
///     dice.shuffle(&mut neighbors);
///     watch!(cell, neighbors);
/// }
/// ```
#[macro_export]
macro_rules! watch {
    ($($value:expr),+ $(,)?) => {
        $crate::record_values(&|watcher| {
            $(watcher.add(::std::stringify!($value), &$value);)+
        })
    };
}

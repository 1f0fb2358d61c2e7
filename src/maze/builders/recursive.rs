//! The backtracker as a function that calls itself.
//!
//! The window shows this text, and a test holds that `backtracker.rs` takes the very same steps.
//! Real mazes are carved there, because a large grid needs more calls than the call stack can hold.

use crate::maze::{Cell, Dice, Maze};

#[rustfmt::skip] // narrow, to fit beside the maze
pub fn carve(maze: &mut Maze, dice: &mut Dice, cell: Cell) {
    let mut to_try = maze.neighbors(cell);
    to_try.retain(|&n| !maze.is_visited(n));
    dice.shuffle(&mut to_try);
    for next in to_try {
        if !maze.is_visited(next) {
            maze.carve(cell, next);
            carve(maze, dice, next);
        }
    }
} // return: backtrack

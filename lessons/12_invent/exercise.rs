// Lesson 12: invent a builder. Read README.md in this folder first.

use turtle_maze::{Dice, Maze, lesson};

fn main() {
    lesson::invent(build);
}

/// Opens a random wall of every cell. That is not a perfect maze yet.
fn build(maze: &mut Maze, dice: &mut Dice) {
    // TODO: put a rule of your own in place of this one.
    for cell in maze.cells() {
        let choices = maze.neighbors(cell);
        let next = choices[dice.below(choices.len())];
        maze.carve(cell, next);
    }
}

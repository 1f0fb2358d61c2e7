// Lesson 12: invent a builder. Read README.md in this folder first.

use turtle_maze::{Dice, Maze, lesson};

fn main() {
    lesson::invent(build);
}

/// Each cell opens one wall, chosen from a list. That is not a perfect maze yet.
fn build(maze: &mut Maze, dice: &mut Dice) {
    for cell in maze.cells() {
        let (row, col) = maze.row_col(cell);
        let mut choices = Vec::new();
        if row + 1 < maze.rows() {
            choices.push(maze.cell(row + 1, col));
        }
        // TODO, step 1: in the top row, add the cell to the right, if there is one.
        // TODO, step 2: give that choice to the other rows too.
        if !choices.is_empty() {
            let next = choices[dice.below(choices.len())];
            maze.carve(cell, next);
        }
    }
    // TODO, step 3: put a rule of your own in place of this one.
}

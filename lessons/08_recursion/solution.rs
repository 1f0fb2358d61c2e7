// Lesson 8: carve by recursion. One solution of many.

use turtle_maze::{Cell, Dice, Maze, lesson};

fn main() {
    lesson::recursion(carve);
}

/// Carves from `cell` into every cell that can still be reached from it.
fn carve(maze: &mut Maze, dice: &mut Dice, cell: Cell) {
    let mut neighbors = maze.neighbors(cell);
    dice.shuffle(&mut neighbors);
    for next in neighbors {
        if !maze.is_visited(next) {
            maze.carve(cell, next);
            carve(maze, dice, next);
        }
    }
}

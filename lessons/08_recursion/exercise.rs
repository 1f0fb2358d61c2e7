// Lesson 8: carve by recursion. Read README.md in this folder first.

use turtle_maze::{Cell, Dice, Maze, lesson};

fn main() {
    lesson::recursion(carve);
}

/// Carves from `cell` into every cell that can still be reached from it.
fn carve(maze: &mut Maze, dice: &mut Dice, cell: Cell) {
    let mut neighbors = maze.neighbors(cell);
    dice.shuffle(&mut neighbors);
    // TODO: this opens one wall and stops. Try every neighbor, and carry on from each new one.
    let next = neighbors[0];
    maze.carve(cell, next);
}

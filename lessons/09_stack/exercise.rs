// Lesson 9: a stack of your own. Read README.md in this folder first.

use turtle_maze::{Cell, Dice, Maze, lesson};

fn main() {
    lesson::own_stack(by_recursion, with_stack);
}

/// A cell's neighbors, in the order in which to try them.
fn shuffled(maze: &Maze, dice: &mut Dice, cell: Cell) -> Vec<Cell> {
    let mut neighbors = maze.neighbors(cell);
    dice.shuffle(&mut neighbors);
    neighbors
}

fn by_recursion(maze: &mut Maze, dice: &mut Dice, cell: Cell) {
    for next in shuffled(maze, dice, cell) {
        if !maze.is_visited(next) {
            maze.carve(cell, next);
            by_recursion(maze, dice, next);
        }
    }
}

/// Carves the same maze, and never calls itself.
fn with_stack(maze: &mut Maze, dice: &mut Dice, start: Cell) {
    // Each frame is a cell, and the neighbors that it has still to try.
    let mut stack = vec![(start, shuffled(maze, dice, start))];
    while let Some((cell, mut to_try)) = stack.pop() {
        if to_try.is_empty() {
            continue; // this frame is done: backtrack
        }
        let next = to_try.remove(0);
        // TODO: this cell has more to try, so its frame must go back on the stack.
        if !maze.is_visited(next) {
            maze.carve(cell, next);
            // TODO: do here what the recursive call does.
        }
    }
}

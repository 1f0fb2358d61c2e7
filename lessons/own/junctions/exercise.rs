// Find the junctions. Read README.md in this folder first.

use turtle_maze::{Cell, Maze, lesson};

fn main() {
    lesson::answer(junctions);
}

fn junctions(maze: &Maze) -> Vec<Cell> {
    let mut found = Vec::new();
    for cell in maze.cells() {
        // TODO: add the cell only if it is a junction.
        found.push(cell);
    }
    found
}

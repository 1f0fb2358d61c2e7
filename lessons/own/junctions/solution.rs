// Find the junctions. One solution of many.

use turtle_maze::{Cell, Maze, lesson};

fn main() {
    lesson::answer(junctions);
}

fn junctions(maze: &Maze) -> Vec<Cell> {
    let mut found = Vec::new();
    for cell in maze.cells() {
        if maze.open_neighbors(cell).len() >= 3 {
            found.push(cell);
        }
    }
    found
}

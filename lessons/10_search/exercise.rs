// Lesson 10: breadth-first search. Read README.md in this folder first.

use std::collections::{HashMap, VecDeque};

use turtle_maze::lesson::{self, Explorer};
use turtle_maze::{Cell, Maze, Turtle};

fn main() {
    lesson::search(find_path, draw_path);
}

/// The shortest path, from the start to the goal.
fn find_path(explorer: &mut Explorer) -> Vec<Cell> {
    let (start, goal) = (explorer.start(), explorer.goal());
    let mut queue = VecDeque::from([start]);
    // For each cell that has been seen, the cell from which it was seen first.
    let mut came_from = HashMap::from([(start, start)]);
    while let Some(cell) = queue.pop_front() {
        let onward = explorer.visit(cell);
        if cell == goal {
            break;
        }
        for next in onward {
            // TODO: only if next has not been seen. And it must wait its turn in the queue.
            came_from.insert(next, cell);
        }
    }

    let mut path = vec![goal];
    // TODO: follow came_from back to the start, and push each cell on the path.
    path.reverse();
    path
}

fn draw_path(monty: &mut Turtle, maze: &Maze, path: &[Cell]) {
    monty.pensize(5);
    monty.penup();
    // TODO: draw in red, from the first cell's center on.
    for &cell in path {
        let (x, y) = maze.center(cell);
        monty.goto(x, y);
    }
}

// Lesson 10: breadth-first search. One solution of many.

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
            if came_from.contains_key(&next) {
                continue;
            }
            came_from.insert(next, cell);
            queue.push_back(next);
        }
    }

    let mut path = vec![goal];
    let mut cell = goal;
    while cell != start {
        cell = came_from[&cell];
        path.push(cell);
    }
    path.reverse();
    path
}

fn draw_path(monty: &mut Turtle, maze: &Maze, path: &[Cell]) {
    monty.pensize(5);
    monty.penup();
    monty.pencolor("red");
    for &cell in path {
        let (x, y) = maze.center(cell);
        monty.goto(x, y);
        monty.pendown();
    }
}

// Lesson 6: find the three bugs. One solution of many.

use turtle_maze::{Maze, Turtle, lesson};

/// A row and a column.
type Spot = (usize, usize);

fn main() {
    lesson::three_bugs(draw);
}

/// The way that the turtle went, from one cell to the next.
fn direction(from: Spot, to: Spot) -> String {
    let (from_row, from_col) = from;
    let (to_row, to_col) = to;
    if to_row > from_row {
        "north".to_string()
    } else if to_row < from_row {
        "south".to_string()
    } else if to_col > from_col {
        "east".to_string()
    } else {
        "west".to_string()
    }
}

/// Whether there is a passage on this side of a cell.
fn is_open(carves: &[(Spot, Spot)], cell: Spot, side: &str) -> bool {
    for &(from, to) in carves {
        if from == cell && direction(from, to) == side {
            return true;
        }
        if to == cell && direction(to, from) == side {
            return true;
        }
    }
    false
}

fn draw(monty: &mut Turtle, maze: &Maze, carves: &[(Spot, Spot)]) {
    let size = maze.cell_size();
    monty.pencolor("navy");
    monty.pensize(2);
    for row in 0..maze.rows() {
        for col in 0..maze.cols() {
            let (x, y) = maze.corner(row, col);
            if !is_open(carves, (row, col), "north") {
                draw_wall(monty, x, y + size, x + size, y + size);
            }
            if !is_open(carves, (row, col), "south") {
                draw_wall(monty, x, y, x + size, y);
            }
            if !is_open(carves, (row, col), "west") {
                draw_wall(monty, x, y, x, y + size);
            }
            if !is_open(carves, (row, col), "east") {
                draw_wall(monty, x + size, y, x + size, y + size);
            }
        }
    }
    draw_dot(monty, maze.center(maze.start()), "forestgreen");
    draw_dot(monty, maze.center(maze.goal()), "red");
}

fn draw_wall(monty: &mut Turtle, x1: f64, y1: f64, x2: f64, y2: f64) {
    monty.penup();
    monty.goto(x1, y1);
    monty.pendown();
    monty.goto(x2, y2);
}

fn draw_dot(monty: &mut Turtle, (x, y): (f64, f64), color: &str) {
    monty.penup();
    monty.goto(x, y);
    monty.dot(15, color);
}

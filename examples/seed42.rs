//! A turtle carves a maze, backtracks, and solves it. Change the seed!

use turtle_maze::{Lab, Maze, Side, Turtle};

const SEED: u64 = 42;
const COLS: usize = 12;
const ROWS: usize = 10;
const CELL: f64 = 25.0;

fn main() {
    Lab::new(COLS, ROWS).cell_size(CELL).seed(SEED).run(draw);
}

/// Runs again, with a fresh turtle, each time a wall has fallen.
fn draw(monty: &mut Turtle, maze: &Maze) {
    monty.pencolor("navy");
    monty.pensize(2);
    for row in 0..maze.rows() {
        for col in 0..maze.cols() {
            let (x, y) = maze.corner(row, col); // the cell's bottom left
            if maze.has_wall(row, col, Side::Top) {
                draw_wall(monty, x, y + CELL, x + CELL, y + CELL);
            }
            if maze.has_wall(row, col, Side::Bottom) {
                draw_wall(monty, x, y, x + CELL, y);
            }
            if maze.has_wall(row, col, Side::Left) {
                draw_wall(monty, x, y, x, y + CELL);
            }
            if maze.has_wall(row, col, Side::Right) {
                draw_wall(monty, x + CELL, y, x + CELL, y + CELL);
            }
        }
    }
    monty.penup();
    let (x, y) = maze.center(maze.start());
    monty.goto(x, y);
    monty.dot(CELL * 0.6, "forestgreen");
    let (x, y) = maze.center(maze.goal());
    monty.goto(x, y);
    monty.dot(CELL * 0.6, "red");
}

fn draw_wall(monty: &mut Turtle, x1: f64, y1: f64, x2: f64, y2: f64) {
    monty.penup();
    monty.goto(x1, y1);
    monty.pendown();
    monty.goto(x2, y2);
}

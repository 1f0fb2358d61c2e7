// Lesson 5: draw the walls. One solution of many.

use turtle_maze::{Maze, Side, Turtle, lesson};

fn main() {
    lesson::walls(draw);
}

fn draw(monty: &mut Turtle, maze: &Maze) {
    let size = maze.cell_size();
    monty.pencolor("navy");
    monty.pensize(2);
    for row in 0..maze.rows() {
        for col in 0..maze.cols() {
            let (x, y) = maze.corner(row, col); // the cell's bottom left
            if maze.has_wall(row, col, Side::Top) {
                draw_wall(monty, x, y + size, x + size, y + size);
            }
            if maze.has_wall(row, col, Side::Bottom) {
                draw_wall(monty, x, y, x + size, y);
            }
            if maze.has_wall(row, col, Side::Left) {
                draw_wall(monty, x, y, x, y + size);
            }
            if maze.has_wall(row, col, Side::Right) {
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

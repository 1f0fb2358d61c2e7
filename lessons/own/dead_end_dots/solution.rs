// Mark the dead ends. One solution of many.

use turtle_maze::{Maze, Turtle, lesson};

fn main() {
    lesson::picture(draw);
}

fn draw(monty: &mut Turtle, maze: &Maze) {
    monty.pencolor("blue");
    monty.pensize(2);
    for cell in maze.cells() {
        let ways_out = maze.open_neighbors(cell);
        if ways_out.len() == 1 {
            let (x, y) = maze.center(cell);
            monty.penup();
            monty.goto(x, y);
            monty.dot(10, "blue");
            let (next_x, next_y) = maze.center(ways_out[0]);
            monty.pendown();
            monty.goto(next_x, next_y);
        }
    }
}

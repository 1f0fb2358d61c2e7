// Mark the dead ends. Read README.md in this folder first.

use turtle_maze::{Maze, Turtle, lesson};

fn main() {
    lesson::picture(draw);
}

fn draw(monty: &mut Turtle, maze: &Maze) {
    monty.pencolor("blue");
    monty.pensize(2);
    for cell in maze.cells() {
        // TODO: draw the dot only if the cell is a dead end.
        let (x, y) = maze.center(cell);
        monty.penup();
        monty.goto(x, y);
        monty.dot(10, "blue");
        // TODO: draw a line to the center of the only open neighbor.
    }
}

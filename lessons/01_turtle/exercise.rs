// Lesson 1: meet the turtle. Read README.md in this folder first.

use turtle_maze::{Turtle, lesson};

fn main() {
    lesson::one_cell(draw);
}

fn draw(monty: &mut Turtle) {
    monty.pencolor("navy");
    monty.pensize(3);
    monty.pendown();
    monty.goto(100, 0);
    monty.goto(100, 100);
    // TODO: draw the other two walls of the cell.

    monty.penup();
    monty.goto(150, 50);
    // TODO: the dot belongs in the middle of the cell.
    monty.dot(30, "forestgreen");
}

// Lesson 1: meet the turtle. The solution.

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
    monty.goto(0, 100);
    monty.goto(0, 0);

    monty.penup();
    monty.goto(50, 50);
    monty.dot(30, "forestgreen");
}

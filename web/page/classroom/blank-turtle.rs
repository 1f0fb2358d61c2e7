// A blank page for the turtle.

use turtle_maze::{Sketch, Turtle};

fn main() {
    Sketch::new().run(draw);
}

fn draw(monty: &mut Turtle) {
    monty.pensize(3);
    // Write your commands here, such as monty.left(90);
    monty.forward(100);
}

//! A plain turtle program, with no maze.

use turtle_maze::{Sketch, Turtle};

fn main() {
    Sketch::new().run(draw);
}

fn draw(monty: &mut Turtle) {
    monty.color("navy", "gold");
    monty.pensize(2);
    monty.begin_fill();
    for _ in 0..5 {
        monty.forward(150);
        monty.right(144);
    }
    monty.end_fill();
}

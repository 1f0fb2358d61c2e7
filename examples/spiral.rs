//! A function that calls itself: lines go in, and dots come back out.

use turtle_maze::{Sketch, Turtle};

fn main() {
    Sketch::new().paused().run(|monty| {
        monty.pensize(2);
        spiral(monty, 120);
    });
}

fn spiral(monty: &mut Turtle, length: i32) {
    if length < 20 {
        return; // the base case
    }
    monty.forward(length);
    monty.left(90);
    spiral(monty, length - 20); // the call
    monty.right(90); // after the return
    monty.dot(10, "red");
    monty.backward(length);
}

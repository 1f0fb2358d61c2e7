mod several_turtles;

use super::*;
use crate::rgb;

fn failure(program: fn(&mut Turtle)) -> String {
    draw(None, program).failure.unwrap().to_string()
}

#[test]
fn a_bad_value_is_named_with_the_students_line() {
    let first_line = line!() + 2;
    let programs: [(fn(&mut Turtle), _); 15] = [
        (|monty| monty.pencolor("nvay"), "There is no color \"nvay\". Did you mean \"navy\"?"),
        (|monty| monty.goto(f64::NAN, 0), "The x coordinate is NaN"),
        (|monty| monty.width(-1), "The pen size is -1, but it cannot be less than 0."),
        (|monty| monty.dot(-3, "red"), "The diameter is -3"),
        (|monty| monty.dot(1, "rde3"), "There is no color \"rde3\". Did you mean \"red3\"?"),
        (|monty| monty.bgcolor(""), "The background needs a color"),
        (|monty| monty.pencolor(rgb(0, 256, 0)), "The amount of green is 256, but rgb takes whole numbers"),
        (|monty| monty.pencolor(rgb(0, 0, -1)), "The amount of blue is -1"),
        (|monty| monty.pencolor(rgb(200, 0.5, 0)), "The amount of red is 200, but beside a decimal point"),
        (|monty| monty.shape("dragon"), "\"dragon\" is no shape for a turtle: use arrow, blank"),
        (|monty| monty.circle_in_steps(9, 0), "The number of steps is 0"),
        (|monty| monty.circle_in_steps(9, 2.5), "The number of steps is 2.5"),
        (|monty| monty.write_aligned(1, "top", 9), "\"top\" is no alignment"),
        (|monty| monty.write_aligned(1, "left", 0), "The size of the text is 0"),
        (|monty| monty.left(monty.towards(0, f64::NAN)), "The y coordinate is NaN"),
    ];
    for ((program, sentence), line) in programs.into_iter().zip(first_line..) {
        assert!(failure(program).starts_with(&format!("{}, line {line}: {sentence}", file!())));
    }
}

#[test]
fn a_panic_keeps_what_was_drawn_and_gets_advice() {
    let Attempt { state, failure } = draw(None, |monty| {
        monty.forward(10);
        monty.forward(vec![1][x_as_index(monty)]);
    });
    assert_eq!(state.drawing.marks.len(), 1);
    assert!(failure.unwrap().to_string().contains("A list of length n has the indexes 0 to n - 1."));
}

fn x_as_index(monty: &Turtle) -> usize {
    monty.position().0 as usize
}

#[test]
fn five_million_moves_are_allowed_and_no_more() {
    assert_eq!(draw(None, |monty| turn(monty, 5_000_000)).failure, None);
    assert!(failure(|monty| turn(monty, 5_000_001)).contains("more than 5,000,000 steps"));
}

fn turn(monty: &mut Turtle, times: usize) {
    for _ in 0..times {
        monty.left(1);
    }
}

#[test]
fn questions_cost_no_moves() {
    let asks_and_moves = |monty: &mut Turtle| {
        for _ in 0..3_000_000 {
            monty.left(monty.heading());
        }
    };
    assert_eq!(draw(None, asks_and_moves).failure, None);
    assert!(failure(|monty| while monty.isdown() {}).contains("more than 5,000,000 steps"));
}

#[test]
fn a_runaway_recursion_is_stopped_before_the_stack_overflows() {
    fn spiral(monty: &mut Turtle) {
        if monty.isdown() {
            spiral(monty);
            monty.left(1);
        }
    }
    assert!(failure(spiral).contains("The call stack is full"));
}

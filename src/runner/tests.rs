use super::*;

fn failure(program: fn(&mut Turtle)) -> String {
    draw(program).failure.unwrap().to_string()
}

#[test]
fn a_bad_value_is_named_with_the_students_line() {
    let first_line = line!() + 2;
    let programs: [(fn(&mut Turtle), _); 3] = [
        (|monty| monty.pencolor("nvay"), "There is no color \"nvay\". Did you mean \"navy\"?"),
        (|monty| monty.goto(f64::NAN, 0), "The x coordinate is NaN"),
        (|monty| monty.pensize(0), "The pen size is 0"),
    ];
    for ((program, sentence), line) in programs.into_iter().zip(first_line..) {
        assert!(failure(program).starts_with(&format!("{}, line {line}: {sentence}", file!())));
    }
}

#[test]
fn a_panic_keeps_what_was_drawn_and_gets_advice() {
    let Attempt { state, failure } = draw(|monty| {
        monty.forward(10);
        monty.forward(vec![1][state_of(monty)]);
    });
    assert_eq!(state.drawing.marks.len(), 1);
    assert!(failure.unwrap().to_string().contains("A list of length n has the places 0 to n - 1."));
}

fn state_of(monty: &Turtle) -> usize {
    monty.position().0 as usize
}

#[test]
fn five_million_moves_are_allowed_and_no_more() {
    assert_eq!(draw(|monty| (0..5_000_000).for_each(|_| monty.left(1))).failure, None);
    assert!(
        failure(|monty| (0..5_000_001).for_each(|_| monty.left(1))).contains("more than 5,000,000 steps")
    );
}

#[test]
fn questions_cost_no_moves() {
    let asks_and_moves = |monty: &mut Turtle| (0..3_000_000).for_each(|_| monty.left(monty.heading()));
    assert_eq!(draw(asks_and_moves).failure, None);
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

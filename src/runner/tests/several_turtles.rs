//! Tests that all the turtles of a function share its picture.

use std::sync::Mutex;

use super::*;
use crate::base::geometry::{Rect, point};
use crate::maze::Grid;
use crate::turtle::{Color, Command};

fn colors_in(drawing: &Drawing) -> Vec<String> {
    drawing.marks.iter().map(|mark| mark.color.name()).collect()
}

fn colors(program: impl FnOnce(&mut Turtle) + Send + 'static) -> Vec<String> {
    let Attempt { state, failure } = draw(None, program);
    assert_eq!(failure, None);
    colors_in(&state.drawing)
}

fn line(turtle: &mut Turtle, color: &str) {
    turtle.pencolor(color);
    turtle.forward(100);
}

#[test]
fn a_second_turtle_draws_in_the_same_picture_and_keeps_its_own_drawing() {
    let two = |monty: &mut Turtle| {
        line(monty, "blue");
        let mut other = Turtle::new();
        line(&mut other, "red");
        assert_eq!([colors_in(monty.drawing()), colors_in(other.drawing())], [["blue"], ["red"]]);
    };
    assert_eq!(colors(two), ["blue", "red"]);
}

#[test]
fn the_journal_says_which_turtle_was_told_what_in_which_line() {
    let first_line = line!() + 2;
    let drawn = draw(None, |monty| {
        monty.forward(1);
        Turtle::default().left(2);
        monty.forward(3);
    });
    let entries: Vec<_> = (drawn.state.journal.into_iter())
        .map(|entry| (entry.turtle, entry.command, entry.line.number - first_line))
        .collect();
    assert_eq!(
        entries,
        [(0, Command::Forward(1.0), 0), (1, Command::Left(2.0), 1), (0, Command::Forward(3.0), 2)]
    );
}

#[test]
fn a_clone_goes_on_from_where_it_was_made_and_clears_only_its_own_marks() {
    let drawn = draw(None, |monty| {
        line(monty, "blue");
        let mut twin = monty.clone();
        monty.backward(100);
        twin.dot(500, "red");
        twin.clear();
        twin.left(90);
        twin.forward(50);
    });
    assert_eq!(colors_in(&drawn.state.drawing), ["blue"; 3]);
    assert_eq!(drawn.state.drawing.bounds(), Some(Rect::between(point(-0.5, -0.5), point(100.5, 50.5))));
}

#[test]
fn a_clone_can_end_the_fill_that_it_was_made_in() {
    let halves = |monty: &mut Turtle| {
        monty.color("navy", "gold");
        monty.begin_fill();
        monty.arc(10, 180);
        let mut twin = monty.clone();
        twin.arc(10, 180);
        twin.end_fill();
    };
    assert_eq!(colors(halves), ["navy", "gold", "navy"]);
}

#[test]
fn the_background_is_the_last_that_any_turtle_chose() {
    let drawn = draw(None, |monty| {
        monty.bgcolor("red");
        let mut twin = monty.clone();
        Turtle::new().bgcolor("black");
        twin.reset();
    });
    assert_eq!(drawn.state.drawing.background, Some(Color::BLACK));
}

#[test]
fn a_turtle_from_outside_brings_its_marks_along() {
    let early = || {
        let mut early = Turtle::new();
        line(&mut early, "green");
        early
    };
    let mut used = early();
    let put_in_place = early();
    assert_eq!(colors(move |_| line(&mut used, "red")), ["green", "red"]);
    assert_eq!(colors(move |monty| *monty = put_in_place), ["green"]);
}

#[test]
fn turtles_can_be_lent_to_other_threads() {
    let lends = |monty: &mut Turtle| {
        for (turtle, color) in [(monty, "blue"), (&mut Turtle::new(), "red")] {
            std::thread::scope(|scope| drop(scope.spawn(|| line(turtle, color))));
        }
    };
    assert_eq!(colors(lends), ["blue", "red"]);
}

#[test]
fn a_labs_function_has_a_picture_of_its_own_at_each_call() {
    let kept = Mutex::new(Turtle::new());
    let function = move |monty: &mut Turtle, _: &Maze, _: &[Cell]| {
        line(monty, "blue");
        line(&mut Turtle::new(), "red");
        let mut kept = kept.lock().unwrap();
        kept.clear();
        line(&mut kept, "green");
    };
    let mut own = student_drawing(DrawingPart::Walls, Arc::new(function));
    for size in [2, 3] {
        own.redraw(&Maze::new(Grid::square(size, size).unwrap()), &[]);
        assert_eq!(colors_in(&own.drawn.drawing), ["blue", "red", "green"]);
    }
}

#[test]
fn each_turtle_has_its_own_speed_and_sprite() {
    let mut recording = record(|monty| {
        monty.speed(0);
        let mut slow = Turtle::new();
        line(&mut slow, "red");
        for _ in 0..9 {
            line(monty, "blue");
        }
        slow.hideturtle();
    });
    assert_eq!(recording.durations.len(), 4);
    let mut sprites_at = |position: f64| {
        recording.seek(position);
        let scene =
            recording.scene(position, Rect::around(point(0.0, 0.0), 400.0, 320.0), Color::WHITE, false);
        let colors = colors_in(&scene.layers.last().unwrap().drawing);
        ["red", "blue"].map(|color| colors.contains(&color.into()))
    };
    assert_eq!(
        [sprites_at(3.0), sprites_at(3.5), sprites_at(4.0)],
        [[true, false], [true, true], [false, true]]
    );
    assert!(recording.sentence(3.0, None).ends_with(", turtle 2: Go forward 100."));
}

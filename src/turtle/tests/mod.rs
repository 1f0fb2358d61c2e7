//! Tests of how one turtle moves and draws.

mod as_in_python;

use serde_json::Value;

use super::*;
use crate::base::geometry::turn_between;

fn figures(turtle: &Turtle) -> Vec<Figure> {
    turtle.drawing.marks.iter().map(|mark| mark.figure.clone()).collect()
}

#[test]
fn it_goes_where_pythons_turtle_goes() {
    let recorded: Value =
        serde_json::from_str(include_str!("../../../tests/data/python-turtle.json")).unwrap();
    let calls: Vec<(String, Vec<f64>, [f64; 3])> = serde_json::from_value(recorded["calls"].clone()).unwrap();
    assert_eq!(calls.len(), 300);
    let mut monty = Turtle::new();
    for (name, numbers, [x, y, heading]) in calls {
        match (name.as_str(), &numbers[..]) {
            ("goto", &[x, y]) => monty.goto(x, y),
            ("forward", &[distance]) => monty.forward(distance),
            ("backward", &[distance]) => monty.backward(distance),
            ("left", &[degrees]) => monty.left(degrees),
            ("right", &[degrees]) => monty.right(degrees),
            ("setheading", &[degrees]) => monty.setheading(degrees),
            ("circle", &[radius]) => monty.circle(radius),
            ("circle", &[radius, degrees]) => monty.arc(radius, degrees),
            ("home", []) => monty.home(),
            ("reset", []) => monty.reset(),
            other => panic!("unknown call {other:?}"),
        }
        assert!(monty.pen.at.distance(point(x, y)) < 1e-4, "{name}{numbers:?} led to {}", monty.pen.at);
        assert!(
            turn_between(monty.heading(), heading).abs() < 1e-4,
            "{name}{numbers:?} faces {}",
            monty.heading()
        );
        assert!((0.0..360.0).contains(&monty.heading()));
    }
}

#[test]
fn only_a_pen_that_is_down_draws_but_a_dot_always_does() {
    let mut monty = Turtle::new();
    monty.forward(10);
    monty.penup();
    monty.goto(3_usize, 2.5_f32);
    monty.dot(4, "red");
    let line = Curve::Line { from: Point::ORIGIN, to: point(10.0, 0.0) };
    assert_eq!(
        figures(&monty),
        [Figure::Stroke { curve: line, width: 1.0 }, Figure::Dot { center: point(3.0, 2.5), diameter: 4.0 }]
    );
    assert!(!monty.isdown());
    assert_eq!(monty.pen.color, Some(Color::BLACK));
    assert_eq!(monty.heading(), 0.0);
}

#[test]
fn a_circle_is_one_arc_with_its_center_to_the_left() {
    for radius in [50.0, -50.0] {
        let mut monty = Turtle::new();
        monty.circle(radius);
        let [Figure::Stroke { curve: Curve::Arc { center, radius: 50.0, .. }, .. }] = figures(&monty)[..]
        else {
            panic!("a circle must be one arc of radius 50")
        };
        assert_eq!(center, point(0.0, radius));
        assert_eq!(monty.position(), (0.0, 0.0));
    }
}

#[test]
fn a_fill_lies_under_its_outline() {
    let mut monty = Turtle::new();
    monty.color("navy", "gold");
    monty.begin_fill();
    monty.circle(5);
    monty.end_fill();
    let colors: Vec<String> = monty.drawing.marks.iter().map(|mark| mark.color.name()).collect();
    assert_eq!(colors, ["gold", "navy"]);
}

#[test]
fn clear_keeps_the_pen_and_reset_does_not() {
    let mut monty = Turtle::new();
    monty.pensize(5);
    monty.forward(10);
    monty.clear();
    assert!(monty.drawing().is_empty());
    assert_eq!(monty.position(), (10.0, 0.0));
    assert_eq!(monty.pen.width, 5.0);

    monty.write("x");
    monty.reset();
    assert!(monty.drawing().is_empty());
    assert_eq!(monty.position(), (0.0, 0.0));
    assert_eq!(monty.pen.width, 1.0);
}

#[test]
fn colors_are_read_as_people_write_them() {
    for text in ["forestgreen", "Forest Green", " FORESTGREEN ", "#228B22", "228b22"] {
        assert_eq!(text.parse(), Ok(Color([34, 139, 34])), "{text}");
    }
    assert_eq!("#f00".parse(), Ok(Color([255, 0, 0])));
    assert_eq!("00f".parse(), "blue".parse::<Color>());
    assert_eq!("FFF".parse(), "white".parse::<Color>());
    for (text, advice) in [
        ("rgb(1,2,3)", "hex digits"),
        ("nvay", "\"navy\""),
        ("bed", "\"red\""),
        ("#12", "hex digits"),
        ("", "hex digits"),
    ] {
        assert!(text.parse::<Color>().unwrap_err().to_string().contains(advice), "{text}");
    }
}

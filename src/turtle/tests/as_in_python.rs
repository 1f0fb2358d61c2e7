//! Compares with what `tests/data/record_turtle_canvas.py` saw CPython and Tk do.

use serde_json::{Value, from_value};

use super::figures;
use crate::base::geometry::{Curve, Point, point, turn_between};
use crate::runner;
use crate::turtle::{Anchor, Color, Figure, HAIRLINE, Mark, Turtle, rgb};

/// Which turtle, the method, its arguments, the turtle's answers afterwards, and whether it is filling.
type Call = (usize, String, Vec<Value>, [f64; 5], bool);
/// The kind, the fill, the outline, the width and the points.
type Item = (String, Option<String>, Option<String>, f64, Vec<(f64, f64)>);

fn recorded(part: &str) -> Value {
    include_str!("../../../tests/data/python-turtle-canvas.json").parse::<Value>().unwrap()[part].take()
}

#[test]
fn a_color_is_tks_and_what_tk_refuses_is_refused() {
    let colors: std::collections::BTreeMap<String, Option<String>> = from_value(recorded("colors")).unwrap();
    assert!(colors.len() > 750);
    for (name, in_tk) in colors {
        let ours = Color::for_a_turtle(&name).ok().map(|color| color.unwrap().to_string());
        assert_eq!(ours, in_tk, "{name}");
    }
}

#[test]
fn a_setting_takes_none_of_tks_own_colors() {
    for text in ["firebrick3", "navyblue", "gray50", "#123456789", ""] {
        assert!(Color::for_a_turtle(text).is_ok() && text.parse::<Color>().is_err(), "{text}");
    }
}

#[test]
fn fractions_of_a_color_are_rounded_as_in_python() {
    let fractions: Vec<([f64; 3], String)> = from_value(recorded("fractions")).unwrap();
    assert_eq!(fractions.len(), 11);
    for ([red, green, blue], in_python) in fractions {
        assert_eq!(rgb(red, green, blue), in_python);
    }
    assert_eq!([rgb(1, 0.5, 0), rgb(1, 0, 255_u8)], ["#ff8000", "#0100ff"]);
}

fn make_call(turtle: &mut Turtle, (_, name, arguments, answers, is_filling): &Call) {
    let number = |index: usize| arguments[index].as_f64().unwrap();
    let text = |index: usize| arguments[index].as_str().unwrap();
    match name.as_str() {
        "forward" => turtle.forward(number(0)),
        "left" => turtle.left(number(0)),
        "goto" => turtle.goto(number(0), number(1)),
        "setx" => turtle.setx(number(0)),
        "sety" => turtle.sety(number(0)),
        "teleport" => turtle.teleport(number(0), number(1)),
        "circle" if number(1) == 360.0 => turtle.circle_in_steps(number(0), number(2)),
        "circle" => turtle.arc_in_steps(number(0), number(1), number(2)),
        "pencolor" => turtle.pencolor(text(0)),
        "fillcolor" => turtle.fillcolor(text(0)),
        "width" => turtle.width(number(0)),
        "dot" => turtle.dot(number(0), text(1)),
        "shape" => turtle.shape(text(0)),
        "penup" => turtle.penup(),
        "pendown" => turtle.pendown(),
        "begin_fill" => turtle.begin_fill(),
        "end_fill" => turtle.end_fill(),
        "stamp" => turtle.stamp(),
        "clear" => turtle.clear(),
        "reset" => turtle.reset(),
        other => panic!("unknown call {other}"),
    }
    let [x, y, heading, towards, distance] = *answers;
    let errors = [
        turtle.xcor() - x,
        turtle.ycor() - y,
        turn_between(turtle.heading(), heading),
        turtle.towards(30, -40) - towards,
        turtle.distance(30, -40) - distance,
    ];
    assert!(errors.iter().all(|error| error.abs() < 1e-3), "{name}{arguments:?} is off by {errors:?}");
    assert_eq!(turtle.filling(), *is_filling, "after {name}");
}

/// A line, a dot or a fill, as far as it shows.
#[derive(Debug)]
struct Seen {
    color: String,
    /// A fill has none.
    width: Option<f64>,
    corners: Vec<Point>,
}

impl Seen {
    fn new(color: &str, width: Option<f64>, corners: impl IntoIterator<Item = Point>) -> Option<Seen> {
        let mut distinct: Vec<Point> = Vec::new();
        for corner in corners {
            if distinct.iter().all(|other| other.distance(corner) > 1e-3) {
                distinct.push(corner);
            }
        }
        // Tk draws nothing thinner than its one pixel.
        let width = width.map(|width| width.max(1.0));
        (width.is_some() || distinct.len() > 2).then(|| Seen {
            color: color.into(),
            width,
            corners: distinct,
        })
    }

    fn is_like(&self, other: &Seen) -> bool {
        let has = |corner: &Point| other.corners.iter().any(|own| own.distance(*corner) < 1e-3);
        (&self.color, self.width, self.corners.len()) == (&other.color, other.width, other.corners.len())
            && self.corners.iter().all(has)
    }
}

fn seen_of_mark(Mark { color, figure }: &Mark) -> Option<Seen> {
    let ends = |curve: &Curve| [curve.at(0.0), curve.at(1.0)];
    match figure {
        Figure::Stroke { curve, width } => Seen::new(&color.to_string(), Some(*width), ends(curve)),
        Figure::Dot { center, diameter } => Seen::new(&color.to_string(), Some(*diameter), [*center]),
        Figure::Fill { outline } => Seen::new(&color.to_string(), None, outline.iter().flat_map(ends)),
        other => panic!("no call makes {other:?}"),
    }
}

fn seen_of_item((kind, fill, outline, width, points): Item) -> Vec<Seen> {
    let mut points: Vec<Point> = points.into_iter().map(|(x, y)| point(x, y)).collect();
    let (fill, pen) = if kind == "line" { (None, fill) } else { (fill, outline) };
    let mut seen = Vec::from_iter(fill.and_then(|color| Seen::new(&color, None, points.clone())));
    if kind == "polygon" {
        points.push(points[0]);
    }
    if let Some(color) = pen {
        seen.extend(points.windows(2).filter_map(|ends| Seen::new(&color, Some(width), ends.to_vec())));
    }
    seen
}

#[test]
fn three_turtles_answer_and_draw_as_pythons_do_and_their_marks_lie_in_the_same_order() {
    let programs: Vec<Value> = from_value(recorded("programs")).unwrap();
    assert_eq!(programs.len(), 12);
    for (number, mut program) in programs.into_iter().enumerate() {
        let calls: Vec<Call> = from_value(program["calls"].take()).unwrap();
        let drawn = runner::draw(move |monty| {
            let turtles = [monty, &mut Turtle::new(), &mut Turtle::new()];
            calls.iter().for_each(|call| make_call(turtles[call.0], call));
        });
        assert_eq!(drawn.failure, None);
        let ours: Vec<Seen> = drawn.state.drawing.marks.iter().filter_map(seen_of_mark).collect();
        let items: Vec<Item> = from_value(program["items"].take()).unwrap();
        let pythons: Vec<Seen> = items.into_iter().flat_map(seen_of_item).collect();
        assert_eq!(ours.len(), pythons.len(), "program {number}");
        // The sides of one stamp may come in any order, as may whatever else looks the same.
        let same_paint = |a: &Seen, b: &Seen| (&a.color, a.width) == (&b.color, b.width);
        for (ours, pythons) in ours.chunk_by(same_paint).zip(pythons.chunk_by(same_paint)) {
            let missing = pythons.iter().find(|seen| !ours.iter().any(|own| own.is_like(seen)));
            assert!(ours.len() == pythons.len() && missing.is_none(), "program {number}: {missing:?}");
        }
    }
}

#[test]
fn a_pen_and_a_dot_of_size_0_still_show_and_a_pen_of_no_color_writes_nothing() {
    let mut monty = Turtle::new();
    monty.pensize(0);
    monty.forward(10);
    monty.dot(0, "red");
    monty.pencolor("");
    monty.write("unseen");
    assert!(matches!(
        figures(&monty)[..],
        [Figure::Stroke { width: HAIRLINE, .. }, Figure::Dot { diameter: 1.0, .. }]
    ));
}

#[test]
fn aligned_text_lies_beside_or_around_the_turtle_and_above_it() {
    for (align, anchor, share) in [
        ("left", Anchor::BaselineStart, 0.0),
        ("Center", Anchor::BaselineMiddle, 0.5),
        ("right", Anchor::BaselineEnd, 1.0),
    ] {
        let mut monty = Turtle::new();
        monty.write_aligned("Game over", align, 24);
        let [Figure::Text { at, size: 32.0, anchor: found, .. }] = figures(&monty)[..] else { panic!() };
        let bounds = monty.drawing().bounds().unwrap();
        assert_eq!((found, -bounds.min.x / bounds.width(), at.y > 0.0), (anchor, share, true));
    }
}

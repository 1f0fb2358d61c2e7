//! Compares with what `tests/data/record_turtle_canvas.py` saw CPython and Tk do.

use serde::Deserialize;
use serde_json::{Value, from_value};

use super::figures;
use crate::base::geometry::{Curve, Point, point, turn_between};
use crate::runner;
use crate::turtle::{Anchor, Color, Figure, HAIRLINE, Mark, Turtle, rgb};

/// One call that Python recorded. The file has each call as a list, with the fields in this order.
#[derive(Deserialize)]
struct Call {
    turtle: usize,
    method: String,
    arguments: Vec<Value>,
    /// After the call, these were the results of `xcor`, `ycor`, `heading`, `towards` and `distance`.
    answers: [f64; 5],
    is_filling: bool,
}

/// One item on Tk's canvas. The file has each item as a list, with the fields in this order.
#[derive(Deserialize)]
struct CanvasItem {
    kind: String,
    fill: Option<String>,
    outline: Option<String>,
    width: f64,
    points: Vec<(f64, f64)>,
}

fn recorded(part: &str) -> Value {
    include_str!("../../../tests/data/python-turtle-canvas.json").parse::<Value>().unwrap()[part].take()
}

#[test]
fn a_color_is_tks_and_what_tk_refuses_is_refused() {
    let colors: std::collections::BTreeMap<String, Option<String>> = from_value(recorded("colors")).unwrap();
    assert!(colors.len() > 750);
    for (name, in_tk) in colors {
        let ours = Color::from_turtle_name(&name).ok().map(|color| color.unwrap().to_string());
        assert_eq!(ours, in_tk, "{name}");
    }
}

#[test]
fn a_setting_takes_none_of_tks_own_colors() {
    for text in ["firebrick3", "navyblue", "gray50", "#123456789", ""] {
        assert!(Color::from_turtle_name(text).is_ok() && text.parse::<Color>().is_err(), "{text}");
    }
}

#[test]
fn fractions_of_a_color_are_rounded_as_in_python() {
    let fractions: Vec<([f64; 3], String)> = from_value(recorded("fractions")).unwrap();
    assert_eq!(fractions.len(), 11);
    for ([red, green, blue], in_python) in fractions {
        assert_eq!(rgb(red, green, blue), in_python);
    }
    assert_eq!(rgb(1, 0.5, 0), "#ff8000");
    assert_eq!(rgb(1, 0, 255_u8), "#0100ff");
}

fn make_call(turtle: &mut Turtle, call: &Call) {
    let Call { method, arguments, answers, is_filling, .. } = call;
    let number = |index: usize| arguments[index].as_f64().unwrap();
    let text = |index: usize| arguments[index].as_str().unwrap();
    match method.as_str() {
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
    assert!(errors.iter().all(|error| error.abs() < 1e-3), "{method}{arguments:?} is off by {errors:?}");
    assert_eq!(turtle.filling(), *is_filling, "after {method}");
}

/// A line, a dot or a fill, with only the details that can be seen.
#[derive(Debug)]
struct VisibleShape {
    color: String,
    /// A fill has no width.
    width: Option<f64>,
    corners: Vec<Point>,
}

impl VisibleShape {
    fn new(
        color: &str,
        width: Option<f64>,
        corners: impl IntoIterator<Item = Point>,
    ) -> Option<VisibleShape> {
        let mut distinct: Vec<Point> = Vec::new();
        for corner in corners {
            if distinct.iter().all(|other| other.distance(corner) > 1e-3) {
                distinct.push(corner);
            }
        }
        // Tk draws nothing thinner than its one pixel.
        let width = width.map(|width| width.max(1.0));
        let is_a_fill_with_no_area = width.is_none() && distinct.len() <= 2;
        if is_a_fill_with_no_area {
            return None;
        }
        Some(VisibleShape { color: color.into(), width, corners: distinct })
    }

    fn has_same_paint(&self, other: &VisibleShape) -> bool {
        self.color == other.color && self.width == other.width
    }

    fn is_like(&self, other: &VisibleShape) -> bool {
        let other_has = |corner: &Point| other.corners.iter().any(|own| own.distance(*corner) < 1e-3);
        self.has_same_paint(other)
            && self.corners.len() == other.corners.len()
            && self.corners.iter().all(other_has)
    }
}

fn shape_of_mark(mark: &Mark) -> Option<VisibleShape> {
    let color = mark.color.to_string();
    let ends = |curve: &Curve| [curve.at(0.0), curve.at(1.0)];
    match &mark.figure {
        Figure::Stroke { curve, width } => VisibleShape::new(&color, Some(*width), ends(curve)),
        Figure::Dot { center, diameter } => VisibleShape::new(&color, Some(*diameter), [*center]),
        Figure::Fill { outline } => VisibleShape::new(&color, None, outline.iter().flat_map(ends)),
        other => panic!("no call makes {other:?}"),
    }
}

fn shapes_of_item(item: CanvasItem) -> Vec<VisibleShape> {
    let mut points: Vec<Point> = item.points.into_iter().map(|(x, y)| point(x, y)).collect();
    // Tk calls the color of a line its fill.
    let is_a_line = item.kind == "line";
    let pen_color = if is_a_line { &item.fill } else { &item.outline };
    let mut shapes = Vec::new();
    if !is_a_line && let Some(color) = &item.fill {
        shapes.extend(VisibleShape::new(color, None, points.clone()));
    }
    if item.kind == "polygon" {
        points.push(points[0]);
    }
    if let Some(color) = pen_color {
        for ends in points.windows(2) {
            shapes.extend(VisibleShape::new(color, Some(item.width), ends.to_vec()));
        }
    }
    shapes
}

#[test]
fn three_turtles_answer_and_draw_as_pythons_do_and_their_marks_lie_in_the_same_order() {
    let programs: Vec<Value> = from_value(recorded("programs")).unwrap();
    assert_eq!(programs.len(), 12);
    for (number, mut program) in programs.into_iter().enumerate() {
        let calls: Vec<Call> = from_value(program["calls"].take()).unwrap();
        let drawn = runner::draw(None, move |monty| {
            let turtles = [monty, &mut Turtle::new(), &mut Turtle::new()];
            for call in &calls {
                make_call(turtles[call.turtle], call);
            }
        });
        assert_eq!(drawn.failure, None);
        let ours: Vec<VisibleShape> = drawn.state.drawing.marks.iter().filter_map(shape_of_mark).collect();
        let items: Vec<CanvasItem> = from_value(program["items"].take()).unwrap();
        let pythons: Vec<VisibleShape> = items.into_iter().flat_map(shapes_of_item).collect();
        assert_eq!(ours.len(), pythons.len(), "program {number}");
        // The sides of one stamp may come in any order, as may whatever else looks the same.
        for (ours, pythons) in
            ours.chunk_by(VisibleShape::has_same_paint).zip(pythons.chunk_by(VisibleShape::has_same_paint))
        {
            let missing = pythons.iter().find(|shape| !ours.iter().any(|own| own.is_like(shape)));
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
        assert_eq!(found, anchor);
        assert_eq!(-bounds.min.x / bounds.width(), share);
        assert!(at.y > 0.0);
    }
}

//! The methods of a turtle.

use turtle_maze::Turtle;
use turtle_maze::inside::FailureKind;
use turtle_maze::inside::python::{has_too_many_moves, stretch};
use wasm_bindgen::JsValue;

use super::{Arguments, unknown};
use crate::objects;

pub fn call(turtle: &mut Turtle, method: &str, arguments: &Arguments) -> JsValue {
    match method {
        "xcor" => turtle.xcor().into(),
        "ycor" => turtle.ycor().into(),
        "heading" => turtle.heading().into(),
        "towards" => turtle.towards(arguments.number(0), arguments.number(1)).into(),
        "distance" => turtle.distance(arguments.number(0), arguments.number(1)).into(),
        "isdown" => turtle.isdown().into(),
        "filling" => turtle.filling().into(),
        "clone" => objects::add(turtle.clone()).into(),
        _ => {
            command(turtle, method, arguments);
            // A Rust function may go on to five million moves. Python would need a minute for them.
            if has_too_many_moves() {
                std::panic::panic_any(FailureKind::TooMuchDrawn);
            }
            JsValue::UNDEFINED
        }
    }
}

fn command(turtle: &mut Turtle, method: &str, arguments: &Arguments) {
    let number = |index| arguments.number(index);
    let text = |index| arguments.text(index);
    match method {
        "goto" => turtle.goto(number(0), number(1)),
        "penup" => turtle.penup(),
        "pendown" => turtle.pendown(),
        "forward" => turtle.forward(number(0)),
        "left" => turtle.left(number(0)),
        "setheading" => turtle.setheading(number(0)),
        "teleport" => turtle.teleport(number(0), number(1)),
        "home" => turtle.home(),
        "arc" => turtle.arc(number(0), number(1)),
        "arc_in_steps" => turtle.arc_in_steps(number(0), number(1), number(2)),
        "pensize" => turtle.pensize(number(0)),
        "pencolor" => turtle.pencolor(text(0)),
        "fillcolor" => turtle.fillcolor(text(0)),
        "bgcolor" => turtle.bgcolor(text(0)),
        "begin_fill" => turtle.begin_fill(),
        "end_fill" => turtle.end_fill(),
        "dot" => turtle.dot(number(0), text(1)),
        "stamp" => turtle.stamp(),
        "write" => turtle.write_aligned(text(0), text(1), number(2)),
        "speed" => turtle.speed(number(0)),
        "shape" => turtle.shape(text(0)),
        "stretch" => stretch(turtle, number(0), number(1), number(2)),
        "hideturtle" => turtle.hideturtle(),
        "showturtle" => turtle.showturtle(),
        "clear" => turtle.clear(),
        "reset" => turtle.reset(),
        _ => unknown(method),
    }
}

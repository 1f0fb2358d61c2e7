//! Habits from Python's turtle, and what our turtle takes instead.

use super::Pattern::{self, *};
use super::Rule;

/// The error names the type `Turtle`.
const ON_A_TURTLE: Pattern = Any(&[Says("::Turtle`"), Says(" Turtle`"), Says("`Turtle`")]);
const NOT_A_NUMBER: Pattern = Says("a number is needed here");
const NOT_A_STRING: Pattern = Says(": AsRef<str>` is not satisfied");
/// The arrow is at the beginning of an argument.
const AT_ARGUMENT: Pattern = Any(&[Follows("("), Follows(",")]);

const NO_SCREEN: &str = "There is no Screen, and no done() or mainloop(). The window opens by itself and stays open, \
    so delete this line. The turtle sets the background: monty.bgcolor(\"black\");";
const RGB: &str = "A color is one string, such as \"red\". To make one from three numbers, write rgb(255, 128, 0) or \
    rgb(1.0, 0.5, 0.0), with `use turtle_maze::rgb;` at the top.";
const CIRCLE: &str = "circle takes only the radius. For a part of a circle, write arc(50, 90). For a polygon, write \
    circle_in_steps(50, 6). Arguments have no names in a call.";
const WRITE: &str = "write takes only the text. To choose its alignment and size, write \
    write_aligned(\"Hi\", \"center\", 24). Arguments have no names in a call.";

#[rustfmt::skip]
pub const RULES: &[Rule] = &[
    (&[Any(&[Begins("import turtle"), Begins("from turtle "), Begins("use turtle::"), Begins("use turtle;")])], "In Rust, the turtle comes from this line: `use turtle_maze::{Sketch, Turtle};` If the file already has a line with Turtle like that one, just delete the import."),

    // Methods. The desktop explains only the first error, so one piece of advice lists all the common short names.
    (&[Code("E0599"), ON_A_TURTLE, AtOneOf(&["fd", "bk", "back", "lt", "rt", "pu", "up", "pd", "down", "seth", "setpos", "setposition"])], "The turtle has no short names. Write forward for fd, backward for bk or back, left for lt, right for rt, penup for pu or up, pendown for pd or down, setheading for seth, and goto for setpos or setposition."),
    (&[Code("E0599"), ON_A_TURTLE, AtOneOf(&["ht", "st", "pos"])], "The turtle has no short names. Write hideturtle for ht, showturtle for st, and position for pos."),
    (&[Code("E0599"), ON_A_TURTLE, AtOneOf(&["done", "mainloop", "exitonclick", "bye", "Screen", "getscreen", "setup", "screensize", "title"])], NO_SCREEN),
    (&[Code("E0599"), ON_A_TURTLE, AtOneOf(&["tracer", "update", "delay"])], "The turtle has no `$name`. To draw at once, write speed(0). To draw slowly, write speed(1)."),
    (&[Code("E0599"), ON_A_TURTLE, At("colormode")], "The turtle needs no colormode, so delete this line. Write rgb(255, 128, 0) for a color, with `use turtle_maze::rgb;` at the top."),
    (&[Code("E0599"), ON_A_TURTLE, AtOneOf(&["shapesize", "turtlesize", "tilt", "undo", "clearstamp", "clearstamps", "isvisible", "onkey", "onclick", "ontimer", "listen", "textinput", "numinput", "bgpic", "register_shape", "mode", "radians", "degrees"])], "Python's turtle has `$name`, but this turtle does not. The guide to the turtle lists what is missing, and what to use instead."),

    // Python's module.
    (&[Code("E0425"), Any(&[At("Screen"), Has(".Screen("), Has(".done("), Has(".mainloop("), Has(".exitonclick("), Begins("done(")])], NO_SCREEN),
    (&[Any(&[Code("E0423"), Code("E0425")]), Any(&[At("Turtle()"), Has("turtle.Turtle(")])], "To make another turtle, write `let mut tina = Turtle::new();` Your drawing function already has one turtle as its argument."),
    (&[Code("E0425"), At("turtle"), Precedes(".")], "There is no variable `turtle` here. Use the name of your function's argument: in `fn draw(monty: &mut Turtle)`, write monty.forward(100);"),
    (&[Says("cannot find function"), AtOneOf(&["forward", "backward", "left", "right", "goto", "setheading", "circle", "dot", "penup", "pendown", "pensize", "pencolor", "fillcolor", "color", "bgcolor", "begin_fill", "end_fill", "speed", "hideturtle"])], "`$name` is a method, so it needs the turtle's name and a dot before it: monty.$name(…);"),
    (&[Code("E0061"), Says("this function"), Has("Turtle::"), Not(&At("Turtle::new"))], "Call a method on your own turtle, with its name and a dot: monty.forward(100);"),

    // Arguments.
    (&[NOT_A_NUMBER, Any(&[Says("str`"), Says("String`")]), Follows(".speed(")], "The speed is a number, and not a word. Write speed(0) for \"fastest\", speed(10) for \"fast\", speed(6) for \"normal\", speed(3) for \"slow\" and speed(1) for \"slowest\"."),
    (&[NOT_A_NUMBER, Any(&[Says("str`"), Says("String`")]), Follows(".dot(")], "dot takes the size first, and then the color: dot(15, \"red\")"),
    (&[NOT_A_NUMBER, Any(&[Says("str`"), Says("String`")])], "A number is needed here, but this is a string. Write a number without quotes, such as 100."),
    (&[NOT_A_NUMBER, Says("this is `(")], "The turtle takes x and y as two arguments, and not as one pair. Write goto(10, 20), or goto(spot.0, spot.1) for a pair named spot."),
    (&[NOT_A_NUMBER, Says("Cell`")], "A Cell is not a position. Get its position with `let (x, y) = maze.center(cell);` and then use x and y."),
    (&[NOT_A_NUMBER, Says("Turtle`")], "A turtle is not a position. Give its two coordinates: towards(tina.xcor(), tina.ycor())"),
    (&[NOT_A_NUMBER, Says("this is `&")], "This is a borrowed value, and the turtle needs the number itself. Put * before it."),
    (&[NOT_A_STRING, Helps("Turtle"), Any(&[Says("bound `("), Says("bound `[{"), Says("bound `{"), Says("bound `f"), Says("bound `i"), Says("bound `u")]), Any(&[Has("color("), Has(".dot(")])], RGB),
    (&[Code("E0425"), At("rgb")], "The function rgb needs this line at the top of the file: `use turtle_maze::rgb;`"),
    (&[Code("E0061"), AtOneOf(&["pencolor", "fillcolor", "bgcolor", "color"]), Says("but 3 arguments")], RGB),
    (&[Code("E0061"), At("color")], "color takes two colors, for the pen and for the fill: color(\"red\", \"red\"). For the pen alone, write pencolor(\"red\")."),
    (&[Code("E0061"), At("dot")], "Rust has no optional arguments, so dot needs both a size and a color: dot(15, \"black\")"),
    (&[Code("E0061"), At("circle")], CIRCLE),
    (&[Code("E0061"), At("write")], WRITE),
    (&[Code("E0425"), AT_ARGUMENT, Precedes("="), Has(".circle(")], CIRCLE),
    (&[Code("E0425"), AT_ARGUMENT, Precedes("="), Has(".write(")], WRITE),
    (&[Code("E0425"), AT_ARGUMENT, Precedes("="), Not(&Precedes("=="))], "Rust has no keyword arguments. Leave out `$name=`, and give the values in the order of the function's definition."),
    (&[Says("cannot find value"), Follows(".shape("), Not(&Helps("similar name"))], "There is no variable `$name`. If this is the name of a shape, put it in double quotes: \"$name\"."),
    (&[Says("cannot find value"), Follows("color("), Not(&Helps("similar name"))], "There is no variable `$name`. If this is the name of a color, put it in double quotes: \"$name\"."),
];

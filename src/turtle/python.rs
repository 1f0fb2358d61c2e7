//! The turtle's methods, named as in Python.

use std::fmt::Display;

use super::{Color, Command, Drawing, Turtle};
use crate::base::guard;
use crate::base::number::{Number, positive, usable};
use crate::base::plane::point;

impl Turtle {
    /// A turtle at (0, 0), facing east, with its pen down. See [`Turtle`] for an example.
    pub fn new() -> Turtle {
        Turtle::default()
    }

    /// Walks straight to a point, without turning.
    ///
    /// ```
    /// # let mut monty = turtle_maze::Turtle::new();
    /// monty.goto(100, 50);
    /// ```
    #[track_caller]
    pub fn goto(&mut self, x: impl Number, y: impl Number) {
        self.tell(Command::Goto(point(usable("x coordinate", x), usable("y coordinate", y))));
    }

    /// Lifts the pen, so that walking draws nothing.
    ///
    /// ```
    /// # let mut monty = turtle_maze::Turtle::new();
    /// monty.penup();
    /// ```
    #[track_caller]
    pub fn penup(&mut self) {
        self.tell(Command::PenDown(false));
    }

    /// Puts the pen down, so that walking draws.
    ///
    /// ```
    /// # let mut monty = turtle_maze::Turtle::new();
    /// monty.pendown();
    /// ```
    #[track_caller]
    pub fn pendown(&mut self) {
        self.tell(Command::PenDown(true));
    }

    /// Walks the way that the turtle faces.
    ///
    /// ```
    /// # let mut monty = turtle_maze::Turtle::new();
    /// monty.forward(100);
    /// ```
    #[track_caller]
    pub fn forward(&mut self, distance: impl Number) {
        self.tell(Command::Forward(usable("distance", distance)));
    }

    /// Walks backward, without turning.
    ///
    /// ```
    /// # let mut monty = turtle_maze::Turtle::new();
    /// monty.backward(30);
    /// ```
    #[track_caller]
    pub fn backward(&mut self, distance: impl Number) {
        self.tell(Command::Forward(-usable("distance", distance)));
    }

    /// Turns anticlockwise.
    ///
    /// ```
    /// # let mut monty = turtle_maze::Turtle::new();
    /// monty.left(90);
    /// ```
    #[track_caller]
    pub fn left(&mut self, degrees: impl Number) {
        self.tell(Command::Left(usable("angle", degrees)));
    }

    /// Turns clockwise.
    ///
    /// ```
    /// # let mut monty = turtle_maze::Turtle::new();
    /// monty.right(90);
    /// ```
    #[track_caller]
    pub fn right(&mut self, degrees: impl Number) {
        self.tell(Command::Left(-usable("angle", degrees)));
    }

    /// Faces a direction: 0 is east, 90 north, 180 west and 270 south.
    ///
    /// ```
    /// # let mut monty = turtle_maze::Turtle::new();
    /// monty.setheading(270);
    /// ```
    #[track_caller]
    pub fn setheading(&mut self, degrees: impl Number) {
        self.tell(Command::SetHeading(usable("angle", degrees)));
    }

    /// Walks to (0, 0) and faces east.
    ///
    /// ```
    /// # let mut monty = turtle_maze::Turtle::new();
    /// monty.home();
    /// ```
    #[track_caller]
    pub fn home(&mut self) {
        self.goto(0, 0);
        self.setheading(0);
    }

    /// Draws a circle whose center is to the turtle's left or, if the radius is negative, to its right.
    ///
    /// ```
    /// # let mut monty = turtle_maze::Turtle::new();
    /// monty.circle(40);
    /// ```
    #[track_caller]
    pub fn circle(&mut self, radius: impl Number) {
        self.arc(radius, 360);
    }

    /// Walks part of a circle. In Python this is `circle(radius, degrees)`.
    ///
    /// ```
    /// # let mut monty = turtle_maze::Turtle::new();
    /// monty.arc(40, 90);
    /// ```
    #[track_caller]
    pub fn arc(&mut self, radius: impl Number, degrees: impl Number) {
        self.tell(Command::Arc { radius: usable("radius", radius), degrees: usable("angle", degrees) });
    }

    /// Draws a round dot, even with the pen up.
    ///
    /// ```
    /// # let mut monty = turtle_maze::Turtle::new();
    /// monty.dot(12, "forestgreen");
    /// ```
    #[track_caller]
    pub fn dot(&mut self, diameter: impl Number, color: impl AsRef<str>) {
        self.tell(Command::Dot { diameter: positive("diameter", diameter), color: named(color) });
    }

    /// Writes in the pen's color, beginning where the turtle stands.
    ///
    /// ```
    /// # let mut monty = turtle_maze::Turtle::new();
    /// monty.write("start");
    /// monty.write(42);
    /// ```
    #[track_caller]
    pub fn write(&mut self, text: impl Display) {
        self.tell(Command::Write(text.to_string().into()));
    }

    /// Sets the width of the pen.
    ///
    /// ```
    /// # let mut monty = turtle_maze::Turtle::new();
    /// monty.pensize(2);
    /// ```
    #[track_caller]
    pub fn pensize(&mut self, width: impl Number) {
        self.tell(Command::PenSize(positive("pen size", width)));
    }

    /// Sets the color of the pen: a CSS name, or hex digits.
    ///
    /// ```
    /// # let mut monty = turtle_maze::Turtle::new();
    /// monty.pencolor("navy");
    /// monty.pencolor("#ff8800");
    /// ```
    #[track_caller]
    pub fn pencolor(&mut self, color: impl AsRef<str>) {
        self.tell(Command::PenColor(named(color)));
    }

    /// Sets the color that [`end_fill`](Turtle::end_fill) uses.
    ///
    /// ```
    /// # let mut monty = turtle_maze::Turtle::new();
    /// monty.fillcolor("gold");
    /// ```
    #[track_caller]
    pub fn fillcolor(&mut self, color: impl AsRef<str>) {
        self.tell(Command::FillColor(named(color)));
    }

    /// Sets the pen's color and the fill color at once.
    ///
    /// ```
    /// # let mut monty = turtle_maze::Turtle::new();
    /// monty.color("navy", "gold");
    /// ```
    #[track_caller]
    pub fn color(&mut self, pen: impl AsRef<str>, fill: impl AsRef<str>) {
        self.pencolor(pen);
        self.fillcolor(fill);
    }

    /// Sets the color of the paper.
    ///
    /// ```
    /// # let mut monty = turtle_maze::Turtle::new();
    /// monty.bgcolor("light yellow");
    /// ```
    #[track_caller]
    pub fn bgcolor(&mut self, color: impl AsRef<str>) {
        self.tell(Command::Background(named(color)));
    }

    /// Begins a shape that [`end_fill`](Turtle::end_fill) will fill.
    ///
    /// ```
    /// # let mut monty = turtle_maze::Turtle::new();
    /// monty.begin_fill();
    /// monty.circle(40);
    /// monty.end_fill();
    /// ```
    #[track_caller]
    pub fn begin_fill(&mut self) {
        self.tell(Command::BeginFill);
    }

    /// Fills the shape that the turtle has walked since [`begin_fill`](Turtle::begin_fill).
    ///
    /// ```
    /// # let mut monty = turtle_maze::Turtle::new();
    /// monty.begin_fill();
    /// monty.arc(40, 180);
    /// monty.end_fill();
    /// ```
    #[track_caller]
    pub fn end_fill(&mut self) {
        self.tell(Command::EndFill);
    }

    /// Sets how fast the turtle is shown walking, from 1 to 10. Any other number, such as 0, is instant.
    ///
    /// ```
    /// # let mut monty = turtle_maze::Turtle::new();
    /// monty.speed(0);
    /// ```
    #[track_caller]
    pub fn speed(&mut self, speed: impl Number) {
        let speed = usable("speed", speed).round();
        self.tell(Command::Speed(if (1.0..=10.0).contains(&speed) { speed } else { 0.0 }));
    }

    /// Hides the turtle. It still draws.
    ///
    /// ```
    /// # let mut monty = turtle_maze::Turtle::new();
    /// monty.hideturtle();
    /// ```
    #[track_caller]
    pub fn hideturtle(&mut self) {
        self.tell(Command::Visible(false));
    }

    /// Shows the turtle again.
    ///
    /// ```
    /// # let mut monty = turtle_maze::Turtle::new();
    /// monty.showturtle();
    /// ```
    #[track_caller]
    pub fn showturtle(&mut self) {
        self.tell(Command::Visible(true));
    }

    /// Wipes the drawing. The turtle and its pen stay as they are.
    ///
    /// ```
    /// # let mut monty = turtle_maze::Turtle::new();
    /// monty.clear();
    /// ```
    #[track_caller]
    pub fn clear(&mut self) {
        self.tell(Command::Clear);
    }

    /// Wipes the drawing, and makes the turtle as good as new.
    ///
    /// ```
    /// # let mut monty = turtle_maze::Turtle::new();
    /// monty.reset();
    /// ```
    #[track_caller]
    pub fn reset(&mut self) {
        self.tell(Command::Reset);
    }

    /// Where the turtle is, as `(x, y)`.
    ///
    /// ```
    /// # let mut monty = turtle_maze::Turtle::new();
    /// monty.forward(10);
    /// assert_eq!(monty.position(), (10.0, 0.0));
    /// ```
    #[track_caller]
    pub fn position(&self) -> (f64, f64) {
        guard::count_call();
        (self.pen.at.x, self.pen.at.y)
    }

    /// Which way the turtle faces, from 0 up to but not including 360.
    ///
    /// ```
    /// # let mut monty = turtle_maze::Turtle::new();
    /// monty.right(90);
    /// assert_eq!(monty.heading(), 270.0);
    /// ```
    #[track_caller]
    pub fn heading(&self) -> f64 {
        guard::count_call();
        self.pen.heading
    }

    /// Whether the pen is down.
    ///
    /// ```
    /// # let mut monty = turtle_maze::Turtle::new();
    /// assert!(monty.isdown());
    /// ```
    #[track_caller]
    pub fn isdown(&self) -> bool {
        guard::count_call();
        self.pen.down
    }

    /// What this turtle has drawn so far, without the marks of any other. See [`Drawing`] for an example.
    pub fn drawing(&self) -> &Drawing {
        &self.drawing
    }
}

#[track_caller]
fn named(color: impl AsRef<str>) -> Color {
    guard::or_stop(color.as_ref().parse())
}

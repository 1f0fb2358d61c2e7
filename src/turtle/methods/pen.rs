//! The methods for the pen and its colors, and for fills, dots, stamps and text.

use std::fmt::Display;

use crate::base::guard;
use crate::base::number::{Number, not_negative, positive};
use crate::base::words::plain_word;
use crate::turtle::{Anchor, Color, Command, Turtle, Writing};

const DEFAULT_TEXT_SIZE: f64 = 12.0;
/// A unit is one of Python's pixels. An inch has 96 pixels, or 72 points.
const UNITS_PER_POINT: f64 = 96.0 / 72.0;
/// Python puts the tails of letters such as g and y at the turtle. A tail is this fraction of the size of the text.
const DESCENT: f64 = 0.24;

impl Turtle {
    /// Lifts the pen, so that walking draws nothing.
    ///
    /// ```
    /// # let mut monty = turtle_maze::Turtle::new();
    /// monty.penup();
    /// ```
    #[track_caller]
    pub fn penup(&mut self) {
        self.perform(Command::PenDown(false));
    }

    /// Puts the pen down, so that walking draws.
    ///
    /// ```
    /// # let mut monty = turtle_maze::Turtle::new();
    /// monty.pendown();
    /// ```
    #[track_caller]
    pub fn pendown(&mut self) {
        self.perform(Command::PenDown(true));
    }

    /// Sets the width of the pen. With 0 it draws a hairline.
    ///
    /// ```
    /// # let mut monty = turtle_maze::Turtle::new();
    /// monty.pensize(2);
    /// ```
    #[track_caller]
    pub fn pensize(&mut self, width: impl Number) {
        self.perform(Command::PenSize(not_negative("pen size", width)));
    }

    /// Another name for [`pensize`](Turtle::pensize).
    ///
    /// ```
    /// # let mut monty = turtle_maze::Turtle::new();
    /// monty.width(2);
    /// ```
    #[track_caller]
    pub fn width(&mut self, width: impl Number) {
        self.pensize(width);
    }

    /// Sets the color of the pen: a name from CSS or Tk, hex digits, or [`rgb`](crate::rgb). With `""` it leaves no mark.
    ///
    /// ```
    /// # let mut monty = turtle_maze::Turtle::new();
    /// monty.pencolor("navy");
    /// monty.pencolor("#ff8800");
    /// ```
    #[track_caller]
    pub fn pencolor(&mut self, color: impl AsRef<str>) {
        self.perform(Command::PenColor(checked_color(color)));
    }

    /// Sets the color that [`end_fill`](Turtle::end_fill) uses. With `""` it fills nothing.
    ///
    /// ```
    /// # let mut monty = turtle_maze::Turtle::new();
    /// monty.fillcolor("gold");
    /// ```
    #[track_caller]
    pub fn fillcolor(&mut self, color: impl AsRef<str>) {
        self.perform(Command::FillColor(checked_color(color)));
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
        let Some(color) = checked_color(color) else {
            panic!("The background needs a color, such as \"white\".")
        };
        self.perform(Command::Background(color));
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
        self.perform(Command::BeginFill);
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
        self.perform(Command::EndFill);
    }

    /// Draws a round dot, even with the pen up. A dot of size 0 is tiny, but it still shows.
    ///
    /// ```
    /// # let mut monty = turtle_maze::Turtle::new();
    /// monty.dot(12, "forestgreen");
    /// ```
    #[track_caller]
    pub fn dot(&mut self, diameter: impl Number, color: impl AsRef<str>) {
        self.perform(Command::Dot {
            diameter: not_negative("diameter", diameter),
            color: checked_color(color),
        });
    }

    /// Leaves a print of the turtle's [`shape`](Turtle::shape), even with the pen up. Until one is chosen, it is `"classic"`.
    ///
    /// ```
    /// # let mut monty = turtle_maze::Turtle::new();
    /// monty.shape("square");
    /// monty.stamp();
    /// ```
    #[track_caller]
    pub fn stamp(&mut self) {
        self.perform(Command::Stamp);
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
        let writing = Writing {
            text: text.to_string(),
            size: DEFAULT_TEXT_SIZE,
            anchor: Anchor::BaselineStart,
            rise: 0.0,
        };
        self.perform(Command::Write(writing.into()));
    }

    /// Writes with the turtle at the `"left"`, `"center"` or `"right"` of the text, in a size in points.
    /// In Python this is `write(text, align=align, font=("Arial", size))`.
    ///
    /// ```
    /// # let mut monty = turtle_maze::Turtle::new();
    /// monty.write_aligned("Game over", "center", 24);
    /// ```
    #[track_caller]
    pub fn write_aligned(&mut self, text: impl Display, align: impl AsRef<str>, size: impl Number) {
        // `plain_word` turns "center" into "centre", so both spellings work.
        let anchor = match plain_word(align.as_ref()).as_str() {
            "left" => Anchor::BaselineStart,
            "centre" => Anchor::BaselineMiddle,
            "right" => Anchor::BaselineEnd,
            _ => panic!("{:?} is no alignment: use left, center or right.", align.as_ref()),
        };
        let size = positive("size of the text", size) * UNITS_PER_POINT;
        let writing = Writing { text: text.to_string(), size, anchor, rise: size * DESCENT };
        self.perform(Command::Write(writing.into()));
    }
}

/// Stops the program with a message if there is no such color.
#[track_caller]
fn checked_color(color: impl AsRef<str>) -> Option<Color> {
    guard::or_panic(Color::from_turtle_name(color.as_ref()))
}

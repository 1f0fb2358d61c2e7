//! The turtle, and the drawing that it leaves behind.
//!
//! `python/` has the methods that students call. Each becomes a [`Command`], which is obeyed here.
//! It is also noted in a [`Journal`], from which a [`Replay`] makes the picture that all the turtles share.

mod color;
mod command;
mod drawing;
mod journal;
mod python;
mod replay;
mod rgb;
mod sprite;
#[cfg(test)]
mod tests;
mod tk_colors;

use std::panic::Location;

pub use color::Color;
pub use command::{Arrival, Command, SourceLine, Writing};
pub use drawing::{Anchor, Drawing, Figure, Mark};
pub use journal::{Entry, Journal};
pub use replay::Replay;
pub use rgb::rgb;
pub use sprite::Sprite;

use crate::base::geometry::{Curve, Point, point};
use crate::base::guard;
use journal::Place;

/// Python draws a line of width 0 one pixel wide. This is one pixel of a picture of the usual size.
const HAIRLINE: f64 = 0.5;

/// A pen that walks, with the names and meanings of Python's `turtle`.
///
/// It starts at (0, 0) facing east, with y pointing up and a black pen of width 1 down on the paper.
/// Angles are degrees. An unknown color, or a number that is none, stops the program with a sentence that says so.
///
/// ```
/// let mut monty = turtle_maze::Turtle::new();
/// for _ in 0..4 {
///     monty.forward(100);
///     monty.left(90);
/// }
/// assert_eq!(monty.position(), (0.0, 0.0));
/// ```
///
/// A function that a [`Sketch`](crate::Sketch) or a [`Lab`](crate::Lab) runs may make more turtles, by
/// [`Turtle::new`] or `clone`. Each appears in the same picture as soon as it is given a command.
#[derive(Debug, Clone)]
pub struct Turtle {
    pub(crate) pen: Pen,
    pub(crate) drawing: Drawing,
    filling: Option<Filling>,
    place: Place,
}

impl Default for Turtle {
    fn default() -> Turtle {
        Turtle { place: Place::here(), ..Turtle::alone() }
    }
}

#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "inside", derive(serde::Serialize, serde::Deserialize))]
pub struct Pen {
    pub at: Point,
    pub heading: f64,
    pub down: bool,
    pub width: f64,
    pub color: Option<Color>,
    pub fill_color: Option<Color>,
    /// From 1 (slow) to 10 (fast), or 0 for no waiting at all.
    pub speed: f64,
    pub visible: bool,
    /// Until one is chosen it is the lab's own turtle, which stamps as Python's does.
    pub sprite: Option<Sprite>,
}

impl Default for Pen {
    fn default() -> Pen {
        let (color, fill_color) = (Some(Color::BLACK), Some(Color::BLACK));
        Pen {
            at: Point::ORIGIN,
            heading: 0.0,
            down: true,
            width: 1.0,
            color,
            fill_color,
            speed: 3.0,
            visible: true,
            sprite: None,
        }
    }
}

#[derive(Debug, Clone)]
struct Filling {
    /// The fill goes under the lines that were drawn around it, so it is put in before this mark.
    first_mark: usize,
    outline: Vec<Curve>,
}

impl Turtle {
    /// For the library's own use, with `obey`, which no journal hears of.
    pub(crate) fn alone() -> Turtle {
        Turtle { pen: Pen::default(), drawing: Drawing::default(), filling: None, place: Place::default() }
    }

    #[track_caller]
    fn tell(&mut self, command: Command) {
        guard::count_move();
        if guard::has_too_many_moves() {
            self.obey_without_a_trace(&command);
        } else {
            let caller = Location::caller();
            self.note(&command, SourceLine { file: caller.file(), number: caller.line() });
            self.obey(&command);
        }
        guard::heartbeat::beat();
    }

    /// The program may still ask where the turtle is.
    fn obey_without_a_trace(&mut self, command: &Command) {
        let no_outline = || Filling { first_mark: 0, outline: Vec::new() };
        let filling = self.filling.as_ref().map(|_| no_outline());
        let mut double = Turtle { pen: self.pen.clone(), filling, ..Turtle::alone() };
        double.obey(command);
        (self.pen, self.filling) = (double.pen, double.filling.map(|_| no_outline()));
    }

    pub(crate) fn obey(&mut self, command: &Command) {
        let Pen { at, heading, .. } = self.pen;
        match *command {
            Command::Goto(to) => self.travel(Curve::Line { from: at, to }, to),
            Command::Teleport(to) => self.pen.at = to,
            Command::Forward(distance) => {
                let to = at + Point::polar(distance, heading);
                self.travel(Curve::Line { from: at, to }, to);
            }
            Command::Left(degrees) => self.face(heading + degrees),
            Command::SetHeading(degrees) => self.face(degrees),
            Command::Arc { radius, degrees } => self.go_around(radius, degrees),
            Command::Dot { color: None, .. } => {}
            Command::Dot { diameter, color: Some(color) } => self.mark(
                color,
                Figure::Dot { center: at, diameter: if diameter > 0.0 { diameter } else { 1.0 } },
            ),
            Command::Write(ref writing) => self.write_lines(writing),
            Command::Stamp => self.drawing.marks.extend(self.pen.sprite.unwrap_or_default().marks(&self.pen)),
            Command::Shape(sprite) => self.pen.sprite = Some(sprite),
            Command::PenDown(down) => self.pen.down = down,
            Command::PenSize(width) => self.pen.width = width,
            Command::PenColor(color) => self.pen.color = color,
            Command::FillColor(color) => self.pen.fill_color = color,
            Command::BeginFill => {
                self.filling = Some(Filling { first_mark: self.drawing.marks.len(), outline: Vec::new() })
            }
            Command::EndFill => self.fill(),
            Command::Speed(speed) => self.pen.speed = speed,
            Command::Visible(visible) => self.pen.visible = visible,
            Command::Background(color) => self.drawing.background = Some(color),
            Command::Clear => self.wipe(),
            Command::Reset => {
                self.wipe();
                self.pen = Pen { sprite: self.pen.sprite, ..Pen::default() };
            }
            Command::Arrive(ref arrival) => {
                let Arrival { pen, outline, drawing } = Arrival::clone(arrival);
                self.filling = outline.map(|outline| Filling { first_mark: drawing.marks.len(), outline });
                (self.pen, self.drawing) = (pen, drawing);
            }
        }
    }

    /// Unlike `clear`, this leaves a fill open.
    pub(crate) fn forget_marks(&mut self) {
        self.drawing.marks.clear();
        self.filling.iter_mut().for_each(|filling| filling.first_mark = 0);
    }

    fn mark(&mut self, color: Color, figure: Figure) {
        self.drawing.marks.push(Mark { color, figure });
    }

    fn travel(&mut self, curve: Curve, to: Point) {
        if let Pen { down: true, color: Some(color), width, .. } = self.pen {
            self.mark(color, Figure::Stroke { curve, width: if width > 0.0 { width } else { HAIRLINE } });
        }
        if let Some(filling) = &mut self.filling {
            filling.outline.push(curve);
        }
        self.pen.at = to;
    }

    fn face(&mut self, degrees: f64) {
        // Twice, because a hair below 0 rounds up to 360.
        self.pen.heading = degrees.rem_euclid(360.0) % 360.0 + 0.0;
    }

    fn go_around(&mut self, radius: f64, degrees: f64) {
        let side = if radius < 0.0 { -1.0 } else { 1.0 };
        let center = self.pen.at + Point::polar(radius, self.pen.heading + 90.0);
        let start = self.pen.heading - 90.0 * side;
        // After the second lap there is nothing new to draw.
        let sweep = side
            * if degrees.abs() > 720.0 { degrees % 360.0 + 360.0_f64.copysign(degrees) } else { degrees };
        let curve = Curve::Arc { center, radius: radius.abs(), start, sweep };
        self.travel(curve, if sweep % 360.0 == 0.0 { self.pen.at } else { curve.at(1.0) });
        self.face(self.pen.heading + sweep);
    }

    fn write_lines(&mut self, &Writing { ref text, size, anchor, rise }: &Writing) {
        let Some(color) = self.pen.color else { return };
        for (lines_below, line) in text.lines().rev().enumerate() {
            let at = self.pen.at + point(0.0, rise + lines_below as f64 * size * 1.25);
            let text = line.replace(char::is_control, " ").into();
            self.mark(color, Figure::Text { at, text, size, anchor });
        }
    }

    fn fill(&mut self) {
        if let Some(Filling { first_mark, outline }) = self.filling.take()
            && let Some(color) = self.pen.fill_color
            && !outline.is_empty()
        {
            let figure = Figure::Fill { outline: outline.into() };
            self.drawing.marks.insert(first_mark, Mark { color, figure });
        }
    }

    fn wipe(&mut self) {
        self.drawing.marks.clear();
        self.filling = None;
    }
}

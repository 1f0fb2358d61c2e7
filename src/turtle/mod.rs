//! The turtle, and the drawing that it leaves behind.
//!
//! This is what happens when a program calls `monty.forward(100)`:
//!
//! 1. The method, which is in `methods/`, checks its argument and makes a [`Command`].
//! 2. The turtle writes the command in a [`Journal`], so that the window can play it again slowly.
//! 3. The turtle obeys the command: it moves its [`Pen`], and adds a [`Mark`] to its [`Drawing`].
//!
//! Later, a [`Replay`] reads the journal, and makes the one picture that all the turtles share.

mod color;
mod command;
mod drawing;
mod journal;
mod methods;
mod pen;
mod replay;
mod rgb;
mod sprite;
#[cfg(test)]
mod tests;
mod tk_colors;

use std::sync::Arc;

pub use color::Color;
pub use command::{Arrival, Command, Writing};
pub use drawing::{Anchor, Drawing, Figure, Mark};
pub use journal::{Entry, Journal};
pub use pen::Pen;
pub use replay::Replay;
pub use rgb::rgb;
pub use sprite::{Sprite, Stretch};

use crate::base::geometry::{Curve, Point, point};
use crate::base::guard;
pub use crate::base::source::SourceLine;
use journal::JournalWriter;

/// Python draws a line of width 0 one pixel wide. This is one pixel of a picture of the usual size.
const HAIRLINE: f64 = 0.5;
/// Python draws a dot of size 0 this large.
const SMALLEST_DOT: f64 = 1.0;
/// The distance between two lines of text, as a multiple of the size of the text.
const LINE_SPACING: f64 = 1.25;
const FULL_TURN: f64 = 360.0;

/// A pen that walks, with the names and meanings of Python's `turtle`.
///
/// It starts at (0, 0) facing east, with y pointing up and a black pen of width 1 down on the paper.
/// Angles are in degrees. An unknown color, or a number such as NaN, stops the program with a sentence that says so.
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
    /// This is `Some` between `begin_fill` and `end_fill`.
    filling: Option<Filling>,
    writer: JournalWriter,
}

/// A shape that the turtle has begun and will fill.
#[derive(Debug, Clone, Default)]
struct Filling {
    /// The fill must lie under the lines that were drawn around it, so it is inserted before the mark with this index.
    first_mark: usize,
    outline: Vec<Curve>,
}

impl Default for Turtle {
    fn default() -> Turtle {
        Turtle::new()
    }
}

impl Turtle {
    /// A turtle at (0, 0), facing east, with its pen down. See [`Turtle`] for an example.
    pub fn new() -> Turtle {
        Turtle { writer: JournalWriter::for_this_thread(), ..Turtle::without_journal() }
    }

    /// A turtle with no journal. The library uses one to play commands again with [`Turtle::obey`].
    pub(crate) fn without_journal() -> Turtle {
        Turtle {
            pen: Pen::default(),
            drawing: Drawing::default(),
            filling: None,
            writer: JournalWriter::default(),
        }
    }

    /// Every method that changes the turtle ends here.
    #[track_caller]
    fn perform(&mut self, command: Command) {
        guard::count_move();
        if guard::has_too_many_moves() {
            self.obey_without_drawing(&command);
        } else {
            self.write_in_journal(&command, SourceLine::of_caller());
            self.obey(&command);
        }
        guard::heartbeat::beat();
    }

    fn write_in_journal(&mut self, command: &Command, line: SourceLine) {
        let has_changed_journal = self.writer.switch_to_current_journal();
        if self.writer.is_new_in_journal() {
            // A clone's marks are already in the picture. The marks of a turtle from somewhere else are not.
            let drawing = if has_changed_journal { self.drawing.clone() } else { Drawing::default() };
            let outline = self.filling.as_ref().map(|filling| filling.outline.clone());
            let arrival = Arrival { pen: self.pen.clone(), outline, drawing };
            let is_like_a_new_turtle = arrival == Arrival::default();
            if !is_like_a_new_turtle {
                self.writer.write(Command::Arrive(Arc::new(arrival)), line);
            }
        }
        self.writer.write(command.clone(), line);
    }

    /// When a drawing has grown too large, the turtle stops drawing. It still moves, as the program may ask where it is.
    fn obey_without_drawing(&mut self, command: &Command) {
        let mut copy = Turtle { pen: self.pen.clone(), ..Turtle::without_journal() };
        if self.filling.is_some() {
            copy.filling = Some(Filling::default());
        }
        copy.obey(command);
        self.pen = copy.pen;
        self.filling = if copy.filling.is_some() { Some(Filling::default()) } else { None };
    }

    /// Changes the pen and the drawing as the command says.
    pub(crate) fn obey(&mut self, command: &Command) {
        match *command {
            Command::Goto(to) => self.walk_straight_to(to),
            Command::Teleport(to) => self.pen.at = to,
            Command::Forward(distance) => {
                self.walk_straight_to(self.pen.at + Point::polar(distance, self.pen.heading));
            }
            Command::Left(degrees) => self.face(self.pen.heading + degrees),
            Command::SetHeading(degrees) => self.face(degrees),
            Command::Arc { radius, degrees } => self.walk_arc(radius, degrees),
            Command::Dot { diameter, color } => self.draw_dot(diameter, color),
            Command::Write(ref writing) => self.draw_text(writing),
            Command::Stamp => self.drawing.marks.extend(self.pen.sprite.unwrap_or_default().marks(&self.pen)),
            Command::Shape(sprite) => self.pen.sprite = Some(sprite),
            Command::Stretch(stretch) => self.pen.stretch = stretch,
            Command::PenDown(down) => self.pen.down = down,
            Command::PenSize(width) => self.pen.width = width,
            Command::PenColor(color) => self.pen.color = color,
            Command::FillColor(color) => self.pen.fill_color = color,
            Command::BeginFill => self.start_filling(Vec::new()),
            Command::EndFill => self.finish_filling(),
            Command::Speed(speed) => self.pen.speed = speed,
            Command::Visible(visible) => self.pen.visible = visible,
            Command::Background(color) => self.drawing.background = Some(color),
            Command::Clear => self.erase(),
            Command::Reset => {
                self.erase();
                self.pen = Pen { sprite: self.pen.sprite, ..Pen::default() };
            }
            Command::Arrive(ref arrival) => self.arrive(arrival),
        }
    }

    /// Removes the marks. Unlike `clear`, this does not end a shape that is being filled.
    pub(crate) fn forget_marks(&mut self) {
        self.drawing.marks.clear();
        if let Some(filling) = &mut self.filling {
            filling.first_mark = 0;
        }
    }

    fn walk_straight_to(&mut self, to: Point) {
        self.walk_along(Curve::Line { from: self.pen.at, to }, to);
    }

    /// The center of the circle is to the left of the turtle. If the radius is negative, it is to the right.
    fn walk_arc(&mut self, radius: f64, mut degrees: f64) {
        // After the second lap there is nothing new to draw, so the extra laps are left out.
        if degrees.abs() > 2.0 * FULL_TURN {
            degrees = degrees % FULL_TURN + FULL_TURN * degrees.signum();
        }
        let direction = if radius < 0.0 { -1.0 } else { 1.0 };
        let center = self.pen.at + Point::polar(radius, self.pen.heading + 90.0);
        let start = self.pen.heading - 90.0 * direction;
        let sweep = degrees * direction;
        let arc = Curve::Arc { center, radius: radius.abs(), start, sweep };
        // A full circle must end exactly where it began, with no rounding error.
        let end = if sweep % FULL_TURN == 0.0 { self.pen.at } else { arc.at(1.0) };
        self.walk_along(arc, end);
        self.face(self.pen.heading + sweep);
    }

    fn walk_along(&mut self, curve: Curve, end: Point) {
        if self.pen.down
            && let Some(color) = self.pen.color
        {
            let width = if self.pen.width > 0.0 { self.pen.width } else { HAIRLINE };
            self.add_mark(color, Figure::Stroke { curve, width });
        }
        if let Some(filling) = &mut self.filling {
            filling.outline.push(curve);
        }
        self.pen.at = end;
    }

    /// The heading is always at least 0 and less than 360.
    fn face(&mut self, degrees: f64) {
        let heading = degrees.rem_euclid(FULL_TURN);
        // Rounding turns a tiny negative angle into 360. And `abs` turns -0 into 0, which prints better.
        self.pen.heading = if heading == FULL_TURN { 0.0 } else { heading.abs() };
    }

    fn draw_dot(&mut self, diameter: f64, color: Option<Color>) {
        let Some(color) = color else { return };
        let diameter = if diameter > 0.0 { diameter } else { SMALLEST_DOT };
        self.add_mark(color, Figure::Dot { center: self.pen.at, diameter });
    }

    /// The last line of the text is at the turtle, and the other lines are above it.
    fn draw_text(&mut self, writing: &Writing) {
        let Some(color) = self.pen.color else { return };
        for (lines_below, line) in writing.text.lines().rev().enumerate() {
            let height = writing.rise + lines_below as f64 * writing.size * LINE_SPACING;
            let at = self.pen.at + point(0.0, height);
            let text = line.replace(char::is_control, " ").into();
            self.add_mark(color, Figure::Text { at, text, size: writing.size, anchor: writing.anchor });
        }
    }

    fn add_mark(&mut self, color: Color, figure: Figure) {
        self.drawing.marks.push(Mark { color, figure });
    }

    fn start_filling(&mut self, outline: Vec<Curve>) {
        self.filling = Some(Filling { first_mark: self.drawing.marks.len(), outline });
    }

    fn finish_filling(&mut self) {
        if let Some(filling) = self.filling.take()
            && let Some(color) = self.pen.fill_color
            && !filling.outline.is_empty()
        {
            let figure = Figure::Fill { outline: filling.outline.into() };
            self.drawing.marks.insert(filling.first_mark, Mark { color, figure });
        }
    }

    fn erase(&mut self) {
        self.drawing.marks.clear();
        self.filling = None;
    }

    fn arrive(&mut self, arrival: &Arrival) {
        self.pen = arrival.pen.clone();
        self.drawing = arrival.drawing.clone();
        match &arrival.outline {
            Some(outline) => self.start_filling(outline.clone()),
            None => self.filling = None,
        }
    }
}

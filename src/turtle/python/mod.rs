//! The turtle's methods, named as in Python. Here are those about the turtle itself.

mod asking;
mod inking;
mod moving;

use super::{Command, Sprite, Turtle};
use crate::base::geometry::{Point, point};
use crate::base::guard;
use crate::base::number::{Number, usable};
use crate::base::words::Word;

impl Turtle {
    /// A turtle at (0, 0), facing east, with its pen down. See [`Turtle`] for an example.
    pub fn new() -> Turtle {
        Turtle::default()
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

    /// Makes the turtle an `"arrow"`, `"blank"`, `"circle"`, `"classic"`, `"square"`, `"triangle"` or `"turtle"`,
    /// in its fill color and outlined by its pen.
    ///
    /// ```
    /// # let mut monty = turtle_maze::Turtle::new();
    /// monty.shape("turtle");
    /// ```
    #[track_caller]
    pub fn shape(&mut self, name: impl AsRef<str>) {
        self.tell(Command::Shape(guard::or_panic(Sprite::read(name.as_ref()))));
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

    /// Wipes what this turtle has drawn. The turtle and its pen stay as they are.
    ///
    /// ```
    /// # let mut monty = turtle_maze::Turtle::new();
    /// monty.clear();
    /// ```
    #[track_caller]
    pub fn clear(&mut self) {
        self.tell(Command::Clear);
    }

    /// Wipes what this turtle has drawn, and makes it as good as new but for its shape.
    ///
    /// ```
    /// # let mut monty = turtle_maze::Turtle::new();
    /// monty.reset();
    /// ```
    #[track_caller]
    pub fn reset(&mut self) {
        self.tell(Command::Reset);
    }
}

#[track_caller]
fn place(x: impl Number, y: impl Number) -> Point {
    point(usable("x coordinate", x), usable("y coordinate", y))
}

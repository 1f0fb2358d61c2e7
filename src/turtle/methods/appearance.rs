//! How the turtle itself is shown, and how to start again.

use crate::base::guard;
use crate::base::number::{Number, usable};
use crate::base::words::Word;
use crate::turtle::{Command, Sprite, Turtle};

impl Turtle {
    /// Sets how fast the turtle is shown walking, from 1 to 10. Any other number, such as 0, is instant.
    ///
    /// ```
    /// # let mut monty = turtle_maze::Turtle::new();
    /// monty.speed(0);
    /// ```
    #[track_caller]
    pub fn speed(&mut self, speed: impl Number) {
        let speed = usable("speed", speed).round();
        let speed = if (1.0..=10.0).contains(&speed) { speed } else { 0.0 };
        self.perform(Command::Speed(speed));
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
        let sprite = guard::or_panic(Sprite::read(name.as_ref()));
        self.perform(Command::Shape(sprite));
    }

    /// Hides the turtle. It still draws.
    ///
    /// ```
    /// # let mut monty = turtle_maze::Turtle::new();
    /// monty.hideturtle();
    /// ```
    #[track_caller]
    pub fn hideturtle(&mut self) {
        self.perform(Command::Visible(false));
    }

    /// Shows the turtle again.
    ///
    /// ```
    /// # let mut monty = turtle_maze::Turtle::new();
    /// monty.showturtle();
    /// ```
    #[track_caller]
    pub fn showturtle(&mut self) {
        self.perform(Command::Visible(true));
    }

    /// Erases what this turtle has drawn. The turtle and its pen stay as they are.
    ///
    /// ```
    /// # let mut monty = turtle_maze::Turtle::new();
    /// monty.clear();
    /// ```
    #[track_caller]
    pub fn clear(&mut self) {
        self.perform(Command::Clear);
    }

    /// Erases what this turtle has drawn, and makes it like a new turtle. Only its shape stays.
    ///
    /// ```
    /// # let mut monty = turtle_maze::Turtle::new();
    /// monty.reset();
    /// ```
    #[track_caller]
    pub fn reset(&mut self) {
        self.perform(Command::Reset);
    }

    /// Only a Python program can stretch its turtle.
    #[cfg(all(feature = "inside", target_family = "wasm"))]
    pub(crate) fn stretch(&mut self, width: f64, length: f64, outline: f64) {
        self.perform(Command::Stretch(crate::turtle::Stretch {
            width: usable("width of the shape", width),
            length: usable("length of the shape", length),
            outline: crate::base::number::not_negative("width of the outline", outline),
        }));
    }
}

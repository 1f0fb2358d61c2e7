//! The methods that ask the turtle a question. None of them changes the turtle.

use super::checked_point;
use crate::base::geometry::rounded;
use crate::base::guard;
use crate::base::number::Number;
use crate::turtle::{Drawing, Turtle};

impl Turtle {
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

    /// How far to the right of (0, 0) the turtle is.
    ///
    /// ```
    /// # let mut monty = turtle_maze::Turtle::new();
    /// monty.goto(30, 40);
    /// assert_eq!(monty.xcor(), 30.0);
    /// ```
    #[track_caller]
    pub fn xcor(&self) -> f64 {
        self.position().0
    }

    /// How far above (0, 0) the turtle is.
    ///
    /// ```
    /// # let mut monty = turtle_maze::Turtle::new();
    /// monty.goto(30, 40);
    /// assert_eq!(monty.ycor(), 40.0);
    /// ```
    #[track_caller]
    pub fn ycor(&self) -> f64 {
        self.position().1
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

    /// The heading that would face a point, from 0 up to but not including 360.
    ///
    /// ```
    /// # let mut monty = turtle_maze::Turtle::new();
    /// assert_eq!(monty.towards(0, 50), 90.0);
    /// monty.setheading(monty.towards(30, 40));
    /// ```
    #[track_caller]
    pub fn towards(&self, x: impl Number, y: impl Number) -> f64 {
        guard::count_call();
        let angle = (checked_point(x, y) - self.pen.at).angle();
        // Python rounds to 10 decimal places too, so that a point almost exactly to the east gives 0 and not 359.999….
        rounded(angle, 10).rem_euclid(360.0)
    }

    /// How far it is from the turtle to a point.
    ///
    /// ```
    /// # let mut monty = turtle_maze::Turtle::new();
    /// assert_eq!(monty.distance(30, 40), 50.0);
    /// ```
    #[track_caller]
    pub fn distance(&self, x: impl Number, y: impl Number) -> f64 {
        guard::count_call();
        self.pen.at.distance(checked_point(x, y))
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

    /// Whether a shape has been begun and not yet filled.
    ///
    /// ```
    /// # let mut monty = turtle_maze::Turtle::new();
    /// monty.begin_fill();
    /// assert!(monty.filling());
    /// ```
    #[track_caller]
    pub fn filling(&self) -> bool {
        guard::count_call();
        self.filling.is_some()
    }

    /// What this turtle has drawn so far, without the marks of other turtles. See [`Drawing`] for an example.
    pub fn drawing(&self) -> &Drawing {
        &self.drawing
    }
}

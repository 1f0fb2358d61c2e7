//! Walking and turning.

use super::place;
use crate::base::number::{Number, positive, usable};
use crate::turtle::{Command, Turtle};

impl Turtle {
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

    /// Walks straight to a point, without turning.
    ///
    /// ```
    /// # let mut monty = turtle_maze::Turtle::new();
    /// monty.goto(100, 50);
    /// ```
    #[track_caller]
    pub fn goto(&mut self, x: impl Number, y: impl Number) {
        self.tell(Command::Goto(place(x, y)));
    }

    /// Walks straight to the left or the right, to this x.
    ///
    /// ```
    /// # let mut monty = turtle_maze::Turtle::new();
    /// monty.setx(100);
    /// ```
    #[track_caller]
    pub fn setx(&mut self, x: impl Number) {
        self.goto(x, self.pen.at.y);
    }

    /// Walks straight up or down, to this y.
    ///
    /// ```
    /// # let mut monty = turtle_maze::Turtle::new();
    /// monty.sety(-50);
    /// ```
    #[track_caller]
    pub fn sety(&mut self, y: impl Number) {
        self.goto(self.pen.at.x, y);
    }

    /// Jumps to a point without drawing. A shape that is being filled is filled, and another begins there.
    ///
    /// ```
    /// # let mut monty = turtle_maze::Turtle::new();
    /// monty.teleport(100, 50);
    /// assert!(monty.isdown() && monty.drawing().is_empty());
    /// ```
    #[track_caller]
    pub fn teleport(&mut self, x: impl Number, y: impl Number) {
        let (to, was_filling) = (place(x, y), self.filling.is_some());
        if was_filling {
            self.end_fill();
        }
        self.tell(Command::Teleport(to));
        if was_filling {
            self.begin_fill();
        }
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

    /// Walks a circle in so many straight steps, which makes a polygon. In Python this is `circle(radius, steps=steps)`.
    ///
    /// ```
    /// # let mut monty = turtle_maze::Turtle::new();
    /// monty.circle_in_steps(40, 6);
    /// ```
    #[track_caller]
    pub fn circle_in_steps(&mut self, radius: impl Number, steps: impl Number) {
        self.arc_in_steps(radius, 360, steps);
    }

    /// Walks part of a circle in so many straight steps. In Python this is `circle(radius, degrees, steps)`.
    ///
    /// ```
    /// # let mut monty = turtle_maze::Turtle::new();
    /// monty.arc_in_steps(40, 180, 3);
    /// ```
    #[track_caller]
    pub fn arc_in_steps(&mut self, radius: impl Number, degrees: impl Number, steps: impl Number) {
        let (radius, steps) = (usable("radius", radius), positive("number of steps", steps));
        assert!(steps.fract() == 0.0, "The number of steps is {steps}, but it must be a whole number.");
        let turn = usable("angle", degrees) / steps * if radius < 0.0 { -1.0 } else { 1.0 };
        let side = 2.0 * radius * (turn / 2.0).to_radians().sin();
        self.tell(Command::Left(turn / 2.0));
        for steps_left in (0..steps as u64).rev() {
            self.tell(Command::Forward(side));
            self.tell(Command::Left(if steps_left > 0 { turn } else { turn / 2.0 }));
        }
    }
}

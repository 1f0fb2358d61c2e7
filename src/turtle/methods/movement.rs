//! The methods that make the turtle walk and turn.

use super::checked_point;
use crate::base::number::{Number, positive, usable};
use crate::turtle::{Command, Turtle};

impl Turtle {
    /// Walks in the direction that the turtle faces.
    ///
    /// ```
    /// # let mut monty = turtle_maze::Turtle::new();
    /// monty.forward(100);
    /// ```
    #[track_caller]
    pub fn forward(&mut self, distance: impl Number) {
        self.perform(Command::Forward(usable("distance", distance)));
    }

    /// Walks backward, without turning.
    ///
    /// ```
    /// # let mut monty = turtle_maze::Turtle::new();
    /// monty.backward(30);
    /// ```
    #[track_caller]
    pub fn backward(&mut self, distance: impl Number) {
        self.perform(Command::Forward(-usable("distance", distance)));
    }

    /// Walks straight to a point, without turning.
    ///
    /// ```
    /// # let mut monty = turtle_maze::Turtle::new();
    /// monty.goto(100, 50);
    /// ```
    #[track_caller]
    pub fn goto(&mut self, x: impl Number, y: impl Number) {
        self.perform(Command::Goto(checked_point(x, y)));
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

    /// Jumps to a point without drawing. If a shape has been begun, it is filled, and a new one begins there.
    ///
    /// ```
    /// # let mut monty = turtle_maze::Turtle::new();
    /// monty.teleport(100, 50);
    /// assert!(monty.isdown() && monty.drawing().is_empty());
    /// ```
    #[track_caller]
    pub fn teleport(&mut self, x: impl Number, y: impl Number) {
        let to = checked_point(x, y);
        let was_filling = self.filling.is_some();
        if was_filling {
            self.end_fill();
        }
        self.perform(Command::Teleport(to));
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
        self.perform(Command::Left(usable("angle", degrees)));
    }

    /// Turns clockwise.
    ///
    /// ```
    /// # let mut monty = turtle_maze::Turtle::new();
    /// monty.right(90);
    /// ```
    #[track_caller]
    pub fn right(&mut self, degrees: impl Number) {
        self.perform(Command::Left(-usable("angle", degrees)));
    }

    /// Faces a direction: 0 is east, 90 north, 180 west and 270 south.
    ///
    /// ```
    /// # let mut monty = turtle_maze::Turtle::new();
    /// monty.setheading(270);
    /// ```
    #[track_caller]
    pub fn setheading(&mut self, degrees: impl Number) {
        self.perform(Command::SetHeading(usable("angle", degrees)));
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
        self.perform(Command::Arc { radius: usable("radius", radius), degrees: usable("angle", degrees) });
    }

    /// Walks a circle in this many straight steps, which makes a polygon. In Python this is `circle(radius, steps=steps)`.
    ///
    /// ```
    /// # let mut monty = turtle_maze::Turtle::new();
    /// monty.circle_in_steps(40, 6);
    /// ```
    #[track_caller]
    pub fn circle_in_steps(&mut self, radius: impl Number, steps: impl Number) {
        self.arc_in_steps(radius, 360, steps);
    }

    /// Walks part of a circle in this many straight steps. In Python this is `circle(radius, degrees, steps)`.
    ///
    /// ```
    /// # let mut monty = turtle_maze::Turtle::new();
    /// monty.arc_in_steps(40, 180, 3);
    /// ```
    #[track_caller]
    pub fn arc_in_steps(&mut self, radius: impl Number, degrees: impl Number, steps: impl Number) {
        let radius = usable("radius", radius);
        let steps = positive("number of steps", steps);
        assert!(steps.fract() == 0.0, "The number of steps is {steps}, but it must be a whole number.");
        let direction = if radius < 0.0 { -1.0 } else { 1.0 };
        let turn = usable("angle", degrees) / steps * direction;
        let step_length = 2.0 * radius * (turn / 2.0).to_radians().sin();

        // The turtle begins and ends facing along the circle, so its first and last turns are only half as large.
        self.perform(Command::Left(turn / 2.0));
        for _ in 1..steps as u64 {
            self.perform(Command::Forward(step_length));
            self.perform(Command::Left(turn));
        }
        self.perform(Command::Forward(step_length));
        self.perform(Command::Left(turn / 2.0));
    }
}

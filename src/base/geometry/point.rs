//! Points, which also serve as vectors, and angles.

use std::fmt;
use std::ops::{Add, Mul, Sub};

#[derive(Debug, Clone, Copy, PartialEq, Default, serde::Serialize, serde::Deserialize)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

pub const fn point(x: f64, y: f64) -> Point {
    Point { x, y }
}

impl Point {
    pub const ORIGIN: Point = point(0.0, 0.0);

    /// The vector with this length and direction. Right angles are exact, so a turtle's square ends just where it began.
    pub fn polar(length: f64, degrees: f64) -> Point {
        let (sin, cos) = sin_cos(degrees);
        point(cos, sin) * length
    }

    pub fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    /// The direction from the origin to this point, from -180 to 180 degrees.
    pub fn angle(self) -> f64 {
        self.y.atan2(self.x).to_degrees()
    }

    pub fn dot(self, other: Point) -> f64 {
        self.x * other.x + self.y * other.y
    }

    pub fn distance(self, other: Point) -> f64 {
        (other - self).length()
    }

    /// The point that is `ahead` in front and `left` to the left of a turtle that stands here with this heading.
    pub fn beside(self, heading: f64, ahead: f64, left: f64) -> Point {
        self + Point::polar(ahead, heading) + Point::polar(left, heading + 90.0)
    }

    /// The point that lies `fraction` of the way to `other`.
    pub fn interpolate(self, other: Point, fraction: f64) -> Point {
        self + (other - self) * fraction
    }

    /// The point between `from` and `to` that is nearest to this one.
    pub fn nearest_on_line(self, from: Point, to: Point) -> Point {
        if from == to {
            return from;
        }
        let direction = to - from;
        let fraction = (self - from).dot(direction) / direction.dot(direction);
        from.interpolate(to, fraction.clamp(0.0, 1.0))
    }
}

/// Unlike the standard function, this takes degrees, and is exact for right angles.
pub fn sin_cos(degrees: f64) -> (f64, f64) {
    match degrees.rem_euclid(360.0) {
        90.0 => (1.0, 0.0),
        180.0 => (0.0, -1.0),
        270.0 => (-1.0, 0.0),
        other => other.to_radians().sin_cos(),
    }
}

/// Writes `(37.5, -12.5)`.
impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "({}, {})", rounded(self.x, 2), rounded(self.y, 2))
    }
}

/// Rounds to a number of decimals. The result is never -0.
pub fn rounded(number: f64, decimals: i32) -> f64 {
    let scale = 10.0_f64.powi(decimals);
    // Adding 0 turns -0 into 0.
    (number * scale).round() / scale + 0.0
}

impl Add for Point {
    type Output = Point;
    fn add(self, other: Point) -> Point {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Point;
    fn sub(self, other: Point) -> Point {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Point {
    type Output = Point;
    fn mul(self, factor: f64) -> Point {
        point(self.x * factor, self.y * factor)
    }
}

/// The smallest turn from one heading to another, from -180 to 180.
pub fn turn_between(from: f64, to: f64) -> f64 {
    (to - from + 180.0).rem_euclid(360.0) - 180.0
}

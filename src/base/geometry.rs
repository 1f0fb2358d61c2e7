//! Points and curves on the turtle's plane: y points up, and angles are degrees anticlockwise from east.

use std::fmt;
use std::ops::{Add, Mul, Sub};

#[derive(Debug, Clone, Copy, PartialEq, Default)]
#[cfg_attr(feature = "inside", derive(serde::Serialize, serde::Deserialize))]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

pub const fn point(x: f64, y: f64) -> Point {
    Point { x, y }
}

impl Point {
    pub const ORIGIN: Point = point(0.0, 0.0);

    /// Right angles are exact, so a turtle that walks a square ends just where it began.
    pub fn polar(length: f64, degrees: f64) -> Point {
        let (sin, cos) = match degrees.rem_euclid(360.0) {
            90.0 => (1.0, 0.0),
            180.0 => (0.0, -1.0),
            270.0 => (-1.0, 0.0),
            other => other.to_radians().sin_cos(),
        };
        point(cos, sin) * length
    }

    pub fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    pub fn angle(self) -> f64 {
        self.y.atan2(self.x).to_degrees()
    }

    pub fn dot(self, other: Point) -> f64 {
        self.x * other.x + self.y * other.y
    }

    pub fn distance(self, other: Point) -> f64 {
        (other - self).length()
    }

    /// So far ahead and to the left, for one who stands here with this heading.
    pub fn beside(self, heading: f64, ahead: f64, left: f64) -> Point {
        self + Point::polar(ahead, heading) + Point::polar(left, heading + 90.0)
    }

    pub fn toward(self, other: Point, fraction: f64) -> Point {
        self + (other - self) * fraction
    }

    /// The point between `from` and `to` that is nearest to this one.
    pub fn nearest_on_line(self, from: Point, to: Point) -> Point {
        if from == to {
            return from;
        }
        let direction = to - from;
        let fraction = (self - from).dot(direction) / direction.dot(direction);
        from.toward(to, fraction.clamp(0.0, 1.0))
    }
}

/// Writes `(37.5, -12.5)`.
impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "({}, {})", rounded(self.x, 2), rounded(self.y, 2))
    }
}

/// To so many decimals, and never -0.
pub fn rounded(number: f64, decimals: i32) -> f64 {
    (number * 10.0_f64.powi(decimals)).round() / 10.0_f64.powi(decimals) + 0.0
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

#[derive(Debug, Clone, Copy, PartialEq)]
#[cfg_attr(feature = "inside", derive(serde::Serialize, serde::Deserialize))]
pub struct Rect {
    pub min: Point,
    pub max: Point,
}

impl Rect {
    pub fn between(a: Point, b: Point) -> Rect {
        Rect { min: point(a.x.min(b.x), a.y.min(b.y)), max: point(a.x.max(b.x), a.y.max(b.y)) }
    }

    pub fn around(center: Point, width: f64, height: f64) -> Rect {
        let half = point(width, height) * 0.5;
        Rect { min: center - half, max: center + half }
    }

    pub fn width(self) -> f64 {
        self.max.x - self.min.x
    }

    pub fn height(self) -> f64 {
        self.max.y - self.min.y
    }

    pub fn center(self) -> Point {
        self.min.toward(self.max, 0.5)
    }

    #[inline]
    pub fn overlaps(self, Rect { min, max }: Rect) -> bool {
        self.min.x <= max.x && self.max.x >= min.x && self.min.y <= max.y && self.max.y >= min.y
    }

    pub fn union(self, other: Rect) -> Rect {
        Rect { min: Rect::between(self.min, other.min).min, max: Rect::between(self.max, other.max).max }
    }

    pub fn grown(self, margin: f64) -> Rect {
        Rect { min: self.min - point(margin, margin), max: self.max + point(margin, margin) }
    }

    pub fn contains(self, at: Point) -> bool {
        (self.min.x..=self.max.x).contains(&at.x) && (self.min.y..=self.max.y).contains(&at.y)
    }

    pub fn corners(self) -> [Point; 4] {
        [self.min, point(self.max.x, self.min.y), self.max, point(self.min.x, self.max.y)]
    }
}

/// Scales about the origin, then shifts.
#[derive(Debug, Clone, Copy, PartialEq)]
#[cfg_attr(feature = "inside", derive(serde::Serialize, serde::Deserialize))]
pub struct Placement {
    pub scale: f64,
    pub shift: Point,
}

impl Placement {
    pub const SAME: Placement = Placement::scaled(1.0);

    pub const fn scaled(scale: f64) -> Placement {
        Placement { scale, shift: Point::ORIGIN }
    }

    pub fn shifted(shift: Point) -> Placement {
        Placement { scale: 1.0, shift }
    }

    /// Makes `inner` as large as fits in the middle of `outer`.
    pub fn fitting(inner: Rect, outer: Rect) -> Placement {
        let scale = (outer.width() / inner.width()).min(outer.height() / inner.height());
        Placement { scale, shift: outer.center() - inner.center() * scale }
    }

    pub fn then(self, outer: Placement) -> Placement {
        Placement { scale: self.scale * outer.scale, shift: outer.point(self.shift) }
    }

    pub fn point(self, at: Point) -> Point {
        at * self.scale + self.shift
    }

    pub fn undo(self, at: Point) -> Point {
        (at - self.shift) * (1.0 / self.scale)
    }

    pub fn rect(self, rect: Rect) -> Rect {
        Rect { min: self.point(rect.min), max: self.point(rect.max) }
    }

    pub fn polygon(self, polygon: Polygon) -> Polygon {
        Polygon { center: self.point(polygon.center), corner: self.point(polygon.corner), ..polygon }
    }

    pub fn curve(self, curve: Curve) -> Curve {
        match curve {
            Curve::Line { from, to } => Curve::Line { from: self.point(from), to: self.point(to) },
            Curve::Arc { center, radius, start, sweep } => {
                Curve::Arc { center: self.point(center), radius: radius * self.scale, start, sweep }
            }
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
#[cfg_attr(feature = "inside", derive(serde::Serialize, serde::Deserialize))]
pub enum Curve {
    Line {
        from: Point,
        to: Point,
    },
    /// Begins at the angle `start` and goes on for `sweep` degrees, clockwise if that is negative.
    Arc {
        center: Point,
        radius: f64,
        start: f64,
        sweep: f64,
    },
}

impl Curve {
    pub fn circle(center: Point, radius: f64) -> Curve {
        Curve::Arc { center, radius, start: 0.0, sweep: 360.0 }
    }

    pub fn length(self) -> f64 {
        match self {
            Curve::Line { from, to } => from.distance(to),
            Curve::Arc { radius, sweep, .. } => radius * sweep.abs().to_radians(),
        }
    }

    /// The point that lies `fraction` of the way along.
    pub fn at(self, fraction: f64) -> Point {
        match self {
            Curve::Line { from, to } => from.toward(to, fraction),
            Curve::Arc { center, radius, start, sweep } => {
                center + Point::polar(radius, start + sweep * fraction)
            }
        }
    }

    pub fn final_heading(self) -> f64 {
        match self {
            Curve::Line { from, to } => (to - from).angle(),
            Curve::Arc { start, sweep, .. } => start + sweep + 90.0_f64.copysign(sweep),
        }
    }

    pub fn first_part(self, fraction: f64) -> Curve {
        match self {
            Curve::Line { from, .. } => Curve::Line { from, to: self.at(fraction) },
            Curve::Arc { center, radius, start, sweep } => {
                Curve::Arc { center, radius, start, sweep: sweep * fraction }
            }
        }
    }

    /// One curve for both, if `next` carries straight on from where this one ends.
    #[inline]
    pub fn joined(self, next: Curve) -> Option<Curve> {
        match (self, next) {
            (Curve::Line { from, to: bend }, Curve::Line { from: onward, to }) if bend == onward => {
                let (first, second) = (bend - from, to - bend);
                let straight =
                    (first.x * second.y - first.y * second.x).abs() < 1e-9 && first.dot(second) > 0.0;
                straight.then_some(Curve::Line { from, to })
            }
            (
                Curve::Arc { center, radius, start, sweep },
                Curve::Arc { center: c, radius: r, start: onward, sweep: more },
            ) => {
                let goes_on =
                    center == c && radius == r && (start + sweep - onward).abs() < 1e-9 && sweep * more > 0.0;
                goes_on.then_some(Curve::Arc { center, radius, start, sweep: sweep + more })
            }
            _ => None,
        }
    }

    pub fn distance(self, at: Point) -> f64 {
        match self {
            Curve::Line { from, to } => at.nearest_on_line(from, to).distance(at),
            Curve::Arc { center, radius, start, sweep } if sweeps(start, sweep, (at - center).angle()) => {
                (center.distance(at) - radius).abs()
            }
            Curve::Arc { .. } => self.at(0.0).distance(at).min(self.at(1.0).distance(at)),
        }
    }

    pub fn bounds(self) -> Rect {
        match self {
            Curve::Line { from, to } => Rect::between(from, to),
            Curve::Arc { center, radius, start, sweep } => [0.0, 90.0, 180.0, 270.0]
                .into_iter()
                .filter(|&angle| sweeps(start, sweep, angle))
                .map(|angle| center + Point::polar(radius, angle))
                .fold(Rect::between(self.at(0.0), self.at(1.0)), |rect, far| {
                    rect.union(Rect::between(far, far))
                }),
        }
    }
}

fn sweeps(start: f64, sweep: f64, angle: f64) -> bool {
    ((angle - start) * sweep.signum()).rem_euclid(360.0) <= sweep.abs()
}

/// The floor of a cell.
#[derive(Debug, Clone, Copy, PartialEq)]
#[cfg_attr(feature = "inside", derive(serde::Serialize, serde::Deserialize))]
pub enum Area {
    Box(Rect),
    Polygon(Polygon),
    /// A piece of a ring around the origin.
    Sector {
        inner: f64,
        outer: f64,
        start: f64,
        sweep: f64,
    },
}

/// A regular one.
#[derive(Debug, Clone, Copy, PartialEq)]
#[cfg_attr(feature = "inside", derive(serde::Serialize, serde::Deserialize))]
pub struct Polygon {
    pub center: Point,
    /// Any one of them.
    pub corner: Point,
    pub sides: u8,
}

impl Polygon {
    /// Its sides, anticlockwise.
    pub fn outline(self) -> impl Iterator<Item = Curve> {
        let turn = Point::polar(1.0, 360.0 / f64::from(self.sides));
        (0..self.sides).scan(self.corner - self.center, move |spoke, _| {
            let from = self.center + *spoke;
            *spoke = point(spoke.x * turn.x - spoke.y * turn.y, spoke.x * turn.y + spoke.y * turn.x);
            Some(Curve::Line { from, to: self.center + *spoke })
        })
    }

    /// With its corners so much further out.
    pub fn grown(self, more: f64) -> Polygon {
        Polygon { corner: self.corner.toward(self.center, -more / self.center.distance(self.corner)), ..self }
    }

    /// Those of the circle through its corners.
    pub fn bounds(self) -> Rect {
        Rect::between(self.center, self.center).grown(self.center.distance(self.corner))
    }
}

//! Moves and resizes points and shapes.

use super::area::Polygon;
use super::curve::Curve;
use super::point::Point;
use super::rect::Rect;

/// A transform that scales about the origin, and then shifts.
#[derive(Debug, Clone, Copy, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Placement {
    pub scale: f64,
    pub shift: Point,
}

impl Placement {
    pub const IDENTITY: Placement = Placement::scaled(1.0);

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

    /// The transform that applies this one first, and then `outer`.
    pub fn then(self, outer: Placement) -> Placement {
        Placement { scale: self.scale * outer.scale, shift: outer.point(self.shift) }
    }

    pub fn point(self, at: Point) -> Point {
        at * self.scale + self.shift
    }

    /// The inverse of [`Placement::point`].
    pub fn inverse_point(self, at: Point) -> Point {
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

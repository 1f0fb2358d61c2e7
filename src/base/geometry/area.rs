//! The shapes that a cell can have.

use super::curve::Curve;
use super::point::{Point, point, sin_cos};
use super::rect::Rect;

/// The region that a cell covers.
#[derive(Debug, Clone, Copy, PartialEq, serde::Serialize, serde::Deserialize)]
pub enum Area {
    Box(Rect),
    Polygon(Polygon),
    /// A piece of a ring around the origin, between two radii and two angles.
    Sector {
        inner: f64,
        outer: f64,
        start: f64,
        sweep: f64,
    },
}

/// A regular polygon.
#[derive(Debug, Clone, Copy, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Polygon {
    pub center: Point,
    /// Any one of its corners.
    pub corner: Point,
    pub sides: u8,
}

impl Polygon {
    /// Its sides, anticlockwise.
    pub fn outline(self) -> impl Iterator<Item = Curve> {
        let (sin, cos) = sin_cos(360.0 / f64::from(self.sides));
        let mut to_corner = self.corner - self.center;
        (0..self.sides).map(move |_| {
            let from = self.center + to_corner;
            // This rotates the vector to the next corner.
            to_corner = point(to_corner.x * cos - to_corner.y * sin, to_corner.x * sin + to_corner.y * cos);
            Curve::Line { from, to: self.center + to_corner }
        })
    }

    /// The polygon whose corners are `more` further from the center.
    pub fn grown(self, more: f64) -> Polygon {
        Polygon {
            corner: self.corner.interpolate(self.center, -more / self.center.distance(self.corner)),
            ..self
        }
    }

    /// The box around the circle through its corners.
    pub fn bounds(self) -> Rect {
        Rect::between(self.center, self.center).grown(self.center.distance(self.corner))
    }
}

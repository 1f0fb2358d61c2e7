//! Rectangles whose sides are horizontal and vertical.

use super::point::{Point, point};

#[derive(Debug, Clone, Copy, PartialEq, serde::Serialize, serde::Deserialize)]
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
        self.min.interpolate(self.max, 0.5)
    }

    #[inline]
    pub fn overlaps(self, other: Rect) -> bool {
        self.min.x <= other.max.x
            && self.max.x >= other.min.x
            && self.min.y <= other.max.y
            && self.max.y >= other.min.y
    }

    pub fn union(self, other: Rect) -> Rect {
        let min = point(self.min.x.min(other.min.x), self.min.y.min(other.min.y));
        let max = point(self.max.x.max(other.max.x), self.max.y.max(other.max.y));
        Rect { min, max }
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

//! Straight lines and arcs of circles.

use super::point::Point;
use super::rect::Rect;

#[derive(Debug, Clone, Copy, PartialEq, serde::Serialize, serde::Deserialize)]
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
            Curve::Line { from, to } => from.interpolate(to, fraction),
            Curve::Arc { center, radius, start, sweep } => {
                center + Point::polar(radius, start + sweep * fraction)
            }
        }
    }

    /// Points along the curve, so close together that straight lines between them look the same as the curve.
    pub fn points(self) -> impl Iterator<Item = Point> {
        const DEGREES_PER_SEGMENT: f64 = 4.0;
        let segment_count = match self {
            Curve::Arc { sweep, .. } => (sweep.abs() / DEGREES_PER_SEGMENT).ceil().max(1.0),
            Curve::Line { .. } => 1.0,
        };
        (0..=segment_count as usize).map(move |segment| self.at(segment as f64 / segment_count))
    }

    pub fn final_heading(self) -> f64 {
        match self {
            Curve::Line { from, to } => (to - from).angle(),
            Curve::Arc { start, sweep, .. } => start + sweep + 90.0_f64.copysign(sweep),
        }
    }

    pub fn first_part(self, fraction: f64) -> Curve {
        self.between(0.0, fraction)
    }

    /// The part between two fractions of the way along.
    pub fn between(self, first: f64, last: f64) -> Curve {
        match self {
            Curve::Line { .. } => Curve::Line { from: self.at(first), to: self.at(last) },
            Curve::Arc { center, radius, start, sweep } => {
                Curve::Arc { center, radius, start: start + sweep * first, sweep: sweep * (last - first) }
            }
        }
    }

    /// Merges two curves into one, if `next` continues this curve without a corner.
    #[inline]
    pub fn joined(self, next: Curve) -> Option<Curve> {
        const TOLERANCE: f64 = 1e-9;
        match (self, next) {
            (Curve::Line { from, to: joint }, Curve::Line { from: next_from, to }) if joint == next_from => {
                let first = joint - from;
                let second = to - joint;
                let is_parallel = (first.x * second.y - first.y * second.x).abs() < TOLERANCE;
                if is_parallel && first.dot(second) > 0.0 { Some(Curve::Line { from, to }) } else { None }
            }
            (
                Curve::Arc { center, radius, start, sweep },
                Curve::Arc { center: next_center, radius: next_radius, start: next_start, sweep: next_sweep },
            ) => {
                let is_same_circle = center == next_center && radius == next_radius;
                let continues = (start + sweep - next_start).abs() < TOLERANCE && sweep * next_sweep > 0.0;
                if is_same_circle && continues {
                    Some(Curve::Arc { center, radius, start, sweep: sweep + next_sweep })
                } else {
                    None
                }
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
            Curve::Arc { center, radius, start, sweep } => {
                let mut bounds = Rect::between(self.at(0.0), self.at(1.0));
                // An arc reaches beyond its ends only where it passes east, north, west or south of its center.
                for angle in [0.0, 90.0, 180.0, 270.0] {
                    if sweeps(start, sweep, angle) {
                        let extreme = center + Point::polar(radius, angle);
                        bounds = bounds.union(Rect::between(extreme, extreme));
                    }
                }
                bounds
            }
        }
    }
}

/// Whether an arc passes through this angle.
fn sweeps(start: f64, sweep: f64, angle: f64) -> bool {
    ((angle - start) * sweep.signum()).rem_euclid(360.0) <= sweep.abs()
}

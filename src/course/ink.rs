//! Reads a drawing as an eye would: where there is ink, whatever the order and direction of the strokes.

use crate::base::geometry::{Curve, Point, Rect, point};
use crate::turtle::{Color, Drawing, Figure};

const ALONG: [f64; 5] = [0.15, 0.35, 0.5, 0.65, 0.85];

pub struct Ink {
    strokes: Vec<Stroke>,
    /// Dots, fills and whole circles, from the lowest to the topmost.
    pub blots: Vec<Blot>,
    pub paper: Color,
    /// A line this close to its place counts as being there.
    pub tolerance: f64,
}

#[derive(Clone, Copy)]
pub struct Stroke {
    pub curve: Curve,
    pub width: f64,
    pub color: Color,
    /// In the color of the paper it rubs out what is under it.
    pub shows: bool,
    layer: usize,
}

pub struct Blot {
    pub center: Point,
    pub diameter: f64,
    pub color: Color,
    pub form: Form,
    layer: usize,
}

#[derive(PartialEq)]
pub enum Form {
    Dot,
    Ring,
    /// With the corners of its outline.
    Fill(Vec<Point>),
}

impl Ink {
    /// `unit` is the size of the things that are looked for, such as a cell.
    pub fn of(drawing: &Drawing, unit: f64) -> Ink {
        let paper = drawing.background.unwrap_or(Color::WHITE);
        let mut ink = Ink { strokes: Vec::new(), blots: Vec::new(), paper, tolerance: unit * 0.08 };
        for (layer, mark) in drawing.marks.iter().enumerate() {
            let (color, shows) = (mark.color, ink.shows(mark.color));
            let mut blot =
                |center, diameter, form| ink.blots.push(Blot { center, diameter, color, form, layer });
            match mark.figure {
                Figure::Stroke { curve: Curve::Arc { center, radius, sweep, .. }, .. }
                    if sweep.abs() >= 359.0 =>
                {
                    blot(center, 2.0 * radius, Form::Ring)
                }
                Figure::Stroke { curve, width } if curve.length() > 0.0 => {
                    ink.strokes.push(Stroke { curve, width, color, shows, layer })
                }
                Figure::Dot { center, diameter } => blot(center, diameter, Form::Dot),
                Figure::Fill { ref outline } => {
                    if let Some(bounds) = outline.iter().map(|curve| curve.bounds()).reduce(Rect::union) {
                        let corners = outline.iter().flat_map(|&curve| corners_of(curve)).collect();
                        blot(bounds.center(), bounds.width().max(bounds.height()), Form::Fill(corners))
                    }
                }
                _ => {}
            }
        }
        ink
    }

    pub fn shows(&self, color: Color) -> bool {
        color.contrast(self.paper) > 1.1
    }

    /// Those that can be seen.
    pub fn strokes(&self) -> impl DoubleEndedIterator<Item = Stroke> {
        self.strokes.iter().copied().filter(|stroke| stroke.shows)
    }

    pub fn erasers(&self) -> impl Iterator<Item = Stroke> {
        self.strokes.iter().copied().filter(|stroke| !stroke.shows)
    }

    /// The topmost stroke at a point, unless it has been rubbed out.
    pub fn stroke_at(&self, at: Point) -> Option<Stroke> {
        let stroke = self.strokes().rfind(|stroke| self.is_near(stroke.curve, at))?;
        let rubs_out = |eraser: Stroke| {
            eraser.layer > stroke.layer
                && eraser.width >= stroke.width
                && eraser.curve.distance(at) <= eraser.width / 2.0
        };
        (!self.erasers().any(rubs_out)).then_some(stroke)
    }

    pub fn covers(&self, curve: Curve) -> bool {
        ALONG.into_iter().all(|fraction| self.stroke_at(curve.at(fraction)).is_some())
    }

    /// A line that only crosses the curve does not lie along it.
    pub fn lies_along(&self, curve: Curve) -> bool {
        [0.3, 0.5, 0.7].into_iter().all(|fraction| self.stroke_at(curve.at(fraction)).is_some())
    }

    /// The dot or the fill that hides the whole width of the stroke at a point.
    pub fn paint_at(&self, at: Point) -> Option<&Blot> {
        let stroke = self.stroke_at(at)?;
        let edges = [0.0, 90.0, 180.0, 270.0].map(|angle| at + Point::polar(stroke.width * 0.45, angle));
        self.blots
            .iter()
            .rfind(|blot| blot.layer > stroke.layer && edges.iter().all(|&edge| blot.contains(edge)))
    }

    /// Likewise, from end to end.
    pub fn paint_over(&self, curve: Curve) -> Option<&Blot> {
        self.paint_at(curve.at(0.5))
            .filter(|_| ALONG.into_iter().all(|part| self.paint_at(curve.at(part)).is_some()))
    }

    /// The blots that show and have their centers there, from the lowest.
    pub fn blots_on(&self, at: Point) -> impl DoubleEndedIterator<Item = &Blot> {
        self.blots
            .iter()
            .filter(move |blot| self.shows(blot.color) && blot.center.distance(at) <= 2.0 * self.tolerance)
    }

    /// A later blot of another color, under which nothing of this one is left.
    pub fn cover_of(&self, blot: &Blot) -> Option<&Blot> {
        let rim =
            [0.0, 90.0, 180.0, 270.0].map(|angle| blot.center + Point::polar(blot.diameter * 0.45, angle));
        self.blots.iter().find(|over| {
            over.layer > blot.layer && over.color != blot.color && rim.iter().all(|&at| over.contains(at))
        })
    }

    /// Whether a stroke runs over the middle of a blot.
    pub fn is_struck_through(&self, blot: &Blot) -> bool {
        self.stroke_at(blot.center).is_some_and(|stroke| stroke.layer > blot.layer)
    }

    pub fn is_near(&self, curve: Curve, at: Point) -> bool {
        curve.distance(at) <= self.tolerance
    }

    /// Whether all of `part` lies on `curve`.
    pub fn runs_over(&self, curve: Curve, part: Curve) -> bool {
        ALONG.into_iter().all(|fraction| self.is_near(curve, part.at(fraction)))
    }

    /// The straight strokes that show in a place where none belongs. A curved one is decoration.
    pub fn strays(&self, belongs: impl Fn(Point) -> bool) -> impl Iterator<Item = Stroke> {
        self.strokes().filter(move |&Stroke { curve, .. }| {
            let samples = (curve.length() / self.tolerance / 2.0).clamp(2.0, 500.0) as u32;
            let mut points = (0..=samples).map(|sample| curve.at(f64::from(sample) / f64::from(samples)));
            matches!(curve, Curve::Line { .. })
                && points.any(|at| !belongs(at) && self.stroke_at(at).is_some())
        })
    }
}

impl Blot {
    fn contains(&self, at: Point) -> bool {
        match &self.form {
            Form::Dot => self.center.distance(at) <= self.diameter / 2.0,
            Form::Ring => false,
            // A ray from a point inside crosses the outline an odd number of times.
            Form::Fill(corners) => {
                let edges = corners.iter().zip(corners.iter().cycle().skip(1));
                let crosses = |(a, b): &(&Point, &Point)| {
                    (a.y > at.y) != (b.y > at.y) && a.toward(**b, (at.y - a.y) / (b.y - a.y)).x > at.x
                };
                edges.filter(crosses).count() % 2 == 1
            }
        }
    }

    pub fn outline(&self) -> Curve {
        Curve::circle(self.center, self.diameter / 2.0)
    }
}

fn corners_of(curve: Curve) -> impl Iterator<Item = Point> {
    let pieces = if matches!(curve, Curve::Line { .. }) { 1 } else { 24 };
    (0..=pieces).map(move |piece| curve.at(f64::from(piece) / f64::from(pieces)))
}

/// Whether a straight line goes through a wall, be it at its very end.
pub fn cross(line: Curve, wall: Curve) -> bool {
    // How far each end of the one lies to the left of the other.
    let ends_of = |one: Curve, other: Curve| {
        let along = other.at(1.0) - other.at(0.0);
        [0.0, 1.0].map(|end| (one.at(end) - other.at(0.0)).dot(point(-along.y, along.x)) / along.length())
    };
    let ([from, to], [first, last]) = (ends_of(line, wall), ends_of(wall, line));
    from.min(to) < -0.01 && from.max(to) > 0.01 && first.min(last) < 0.01 && first.max(last) > -0.01
}

pub fn is_red(Color([red, green, blue]): Color) -> bool {
    red >= 128 && green.max(blue) <= red / 2
}

pub fn is_green(Color([red, green, blue]): Color) -> bool {
    green >= 90 && red.max(blue) < green - green / 4
}

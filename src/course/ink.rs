//! Reads a drawing as an eye would: where there is ink, whatever the order and direction of the strokes.

use crate::base::plane::{Curve, Point};
use crate::turtle::{Color, Drawing, Figure};

pub struct Ink {
    strokes: Vec<Stroke>,
    /// The center and the diameter of each dot.
    pub dots: Vec<(Point, f64)>,
    /// A line this close to its place counts as being there.
    tolerance: f64,
}

struct Stroke {
    curve: Curve,
    width: f64,
    /// None for the color of the paper, which rubs out what is under it.
    color: Option<Color>,
}

impl Ink {
    /// `unit` is the size of the things that are looked for, such as a cell.
    pub fn of(drawing: &Drawing, unit: f64) -> Ink {
        let paper = drawing.background.unwrap_or(Color::WHITE);
        let mut ink = Ink { strokes: Vec::new(), dots: Vec::new(), tolerance: unit * 0.08 };
        for mark in &drawing.marks {
            let color = Some(mark.color).filter(|color| color.contrast(paper) > 1.1);
            match mark.figure {
                Figure::Stroke { curve, width } if curve.length() > 0.0 => {
                    ink.strokes.push(Stroke { curve, width, color })
                }
                Figure::Dot { center, diameter } if color.is_some() => ink.dots.push((center, diameter)),
                _ => {}
            }
        }
        ink
    }

    /// Circles become dots, and leave the strokes.
    pub fn circles_as_dots(mut self) -> Ink {
        self.strokes.retain(|stroke| match stroke.curve {
            Curve::Arc { center, radius, sweep, .. } if sweep.abs() >= 359.0 && stroke.color.is_some() => {
                self.dots.push((center, 2.0 * radius));
                false
            }
            _ => true,
        });
        self
    }

    pub fn curves(&self) -> impl Iterator<Item = Curve> {
        self.strokes.iter().filter(|stroke| stroke.color.is_some()).map(|stroke| stroke.curve)
    }

    pub fn color_at(&self, at: Point) -> Option<Color> {
        let reach =
            |stroke: &Stroke| if stroke.color.is_some() { self.tolerance } else { stroke.width / 2.0 };
        self.strokes.iter().rfind(|stroke| stroke.curve.distance(at) <= reach(stroke))?.color
    }

    pub fn covers(&self, curve: Curve) -> bool {
        [0.15, 0.35, 0.5, 0.65, 0.85].into_iter().all(|fraction| self.color_at(curve.at(fraction)).is_some())
    }

    /// A line that only crosses the curve does not lie along it.
    pub fn lies_along(&self, curve: Curve) -> bool {
        [0.3, 0.5, 0.7].into_iter().all(|fraction| self.color_at(curve.at(fraction)).is_some())
    }

    pub fn has_dot_at(&self, at: Point) -> bool {
        self.dots.iter().any(|(center, _)| center.distance(at) <= 2.0 * self.tolerance)
    }

    pub fn is_near(&self, curve: Curve, at: Point) -> bool {
        curve.distance(at) <= self.tolerance
    }

    /// The first stroke that shows in a place where none belongs.
    pub fn stray(&self, belongs: impl Fn(Point) -> bool) -> Option<Curve> {
        self.curves().find(|curve| {
            let samples = (curve.length() / self.tolerance / 2.0).clamp(2.0, 500.0) as u32;
            let mut points = (0..=samples).map(|sample| curve.at(f64::from(sample) / f64::from(samples)));
            points.any(|at| !belongs(at) && self.color_at(at).is_some())
        })
    }
}

//! Reads a drawing as an eye would: where there is ink, whatever the order and direction of the strokes.

use crate::base::geometry::{Curve, Point, Rect, point};
use crate::turtle::{Color, Drawing, Figure};

/// The fractions of a curve's length at which we look for ink. The ends are left out, because other lines meet there.
const SAMPLES: [f64; 5] = [0.15, 0.35, 0.5, 0.65, 0.85];
/// How far a line may be from where it belongs, as a fraction of a cell.
const TOLERANCE: f64 = 0.08;
/// A color with no more contrast to the paper than this cannot be seen.
const MIN_CONTRAST: f64 = 1.1;
/// An arc of this many degrees looks like a whole circle.
const WHOLE_CIRCLE: f64 = 359.0;

pub struct Ink {
    strokes: Vec<Stroke>,
    /// The shapes, from the lowest to the topmost.
    pub shapes: Vec<PaintedShape>,
    pub paper: Color,
    /// A line that is this close to where it belongs counts as being there.
    pub tolerance: f64,
    min_contrast: f64,
}

#[derive(Clone, Copy)]
pub struct Stroke {
    pub curve: Curve,
    pub width: f64,
    pub color: Color,
    /// A stroke in the color of the paper is not visible, and erases what is under it.
    is_visible: bool,
    /// What has a higher layer was drawn later, and lies on top.
    layer: usize,
}

/// A dot, a whole circle or a fill.
pub struct PaintedShape {
    pub center: Point,
    pub diameter: f64,
    pub color: Color,
    pub kind: ShapeKind,
    pub layer: usize,
}

#[derive(PartialEq)]
pub enum ShapeKind {
    Dot,
    Circle,
    Fill { corners: Vec<Point> },
}

impl Ink {
    /// `unit` is the size of the things that a judge looks for, such as a cell.
    pub fn new(drawing: &Drawing, unit: f64) -> Ink {
        Ink::with_min_contrast(drawing, unit, MIN_CONTRAST)
    }

    /// Counts every color but the paper's own as visible, even a very pale one such as yellow on white.
    pub fn with_pale_colors(drawing: &Drawing, unit: f64) -> Ink {
        Ink::with_min_contrast(drawing, unit, 1.0)
    }

    fn with_min_contrast(drawing: &Drawing, unit: f64, min_contrast: f64) -> Ink {
        let paper = drawing.background.unwrap_or(Color::WHITE);
        let tolerance = unit * TOLERANCE;
        let mut ink = Ink { strokes: Vec::new(), shapes: Vec::new(), paper, tolerance, min_contrast };
        for (layer, mark) in drawing.marks.iter().enumerate() {
            ink.add(&mark.figure, mark.color, layer);
        }
        ink
    }

    fn add(&mut self, figure: &Figure, color: Color, layer: usize) {
        let shape = |center, diameter, kind| PaintedShape { center, diameter, color, kind, layer };
        match *figure {
            Figure::Stroke { curve: Curve::Arc { center, radius, sweep, .. }, .. }
                if sweep.abs() >= WHOLE_CIRCLE =>
            {
                self.shapes.push(shape(center, 2.0 * radius, ShapeKind::Circle));
            }
            Figure::Stroke { curve, width } if curve.length() > 0.0 => {
                self.strokes.push(Stroke { curve, width, color, is_visible: self.shows(color), layer });
            }
            Figure::Dot { center, diameter } => self.shapes.push(shape(center, diameter, ShapeKind::Dot)),
            Figure::Fill { ref outline } => {
                if let Some(bounds) = outline.iter().map(|curve| curve.bounds()).reduce(Rect::union) {
                    let diameter = bounds.width().max(bounds.height());
                    let kind = ShapeKind::Fill { corners: corners_of(outline) };
                    self.shapes.push(shape(bounds.center(), diameter, kind));
                }
            }
            _ => {}
        }
    }

    /// Whether a color can be seen on this paper.
    pub fn shows(&self, color: Color) -> bool {
        color.contrast(self.paper) > self.min_contrast
    }

    /// The strokes that can be seen.
    pub fn strokes(&self) -> impl DoubleEndedIterator<Item = Stroke> {
        self.strokes.iter().copied().filter(|stroke| stroke.is_visible)
    }

    /// The curves of the strokes that can be seen.
    pub fn curves(&self) -> impl Iterator<Item = Curve> {
        self.strokes().map(|stroke| stroke.curve)
    }

    /// The smallest rectangle around the strokes that can be seen.
    pub fn bounds(&self) -> Option<Rect> {
        self.curves().map(Curve::bounds).reduce(Rect::union)
    }

    /// The strokes in the color of the paper.
    pub fn erasers(&self) -> impl Iterator<Item = Stroke> {
        self.strokes.iter().copied().filter(|stroke| !stroke.is_visible)
    }

    /// The topmost stroke at a point, unless it has been erased.
    pub fn stroke_at(&self, at: Point) -> Option<Stroke> {
        let stroke = self.strokes().rfind(|stroke| self.is_near(stroke.curve, at))?;
        let is_erased = self.erasers().any(|eraser| {
            eraser.layer > stroke.layer
                && eraser.width >= stroke.width
                && eraser.curve.distance(at) <= eraser.width / 2.0
        });
        if is_erased { None } else { Some(stroke) }
    }

    /// Whether there is ink on all of a curve.
    pub fn covers(&self, curve: Curve) -> bool {
        SAMPLES.iter().all(|&fraction| self.stroke_at(curve.at(fraction)).is_some())
    }

    /// Whether there is ink on the middle part of a curve. A line that only crosses the curve is not enough.
    pub fn covers_middle_of(&self, curve: Curve) -> bool {
        [0.3, 0.5, 0.7].iter().all(|&fraction| self.stroke_at(curve.at(fraction)).is_some())
    }

    /// The dot or the fill that hides the whole width of the stroke at a point.
    pub fn paint_at(&self, at: Point) -> Option<&PaintedShape> {
        let stroke = self.stroke_at(at)?;
        self.shapes.iter().rfind(|shape| shape.layer > stroke.layer && shape.contains_disc(at, stroke.width))
    }

    /// The dot or the fill on the middle of a curve, if paint hides the curve from end to end.
    pub fn paint_over(&self, curve: Curve) -> Option<&PaintedShape> {
        let paint = self.paint_at(curve.at(0.5))?;
        let is_all_hidden = SAMPLES.iter().all(|&fraction| self.paint_at(curve.at(fraction)).is_some());
        if is_all_hidden { Some(paint) } else { None }
    }

    /// The visible shapes that have their centers at a point, from the lowest to the topmost.
    pub fn shapes_at(&self, at: Point) -> impl DoubleEndedIterator<Item = &PaintedShape> {
        self.shapes.iter().filter(move |shape| self.shows(shape.color) && self.is_centered(shape, at))
    }

    pub fn is_centered(&self, shape: &PaintedShape, at: Point) -> bool {
        shape.center.distance(at) <= 2.0 * self.tolerance
    }

    /// A later shape of another color that hides all of this one.
    pub fn shape_over(&self, shape: &PaintedShape) -> Option<&PaintedShape> {
        self.shapes.iter().find(|other| {
            other.layer > shape.layer
                && other.color != shape.color
                && other.contains_disc(shape.center, shape.diameter)
        })
    }

    /// Whether a later stroke runs over the middle of a shape.
    pub fn has_stroke_over(&self, shape: &PaintedShape) -> bool {
        self.stroke_at(shape.center).is_some_and(|stroke| stroke.layer > shape.layer)
    }

    pub fn is_near(&self, curve: Curve, at: Point) -> bool {
        curve.distance(at) <= self.tolerance
    }

    /// Whether all of `part` lies on `curve`.
    pub fn runs_over(&self, curve: Curve, part: Curve) -> bool {
        SAMPLES.iter().all(|&fraction| self.is_near(curve, part.at(fraction)))
    }

    /// The straight strokes that show at a point where no ink belongs. A curved stroke counts as decoration.
    pub fn extra_strokes(&self, belongs: impl Fn(Point) -> bool) -> impl Iterator<Item = Stroke> {
        self.strokes().filter(move |stroke| {
            matches!(stroke.curve, Curve::Line { .. })
                && self.points_along(stroke.curve).any(|at| !belongs(at) && self.stroke_at(at).is_some())
        })
    }

    /// Points from one end of a curve to the other, about two tolerances apart.
    fn points_along(&self, curve: Curve) -> impl Iterator<Item = Point> {
        const MAX_PIECES: f64 = 500.0;
        let pieces = (curve.length() / self.tolerance / 2.0).clamp(2.0, MAX_PIECES);
        divide(curve, pieces as u32)
    }
}

impl PaintedShape {
    pub fn outline(&self) -> Curve {
        Curve::circle(self.center, self.diameter / 2.0)
    }

    /// Tries four points just inside the edge of the disc.
    pub fn contains_disc(&self, center: Point, diameter: f64) -> bool {
        [0.0, 90.0, 180.0, 270.0]
            .iter()
            .all(|&angle| self.contains(center + Point::polar(diameter * 0.45, angle)))
    }

    pub fn contains(&self, at: Point) -> bool {
        match &self.kind {
            ShapeKind::Dot => self.center.distance(at) <= self.diameter / 2.0,
            ShapeKind::Circle => false,
            ShapeKind::Fill { corners } => polygon_contains(corners, at),
        }
    }
}

/// A ray from a point inside a polygon crosses the outline an odd number of times. This ray goes to the right.
fn polygon_contains(corners: &[Point], at: Point) -> bool {
    let mut crossings = 0;
    for (index, &from) in corners.iter().enumerate() {
        let to = corners[(index + 1) % corners.len()];
        if (from.y > at.y) != (to.y > at.y) {
            let crossing = from.interpolate(to, (at.y - from.y) / (to.y - from.y));
            if crossing.x > at.x {
                crossings += 1;
            }
        }
    }
    crossings % 2 == 1
}

/// The corners of a polygon that follows an outline.
fn corners_of(outline: &[Curve]) -> Vec<Point> {
    const PIECES_PER_ARC: u32 = 24;
    let mut corners = Vec::new();
    for &curve in outline {
        let pieces = if matches!(curve, Curve::Line { .. }) { 1 } else { PIECES_PER_ARC };
        corners.extend(divide(curve, pieces));
    }
    corners
}

/// The points that divide a curve into equal pieces, with both its ends.
fn divide(curve: Curve, pieces: u32) -> impl Iterator<Item = Point> {
    (0..=pieces).map(move |piece| curve.at(f64::from(piece) / f64::from(pieces)))
}

/// Whether a straight line goes through a wall. Going through the very end of the wall counts too.
pub fn crosses(line: Curve, wall: Curve) -> bool {
    const MARGIN: f64 = 0.01;
    let line_start = distance_to_the_left(wall, line.at(0.0));
    let line_end = distance_to_the_left(wall, line.at(1.0));
    let wall_start = distance_to_the_left(line, wall.at(0.0));
    let wall_end = distance_to_the_left(line, wall.at(1.0));

    let line_changes_sides = line_start.min(line_end) < -MARGIN && line_start.max(line_end) > MARGIN;
    let wall_reaches_line = wall_start.min(wall_end) < MARGIN && wall_start.max(wall_end) > -MARGIN;
    line_changes_sides && wall_reaches_line
}

/// How far a point lies to the left of a straight line. The distance is negative on its right.
fn distance_to_the_left(line: Curve, at: Point) -> f64 {
    let along = line.at(1.0) - line.at(0.0);
    (at - line.at(0.0)).dot(point(-along.y, along.x)) / along.length()
}

pub fn is_red(color: Color) -> bool {
    let [red, green, blue] = color.0;
    red >= 128 && green.max(blue) <= red / 2
}

pub fn is_green(color: Color) -> bool {
    let [red, green, blue] = color.0;
    green >= 90 && red.max(blue) < green - green / 4
}

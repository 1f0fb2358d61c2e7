//! Finds the parts of one picture that another picture does not have.
//!
//! The order and the direction of the strokes make no difference, and neither does the width of the pen.

use std::sync::Arc;

use crate::base::geometry::{Curve, Point, point};
use crate::course::ink::{Ink, PaintedShape, ShapeKind, Stroke};
use crate::maze::Maze;
use crate::turtle::{Color, Drawing, Figure};

const CELL: f64 = Maze::DEFAULT_CELL_SIZE;
/// A line is compared in pieces of this length, and a filled shape at points that are this far apart.
const SPACING: f64 = CELL / 5.0;
const MAX_PIECES: f64 = 200.0;
const MAX_POINTS_ACROSS: f64 = 80.0;
/// A filled shape with this many corners is a circle.
const CORNERS_OF_A_CIRCLE: usize = 20;

/// What can be seen in a drawing.
pub struct Visible {
    ink: Ink,
    texts: Vec<(Point, Arc<str>)>,
}

/// A part of one picture, which the other picture lacks or has in another color.
#[derive(Debug, Clone)]
pub struct Part {
    pub kind: PartKind,
    pub color: Color,
    /// The color that the other picture has there. With none, the other picture lacks the part.
    pub other_color: Option<Color>,
}

#[derive(Debug, Clone)]
pub enum PartKind {
    Line(Curve),
    Dot { center: Point, diameter: f64 },
    Circle { center: Point, diameter: f64 },
    Fill(Point),
    Text(Point, Arc<str>),
}

impl Visible {
    pub fn new(drawing: &Drawing) -> Visible {
        let ink = Ink::with_pale_colors(drawing, CELL);
        let mut texts = Vec::new();
        for (layer, mark) in drawing.marks.iter().enumerate() {
            let Figure::Text { at, text, .. } = &mark.figure else { continue };
            let is_visible = match ink.shapes.iter().rfind(|shape| shape.contains(*at)) {
                Some(shape) if shape.layer > layer => is_round(shape),
                Some(shape) => shape.color != mark.color || is_round(shape),
                None => ink.shows(mark.color),
            };
            if is_visible && !text.trim().is_empty() {
                texts.push((*at, text.trim().into()));
            }
        }
        Visible { ink, texts }
    }

    /// If colors count, a part that has another color in `other` is returned too.
    pub fn parts_not_in(&self, other: &Visible, colors_count: bool) -> Vec<Part> {
        let mut parts = Vec::new();
        for stroke in self.ink.strokes() {
            parts.extend(self.pieces_of(stroke, other, colors_count));
        }
        for shape in self.ink.shapes.iter().filter(|shape| self.ink.shows(shape.color)) {
            if is_round(shape) {
                parts.extend(self.round_part(shape, other));
            } else {
                parts.extend(self.filled_part(shape, other));
            }
        }
        for (at, text) in &self.texts {
            let is_twin = |(other_at, other_text): &(Point, Arc<str>)| {
                other_text == text && other_at.distance(*at) < CELL / 2.0
            };
            if !other.texts.iter().any(is_twin) {
                parts.push(Part {
                    kind: PartKind::Text(*at, text.clone()),
                    color: Color::BLACK,
                    other_color: None,
                });
            }
        }
        parts.retain(|part| colors_count || part.other_color.is_none());
        parts
    }

    /// The pieces of a stroke that `other` does not have in the same color. Neighboring pieces are joined.
    fn pieces_of(&self, stroke: Stroke, other: &Visible, colors_count: bool) -> Vec<Part> {
        let count = (stroke.curve.length() / SPACING).round().clamp(1.0, MAX_PIECES);
        let colors_at = |piece: usize| {
            let middle = stroke.curve.at((piece as f64 + 0.5) / count);
            let color = self.line_at(middle)?.color;
            // A turtle may or may not have its pen down while it goes around a shape that it fills.
            if self.fill_colors_around(middle).any(|fill| fill == color || !colors_count) {
                return None;
            }
            let other_color = other.color_of_line_at(middle, color);
            if other_color == Some(color) { None } else { Some((color, other_color)) }
        };
        let mut pieces: Vec<_> = (0..count as usize).map(colors_at).collect();
        // The end of a wrong line often touches a right line, but a message should still name the whole line.
        if let [first, second, .., second_last, last] = &mut pieces[..] {
            *first = first.or(*second);
            *last = last.or(*second_last);
        }

        let mut parts = Vec::new();
        let mut start = 0.0;
        for similar_pieces in pieces.chunk_by(PartialEq::eq) {
            let end = start + similar_pieces.len() as f64;
            if let Some((color, other_color)) = similar_pieces[0] {
                let kind = PartKind::Line(stroke.curve.between(start / count, end / count));
                parts.push(Part { kind, color, other_color });
            }
            start = end;
        }
        parts
    }

    /// A later fill hides a line. A dot does not count as hiding it, because the dot may have any size.
    fn line_at(&self, at: Point) -> Option<Stroke> {
        let is_hidden = self.ink.paint_at(at).is_some_and(|shape| !is_round(shape));
        if is_hidden { None } else { self.ink.stroke_at(at) }
    }

    /// The colors of the filled shapes that a point is in, or on the edge of.
    fn fill_colors_around(&self, at: Point) -> impl Iterator<Item = Color> {
        let nearby = [45.0, 135.0, 225.0, 315.0].map(|angle| at + Point::polar(self.ink.tolerance, angle));
        nearby.into_iter().filter_map(|near| self.color_of_fill_at(near))
    }

    /// Where two lines cross, it does not matter which is on top. So if either has the `wanted` color, that counts.
    fn color_of_line_at(&self, at: Point, wanted: Color) -> Option<Color> {
        let topmost = self.line_at(at)?;
        let has_wanted = self.ink.strokes().any(|stroke| {
            stroke.color == wanted
                && self.ink.is_near(stroke.curve, at)
                && !self.ink.runs_over(topmost.curve, stroke.curve)
        });
        Some(if has_wanted { wanted } else { topmost.color })
    }

    /// A dot or a circle that fits in a cell may have any size.
    fn round_part(&self, shape: &PaintedShape, other: &Visible) -> Option<Part> {
        let is_twin = |twin: &&PaintedShape| {
            let has_same_size = (shape.diameter - twin.diameter).abs() <= 2.0 * self.ink.tolerance;
            is_round(twin) && (has_same_size || shape.diameter.max(twin.diameter) <= CELL)
        };
        if self.ink.shape_over(shape).is_some() {
            return None;
        }
        let twins: Vec<&PaintedShape> = other
            .ink
            .shapes_at(shape.center)
            .filter(is_twin)
            .filter(|twin| other.ink.shape_over(twin).is_none())
            .collect();
        if twins.iter().any(|twin| twin.color == shape.color) {
            return None;
        }
        let PaintedShape { center, diameter, color, .. } = *shape;
        let is_circle = shape.kind == ShapeKind::Circle;
        let kind = if is_circle {
            PartKind::Circle { center, diameter }
        } else {
            PartKind::Dot { center, diameter }
        };
        Some(Part { kind, color, other_color: twins.last().map(|twin| twin.color) })
    }

    /// The area is compared, so one long rectangle is the same as a row of squares.
    fn filled_part(&self, shape: &PaintedShape, other: &Visible) -> Option<Part> {
        let differences = points_inside(shape, self.ink.tolerance).filter_map(|at| {
            let color = self.color_of_fill_at(at)?;
            let other_color = other.color_of_fill_at(at);
            if other_color == Some(color) {
                None
            } else {
                Some(Part { kind: PartKind::Fill(at), color, other_color })
            }
        });
        // An area that is missing is worse than a wrong color, and `None` is the smallest.
        differences.min_by_key(|part| part.other_color.is_some())
    }

    fn color_of_fill_at(&self, at: Point) -> Option<Color> {
        let topmost = self.ink.shapes.iter().rfind(|shape| !is_round(shape) && shape.contains(at))?;
        if self.ink.shows(topmost.color) { Some(topmost.color) } else { None }
    }
}

fn is_round(shape: &PaintedShape) -> bool {
    let ShapeKind::Fill { corners } = &shape.kind else { return true };
    let is_on_circle = |corner: &Point| (corner.distance(shape.center) / shape.diameter - 0.5).abs() < 0.02;
    corners.len() >= CORNERS_OF_A_CIRCLE && corners.iter().all(is_on_circle)
}

/// Points on a grid inside a filled shape, from its middle outward. None is nearer to the edge than `margin`.
fn points_inside(shape: &PaintedShape, margin: f64) -> impl Iterator<Item = Point> {
    // The grid is shifted a little, so that no point lies exactly on the border between two filled cells.
    let origin = shape.center + point(0.37, 0.37);
    let spacing = SPACING.max(shape.diameter / MAX_POINTS_ACROSS);
    let steps = (shape.diameter / spacing / 2.0) as i32;
    let mut points = Vec::new();
    for row in -steps..=steps {
        for col in -steps..=steps {
            points.push(origin + point(f64::from(col), f64::from(row)) * spacing);
        }
    }
    points.sort_by(|a, b| a.distance(origin).total_cmp(&b.distance(origin)));
    points.into_iter().filter(move |&at| shape.contains_disc(at, 2.0 * margin))
}

//! Turns the marks of a drawing into what vector formats need: a few long paths, each with one color.

use crate::base::geometry::{Area, Curve, Point};
use crate::turtle::{Anchor, Color, Figure, Mark};

/// Some programs cannot read a longer path.
const MAX_CURVES: usize = 20_000;

pub enum Element<'a> {
    Stroked { curves: Vec<Curve>, width: f64 },
    Filled { curves: Vec<Curve> },
    Text { at: Point, text: &'a str, size: f64, anchor: Anchor },
}

pub fn elements(marks: &[Mark]) -> impl Iterator<Item = (Color, Element<'_>)> {
    let paths = marks.chunk_by(can_share_a_path).flat_map(|marks| marks.chunks(MAX_CURVES));
    paths.map(|marks| (marks[0].color, to_element(marks)))
}

/// Strokes of one width and color share a path. So do polygons of one color, or thin gaps would show between them.
fn can_share_a_path(a: &Mark, b: &Mark) -> bool {
    let are_alike = match (&a.figure, &b.figure) {
        (Figure::Stroke { width, .. }, Figure::Stroke { width: other_width, .. }) => width == other_width,
        (Figure::Patch(Area::Polygon(_)), Figure::Patch(Area::Polygon(_))) => true,
        _ => false,
    };
    are_alike && a.color == b.color
}

/// `marks` are one mark, or several that can share a path.
fn to_element(marks: &[Mark]) -> Element<'_> {
    let mut curves = Vec::new();
    for mark in marks {
        match mark.figure {
            Figure::Text { at, ref text, size, anchor } => return Element::Text { at, text, size, anchor },
            Figure::Stroke { curve, .. } => curves.push(curve),
            Figure::Dot { center, diameter } => curves.push(Curve::circle(center, diameter / 2.0)),
            Figure::Fill { ref outline } => curves.extend_from_slice(outline),
            Figure::Patch(area) => curves.extend(outline_of(area)),
        }
    }
    match marks[0].figure {
        Figure::Stroke { width, .. } => Element::Stroked { curves, width },
        _ => Element::Filled { curves },
    }
}

/// The last side may be missing, because filling a path closes it.
fn outline_of(area: Area) -> Vec<Curve> {
    match area {
        Area::Box(rect) => {
            rect.corners().windows(2).map(|side| Curve::Line { from: side[0], to: side[1] }).collect()
        }
        Area::Polygon(polygon) => polygon.outline().collect(),
        Area::Sector { inner, outer, start, sweep } => {
            let outer_arc = Curve::Arc { center: Point::ORIGIN, radius: outer, start, sweep };
            let inner_arc =
                Curve::Arc { center: Point::ORIGIN, radius: inner, start: start + sweep, sweep: -sweep };
            vec![outer_arc, Curve::Line { from: outer_arc.at(1.0), to: inner_arc.at(0.0) }, inner_arc]
        }
    }
}

/// Marks that follow one another in a drawing.
pub enum MarkGroup<'a> {
    /// These can be written as one path of strokes with no length, which takes a tenth of the bytes of circles.
    Dots {
        color: Color,
        diameter: f64,
        centers: Vec<Point>,
    },
    Others(&'a [Mark]),
}

/// Dots of one size and color become a group of `Dots` if at least `min_dots` of them follow one another.
pub fn group_dots(marks: &[Mark], min_dots: usize) -> Vec<MarkGroup<'_>> {
    let mut groups = Vec::new();
    for alike in marks.chunk_by(|a, b| dot_style(a) == dot_style(b)) {
        match dot_style(&alike[0]) {
            Some((color, diameter)) if alike.len() >= min_dots => {
                for dots in alike.chunks(MAX_CURVES) {
                    let centers = dots.iter().filter_map(dot_center).collect();
                    groups.push(MarkGroup::Dots { color, diameter, centers });
                }
            }
            _ => groups.push(MarkGroup::Others(alike)),
        }
    }
    groups
}

fn dot_style(mark: &Mark) -> Option<(Color, f64)> {
    if let Figure::Dot { diameter, .. } = mark.figure { Some((mark.color, diameter)) } else { None }
}

fn dot_center(mark: &Mark) -> Option<Point> {
    if let Figure::Dot { center, .. } = mark.figure { Some(center) } else { None }
}

pub enum Segment {
    Move(Point),
    Line(Point),
    /// This is at most a quarter of a circle. A Bézier curve with `control_points` looks the same.
    Arc {
        to: Point,
        radius: f64,
        clockwise: bool,
        control_points: [Point; 2],
    },
}

/// Follows the curves, and lifts the pen only where a curve does not begin at the end of the one before.
pub fn for_each_segment(curves: &[Curve], mut visit: impl FnMut(Segment)) {
    let mut pen: Option<Point> = None;
    for &curve in curves {
        if pen.is_none_or(|at| at.distance(curve.at(0.0)) > 1e-6) {
            visit(Segment::Move(curve.at(0.0)));
        }
        match curve {
            Curve::Line { .. } => visit(Segment::Line(curve.at(1.0))),
            Curve::Arc { center, radius, start, sweep } => {
                let pieces = (sweep.abs() / 90.0).ceil().max(1.0);
                let step = sweep / pieces;
                for piece in 0..pieces as u32 {
                    visit(arc_segment(center, radius, start + step * f64::from(piece), step));
                }
            }
        }
        pen = Some(curve.at(1.0));
    }
}

fn arc_segment(center: Point, radius: f64, start: f64, sweep: f64) -> Segment {
    let end = start + sweep;
    let from = center + Point::polar(radius, start);
    let to = center + Point::polar(radius, end);
    // This is the usual formula for how far the control points lie along the tangents.
    let reach = radius * 4.0 / 3.0 * (sweep.to_radians() / 4.0).tan();
    let control_points = [from + Point::polar(reach, start + 90.0), to - Point::polar(reach, end + 90.0)];
    Segment::Arc { to, radius, clockwise: sweep < 0.0, control_points }
}

//! A drawing as vector formats want it: few long paths, each with one paint.

use crate::base::geometry::{Area, Curve, Point, Polygon};
use crate::turtle::{Anchor, Color, Figure, Mark};

pub enum Element<'a> {
    Stroked { curves: Vec<Curve>, width: f64 },
    Filled { curves: Vec<Curve> },
    Text { at: Point, text: &'a str, size: f64, anchor: Anchor },
}

/// Some readers refuse a longer path.
const MAX_CURVES: usize = 20_000;

/// Strokes that follow one another with the same pen become one element. So do polygons, or seams would show between them.
pub fn elements(marks: &[Mark]) -> impl Iterator<Item = (Color, Element<'_>)> {
    let pen = |mark: &Mark| match mark.figure {
        Figure::Stroke { width, .. } => Some((mark.color, Some(width))),
        Figure::Patch(Area::Polygon(_)) => Some((mark.color, None)),
        _ => None,
    };
    let groups = marks.chunk_by(move |a, b| pen(a).is_some() && pen(a) == pen(b));
    groups.flat_map(|marks| marks.chunks(MAX_CURVES)).map(|marks| (marks[0].color, element_of(marks)))
}

/// Marks that follow one another. A dot can be written as a stroke of no length, which takes a tenth of the text.
pub enum Run<'a> {
    Dots { color: Color, diameter: f64, centers: Vec<Point> },
    Others(&'a [Mark]),
}

/// Like dots in a row become `Dots` if there are at least `fewest`.
pub fn runs(marks: &[Mark], fewest: usize) -> impl Iterator<Item = Run<'_>> {
    let dot = |mark: &Mark| {
        if let Figure::Dot { center, diameter } = mark.figure { Some((center, diameter)) } else { None }
    };
    let pen = move |mark: &Mark| dot(mark).map(|(_, diameter)| (mark.color, diameter));
    marks.chunk_by(move |a, b| pen(a) == pen(b)).flat_map(move |run| {
        let pen = pen(&run[0]).filter(|_| run.len() >= fewest);
        run.chunks(if pen.is_some() { MAX_CURVES } else { usize::MAX }).map(move |marks| match pen {
            Some((color, diameter)) => Run::Dots {
                color,
                diameter,
                centers: marks.iter().filter_map(dot).map(|(center, _)| center).collect(),
            },
            None => Run::Others(marks),
        })
    })
}

fn element_of(marks: &[Mark]) -> Element<'_> {
    let filled = |curves: &[Curve]| Element::Filled { curves: curves.to_vec() };
    match marks[0].figure {
        Figure::Stroke { width, .. } => {
            let curve =
                |mark: &Mark| if let Figure::Stroke { curve, .. } = mark.figure { Some(curve) } else { None };
            Element::Stroked { curves: marks.iter().filter_map(curve).collect(), width }
        }
        Figure::Dot { center, diameter } => filled(&[Curve::circle(center, diameter / 2.0)]),
        Figure::Fill { ref outline } => filled(outline),
        Figure::Patch(Area::Box(rect)) => {
            let corners = rect.corners();
            filled(&[0, 1, 2].map(|side| Curve::Line { from: corners[side], to: corners[side + 1] }))
        }
        Figure::Patch(Area::Polygon(_)) => {
            let polygon = |mark: &Mark| match mark.figure {
                Figure::Patch(Area::Polygon(polygon)) => Some(polygon),
                _ => None,
            };
            Element::Filled { curves: marks.iter().filter_map(polygon).flat_map(Polygon::outline).collect() }
        }
        Figure::Patch(Area::Sector { inner, outer, start, sweep }) => {
            let arc = |radius, start, sweep| Curve::Arc { center: Point::ORIGIN, radius, start, sweep };
            let (far, near) = (arc(outer, start, sweep), arc(inner, start + sweep, -sweep));
            filled(&[far, Curve::Line { from: far.at(1.0), to: near.at(0.0) }, near])
        }
        Figure::Text { at, ref text, size, anchor } => Element::Text { at, text, size, anchor },
    }
}

pub enum Segment {
    Move(Point),
    Line(Point),
    /// At most a quarter of a circle. `handles` make the Bézier curve that looks the same.
    Arc {
        to: Point,
        radius: f64,
        clockwise: bool,
        handles: [Point; 2],
    },
}

/// Follows the curves, and lifts the pen only where one does not begin at the end of the last.
pub fn trace(curves: &[Curve], mut follow: impl FnMut(Segment)) {
    let mut pen: Option<Point> = None;
    for &curve in curves {
        if pen.is_none_or(|at| at.distance(curve.at(0.0)) > 1e-6) {
            follow(Segment::Move(curve.at(0.0)));
        }
        pen = Some(curve.at(1.0));
        let Curve::Arc { center, radius, start, sweep } = curve else {
            follow(Segment::Line(curve.at(1.0)));
            continue;
        };
        let pieces = (sweep.abs() / 90.0).ceil().max(1.0);
        let step = sweep / pieces;
        let reach = radius * 4.0 / 3.0 * (step.to_radians() / 4.0).tan();
        for angle in (0..pieces as u32).map(|piece| start + step * f64::from(piece)) {
            let (from, to) =
                (center + Point::polar(radius, angle), center + Point::polar(radius, angle + step));
            let handles =
                [from + Point::polar(reach, angle + 90.0), to - Point::polar(reach, angle + step + 90.0)];
            follow(Segment::Arc { to, radius, clockwise: sweep < 0.0, handles });
        }
    }
}

/// Builds a path of tiny-skia's or of krilla's. Their builders have the same methods, but no common trait.
macro_rules! path_of {
    ($builder:expr, $curves:expr, $convert:expr) => {{
        use $crate::render::paths::{Segment, trace};
        let (mut path, number) = ($builder, $convert);
        trace($curves, |segment| match segment {
            Segment::Move(to) => path.move_to(number(to.x), number(to.y)),
            Segment::Line(to) => path.line_to(number(to.x), number(to.y)),
            Segment::Arc { to, handles: [a, b], .. } => {
                path.cubic_to(number(a.x), number(a.y), number(b.x), number(b.y), number(to.x), number(to.y))
            }
        });
        path.finish()
    }};
}
pub(crate) use path_of;

//! How far a mark reaches, in the units of its drawing.

use turtle_maze::inside::{Area, Curve, Figure, Mark, Point, Rect, point};

/// Never too small, which the core's own guess for a text can be.
#[inline]
pub fn of(figure: &Figure) -> Rect {
    let of_curve = |curve: Curve| match curve {
        Curve::Line { from, to } => Rect {
            min: point(-larger(-from.x, -to.x), -larger(-from.y, -to.y)),
            max: point(larger(from.x, to.x), larger(from.y, to.y)),
        },
        Curve::Arc { center, radius, sweep, .. } if sweep.abs() > 90.0 => {
            Rect::around(center, 2.0 * radius, 2.0 * radius)
        }
        Curve::Arc { .. } => Rect::around(curve.at(0.5), curve.length(), curve.length()),
    };
    match *figure {
        Figure::Stroke { curve, width } => of_curve(curve).grown(width / 2.0),
        Figure::Dot { center, diameter } => Rect::around(center, diameter, diameter),
        Figure::Fill { ref outline } => outline
            .iter()
            .copied()
            .map(of_curve)
            .reduce(Rect::union)
            .unwrap_or(Rect::around(Point::ORIGIN, 0.0, 0.0)),
        Figure::Patch(Area::Box(rect)) => rect,
        Figure::Patch(Area::Polygon(polygon)) => polygon.bounds(),
        Figure::Patch(Area::Sector { inner, outer, start, sweep }) => {
            of_curve(Curve::Arc { center: Point::ORIGIN, radius: outer, start, sweep }).grown(outer - inner)
        }
        Figure::Text { at, ref text, size, anchor } => {
            let width = 1.5 * size * text.chars().count() as f64;
            let center = at + point(width * (0.5 - anchor.share_on_the_left()), 0.0);
            Rect::around(center, width + size, 3.0 * size)
        }
    }
}

/// `f64::max` also looks for NaN, which makes it a slow call in WebAssembly.
#[inline]
fn larger(a: f64, b: f64) -> f64 {
    if a > b { a } else { b }
}

/// Of a long wall or a strip of floors, the part that none of `others` has too. So one new gap changes little.
pub fn unshared(mark: &Mark, others: &[Mark]) -> Option<Rect> {
    let Some((mut part, width)) = straight(&mark.figure) else { return Some(of(&mark.figure)) };
    let alike =
        others.iter().filter(|other| other.color == mark.color).filter_map(|other| straight(&other.figure));
    for (Rect { min, max }, _) in alike.filter(|&(_, other_width)| other_width == width) {
        let is_in_row = (min.y, max.y) == (part.min.y, part.max.y);
        let is_in_column = (min.x, max.x) == (part.min.x, part.max.x);
        let other = Rect { min, max };
        match (other.contains(part.min), other.contains(part.max)) {
            (true, true) if is_in_row || is_in_column => return None,
            (true, false) if is_in_row => part.min.x = max.x,
            (false, true) if is_in_row => part.max.x = min.x,
            (true, false) if is_in_column => part.min.y = max.y,
            (false, true) if is_in_column => part.max.y = min.y,
            _ => {}
        }
    }
    Some(part.grown(width / 2.0))
}

/// A box, or a level or upright line with its width.
fn straight(figure: &Figure) -> Option<(Rect, f64)> {
    match *figure {
        Figure::Patch(Area::Box(rect)) => Some((rect, 0.0)),
        Figure::Stroke { curve: Curve::Line { from, to }, width } if from.x == to.x || from.y == to.y => {
            Some((Rect::between(from, to), width))
        }
        _ => None,
    }
}

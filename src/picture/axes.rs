use super::{Painter, palette};
use crate::base::geometry::{Rect, point};
use crate::turtle::Color;

/// Faint x and y axes, with a number at every round distance.
pub fn axes(frame: Rect, background: Color) -> Painter<'static> {
    let mut painter = Painter::default();
    let unit = frame.height().max(frame.width() * 0.8) / 320.0;
    let (faint, Rect { min, max }) = (palette::GRAY.mixed(background, 0.7), frame.grown(-4.0 * unit));
    painter.line(point(min.x, 0.0), point(max.x, 0.0), 0.5 * unit, faint);
    painter.line(point(0.0, min.y), point(0.0, max.y), 0.5 * unit, faint);
    let gray = palette::GRAY.mixed(background, 0.1);
    painter.label(point(max.x - 3.0 * unit, 7.0 * unit), "x", 10.0 * unit, gray);
    painter.label(point(7.0 * unit, max.y - 3.0 * unit), "y", 10.0 * unit, gray);
    let spacing = 50.0 * 10.0_f64.powf((unit / 2.0).log10().ceil().max(0.0));
    for distance in (-20..=20).filter(|&tick| tick != 0).map(|tick| f64::from(tick) * spacing) {
        for (at, across) in
            [(point(distance, 0.0), point(0.0, -0.7)), (point(0.0, distance), point(-1.6, 0.0))]
        {
            if frame.grown(-9.0 * unit).contains(at) {
                painter.line(at, at + across * (2.0 * unit), 0.5 * unit, faint);
                painter.label(at + across * (10.0 * unit), &distance.to_string(), 9.0 * unit, gray);
            }
        }
    }
    painter
}

//! Draws the x and y axes behind a turtle's drawing.

use super::painter::Painter;
use super::palette;
use crate::base::geometry::{Rect, point};
use crate::turtle::Color;

const MAX_TICKS_EACH_WAY: i32 = 20;

/// The axes are faint, and have a number at every multiple of 50, or of 500, and so on.
pub fn axes(frame: Rect, background: Color) -> Painter<'static> {
    // All sizes are multiples of this unit, so the axes look the same in a frame of any size.
    let unit = frame.height().max(frame.width() * 0.8) / 320.0;
    let line_color = palette::GRAY.mixed(background, 0.7);
    let text_color = palette::GRAY.mixed(background, 0.1);
    let Rect { min, max } = frame.grown(-4.0 * unit);

    let mut painter = Painter::default();
    painter.line(point(min.x, 0.0), point(max.x, 0.0), 0.5 * unit, line_color);
    painter.line(point(0.0, min.y), point(0.0, max.y), 0.5 * unit, line_color);
    painter.label(point(max.x - 3.0 * unit, 7.0 * unit), "x", 10.0 * unit, text_color);
    painter.label(point(7.0 * unit, max.y - 3.0 * unit), "y", 10.0 * unit, text_color);

    let power_of_ten = (unit / 2.0).log10().ceil().max(0.0);
    let spacing = 50.0 * 10.0_f64.powf(power_of_ten);
    let below = point(0.0, -0.7);
    let to_the_left = point(-1.6, 0.0);
    for tick in (-MAX_TICKS_EACH_WAY..=MAX_TICKS_EACH_WAY).filter(|&tick| tick != 0) {
        let distance = f64::from(tick) * spacing;
        for (at, side) in [(point(distance, 0.0), below), (point(0.0, distance), to_the_left)] {
            if frame.grown(-9.0 * unit).contains(at) {
                painter.line(at, at + side * (2.0 * unit), 0.5 * unit, line_color);
                painter.label(at + side * (10.0 * unit), &distance.to_string(), 9.0 * unit, text_color);
            }
        }
    }
    painter
}

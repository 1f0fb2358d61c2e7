//! Draws the key to the colors of the Distance view.

use super::painter::Painter;
use super::palette;
use super::wording::{Phrase, Wording};
use crate::base::geometry::{Area, Rect, point};
use crate::turtle::Color;

const SHADES: usize = 24;

// These lengths are multiples of the font size.
const BAR_START: f64 = 1.0;
const BAR_LENGTH: f64 = 7.0;
const TEXT_START: f64 = 1.4 + BAR_LENGTH;
const BASELINE: f64 = -0.36;

/// Draws `0`, a bar with all the colors, and a text such as `52 steps from S`, in the middle of `room`.
pub fn draw(painter: &mut Painter, room: Rect, farthest: usize, text_color: Color, wording: &dyn Wording) {
    let text = wording.text(Phrase::StepsFromStart(farthest));
    let length = TEXT_START + wording.width(&text);
    let font_size = (room.height() * 0.5).min(room.width() / length);
    let at = |x: f64, y: f64| room.center() + point(x - length / 2.0, y) * font_size;
    painter.text(at(0.0, BASELINE), "0", font_size, text_color);
    // Each shade reaches to the end of the bar, and the next covers most of it. So no gap shows between them.
    for shade in 0..SHADES {
        let start = BAR_START + BAR_LENGTH * shade as f64 / SHADES as f64;
        let rest_of_bar = Rect::between(at(start, -0.45), at(BAR_START + BAR_LENGTH, 0.45));
        painter.patch(Area::Box(rest_of_bar), palette::distance(shade, SHADES - 1));
    }
    painter.text(at(TEXT_START, BASELINE), &text, font_size, text_color);
}

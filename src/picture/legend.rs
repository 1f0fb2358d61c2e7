//! The key to the colors of the Distance view.

use super::{Painter, palette};
use crate::base::geometry::{Area, Rect, point};
use crate::base::words::count;
use crate::turtle::Color;

const SHADES: usize = 24;
/// In heights of the type.
const BAR_LENGTH: f64 = 7.0;

/// `0`, a bar from the first color to the last, and `52 steps from S`, in the middle of `room`.
pub fn draw(painter: &mut Painter, room: Rect, farthest: usize, ink: Color) {
    let words = format!("{} from S", count(farthest, "step"));
    let length = 1.4 + BAR_LENGTH + 0.56 * words.len() as f64;
    let size = (room.height() * 0.5).min(room.width() / length);
    let at = |along: f64, up: f64| room.center() + point(along - length / 2.0, up) * size;
    painter.text(at(0.0, -0.36), "0", size, ink);
    for shade in 0..SHADES {
        let begin = 1.0 + BAR_LENGTH * shade as f64 / SHADES as f64;
        painter.patch(
            Area::Box(Rect::between(at(begin, -0.45), at(1.0 + BAR_LENGTH, 0.45))),
            palette::distance(shade, SHADES - 1),
        );
    }
    painter.text(at(1.4 + BAR_LENGTH, -0.36), &words, size, ink);
}

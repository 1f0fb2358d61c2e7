//! The key to grass, mud and water on a page. Its lengths are multiples of its font size.

use super::phrases::Phrases;
use super::ruler::Ruler;
use crate::base::geometry::{Rect, point};
use crate::base::words::Word;
use crate::maze::Ground;
use crate::picture::{Painter, ground, palette};

const SAMPLE_SIZE: f64 = 1.4;
const SAMPLE_AND_GAP: f64 = 1.75;
const GAP_BETWEEN_ITEMS: f64 = 1.1;

pub struct GroundKey {
    items: Vec<Item>,
}

struct Item {
    ground: Ground,
    text: String,
    /// The width of the sample and the text together.
    width: f64,
}

impl GroundKey {
    pub fn new(phrases: Phrases, ruler: &Ruler) -> GroundKey {
        let mut items = Vec::new();
        for ground in Ground::all() {
            let text = phrases.with_amount(&format!("ground-{}", ground.word()), "cost", ground as usize);
            items.push(Item { ground, width: SAMPLE_AND_GAP + ruler.width(&text), text });
        }
        GroundKey { items }
    }

    /// Draws a sample of each ground with its name and its cost, in the middle of `room`.
    pub fn draw(&self, painter: &mut Painter, room: Rect) {
        let with_gaps: f64 = self.items.iter().map(|item| item.width + GAP_BETWEEN_ITEMS).sum();
        let width = with_gaps - GAP_BETWEEN_ITEMS;
        let font_size = (room.height() * 0.5).min(room.width() / width);
        let sample_size = SAMPLE_SIZE * font_size;
        let mut left = room.center() - point(width * font_size / 2.0, 0.0);
        for item in &self.items {
            let sample = Rect::around(left + point(sample_size / 2.0, 0.0), sample_size, sample_size);
            ground::draw_sample(painter, item.ground, sample);
            painter.text(
                left + point(SAMPLE_AND_GAP, -0.36) * font_size,
                &item.text,
                font_size,
                palette::INK,
            );
            left.x += (item.width + GAP_BETWEEN_ITEMS) * font_size;
        }
    }
}

//! Breaks a text into lines, and shrinks it until they fit their box or it may shrink no more.

use super::ruler::Ruler;
use crate::base::geometry::{Rect, point};
use crate::picture::{Painter, palette};

const LEADING: f64 = 1.25;

pub struct Block {
    lines: Vec<String>,
    size: f64,
}

impl Block {
    /// Each part begins a new line. `joiner` ends a line that had to be broken inside a word.
    pub fn fitting(
        parts: &[&str],
        joiner: &str,
        size: f64,
        [width, height]: [f64; 2],
        ruler: &Ruler,
    ) -> Block {
        // Any larger type would need more room than the box has, however it is broken.
        let ems: f64 = parts.iter().map(|part| ruler.width(part)).sum();
        let size = size.min((width * height / (ems * LEADING)).sqrt()).max(ruler.smallest_type);
        let lines =
            parts.iter().flat_map(|part| wrap(part, joiner, |line| ruler.width(line) * size <= width));
        let block = Block { lines: lines.collect(), size };
        if block.height() <= height || size <= ruler.smallest_type {
            block
        } else {
            Block::fitting(parts, joiner, size * 0.92, [width, height], ruler)
        }
    }

    pub fn height(&self) -> f64 {
        self.lines.len() as f64 * self.size * LEADING
    }

    /// Centers the lines at the top of a box.
    pub fn write(&self, painter: &mut Painter, within: Rect) {
        for (number, line) in self.lines.iter().enumerate() {
            let y = within.max.y - (number as f64 + 0.55) * self.size * LEADING;
            painter.label(point(within.center().x, y), line, self.size, palette::INK);
        }
    }

    pub fn write_from_the_left(&self, painter: &mut Painter, within: Rect) {
        for (number, line) in self.lines.iter().enumerate() {
            let y = within.max.y - (number as f64 + 0.85) * self.size * LEADING;
            painter.text(point(within.min.x, y), line, self.size, palette::INK);
        }
    }
}

fn wrap(mut text: &str, joiner: &str, fits: impl Fn(&str) -> bool) -> Vec<String> {
    let mut lines = Vec::new();
    while !fits(text) {
        let ends: Vec<usize> = text.char_indices().map(|(end, _)| end).skip(1).collect();
        let fitting = ends.partition_point(|&end| fits(&format!("{}{joiner}", &text[..end])));
        let Some(&end) = ends.get(fitting.saturating_sub(1)) else { break };
        // A space near the start is no good place: it would leave a word such as "seed" alone on its line.
        let space = if text[end..].starts_with(' ') {
            Some(end)
        } else {
            text[..end].rfind(' ').filter(|&space| space > end / 4)
        };
        lines.push(space.map_or_else(|| format!("{}{joiner}", &text[..end]), |space| text[..space].into()));
        text = &text[space.map_or(end, |space| space + 1)..];
    }
    lines.extend((!text.is_empty()).then(|| text.into()));
    lines
}

//! Breaks text into lines, and shrinks it until the lines fit their box or it may not get any smaller.

use super::ruler::Ruler;
use super::units::MIN_READABLE_FONT_SIZE;
use crate::base::geometry::{Rect, point};
use crate::picture::{Painter, palette};

/// The height of a line is its font size times this.
pub const LINE_SPACING: f64 = 1.25;
const SHRINK_FACTOR: f64 = 0.92;

/// The most that a text may take, in points.
#[derive(Clone, Copy)]
pub struct TextLimits {
    pub font_size: f64,
    pub width: f64,
    pub height: f64,
}

pub struct WrappedText {
    lines: Vec<String>,
    font_size: f64,
}

impl WrappedText {
    pub fn new(text: &str, limits: TextLimits, ruler: &Ruler) -> WrappedText {
        WrappedText::from_paragraphs(&[text], "", limits, ruler)
    }

    /// This text never gets too small to read. It gets higher than its limit instead.
    pub fn readable(text: &str, limits: TextLimits, ruler: &Ruler) -> WrappedText {
        let min_font_size = ruler.min_font_size.max(MIN_READABLE_FONT_SIZE);
        WrappedText::shrunk_to_fit(&[text], "", limits, min_font_size, ruler)
    }

    /// Each paragraph begins a new line. `hyphen` ends a line that had to be broken inside a word.
    pub fn from_paragraphs(
        paragraphs: &[&str],
        hyphen: &str,
        limits: TextLimits,
        ruler: &Ruler,
    ) -> WrappedText {
        WrappedText::shrunk_to_fit(paragraphs, hyphen, limits, ruler.min_font_size, ruler)
    }

    fn shrunk_to_fit(
        paragraphs: &[&str],
        hyphen: &str,
        limits: TextLimits,
        min_font_size: f64,
        ruler: &Ruler,
    ) -> WrappedText {
        // With a larger font, the text would cover more area than the box has, wherever it is broken.
        let total_width: f64 = paragraphs.iter().map(|paragraph| ruler.width(paragraph)).sum();
        let largest_possible = (limits.width * limits.height / (total_width * LINE_SPACING)).sqrt();
        let mut font_size = limits.font_size.min(largest_possible).max(min_font_size);
        loop {
            let fits = |line: &str| ruler.width(line) * font_size <= limits.width;
            let lines = paragraphs.iter().flat_map(|paragraph| wrap(paragraph, hyphen, fits)).collect();
            let text = WrappedText { lines, font_size };
            if text.height() <= limits.height || font_size <= min_font_size {
                return text;
            }
            font_size = (font_size * SHRINK_FACTOR).max(min_font_size);
        }
    }

    pub fn height(&self) -> f64 {
        self.lines.len() as f64 * self.font_size * LINE_SPACING
    }

    /// Draws the lines from the top of `area` down, each in the middle.
    pub fn draw_centered(&self, painter: &mut Painter, area: Rect) {
        for (index, line) in self.lines.iter().enumerate() {
            let middle = area.max.y - (index as f64 + 0.55) * self.font_size * LINE_SPACING;
            painter.label(point(area.center().x, middle), line, self.font_size, palette::INK);
        }
    }

    pub fn draw_left_aligned(&self, painter: &mut Painter, area: Rect) {
        for (index, line) in self.lines.iter().enumerate() {
            let baseline = area.max.y - (index as f64 + 0.85) * self.font_size * LINE_SPACING;
            painter.text(point(area.min.x, baseline), line, self.font_size, palette::INK);
        }
    }
}

fn wrap(paragraph: &str, hyphen: &str, fits: impl Fn(&str) -> bool) -> Vec<String> {
    let mut lines = Vec::new();
    let mut rest = paragraph;
    while !fits(rest) {
        let ends: Vec<usize> = rest.char_indices().map(|(end, _)| end).skip(1).collect();
        let fitting_count = ends.partition_point(|&end| fits(&format!("{}{hyphen}", &rest[..end])));
        // A line always gets at least one character, even if that is too wide.
        let Some(&end) = ends.get(fitting_count.saturating_sub(1)) else { break };
        if let Some(space) = space_to_break_at(rest, end) {
            lines.push(rest[..space].to_string());
            rest = &rest[space + 1..];
        } else {
            lines.push(format!("{}{hyphen}", &rest[..end]));
            rest = &rest[end..];
        }
    }
    if !rest.is_empty() {
        lines.push(rest.to_string());
    }
    lines
}

/// Finds the last space at or before the byte `end`.
fn space_to_break_at(text: &str, end: usize) -> Option<usize> {
    if text[end..].starts_with(' ') {
        return Some(end);
    }
    // Breaking near the start would leave a word such as "seed" alone on its line.
    text[..end].rfind(' ').filter(|&space| space > end / 4)
}

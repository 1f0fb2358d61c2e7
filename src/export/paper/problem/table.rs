//! A table with a numbered row for each step, empty or filled in. Lengths are in points.

use crate::base::geometry::{Area, Rect, point};
use crate::export::paper::ruler::Ruler;
use crate::export::paper::units::{MIN_FONT_SIZE, inset};
use crate::export::paper::wrapped_text::{TextLimits, WrappedText};
use crate::picture::{Painter, palette};
use crate::turtle::Color;

/// The header gets higher than this only if a heading needs two lines.
const MIN_HEADER_HEIGHT: f64 = 16.0;
const HEADER_COLOR: Color = Color([232, 232, 232]);
const HEADER_FONT_SIZE: f64 = 8.5;
const COMFORTABLE_ROW_HEIGHT: f64 = 17.5;
const MAX_ROW_HEIGHT: f64 = 30.0;
const MAX_ROW_FONT_SIZE: f64 = 10.5;
const ROW_NUMBER_WIDTH: f64 = 22.0;
/// A table that is narrower than this is cut into three parts, which stand side by side.
const NARROW_TABLE_WIDTH: f64 = 160.0;
const GAP_BETWEEN_PARTS: f64 = 10.0;
/// A column that is wider than this holds lists, and not single values.
const LIST_COLUMN_WIDTH: f64 = 60.0;
const PADDING: f64 = 4.0;
const LINE_WIDTH: f64 = 0.5;

pub struct Table {
    pub columns: Vec<TableColumn>,
    /// The answer. Each row has a string for each column.
    pub rows: Vec<Vec<String>>,
    /// How many rows are drawn. This can be more than the answer has, so that it gives nothing away.
    pub length: usize,
}

pub struct TableColumn {
    pub heading: String,
    /// All columns are stretched or squeezed by about the same factor, to fill the page.
    pub width: f64,
    /// Whether the student is told the values in this column.
    pub is_given: bool,
}

impl TableColumn {
    pub fn new(heading: String, width: f64) -> TableColumn {
        TableColumn { heading, width, is_given: false }
    }

    /// A list begins at the left, and a single value goes in the middle.
    fn is_list(&self) -> bool {
        self.width > LIST_COLUMN_WIDTH
    }

    /// The width of the heading's longest word, at a font size of 1. A heading may break only between its words.
    fn longest_word(&self, ruler: &Ruler) -> f64 {
        self.heading.split(' ').map(|word| ruler.width(word)).fold(0.0, f64::max)
    }

    fn wrap_heading(&self, column_width: f64, ruler: &Ruler) -> WrappedText {
        let width = column_width - PADDING * 1.5;
        let font_size = HEADER_FONT_SIZE.min((width - 0.1) / self.longest_word(ruler));
        WrappedText::readable(
            &self.heading,
            TextLimits { font_size, width, height: MIN_HEADER_HEIGHT },
            ruler,
        )
    }

    fn draw_heading(&self, painter: &mut Painter, area: Rect, text: &WrappedText) {
        let middle = inset(area, PADDING, (area.height() - text.height()) / 2.0);
        if self.is_list() {
            text.draw_left_aligned(painter, middle);
        } else {
            text.draw_centered(painter, middle);
        }
    }

    /// The text shrinks if it is too wide for the column.
    fn draw_text(&self, painter: &mut Painter, area: Rect, text: &str, max_font_size: f64, ruler: &Ruler) {
        if text.is_empty() {
            return;
        }
        let text_width = ruler.width(text);
        let font_size = max_font_size.min((area.width() - PADDING * 1.5) / text_width);
        let to_middle =
            if self.is_list() { PADDING + text_width * font_size / 2.0 } else { area.width() / 2.0 };
        painter.label(point(area.min.x + to_middle, area.center().y), text, font_size, palette::INK);
    }
}

impl Table {
    /// The height at which the rows are easy to write in.
    pub fn comfortable_height(&self) -> f64 {
        MIN_HEADER_HEIGHT + COMFORTABLE_ROW_HEIGHT * self.rows_per_part() as f64
    }

    /// Returns the part of `room` that the table took.
    pub fn draw(&self, painter: &mut Painter, room: Rect, is_answer: bool, ruler: &Ruler) -> Rect {
        let part_count = self.part_count() as f64;
        let part_width = (room.width() - GAP_BETWEEN_PARTS * (part_count - 1.0)) / part_count;
        let widths = self.column_widths(part_width - ROW_NUMBER_WIDTH, ruler);
        let headings: Vec<WrappedText> = self
            .columns
            .iter()
            .zip(&widths)
            .map(|(column, &width)| column.wrap_heading(width, ruler))
            .collect();
        let header_height = headings.iter().map(|text| text.height() + 2.0).fold(MIN_HEADER_HEIGHT, f64::max);
        let rows_per_part = self.rows_per_part();
        let row_height = ((room.height() - header_height) / rows_per_part as f64).min(MAX_ROW_HEIGHT);
        let font_size = row_height.min(MAX_ROW_FONT_SIZE);

        for part in 0..self.part_count() {
            let left = room.min.x + part as f64 * (part_width + GAP_BETWEEN_PARTS);
            let strip_at =
                |top, height| Rect::between(point(left, top), point(left + part_width, top - height));
            let header = strip_at(room.max.y, header_height);
            painter.patch(Area::Box(header), HEADER_COLOR);
            for (index, area) in draw_row_lines(painter, header, &widths).into_iter().enumerate() {
                self.columns[index].draw_heading(painter, area, &headings[index]);
            }

            let first_row = part * rows_per_part;
            for row in first_row..self.length.min(first_row + rows_per_part) {
                let strip = strip_at(header.min.y - (row - first_row) as f64 * row_height, row_height);
                let areas = draw_row_lines(painter, strip, &widths);
                draw_row_number(painter, strip, row + 1);
                for (index, text) in self.shown_texts(row, is_answer).into_iter().enumerate() {
                    self.columns[index].draw_text(painter, areas[index], text, font_size, ruler);
                }
            }
        }
        let bottom = room.max.y - header_height - row_height * rows_per_part as f64;
        Rect::between(point(room.min.x, bottom), room.max)
    }

    fn width(&self) -> f64 {
        self.columns.iter().map(|column| column.width).sum()
    }

    fn part_count(&self) -> usize {
        if self.width() < NARROW_TABLE_WIDTH { 3 } else { 1 }
    }

    fn rows_per_part(&self) -> usize {
        self.length.div_ceil(self.part_count())
    }

    /// The first row is always filled in, as an example.
    fn shown_texts(&self, row: usize, is_answer: bool) -> Vec<&str> {
        let mut shown = vec![""; self.columns.len()];
        if let Some(texts) = self.rows.get(row) {
            for (index, column) in self.columns.iter().enumerate() {
                if is_answer || row == 0 || column.is_given {
                    shown[index] = &texts[index];
                }
            }
        }
        shown
    }

    /// Shares out `total`. A column that is too narrow for its heading gets more, from those that have width to spare.
    fn column_widths(&self, total: f64, ruler: &Ruler) -> Vec<f64> {
        let stretch = total / self.width();
        let mut needed = Vec::new();
        let mut spare = Vec::new();
        for column in &self.columns {
            let min_width = column.longest_word(ruler) * MIN_FONT_SIZE + 2.0 * PADDING;
            needed.push(min_width);
            spare.push((column.width * stretch - min_width).max(0.0));
        }
        let left_over = total - needed.iter().sum::<f64>();
        let share = left_over / spare.iter().sum::<f64>();
        needed.iter().zip(spare).map(|(needed, spare)| needed + spare * share).collect()
    }
}

/// Draws the border of a row and the lines between its columns. Returns the area of each column.
fn draw_row_lines(painter: &mut Painter, strip: Rect, widths: &[f64]) -> Vec<Rect> {
    painter.corners(strip, 0.5, LINE_WIDTH, palette::GRAY);
    let mut areas = Vec::new();
    let mut left = strip.min.x + ROW_NUMBER_WIDTH;
    for width in widths {
        painter.line(point(left, strip.min.y), point(left, strip.max.y), LINE_WIDTH, palette::GRAY);
        areas.push(Rect::between(point(left, strip.min.y), point(left + width, strip.max.y)));
        left += width;
    }
    areas
}

fn draw_row_number(painter: &mut Painter, strip: Rect, number: usize) {
    let right = strip.min.x + ROW_NUMBER_WIDTH;
    let center = point(right - ROW_NUMBER_WIDTH / 2.0, strip.center().y);
    painter.label(center, &number.to_string(), HEADER_FONT_SIZE, palette::INK);
}

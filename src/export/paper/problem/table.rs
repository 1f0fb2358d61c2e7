//! A table with a numbered row for each step, empty or filled in. Lengths are in points.

use crate::base::geometry::{Area, Rect, point};
use crate::export::paper::ruler::Ruler;
use crate::picture::{Painter, palette};
use crate::turtle::Color;

const HEADER_HEIGHT: f64 = 16.0;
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
    pub heading: &'static str,
    /// All columns are stretched or squeezed by the same factor, to fill the page.
    pub width: f64,
    /// Whether the student is told the values in this column.
    pub is_given: bool,
}

impl TableColumn {
    pub fn new(heading: &'static str, width: f64) -> TableColumn {
        TableColumn { heading, width, is_given: false }
    }
}

impl Table {
    /// The height at which the rows are easy to write in.
    pub fn comfortable_height(&self) -> f64 {
        HEADER_HEIGHT + COMFORTABLE_ROW_HEIGHT * self.rows_per_part() as f64
    }

    /// Returns the part of `room` that the table took.
    pub fn draw(&self, painter: &mut Painter, room: Rect, is_answer: bool, ruler: &Ruler) -> Rect {
        let part_count = self.part_count() as f64;
        let part_width = (room.width() - GAP_BETWEEN_PARTS * (part_count - 1.0)) / part_count;
        let rows_per_part = self.rows_per_part();
        let row_height = ((room.height() - HEADER_HEIGHT) / rows_per_part as f64).min(MAX_ROW_HEIGHT);
        let font_size = row_height.min(MAX_ROW_FONT_SIZE);
        let headings: Vec<&str> = self.columns.iter().map(|column| column.heading).collect();

        for part in 0..self.part_count() {
            let left = room.min.x + part as f64 * (part_width + GAP_BETWEEN_PARTS);
            let strip_at =
                |top, height| Rect::between(point(left, top), point(left + part_width, top - height));
            let header = strip_at(room.max.y, HEADER_HEIGHT);
            painter.patch(Area::Box(header), HEADER_COLOR);
            draw_row_border(painter, header);
            self.draw_texts(painter, header, &headings, HEADER_FONT_SIZE, ruler);

            let first_row = part * rows_per_part;
            for row in first_row..self.length.min(first_row + rows_per_part) {
                let strip = strip_at(header.min.y - (row - first_row) as f64 * row_height, row_height);
                draw_row_border(painter, strip);
                draw_row_number(painter, strip, row + 1);
                self.draw_texts(painter, strip, &self.shown_texts(row, is_answer), font_size, ruler);
            }
        }
        let bottom = room.max.y - HEADER_HEIGHT - row_height * rows_per_part as f64;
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

    /// Draws one row's texts, each with the line on its left. A text shrinks if it is too wide for its column.
    fn draw_texts(
        &self,
        painter: &mut Painter,
        strip: Rect,
        texts: &[&str],
        max_font_size: f64,
        ruler: &Ruler,
    ) {
        let stretch = (strip.width() - ROW_NUMBER_WIDTH) / self.width();
        let mut left = strip.min.x + ROW_NUMBER_WIDTH;
        for (column, text) in self.columns.iter().zip(texts) {
            let width = column.width * stretch;
            painter.line(point(left, strip.min.y), point(left, strip.max.y), LINE_WIDTH, palette::GRAY);
            if !text.is_empty() {
                let text_width = ruler.width(text);
                let font_size = max_font_size.min((width - PADDING * 1.5) / text_width);
                // A list begins at the left, and a single value goes in the middle.
                let is_list = column.width > LIST_COLUMN_WIDTH;
                let to_middle = if is_list { PADDING + text_width * font_size / 2.0 } else { width / 2.0 };
                painter.label(point(left + to_middle, strip.center().y), text, font_size, palette::INK);
            }
            left += width;
        }
    }
}

fn draw_row_border(painter: &mut Painter, strip: Rect) {
    painter.corners(strip, 0.5, LINE_WIDTH, palette::GRAY);
}

fn draw_row_number(painter: &mut Painter, strip: Rect, number: usize) {
    let right = strip.min.x + ROW_NUMBER_WIDTH;
    let center = point(right - ROW_NUMBER_WIDTH / 2.0, strip.center().y);
    painter.label(center, &number.to_string(), HEADER_FONT_SIZE, palette::INK);
}

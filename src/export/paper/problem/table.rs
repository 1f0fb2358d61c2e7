//! A table with a numbered row for each step, empty or filled in. Lengths are in points.

use crate::base::geometry::{Area, Rect, point};
use crate::export::paper::ruler::Ruler;
use crate::picture::{Painter, palette};
use crate::turtle::Color;

const HEAD_HEIGHT: f64 = 16.0;
const EASY_ROW: f64 = 17.5;
const TALLEST_ROW: f64 = 30.0;
const NUMBER_WIDTH: f64 = 22.0;
/// A narrow table is cut into parts that stand side by side, each at least this wide.
const NARROWEST_PART: f64 = 160.0;
const BETWEEN_PARTS: f64 = 10.0;
const PADDING: f64 = 4.0;
const HEAD_COLOR: Color = Color([232, 232, 232]);

pub struct Table {
    pub columns: Vec<TableColumn>,
    /// The answer: a text for each column.
    pub rows: Vec<Vec<String>>,
    /// How many rows are drawn. It is the same for every problem, so that it gives nothing away.
    pub length: usize,
}

pub struct TableColumn {
    pub text: &'static str,
    /// What it would like. All are stretched or squeezed alike.
    pub width: f64,
    /// Whether the student is told its values.
    pub is_given: bool,
}

impl TableColumn {
    pub fn new(text: &'static str, width: f64) -> TableColumn {
        TableColumn { text, width, is_given: false }
    }

    /// A list begins at the left, and one value stands in the middle.
    fn is_of_lists(&self) -> bool {
        self.width > 60.0
    }
}

impl Table {
    /// With rows that are easy to write in.
    pub fn comfortable_height(&self) -> f64 {
        HEAD_HEIGHT + EASY_ROW * self.length.div_ceil(self.parts()) as f64
    }

    fn width(&self) -> f64 {
        self.columns.iter().map(|column| column.width).sum()
    }

    fn parts(&self) -> usize {
        if self.width() < NARROWEST_PART { 3 } else { 1 }
    }

    /// The first row is always filled in, to show how. Gives the part of the room that it took.
    pub fn draw(&self, painter: &mut Painter, room: Rect, is_answer: bool, ruler: &Ruler) -> Rect {
        let (parts, per_part) = (self.parts() as f64, self.length.div_ceil(self.parts()));
        let part_width = (room.width() - BETWEEN_PARTS * (parts - 1.0)) / parts;
        let row_height = ((room.height() - HEAD_HEIGHT) / per_part as f64).min(TALLEST_ROW);
        for part in 0..self.parts() {
            let left = room.min.x + part as f64 * (part_width + BETWEEN_PARTS);
            let strip = |top, height| Rect::between(point(left, top), point(left + part_width, top - height));
            let head = strip(room.max.y, HEAD_HEIGHT);
            painter.patch(Area::Box(head), HEAD_COLOR);
            self.draw_row(painter, head, "", |column| self.columns[column].text, 8.5, ruler);
            for (place, row) in (part * per_part..self.length).take(per_part).enumerate() {
                let text = |column: usize| {
                    let is_shown = is_answer || row == 0 || self.columns[column].is_given;
                    self.rows.get(row).filter(|_| is_shown).map_or("", |texts| texts[column].as_str())
                };
                let strip = strip(head.min.y - place as f64 * row_height, row_height);
                self.draw_row(painter, strip, &(row + 1).to_string(), text, row_height.min(10.5), ruler);
            }
        }
        Rect::between(point(room.min.x, room.max.y - HEAD_HEIGHT - row_height * per_part as f64), room.max)
    }

    fn draw_row<'a>(
        &self,
        painter: &mut Painter,
        strip: Rect,
        number: &str,
        text: impl Fn(usize) -> &'a str,
        size: f64,
        ruler: &Ruler,
    ) {
        let (stretch, middle) = ((strip.width() - NUMBER_WIDTH) / self.width(), strip.center().y);
        let mut left = strip.min.x + NUMBER_WIDTH;
        painter.corners(strip, 0.5, 0.5, palette::GRAY);
        if !number.is_empty() {
            painter.label(point(left - NUMBER_WIDTH / 2.0, middle), number, 8.5, palette::INK);
        }
        for (place, column) in self.columns.iter().enumerate() {
            let (text, width) = (text(place), column.width * stretch);
            painter.line(point(left, strip.min.y), point(left, strip.max.y), 0.5, palette::GRAY);
            if !text.is_empty() {
                let ems = ruler.width(text);
                let size = size.min((width - PADDING * 1.5) / ems);
                let indent = if column.is_of_lists() { PADDING + ems * size / 2.0 } else { width / 2.0 };
                painter.label(point(left + indent, middle), text, size, palette::INK);
            }
            left += width;
        }
    }
}

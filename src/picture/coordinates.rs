//! Draws the numbers of the rows and columns, and the names of the floors. Lengths are in cells.

use super::painter::Painter;
use super::wording::{Phrase, Wording};
use crate::base::geometry::{Area, Point, Rect, point};
use crate::maze::Grid;
use crate::turtle::Color;

// These lengths are multiples of the font size.
pub const DIGIT_WIDTH: f64 = 0.64;
const DIGIT_HEIGHT: f64 = 0.76;
const MIN_GAP: f64 = 0.45;

/// A floor's name may be this many cells wider than the floor, because there is a gap between two floors.
const FLOOR_NAME_OVERHANG: f64 = 0.6;

/// In a file, the size of the grid alone decides which rows and columns get a number.
pub fn draw_for_file(
    painter: &mut Painter,
    grid: &Grid,
    font_size: f64,
    color: Color,
    wording: &dyn Wording,
) {
    let Some(table) = RowsAndColumns::of(grid) else {
        return draw_floor_names(painter, grid, font_size, color, wording);
    };
    let interval = interval_for_file(table.cols.max(table.rows));
    for (at, text) in table.labels(interval, interval) {
        painter.label(at, &text, font_size, color);
    }
}

fn draw_floor_names(
    painter: &mut Painter,
    grid: &Grid,
    usual_size: f64,
    color: Color,
    wording: &dyn Wording,
) {
    let labels = grid.floor_labels();
    let [cols, rows, _, ..] = grid.lengths()[..] else { return };
    let whole = grid.whole();
    let mut names = Vec::new();
    for floor in 0..labels.len() {
        let first_cell = whole.cell_with_number(floor * cols * rows).expect("no cell is cut out");
        // The last two numbers of an address are the row and the column.
        let address = whole.address(first_cell);
        names.push(wording.text(Phrase::Floor(address[..address.len() - 2].to_vec())));
    }
    let font_size = wording.font_size(&names, usual_size, cols as f64 + FLOOR_NAME_OVERHANG);
    for ((at, _), name) in labels.into_iter().zip(&names) {
        painter.label(at, name, font_size, color);
    }
}

/// On a screen, there are as many numbers as fit at this font size. All of them stay inside `pane`.
pub fn draw_for_screen(
    painter: &mut Painter,
    grid: &Grid,
    pane: Rect,
    font_size: f64,
    color: Color,
    background: Color,
) {
    let mut labels = grid.floor_labels();
    if let Some(table) = RowsAndColumns::of(grid) {
        let bounds = grid.bounds();
        let gap = MIN_GAP * font_size;
        let widest = text_bounds(Point::ORIGIN, &(table.cols - 1).to_string(), font_size);
        let rows_per_number = (widest.height() + gap) * table.rows as f64 / bounds.height();
        let cols_per_number = (widest.width() + gap) * table.cols as f64 / bounds.width();
        labels = table.labels(round_interval(rows_per_number), round_interval(cols_per_number));
    }
    let mut taken: Vec<Rect> = Vec::new();
    for (at, text) in labels {
        let bounds = moved_inside(text_bounds(at, &text, font_size), pane);
        // The names of floors may be wider than the floors, and the two zeros may meet in the corner.
        if taken.iter().any(|other| other.overlaps(bounds)) {
            continue;
        }
        taken.push(bounds);
        // In a very small picture, a number is wider than the margin. It is then written over the edge of the maze.
        if !grid.is_lattice() && bounds.overlaps(grid.bounds()) {
            painter.patch(Area::Box(bounds.grown(0.08 * font_size)), background);
        }
        painter.label(bounds.center(), &text, font_size, color);
    }
}

/// A grid of squares, hexagons or triangles, with none of its cells cut out.
struct RowsAndColumns {
    grid: Grid,
    cols: usize,
    rows: usize,
}

impl RowsAndColumns {
    fn of(grid: &Grid) -> Option<RowsAndColumns> {
        match grid.lengths()[..] {
            [cols, rows] if !grid.is_lattice() => Some(RowsAndColumns { grid: grid.whole(), cols, rows }),
            _ => None,
        }
    }

    /// The row numbers, which go to the left of the grid, and the column numbers, which go below it.
    fn labels(&self, row_interval: usize, col_interval: usize) -> Vec<(Point, String)> {
        let bounds = self.grid.bounds();
        // A larger grid has larger numbers, so they need a wider margin.
        let margin = (bounds.width().max(bounds.height()) / 28.0).max(0.45);
        let corner = bounds.grown(margin).min;
        let mut labels = Vec::new();
        for row in (0..self.rows).step_by(row_interval) {
            // The centers in a row of triangles are high and low by turns, so this takes the mean of two.
            let first = self.center(row, 0);
            let second = self.center(row, 1 % self.cols);
            labels.push((point(corner.x, first.y.midpoint(second.y)), row.to_string()));
        }
        for col in (0..self.cols).step_by(col_interval) {
            labels.push((point(self.center(0, col).x, corner.y), col.to_string()));
        }
        labels
    }

    fn center(&self, row: usize, col: usize) -> Point {
        let cell = self.grid.cell_with_number(row * self.cols + col).expect("no cell is cut out");
        self.grid.center(cell)
    }
}

/// On a large grid there is only room for every 2nd, 5th or 10th number, and so on.
fn interval_for_file(length: usize) -> usize {
    let max_labels = if length <= 100 { 20 } else { 10 };
    let intervals = [1, 2, 5, 10, 20, 50, 100];
    intervals.into_iter().find(|interval| length / interval <= max_labels).unwrap_or(length / 10)
}

/// The first of 1, 2, 5, 10, 20, 50 and so on that is at least `min`.
fn round_interval(min: f64) -> usize {
    const MAX_POWER: u32 = 7;
    for power in 0..MAX_POWER {
        for factor in [1, 2, 5] {
            let interval = factor * 10_usize.pow(power);
            if interval as f64 >= min {
                return interval;
            }
        }
    }
    10_usize.pow(MAX_POWER)
}

pub fn text_bounds(center: Point, text: &str, font_size: f64) -> Rect {
    Rect::around(center, DIGIT_WIDTH * font_size * text.len() as f64, DIGIT_HEIGHT * font_size)
}

fn moved_inside(rect: Rect, outer: Rect) -> Rect {
    let x = rect.min.x.min(outer.max.x - rect.width()).max(outer.min.x);
    let y = rect.min.y.min(outer.max.y - rect.height()).max(outer.min.y);
    Rect::between(point(x, y), point(x + rect.width(), y + rect.height()))
}

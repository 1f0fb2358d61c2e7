//! Places lines of letters on a grid, and draws them with a pen that is a whole number of cells wide.

use super::alphabet::{HEIGHT, Letter};
use super::figures::is_near_line;
use super::raster::{Raster, cell_spacing};
use crate::base::geometry::{Point, point};
use crate::maze::Shape;

/// The spacing of a text that has no set number of lines.
pub const TEXT_SPACING: Spacing =
    Spacing { pen_width: 2.3, letter_gap: 2.9, line_gap: 5.0, min_line_gap_rows: 0.0 };
// A letter's scale in y is between these multiples of its scale in x.
pub const MIN_STRETCH: f64 = 1.2;
pub const MAX_STRETCH: f64 = 1.8;
/// The pen covers cells that are within this many pen widths of a stroke.
const PEN_RADIUS: f64 = 0.52;

/// The first three lengths are in the alphabet's units.
#[derive(Clone, Copy)]
pub struct Spacing {
    pub pen_width: f64,
    pub letter_gap: f64,
    pub line_gap: f64,
    pub min_line_gap_rows: f64,
}

/// A text at some scale. It is measured in columns and rows from the top left, so y points down.
pub struct TextLayout {
    /// The segments of each letter, in reading order. Spaces are left out.
    letters: Vec<Vec<[Point; 2]>>,
    pen: Point,
    pub size: Point,
    pub scale: Point,
}

impl TextLayout {
    /// Every point is moved to where the pen covers whole cells. So all strokes are equally thick, and each A is the same.
    pub fn new(lines: &[Vec<Letter>], shape: Shape, scale: Point, spacing: Spacing) -> TextLayout {
        let row_height = cell_spacing(shape).y;
        let cols_per_unit = scale.x / cell_spacing(shape).x;
        let pen_cols = (spacing.pen_width * cols_per_unit).round().max(1.0);
        let pen_rows = (spacing.pen_width * scale.x / row_height).round().max(1.0);
        let pen = point(pen_cols, pen_rows);
        let letter_gap = (spacing.letter_gap * cols_per_unit).round();
        let line_gap = (spacing.line_gap * scale.x / row_height).round().max(spacing.min_line_gap_rows);

        let to_cols = |x: i32| (f64::from(x) * cols_per_unit).round();
        let to_rows = |y: i32| (scaled_height(y, scale) / row_height).round();
        let advance = |letter: &Letter| to_cols(letter.width) + pen.x + letter_gap;
        let line_width = |line: &Vec<Letter>| line.iter().map(advance).sum::<f64>() - letter_gap;
        let width = lines.iter().map(line_width).fold(1.0, f64::max);

        let mut letters = Vec::new();
        let mut top = 0.0;
        for line in lines {
            let (lowest, highest) = height_range(line);
            let baseline = top + to_rows(highest);
            let mut left = ((width - line_width(line)) / 2.0).floor();
            for letter in line {
                let position = |[x, y]: [i32; 2]| point(left + to_cols(x), baseline - to_rows(y)) + pen * 0.5;
                if !letter.segments.is_empty() {
                    letters.push(letter.segments.iter().map(|segment| segment.map(position)).collect());
                }
                left += advance(letter);
            }
            top = baseline - to_rows(lowest) + pen.y + line_gap;
        }
        TextLayout { letters, pen, size: point(width, top - line_gap), scale }
    }

    /// Finds the largest layout that fits the grid, by shrinking one that is far too large.
    pub fn largest(lines: &[Vec<Letter>], raster: Raster) -> TextLayout {
        const SHRINK: f64 = 0.99;
        const MIN_SCALE: f64 = 0.05;
        // At this scale, each line is as high as the grid.
        let mut scale = point(1.0 / MIN_STRETCH, 1.0) * (raster.size().y / f64::from(HEIGHT));
        loop {
            let layout = TextLayout::new(lines, raster.shape, scale, TEXT_SPACING);
            if layout.fits(raster) || scale.x < MIN_SCALE {
                return layout;
            }
            if layout.size.x > raster.cols as f64 {
                scale.x *= SHRINK;
                scale.y = scale.y.min(scale.x * MAX_STRETCH);
            } else {
                scale.y *= SHRINK;
                scale.x = scale.x.min(scale.y / MIN_STRETCH);
            }
        }
    }

    pub fn fits(&self, raster: Raster) -> bool {
        self.size.x <= raster.cols as f64 && self.size.y <= raster.rows as f64
    }

    /// Draws the text in the middle of the grid. Returns, for each cell, whether the pen has covered it.
    pub fn draw(&self, raster: Raster) -> Vec<bool> {
        self.draw_segments(&self.letters.concat(), raster)
    }

    pub fn letter_count(&self) -> usize {
        self.letters.len()
    }

    /// Like [`TextLayout::draw`], but only for the letter with this index.
    pub fn draw_letter(&self, index: usize, raster: Raster) -> Vec<bool> {
        self.draw_segments(&self.letters[index], raster)
    }

    fn draw_segments(&self, segments: &[[Point; 2]], raster: Raster) -> Vec<bool> {
        let left = ((raster.cols as f64 - self.size.x) / 2.0).floor();
        let top = ((raster.rows as f64 - self.size.y) / 2.0).floor();
        let mut covered = vec![false; raster.cell_count()];
        for &[from, to] in segments {
            self.draw_segment(from + point(left, top), to + point(left, top), raster, &mut covered);
        }
        covered
    }

    fn draw_segment(&self, from: Point, to: Point, raster: Raster, covered: &mut [bool]) {
        let in_pen_widths = |at: Point| point(at.x / self.pen.x, at.y / self.pen.y);
        for y in indices_near(from.y, to.y, self.pen.y, raster.rows) {
            let row = raster.rows - 1 - y;
            // The rows of hexagons lie a quarter of a cell to either side of a stroke.
            let offset = 0.5 + raster.row_shift(row) - raster.row_shift(1) / 2.0;
            for col in indices_near(from.x, to.x, self.pen.x + 1.0, raster.cols) {
                let center = point(col as f64 + offset, y as f64 + 0.5);
                if is_near_line(in_pen_widths(center), in_pen_widths(from), in_pen_widths(to), PEN_RADIUS) {
                    covered[row * raster.cols + col] = true;
                }
            }
        }
    }
}

/// Accents do not stretch with the letter's body, so they stay close to it.
fn scaled_height(y: i32, scale: Point) -> f64 {
    let in_body = y.clamp(0, HEIGHT);
    f64::from(in_body) * scale.y + f64::from(y - in_body) * scale.x * MIN_STRETCH
}

/// The lowest and the highest y of a line, with its accents.
fn height_range(line: &[Letter]) -> (i32, i32) {
    let mut lowest = 0;
    let mut highest = HEIGHT;
    for y in line.iter().flat_map(Letter::heights) {
        lowest = lowest.min(y);
        highest = highest.max(y);
    }
    (lowest, highest)
}

/// The rows or columns from `a` to `b`, with a margin on each side. All of them are below `limit`.
fn indices_near(a: f64, b: f64, margin: f64, limit: usize) -> std::ops::Range<usize> {
    let start = (a.min(b) - margin) as usize;
    let end = (a.max(b) + margin) as usize;
    start..end.min(limit)
}

//! A name is a text on a set number of lines. Its letters are joined in reading order, so the way through spells it.
//!
//! Printed mazes depend on every rule and number here.

mod bridges;
mod line_breaks;
mod sizes;
#[cfg(test)]
mod tests;

use super::alphabet::{HEIGHT, Letter};
use super::lettering::to_letters;
use super::pieces;
use super::raster::{Raster, cell_spacing};
use super::text_layout::{Spacing, TextLayout};
use crate::base::error::{Error, Result};
use crate::base::geometry::point;
use crate::maze::shapes::Part;
use crate::maze::{Cell, Door, Edge, Grid, Shape, Side};

const MAX_LINES: usize = 8;
/// The letters are bolder and closer than those of a text with no set lines. The bridge from one line to the next
/// needs three rows: its own, and an empty one on each side.
const SPACING: Spacing = Spacing { pen_width: 2.7, letter_gap: 2.1, line_gap: 3.0, min_line_gap_rows: 3.0 };
/// The size of the letters is a whole number, and each step adds this much to their scale.
const SCALE_PER_SIZE: f64 = 0.02;
/// The letters are stretched upward until the name has about the proportions of a page on its side.
const WIDTH_PER_HEIGHT: f64 = 2.0;
const MIN_STRETCH: f64 = 1.2;
const MAX_STRETCH: f64 = 2.0;
/// A hole of one cell is not part of a letter's design, so it is filled.
const MAX_ACCIDENTAL_HOLE: usize = 1;

pub struct Name {
    lines: Vec<Vec<Letter>>,
    /// A letter's scale in y, divided by its scale in x.
    stretch: f64,
}

impl Name {
    /// `text` must be in capitals that the alphabet has.
    pub fn new(text: &str, line_count: usize) -> Result<Name> {
        let mut broken = None;
        if (1..=MAX_LINES).contains(&line_count) {
            broken = line_breaks::break_into_lines(text, line_count);
        }
        let Some(broken) = broken else {
            return Err(Error::input(format!(
                "The text {text:?} cannot have {line_count} lines: use 1 to {MAX_LINES}, and no more than it has letters."
            )));
        };
        let lines: Vec<Vec<Letter>> =
            broken.iter().map(|line| to_letters(line).unwrap_or_default()).collect();
        let width = TextLayout::new(&lines, Shape::Square, point(1.0, 1.0), SPACING).size.x;
        // The pen and the gaps make a line about this much higher than its strokes.
        let line_height = f64::from(HEIGHT) * 1.35;
        let stretch = width / WIDTH_PER_HEIGHT / (line_height * line_count as f64);
        Ok(Name { lines, stretch: stretch.clamp(MIN_STRETCH, MAX_STRETCH) })
    }

    pub fn line_count(&self) -> usize {
        self.lines.len()
    }

    fn layout(&self, shape: Shape, size: usize) -> TextLayout {
        let scale = size as f64 * SCALE_PER_SIZE;
        // A letter has no more rows of hexagons than of squares, so that two lines fit on a page that is on its side.
        let row_height = cell_spacing(shape).y.min(1.0);
        TextLayout::new(&self.lines, shape, point(scale, scale * self.stretch * row_height), SPACING)
    }

    /// The size of the largest letters that a grid holds.
    fn size_on(&self, raster: Raster) -> usize {
        // At this size, one line is higher than the grid.
        let height = raster.rows as f64 * cell_spacing(raster.shape).y;
        let too_large = (height / f64::from(HEIGHT) / SCALE_PER_SIZE) as usize + 2;
        let sizes: Vec<usize> = (1..too_large).collect();
        sizes.partition_point(|&size| self.layout(raster.shape, size).fits(raster)).max(1)
    }

    /// The places that each letter covers, in reading order.
    pub(super) fn letters(&self, whole: &Grid, raster: Raster) -> Vec<Vec<usize>> {
        let layout = self.layout(raster.shape, self.size_on(raster));
        let mut letters = Vec::new();
        for index in 0..layout.letter_count() {
            let mut kept = layout.draw_letter(index, raster);
            pieces::trim(whole, &mut kept, &|_| false);
            pieces::fill_holes(whole, raster, &mut kept, MAX_ACCIDENTAL_HOLE);
            letters.push(pieces::true_indices(&kept));
        }
        letters.retain(|letter| !letter.is_empty());
        letters
    }

    /// For each cell of a whole grid, whether it is part of a letter or a bridge.
    pub(super) fn cut(&self, whole: &Grid, raster: Raster) -> Vec<bool> {
        let letters = self.letters(whole, raster);
        let joined: Vec<Vec<usize>> =
            letters.iter().map(|letter| bridges::with_accents_joined(whole, letter)).collect();
        bridges::join_in_order(whole, &joined)
    }

    /// The entrance at the left of the first letter and the exit at the right of the last. Returns
    /// `None` if the grid is too coarse to have those letters.
    pub(in crate::maze) fn doors(&self, part: &Part) -> Option<(Door, Door)> {
        let raster = Raster::from_grid(&part.whole).ok()?;
        let layout = self.layout(raster.shape, self.size_on(raster));
        let door_of = |letter: usize, side: Side, is_high: bool| {
            let covered = layout.draw_letter(letter, raster);
            let is_on_side = |door: &Door| {
                door.gap.map(Edge::facing) == Some(side) && covered[part.place(door.cell).index()]
            };
            let rank = |door: &Door| {
                let Cell(place) = part.place(door.cell);
                let col = i64::from(place) % raster.cols as i64;
                let row = i64::from(place) / raster.cols as i64;
                (if side == Side::Left { -col } else { col }, if is_high { row } else { -row })
            };
            part.rim.iter().copied().filter(is_on_side).max_by_key(rank)
        };
        let last = layout.letter_count() - 1;
        let entrance = door_of(0, Side::Left, true)?;
        let exit = door_of(last, Side::Right, bridges::leaves_high(last))?;
        Some((entrance, exit))
    }
}

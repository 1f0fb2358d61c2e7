//! Chooses the size of an outline's grid for each level.
//!
//! The outline should keep as many cells as the level has without one, unless it cannot be recognized in so few.

use super::figures::OutlineFigure;
use super::lettering::Lettering;
use super::raster::{Raster, cell_spacing, for_shape};
use super::text_layout::{MAX_STRETCH, MIN_STRETCH};
use super::{Kind, Name, Outline};
use crate::base::geometry::{Point, point};
use crate::maze::Shape;

pub const LAST_LEVEL: usize = 4;
/// Few pictures can be recognized in fewer cells than this.
const MIN_PICTURE_CELLS: f64 = 160.0;
/// Each level of a picture has at least this many times the cells of the one before.
const PICTURE_GROWTH: f64 = 1.5;
/// A picture's maze belongs to a level if its number of cells differs from the level's by less than this fraction.
const PICTURE_TOLERANCE: f64 = 0.19;

impl Outline {
    /// The columns and rows of each level. Each is larger than the one before, so a size identifies its level.
    pub(crate) fn levels(&self, shape: Shape) -> Vec<[usize; 2]> {
        if let Some(name) = self.name() {
            return name.levels(shape, Name::WHOLE_PAGE);
        }
        let cell_area = cell_spacing(shape).x * cell_spacing(shape).y;
        let mut levels: Vec<[usize; 2]> = Vec::new();
        for (level, cells) in self.cells_per_level(shape).into_iter().enumerate() {
            let area = cells * cell_area;
            let lengths = match self.kind() {
                Kind::Figure(figure) => figure_lengths(figure, shape, level, area),
                Kind::Picture(picture) => {
                    let cols = cols_for_area(shape, picture.size(), area / picture.coverage);
                    [cols, rows_for_cols(shape, picture.size(), cols)]
                }
                Kind::Text(text) => {
                    let [cols, rows] = text_lengths(text, shape, level, area);
                    let [previous_cols, previous_rows] = levels.last().copied().unwrap_or([0, 0]);
                    [cols.max(previous_cols), rows.max(previous_rows + 1)]
                }
            };
            levels.push(lengths);
        }
        levels
    }

    /// A link does not store a picture's proportions, so a picture's level is found from its number of cells.
    pub(super) fn level_on(&self, raster: Raster, kept_cells: usize) -> Option<usize> {
        if let Outline::Picture(_) = self {
            let is_near = |cells: &f64| (kept_cells as f64 / cells - 1.0).abs() < PICTURE_TOLERANCE;
            return self.cells_per_level(raster.shape).iter().position(is_near);
        }
        self.levels(raster.shape).iter().position(|&lengths| lengths == [raster.cols, raster.rows])
    }

    pub(super) fn is_recognizable_on(&self, raster: Raster, kept_cells: usize) -> bool {
        match self.kind() {
            Kind::Figure(figure) => {
                let [cols, rows] = for_shape(raster.shape, figure.kids_lengths);
                raster.cols >= cols && raster.rows >= rows
            }
            Kind::Text(text) => text.is_legible_on(raster),
            Kind::Picture(_) => kept_cells as f64 > MIN_PICTURE_CELLS / 2.0,
        }
    }

    /// The rows that suit a number of columns (`given_axis` is 0), or the columns that suit a number of rows (it is 1).
    pub(crate) fn other_length(&self, shape: Shape, given_axis: usize, length: usize) -> usize {
        let level = if matches!(self, Outline::Text(_)) { 0 } else { LAST_LEVEL };
        let proportions = self.levels(shape)[level];
        let other = length as f64 * proportions[1 - given_axis] as f64 / proportions[given_axis] as f64;
        other.round().max(2.0) as usize
    }

    /// How many cells the outline should keep at each level.
    fn cells_per_level(&self, shape: Shape) -> Vec<f64> {
        let mut counts = Vec::new();
        let mut picture_minimum = MIN_PICTURE_CELLS;
        for lengths in shape.about().levels {
            let mut cells = lengths.iter().product::<usize>() as f64;
            if let Outline::Picture(_) = self {
                cells = cells.max(picture_minimum);
                picture_minimum = cells * PICTURE_GROWTH;
            }
            counts.push(cells);
        }
        counts
    }
}

fn figure_lengths(figure: &OutlineFigure, shape: Shape, level: usize, area: f64) -> [usize; 2] {
    match level {
        0 => for_shape(shape, figure.kids_lengths),
        1 => for_shape(shape, figure.easy_lengths),
        _ => {
            let cols = cols_for_area(shape, figure.size, area / figure.coverage);
            // An odd number of columns has a middle cell. With 4n + 3 triangles, the bottom one points down.
            let period = for_shape(shape, [2, 2, 4]);
            let cols = (cols + 1).next_multiple_of(period) - 1;
            [cols, rows_for_cols(shape, figure.size, cols)]
        }
    }
}

fn text_lengths(text: &Lettering, shape: Shape, level: usize, area: f64) -> [usize; 2] {
    // A page is taller than it is wide, so letters grow more in height than in width.
    let stretch = MIN_STRETCH + (MAX_STRETCH - MIN_STRETCH) * level as f64 / LAST_LEVEL as f64;
    let scale = (area / text.area() / stretch).sqrt().max(Lettering::min_scale(shape));
    text.lengths(shape, point(scale, scale * stretch))
}

/// The columns of a grid that has this area and the proportions of `size`.
fn cols_for_area(shape: Shape, size: Point, area: f64) -> usize {
    let width = (area * size.x / size.y).sqrt();
    (width / cell_spacing(shape).x).round().max(3.0) as usize
}

/// The rows of a grid that has these columns and the proportions of `size`.
fn rows_for_cols(shape: Shape, size: Point, cols: usize) -> usize {
    let height = cols as f64 * cell_spacing(shape).x * size.y / size.x;
    (height / cell_spacing(shape).y).round().max(2.0) as usize
}

//! The size of each level for an outline: one that keeps as many cells as the level's whole grid has, if the outline can
//! be recognised in so few.

use super::lettering::{LEAST_STRETCH, Lettering, MOST_STRETCH};
use super::mesh::{Mesh, for_shape, step};
use super::{Kind, Outline};
use crate::base::geometry::{Point, point};
use crate::maze::Shape;

/// With fewer cells, few pictures can be recognised.
const LEAST_OF_A_PICTURE: f64 = 160.0;
/// Each level of a picture has at least this many times the cells of the one before.
const PICTURE_GROWTH: f64 = 1.5;
/// A picture's maze is of a level if it misses that level's cells by less than this share.
const PICTURE_SLACK: f64 = 0.19;

impl Outline {
    /// The columns and rows of each level. Each has more rows than the one before, so a size tells its level.
    pub(crate) fn levels(&self, shape: Shape) -> Vec<[usize; 2]> {
        let cell = step(shape).x * step(shape).y;
        let mut levels: Vec<[usize; 2]> = Vec::new();
        for (level, cells) in self.cells_of_levels(shape).into_iter().enumerate() {
            let before = levels.last().copied();
            levels.push(match self.kind() {
                Kind::Figure(figure) if level < 2 => for_shape(shape, [figure.kids, figure.easy][level]),
                // With these columns, the middle of the bottom row is a cell that points down.
                Kind::Figure(figure) => {
                    let cols = lengths(shape, figure.size, cells * cell / figure.share)[0]
                        | for_shape(shape, [1, 1, 3]);
                    [cols, rows_for(shape, figure.size, cols)]
                }
                Kind::Picture(picture) => lengths(shape, picture.size(), cells * cell / picture.share),
                // A page is upright, so letters grow more in height than in width.
                Kind::Text(text) => {
                    let stretch = LEAST_STRETCH + (MOST_STRETCH - LEAST_STRETCH) * level as f64 / 4.0;
                    let scale =
                        (cells * cell / text.area() / stretch).sqrt().max(Lettering::least_scale(shape));
                    let [cols, rows] = text.lengths(shape, point(scale, scale * stretch));
                    before.map_or([cols, rows], |before| [cols.max(before[0]), rows.max(before[1] + 1)])
                }
            });
        }
        levels
    }

    /// A link has lost its picture's proportions, so there the cells alone tell the level.
    pub(super) fn level_on(&self, mesh: Mesh, kept: usize) -> Option<usize> {
        let is_near = |cells: &f64| (kept as f64 / cells - 1.0).abs() < PICTURE_SLACK;
        match self {
            Outline::Picture(_) => self.cells_of_levels(mesh.shape).iter().position(is_near),
            _ => self.levels(mesh.shape).iter().position(|&lengths| lengths == [mesh.cols, mesh.rows]),
        }
    }

    pub(super) fn is_recognised_on(&self, mesh: Mesh, kept: usize) -> bool {
        match self.kind() {
            Kind::Figure(figure) => {
                let [cols, rows] = for_shape(mesh.shape, figure.kids);
                mesh.cols >= cols && mesh.rows >= rows
            }
            Kind::Text(text) => text.is_legible_on(mesh),
            Kind::Picture(_) => kept as f64 > LEAST_OF_A_PICTURE / 2.0,
        }
    }

    /// Given only the columns (0) or only the rows (1), the other length that suits them.
    pub(crate) fn other_length(&self, shape: Shape, given: usize, length: usize) -> usize {
        let known = self.levels(shape)[if matches!(self, Outline::Text(_)) { 0 } else { 4 }];
        (length as f64 * known[1 - given] as f64 / known[given] as f64).round().max(2.0) as usize
    }

    fn cells_of_levels(&self, shape: Shape) -> Vec<f64> {
        let mut least = if matches!(self, Outline::Picture(_)) { LEAST_OF_A_PICTURE } else { 0.0 };
        let cells_of = |lengths: &&[usize]| {
            let cells = least.max(lengths.iter().product::<usize>() as f64);
            least = if least > 0.0 { cells * PICTURE_GROWTH } else { 0.0 };
            cells
        };
        shape.about().levels.iter().map(cells_of).collect()
    }
}

/// Of a grid with these proportions and this area.
fn lengths(shape: Shape, size: Point, area: f64) -> [usize; 2] {
    let cols = ((area * size.x / size.y).sqrt() / step(shape).x).round().max(3.0) as usize;
    [cols, rows_for(shape, size, cols)]
}

fn rows_for(shape: Shape, size: Point, cols: usize) -> usize {
    (cols as f64 * step(shape).x * size.y / size.x / step(shape).y).round().max(2.0) as usize
}

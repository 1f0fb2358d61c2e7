//! Chooses the lines of a name, and its size at each level, so that a pencil fits through it on paper.
//!
//! A *room* is the width and height that the walls may take, in millimeters.

use super::{MAX_LINES, Name};
use crate::base::geometry::{Point, point};
use crate::maze::outlines::levels::LAST_LEVEL;
use crate::maze::outlines::raster::{Raster, for_shape};
use crate::maze::pencil::{PENCIL, corridor_width};
use crate::maze::{Grid, Shape};

// Both A4 and Letter have this much room for a name, under a title, a line for the child's name and an instruction.
const UPRIGHT_PAGE: Point = point(160.5, 198.5);
const SIDEWAYS_PAGE: Point = point(229.5, 129.5);
/// A name gets another line if its smallest letters would have narrower corridors than this.
const COMFORTABLE_CORRIDOR: f64 = 4.0;
/// A line of up to this many letters is broken only if a pencil would not fit.
const SHORT_LINE: usize = 5;
/// With larger letters, even a name of two letters would have more cells than an Expert maze.
const MAX_SIZE: usize = 200;

impl Name {
    /// A single name may have its page upright or on its side.
    pub const WHOLE_PAGE: &[Point] = &[UPRIGHT_PAGE, SIDEWAYS_PAGE];

    /// The text on as few lines as give it wide corridors in one of these rooms, or else on those that give the widest.
    pub fn on_best_lines(text: &str, shape: Shape, rooms: &[Point]) -> Name {
        let width_of = |name: &Name| name.corridor_width(shape, smallest_size(shape), rooms);
        let mut best = Name::new(text, 1).expect("any text can be on one line");
        for line_count in 2..=MAX_LINES {
            let is_short = best.lines.iter().all(|line| line.len() <= SHORT_LINE);
            if width_of(&best) >= if is_short { PENCIL } else { COMFORTABLE_CORRIDOR } {
                break;
            }
            if let Ok(name) = Name::new(text, line_count)
                && width_of(&name) > width_of(&best)
            {
                best = name;
            }
        }
        best
    }

    /// The columns and rows of each level. The letters grow from the smallest that can be read to the largest that a
    /// pencil fits through in one of these rooms.
    pub fn levels(&self, shape: Shape, rooms: &[Point]) -> Vec<[usize; 2]> {
        let fits = |size: usize| self.corridor_width(shape, size, rooms) >= PENCIL;
        let smallest = if fits(clear_size(shape)) { clear_size(shape) } else { smallest_size(shape) };
        let larger_sizes: Vec<usize> = (smallest + 1..=MAX_SIZE).collect();
        let growth = larger_sizes.partition_point(|&size| fits(size));
        let mut levels: Vec<[usize; 2]> = Vec::new();
        for level in 0..=LAST_LEVEL {
            let mut lengths = self.lengths(shape, smallest + growth * level / LAST_LEVEL);
            if let Some(&[cols, rows]) = levels.last()
                && lengths[0] <= cols
                && lengths[1] <= rows
            {
                lengths = self.with_empty_margin(shape, [cols, rows]);
            }
            levels.push(lengths);
        }
        levels
    }

    /// A size must identify its level. So if the letters cannot grow, the grid gets an empty row or column.
    fn with_empty_margin(&self, shape: Shape, [cols, rows]: [usize; 2]) -> [usize; 2] {
        let size_with = |rows| self.size_on(Raster { shape, cols, rows });
        if size_with(rows + 1) == size_with(rows) { [cols, rows + 1] } else { [cols + 1, rows] }
    }

    pub(crate) fn is_legible_on(&self, raster: Raster) -> bool {
        self.size_on(raster) >= smallest_size(raster.shape)
    }

    /// Whether a pencil fits through the letters on this grid, in this room.
    pub fn fits_in(&self, grid: &Grid, room: Point) -> bool {
        self.corridor_width_on(grid, room) >= PENCIL
    }

    /// Whether the letters on this grid come out larger on a page that lies on its side.
    pub fn is_larger_sideways(&self, grid: &Grid) -> bool {
        self.corridor_width_on(grid, SIDEWAYS_PAGE) > self.corridor_width_on(grid, UPRIGHT_PAGE)
    }

    fn corridor_width_on(&self, grid: &Grid, room: Point) -> f64 {
        let Ok(raster) = Raster::from_grid(grid) else { return 0.0 };
        self.corridor_width(raster.shape, self.size_on(raster), &[room])
    }

    /// The width in the best of the rooms.
    fn corridor_width(&self, shape: Shape, size: usize, rooms: &[Point]) -> f64 {
        let Ok(grid) = (shape.about().make_grid)(&self.lengths(shape, size)) else { return 0.0 };
        rooms.iter().map(|&room| corridor_width(&grid, room)).fold(0.0, f64::max)
    }

    fn lengths(&self, shape: Shape, size: usize) -> [usize; 2] {
        let lengths = self.layout(shape, size).size;
        [lengths.x as usize, lengths.y as usize]
    }
}

/// The smallest letters that are easy to read. They are two cells thick, and two cells apart.
fn clear_size(shape: Shape) -> usize {
    for_shape(shape, [37, 37, 60])
}

/// Hexagons need so much room that the letters of a long name may stand only one cell apart.
fn smallest_size(shape: Shape) -> usize {
    for_shape(shape, [37, 34, 60])
}

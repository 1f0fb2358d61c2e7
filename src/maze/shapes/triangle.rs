//! Triangles that point up and down by turns. One points up if its row + col is even.
//!
//! ```text
//!   +---+---+
//!    \4/5\6/7\      row 1
//!     +---+---+
//!    /0\1/2\3/      row 0
//!   +---+---+
//! ```

use super::tiled::{Border, ROOT_OF_3, Tiling};
use super::{ShapeInfo, square};
use crate::base::error::Result;
use crate::base::geometry::point;
use crate::maze::Edge::*;
use crate::maze::Grid;

pub const ABOUT: ShapeInfo = ShapeInfo {
    word: "triangle",
    label: "Triangle",
    noun: "maze of triangles",
    unit: "triangles",
    levels: &[&[7, 5], &[15, 9], &[25, 15], &[41, 24], &[61, 36]],
    lettered_lengths: &[7, 3],
    characters: point(4.0 / ROOT_OF_3, 4.0 / 3.0),
    // An opening reaches from a corner to the opposite side.
    narrowest_opening: 1.5,
    make_grid: |lengths| Grid::triangle(lengths[0], lengths[1]),
    ..square::ABOUT
};

static TILING: Tiling = Tiling {
    about: &ABOUT,
    // In a single column, only every other triangle touches the next.
    min_cols: 2,
    unit: point(ROOT_OF_3 / 2.0, 0.5),
    size: |cols, rows| [cols + 1, 3 * rows],
    center: |row, col| [col + 1, 3 * row + if points_up(row, col) { 1 } else { 2 }],
    borders: |row, col| if points_up(row, col) { &POINTING_UP } else { &POINTING_DOWN },
    steps,
};

const POINTING_UP: [Border; 3] = [
    Border { edge: Bottom, neighbor: [-1, 0], ends: [[-1, -1], [1, -1]] },
    Border { edge: Left, neighbor: [0, -1], ends: [[-1, -1], [0, 2]] },
    Border { edge: Right, neighbor: [0, 1], ends: [[0, 2], [1, -1]] },
];

const POINTING_DOWN: [Border; 3] = [
    Border { edge: Left, neighbor: [0, -1], ends: [[-1, 1], [0, -2]] },
    Border { edge: Right, neighbor: [0, 1], ends: [[0, -2], [1, 1]] },
    Border { edge: Top, neighbor: [1, 0], ends: [[-1, 1], [1, 1]] },
];

fn points_up(row: i32, col: i32) -> bool {
    (row + col) % 2 == 0
}

/// The walls lie on lines of three directions, and each step crosses one. So count the lines between the two cells.
fn steps(a: [i32; 2], b: [i32; 2]) -> u32 {
    let strips = |[row, col]: [i32; 2]| [row, (col + row + 1).div_euclid(2), (col - row).div_euclid(2)];
    strips(a).into_iter().zip(strips(b)).map(|(a, b)| a.abs_diff(b)).sum()
}

impl Grid {
    /// Rows and columns of triangles, with row 0 at the bottom. One points up if its row + col is even.
    ///
    /// ```
    /// assert_eq!(turtle_maze::Grid::triangle(15, 9)?.cell_count(), 135);
    /// assert!(turtle_maze::Grid::triangle(1, 9).is_err());
    /// # Ok::<(), turtle_maze::Error>(())
    /// ```
    pub fn triangle(cols: usize, rows: usize) -> Result<Grid> {
        Grid::tiled(&TILING, cols, rows)
    }
}

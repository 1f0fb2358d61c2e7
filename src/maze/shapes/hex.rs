//! Hexagons with a corner pointing up. Odd rows lie half a cell to the right.
//!
//! ```text
//!     / \ / \ / \
//!    | 3 | 4 | 5 |    row 1
//!   / \ / \ / \ /
//!  | 0 | 1 | 2 |      row 0
//!   \ / \ / \ /
//! ```

use super::tiled::{Border, ROOT_OF_3, Tiling};
use super::{ShapeInfo, square};
use crate::base::error::Result;
use crate::base::geometry::point;
use crate::maze::Edge::*;
use crate::maze::Grid;

pub const ABOUT: ShapeInfo = ShapeInfo {
    word: "hex",
    label: "Hexagon",
    noun: "maze of hexagons",
    unit: "hexagons",
    levels: &[&[6, 7], &[11, 13], &[19, 22], &[30, 35], &[46, 53]],
    characters: point(4.0, 4.0 / ROOT_OF_3),
    // An opening is as wide as one side of a hexagon.
    narrowest_opening: 0.577,
    make_grid: |lengths| Grid::hex(lengths[0], lengths[1]),
    ..square::ABOUT
};

static TILING: Tiling = Tiling {
    about: &ABOUT,
    min_cols: 1,
    unit: point(0.5, 0.5 / ROOT_OF_3),
    size: |cols, rows| [2 * cols + i32::from(rows > 1), 3 * rows + 1],
    center: |row, col| [2 * col + 1 + row % 2, 3 * row + 2],
    borders: |row, _| if row % 2 == 0 { &EVEN_ROW } else { &ODD_ROW },
    steps,
};

const EVEN_ROW: [Border; 6] = borders(0);
const ODD_ROW: [Border; 6] = borders(1);

/// `shift` is 1 in a row that lies to the right.
const fn borders(shift: i32) -> [Border; 6] {
    [
        Border { edge: BottomLeft, neighbor: [-1, shift - 1], ends: [[-1, -1], [0, -2]] },
        Border { edge: BottomRight, neighbor: [-1, shift], ends: [[0, -2], [1, -1]] },
        Border { edge: Left, neighbor: [0, -1], ends: [[-1, -1], [-1, 1]] },
        Border { edge: Right, neighbor: [0, 1], ends: [[1, -1], [1, 1]] },
        Border { edge: TopLeft, neighbor: [1, shift - 1], ends: [[-1, 1], [0, 2]] },
        Border { edge: TopRight, neighbor: [1, shift], ends: [[0, 2], [1, 1]] },
    ]
}

/// Each step to another row also goes half a cell sideways, for free.
fn steps([row, col]: [i32; 2], [other_row, other_col]: [i32; 2]) -> u32 {
    let rows = row.abs_diff(other_row);
    let half_cells = (2 * col + row % 2).abs_diff(2 * other_col + other_row % 2);
    rows + half_cells.saturating_sub(rows) / 2
}

impl Grid {
    /// Rows and columns of hexagons, with row 0 at the bottom. Odd rows lie half a cell to the right.
    ///
    /// ```
    /// use turtle_maze::{Grid, Maze};
    /// let maze = Maze::new(Grid::hex(5, 5)?);
    /// assert_eq!(maze.neighbors(maze.cells()[12]).len(), 6);
    /// # Ok::<(), turtle_maze::Error>(())
    /// ```
    pub fn hex(cols: usize, rows: usize) -> Result<Grid> {
        Grid::tiled(&TILING, cols, rows)
    }
}

//! Rows and columns, with row 0 at the bottom.
//!
//! ```text
//!  row 1 | 3 | 4 | 5 |      cell = row × cols + col
//!  row 0 | 0 | 1 | 2 |      A cell owns the wall below it (2 × cell)
//!         col 0, 1, 2       and the wall to its left (2 × cell + 1).
//! ```

use std::hint::select_unpredictable;

use super::{Geometry, Graph, Wall};
use crate::base::plane::{Area, Curve, Point, Rect, point};
use crate::maze::cell::{Cell, Cells, Side, WallNumber};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Square {
    pub cols: u32,
    pub rows: u32,
    /// (2⁶⁴ − 1) / cols, rounded down.
    reciprocal: u64,
}

impl Square {
    pub fn new(cols: u32, rows: u32) -> Square {
        Square { cols, rows, reciprocal: u64::MAX / u64::from(cols) }
    }

    pub fn cell(&self, row: u32, col: u32) -> Cell {
        Cell(row * self.cols + col)
    }

    #[inline]
    pub fn row_col(&self, cell: Cell) -> (u32, u32) {
        // This is cell / cols. Multiplying is several times as fast as dividing.
        let row = ((u128::from(cell.0 + 1) * u128::from(self.reciprocal)) >> 64) as u32;
        (row, cell.0 - row * self.cols)
    }

    /// The bottom left corner of a cell.
    #[inline]
    pub fn corner(&self, row: u32, col: u32) -> Point {
        point(f64::from(col) - f64::from(self.cols) / 2.0, f64::from(row) - f64::from(self.rows) / 2.0)
    }

    pub fn beyond(&self, cell: Cell, side: Side) -> Option<Cell> {
        let (row, col) = self.row_col(cell);
        match side {
            Side::Top => (row + 1 < self.rows).then(|| self.cell(row + 1, col)),
            Side::Bottom => (row > 0).then(|| self.cell(row - 1, col)),
            Side::Left => (col > 0).then(|| self.cell(row, col - 1)),
            Side::Right => (col + 1 < self.cols).then(|| self.cell(row, col + 1)),
        }
    }

    fn side(&self, cell: Cell, side: Side) -> Curve {
        let (row, col) = self.row_col(cell);
        match side {
            Side::Top => self.level_line(row + 1, col),
            Side::Bottom => self.level_line(row, col),
            Side::Left => self.upright_line(row, col),
            Side::Right => self.upright_line(row, col + 1),
        }
    }

    #[inline]
    fn level_line(&self, row: u32, col: u32) -> Curve {
        Curve::Line { from: self.corner(row, col), to: self.corner(row, col + 1) }
    }

    #[inline]
    fn upright_line(&self, row: u32, col: u32) -> Curve {
        Curve::Line { from: self.corner(row, col), to: self.corner(row + 1, col) }
    }

    /// Those of the four cells around that are wanted and pass the test.
    ///
    /// A processor cannot guess which will pass, and a wrong guess is slow. So there is no `if` here:
    /// the cells that stay are shifted into one long number, which never has to leave the processor.
    #[inline(always)]
    fn pick(&self, Cell(cell): Cell, wanted: [bool; 4], test: impl Fn(Cell) -> bool) -> Cells {
        let around = [cell.wrapping_sub(self.cols), cell + self.cols, cell.wrapping_sub(1), cell + 1];
        let (mut picked, mut count) = (0_u128, 0);
        for side in [3, 2, 1, 0] {
            let next = select_unpredictable(wanted[side], around[side], cell);
            let stays = wanted[side] & test(Cell(next));
            picked = select_unpredictable(stays, picked << 32 | u128::from(next), picked);
            count += usize::from(stays);
        }
        Cells::from_buf_and_len([0, 32, 64, 96].map(|shift| Cell((picked >> shift) as u32)), count)
    }
}

impl Graph for Square {
    fn cell_count(&self) -> usize {
        (self.cols * self.rows) as usize
    }

    fn wall_numbers(&self) -> usize {
        2 * self.cell_count()
    }

    #[inline(always)]
    fn neighbors(&self, cell: Cell, test: impl Fn(Cell) -> bool) -> Cells {
        let (row, col) = self.row_col(cell);
        self.pick(cell, [row > 0, row + 1 < self.rows, col > 0, col + 1 < self.cols], test)
    }

    #[inline(always)]
    fn wall_number(&self, a: Cell, b: Cell) -> WallNumber {
        WallNumber(2 * a.0.max(b.0) + u32::from(a.0.abs_diff(b.0) != self.cols))
    }

    #[inline(always)]
    fn ends(&self, wall: WallNumber) -> (Cell, Cell) {
        let owner = wall.0 / 2;
        let stride = select_unpredictable(wall.0.is_multiple_of(2), self.cols, 1);
        (Cell(owner - stride), Cell(owner))
    }

    /// An outer wall is never open, so there is no need to ask where the cell lies.
    #[inline(always)]
    fn exits(&self, cell: Cell, is_open: impl Fn(WallNumber) -> bool, test: impl Fn(Cell) -> bool) -> Cells {
        let below = 2 * cell.0;
        let open = |wall| is_open(WallNumber(wall));
        self.pick(cell, [open(below), open(below + 2 * self.cols), open(below + 1), open(below + 3)], test)
    }
}

impl Geometry for Square {
    fn address(&self, cell: Cell) -> Vec<usize> {
        let (row, col) = self.row_col(cell);
        vec![row as usize, col as usize]
    }

    fn bounds(&self) -> Rect {
        Rect::around(Point::ORIGIN, self.cols.into(), self.rows.into())
    }

    fn center(&self, cell: Cell) -> Point {
        let (row, col) = self.row_col(cell);
        self.corner(row, col) + point(0.5, 0.5)
    }

    fn area(&self, cell: Cell) -> Area {
        Area::Box(Rect::around(self.center(cell), 1.0, 1.0))
    }

    fn cell_at(&self, at: Point) -> Option<Cell> {
        let Point { x, y } = at - self.bounds().min;
        let (row, col) = (y as u32, x as u32);
        (x >= 0.0 && y >= 0.0 && row < self.rows && col < self.cols).then(|| self.cell(row, col))
    }

    fn inner_wall(&self, a: Cell, b: Cell) -> Option<Curve> {
        let side = Side::ALL.into_iter().find(|&side| self.beyond(a, side) == Some(b))?;
        Some(self.side(a, side))
    }

    fn outer_wall(&self, cell: Cell, side: Side) -> Option<Curve> {
        self.beyond(cell, side).is_none().then(|| self.side(cell, side))
    }

    fn each_wall(&self, mut visit: impl FnMut(Wall, Curve)) {
        for row in 0..=self.rows {
            for col in 0..self.cols {
                let wall = match row {
                    0 => Wall::Outer(self.cell(0, col), Side::Bottom),
                    _ if row == self.rows => Wall::Outer(self.cell(row - 1, col), Side::Top),
                    _ => Wall::Inner(WallNumber(2 * self.cell(row, col).0)),
                };
                visit(wall, self.level_line(row, col));
            }
        }
        for col in 0..=self.cols {
            for row in 0..self.rows {
                let wall = match col {
                    0 => Wall::Outer(self.cell(row, 0), Side::Left),
                    _ if col == self.cols => Wall::Outer(self.cell(row, col - 1), Side::Right),
                    _ => Wall::Inner(WallNumber(2 * self.cell(row, col).0 + 1)),
                };
                visit(wall, self.upright_line(row, col));
            }
        }
    }

    fn route(&self, cells: &[Cell]) -> Vec<Curve> {
        cells
            .windows(2)
            .map(|pair| Curve::Line { from: self.center(pair[0]), to: self.center(pair[1]) })
            .collect()
    }

    fn signs(&self) -> Vec<(Point, String)> {
        // On a large grid only every 2nd, 5th, 10th... number has room.
        let longest = self.cols.max(self.rows) as usize;
        let most = if longest <= 100 { 20 } else { 10 };
        let every = [1, 2, 5, 10, 20, 50, 100]
            .into_iter()
            .find(|every| longest / every <= most)
            .unwrap_or(longest / 10);
        let away = (longest as f64 / 28.0).max(0.45);
        let rows = (0..self.rows).step_by(every).map(|row| (self.corner(row, 0) + point(-away, 0.5), row));
        let cols = (0..self.cols).step_by(every).map(|col| (self.corner(0, col) + point(0.5, -away), col));
        rows.chain(cols).map(|(at, number)| (at, number.to_string())).collect()
    }
}

#[test]
fn a_row_found_by_multiplying_is_the_one_found_by_dividing() {
    let most = crate::maze::grid::MAX_CELLS as u32;
    for cols in (1..=5000).chain([65_535, 65_536, 1 << 24, most / 2, most]) {
        let square = Square::new(cols, most / cols);
        for row in [0, square.rows / 2, square.rows - 1] {
            for col in [0, cols / 2, cols - 1] {
                assert_eq!(square.row_col(square.cell(row, col)), (row, col), "{cols} columns");
            }
        }
    }
}

//! Rows and columns, with row 0 at the bottom.
//!
//! ```text
//!  row 1 | 3 | 4 | 5 |      cell = row × cols + col
//!  row 0 | 0 | 1 | 2 |      A cell owns the wall below it (2 × cell)
//!         col 0, 1, 2       and the wall to its left (2 × cell + 1).
//! ```

use super::{Geometry, Graph, ShapeInfo, Wall, rows_and_columns};
use crate::base::geometry::{Area, Curve, Point, Rect, point};
use crate::maze::cell::{Cell, Cells, Side, WallNumber};
use crate::maze::{Dice, Door, Doors, Edge, Grid};

pub const ABOUT: ShapeInfo = ShapeInfo {
    word: "square",
    label: "Square",
    noun: "square maze",
    unit: "",
    order: "row by row from the bottom left",
    size_settings: &["cols", "rows"],
    levels: &[&[6, 6], &[12, 12], &[20, 20], &[32, 32], &[50, 50]],
    lettered_lengths: &[4, 4],
    doors: &[
        Doors::TopBottom,
        Doors::LeftRight,
        Doors::Corners,
        Doors::Farthest,
        Doors::Random,
        Doors::Closed,
    ],
    characters: point(4.0, 2.0),
    narrowest_opening: 1.0,
    make_grid: |lengths| Grid::square(lengths[0], lengths[1]),
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Square {
    pub cols: u32,
    pub rows: u32,
}

impl Square {
    pub fn new(cols: u32, rows: u32) -> Square {
        Square { cols, rows }
    }

    pub fn cell(&self, row: u32, col: u32) -> Cell {
        Cell(row * self.cols + col)
    }

    #[inline]
    pub fn row_col(&self, cell: Cell) -> (u32, u32) {
        (cell.0 / self.cols, cell.0 % self.cols)
    }

    /// The cell that is `rows` above this one and `cols` to the right.
    pub fn moved(&self, cell: Cell, rows: u32, cols: u32) -> Cell {
        Cell(cell.0 + self.cell(rows, cols).0)
    }

    /// The bottom left corner of a cell.
    #[inline]
    pub fn corner(&self, row: u32, col: u32) -> Point {
        point(f64::from(col) - f64::from(self.cols) / 2.0, f64::from(row) - f64::from(self.rows) / 2.0)
    }

    /// The neighbor on one side of a cell, unless the cell is at that edge of the grid.
    pub fn neighbor(&self, cell: Cell, side: Side) -> Option<Cell> {
        let Cell(number) = cell;
        let col = number % self.cols;
        match side {
            Side::Top => (number + self.cols < self.rows * self.cols).then(|| Cell(number + self.cols)),
            Side::Bottom => (number >= self.cols).then(|| Cell(number - self.cols)),
            Side::Left => (col > 0).then(|| Cell(number - 1)),
            Side::Right => (col + 1 < self.cols).then(|| Cell(number + 1)),
        }
    }

    /// The numbers that the outer walls at the bottom and on the left would have.
    pub fn unused_wall_numbers(self) -> impl Iterator<Item = WallNumber> {
        let below = (0..self.cols).map(move |col| 2 * self.cell(0, col).0);
        below.chain((0..self.rows).map(move |row| 2 * self.cell(row, 0).0 + 1)).map(WallNumber)
    }

    fn side(&self, cell: Cell, side: Side) -> Curve {
        let (row, col) = self.row_col(cell);
        match side {
            Side::Top => self.horizontal_line(row + 1, col),
            Side::Bottom => self.horizontal_line(row, col),
            Side::Left => self.vertical_line(row, col),
            Side::Right => self.vertical_line(row, col + 1),
        }
    }

    #[inline]
    fn horizontal_line(&self, row: u32, col: u32) -> Curve {
        Curve::Line { from: self.corner(row, col), to: self.corner(row, col + 1) }
    }

    #[inline]
    fn vertical_line(&self, row: u32, col: u32) -> Curve {
        Curve::Line { from: self.corner(row, col), to: self.corner(row + 1, col) }
    }
}

impl Graph for Square {
    fn about(&self) -> &'static ShapeInfo {
        &ABOUT
    }

    fn lengths(&self) -> Vec<usize> {
        vec![self.cols as usize, self.rows as usize]
    }

    fn special_doors(&self, doors: Doors, dice: impl FnOnce() -> Dice) -> Option<(Door, Door)> {
        rows_and_columns::doors(*self, doors, dice, &|cell, side| Door::open(cell, side.into()))
    }

    fn cell_count(&self) -> usize {
        (self.cols * self.rows) as usize
    }

    fn wall_number_limit(&self) -> usize {
        2 * self.cell_count()
    }

    fn neighbors_where(&self, cell: Cell, test: impl Fn(Cell) -> bool) -> Cells {
        let mut found = [cell; 4];
        let mut count = 0;
        for side in [Side::Bottom, Side::Top, Side::Left, Side::Right] {
            if let Some(next) = self.neighbor(cell, side) {
                // An `if` would be slow here, because the processor cannot predict it. So every neighbor is
                // written to the list, and one that fails the test is overwritten by the next.
                found[count] = next;
                count += usize::from(test(next));
            }
        }
        Cells::from_buf_and_len(found, count)
    }

    fn behind(&self, cell: Cell, edge: Edge) -> Option<Cell> {
        self.neighbor(cell, edge.side()?)
    }

    fn inner_walls(&self) -> Vec<WallNumber> {
        let mut walls = Vec::with_capacity(self.wall_number_limit());
        for row in 0..self.rows {
            for col in 0..self.cols {
                let below = 2 * self.cell(row, col).0;
                if row > 0 {
                    walls.push(WallNumber(below));
                }
                if col > 0 {
                    walls.push(WallNumber(below + 1));
                }
            }
        }
        walls
    }

    fn wall_number(&self, a: Cell, b: Cell) -> WallNumber {
        let owner = a.0.max(b.0);
        let is_left_wall = a.0.abs_diff(b.0) != self.cols;
        WallNumber(2 * owner + u32::from(is_left_wall))
    }

    fn cells_beside_wall(&self, wall: WallNumber) -> (Cell, Cell) {
        let owner = wall.0 / 2;
        let stride = [self.cols, 1][wall.0 as usize % 2];
        (Cell(owner - stride), Cell(owner))
    }

    fn steps_between(&self, a: Cell, b: Cell) -> u32 {
        let (row, col) = self.row_col(a);
        let (other_row, other_col) = self.row_col(b);
        row.abs_diff(other_row) + col.abs_diff(other_col)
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
        let row = y as u32;
        let col = x as u32;
        let is_inside = x >= 0.0 && y >= 0.0 && row < self.rows && col < self.cols;
        if is_inside { Some(self.cell(row, col)) } else { None }
    }

    fn inner_wall(&self, a: Cell, b: Cell) -> Option<Curve> {
        let side = Side::ALL.into_iter().find(|&side| self.neighbor(a, side) == Some(b))?;
        Some(self.side(a, side))
    }

    fn outer_wall(&self, cell: Cell, edge: Edge) -> Option<Curve> {
        let side = edge.side()?;
        if self.neighbor(cell, side).is_none() { Some(self.side(cell, side)) } else { None }
    }

    fn visit_walls(&self, mut visit: impl FnMut(Wall, Curve)) {
        for row in 0..=self.rows {
            for col in 0..self.cols {
                let wall = match row {
                    0 => Wall::Outer(self.cell(0, col), Edge::Bottom),
                    _ if row == self.rows => Wall::Outer(self.cell(row - 1, col), Edge::Top),
                    _ => Wall::Inner(WallNumber(2 * self.cell(row, col).0)),
                };
                visit(wall, self.horizontal_line(row, col));
            }
        }
        for col in 0..=self.cols {
            for row in 0..self.rows {
                let wall = match col {
                    0 => Wall::Outer(self.cell(row, 0), Edge::Left),
                    _ if col == self.cols => Wall::Outer(self.cell(row, col - 1), Edge::Right),
                    _ => Wall::Inner(WallNumber(2 * self.cell(row, col).0 + 1)),
                };
                visit(wall, self.vertical_line(row, col));
            }
        }
    }
}

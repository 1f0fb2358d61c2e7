//! Rows and columns of any regular tile, numbered as in a square. A tile's own file says how it is laid.
//!
//! A cell owns the walls toward its lower-numbered neighbors: to its left (3 × cell), straight below it
//! (3 × cell + 1), and below it in another column (3 × cell + 2).

use std::fmt;

use super::{About, Geometry, Graph, Square, Wall, rows_and_columns};
use crate::base::geometry::{Area, Curve, Point, Polygon, Rect, point};
use crate::maze::cell::{Cell, Cells, Side, WallNumber};
use crate::maze::{Dice, Door, Doors, Edge};

pub const ROOT_OF_3: f64 = 1.732_050_807_568_877_2;

/// How a tile is laid. Its center and corners lie on a mesh, so whole numbers say just where they are.
pub struct Tiling {
    pub about: &'static About,
    pub fewest_cols: usize,
    /// How wide and high one step of the mesh is. With it, the centers of two neighbors are 1 apart.
    pub mesh: Point,
    /// The width and height of so many columns and rows.
    pub size: fn(cols: i32, rows: i32) -> [i32; 2],
    /// From the bottom left.
    pub center: fn(row: i32, col: i32) -> [i32; 2],
    /// In the order of the numbers of the cells beyond them.
    pub borders: fn(row: i32, col: i32) -> &'static [Border],
    /// The fewest steps between two cells, each given as its row and column.
    pub steps: fn([i32; 2], [i32; 2]) -> u32,
}

pub struct Border {
    pub edge: Edge,
    /// The cell behind it is so many rows up, and columns to the right.
    pub beyond: [i32; 2],
    /// From the cell's center, with the left end first.
    pub ends: [[i32; 2]; 2],
}

#[derive(Clone, Copy)]
pub struct Tiled {
    pub tiling: &'static Tiling,
    pub numbering: Square,
}

impl PartialEq for Tiled {
    fn eq(&self, other: &Tiled) -> bool {
        (self.about().word, self.numbering) == (other.about().word, other.numbering)
    }
}

impl Eq for Tiled {}

impl fmt::Debug for Tiled {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_tuple(self.about().label).field(&self.numbering).finish()
    }
}

impl Tiled {
    fn row_col(&self, cell: Cell) -> [i32; 2] {
        let (row, col) = self.numbering.row_col(cell);
        [row as i32, col as i32]
    }

    fn cell(&self, row: i32, col: i32) -> Option<Cell> {
        let (row, col) = (u32::try_from(row).ok()?, u32::try_from(col).ok()?);
        (row < self.numbering.rows && col < self.numbering.cols).then(|| self.numbering.cell(row, col))
    }

    /// Each with the cell behind it.
    fn borders(&self, cell: Cell) -> impl Iterator<Item = (&'static Border, Option<Cell>)> {
        let [row, col] = self.row_col(cell);
        let borders = (self.tiling.borders)(row, col).iter();
        borders.map(move |border| (border, self.cell(row + border.beyond[0], col + border.beyond[1])))
    }

    /// Gives the point that lies so many steps of the mesh from a cell's center.
    fn around(&self, cell: Cell) -> impl Fn([i32; 2]) -> Point {
        let ([row, col], Tiling { mesh, size, center, .. }) = (self.row_col(cell), self.tiling);
        let ([x, y], [width, height]) =
            (center(row, col), size(self.numbering.cols as i32, self.numbering.rows as i32));
        move |[right, up]| {
            point(f64::from(2 * (x + right) - width) * mesh.x, f64::from(2 * (y + up) - height) * mesh.y)
                * 0.5
        }
    }

    fn line(&self, cell: Cell, border: &Border) -> Curve {
        let point = self.around(cell);
        Curve::Line { from: point(border.ends[0]), to: point(border.ends[1]) }
    }

    /// Those that a cell owns toward the row that is `rise` above its own.
    fn walls_of(&self, row: i32, col: i32, rise: i32, visit: &mut impl FnMut(Wall, Curve)) {
        let cell = self.numbering.cell(row as u32, col as u32);
        for border in (self.tiling.borders)(row, col).iter().filter(|border| border.beyond[0] == rise) {
            let wall = match self.cell(row + rise, col + border.beyond[1]) {
                Some(next) if next > cell => continue,
                Some(next) => Wall::Inner(self.wall_number(next, cell)),
                None => Wall::Outer(cell, border.edge),
            };
            visit(wall, self.line(cell, border));
        }
    }

    /// A triangle may touch the top or the bottom with a corner only. Then a neighbor in its row has the edge.
    fn door_near(&self, place: Cell, side: Side) -> Door {
        let [row, col] = self.row_col(place);
        let door_in = |cell| {
            let is_a_way_out = |&edge: &Edge| edge.facing() == side && self.outer_wall(cell, edge).is_some();
            Edge::ALL.into_iter().find(is_a_way_out).map(|edge| Door::open(cell, edge))
        };
        let door = [col, col - 1, col + 1].into_iter().find_map(|col| door_in(self.cell(row, col)?));
        door.expect("of two cells side by side, one has the edge")
    }
}

impl Graph for Tiled {
    fn about(&self) -> &'static About {
        self.tiling.about
    }

    fn lengths(&self) -> Vec<usize> {
        self.numbering.lengths()
    }

    fn own_doors(&self, doors: Doors, dice: impl FnOnce() -> Dice) -> Option<(Door, Door)> {
        rows_and_columns::doors(self.numbering, doors, dice, &|place, side| self.door_near(place, side))
    }

    fn cell_count(&self) -> usize {
        self.numbering.cell_count()
    }

    fn wall_numbers(&self) -> usize {
        3 * self.cell_count()
    }

    fn neighbors_that(&self, cell: Cell, test: impl Fn(Cell) -> bool) -> Cells {
        self.borders(cell).filter_map(|(_, next)| next).filter(|&next| test(next)).collect()
    }

    fn behind(&self, cell: Cell, edge: Edge) -> Option<Cell> {
        self.borders(cell).find(|(border, _)| border.edge == edge)?.1
    }

    fn wall_number(&self, a: Cell, b: Cell) -> WallNumber {
        let (low, high, cols) = (a.0.min(b.0), a.0.max(b.0), self.numbering.cols);
        let which = match high - low {
            1 if !high.is_multiple_of(cols) => 0,
            apart if apart == cols => 1,
            _ => 2,
        };
        WallNumber(3 * high + which)
    }

    fn ends(&self, wall: WallNumber) -> (Cell, Cell) {
        let owner = Cell(wall.0 / 3);
        let mut neighbors = self.borders(owner).filter_map(|(_, next)| next);
        (neighbors.find(|&next| self.wall_number(next, owner) == wall).expect("it is an inner wall"), owner)
    }

    fn steps_between(&self, a: Cell, b: Cell) -> u32 {
        (self.tiling.steps)(self.row_col(a), self.row_col(b))
    }
}

impl Geometry for Tiled {
    fn address(&self, cell: Cell) -> Vec<usize> {
        self.numbering.address(cell)
    }

    fn bounds(&self) -> Rect {
        let [width, height] = (self.tiling.size)(self.numbering.cols as i32, self.numbering.rows as i32);
        let mesh = self.tiling.mesh;
        Rect::around(Point::ORIGIN, f64::from(width) * mesh.x, f64::from(height) * mesh.y)
    }

    fn center(&self, cell: Cell) -> Point {
        self.around(cell)([0, 0])
    }

    fn area(&self, cell: Cell) -> Area {
        let [row, col] = self.row_col(cell);
        let borders = (self.tiling.borders)(row, col);
        let (center, corner) = (self.center(cell), self.around(cell)(borders[0].ends[0]));
        Area::Polygon(Polygon { center, corner, sides: borders.len() as u8 })
    }

    /// The cell of a square grid as large is at most a row and a column off.
    fn cell_at(&self, at: Point) -> Option<Cell> {
        let (bounds, Square { cols, rows }) =
            (Some(self.bounds()).filter(|all| all.contains(at))?, self.numbering);
        let row = ((at.y - bounds.min.y) / bounds.height() * f64::from(rows)) as i32;
        let col = ((at.x - bounds.min.x) / bounds.width() * f64::from(cols)) as i32;
        let holds_it = |&cell: &Cell| {
            let center = self.center(cell);
            let outward = |border| self.line(cell, border).at(0.5) - center;
            self.borders(cell).all(|(border, _)| outward(border).dot(at - center) < 0.25 + 1e-6)
        };
        (0..9).filter_map(|near| self.cell(row + near / 3 - 1, col + near % 3 - 1)).find(holds_it)
    }

    fn inner_wall(&self, a: Cell, b: Cell) -> Option<Curve> {
        self.borders(a).find(|&(_, next)| next == Some(b)).map(|(border, _)| self.line(a, border))
    }

    fn outer_wall(&self, cell: Cell, edge: Edge) -> Option<Curve> {
        let (border, next) = self.borders(cell).find(|(border, _)| border.edge == edge)?;
        next.is_none().then(|| self.line(cell, border))
    }

    /// In each row: the walls under it, those in it, and any outer ones above it.
    fn each_wall(&self, mut visit: impl FnMut(Wall, Curve)) {
        let [cols, rows] = [self.numbering.cols, self.numbering.rows].map(|length| length as i32);
        for (row, rise) in (0..rows).flat_map(|row| [(row, -1), (row, 0), (row, 1)]) {
            if rise == 1 && row + 1 < rows {
                // Only at the ends of this row can nothing lie above.
                [0, cols - 1][..2.min(cols as usize)]
                    .iter()
                    .for_each(|&col| self.walls_of(row, col, rise, &mut visit));
            } else {
                (0..cols).for_each(|col| self.walls_of(row, col, rise, &mut visit));
            }
        }
    }

    fn signs(&self) -> Vec<(Point, String)> {
        rows_and_columns::signs(self.numbering, self.bounds(), &|cell| self.center(cell))
    }
}

//! Rows and columns of any regular tile, numbered as in a square. `hex.rs` and `triangle.rs` each describe one tiling.
//!
//! A cell owns the walls toward its lower-numbered neighbors: to its left (3 × cell), straight below it
//! (3 × cell + 1), and below it in another column (3 × cell + 2).

use std::fmt;

use super::{Geometry, Graph, ShapeInfo, Square, Wall, rows_and_columns};
use crate::base::geometry::{Area, Curve, Point, Polygon, Rect, point};
use crate::maze::cell::{Cell, Cells, Side, WallNumber};
use crate::maze::{Dice, Door, Doors, Edge};

pub const ROOT_OF_3: f64 = 1.732_050_807_568_877_2;

/// How tiles fit together. Positions are measured in a `unit` that puts every center and corner on whole numbers.
pub struct Tiling {
    pub about: &'static ShapeInfo,
    pub min_cols: usize,
    /// The width and height of one unit. They make the centers of two neighbors 1 apart.
    pub unit: Point,
    /// The width and height of a grid, in units.
    pub size: fn(cols: i32, rows: i32) -> [i32; 2],
    /// The center of a cell, in units from the grid's bottom left corner.
    pub center: fn(row: i32, col: i32) -> [i32; 2],
    /// The sides of a cell, ordered by the numbers of the cells on the other side.
    pub borders: fn(row: i32, col: i32) -> &'static [Border],
    /// The fewest steps between two cells, each given as its row and column.
    pub steps: fn([i32; 2], [i32; 2]) -> u32,
}

/// One side of a tile.
pub struct Border {
    pub edge: Edge,
    /// How many rows up and columns to the right the cell on the other side is.
    pub neighbor: [i32; 2],
    /// The two ends, in units from the cell's center. The left end comes first.
    pub ends: [[i32; 2]; 2],
}

#[derive(Clone, Copy)]
pub struct Tiled {
    pub tiling: &'static Tiling,
    /// The cells are numbered as in a square grid of this size.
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
        let row = u32::try_from(row).ok()?;
        let col = u32::try_from(col).ok()?;
        let is_inside = row < self.numbering.rows && col < self.numbering.cols;
        if is_inside { Some(self.numbering.cell(row, col)) } else { None }
    }

    /// The sides of a cell, each with the cell on the other side if there is one.
    fn borders(&self, cell: Cell) -> impl Iterator<Item = (&'static Border, Option<Cell>)> {
        let [row, col] = self.row_col(cell);
        let borders = (self.tiling.borders)(row, col).iter();
        borders.map(move |border| (border, self.cell(row + border.neighbor[0], col + border.neighbor[1])))
    }

    /// The width and height of the grid, in units.
    fn size(&self) -> [i32; 2] {
        (self.tiling.size)(self.numbering.cols as i32, self.numbering.rows as i32)
    }

    /// The center of a cell, in units.
    fn center_in_units(&self, cell: Cell) -> [i32; 2] {
        let [row, col] = self.row_col(cell);
        (self.tiling.center)(row, col)
    }

    /// The point that lies some units to the right of a cell's center, and some units above it.
    fn point_near(&self, [x, y]: [i32; 2], [right, up]: [i32; 2]) -> Point {
        let [width, height] = self.size();
        let unit = self.tiling.unit;
        // The origin is in the middle of the grid, which may lie on half a unit.
        point(f64::from(2 * (x + right) - width) * unit.x, f64::from(2 * (y + up) - height) * unit.y) * 0.5
    }

    /// The middle of each side is 0.5 from the center, so its dot product with a point on that side is 0.25.
    fn contains(&self, cell: Cell, at: Point) -> bool {
        let center = self.center(cell);
        let outward = |border| self.line(cell, border).at(0.5) - center;
        self.borders(cell).all(|(border, _)| outward(border).dot(at - center) < 0.25 + 1e-6)
    }

    fn line(&self, cell: Cell, border: &Border) -> Curve {
        let center = self.center_in_units(cell);
        let [from, to] = border.ends;
        Curve::Line { from: self.point_near(center, from), to: self.point_near(center, to) }
    }

    /// Visits the walls that a cell owns toward the row below it, its own row or the row above (`row_offset` -1, 0 or 1).
    fn visit_walls_of_cell(&self, row: i32, col: i32, row_offset: i32, visit: &mut impl FnMut(Wall, Curve)) {
        let cell = self.numbering.cell(row as u32, col as u32);
        for border in (self.tiling.borders)(row, col).iter().filter(|border| border.neighbor[0] == row_offset)
        {
            let wall = match self.cell(row + row_offset, col + border.neighbor[1]) {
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
        for col in [col, col - 1, col + 1] {
            let Some(cell) = self.cell(row, col) else { continue };
            for edge in Edge::ALL {
                if edge.facing() == side && self.outer_wall(cell, edge).is_some() {
                    return Door::open(cell, edge);
                }
            }
        }
        unreachable!("of two cells side by side, one has the edge")
    }
}

impl Graph for Tiled {
    fn about(&self) -> &'static ShapeInfo {
        self.tiling.about
    }

    fn lengths(&self) -> Vec<usize> {
        self.numbering.lengths()
    }

    fn special_doors(&self, doors: Doors, dice: impl FnOnce() -> Dice) -> Option<(Door, Door)> {
        rows_and_columns::doors(self.numbering, doors, dice, &|place, side| self.door_near(place, side))
    }

    fn cell_count(&self) -> usize {
        self.numbering.cell_count()
    }

    fn wall_number_limit(&self) -> usize {
        3 * self.cell_count()
    }

    fn neighbors_where(&self, cell: Cell, test: impl Fn(Cell) -> bool) -> Cells {
        self.borders(cell).filter_map(|(_, next)| next).filter(|&next| test(next)).collect()
    }

    fn behind(&self, cell: Cell, edge: Edge) -> Option<Cell> {
        self.borders(cell).find(|(border, _)| border.edge == edge)?.1
    }

    fn wall_number(&self, a: Cell, b: Cell) -> WallNumber {
        let owner = a.0.max(b.0);
        let cols = self.numbering.cols;
        let which = match a.0.abs_diff(b.0) {
            // A cell in column 0 has no left neighbor, so there a difference of 1 means another row.
            1 if !owner.is_multiple_of(cols) => 0,
            apart if apart == cols => 1,
            _ => 2,
        };
        WallNumber(3 * owner + which)
    }

    fn cells_beside_wall(&self, wall: WallNumber) -> (Cell, Cell) {
        let owner = Cell(wall.0 / 3);
        let mut neighbors = self.borders(owner).filter_map(|(_, next)| next);
        let other = neighbors.find(|&next| self.wall_number(next, owner) == wall);
        (other.expect("the wall is an inner wall"), owner)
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
        let [width, height] = self.size();
        let unit = self.tiling.unit;
        Rect::around(Point::ORIGIN, f64::from(width) * unit.x, f64::from(height) * unit.y)
    }

    fn center(&self, cell: Cell) -> Point {
        self.point_near(self.center_in_units(cell), [0, 0])
    }

    fn area(&self, cell: Cell) -> Area {
        let [row, col] = self.row_col(cell);
        let borders = (self.tiling.borders)(row, col);
        let center = self.center(cell);
        let corner = self.point_near(self.center_in_units(cell), borders[0].ends[0]);
        Area::Polygon(Polygon { center, corner, sides: borders.len() as u8 })
    }

    /// Guesses the row and column as if the cells were squares. That guess is at most one row and one column off.
    fn cell_at(&self, at: Point) -> Option<Cell> {
        let bounds = self.bounds();
        if !bounds.contains(at) {
            return None;
        }
        let guessed_row = ((at.y - bounds.min.y) / bounds.height() * f64::from(self.numbering.rows)) as i32;
        let guessed_col = ((at.x - bounds.min.x) / bounds.width() * f64::from(self.numbering.cols)) as i32;
        for row in guessed_row - 1..=guessed_row + 1 {
            for col in guessed_col - 1..=guessed_col + 1 {
                if let Some(cell) = self.cell(row, col)
                    && self.contains(cell, at)
                {
                    return Some(cell);
                }
            }
        }
        None
    }

    fn inner_wall(&self, a: Cell, b: Cell) -> Option<Curve> {
        self.borders(a).find(|&(_, next)| next == Some(b)).map(|(border, _)| self.line(a, border))
    }

    fn outer_wall(&self, cell: Cell, edge: Edge) -> Option<Curve> {
        let (border, next) = self.borders(cell).find(|(border, _)| border.edge == edge)?;
        if next.is_none() { Some(self.line(cell, border)) } else { None }
    }

    /// For each row, visits the walls below it, then the walls in it, and then any outer walls above it.
    fn visit_walls(&self, mut visit: impl FnMut(Wall, Curve)) {
        let cols = self.numbering.cols as i32;
        let rows = self.numbering.rows as i32;
        for row in 0..rows {
            for row_offset in [-1, 0] {
                for col in 0..cols {
                    self.visit_walls_of_cell(row, col, row_offset, &mut visit);
                }
            }
            for col in 0..cols {
                // Only these cells can have nothing above them.
                if row == rows - 1 || col == 0 || col == cols - 1 {
                    self.visit_walls_of_cell(row, col, 1, &mut visit);
                }
            }
        }
    }
}

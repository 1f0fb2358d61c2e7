//! A square grid in which some places are solid. Only the free places are cells.
//!
//! ```text
//!   3 ▓ 4      The cells are numbered in the square's order.
//!   0 1 2      Their places in it are 0, 1, 2, 3 and 5.
//! ```

use std::sync::Arc;

use super::{About, Geometry, Graph, Square, Wall};
use crate::base::plane::{Area, Curve, Point, Rect};
use crate::maze::cell::{Cell, Cells, WallNumber};
use crate::maze::{Doors, Edge, Grid};

/// In place of a cell's number.
const SOLID: u32 = u32::MAX;

pub const ABOUT: About = About {
    word: "blocks",
    label: "Blocks",
    order: "row by row from the bottom left, without the blocks",
    sizes: &[],
    levels: &[],
    doors: &[Doors::Closed],
    grid: |lengths| Grid::square(lengths[0], lengths[1]),
};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Blocks {
    pub whole: Square,
    /// Each cell's place in the whole square, and each place's cell.
    places: Arc<[Cell]>,
    numbers: Arc<[u32]>,
}

impl Blocks {
    pub fn new(whole: Square, is_free: impl Fn(usize) -> bool) -> Blocks {
        let (mut places, mut numbers) = (Vec::new(), vec![SOLID; whole.cell_count()]);
        for place in (0..numbers.len()).filter(|&place| is_free(place)) {
            numbers[place] = places.len() as u32;
            places.push(Cell(place as u32));
        }
        Blocks { whole, places: places.into(), numbers: numbers.into() }
    }

    pub fn place(&self, cell: Cell) -> Cell {
        self.places[cell.index()]
    }

    pub fn cell(&self, place: Cell) -> Option<Cell> {
        Some(Cell(self.numbers[place.index()])).filter(|&Cell(number)| number != SOLID)
    }
}

impl Graph for Blocks {
    fn about(&self) -> &'static About {
        &ABOUT
    }

    fn lengths(&self) -> Vec<usize> {
        self.whole.lengths()
    }

    fn cell_count(&self) -> usize {
        self.places.len()
    }

    fn wall_numbers(&self) -> usize {
        self.whole.wall_numbers()
    }

    fn neighbors_that(&self, cell: Cell, test: impl Fn(Cell) -> bool) -> Cells {
        let places = self.whole.neighbors_that(self.place(cell), |_| true);
        places.into_iter().filter_map(|place| self.cell(place)).filter(|&next| test(next)).collect()
    }

    fn wall_number(&self, a: Cell, b: Cell) -> WallNumber {
        self.whole.wall_number(self.place(a), self.place(b))
    }

    fn ends(&self, wall: WallNumber) -> (Cell, Cell) {
        let (a, b) = self.whole.ends(wall);
        (Cell(self.numbers[a.index()]), Cell(self.numbers[b.index()]))
    }

    fn steps_between(&self, a: Cell, b: Cell) -> u32 {
        self.whole.steps_between(self.place(a), self.place(b))
    }
}

impl Geometry for Blocks {
    fn address(&self, cell: Cell) -> Vec<usize> {
        self.whole.address(self.place(cell))
    }

    fn bounds(&self) -> Rect {
        self.whole.bounds()
    }

    fn center(&self, cell: Cell) -> Point {
        self.whole.center(self.place(cell))
    }

    fn area(&self, cell: Cell) -> Area {
        self.whole.area(self.place(cell))
    }

    fn cell_at(&self, at: Point) -> Option<Cell> {
        self.cell(self.whole.cell_at(at)?)
    }

    fn inner_wall(&self, a: Cell, b: Cell) -> Option<Curve> {
        self.whole.inner_wall(self.place(a), self.place(b))
    }

    fn outer_wall(&self, cell: Cell, edge: Edge) -> Option<Curve> {
        self.whole.outer_wall(self.place(cell), edge)
    }

    /// A block's sides are walls that no passage can have, so they always stand.
    fn each_wall(&self, mut visit: impl FnMut(Wall, Curve)) {
        self.whole.each_wall(|wall, curve| match wall {
            Wall::Inner(_) => visit(wall, curve),
            Wall::Outer(place, edge) => visit(Wall::Outer(Cell(self.numbers[place.index()]), edge), curve),
        });
    }

    fn route(&self, cells: &[Cell]) -> Vec<Curve> {
        self.whole.route(&Vec::from_iter(cells.iter().map(|&cell| self.place(cell))))
    }

    fn signs(&self) -> Vec<(Point, String)> {
        self.whole.signs()
    }
}

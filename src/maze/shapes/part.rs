//! Some of the places of a whole grid of rows and columns. Only those are cells, and the rest are blocks or the outside.
//!
//! ```text
//!   3 ▓ 4      The cells are numbered in the whole grid's order.
//!   0 1 2      Their places in it are 0, 1, 2, 3 and 5.
//! ```

use std::sync::Arc;

use super::{About, Geometry, Graph, Square, Wall, rim, rows_and_columns, square};
use crate::base::geometry::{Area, Curve, Point, Rect};
use crate::maze::cell::{Cell, Cells, WallNumber};
use crate::maze::{Dice, Door, Doors, Edge, Grid, Outline};

/// In place of a cell's number.
const NO_CELL: u32 = u32::MAX;

const WITH_BLOCKS: About = About {
    called: "maze with blocks",
    order: "row by row from the bottom left, without the blocks",
    doors: &[Doors::Closed],
    ..square::ABOUT
};

const CUT_OUT: About = About {
    called: "maze with an outline",
    order: "row by row from the bottom left, inside the outline",
    doors: &[
        Doors::Farthest,
        Doors::TopBottom,
        Doors::LeftRight,
        Doors::Corners,
        Doors::Random,
        Doors::Closed,
    ],
    ..square::ABOUT
};

/// What the places are that are no cells.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "inside", derive(serde::Serialize, serde::Deserialize))]
pub enum Rest {
    Blocks,
    Outside,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Part {
    pub whole: Arc<Grid>,
    pub rest: Rest,
    /// Each cell's place in the whole grid, and each place's cell.
    places: Arc<[Cell]>,
    numbers: Arc<[u32]>,
    /// Only an outline has one.
    pub rim: Arc<[Door]>,
    pub cutter: Cutter,
}

/// The outline that chose the cells, if that is known. Two grids with the same cells are equal, whatever chose them.
#[derive(Debug, Clone)]
pub struct Cutter(pub Option<Arc<Outline>>);

impl PartialEq for Cutter {
    fn eq(&self, _: &Cutter) -> bool {
        true
    }
}

impl Eq for Cutter {}

impl Part {
    pub fn new(whole: Grid, rest: Rest, keeps: &dyn Fn(Cell) -> bool) -> Part {
        let (mut places, mut numbers) = (Vec::new(), vec![NO_CELL; whole.cell_count()]);
        for place in whole.cells().filter(|&place| keeps(place)) {
            numbers[place.index()] = places.len() as u32;
            places.push(place);
        }
        let (whole, places, numbers) = (whole.into(), places.into(), numbers.into());
        let part = Part { whole, rest, places, numbers, rim: Arc::default(), cutter: Cutter(None) };
        if rest == Rest::Outside { Part { rim: rim::of(&part).into(), ..part } } else { part }
    }

    pub fn place(&self, cell: Cell) -> Cell {
        self.places[cell.index()]
    }

    pub fn cell(&self, place: Cell) -> Option<Cell> {
        Some(Cell(self.numbers[place.index()])).filter(|&Cell(number)| number != NO_CELL)
    }

    /// What a wall of the whole grid is here. A block's are walls that no passage can have, so they always stand.
    fn wall(&self, wall: Wall) -> Option<Wall> {
        let (place, edge) = match wall {
            Wall::Outer(place, edge) => (place, edge),
            Wall::Inner(_) if self.rest == Rest::Blocks => return Some(wall),
            Wall::Inner(number) => {
                let (a, b) = self.whole.ends(number);
                let (inside, outside) = match (self.cell(a), self.cell(b)) {
                    (Some(_), Some(_)) => return Some(wall),
                    (None, None) => return None,
                    (Some(_), None) => (a, b),
                    (None, Some(_)) => (b, a),
                };
                (
                    inside,
                    Edge::ALL.into_iter().find(|&edge| self.whole.behind(inside, edge) == Some(outside))?,
                )
            }
        };
        let is_drawn = self.rest == Rest::Blocks || self.cell(place).is_some();
        is_drawn.then_some(Wall::Outer(Cell(self.numbers[place.index()]), edge))
    }
}

impl Graph for Part {
    fn about(&self) -> &'static About {
        if self.rest == Rest::Blocks { &WITH_BLOCKS } else { &CUT_OUT }
    }

    fn lengths(&self) -> Vec<usize> {
        self.whole.lengths()
    }

    fn own_doors(&self, doors: Doors, dice: impl FnOnce() -> Dice) -> Option<(Door, Door)> {
        let &[cols, rows] = self.lengths().first_chunk().filter(|_| self.rest == Rest::Outside)?;
        let door_near = |place, side| rim::door_near(self, place, side);
        rows_and_columns::doors(Square::new(cols as u32, rows as u32), doors, dice, &door_near)
    }

    fn cell_count(&self) -> usize {
        self.places.len()
    }

    fn wall_numbers(&self) -> usize {
        self.whole.wall_numbers()
    }

    fn neighbors_that(&self, cell: Cell, test: impl Fn(Cell) -> bool) -> Cells {
        let places = self.whole.neighbors(self.place(cell));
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

impl Geometry for Part {
    fn address(&self, cell: Cell) -> Vec<usize> {
        self.whole.address(self.place(cell))
    }

    fn bounds(&self) -> Rect {
        self.whole.bounds()
    }

    fn extent(&self) -> Rect {
        let gaps = self.rim.iter().filter_map(|door| self.outer_wall(door.cell, door.gap?));
        gaps.map(Curve::bounds).reduce(Rect::union).unwrap_or(self.bounds())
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
        let place = self.place(cell);
        match self.whole.behind(place, edge) {
            Some(next) if self.rest == Rest::Outside && self.cell(next).is_none() => {
                self.whole.inner_wall(place, next)
            }
            _ => self.whole.outer_wall(place, edge),
        }
    }

    fn door_in(&self, cell: Cell) -> Option<Door> {
        rim::door_in(self, cell)
    }

    fn each_wall(&self, mut visit: impl FnMut(Wall, Curve)) {
        let visit_ours: &mut dyn FnMut(Wall, Curve) =
            &mut |wall, curve| self.wall(wall).into_iter().for_each(|wall| visit(wall, curve));
        self.whole.each_wall(visit_ours);
    }

    fn signs(&self) -> Vec<(Point, String)> {
        self.whole.signs()
    }
}

//! A grid that uses only some cells of a whole grid. The rest are blocks, or lie outside an outline.
//!
//! A *place* is a cell of the whole grid, whether or not this grid uses it.
//!
//! ```text
//!   3 ▓ 4      The cells are numbered in the whole grid's order.
//!   0 1 2      Their places in it are 0, 1, 2, 3 and 5.
//! ```

use std::sync::Arc;

use super::{Geometry, Graph, ShapeInfo, Square, Wall, rim, rows_and_columns, square};
use crate::base::geometry::{Area, Curve, Point, Rect};
use crate::maze::cell::{Cell, Cells, WallNumber};
use crate::maze::{Dice, Door, Doors, Edge, Grid, Outline};

/// The cell number of a place that is not a cell.
const NO_CELL: u32 = u32::MAX;

const WITH_BLOCKS: ShapeInfo = ShapeInfo {
    noun: "maze with blocks",
    order: "row by row from the bottom left, without the blocks",
    doors: &[Doors::Closed],
    ..square::ABOUT
};

const CUT_OUT: ShapeInfo = ShapeInfo {
    noun: "maze with an outline",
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

/// A name of several letters is entered at its first letter and left at its last.
const NAME: ShapeInfo = ShapeInfo {
    doors: &[
        Doors::LeftRight,
        Doors::Farthest,
        Doors::TopBottom,
        Doors::Corners,
        Doors::Random,
        Doors::Closed,
    ],
    ..CUT_OUT
};

/// What the unused places are.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum UnusedPlaces {
    Blocks,
    Outside,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Part {
    pub whole: Arc<Grid>,
    pub rest: UnusedPlaces,
    /// The place of each cell.
    places: Arc<[Cell]>,
    /// The cell number of each place.
    numbers: Arc<[u32]>,
    /// Every door that could be opened in an outline. It is empty for a grid with blocks.
    pub rim: Arc<[Door]>,
    pub source_outline: SourceOutline,
}

/// The outline that chose the cells, if it is known. Comparisons ignore it, so grids with the same cells are equal.
#[derive(Debug, Clone)]
pub struct SourceOutline(pub Option<Arc<Outline>>);

impl PartialEq for SourceOutline {
    fn eq(&self, _: &SourceOutline) -> bool {
        true
    }
}

impl Eq for SourceOutline {}

impl Part {
    pub fn new(whole: Grid, rest: UnusedPlaces, keeps: &dyn Fn(Cell) -> bool) -> Part {
        let mut places = Vec::new();
        let mut numbers = vec![NO_CELL; whole.cell_count()];
        for place in whole.cells().filter(|&place| keeps(place)) {
            numbers[place.index()] = places.len() as u32;
            places.push(place);
        }
        let mut part = Part {
            whole: whole.into(),
            rest,
            places: places.into(),
            numbers: numbers.into(),
            rim: Arc::default(),
            source_outline: SourceOutline(None),
        };
        if rest == UnusedPlaces::Outside {
            part.rim = rim::possible_doors(&part).into();
        }
        part
    }

    pub fn place(&self, cell: Cell) -> Cell {
        self.places[cell.index()]
    }

    pub fn cell(&self, place: Cell) -> Option<Cell> {
        let number = self.numbers[place.index()];
        if number == NO_CELL { None } else { Some(Cell(number)) }
    }

    /// Translates a wall of the whole grid into a wall of this grid. Returns `None` if it lies outside the outline.
    ///
    /// The walls of a block stay inner walls. No passage can open them, so they always stand.
    fn wall(&self, wall: Wall) -> Option<Wall> {
        match wall {
            Wall::Outer(place, _) if self.rest == UnusedPlaces::Outside && self.cell(place).is_none() => None,
            Wall::Outer(place, edge) => Some(Wall::Outer(Cell(self.numbers[place.index()]), edge)),
            Wall::Inner(_) if self.rest == UnusedPlaces::Blocks => Some(wall),
            Wall::Inner(number) => {
                let (a, b) = self.whole.cells_beside_wall(number);
                match (self.cell(a), self.cell(b)) {
                    (Some(_), Some(_)) => Some(wall),
                    (Some(cell), None) => self.outer_wall_toward(cell, b),
                    (None, Some(cell)) => self.outer_wall_toward(cell, a),
                    (None, None) => None,
                }
            }
        }
    }

    fn outer_wall_toward(&self, cell: Cell, outside: Cell) -> Option<Wall> {
        let edge =
            Edge::ALL.into_iter().find(|&edge| self.whole.behind(self.place(cell), edge) == Some(outside))?;
        Some(Wall::Outer(cell, edge))
    }
}

impl Graph for Part {
    fn about(&self) -> &'static ShapeInfo {
        match self.source_outline.0.as_deref() {
            _ if self.rest == UnusedPlaces::Blocks => &WITH_BLOCKS,
            Some(Outline::Text(text)) if text.lines.is_some() && text.capitals.chars().count() > 1 => &NAME,
            _ => &CUT_OUT,
        }
    }

    fn lengths(&self) -> Vec<usize> {
        self.whole.lengths()
    }

    fn special_doors(&self, doors: Doors, dice: impl FnOnce() -> Dice) -> Option<(Door, Door)> {
        if self.rest == UnusedPlaces::Blocks {
            return None;
        }
        if doors == Doors::LeftRight
            && let Some(name) = self.source_outline.0.as_deref().and_then(Outline::name)
            && let Some(doors) = name.doors(self)
        {
            return Some(doors);
        }
        let [cols, rows] = self.lengths()[..] else { return None };
        let door_near = |place, side| rim::door_near(self, place, side);
        rows_and_columns::doors(Square::new(cols as u32, rows as u32), doors, dice, &door_near)
    }

    fn cell_count(&self) -> usize {
        self.places.len()
    }

    fn wall_number_limit(&self) -> usize {
        self.whole.wall_number_limit()
    }

    fn neighbors_where(&self, cell: Cell, test: impl Fn(Cell) -> bool) -> Cells {
        let places = self.whole.neighbors(self.place(cell));
        places.into_iter().filter_map(|place| self.cell(place)).filter(|&next| test(next)).collect()
    }

    fn wall_number(&self, a: Cell, b: Cell) -> WallNumber {
        self.whole.wall_number(self.place(a), self.place(b))
    }

    fn cells_beside_wall(&self, wall: WallNumber) -> (Cell, Cell) {
        let (a, b) = self.whole.cells_beside_wall(wall);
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

    fn cell_bounds(&self) -> Rect {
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
            Some(next) if self.rest == UnusedPlaces::Outside && self.cell(next).is_none() => {
                self.whole.inner_wall(place, next)
            }
            _ => self.whole.outer_wall(place, edge),
        }
    }

    fn door_in(&self, cell: Cell) -> Option<Door> {
        rim::door_in(self, cell)
    }

    fn visit_walls(&self, mut visit: impl FnMut(Wall, Curve)) {
        // `dyn` stops the compiler from making endless copies of this function, which `whole` might call again.
        let visit_translated: &mut dyn FnMut(Wall, Curve) = &mut |wall, curve| {
            if let Some(wall) = self.wall(wall) {
                visit(wall, curve);
            }
        };
        self.whole.visit_walls(visit_translated);
    }
}

//! A grid of any number of dimensions, laid out as square floors side by side.
//!
//! The first two axes are a floor's columns and rows. A cell owns the wall before it on each axis.

use std::sync::Arc;

use super::{About, Geometry, Graph, Square, Wall, square};
use crate::base::geometry::{Area, Curve, Placement, Point, Rect, point};
use crate::maze::cell::{Cell, Cells, WallNumber};
use crate::maze::{Doors, Edge, Grid};

/// The least room between two floors, in tenths of a cell.
const GAP: u32 = 14;

pub const ABOUT: About = About {
    word: "lattice",
    label: "Lattice",
    called: "maze with floors",
    order: "floor by floor and row by row",
    doors: &[Doors::Corners, Doors::Farthest, Doors::Closed],
    grid: Grid::lattice,
    ..square::ABOUT
};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Lattice {
    axes: Arc<[Axis]>,
    floor: Square,
    /// Where the floors lie: the third axis runs to the right, and all further ones upward. Its last row may have gaps.
    floors: Square,
    floor_count: u32,
    gap: u32,
}

#[derive(Debug, PartialEq, Eq)]
struct Axis {
    length: u32,
    /// How far apart the numbers of two neighbors on this axis are.
    stride: u32,
}

impl Axis {
    fn position(&self, cell: Cell) -> u32 {
        cell.0 / self.stride % self.length
    }
}

impl Lattice {
    pub fn new(lengths: &[u32]) -> Lattice {
        let axis = |index| Axis { length: lengths[index], stride: lengths[..index].iter().product() };
        let length = |index| lengths.get(index).copied().unwrap_or(1);
        Lattice {
            axes: (0..lengths.len()).map(axis).collect(),
            floor: Square::new(length(0), length(1)),
            floors: Square::new(length(2), lengths.iter().skip(3).product()),
            floor_count: lengths.iter().skip(2).product(),
            gap: GAP,
        }
    }

    /// The same cells, with the floors in rows of so many, and at least `gap` cells apart.
    pub fn with_floors_across(&self, across: u32, gap: f64) -> Lattice {
        let floors = Square::new(across, self.floor_count.div_ceil(across));
        Lattice { floors, gap: GAP.max((gap * 10.0).ceil() as u32), ..self.clone() }
    }

    /// The number of a cell's floor, and the cell's number on that floor.
    fn split(&self, cell: Cell) -> (u32, Cell) {
        let per_floor = self.floor.cell_count() as u32;
        (cell.0 / per_floor, Cell(cell.0 % per_floor))
    }

    fn join(&self, floor: u32, cell: Cell) -> Cell {
        Cell(floor * self.floor.cell_count() as u32 + cell.0)
    }

    fn spacing(&self) -> Point {
        let gap = f64::from(self.gap) / 10.0;
        point(f64::from(self.floor.cols) + gap, f64::from(self.floor.rows) + gap)
    }

    fn place(&self, floor: u32) -> Placement {
        let (at, spacing) = (self.floors.center(Cell(floor)), self.spacing());
        Placement::shifted(point(at.x * spacing.x, at.y * spacing.y))
    }

    fn floor_numbers(&self) -> std::ops::Range<u32> {
        0..self.floor_count
    }
}

impl Graph for Lattice {
    fn about(&self) -> &'static About {
        &ABOUT
    }

    fn lengths(&self) -> Vec<usize> {
        self.axes.iter().map(|axis| axis.length as usize).collect()
    }

    fn cell_count(&self) -> usize {
        self.floor.cell_count() * self.floor_count as usize
    }

    fn wall_numbers(&self) -> usize {
        self.axes.len() * self.cell_count()
    }

    fn neighbors_that(&self, cell: Cell, test: impl Fn(Cell) -> bool) -> Cells {
        let both_ways = |axis: &Axis| {
            let position = axis.position(cell);
            let before = (position > 0).then(|| Cell(cell.0 - axis.stride));
            let after = (position + 1 < axis.length).then(|| Cell(cell.0 + axis.stride));
            before.into_iter().chain(after)
        };
        self.axes.iter().rev().flat_map(both_ways).filter(|&next| test(next)).collect()
    }

    fn wall_number(&self, a: Cell, b: Cell) -> WallNumber {
        let axis = self.axes.iter().position(|axis| axis.length > 1 && axis.stride == a.0.abs_diff(b.0));
        WallNumber(self.axes.len() as u32 * a.0.max(b.0) + axis.expect("neighbors lie on one axis") as u32)
    }

    fn ends(&self, wall: WallNumber) -> (Cell, Cell) {
        let owner = wall.0 / self.axes.len() as u32;
        (Cell(owner - self.axes[wall.0 as usize % self.axes.len()].stride), Cell(owner))
    }

    fn steps_between(&self, a: Cell, b: Cell) -> u32 {
        self.axes.iter().map(|axis| axis.position(a).abs_diff(axis.position(b))).sum()
    }
}

impl Geometry for Lattice {
    fn address(&self, cell: Cell) -> Vec<usize> {
        self.axes.iter().rev().map(|axis| axis.position(cell) as usize).collect()
    }

    fn bounds(&self) -> Rect {
        let last = self.floors.cell_count() as u32 - 1;
        self.place(0).rect(self.floor.bounds()).union(self.place(last).rect(self.floor.bounds()))
    }

    fn center(&self, cell: Cell) -> Point {
        let (floor, cell) = self.split(cell);
        self.place(floor).point(self.floor.center(cell))
    }

    fn area(&self, cell: Cell) -> Area {
        Area::Box(Rect::around(self.center(cell), 1.0, 1.0))
    }

    fn cell_at(&self, at: Point) -> Option<Cell> {
        let spacing = self.spacing();
        let Cell(floor) = self
            .floors
            .cell_at(point(at.x / spacing.x, at.y / spacing.y))
            .filter(|floor| floor.0 < self.floor_count)?;
        Some(self.join(floor, self.floor.cell_at(self.place(floor).undo(at))?))
    }

    fn inner_wall(&self, a: Cell, b: Cell) -> Option<Curve> {
        let ((floor, a), (other_floor, b)) = (self.split(a), self.split(b));
        self.floor.inner_wall(a, b).filter(|_| floor == other_floor).map(|line| self.place(floor).curve(line))
    }

    fn outer_wall(&self, cell: Cell, edge: Edge) -> Option<Curve> {
        let (floor, cell) = self.split(cell);
        self.floor.outer_wall(cell, edge).map(|line| self.place(floor).curve(line))
    }

    fn each_wall(&self, mut visit: impl FnMut(Wall, Curve)) {
        for floor in self.floor_numbers() {
            let place = self.place(floor);
            self.floor.each_wall(|wall, line| {
                let wall = match wall {
                    Wall::Outer(cell, edge) => Wall::Outer(self.join(floor, cell), edge),
                    Wall::Inner(number) => {
                        let (a, b) = self.floor.ends(number);
                        Wall::Inner(self.wall_number(self.join(floor, a), self.join(floor, b)))
                    }
                };
                visit(wall, place.curve(line));
            });
        }
    }

    /// Stairs leave a gap: the way goes on from the same spot on the other floor.
    fn route(&self, cells: &[Cell]) -> Vec<Curve> {
        let stretch = |pair: &[Cell]| {
            let same_floor = self.split(pair[0]).0 == self.split(pair[1]).0;
            Curve::Line {
                from: self.center(if same_floor { pair[0] } else { pair[1] }),
                to: self.center(pair[1]),
            }
        };
        cells.windows(2).map(stretch).collect()
    }

    fn signs(&self) -> Vec<(Point, String)> {
        let sign = |floor| {
            let address = self.address(self.join(floor, Cell::FIRST));
            let numbers: Vec<String> = address[..address.len() - 2].iter().map(usize::to_string).collect();
            let below = point(0.0, -f64::from(self.floor.rows) / 2.0 - f64::from(self.gap) * 0.045);
            (self.place(floor).point(below), format!("floor {}", numbers.join(", ")))
        };
        if self.axes.len() > 2 { self.floor_numbers().map(sign).collect() } else { Vec::new() }
    }
}

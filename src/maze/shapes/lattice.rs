//! A grid of any number of dimensions, laid out as square floors side by side.
//!
//! The first two axes are a floor's columns and rows. A cell owns the wall before it on each axis.

use std::sync::Arc;

use super::{Geometry, Graph, ShapeInfo, Square, Wall, square, stair_spots};
use crate::base::geometry::{Area, Curve, Placement, Point, Rect, point};
use crate::maze::cell::{Cell, Cells, WallNumber};
use crate::maze::{Doors, Edge, Grid};

/// The smallest gap between two floors, in tenths of a cell.
const MIN_GAP_TENTHS: u32 = 14;
const FLOOR_AXIS: usize = 2;

pub const ABOUT: ShapeInfo = ShapeInfo {
    word: "lattice",
    label: "Lattice",
    noun: "maze with floors",
    order: "floor by floor and row by row",
    doors: &[Doors::Corners, Doors::Farthest, Doors::Closed],
    make_grid: Grid::lattice,
    ..square::ABOUT
};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Lattice {
    axes: Arc<[Axis]>,
    floor: Square,
    /// Each cell of this grid stands for one floor in the picture. The third axis runs to the right, and all further
    /// axes run upward. The last row may not be full.
    floor_layout: Square,
    floor_count: u32,
    gap_tenths: u32,
    /// If this is given, only these cells are neighbors of the cell above them. They are in rising order.
    stair_spots: Option<Arc<[Cell]>>,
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
            floor_layout: Square::new(length(2), lengths.iter().skip(3).product()),
            floor_count: lengths.iter().skip(2).product(),
            gap_tenths: MIN_GAP_TENTHS,
            stair_spots: None,
        }
    }

    pub fn max_stair_limit(&self) -> usize {
        stair_spots::max_stairs(self.floor)
    }

    /// The same cells, with room for at most `limit` stairs from each floor to the next. It must have three axes.
    pub fn with_stair_limit(&self, limit: Option<usize>) -> Lattice {
        let spots = limit.map(|stairs| stair_spots::lower_ends(self.floor, self.floor_count, stairs).into());
        Lattice { stair_spots: spots, ..self.clone() }
    }

    pub fn stair_limit(&self) -> Option<usize> {
        Some(self.stair_spots.as_ref()?.len() / (self.floor_count as usize - 1))
    }

    /// Whether `lower` is a neighbor of the next cell along this axis.
    fn is_joined(&self, axis_index: usize, lower: Cell) -> bool {
        match &self.stair_spots {
            Some(spots) if axis_index == FLOOR_AXIS => spots.binary_search(&lower).is_ok(),
            _ => true,
        }
    }

    /// The same cells, with `across` floors in each row of the picture, and at least `gap` cells between them.
    pub fn with_floors_across(&self, across: u32, gap: f64) -> Lattice {
        let floor_layout = Square::new(across, self.floor_count.div_ceil(across));
        Lattice { floor_layout, gap_tenths: MIN_GAP_TENTHS.max((gap * 10.0).ceil() as u32), ..self.clone() }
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
        let gap = f64::from(self.gap_tenths) / 10.0;
        point(f64::from(self.floor.cols) + gap, f64::from(self.floor.rows) + gap)
    }

    /// Moves a floor to its position in the picture.
    fn placement(&self, floor: u32) -> Placement {
        let at = self.floor_layout.center(Cell(floor));
        let spacing = self.spacing();
        Placement::shifted(point(at.x * spacing.x, at.y * spacing.y))
    }
}

impl Graph for Lattice {
    fn about(&self) -> &'static ShapeInfo {
        &ABOUT
    }

    fn lengths(&self) -> Vec<usize> {
        self.axes.iter().map(|axis| axis.length as usize).collect()
    }

    fn cell_count(&self) -> usize {
        self.floor.cell_count() * self.floor_count as usize
    }

    fn wall_number_limit(&self) -> usize {
        self.axes.len() * self.cell_count()
    }

    fn neighbors_where(&self, cell: Cell, test: impl Fn(Cell) -> bool) -> Cells {
        let mut found = Cells::new();
        for (index, axis) in self.axes.iter().enumerate().rev() {
            let position = axis.position(cell);
            if position > 0
                && self.is_joined(index, Cell(cell.0 - axis.stride))
                && test(Cell(cell.0 - axis.stride))
            {
                found.push(Cell(cell.0 - axis.stride));
            }
            if position + 1 < axis.length && self.is_joined(index, cell) && test(Cell(cell.0 + axis.stride)) {
                found.push(Cell(cell.0 + axis.stride));
            }
        }
        found
    }

    fn wall_number(&self, a: Cell, b: Cell) -> WallNumber {
        let axis = self.axes.iter().position(|axis| axis.length > 1 && axis.stride == a.0.abs_diff(b.0));
        let axis = axis.expect("neighbors lie on one axis");
        let owner = a.0.max(b.0);
        WallNumber(self.axes.len() as u32 * owner + axis as u32)
    }

    fn cells_beside_wall(&self, wall: WallNumber) -> (Cell, Cell) {
        let owner = wall.0 / self.axes.len() as u32;
        let axis = &self.axes[wall.0 as usize % self.axes.len()];
        (Cell(owner - axis.stride), Cell(owner))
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
        let last = self.floor_layout.cell_count() as u32 - 1;
        self.placement(0).rect(self.floor.bounds()).union(self.placement(last).rect(self.floor.bounds()))
    }

    fn center(&self, cell: Cell) -> Point {
        let (floor, cell) = self.split(cell);
        self.placement(floor).point(self.floor.center(cell))
    }

    fn area(&self, cell: Cell) -> Area {
        Area::Box(Rect::around(self.center(cell), 1.0, 1.0))
    }

    fn cell_at(&self, at: Point) -> Option<Cell> {
        let spacing = self.spacing();
        let Cell(floor) = self.floor_layout.cell_at(point(at.x / spacing.x, at.y / spacing.y))?;
        if floor >= self.floor_count {
            return None;
        }
        let cell = self.floor.cell_at(self.placement(floor).inverse_point(at))?;
        Some(self.join(floor, cell))
    }

    fn inner_wall(&self, a: Cell, b: Cell) -> Option<Curve> {
        let (floor, a) = self.split(a);
        let (other_floor, b) = self.split(b);
        if floor != other_floor {
            return None;
        }
        self.floor.inner_wall(a, b).map(|line| self.placement(floor).curve(line))
    }

    fn outer_wall(&self, cell: Cell, edge: Edge) -> Option<Curve> {
        let (floor, cell) = self.split(cell);
        self.floor.outer_wall(cell, edge).map(|line| self.placement(floor).curve(line))
    }

    fn visit_walls(&self, mut visit: impl FnMut(Wall, Curve)) {
        for floor in 0..self.floor_count {
            let placement = self.placement(floor);
            self.floor.visit_walls(|wall, line| {
                let wall = match wall {
                    Wall::Outer(cell, edge) => Wall::Outer(self.join(floor, cell), edge),
                    Wall::Inner(number) => {
                        let (a, b) = self.floor.cells_beside_wall(number);
                        Wall::Inner(self.wall_number(self.join(floor, a), self.join(floor, b)))
                    }
                };
                visit(wall, placement.curve(line));
            });
        }
    }

    /// A stair becomes a line of no length, and the route goes on from the same spot on the other floor.
    fn route(&self, cells: &[Cell]) -> Vec<Curve> {
        let mut curves = Vec::new();
        for &[from, to] in cells.array_windows() {
            let (from_floor, _) = self.split(from);
            let (to_floor, _) = self.split(to);
            let from = if from_floor == to_floor { from } else { to };
            curves.push(Curve::Line { from: self.center(from), to: self.center(to) });
        }
        curves
    }

    fn floor_labels(&self) -> Vec<(Point, String)> {
        if self.axes.len() <= 2 {
            return Vec::new();
        }
        // A label stands a little less than halfway across the gap below its floor.
        let below = point(0.0, -f64::from(self.floor.rows) / 2.0 - f64::from(self.gap_tenths) * 0.045);
        let mut labels = Vec::new();
        for floor in 0..self.floor_count {
            let address = self.address(self.join(floor, Cell::FIRST));
            // The last two numbers of an address are the row and the column.
            let numbers: Vec<String> = address[..address.len() - 2].iter().map(usize::to_string).collect();
            labels.push((self.placement(floor).point(below), format!("floor {}", numbers.join(", "))));
        }
        labels
    }
}

//! Rings around a middle cell. Cells count outward, and within a ring clockwise from 12 o'clock.
//!
//! A cell owns its inward wall (2 × cell) and its anticlockwise wall (2 × cell + 1).

use std::f64::consts::TAU;
use std::sync::Arc;

use super::{Geometry, Graph, ShapeInfo, Wall};
use crate::base::geometry::{Area, Curve, Point, Rect, point, turn_between};
use crate::maze::cell::{Cell, Cells, WallNumber};
use crate::maze::{Dice, Door, Doors, Edge, Grid};

pub const ABOUT: ShapeInfo = ShapeInfo {
    word: "round",
    label: "Round",
    noun: "round maze",
    unit: "rings",
    order: "ring by ring from the center",
    size_settings: &["rings"],
    levels: &[&[4], &[6], &[9], &[15], &[24]],
    lettered_lengths: &[3],
    doors: &[Doors::Center, Doors::Across, Doors::Farthest, Doors::Closed],
    characters: point(6.0, 3.0),
    narrowest_opening: 1.0,
    make_grid: |lengths| Grid::round(lengths[0]),
};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Round {
    /// The number of the first cell of each ring. The last entry is the number of cells.
    starts: Arc<[u32]>,
    /// The rings that have fewer cells than the next ring.
    rings_before_split: Arc<[usize]>,
}

impl Round {
    /// How many cells each ring has: 1, 6, 12, 24, 24... Cells split when they grow too wide.
    pub fn ring_sizes() -> impl Iterator<Item = u32> {
        let mut size = 1;
        (0..).map(move |ring: u32| {
            let cell_width = TAU * f64::from(ring) / f64::from(size);
            size *= cell_width.round().max(1.0) as u32;
            size
        })
    }

    pub fn new(rings: usize) -> Round {
        let sizes: Vec<u32> = Round::ring_sizes().take(rings).collect();
        let mut starts = vec![0];
        for ring in 0..rings {
            starts.push(starts[ring] + sizes[ring]);
        }
        let rings_before_split = (0..rings - 1).filter(|&ring| sizes[ring + 1] > sizes[ring]).collect();
        Round { starts: starts.into(), rings_before_split }
    }

    pub fn rings(&self) -> usize {
        self.starts.len() - 1
    }

    /// A position past the end of the ring wraps around.
    pub fn cell(&self, ring: usize, position: u32) -> Cell {
        Cell(self.starts[ring] + position % self.size(ring))
    }

    fn size(&self, ring: usize) -> u32 {
        self.starts[ring + 1] - self.starts[ring]
    }

    fn ring_and_position(&self, cell: Cell) -> (usize, u32) {
        let ring = self.starts.partition_point(|&start| start <= cell.0) - 1;
        (ring, cell.0 - self.starts[ring])
    }

    fn inward(&self, ring: usize, position: u32) -> Cell {
        self.cell(ring - 1, position / (self.size(ring) / self.size(ring - 1)))
    }

    fn anticlockwise(&self, ring: usize, position: u32) -> Cell {
        self.cell(ring, position + self.size(ring) - 1)
    }

    /// The angle at which a cell begins, and how far it sweeps. The sweep is clockwise, so it is negative.
    fn angles(&self, cell: Cell) -> (f64, f64) {
        let (ring, position) = self.ring_and_position(cell);
        let sweep = -360.0 / f64::from(self.size(ring));
        (90.0 + sweep * f64::from(position), sweep)
    }

    fn middle_angle(&self, cell: Cell) -> f64 {
        let (start, sweep) = self.angles(cell);
        start + sweep / 2.0
    }

    fn middle_radius(&self, cell: Cell) -> f64 {
        if cell == Cell::FIRST { 0.0 } else { self.ring_and_position(cell).0 as f64 + 0.5 }
    }

    fn arc(&self, cell: Cell, radius: usize) -> Curve {
        let (start, sweep) = self.angles(cell);
        Curve::Arc { center: Point::ORIGIN, radius: radius as f64, start, sweep }
    }

    /// The arc along the middle of a cell's ring from one angle to another, unless it would have no length.
    fn arc_along_ring(&self, cell: Cell, start: f64, end: f64) -> Option<Curve> {
        let radius = self.middle_radius(cell);
        let sweep = end - start;
        if radius > 0.0 && sweep.abs() > 1e-9 {
            Some(Curve::Arc { center: Point::ORIGIN, radius, start, sweep })
        } else {
            None
        }
    }

    fn wall_curve(&self, wall: WallNumber) -> Curve {
        let owner = Cell(wall.0 / 2);
        let (ring, _) = self.ring_and_position(owner);
        if wall.0.is_multiple_of(2) {
            return self.arc(owner, ring);
        }
        let (angle, _) = self.angles(owner);
        Curve::Line { from: Point::polar(ring as f64, angle), to: Point::polar(ring as f64 + 1.0, angle) }
    }
}

impl Graph for Round {
    fn about(&self) -> &'static ShapeInfo {
        &ABOUT
    }

    fn lengths(&self) -> Vec<usize> {
        vec![self.rings()]
    }

    fn default_ends(&self) -> (Cell, Cell) {
        (self.cell(self.rings() - 1, 0), Cell::FIRST)
    }

    fn special_doors(&self, doors: Doors, _: impl FnOnce() -> Dice) -> Option<(Door, Door)> {
        if doors != Doors::Center {
            return None;
        }
        let (start, goal) = self.default_ends();
        Some((Door::open(start, Edge::Top), Door::closed(goal)))
    }

    fn cell_count(&self) -> usize {
        self.starts[self.rings()] as usize
    }

    fn wall_number_limit(&self) -> usize {
        2 * self.cell_count()
    }

    fn neighbors_where(&self, cell: Cell, test: impl Fn(Cell) -> bool) -> Cells {
        let (ring, position) = self.ring_and_position(cell);
        let mut found = Cells::new();
        if ring > 0 {
            let beside = [
                self.inward(ring, position),
                self.anticlockwise(ring, position),
                self.cell(ring, position + 1),
            ];
            found.extend(beside.into_iter().filter(|&next| test(next)));
        }
        if ring + 1 < self.rings() {
            let split = self.size(ring + 1) / self.size(ring);
            found.extend(
                (0..split)
                    .map(|part| self.cell(ring + 1, position * split + part))
                    .filter(|&next| test(next)),
            );
        }
        found
    }

    fn wall_number(&self, a: Cell, b: Cell) -> WallNumber {
        let low = a.0.min(b.0);
        let high = a.0.max(b.0);
        let (ring, _) = self.ring_and_position(Cell(high));
        if low < self.starts[ring] {
            WallNumber(2 * high)
        } else if low + 1 == high {
            WallNumber(2 * high + 1)
        } else {
            // These are the first and the last cell of the ring, which meet at 12 o'clock.
            WallNumber(2 * low + 1)
        }
    }

    fn cells_beside_wall(&self, wall: WallNumber) -> (Cell, Cell) {
        let owner = Cell(wall.0 / 2);
        let (ring, position) = self.ring_and_position(owner);
        let is_inward_wall = wall.0.is_multiple_of(2);
        let other =
            if is_inward_wall { self.inward(ring, position) } else { self.anticlockwise(ring, position) };
        (other, owner)
    }

    /// A shortest walk goes inward to some ring, around that ring, and outward again.
    ///
    /// Among rings with the same number of cells, the outermost is the nearest, so only that one is tried.
    fn steps_between(&self, a: Cell, b: Cell) -> u32 {
        let (ring_a, position_a) = self.ring_and_position(a);
        let (ring_b, position_b) = self.ring_and_position(b);
        let steps_via = |ring: usize| {
            let size = self.size(ring);
            let from = position_a / (self.size(ring_a) / size);
            let to = position_b / (self.size(ring_b) / size);
            let around = from.abs_diff(to).min(size - from.abs_diff(to));
            (ring_a + ring_b - 2 * ring) as u32 + around
        };
        let inner_ring = ring_a.min(ring_b);
        let mut fewest = steps_via(inner_ring);
        for &ring in self.rings_before_split.iter().take_while(|&&ring| ring < inner_ring) {
            fewest = fewest.min(steps_via(ring));
        }
        fewest
    }
}

impl Geometry for Round {
    fn address(&self, cell: Cell) -> Vec<usize> {
        let (ring, position) = self.ring_and_position(cell);
        vec![ring, position as usize]
    }

    fn bounds(&self) -> Rect {
        let diameter = 2.0 * self.rings() as f64;
        Rect::around(Point::ORIGIN, diameter, diameter)
    }

    fn center(&self, cell: Cell) -> Point {
        Point::polar(self.middle_radius(cell), self.middle_angle(cell))
    }

    fn area(&self, cell: Cell) -> Area {
        let inner = self.ring_and_position(cell).0 as f64;
        let (start, sweep) = self.angles(cell);
        Area::Sector { inner, outer: inner + 1.0, start, sweep }
    }

    fn cell_at(&self, at: Point) -> Option<Cell> {
        let ring = at.length() as usize;
        let turns = (90.0 - at.angle()).rem_euclid(360.0) / 360.0;
        if ring >= self.rings() {
            return None;
        }
        Some(self.cell(ring, (turns * f64::from(self.size(ring))) as u32))
    }

    fn inner_wall(&self, a: Cell, b: Cell) -> Option<Curve> {
        Some(self.wall_curve(self.wall_number(a, b)))
    }

    fn outer_wall(&self, cell: Cell, edge: Edge) -> Option<Curve> {
        let outermost = self.ring_and_position(cell).0 + 1 == self.rings();
        if outermost && edge == Edge::Top { Some(self.arc(cell, self.rings())) } else { None }
    }

    fn visit_walls(&self, mut visit: impl FnMut(Wall, Curve)) {
        // All the inward walls come first, and then all the anticlockwise walls.
        for kind in [0, 1] {
            for wall in (1..self.cell_count() as u32).map(|owner| WallNumber(2 * owner + kind)) {
                visit(Wall::Inner(wall), self.wall_curve(wall));
            }
        }
        for cell in (self.starts[self.rings() - 1]..self.starts[self.rings()]).map(Cell) {
            visit(Wall::Outer(cell, Edge::Top), self.arc(cell, self.rings()));
        }
    }

    /// Follows each ring as an arc, and changes rings straight through the middle of the gap.
    fn route(&self, cells: &[Cell]) -> Vec<Curve> {
        let mut curves = Vec::new();
        let Some(&first) = cells.first() else { return curves };
        let mut arc_start = self.middle_angle(first);
        let mut angle = arc_start;
        for &[from, to] in cells.array_windows() {
            let radius = self.middle_radius(from);
            let next_radius = self.middle_radius(to);
            if radius != next_radius {
                let gap = angle + turn_between(angle, self.middle_angle(from.max(to)));
                curves.extend(self.arc_along_ring(from, arc_start, gap));
                curves.push(Curve::Line {
                    from: Point::polar(radius, gap),
                    to: Point::polar(next_radius, gap),
                });
                arc_start = gap;
                angle = gap;
            }
            angle += turn_between(angle, self.middle_angle(to));
        }
        curves.extend(self.arc_along_ring(cells[cells.len() - 1], arc_start, angle));
        curves
    }
}

//! Rings around a middle cell. Cells count outward, and within a ring clockwise from 12 o'clock.
//!
//! A cell owns its inward wall (2 × cell) and its anticlockwise wall (2 × cell + 1).

use std::f64::consts::TAU;
use std::sync::Arc;

use super::{About, Geometry, Graph, Wall};
use crate::base::geometry::{Area, Curve, Point, Rect, point, turn_between};
use crate::maze::cell::{Cell, Cells, WallNumber};
use crate::maze::{Dice, Door, Doors, Edge, Grid};

pub const ABOUT: About = About {
    word: "round",
    label: "Round",
    called: "round maze",
    unit: "rings",
    order: "ring by ring from the center",
    sizes: &["rings"],
    levels: &[&[4], &[6], &[9], &[15], &[24]],
    lettered: &[3],
    doors: &[Doors::Center, Doors::Across, Doors::Farthest, Doors::Closed],
    characters: point(6.0, 3.0),
    gap: 1.0,
    grid: |lengths| Grid::round(lengths[0]),
};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Round {
    /// The first cell of each ring, and last of all the number of cells.
    starts: Arc<[u32]>,
    /// The rings after which the cells split.
    last_of_a_size: Arc<[usize]>,
}

impl Round {
    /// How many cells each ring has: 1, 6, 12, 24, 24... Cells split when they grow too wide.
    pub fn ring_sizes() -> impl Iterator<Item = u32> {
        (0..).scan(1, |size, ring: u32| {
            *size *= (TAU * f64::from(ring) / f64::from(*size)).round().max(1.0) as u32;
            Some(*size)
        })
    }

    pub fn new(rings: usize) -> Round {
        let mut starts = vec![0];
        for (ring, size) in Round::ring_sizes().take(rings).enumerate() {
            starts.push(starts[ring] + size);
        }
        let splits = |&ring: &usize| starts[ring + 2] - starts[ring + 1] > starts[ring + 1] - starts[ring];
        Round { last_of_a_size: (0..rings - 1).filter(splits).collect(), starts: starts.into() }
    }

    pub fn rings(&self) -> usize {
        self.starts.len() - 1
    }

    /// The cell at this place, counting on around the ring if need be.
    pub fn cell(&self, ring: usize, place: u32) -> Cell {
        Cell(self.starts[ring] + place % self.size(ring))
    }

    fn size(&self, ring: usize) -> u32 {
        self.starts[ring + 1] - self.starts[ring]
    }

    fn ring_place(&self, cell: Cell) -> (usize, u32) {
        let ring = self.starts.partition_point(|&start| start <= cell.0) - 1;
        (ring, cell.0 - self.starts[ring])
    }

    fn inward(&self, ring: usize, place: u32) -> Cell {
        self.cell(ring - 1, place / (self.size(ring) / self.size(ring - 1)))
    }

    fn anticlockwise(&self, ring: usize, place: u32) -> Cell {
        self.cell(ring, place + self.size(ring) - 1)
    }

    /// The angle at which a cell begins, and how far it sweeps (clockwise, so below 0).
    fn angles(&self, cell: Cell) -> (f64, f64) {
        let (ring, place) = self.ring_place(cell);
        let sweep = -360.0 / f64::from(self.size(ring));
        (90.0 + sweep * f64::from(place), sweep)
    }

    fn middle_angle(&self, cell: Cell) -> f64 {
        let (start, sweep) = self.angles(cell);
        start + sweep / 2.0
    }

    fn middle_radius(&self, cell: Cell) -> f64 {
        if cell == Cell::FIRST { 0.0 } else { self.ring_place(cell).0 as f64 + 0.5 }
    }

    fn arc(&self, cell: Cell, radius: usize) -> Curve {
        let (start, sweep) = self.angles(cell);
        Curve::Arc { center: Point::ORIGIN, radius: radius as f64, start, sweep }
    }

    fn wall_curve(&self, wall: WallNumber) -> Curve {
        let owner = Cell(wall.0 / 2);
        let (ring, _) = self.ring_place(owner);
        if wall.0.is_multiple_of(2) {
            return self.arc(owner, ring);
        }
        let (angle, _) = self.angles(owner);
        Curve::Line { from: Point::polar(ring as f64, angle), to: Point::polar(ring as f64 + 1.0, angle) }
    }
}

impl Graph for Round {
    fn about(&self) -> &'static About {
        &ABOUT
    }

    fn lengths(&self) -> Vec<usize> {
        vec![self.rings()]
    }

    fn far_ends(&self) -> (Cell, Cell) {
        (self.cell(self.rings() - 1, 0), Cell::FIRST)
    }

    fn own_doors(&self, doors: Doors, _: impl FnOnce() -> Dice) -> Option<(Door, Door)> {
        (doors == Doors::Center).then(|| (Door::open(self.far_ends().0, Edge::Top), Door::shut(Cell::FIRST)))
    }

    fn cell_count(&self) -> usize {
        self.starts[self.rings()] as usize
    }

    fn wall_numbers(&self) -> usize {
        2 * self.cell_count()
    }

    fn neighbors_that(&self, cell: Cell, test: impl Fn(Cell) -> bool) -> Cells {
        let (ring, place) = self.ring_place(cell);
        let mut found = Cells::new();
        if ring > 0 {
            let beside =
                [self.inward(ring, place), self.anticlockwise(ring, place), self.cell(ring, place + 1)];
            found.extend(beside.into_iter().filter(|&next| test(next)));
        }
        if ring + 1 < self.rings() {
            let split = self.size(ring + 1) / self.size(ring);
            found.extend(
                (0..split).map(|part| self.cell(ring + 1, place * split + part)).filter(|&next| test(next)),
            );
        }
        found
    }

    fn wall_number(&self, a: Cell, b: Cell) -> WallNumber {
        let (low, high) = (a.0.min(b.0), a.0.max(b.0));
        let (ring, _) = self.ring_place(Cell(high));
        if low < self.starts[ring] {
            WallNumber(2 * high)
        } else if low + 1 == high {
            WallNumber(2 * high + 1)
        } else {
            WallNumber(2 * low + 1) // the ring closes here, at 12 o'clock
        }
    }

    fn ends(&self, wall: WallNumber) -> (Cell, Cell) {
        let owner = Cell(wall.0 / 2);
        let (ring, place) = self.ring_place(owner);
        (
            if wall.0.is_multiple_of(2) { self.inward(ring, place) } else { self.anticlockwise(ring, place) },
            owner,
        )
    }

    /// In to some ring, around it, and out again. Of rings with as many cells, the outermost is the nearest.
    fn steps_between(&self, a: Cell, b: Cell) -> u32 {
        let ends = [a, b].map(|cell| self.ring_place(cell));
        let by_way_of = |ring: usize| {
            let size = self.size(ring);
            let [a, b] = ends.map(|(own, place)| place / (self.size(own) / size));
            (ends[0].0 + ends[1].0 - 2 * ring) as u32 + a.abs_diff(b).min(size - a.abs_diff(b))
        };
        let inner = ends[0].0.min(ends[1].0);
        let smaller = self.last_of_a_size.iter().copied().take_while(|&ring| ring < inner);
        smaller.map(by_way_of).fold(by_way_of(inner), u32::min)
    }
}

impl Geometry for Round {
    fn address(&self, cell: Cell) -> Vec<usize> {
        let (ring, place) = self.ring_place(cell);
        vec![ring, place as usize]
    }

    fn bounds(&self) -> Rect {
        let diameter = 2.0 * self.rings() as f64;
        Rect::around(Point::ORIGIN, diameter, diameter)
    }

    fn center(&self, cell: Cell) -> Point {
        Point::polar(self.middle_radius(cell), self.middle_angle(cell))
    }

    fn area(&self, cell: Cell) -> Area {
        let inner = self.ring_place(cell).0 as f64;
        let (start, sweep) = self.angles(cell);
        Area::Sector { inner, outer: inner + 1.0, start, sweep }
    }

    fn cell_at(&self, at: Point) -> Option<Cell> {
        let ring = at.length() as usize;
        let turns = (90.0 - at.angle()).rem_euclid(360.0) / 360.0;
        (ring < self.rings()).then(|| self.cell(ring, (turns * f64::from(self.size(ring))) as u32))
    }

    fn inner_wall(&self, a: Cell, b: Cell) -> Option<Curve> {
        Some(self.wall_curve(self.wall_number(a, b)))
    }

    fn outer_wall(&self, cell: Cell, edge: Edge) -> Option<Curve> {
        let outermost = self.ring_place(cell).0 + 1 == self.rings();
        (outermost && edge == Edge::Top).then(|| self.arc(cell, self.rings()))
    }

    fn each_wall(&self, mut visit: impl FnMut(Wall, Curve)) {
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
        let mut entered_at = self.middle_angle(first);
        let mut now_at = entered_at;
        let along_ring = |cell: Cell, start: f64, end: f64| {
            let (radius, sweep) = (self.middle_radius(cell), end - start);
            (radius > 0.0 && sweep.abs() > 1e-9).then_some(Curve::Arc {
                center: Point::ORIGIN,
                radius,
                start,
                sweep,
            })
        };
        for pair in cells.windows(2) {
            let (from, to) = (pair[0], pair[1]);
            let (radius, next_radius) = (self.middle_radius(from), self.middle_radius(to));
            if radius != next_radius {
                let gap = now_at + turn_between(now_at, self.middle_angle(from.max(to)));
                curves.extend(along_ring(from, entered_at, gap));
                curves.push(Curve::Line {
                    from: Point::polar(radius, gap),
                    to: Point::polar(next_radius, gap),
                });
                (entered_at, now_at) = (gap, gap);
            }
            now_at += turn_between(now_at, self.middle_angle(to));
        }
        curves.extend(along_ring(cells[cells.len() - 1], entered_at, now_at));
        curves
    }

    fn signs(&self) -> Vec<(Point, String)> {
        Vec::new()
    }
}

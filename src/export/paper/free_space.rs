//! Finds room for a sign outside a maze of any shape. Lengths are in cells.

use std::collections::HashSet;

use crate::base::geometry::{Curve, Point, Rect, point};
use crate::maze::{Grid, Wall};

/// Between the spots that a search tries. The narrowest notch is three steps wide.
const STEP: f64 = 0.19;

/// All that lies within `radius` of a line: the room that one sign takes.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Capsule {
    pub center: Point,
    /// From its center to one end of its line.
    pub half: Point,
    pub radius: f64,
}

impl Capsule {
    pub fn disc(center: Point, radius: f64) -> Capsule {
        Capsule { center, half: Point::ORIGIN, radius }
    }

    pub fn at(self, center: Point) -> Capsule {
        Capsule { center, ..self }
    }

    /// How far it reaches from its center, in a direction of length 1.
    pub fn reach(self, way: Point) -> f64 {
        self.half.dot(way).abs() + self.radius
    }

    pub fn bounds(self) -> Rect {
        Rect::between(self.center - self.half, self.center + self.half).grown(self.radius)
    }

    /// Points of its line, so close together that their discs stand for the whole.
    fn beads(self) -> impl Iterator<Item = Point> + Clone {
        let count = (2.0 * self.half.length() / self.radius).ceil() as i32;
        (-count..=count)
            .map(move |bead| self.center + self.half * (f64::from(bead) / f64::from(count.max(1))))
    }

    pub fn overlaps(self, other: Capsule) -> bool {
        let line = Curve::Line { from: other.center - other.half, to: other.center + other.half };
        self.beads().any(|bead| line.distance(bead) < self.radius + other.radius)
    }
}

/// The paper around a maze.
pub struct FreeSpace {
    grid: Grid,
    /// The outer walls, with those of the doors. Each has its bounds, since most are too far off to measure.
    rim: Vec<(Curve, Rect)>,
    /// How far a sign keeps from the middle of a wall.
    pub margin: f64,
}

impl FreeSpace {
    pub fn around(grid: &Grid) -> FreeSpace {
        let (grid, mut rim) = (grid.without_blocks(), Vec::new());
        grid.each_wall(|wall, curve| {
            rim.extend(matches!(wall, Wall::Outer(..)).then(|| (curve, curve.bounds())))
        });
        FreeSpace { grid, rim, margin: 0.0 }
    }

    pub fn has_room_for(&self, capsule: Capsule) -> bool {
        let least = capsule.radius + self.margin - 1e-9;
        let reach = capsule.bounds().grown(self.margin);
        let mut near = self.rim.iter().filter(|(_, bounds)| bounds.overlaps(reach));
        near.all(|(wall, _)| capsule.beads().all(|bead| wall.distance(bead) >= least))
            && self.grid.cell_at(capsule.center).is_none()
    }

    /// A quick test, which can miss the corner of a cell.
    fn seems_clear(&self, at: Point, radius: f64) -> bool {
        let around = [Point::ORIGIN, point(1.0, 0.0), point(0.0, 1.0), point(-1.0, 0.0), point(0.0, -1.0)];
        around.into_iter().all(|way| self.grid.cell_at(at + way * radius).is_none())
    }

    /// The shortest way that keeps outside the cells, from the nearest spot that `suits` back to `start`.
    ///
    /// It is a breadth-first search. It finds nothing only from a hole in the maze.
    pub fn path_from_nearest(&self, start: Point, suits: &dyn Fn(Point) -> bool) -> Option<Vec<Point>> {
        let spot = |(x, y): (i32, i32)| start + point(x.into(), y.into()) * STEP;
        // Each spot that was reached, with the place in this list of the one that it came from.
        let (mut reached, mut seen, mut next) = (vec![((0, 0), 0)], HashSet::from([(0, 0)]), 0);
        while !suits(spot(reached.get(next)?.0)) {
            let (x, y) = reached[next].0;
            for (right, up) in [(0, 1), (1, 0), (-1, 0), (0, -1), (1, 1), (-1, 1), (1, -1), (-1, -1)] {
                let neighbor = (x + right, y + up);
                if seen.insert(neighbor) && self.seems_clear(spot(neighbor), STEP) {
                    reached.push((neighbor, next));
                }
            }
            next += 1;
        }
        let places = std::iter::successors(Some(next), |&place| (place > 0).then(|| reached[place].1));
        Some(places.map(|place| spot(reached[place].0)).collect())
    }
}

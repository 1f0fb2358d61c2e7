//! Finds room for a marker outside a maze of any shape. Lengths are in cells.

use std::collections::{HashMap, VecDeque};

use crate::base::geometry::{Curve, Point, Rect, point};
use crate::maze::{Grid, Wall};

/// The distance between the spots that a search tries. The narrowest notch of an outline is three steps wide.
const STEP: f64 = 0.19;
const DIRECTIONS: [(i32, i32); 8] = [(0, 1), (1, 0), (-1, 0), (0, -1), (1, 1), (-1, 1), (1, -1), (-1, -1)];

/// The room that one marker takes: all the points within `radius` of a straight line.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Capsule {
    pub center: Point,
    /// This leads from the center to one end of the line.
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

    /// How far the capsule reaches from its center. `direction` must have length 1.
    pub fn reach(self, direction: Point) -> f64 {
        self.half.dot(direction).abs() + self.radius
    }

    pub fn bounds(self) -> Rect {
        Rect::between(self.center - self.half, self.center + self.half).grown(self.radius)
    }

    pub fn overlaps(self, other: Capsule) -> bool {
        let line = Curve::Line { from: other.center - other.half, to: other.center + other.half };
        self.samples().any(|sample| line.distance(sample) < self.radius + other.radius)
    }

    /// Points along the line, so close together that discs around them cover nearly the whole capsule.
    fn samples(self) -> impl Iterator<Item = Point> {
        let count = (2.0 * self.half.length() / self.radius).ceil() as i32;
        (-count..=count)
            .map(move |step| self.center + self.half * (f64::from(step) / f64::from(count.max(1))))
    }
}

/// The paper around a maze.
pub struct FreeSpace {
    grid: Grid,
    /// The doors count as walls here. Each wall comes with its bounds, which quickly rule out those that are far away.
    outer_walls: Vec<(Curve, Rect)>,
    /// How far a marker must stay from the middle of a wall.
    pub margin: f64,
}

impl FreeSpace {
    pub fn around(grid: &Grid) -> FreeSpace {
        let grid = grid.without_blocks();
        let mut outer_walls = Vec::new();
        grid.visit_walls(|wall, curve| {
            if let Wall::Outer(..) = wall {
                outer_walls.push((curve, curve.bounds()));
            }
        });
        FreeSpace { grid, outer_walls, margin: 0.0 }
    }

    pub fn has_room_for(&self, capsule: Capsule) -> bool {
        let min_distance = capsule.radius + self.margin - 1e-9;
        let nearby = capsule.bounds().grown(self.margin);
        for (wall, bounds) in &self.outer_walls {
            if bounds.overlaps(nearby) && capsule.samples().any(|sample| wall.distance(sample) < min_distance)
            {
                return false;
            }
        }
        self.grid.cell_at(capsule.center).is_none()
    }

    /// Searches breadth first, outside the cells, for the spot nearest to `start` that `is_suitable`.
    ///
    /// It returns the path from that spot back to `start`. It can fail only if `start` is in a hole of the maze.
    pub fn path_from_nearest(&self, start: Point, is_suitable: &dyn Fn(Point) -> bool) -> Option<Vec<Point>> {
        let position = |(x, y): (i32, i32)| start + point(x.into(), y.into()) * STEP;
        let mut queue = VecDeque::from([(0, 0)]);
        let mut came_from = HashMap::from([((0, 0), None)]);
        let mut spot = queue.pop_front()?;
        while !is_suitable(position(spot)) {
            for (right, up) in DIRECTIONS {
                let neighbor = (spot.0 + right, spot.1 + up);
                if !came_from.contains_key(&neighbor) && self.seems_free(position(neighbor)) {
                    came_from.insert(neighbor, Some(spot));
                    queue.push_back(neighbor);
                }
            }
            spot = queue.pop_front()?;
        }

        let mut path = vec![position(spot)];
        while let Some(previous) = came_from[&spot] {
            path.push(position(previous));
            spot = previous;
        }
        Some(path)
    }

    /// This is a quick test of five points, so it can miss the corner of a cell.
    fn seems_free(&self, at: Point) -> bool {
        let offsets =
            [Point::ORIGIN, point(STEP, 0.0), point(0.0, STEP), point(-STEP, 0.0), point(0.0, -STEP)];
        offsets.into_iter().all(|offset| self.grid.cell_at(at + offset).is_none())
    }
}

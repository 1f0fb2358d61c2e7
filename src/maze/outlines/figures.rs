//! The outlines that have a word. Printed mazes depend on every number here.
//!
//! A figure's middle is at the origin, and y points up.

use super::mesh::{Mesh, step};
use super::{Outline, pieces};
use crate::base::geometry::{Point, point};
use crate::maze::Grid;
use Part::{Limb, Oval, Polygon};

pub struct Figure {
    pub outline: Outline,
    pub word: &'static str,
    pub label: &'static str,
    pub size: Point,
    /// About how much of that box it fills.
    pub share: f64,
    /// Whether its parts are only the right half.
    is_mirrored: bool,
    parts: &'static [Part],
    /// Where it may end in a single cell.
    tips: &'static [[f32; 2]],
    /// The columns and rows of the first two levels, in squares, hexagons and triangles. With so few cells, one more
    /// can spoil a figure. With fewer than those for kids, it is not recognised.
    pub kids: [[usize; 2]; 3],
    pub easy: [[usize; 2]; 3],
}

enum Part {
    Polygon(&'static [[f32; 2]]),
    /// Its middle, how far it reaches to each side, and how far up and down.
    Oval([f32; 2], [f32; 3]),
    /// A line with round ends, and half its width.
    Limb([f32; 2], [f32; 2], f32),
}

pub static FIGURES: [Figure; 5] = [
    Figure {
        outline: Outline::Heart,
        word: "heart",
        label: "Heart",
        size: point(100.0, 92.0),
        share: 0.66,
        is_mirrored: true,
        parts: &[
            Oval([25.5, 20.0], [25.0, 26.0, 28.0]),
            Polygon(&[[-1.0, 20.0], [45.0, 2.0], [-1.0, -49.0]]),
        ],
        tips: &[[0.0, -46.0]],
        kids: [[9, 8], [9, 9], [15, 8]],
        easy: [[15, 14], [15, 15], [23, 12]],
    },
    Figure {
        outline: Outline::Star,
        word: "star",
        label: "Star",
        size: point(100.0, 94.0),
        share: 0.425,
        is_mirrored: true,
        parts: &[Polygon(&[
            [-1.0, 55.0],
            [14.0, 15.0],
            [55.0, 15.0],
            [23.0, -12.0],
            [34.0, -52.0],
            [-1.0, -27.0],
        ])],
        tips: &[[0.0, 47.0], [50.0, 13.0], [32.0, -47.0]],
        kids: [[15, 14], [13, 14], [19, 10]],
        easy: [[19, 18], [17, 19], [27, 15]],
    },
    Figure {
        outline: Outline::Tree,
        word: "tree",
        label: "Tree",
        size: point(80.0, 100.0),
        share: 0.49,
        is_mirrored: true,
        parts: &[
            Polygon(&[[-1.0, 53.0], [24.0, 20.0], [-1.0, 20.0]]),
            Polygon(&[[-1.0, 32.0], [34.0, -8.0], [-1.0, -8.0]]),
            Polygon(&[[-1.0, 10.0], [44.0, -36.0], [-1.0, -36.0]]),
            Polygon(&[[-1.0, 0.0], [8.5, 0.0], [8.5, -51.0], [-1.0, -51.0]]),
        ],
        tips: &[[0.0, 50.0], [22.0, 21.0], [32.0, -7.0], [40.0, -35.0]],
        kids: [[13, 14], [11, 15], [17, 11]],
        easy: [[17, 21], [15, 21], [23, 14]],
    },
    Figure {
        outline: Outline::Egg,
        word: "egg",
        label: "Egg",
        size: point(74.0, 100.0),
        share: 0.78,
        is_mirrored: true,
        parts: &[Oval([0.0, -13.0], [37.5, 58.0, 37.5]), Oval([0.0, 10.0], [26.5, 41.0, 30.0])],
        tips: &[],
        kids: [[8, 11], [7, 9], [15, 11]],
        easy: [[11, 15], [11, 17], [19, 14]],
    },
    Figure {
        outline: Outline::Turtle,
        word: "turtle",
        label: "Turtle",
        size: point(100.0, 60.0),
        share: 0.535,
        is_mirrored: false,
        parts: &[
            Oval([-10.0, -9.0], [33.0, 39.5, 6.0]),
            Limb([18.0, -8.0], [34.0, 0.0], 5.5),
            Oval([39.0, 5.0], [11.5, 9.5, 9.0]),
            Limb([9.0, -12.0], [11.0, -26.0], 6.8),
            Limb([-27.0, -12.0], [-29.0, -26.0], 6.8),
            Polygon(&[[-40.0, -2.0], [-54.0, -14.0], [-36.0, -13.0]]),
        ],
        tips: &[[-50.0, -12.0]],
        kids: [[18, 11], [18, 12], [29, 10]],
        easy: [[22, 13], [22, 15], [37, 13]],
    },
];

impl Figure {
    pub fn cut(&self, whole: &Grid, mesh: Mesh) -> Vec<bool> {
        let scale = mesh.scales_for(self.size);
        let spot = |place: usize| {
            let Point { x, y } = mesh.middle(place);
            point(if self.is_mirrored { x.abs() } else { x } / scale.x, y / scale.y)
        };
        let is_within = |at: Point| at.x.abs() < self.size.x * 0.4999 && at.y.abs() < self.size.y * 0.4999;
        let mut kept =
            Vec::from_iter((0..whole.cell_count()).map(spot).map(|at| is_within(at) && self.covers(at)));
        let near = 1.6 * step(mesh.shape).y / scale.y;
        let is_a_tip = |place| {
            let is_at = |tip: Point| {
                squared(spot(place) - tip) < near * near && (tip.x != 0.0 || spot(place).x == 0.0)
            };
            self.tips.iter().any(|&tip| is_at(at(tip)))
        };
        pieces::fill_holes(whole, mesh, &mut kept, usize::MAX);
        while pieces::trim(whole, &mut kept, &is_a_tip) {}
        kept
    }

    fn covers(&self, spot: Point) -> bool {
        self.parts.iter().any(|part| part.covers(spot))
    }
}

impl Part {
    fn covers(&self, spot: Point) -> bool {
        match *self {
            // From a point inside, a ray to the right crosses an odd number of sides.
            Polygon(corners) => {
                let is_crossed = |&side: &usize| {
                    let (a, b) = (at(corners[side]), at(corners[(side + 1) % corners.len()]));
                    (a.y > spot.y) != (b.y > spot.y) && spot.x < a.toward(b, (spot.y - a.y) / (b.y - a.y)).x
                };
                (0..corners.len()).filter(is_crossed).count() % 2 == 1
            }
            Oval(middle, [side, up, down]) => {
                let Point { x, y } = spot - at(middle);
                squared(point(x / f64::from(side), y / f64::from(if y > 0.0 { up } else { down }))) < 1.0
            }
            Limb(from, to, reach) => is_near_line(spot, at(from), at(to), reach.into()),
        }
    }
}

pub fn is_near_line(spot: Point, from: Point, to: Point, reach: f64) -> bool {
    let along = if from == to { 0.0 } else { (spot - from).dot(to - from) / squared(to - from) };
    squared(spot - from.toward(to, along.clamp(0.0, 1.0))) < reach * reach
}

fn at([x, y]: [f32; 2]) -> Point {
    point(x.into(), y.into())
}

fn squared(way: Point) -> f64 {
    way.dot(way)
}

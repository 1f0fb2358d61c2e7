//! The ready-made outlines, such as the heart. Printed mazes depend on every number here.
//!
//! A figure's middle is at the origin, and y points up.

use super::raster::{Raster, cell_spacing};
use super::{Outline, pieces};
use crate::base::geometry::{Point, point};
use crate::maze::Grid;
use Primitive::{Limb, Oval, Polygon};

/// A cell is kept only within this fraction of the figure's size from the origin, which is just inside its box.
const ALMOST_HALF: f64 = 0.4999;
/// A cell belongs to a tip if it is less than this many rows away from it.
const TIP_RADIUS: f64 = 1.6;

pub struct OutlineFigure {
    pub outline: Outline,
    pub word: &'static str,
    pub label: &'static str,
    pub size: Point,
    /// About what fraction of its box the figure fills.
    pub coverage: f64,
    /// Whether `parts` and `tips` describe only the right half.
    is_mirrored: bool,
    parts: &'static [Primitive],
    /// The points where the figure may end in a single cell.
    tips: &'static [[f32; 2]],
    /// The columns and rows of the first level, in squares, hexagons and triangles. They are chosen one by one, because
    /// at this size one more cell can spoil a figure. In a smaller grid, the figure cannot be recognized.
    pub kids_lengths: [[usize; 2]; 3],
    /// The columns and rows of the second level.
    pub easy_lengths: [[usize; 2]; 3],
}

enum Primitive {
    Polygon(&'static [[f32; 2]]),
    /// The center, and then the radius to the sides, upward and downward.
    Oval([f32; 2], [f32; 3]),
    /// The two ends of a line with round ends, and half its width.
    Limb([f32; 2], [f32; 2], f32),
}

pub static FIGURES: [OutlineFigure; 5] = [
    OutlineFigure {
        outline: Outline::Heart,
        word: "heart",
        label: "Heart",
        size: point(100.0, 92.0),
        coverage: 0.66,
        is_mirrored: true,
        parts: &[
            Oval([25.5, 20.0], [25.0, 26.0, 28.0]),
            Polygon(&[[-1.0, 20.0], [45.0, 2.0], [-1.0, -49.0]]),
        ],
        tips: &[[0.0, -46.0]],
        kids_lengths: [[9, 8], [9, 9], [15, 8]],
        easy_lengths: [[15, 14], [15, 15], [23, 12]],
    },
    OutlineFigure {
        outline: Outline::Star,
        word: "star",
        label: "Star",
        size: point(100.0, 94.0),
        coverage: 0.425,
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
        kids_lengths: [[15, 14], [13, 14], [19, 10]],
        easy_lengths: [[19, 18], [17, 19], [27, 15]],
    },
    OutlineFigure {
        outline: Outline::Tree,
        word: "tree",
        label: "Tree",
        size: point(80.0, 100.0),
        coverage: 0.49,
        is_mirrored: true,
        parts: &[
            Polygon(&[[-1.0, 53.0], [24.0, 20.0], [-1.0, 20.0]]),
            Polygon(&[[-1.0, 32.0], [34.0, -8.0], [-1.0, -8.0]]),
            Polygon(&[[-1.0, 10.0], [44.0, -36.0], [-1.0, -36.0]]),
            Polygon(&[[-1.0, 0.0], [8.5, 0.0], [8.5, -51.0], [-1.0, -51.0]]),
        ],
        tips: &[[0.0, 50.0], [22.0, 21.0], [32.0, -7.0], [40.0, -35.0]],
        kids_lengths: [[13, 14], [11, 15], [17, 11]],
        easy_lengths: [[17, 21], [15, 21], [23, 14]],
    },
    OutlineFigure {
        outline: Outline::Egg,
        word: "egg",
        label: "Egg",
        size: point(74.0, 100.0),
        coverage: 0.78,
        is_mirrored: true,
        parts: &[Oval([0.0, -13.0], [37.5, 58.0, 37.5]), Oval([0.0, 10.0], [26.5, 41.0, 30.0])],
        tips: &[],
        kids_lengths: [[8, 11], [7, 9], [15, 11]],
        easy_lengths: [[11, 15], [11, 17], [19, 14]],
    },
    OutlineFigure {
        outline: Outline::Turtle,
        word: "turtle",
        label: "Turtle",
        size: point(100.0, 60.0),
        coverage: 0.535,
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
        kids_lengths: [[18, 11], [18, 12], [29, 10]],
        easy_lengths: [[22, 13], [22, 15], [37, 13]],
    },
];

impl OutlineFigure {
    /// For each cell of a whole grid, whether the figure keeps it.
    pub fn cut(&self, whole: &Grid, raster: Raster) -> Vec<bool> {
        let scale = raster.scale_to_fit(self.size);
        let position = |index: usize| {
            let center = raster.center(index);
            let x = if self.is_mirrored { center.x.abs() } else { center.x };
            point(x / scale.x, center.y / scale.y)
        };
        let mut kept: Vec<bool> =
            (0..whole.cell_count()).map(|index| self.contains(position(index))).collect();
        pieces::fill_holes(whole, raster, &mut kept, usize::MAX);
        let tip_radius = TIP_RADIUS * cell_spacing(raster.shape).y / scale.y;
        let is_tip = |index| self.is_near_tip(position(index), tip_radius);
        // Removing a loose cell can make its neighbor loose, so this repeats until nothing changes.
        while pieces::trim(whole, &mut kept, &is_tip) {}
        kept
    }

    fn contains(&self, at: Point) -> bool {
        let is_in_box = at.x.abs() < self.size.x * ALMOST_HALF && at.y.abs() < self.size.y * ALMOST_HALF;
        is_in_box && self.parts.iter().any(|part| part.contains(at))
    }

    /// A tip on the middle line only counts for cells that are on that line too.
    fn is_near_tip(&self, at: Point, radius: f64) -> bool {
        let mut tips = self.tips.iter().copied().map(to_point);
        tips.any(|tip| length_squared(at - tip) < radius * radius && (tip.x != 0.0 || at.x == 0.0))
    }
}

impl Primitive {
    fn contains(&self, at: Point) -> bool {
        match *self {
            Polygon(corners) => polygon_contains(corners, at),
            Oval(center, [sideways, up, down]) => {
                let offset = at - to_point(center);
                let vertical = if offset.y > 0.0 { up } else { down };
                length_squared(point(offset.x / f64::from(sideways), offset.y / f64::from(vertical))) < 1.0
            }
            Limb(from, to, radius) => is_near_line(at, to_point(from), to_point(to), radius.into()),
        }
    }
}

/// From a point inside a polygon, a ray to the right crosses an odd number of sides.
///
/// Some cells lie exactly on a side. A geometry library rounds those differently, which would change printed mazes.
fn polygon_contains(corners: &[[f32; 2]], at: Point) -> bool {
    let mut crossings = 0;
    for side in 0..corners.len() {
        let from = to_point(corners[side]);
        let to = to_point(corners[(side + 1) % corners.len()]);
        if (from.y > at.y) != (to.y > at.y) {
            let crossing = from.interpolate(to, (at.y - from.y) / (to.y - from.y));
            if at.x < crossing.x {
                crossings += 1;
            }
        }
    }
    crossings % 2 == 1
}

pub fn is_near_line(at: Point, from: Point, to: Point, radius: f64) -> bool {
    length_squared(at - at.nearest_on_line(from, to)) < radius * radius
}

fn to_point([x, y]: [f32; 2]) -> Point {
    point(x.into(), y.into())
}

fn length_squared(vector: Point) -> f64 {
    vector.dot(vector)
}

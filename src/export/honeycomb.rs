//! The walls of hexagons make no straight runs, and as they come they would make a PDF three times a square's.
//!
//! So they are cut into bands of two rows. Each is measured from its own foot, which gives all bands the same numbers,
//! and that packs well. Within a band, the pen is lifted as seldom as can be.

use std::collections::{BTreeMap, HashMap};

use smallvec::SmallVec;

use crate::base::geometry::{Curve, Placement, Point, point};

/// Each band's lines, with where they belong. Any other strokes stay one band, as they are.
pub fn bands(curves: Vec<Curve>) -> Vec<(Placement, Vec<Curve>)> {
    let Some(side) = side_of_hexagons(&curves) else { return vec![(Placement::SAME, curves)] };
    let (lowest, height) = (curves[0].bounds().min.y, 3.0 * side);
    let mut bands: BTreeMap<i64, Vec<Curve>> = BTreeMap::new();
    for line in curves {
        bands.entry(((line.at(0.5).y - lowest) / height).floor() as i64).or_default().push(line);
    }
    let from_its_foot = |(number, lines): (i64, Vec<Curve>)| {
        let foot = point(0.0, lowest + number as f64 * height);
        let lowered = in_trails(&lines).into_iter().map(|line| Placement::shifted(foot * -1.0).curve(line));
        (Placement::shifted(foot), lowered.collect())
    };
    bands.into_iter().map(from_its_foot).collect()
}

/// They are many lines of one length, and some of them are slanted.
fn side_of_hexagons(curves: &[Curve]) -> Option<f64> {
    let side = curves.get(100)?.length();
    let is_a_side =
        |curve: &Curve| matches!(curve, Curve::Line { .. }) && (curve.length() - side).abs() < 1e-9;
    let is_slanted = |curve: &Curve| curve.bounds().width().min(curve.bounds().height()) > side / 4.0;
    (curves.iter().all(is_a_side) && curves.iter().any(is_slanted)).then_some(side)
}

/// The same lines, each where it can going on from the last.
fn in_trails(lines: &[Curve]) -> Vec<Curve> {
    let (mut corners, mut trails) = (Corners::of(lines), Vec::with_capacity(lines.len()));
    // A trail has to end where an odd number of lines meet, so to begin there saves one.
    for only_odd in [true, false] {
        for first in 0..corners.points.len() {
            while !corners.joined[first].is_empty() && (!only_odd || corners.joined[first].len() % 2 == 1) {
                corners.take_trail(first, &mut trails);
            }
        }
    }
    trails
}

/// A graph: each point where lines end, with the points at their other ends.
struct Corners {
    points: Vec<Point>,
    joined: Vec<SmallVec<[usize; 3]>>,
}

impl Corners {
    fn of(lines: &[Curve]) -> Corners {
        let mut corners = Corners { points: Vec::new(), joined: Vec::new() };
        let mut numbers = HashMap::with_capacity(lines.len());
        for &line in lines {
            let Curve::Line { from, to } = line else { continue };
            let [a, b] = [from, to].map(|end| {
                *numbers.entry((end.x.to_bits(), end.y.to_bits())).or_insert_with(|| {
                    corners.points.push(end);
                    corners.joined.push(SmallVec::new());
                    corners.points.len() - 1
                })
            });
            corners.joined[a].push(b);
            corners.joined[b].push(a);
        }
        corners
    }

    fn take_trail(&mut self, mut here: usize, trails: &mut Vec<Curve>) {
        while let Some(next) = self.joined[here].pop() {
            let back = self.joined[next].iter().position(|&corner| corner == here);
            self.joined[next].remove(back.expect("a line is known at both its ends"));
            trails.push(Curve::Line { from: self.points[here], to: self.points[next] });
            here = next;
        }
    }
}

//! The pictures for a child. Each keeps within a circle, and reads in black and white.

use crate::base::geometry::{Point, point};
use crate::picture::{Painter, palette};
use crate::turtle::Color;

/// Far from the red of an answer, and pale enough for its seeds to show on a photocopy.
const BERRY: Color = Color([244, 112, 120]);
const LEAF: Color = Color([60, 150, 70]);
const SEEDS: [Point; 10] = [
    point(-0.25, 0.03),
    point(-0.08, -0.02),
    point(0.08, -0.02),
    point(0.25, 0.03),
    point(-0.17, -0.13),
    point(0.0, -0.16),
    point(0.17, -0.13),
    point(-0.08, -0.27),
    point(0.08, -0.27),
    point(0.0, -0.37),
];
/// The right half of the crown of leaves, from the top.
const CROWN: [Point; 7] = [
    point(0.04, 0.31),
    point(0.2, 0.38),
    point(0.16, 0.28),
    point(0.33, 0.22),
    point(0.15, 0.19),
    point(0.17, 0.08),
    point(0.06, 0.16),
];

/// The turtle of the window, with eyes and a shell that are worth drawing at this size.
pub fn turtle(painter: &mut Painter, center: Point, heading: f64, diameter: f64) {
    let size = diameter / 1.14;
    let spot = |ahead: f64, left: f64| center.beside(heading, ahead * size, left * size);
    painter.sprite(center, heading, size, palette::TURTLE);
    painter.line(
        spot(-0.07, 0.0),
        spot(0.03, 0.0),
        0.47 * size,
        palette::SNAKE.mixed(palette::SEARCHED, 0.55),
    );
    let plate = |radius: f64, corner: u8| {
        let Point { x, y } = Point::polar(radius, 60.0 * f64::from(corner));
        spot(x * 1.2 - 0.02, y)
    };
    for corner in 0..6 {
        painter.line(plate(0.115, corner), plate(0.115, corner + 1), 0.025 * size, palette::TURTLE);
        painter.line(plate(0.115, corner), plate(0.245, corner), 0.025 * size, palette::TURTLE);
    }
    for left in [-0.058, 0.058] {
        painter.dot(spot(0.425, left), 0.085 * size, Color::WHITE);
        painter.dot(spot(0.437, left), 0.045 * size, palette::INK);
    }
}

pub fn strawberry(painter: &mut Painter, center: Point, diameter: f64) {
    let mut outlined = |corners: &[Point], color| {
        let corners = Vec::from_iter(corners.iter().chain(&corners[..1]).map(|&at| center + at * diameter));
        painter.polygon(&corners, color);
        corners.windows(2).for_each(|side| painter.line(side[0], side[1], 0.022 * diameter, palette::INK));
    };
    // An egg, with its point down and its top flattened.
    let skin = |step: u8| {
        let [once, twice] = [10.0, 20.0].map(|degrees| Point::polar(1.0, degrees * f64::from(step)));
        point(0.35 * once.y * (1.0 + 0.36 * once.x), 0.37 * once.x - 0.06 * twice.x - 0.05)
    };
    outlined(&Vec::from_iter((0..36).map(skin)), BERRY);
    outlined(&[point(-0.03, 0.28), point(0.0, 0.47), point(0.07, 0.46), point(0.03, 0.28)], LEAF);
    let left_half = CROWN.into_iter().rev().map(|at| point(-at.x, at.y));
    outlined(&Vec::from_iter(CROWN.into_iter().chain([point(0.0, 0.06)]).chain(left_half)), LEAF);
    for seed in SEEDS {
        let at = center + seed * diameter;
        painter.line(at, at + point(seed.x * 0.06, 0.025) * diameter, 0.028 * diameter, palette::INK);
    }
}

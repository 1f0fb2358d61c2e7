//! The turtle and the strawberry on a child's maze. Each fits in a circle, and is clear in black and white.

use crate::base::geometry::{Point, point};
use crate::picture::{Painter, palette};
use crate::turtle::Color;

/// This is unlike the red of an answer, and pale enough for the seeds to show on a photocopy.
const BERRY_COLOR: Color = Color([244, 112, 120]);
const LEAF_COLOR: Color = Color([60, 150, 70]);

// These points are for a strawberry with a diameter of 1.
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
const STEM: [Point; 4] = [point(-0.03, 0.28), point(0.0, 0.47), point(0.07, 0.46), point(0.03, 0.28)];
const RIGHT_HALF_OF_LEAVES: [Point; 7] = [
    point(0.04, 0.31),
    point(0.2, 0.38),
    point(0.16, 0.28),
    point(0.33, 0.22),
    point(0.15, 0.19),
    point(0.17, 0.08),
    point(0.06, 0.16),
];
const BOTTOM_OF_LEAVES: Point = point(0.0, 0.06);

/// Draws the window's turtle, and adds a patterned shell and eyes, because it is larger on paper.
pub fn turtle(painter: &mut Painter, center: Point, heading: f64, diameter: f64) {
    let size = diameter / 1.14;
    let spot = |ahead: f64, left: f64| center.beside(heading, ahead * size, left * size);
    painter.turtle(center, heading, size, palette::TURTLE);

    let shell_color = palette::SNAKE.mixed(palette::SEARCHED, 0.55);
    painter.line(spot(-0.07, 0.0), spot(0.03, 0.0), 0.47 * size, shell_color);
    // The shell has a hexagon in its middle, with a line going out from each corner.
    let hexagon = |radius: f64, corner: u8| {
        let Point { x, y } = Point::polar(radius, 60.0 * f64::from(corner));
        spot(x * 1.2 - 0.02, y)
    };
    for corner in 0..6 {
        painter.line(hexagon(0.115, corner), hexagon(0.115, corner + 1), 0.025 * size, palette::TURTLE);
        painter.line(hexagon(0.115, corner), hexagon(0.245, corner), 0.025 * size, palette::TURTLE);
    }

    for eye in [-0.058, 0.058] {
        painter.dot(spot(0.425, eye), 0.085 * size, Color::WHITE);
        painter.dot(spot(0.437, eye), 0.045 * size, palette::INK);
    }
}

pub fn strawberry(painter: &mut Painter, center: Point, diameter: f64) {
    let berry: Vec<Point> = (0..36).map(|step| edge_of_berry(10.0 * f64::from(step))).collect();
    let mut leaves = RIGHT_HALF_OF_LEAVES.to_vec();
    leaves.push(BOTTOM_OF_LEAVES);
    leaves.extend(RIGHT_HALF_OF_LEAVES.iter().rev().map(|at| point(-at.x, at.y)));

    draw_outlined(painter, &berry, center, diameter, BERRY_COLOR);
    draw_outlined(painter, &STEM, center, diameter, LEAF_COLOR);
    draw_outlined(painter, &leaves, center, diameter, LEAF_COLOR);
    for seed in SEEDS {
        let at = center + seed * diameter;
        painter.line(at, at + point(seed.x * 0.06, 0.025) * diameter, 0.028 * diameter, palette::INK);
    }
}

/// The berry is shaped like an egg, with its tip down and its top flattened. The angle 0 is at the top.
fn edge_of_berry(degrees: f64) -> Point {
    let Point { x: cos, y: sin } = Point::polar(1.0, degrees);
    let flattening = 0.06 * Point::polar(1.0, 2.0 * degrees).x;
    point(0.35 * sin * (1.0 + 0.36 * cos), 0.37 * cos - flattening - 0.05)
}

fn draw_outlined(painter: &mut Painter, shape: &[Point], center: Point, diameter: f64, color: Color) {
    let mut corners: Vec<Point> = shape.iter().map(|&at| center + at * diameter).collect();
    corners.push(corners[0]);
    painter.polygon(&corners, color);
    for side in corners.windows(2) {
        painter.line(side[0], side[1], 0.022 * diameter, palette::INK);
    }
}

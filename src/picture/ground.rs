//! Mud is dots and water is waves, so both read with no color. They keep to a cell's rim, and leave its middle to its number.

use super::{Painter, palette};
use crate::base::geometry::{Area, Curve, Point, Rect, point};
use crate::base::words::Word;
use crate::maze::{Ground, Maze};
use crate::turtle::Color;

const CLODS: [Point; 8] = [
    point(-0.33, 0.32),
    point(-0.05, 0.38),
    point(0.3, 0.35),
    point(0.37, 0.06),
    point(0.33, -0.31),
    point(0.06, -0.38),
    point(-0.3, -0.35),
    point(-0.37, -0.05),
];
/// How high each wave lies.
const WAVES: [f64; 3] = [0.36, 0.03, -0.3];

/// A cell's color where it has no tint. Mud is darker than grass, and water darker still.
pub fn color(ground: Ground) -> Option<Color> {
    match ground {
        Ground::Grass => None,
        Ground::Mud => Some(palette::MUD),
        Ground::Water => Some(palette::WATER),
    }
}

/// One kind after the other, since marks of one color are drawn together.
pub fn patterns(painter: &mut Painter, maze: &Maze) {
    for ground in [Ground::Mud, Ground::Water] {
        for cell in maze.grid.cells().filter(|&cell| maze.ground_at(cell) == ground) {
            // A square has room in its corners, which other cells lack.
            let size = if let Area::Polygon(_) = maze.grid.area(cell) { 0.86 } else { 1.0 };
            pattern(painter, ground, maze.grid.center(cell), size);
        }
    }
}

/// For cells too small for the patterns: one dot for mud, and one wave for water.
pub fn signs(painter: &mut Painter, maze: &Maze) {
    let centers = |ground| {
        maze.grid
            .cells()
            .filter(move |&cell| maze.ground_at(cell) == ground)
            .map(|cell| maze.grid.center(cell))
    };
    centers(Ground::Mud).for_each(|center| painter.dot(center, 0.32, palette::CLOD));
    for center in centers(Ground::Water) {
        let wave = Curve::Arc { center: center + point(0.0, 0.25), radius: 0.35, start: 210.0, sweep: 120.0 };
        painter.stroke(wave, 0.12, palette::WAVE);
    }
}

fn pattern(painter: &mut Painter, ground: Ground, center: Point, size: f64) {
    match ground {
        Ground::Grass => {}
        Ground::Mud => {
            CLODS.into_iter().for_each(|at| painter.dot(center + at * size, 0.11 * size, palette::CLOD))
        }
        Ground::Water => {
            for at in WAVES.into_iter().flat_map(|y| [-0.25, 0.0, 0.25].map(|x| point(x, y + 0.06))) {
                let wave = Curve::Arc {
                    center: center + at * size,
                    radius: 0.144 * size,
                    start: 210.0,
                    sweep: 120.0,
                };
                painter.stroke(wave, 0.045 * size, palette::WAVE);
            }
        }
    }
}

/// A sample of each ground with its number, in the middle of `room`.
pub fn key(painter: &mut Painter, room: Rect, ink: Color) {
    // In heights of the type.
    const PART: f64 = 6.4;
    let size = (room.height() * 0.5).min(room.width() / (3.2 * PART));
    for (ground, along) in Ground::all().zip([-1.5, -0.45, 0.5]) {
        let at = room.center() + point(along * PART + 0.7, 0.0) * size;
        let sample = Rect::around(at, 1.4 * size, 1.4 * size);
        painter.patch(Area::Box(sample), color(ground).unwrap_or(Color::WHITE));
        pattern(painter, ground, at, sample.width());
        painter.corners(sample, 0.5, 0.05 * size, palette::GRAY);
        painter.text(
            at + point(1.05, -0.36) * size,
            &format!("{} {}", ground.word(), ground as u8),
            size,
            ink,
        );
    }
}

//! Draws mud as dots and water as waves, so that both are clear without color. Lengths are in cells.

use super::painter::Painter;
use super::palette;
use super::wording::{Phrase, Wording};
use crate::base::geometry::{Area, Curve, Point, Rect, point};
use crate::base::words::Word;
use crate::maze::{Cell, Ground, Maze};
use crate::turtle::Color;

/// The dots stay near the edge of the cell, and leave its middle free for a number.
const MUD_DOTS: [Point; 8] = [
    point(-0.33, 0.32),
    point(-0.05, 0.38),
    point(0.3, 0.35),
    point(0.37, 0.06),
    point(0.33, -0.31),
    point(0.06, -0.38),
    point(-0.3, -0.35),
    point(-0.37, -0.05),
];
const WAVE_ROWS: [f64; 3] = [0.36, 0.03, -0.3];
const WAVE_COLUMNS: [f64; 3] = [-0.25, 0.0, 0.25];

/// The color of a cell that has no tint. Mud is darker than grass, and water is darker still.
pub fn color(ground: Ground) -> Option<Color> {
    match ground {
        Ground::Grass => None,
        Ground::Mud => Some(palette::MUD),
        Ground::Water => Some(palette::WATER),
    }
}

/// All the mud is drawn before all the water, so that marks of one color can share a path in a file.
pub fn draw_patterns(painter: &mut Painter, maze: &Maze) {
    for ground in [Ground::Mud, Ground::Water] {
        for cell in cells_with(maze, ground) {
            // A hexagon or a triangle has less room in its corners than a square has.
            let size = if let Area::Polygon(_) = maze.grid.area(cell) { 0.86 } else { 1.0 };
            draw_pattern(painter, ground, maze.grid.center(cell), size);
        }
    }
}

/// Draws one dot for mud and one wave for water, in cells that are too small for the patterns.
pub fn draw_symbols(painter: &mut Painter, maze: &Maze) {
    for cell in cells_with(maze, Ground::Mud) {
        painter.dot(maze.grid.center(cell), 0.32, palette::MUD_DOT);
    }
    for cell in cells_with(maze, Ground::Water) {
        painter.stroke(wave(maze.grid.center(cell) + point(0.0, 0.25), 0.35), 0.12, palette::WAVE);
    }
}

/// Draws a sample of each ground with its name and its cost, in the middle of `room`.
pub fn draw_key(painter: &mut Painter, room: Rect, text_color: Color, wording: &dyn Wording) {
    /// The width of one sample with its text is the font size times this.
    const ITEM_WIDTH: f64 = 6.4;
    /// A text that is wider than this many font sizes makes all the items wider.
    const USUAL_TEXT_WIDTH: f64 = 4.0;
    /// Each item starts this many item widths from the middle.
    const ITEM_STARTS: [f64; 3] = [-1.5, -0.45, 0.5];
    let widths = Ground::all().map(|ground| wording.width(&wording.text(Phrase::Ground(ground))));
    let item_width = ITEM_WIDTH * (widths.fold(USUAL_TEXT_WIDTH, f64::max) / USUAL_TEXT_WIDTH);
    let font_size = (room.height() * 0.5).min(room.width() / (3.2 * item_width));
    for (ground, start) in Ground::all().zip(ITEM_STARTS) {
        let center = room.center() + point(start * item_width + 0.7, 0.0) * font_size;
        draw_sample(painter, ground, Rect::around(center, 1.4 * font_size, 1.4 * font_size));
        let text = wording.text(Phrase::Ground(ground));
        painter.text(center + point(1.05, -0.36) * font_size, &text, font_size, text_color);
    }
}

/// Draws one square of a key.
pub fn draw_sample(painter: &mut Painter, ground: Ground, square: Rect) {
    painter.patch(Area::Box(square), color(ground).unwrap_or(Color::WHITE));
    draw_pattern(painter, ground, square.center(), square.width());
    painter.corners(square, 0.5, square.width() / 28.0, palette::GRAY);
}

fn cells_with(maze: &Maze, ground: Ground) -> impl Iterator<Item = Cell> {
    maze.grid.cells().filter(move |&cell| maze.ground_at(cell) == ground)
}

fn draw_pattern(painter: &mut Painter, ground: Ground, center: Point, size: f64) {
    match ground {
        Ground::Grass => {}
        Ground::Mud => {
            for dot in MUD_DOTS {
                painter.dot(center + dot * size, 0.11 * size, palette::MUD_DOT);
            }
        }
        Ground::Water => {
            for y in WAVE_ROWS {
                for x in WAVE_COLUMNS {
                    let curve = wave(center + point(x, y + 0.06) * size, 0.144 * size);
                    painter.stroke(curve, 0.045 * size, palette::WAVE);
                }
            }
        }
    }
}

/// A wave is the bottom third of a circle.
fn wave(center: Point, radius: f64) -> Curve {
    Curve::Arc { center, radius, start: 210.0, sweep: 120.0 }
}

//! Draws the red line of an answer, solid or dashed. Lengths are in cells.

use super::markers::Opening;
use super::wall_style::WallStyle;
use crate::base::geometry::Curve;
use crate::maze::{Cell, Maze};
use crate::picture::{Painter, palette};
use crate::turtle::Color;

// These lengths are multiples of the line's width. The round ends of two dashes fill 1 of the gap between them.
const GAP: f64 = 2.0;
const MIN_DASH_AND_GAP: f64 = 3.0;
const WHITE_TRACK_WIDTH: f64 = 1.8;

/// `scale` is the size of one cell in points.
pub fn draw(painter: &mut Painter, maze: &Maze, answer: &[Cell], walls: WallStyle, scale: f64) {
    let width = walls.answer_width(&maze.grid, scale);
    let mut curves = maze.grid.route(answer);
    for opening in Opening::all(maze) {
        // The line stops early, so that its round end stays inside the maze.
        let end = opening.middle - opening.outward * (width / 2.0);
        curves.push(Curve::Line { from: maze.grid.center(opening.cell), to: end });
    }
    if walls.is_answer_dashed(&maze.grid, scale) {
        // In black and white, the dashes would get lost among the dots of mud and the waves.
        if maze.has_mud() {
            painter.strokes(&curves, WHITE_TRACK_WIDTH * width, Color::WHITE);
        }
        curves = curves.into_iter().flat_map(|curve| dashes(curve, width)).collect();
    }
    painter.strokes(&curves, width, palette::RED);
}

/// Cuts the curve into equal pieces, and leaves out the middle of each. So every corner of the answer is drawn.
fn dashes(curve: Curve, width: f64) -> Vec<Curve> {
    let room_for_pieces = (curve.length() / (MIN_DASH_AND_GAP * width)) as usize;
    let pieces = match room_for_pieces {
        0 => return vec![curve],
        1 => 1,
        // With an even number, a dash lies where the answer passes from one cell to the next.
        _ => room_for_pieces / 2 * 2,
    };
    let piece = 1.0 / pieces as f64;
    let half_dash = (piece - GAP * width / curve.length()) / 2.0;
    let mut dashes = Vec::new();
    for index in 0..pieces {
        let start = index as f64 * piece;
        let end = start + piece;
        dashes.push(Curve::Line { from: curve.at(start), to: curve.at(start + half_dash) });
        dashes.push(Curve::Line { from: curve.at(end - half_dash), to: curve.at(end) });
    }
    dashes
}

//! Makes an outline stand out from afar, with a light tint and a heavy edge. Lengths are in cells.

use super::markers::Opening;
use super::wall_style::passage_width;
use crate::base::geometry::{Curve, Point};
use crate::maze::{Grid, Maze, Wall};
use crate::picture::Painter;
use crate::turtle::Color;

/// The share of white in the tint. It is pale enough for a pencil line to show on it, also in gray.
const WHITE_IN_TINT: f64 = 0.89;
/// The edge is paler than the walls, so that the outer wall and its doors stay sharp.
const WHITE_IN_EDGE: f64 = 0.4;
/// The edge reaches out from the middle of an outer wall by the width of a passage times this.
const REACH_PER_PASSAGE: f64 = 0.16;

/// How far the heavy edge reaches beyond the cells. A grid with no outline has none.
pub fn edge_reach(grid: &Grid) -> f64 {
    if grid.has_outline() { REACH_PER_PASSAGE * passage_width(grid) } else { 0.0 }
}

/// Draw this before the walls. The bridges between letters stay white and thin, so that the letters stand apart.
pub fn draw(painter: &mut Painter, maze: &Maze, wall_color: Color) {
    let grid = &maze.grid;
    let cells = grid.cells_without_bridges();
    let reach = edge_reach(grid);
    let edge_color = wall_color.mixed(Color::WHITE, WHITE_IN_EDGE);
    let openings = Opening::all(maze);
    grid.visit_walls(|wall, curve| {
        if let Wall::Outer(cell, _) = wall
            && maze.wall_stands(wall)
            && cells.binary_search(&cell).is_ok()
        {
            painter.stroke(clear_of(&openings, curve, reach), 2.0 * reach, edge_color);
        }
    });
    // The cells cover the inner half of the edge, so that it takes no room from a corridor.
    for cell in grid.cells().filter(|cell| cells.binary_search(cell).is_err()) {
        painter.patch(grid.area(cell), Color::WHITE);
    }
    // The key to mud and water shows plain ground as white.
    let tint = if maze.has_mud() { Color::WHITE } else { wall_color.mixed(Color::WHITE, WHITE_IN_TINT) };
    for &cell in &cells {
        painter.patch(grid.area(cell), tint);
    }
}

/// The edge stops early beside a door, or its round end would make the door narrower.
fn clear_of(openings: &[Opening], wall: Curve, reach: f64) -> Curve {
    let Curve::Line { from, to } = wall else { return wall };
    let length = from.distance(to);
    let shortened = |end: Point, other| {
        let touches_a_door = openings.iter().any(|opening| opening.middle.distance(end) < 0.51 * length);
        if touches_a_door { end.interpolate(other, reach / length) } else { end }
    };
    Curve::Line { from: shortened(from, to), to: shortened(to, from) }
}

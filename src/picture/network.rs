//! Draws a maze as a graph: a circle for each cell, and a line for each passage. Lengths are in cells.

use super::look::Look;
use super::painter::{Painter, stair_position};
use super::{ground, palette};
use crate::base::geometry::{Curve, Point};
use crate::maze::{Cell, Grid, Maze};
use crate::turtle::Color;

pub const COST_FONT_SIZE: f64 = 0.24;

/// The line between two nodes. It is straight even where the corridor bends between two rings. A stair has none.
pub fn edge(grid: &Grid, a: Cell, b: Cell) -> Option<Curve> {
    grid.inner_wall(a, b)?;
    match grid.route(&[a, b])[..] {
        [only_curve] => Some(only_curve),
        _ => Some(Curve::Line { from: grid.center(a), to: grid.center(b) }),
    }
}

/// Draws the edges that walls block faintly, and then the passages.
pub fn draw_edges(painter: &mut Painter, maze: &Maze, look: Look) {
    let faint = look.wall_color.mixed(look.background, 0.84);
    draw_edges_that(painter, &maze.grid, |a, b| !maze.are_connected(a, b), 0.03, faint);
    draw_edges_that(
        painter,
        &maze.grid,
        |a, b| maze.are_connected(a, b),
        look.thickness.in_cells(),
        look.wall_color,
    );
}

fn draw_edges_that(
    painter: &mut Painter,
    grid: &Grid,
    is_wanted: impl Fn(Cell, Cell) -> bool,
    width: f64,
    color: Color,
) {
    // The edges along the rows go first, so that edges in a line become one stroke.
    for along_rows in [true, false] {
        for (a, b) in grid.neighbor_pairs() {
            let is_along_a_row = a.index() + 1 == b.index();
            if is_along_a_row == along_rows
                && is_wanted(a, b)
                && let Some(curve) = edge(grid, a, b)
            {
                painter.stroke(curve, width, color);
            }
        }
    }
}

/// A node is a dark dot with a smaller dot on it. All the dark dots go first, so that they can share a path in a file.
pub fn draw_nodes(painter: &mut Painter, maze: &Maze, look: Look, tint: impl Fn(Cell) -> Option<Color>) {
    for cell in maze.grid.cells() {
        painter.dot(maze.grid.center(cell), 0.5, look.wall_color);
    }
    for cell in maze.grid.cells() {
        let color = tint(cell).or(ground::color(maze.ground_at(cell)));
        painter.dot(maze.grid.center(cell), 0.41, color.unwrap_or(look.background));
    }
}

/// A cost goes on the middle of its edge. A stair's cost goes beside both of its triangles.
pub fn draw_costs(painter: &mut Painter, maze: &Maze, look: Look) {
    let grid = &maze.grid;
    for (a, b) in maze.iter_passages() {
        let positions = match edge(grid, a, b) {
            Some(edge) => vec![edge.at(0.5)],
            None => vec![beside_stair(grid, a, b), beside_stair(grid, b, a)],
        };
        let cost = maze.passage_cost(a, b).to_string();
        for at in positions {
            painter.dot(at, 0.27, look.background);
            painter.label(at, &cost, COST_FONT_SIZE, palette::text_color_on(look.background));
        }
    }
}

fn beside_stair(grid: &Grid, from: Cell, to: Cell) -> Point {
    let (at, heading) = stair_position(grid, from, to);
    at + Point::polar(0.26, heading - 30.0)
}

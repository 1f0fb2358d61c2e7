//! A maze as a graph: a circle for each cell, and a line for each passage.

use super::{Look, Painter, ground, palette};
use crate::base::plane::{Curve, Point};
use crate::maze::{Cell, Grid, Maze};
use crate::turtle::Color;

pub const COST_SIZE: f64 = 0.24;

/// A corridor between two rings bends, but an edge runs straight from node to node. A stair has none.
pub fn edge(grid: &Grid, a: Cell, b: Cell) -> Option<Curve> {
    grid.inner_wall(a, b)?;
    match grid.route(&[a, b])[..] {
        [unbent] => Some(unbent),
        _ => Some(Curve::Line { from: grid.center(a), to: grid.center(b) }),
    }
}

/// Every edge of the grid faintly, and over them the passages. Stairs have their triangles.
pub fn edges(painter: &mut Painter, maze: &Maze, look: Look) {
    let grid = &maze.grid;
    let faint = look.wall_color.mixed(look.background, 0.84);
    let edges = grid.inner_walls().into_iter().map(|wall| grid.ends(wall));
    let (open, shut): (Vec<_>, Vec<_>) = edges.partition(|&(a, b)| maze.connected(a, b));
    for (edges, width, color) in [(shut, 0.03, faint), (open, look.thickness.in_cells(), look.wall_color)] {
        for curve in edges.into_iter().filter_map(|(a, b)| edge(grid, a, b)) {
            painter.stroke(curve, width, color);
        }
    }
}

pub fn nodes(painter: &mut Painter, maze: &Maze, look: Look, tint: impl Fn(Cell) -> Option<Color>) {
    for cell in maze.grid.cells() {
        let (center, floor) = (maze.grid.center(cell), tint(cell).or(ground::color(maze.ground_at(cell))));
        painter.dot(center, 0.5, look.wall_color);
        painter.dot(center, 0.41, floor.unwrap_or(look.background));
    }
}

/// Each stands on its edge. That of a stair stands beside its triangle.
pub fn costs(painter: &mut Painter, maze: &Maze, look: Look) {
    let grid = &maze.grid;
    let places = |(a, b)| match edge(grid, a, b) {
        Some(edge) => vec![edge.at(0.5)],
        None => Vec::from_iter([(a, b), (b, a)].map(|(from, to)| {
            let (at, heading) = super::stair(grid, from, to);
            at + Point::polar(0.26, heading - 30.0)
        })),
    };
    for (a, b) in maze.each_passage() {
        for at in places((a, b)) {
            painter.dot(at, 0.27, look.background);
            painter.label(
                at,
                &maze.passage_cost(a, b).to_string(),
                COST_SIZE,
                palette::ink_on(look.background),
            );
        }
    }
}

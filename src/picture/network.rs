//! A maze as a graph: a circle for each cell, and a line for each passage.

use super::{Look, Painter, ground, palette};
use crate::base::geometry::{Curve, Point};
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
    for (is_open, width, color) in [(false, 0.03, faint), (true, look.thickness.in_cells(), look.wall_color)]
    {
        // The edges along the rows go first, so that those in a line become one stroke.
        for is_along_a_row in [true, false] {
            let is_wanted = |&(a, b): &(Cell, Cell)| {
                (a.index() + 1 == b.index()) == is_along_a_row && maze.connected(a, b) == is_open
            };
            for curve in grid.neighbor_pairs().filter(is_wanted).filter_map(|(a, b)| edge(grid, a, b)) {
                painter.stroke(curve, width, color);
            }
        }
    }
}

/// All the rims go first, since like marks in a row make a small file.
pub fn nodes(painter: &mut Painter, maze: &Maze, look: Look, tint: impl Fn(Cell) -> Option<Color>) {
    maze.grid.cells().for_each(|cell| painter.dot(maze.grid.center(cell), 0.5, look.wall_color));
    for cell in maze.grid.cells() {
        let floor = tint(cell).or(ground::color(maze.ground_at(cell)));
        painter.dot(maze.grid.center(cell), 0.41, floor.unwrap_or(look.background));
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

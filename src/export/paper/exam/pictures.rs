//! The lettered pictures of a problem. Lengths are in cells.

use super::{has_square_cells, letter};
use crate::base::geometry::{Placement, Point, Rect, point};
use crate::export::paper::puzzle::{self, PALE};
use crate::maze::{Cell, Maze};
use crate::picture::{Look, Painter, Scene, palette};
use crate::turtle::Color;

/// In points.
const LARGEST_CELL: f64 = 56.0;
const BETWEEN: f64 = 10.0;
const NODE: f64 = 0.48;

pub enum Pictures {
    /// An answer shows the path on the graph.
    MazeAndGraph { path: Vec<Cell>, has_costs: bool },
    /// An answer shows the maze in its place.
    EmptyGrid,
}

impl Pictures {
    /// Two stand side by side or one above the other, whichever makes them larger.
    pub fn places(&self, maze: &Maze, room: Rect) -> Vec<Placement> {
        let bounds = maze.grid.bounds().grown(0.1);
        let fit = |center, width: f64, height: f64| {
            let (width, height) = (width.min(bounds.width() * LARGEST_CELL), height);
            Placement::fitting(bounds, Rect::around(center, width, height))
        };
        let (width, height) = (room.width(), room.height());
        if matches!(self, Pictures::EmptyGrid) {
            return vec![fit(room.center(), width, height)];
        }
        let [across, down] = [width, height].map(|length| (length + BETWEEN) / 4.0);
        let beside = [-across, across]
            .map(|x| fit(room.center() + point(x, 0.0), width / 2.0 - BETWEEN / 2.0, height));
        let stacked =
            [down, -down].map(|y| fit(room.center() + point(0.0, y), width, height / 2.0 - BETWEEN / 2.0));
        if stacked[0].scale > beside[0].scale { stacked } else { beside }.into()
    }

    pub fn draw(&self, page: &mut Scene, maze: &Maze, look: Look, room: Rect, is_answer: bool) {
        let painters = match self {
            Pictures::MazeAndGraph { path, has_costs } => {
                let path = if is_answer { &path[..] } else { &[] };
                vec![lettered_maze(maze, look, true), graph(maze, path, *has_costs)]
            }
            Pictures::EmptyGrid if is_answer => vec![lettered_maze(maze, look, false)],
            Pictures::EmptyGrid => vec![empty_grid(maze, look)],
        };
        for (painter, place) in painters.into_iter().zip(self.places(maze, room)) {
            page.add(painter.finish(), place);
        }
    }
}

fn lettered_maze(maze: &Maze, look: Look, shows_ends: bool) -> Painter<'static> {
    let mut painter = Painter::default();
    puzzle::grounds(&mut painter, maze, LARGEST_CELL);
    painter.walls(maze, look.thickness.in_cells(), look.wall_color);
    painter.stairs(maze, look.wall_color, Color::WHITE);
    maze.grid.cells().for_each(|cell| painter.dot(maze.grid.center(cell), NODE, Color::WHITE));
    write_letters(&mut painter, maze, shows_ends);
    painter
}

/// The outer wall is as it will be, and every inner wall is faint.
fn empty_grid(maze: &Maze, look: Look) -> Painter<'static> {
    let (mut painter, mut open) = (Painter::default(), maze.clone());
    puzzle::cell_borders(&mut painter, maze);
    for (a, b) in maze.grid.neighbor_pairs() {
        open.connect(a, b);
    }
    painter.walls(&open, look.thickness.in_cells(), look.wall_color);
    write_letters(&mut painter, maze, false);
    painter
}

/// An edge between two floors would run through other nodes. It has a stair's triangles, and the text lists it.
fn graph(maze: &Maze, path: &[Cell], has_costs: bool) -> Painter<'static> {
    let (grid, mut painter) = (&maze.grid, Painter::default());
    let line = |(a, b)| grid.inner_wall(a, b).map(|_| (grid.center(a), grid.center(b)));
    for (from, to) in path.windows(2).filter_map(|pair| line((pair[0], pair[1]))) {
        painter.line(from, to, 0.17, PALE);
    }
    for (a, b) in maze.each_passage() {
        let Some((from, to)) = line((a, b)) else { continue };
        painter.line(from, to, 0.03, palette::INK);
        if has_costs {
            write_cost(&mut painter, maze.passage_cost(a, b), from, to, has_square_cells(maze));
        }
    }
    painter.stairs(maze, palette::INK, Color::WHITE);
    for cell in grid.cells() {
        painter.dot(grid.center(cell), NODE, if path.contains(&cell) { PALE } else { Color::WHITE });
        painter.ring(grid.center(cell), NODE, 0.025, palette::INK);
    }
    write_letters(&mut painter, maze, true);
    painter
}

/// A square's edges are too short to break. Among slanting ones, a cost beside its line could be another's.
fn write_cost(painter: &mut Painter, cost: u32, from: Point, to: Point, is_beside: bool) {
    let mut at = from.toward(to, 0.5);
    if is_beside {
        at = at + point((to.y - from.y).abs(), (to.x - from.x).abs()) * 0.2;
    } else {
        painter.dot(at, 0.3, Color::WHITE);
    }
    painter.label(at, &cost.to_string(), 0.28, palette::INK);
}

/// The start is a dark spot, and the goal has two rings.
fn write_letters(painter: &mut Painter, maze: &Maze, shows_ends: bool) {
    let grid = &maze.grid;
    if shows_ends {
        painter.dot(grid.center(maze.start()), NODE, palette::INK);
        for diameter in [NODE, NODE + 0.13] {
            painter.ring(grid.center(maze.goal()), diameter, 0.025, palette::INK);
        }
    }
    for cell in grid.cells() {
        let ink = if shows_ends && cell == maze.start() { Color::WHITE } else { palette::INK };
        painter.label(grid.center(cell), &letter(maze, cell), 0.31, ink);
    }
}

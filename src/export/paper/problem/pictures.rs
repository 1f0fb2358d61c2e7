//! The lettered pictures of a problem. Lengths are in cells, unless a comment says otherwise.

use super::letters::letter;
use crate::base::geometry::{Area, Placement, Point, Rect, point};
use crate::export::paper::maze_drawing::{draw_cell_borders, draw_ground};
use crate::maze::{Cell, Maze};
use crate::picture::{Layer, Look, Painter, palette};
use crate::turtle::{Color, Drawing};

/// These two lengths are in points.
const MAX_CELL_SIZE: f64 = 56.0;
const GAP_BETWEEN_PICTURES: f64 = 10.0;

const NODE_DIAMETER: f64 = 0.48;
const RING_WIDTH: f64 = 0.025;

pub enum Pictures {
    /// The answer shows the path on the graph.
    MazeAndGraph { path: Vec<Cell>, has_costs: bool },
    /// The answer shows the finished maze instead.
    EmptyGrid,
}

impl Pictures {
    /// Two pictures go side by side or one above the other, whichever makes them larger.
    pub fn placements(&self, maze: &Maze, room: Rect) -> Vec<Placement> {
        let bounds = maze.grid.bounds().grown(0.1);
        let fit = |center: Point, width: f64, height: f64| {
            let width = width.min(bounds.width() * MAX_CELL_SIZE);
            Placement::fitting(bounds, Rect::around(center, width, height))
        };
        let center = room.center();
        if let Pictures::EmptyGrid = self {
            return vec![fit(center, room.width(), room.height())];
        }

        let right = point((room.width() + GAP_BETWEEN_PICTURES) / 4.0, 0.0);
        let half_width = room.width() / 2.0 - GAP_BETWEEN_PICTURES / 2.0;
        let side_by_side = vec![
            fit(center - right, half_width, room.height()),
            fit(center + right, half_width, room.height()),
        ];

        let up = point(0.0, (room.height() + GAP_BETWEEN_PICTURES) / 4.0);
        let half_height = room.height() / 2.0 - GAP_BETWEEN_PICTURES / 2.0;
        let stacked =
            vec![fit(center + up, room.width(), half_height), fit(center - up, room.width(), half_height)];

        if stacked[0].scale > side_by_side[0].scale { stacked } else { side_by_side }
    }

    pub fn draw(&self, maze: &Maze, look: Look, room: Rect, is_answer: bool) -> Vec<Layer> {
        let drawings = match self {
            Pictures::MazeAndGraph { path, has_costs } => {
                let shown_path = if is_answer { &path[..] } else { &[] };
                vec![lettered_maze(maze, look, true), graph(maze, shown_path, *has_costs)]
            }
            Pictures::EmptyGrid if is_answer => vec![lettered_maze(maze, look, false)],
            Pictures::EmptyGrid => vec![empty_grid(maze, look)],
        };
        let placed = drawings.into_iter().zip(self.placements(maze, room));
        placed.map(|(drawing, placement)| Layer { drawing: drawing.into(), placement }).collect()
    }
}

pub fn has_square_cells(maze: &Maze) -> bool {
    matches!(maze.grid.area(maze.start()), Area::Box(_))
}

fn lettered_maze(maze: &Maze, look: Look, shows_endpoints: bool) -> Drawing {
    let mut painter = Painter::default();
    draw_ground(&mut painter, maze, MAX_CELL_SIZE);
    painter.walls(maze, look.thickness.in_cells(), look.wall_color);
    painter.stairs(maze, look.wall_color, Color::WHITE);
    for cell in maze.grid.cells() {
        painter.dot(maze.grid.center(cell), NODE_DIAMETER, Color::WHITE);
    }
    draw_letters(&mut painter, maze, shows_endpoints);
    painter.finish()
}

/// The outer wall is as it will be in the finished maze, and every inner wall is faint.
fn empty_grid(maze: &Maze, look: Look) -> Drawing {
    let mut without_inner_walls = maze.clone();
    for (a, b) in maze.grid.neighbor_pairs() {
        without_inner_walls.connect(a, b);
    }
    let mut painter = Painter::default();
    draw_cell_borders(&mut painter, maze);
    painter.walls(&without_inner_walls, look.thickness.in_cells(), look.wall_color);
    draw_letters(&mut painter, maze, false);
    painter.finish()
}

/// An edge between two floors would run through other nodes. It gets a stair's triangles instead of a line.
fn graph(maze: &Maze, path: &[Cell], has_costs: bool) -> Drawing {
    let grid = &maze.grid;
    let is_on_one_floor = |a: Cell, b: Cell| grid.inner_wall(a, b).is_some();
    let mut painter = Painter::default();
    for pair in path.windows(2).filter(|pair| is_on_one_floor(pair[0], pair[1])) {
        painter.line(grid.center(pair[0]), grid.center(pair[1]), 0.17, palette::PALE_GRAY);
    }
    for (a, b) in maze.iter_passages().filter(|&(a, b)| is_on_one_floor(a, b)) {
        painter.line(grid.center(a), grid.center(b), 0.03, palette::INK);
        if has_costs {
            draw_cost(&mut painter, maze, a, b);
        }
    }
    painter.stairs(maze, palette::INK, Color::WHITE);
    for cell in grid.cells() {
        let color = if path.contains(&cell) { palette::PALE_GRAY } else { Color::WHITE };
        painter.dot(grid.center(cell), NODE_DIAMETER, color);
        painter.ring(grid.center(cell), NODE_DIAMETER, RING_WIDTH, palette::INK);
    }
    draw_letters(&mut painter, maze, true);
    painter.finish()
}

fn draw_cost(painter: &mut Painter, maze: &Maze, a: Cell, b: Cell) {
    let from = maze.grid.center(a);
    let to = maze.grid.center(b);
    let mut at = from.interpolate(to, 0.5);
    if has_square_cells(maze) {
        // These edges are too short to be interrupted, so the cost goes beside its edge.
        at = at + point((to.y - from.y).abs(), (to.x - from.x).abs()) * 0.2;
    } else {
        // Beside a slanting edge, a cost could seem to belong to another edge. So it goes on the edge.
        painter.dot(at, 0.3, Color::WHITE);
    }
    painter.label(at, &maze.passage_cost(a, b).to_string(), 0.28, palette::INK);
}

/// With `shows_endpoints`, the start is a dark spot and the goal has two rings.
fn draw_letters(painter: &mut Painter, maze: &Maze, shows_endpoints: bool) {
    let grid = &maze.grid;
    if shows_endpoints {
        painter.dot(grid.center(maze.start()), NODE_DIAMETER, palette::INK);
        for diameter in [NODE_DIAMETER, NODE_DIAMETER + 0.13] {
            painter.ring(grid.center(maze.goal()), diameter, RING_WIDTH, palette::INK);
        }
    }
    for cell in grid.cells() {
        let color = if shows_endpoints && cell == maze.start() { Color::WHITE } else { palette::INK };
        painter.label(grid.center(cell), &letter(maze, cell), 0.31, color);
    }
}

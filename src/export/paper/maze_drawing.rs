//! Draws a maze for printing: its ground, walls, stairs, start and goal, and perhaps its answer. Lengths are in cells.

use super::placing::PlacedMaze;
use super::stairs::Stairs;
use super::wall_style::{WallStyle, passage_width};
use super::{answer_line, figures, outline_drawing};
use crate::base::geometry::{Area, Point, point};
use crate::maze::{Cell, Door, Maze};
use crate::picture::{Layer, Painter, ground, palette};
use crate::turtle::Color;

/// In a cell of fewer points than this, the patterns of mud and water would run together.
const MIN_CELL_SIZE_FOR_PATTERNS: f64 = 12.0;

pub struct MazeDrawing {
    pub layer: Layer,
    pub stairs_have_numbers: bool,
}

/// `answer` is empty for a puzzle.
pub fn draw(placed: &PlacedMaze, walls: WallStyle, answer: &[Cell], is_for_a_child: bool) -> MazeDrawing {
    let maze = &placed.maze;
    let scale = placed.placement.scale;
    let has_answer = !answer.is_empty();
    let wall_width = walls.wall_width(&maze.grid, scale);
    let answer_width = walls.answer_width(&maze.grid, scale);
    let stairs = Stairs::new(maze, scale);

    let mut painter = Painter::default();
    // In a book, the walls of a fine maze are nearly as wide as its answer. They are made paler, so that the two can
    // be told apart in black and white.
    let are_too_alike =
        walls.is_in_book && has_answer && answer_width < 2.0 * wall_width && wall_width * scale < 1.0;
    let wall_color = if are_too_alike { walls.color.mixed(Color::WHITE, 0.62) } else { walls.color };
    if maze.grid.has_outline() {
        outline_drawing::draw(&mut painter, maze, wall_color);
    }
    draw_ground(&mut painter, maze, scale);
    painter.walls(maze, wall_width, wall_color);
    if let Some(stairs) = &stairs {
        stairs.draw_all(&mut painter, has_answer);
    } else if maze.grid.has_stairs() {
        painter.stairs(maze, palette::INK, Color::WHITE);
    }
    if has_answer {
        answer_line::draw(&mut painter, maze, answer, walls, scale);
        if let Some(stairs) = &stairs {
            stairs.draw_taken(&mut painter, answer, 0.88 - wall_width);
        }
    }
    for door in [maze.entrance, maze.exit] {
        if door.gap.is_none() {
            draw_endpoint(&mut painter, maze, door, stairs.as_ref(), wall_width, is_for_a_child);
        }
    }
    for marker in &placed.markers {
        marker.draw(&mut painter);
    }
    MazeDrawing {
        layer: Layer { drawing: painter.finish().into(), placement: placed.placement },
        stairs_have_numbers: stairs.is_some_and(|stairs| stairs.has_numbers),
    }
}

/// Draws the mud and the water. `scale` is the size of one cell in points.
pub fn draw_ground(painter: &mut Painter, maze: &Maze, scale: f64) {
    if !maze.has_mud() {
        return;
    }
    for cell in maze.grid.cells() {
        if let Some(color) = ground::color(maze.ground_at(cell)) {
            painter.patch(maze.grid.area(cell), color);
        }
    }
    // Hexagons are close together for their size, and a page full of their patterns would make a very large file.
    if scale * passage_width(&maze.grid).min(1.0) >= MIN_CELL_SIZE_FOR_PATTERNS {
        ground::draw_patterns(painter, maze);
    } else {
        ground::draw_symbols(painter, maze);
    }
}

/// Draws faint lines that show where one cell ends and the next begins.
pub fn draw_cell_borders(painter: &mut Painter, maze: &Maze) {
    painter.walls(&maze.uncarved(), 0.02, palette::PALE_GRAY);
}

/// Marks the start or the goal inside its cell, for a door that has no gap in the outer wall.
fn draw_endpoint(
    painter: &mut Painter,
    maze: &Maze,
    door: Door,
    stairs: Option<&Stairs>,
    wall_width: f64,
    is_for_a_child: bool,
) {
    let (shift, share) = match stairs {
        Some(stairs) => stairs.room_for_endpoint(door.cell),
        None => (Point::ORIGIN, 1.0),
    };
    // The middle cell of a round maze is twice as wide as the others.
    let is_middle_cell = matches!(maze.grid.area(door.cell), Area::Sector { inner: 0.0, .. });
    let cell_width = if is_middle_cell { 1.8 } else { 0.94 };
    let diameter = (cell_width - wall_width) * share;
    let center = maze.grid.center(door.cell) + shift;
    let is_start = door == maze.entrance;
    if is_for_a_child && is_start {
        figures::turtle(painter, center, heading_of_first_passage(maze, door.cell), diameter);
    } else if is_for_a_child {
        figures::strawberry(painter, center, diameter);
    } else if is_start {
        painter.dot(center, diameter * 0.72, palette::START);
    } else {
        painter.star(center, diameter * 0.9, palette::INK);
    }
}

/// The first passage need not be the right one, so this gives nothing away.
fn heading_of_first_passage(maze: &Maze, cell: Cell) -> f64 {
    let passage = maze.exits(cell).into_iter().find_map(|next| maze.grid.inner_wall(cell, next));
    let direction = match passage {
        Some(passage) => passage.at(0.5) - maze.grid.center(cell),
        None => point(0.0, 1.0),
    };
    direction.angle()
}

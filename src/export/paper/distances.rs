//! The distances sheet: the student numbers each cell by its steps from the start.

use super::maze_drawing::draw_cell_borders;
use super::maze_layout::MazeLayout;
use super::page_layout::Slot;
use super::page_part::PagePart;
use super::phrases::Phrases;
use super::placing::PlacedMaze;
use super::ruler::Ruler;
use super::units::MIN_FONT_SIZE;
use super::wall_style::WallStyle;
use crate::maze::BuiltMaze;
use crate::maze::solvers::distances;
use crate::picture::{Layer, Painter, palette};
use crate::settings::Settings;
use crate::turtle::Color;

pub fn draw(settings: &Settings, slot: Slot, found: &BuiltMaze, ruler: &Ruler) -> PagePart {
    let distances = distances(&found.maze, found.maze.start());
    let farthest = distances.iter().flatten().copied().max().unwrap_or(0);
    let label = if slot.is_answer {
        let phrases = Phrases::new(settings);
        format!("{} · {}", slot.answer_name(phrases), phrases.with_amount("farthest-cell", "count", farthest))
    } else {
        slot.puzzle_name(settings, &found.recipe.grid, ruler)
    };
    let layout = MazeLayout::new(settings, slot, found, &label, ruler);
    let PlacedMaze { maze, placement, markers, .. } = &layout.placed;
    let walls = WallStyle::new(settings);

    // Mud and water do not change the number of steps. They are left out, so that the cells are clear to write in.
    let mut painter = Painter::default();
    draw_cell_borders(&mut painter, maze);
    painter.walls(maze, walls.wall_width(&maze.grid, placement.scale), walls.color);
    if maze.grid.has_stairs() {
        painter.stairs(maze, palette::INK, Color::WHITE);
    }
    let font_size = font_size_in_cells(farthest, placement.scale);
    for cell in maze.grid.cells().filter(|&cell| slot.is_answer || cell == maze.start()) {
        let text = distances[cell.index()].map_or("–".into(), |distance| distance.to_string());
        painter.label(maze.grid.center(cell), &text, font_size, palette::INK);
    }
    painter.ring(maze.grid.center(maze.start()), 0.64, 0.04, palette::INK);
    for marker in markers {
        marker.draw(&mut painter);
    }
    let layer = Layer { drawing: painter.finish().into(), placement: *placement };
    PagePart { mazes: vec![layer], text: layout.draw_captions(false) }
}

/// The longest number gets the whole width of its cell only if it would otherwise be too small to read.
fn font_size_in_cells(largest_number: usize, scale: f64) -> f64 {
    let digits = largest_number.to_string().len() as f64;
    let comfortable = (1.15 / digits).min(0.45);
    let filling_the_cell = (1.4 / digits).min(0.45);
    comfortable.max(filling_the_cell.min(MIN_FONT_SIZE / scale))
}

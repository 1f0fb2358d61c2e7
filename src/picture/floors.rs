//! Draws the floors of the cells, so that both a cell's ground and its tint show. Lengths are in cells.

use super::painter::Painter;
use super::{ground, palette};
use crate::maze::{Cell, Ground, Maze};
use crate::turtle::Color;

/// A smaller cell shows its ground by one symbol. A cell that is too small even for that shows only the color.
pub const MIN_CELL_PIXELS_FOR_PATTERNS: f64 = 14.0;
const MIN_CELL_PIXELS_FOR_SYMBOLS: f64 = 6.0;
/// On mud and water, a screen shows the tint as a disc of this diameter, with a dark edge.
const DISC_DIAMETER: f64 = 0.6;

pub struct Floors<'a, Tint> {
    pub maze: &'a Maze,
    pub cell_pixels: f64,
    pub is_on_screen: bool,
    /// The color that an algorithm gives to a cell, if it gives one.
    pub tint: Tint,
}

impl<Tint: Fn(Cell) -> Option<Color>> Floors<'_, Tint> {
    pub fn draw(&self, painter: &mut Painter) {
        let maze = self.maze;
        for cell in maze.grid.cells() {
            if let Some(color) = self.color(cell) {
                painter.patch(maze.grid.area(cell), color);
            }
        }
        if !maze.has_mud() {
            return;
        }
        if self.has_discs() {
            self.draw_discs(painter);
        }
        if self.cell_pixels >= MIN_CELL_PIXELS_FOR_PATTERNS {
            ground::draw_patterns(painter, maze);
        } else if self.cell_pixels >= MIN_CELL_PIXELS_FOR_SYMBOLS {
            ground::draw_symbols(painter, maze);
        }
    }

    /// The color in the middle of a cell, where a number goes.
    pub fn middle_color(&self, cell: Cell) -> Option<Color> {
        if self.has_discs() { (self.tint)(cell).or(self.color(cell)) } else { self.color(cell) }
    }

    fn has_discs(&self) -> bool {
        self.is_on_screen && self.cell_pixels >= MIN_CELL_PIXELS_FOR_SYMBOLS
    }

    fn color(&self, cell: Cell) -> Option<Color> {
        let tint = (self.tint)(cell);
        let ground = self.maze.ground_at(cell);
        let Some(ground_color) = ground::color(ground) else { return tint };
        if self.has_discs() {
            return Some(ground_color);
        }
        if self.is_on_screen {
            return Some(color_of_tiny_cell(ground, tint));
        }
        match tint {
            // The orange of a waiting cell would make water look like mud. Such a cell has marked corners anyway.
            Some(tint) if tint != palette::WAITING => Some(tint.mixed(ground_color, 0.45)),
            _ => Some(ground_color),
        }
    }

    fn draw_discs(&self, painter: &mut Painter) {
        let edge_width = (0.5 / self.cell_pixels).max(0.025);
        for cell in self.maze.grid.cells() {
            let ground = self.maze.ground_at(cell);
            if ground != Ground::Grass
                && let Some(tint) = (self.tint)(cell)
            {
                let center = self.maze.grid.center(cell);
                let edge = if ground == Ground::Mud { palette::MUD_DOT } else { palette::WAVE };
                painter.dot(center, DISC_DIAMETER + 2.0 * edge_width, edge);
                painter.dot(center, DISC_DIAMETER, tint);
            }
        }
    }
}

/// A few pixels hold no pattern. So these get darker in turn: tinted mud, mud, tinted water, and water.
fn color_of_tiny_cell(ground: Ground, tint: Option<Color>) -> Color {
    let color = if ground == Ground::Mud {
        palette::MUD.mixed(palette::MUD_DOT, 0.25)
    } else {
        palette::WATER.mixed(palette::WAVE, 0.7)
    };
    match tint {
        Some(tint) => color.mixed(tint, 0.3),
        None => color,
    }
}

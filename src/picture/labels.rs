//! Draws what is written on a maze: S and G, letters, numbers, arrows and costs. Lengths are in cells.

use super::look::Look;
use super::painter::{Painter, stair_position};
use super::{ground, network, palette};
use crate::base::geometry::{Point, point, turn_between};
use crate::maze::{Cell, Maze};
use crate::turtle::Color;

/// The font size of a number on a cell.
pub const NUMBER_FONT_SIZE: f64 = 0.42;
/// A number on a node is smaller than one on a cell by this factor.
const NODE_SCALE: f64 = 0.62;
const MIN_BADGE_FONT_SIZE: f64 = 0.22;

pub struct Labels<'a> {
    pub maze: &'a Maze,
    pub look: Look,
    pub numbers: &'a [(Cell, usize)],
    pub numbers_are_costs: bool,
    pub estimates: &'a [(Cell, usize)],
    pub arrows: &'a [(Cell, Cell)],
    /// Smaller text could not be read.
    pub min_font_size: f64,
}

impl Labels<'_> {
    pub fn draw_on_cells(&self, painter: &mut Painter, floor_color: impl Fn(Cell) -> Option<Color>) {
        self.draw_numbers(painter, 1.0, floor_color);
        self.draw_start_and_goal(painter);
        self.draw_arrows(painter, 0.0);
    }

    pub fn draw_on_nodes(&self, painter: &mut Painter, tint: impl Fn(Cell) -> Option<Color>) {
        let maze = self.maze;
        if !self.nodes_have_letters() {
            self.draw_numbers(painter, NODE_SCALE, |cell| tint(cell).or(ground::color(maze.ground_at(cell))));
            self.draw_start_and_goal(painter);
            return;
        }
        for cell in maze.grid.cells() {
            let Some(letter) = maze.grid.letter(cell) else { continue };
            let node_color = tint(cell).unwrap_or(self.look.background);
            let color =
                if maze.is_start_or_goal(cell) { Color::WHITE } else { palette::text_color_on(node_color) };
            painter.label(maze.grid.center(cell), &letter.to_string(), 0.28, color);
        }
    }

    /// Draws the arrows and the costs. If the nodes have letters on them, their numbers go beside them too.
    pub fn draw_beside_nodes(&self, painter: &mut Painter) {
        let maze = self.maze;
        if (maze.has_mud() || self.numbers_are_costs) && network::COST_FONT_SIZE >= self.min_font_size {
            self.draw_arrows(painter, 0.22);
            network::draw_costs(painter, maze, self.look);
        } else {
            self.draw_arrows(painter, 0.0);
        }
        if !self.nodes_have_letters() {
            return;
        }
        // These are whole words, because S and G may be the letters of other nodes.
        for (cell, word, color) in
            [(maze.start(), "start", palette::START), (maze.goal(), "goal", palette::RED)]
        {
            let at = maze.grid.center(cell) + point(0.38, -0.38);
            let half = point(0.12, 0.0);
            painter.line(at - half, at + half, 0.19, self.look.background);
            painter.label(at, word, 0.17, color);
        }
        for &(cell, number) in self.numbers {
            self.draw_badge(painter, cell, number);
        }
    }

    fn nodes_have_letters(&self) -> bool {
        self.maze.grid.letter(self.maze.start()).is_some()
    }

    /// The two dots get letters, because not everyone can tell red from green.
    fn draw_start_and_goal(&self, painter: &mut Painter) {
        let maze = self.maze;
        for (cell, usual_letter) in [(maze.start(), 'S'), (maze.goal(), 'G')] {
            // Beside a network with letters, S and G would be the names of other cells.
            let letter = match maze.grid.letter(cell) {
                Some(letter) if self.look.view.has_network() => letter,
                _ => usual_letter,
            };
            painter.label(maze.grid.center(cell), &letter.to_string(), 0.44, Color::WHITE);
        }
        if self.numbers_are_costs
            && let Some(cost) = look_up(maze.goal(), self.numbers)
        {
            self.draw_badge(painter, maze.goal(), cost);
        }
    }

    /// Each number is on a dot of its floor's color, so that no path runs through it.
    fn draw_numbers(&self, painter: &mut Painter, scale: f64, floor_color: impl Fn(Cell) -> Option<Color>) {
        let largest = self.numbers.iter().map(|&(_, number)| number).max().unwrap_or(0);
        let digits = largest.to_string().len();
        let font_size = scale * NUMBER_FONT_SIZE.min(1.17 / digits as f64);
        if font_size < self.min_font_size {
            return;
        }
        let estimate_font_size = font_size * 0.65;
        let estimates = if estimate_font_size >= self.min_font_size { self.estimates } else { &[] };
        for &(cell, number) in self.numbers.iter().filter(|(cell, _)| !self.maze.is_start_or_goal(*cell)) {
            let center = self.maze.grid.center(cell);
            let floor = floor_color(cell).unwrap_or(self.look.background);
            let color = palette::text_color_on(floor);
            if let Some(estimate) = look_up(cell, estimates) {
                painter.dot(center, 0.72 * scale, floor);
                painter.label(
                    center + point(0.0, 0.14 * scale),
                    &number.to_string(),
                    font_size * 0.82,
                    color,
                );
                painter.label(
                    center - point(0.0, 0.18 * scale),
                    &format!("+{estimate}"),
                    estimate_font_size,
                    color,
                );
            } else {
                painter.dot(center, 0.6 * scale, floor);
                painter.label(center, &number.to_string(), font_size, color);
            }
        }
    }

    /// Draws a number at the upper right of a cell whose middle is taken.
    fn draw_badge(&self, painter: &mut Painter, cell: Cell, number: usize) {
        let text = match look_up(cell, self.estimates) {
            Some(estimate) => format!("{number}+{estimate}"),
            None => number.to_string(),
        };
        let font_size = (self.min_font_size * 1.2).clamp(MIN_BADGE_FONT_SIZE, NUMBER_FONT_SIZE);
        let half = point(0.3 * font_size * (text.len() - 1) as f64, 0.0);
        let at = self.maze.grid.center(cell) + point(0.3, 0.32) + half * 0.6;
        painter.line(at - half, at + half, font_size * 1.45, Color::WHITE);
        painter.line(at - half, at + half, font_size * 1.25, palette::INK);
        painter.label(at, &text, font_size, Color::WHITE);
    }

    /// An arrow goes between its two cells, moved sideways by `offset`. On a stair, a dot takes its place.
    fn draw_arrows(&self, painter: &mut Painter, offset: f64) {
        let grid = &self.maze.grid;
        let half_length = if offset > 0.0 { 0.12 } else { 0.19 };
        for &(from, to) in self.arrows {
            let Some(wall) = grid.inner_wall(from, to) else {
                let (at, _) = stair_position(grid, from, to);
                painter.dot(at, 0.46, palette::ARROW);
                continue;
            };
            // The arrow runs along the network's edge if that is shown, and otherwise straight through the wall.
            let (middle, heading) = match network::edge(grid, from, to) {
                Some(edge) if self.look.view.has_network() => {
                    (edge.at(0.5), edge.first_part(0.5).final_heading())
                }
                _ => (wall.at(0.5), wall.first_part(0.5).final_heading() + 90.0),
            };
            let points_forward =
                turn_between(heading, (grid.center(to) - grid.center(from)).angle()).abs() < 90.0;
            let half = Point::polar(if points_forward { half_length } else { -half_length }, heading);
            // The arrow moves down or to the left, away from the badges.
            let sideways = Point::polar(offset, heading + 90.0);
            let center = if sideways.x + sideways.y > 0.0 { middle - sideways } else { middle + sideways };
            painter.arrow(center - half, center + half, palette::ARROW);
        }
    }
}

fn look_up(wanted: Cell, numbers: &[(Cell, usize)]) -> Option<usize> {
    numbers.iter().find(|(cell, _)| *cell == wanted).map(|&(_, number)| number)
}

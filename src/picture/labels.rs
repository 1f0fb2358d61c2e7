//! Draws what is written on a maze: S and G, letters, numbers, arrows and costs. Lengths are in cells.

use super::coordinates::DIGIT_WIDTH;
use super::look::Look;
use super::painter::{Painter, stair_position};
use super::wording::{Phrase, Wording};
use super::{ground, network, palette};
use crate::base::geometry::{Point, point, turn_between};
use crate::maze::{Cell, Maze};
use crate::turtle::Color;

/// The font size of a number on a cell.
pub const NUMBER_FONT_SIZE: f64 = 0.42;
/// A number on a node is smaller than one on a cell by this factor.
const NODE_SCALE: f64 = 0.62;
const MIN_BADGE_FONT_SIZE: f64 = 0.22;
const MIN_FONT_PIXELS_IN_A_FILE: f64 = 9.0;
const MIN_FONT_PIXELS_ON_SCREEN: f64 = 7.5;
const COMFORTABLE_FONT_PIXELS: f64 = 11.0;
/// A number on a cell can grow by this factor before it touches the walls.
const MAX_GROWTH: f64 = 1.45;
/// A number and its estimate are two lines in one cell, and neither can be larger than this.
const MAX_TWO_LINE_FONT_SIZE: f64 = 0.4;

/// The font sizes, in cells, that decide whether a text is drawn larger than usual, or left out.
#[derive(Clone, Copy)]
pub struct FontLimits {
    /// Smaller text could not be read.
    pub min: f64,
    /// Smaller text grows toward this size. In a file no text grows, so there it is 0.
    pub comfortable: f64,
}

impl FontLimits {
    pub fn new(cell_pixels: f64, is_on_screen: bool) -> FontLimits {
        if !is_on_screen {
            return FontLimits { min: MIN_FONT_PIXELS_IN_A_FILE / cell_pixels, comfortable: 0.0 };
        }
        FontLimits {
            min: MIN_FONT_PIXELS_ON_SCREEN / cell_pixels,
            comfortable: COMFORTABLE_FONT_PIXELS / cell_pixels,
        }
    }

    pub fn can_show(self, usual_size: f64) -> bool {
        self.grown(usual_size, usual_size * MAX_GROWTH) >= self.min
    }

    /// The size for a text that has room to grow up to `max`.
    fn grown(self, usual_size: f64, max: f64) -> f64 {
        usual_size.max(self.comfortable.min(max))
    }
}

pub struct Labels<'a> {
    pub maze: &'a Maze,
    pub look: Look,
    pub numbers: &'a [(Cell, usize)],
    pub numbers_are_costs: bool,
    pub estimates: &'a [(Cell, usize)],
    pub arrows: &'a [(Cell, Cell)],
    pub limits: FontLimits,
    pub wording: &'a dyn Wording,
}

impl Labels<'_> {
    pub fn draw_on_cells(&self, painter: &mut Painter, floor_color: impl Fn(Cell) -> Option<Color>) {
        self.draw_numbers(painter, 1.0, floor_color);
        self.draw_start_and_goal(painter);
        // A number that has grown a lot leaves no room for the arrows around it.
        let is_crowded = !self.numbers.is_empty() && self.limits.comfortable > NUMBER_FONT_SIZE * 1.25;
        if !is_crowded {
            self.draw_arrows(painter, 0.0);
        }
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
        if (maze.has_mud() || self.numbers_are_costs) && network::COST_FONT_SIZE >= self.limits.min {
            self.draw_arrows(painter, 0.22);
            network::draw_costs(painter, maze, self.look);
        } else {
            self.draw_arrows(painter, 0.0);
        }
        if !self.nodes_have_letters() {
            return;
        }
        // These are whole words, because S and G may be the letters of other nodes.
        self.draw_word_beside_node(painter, maze.start(), Phrase::Start, palette::START);
        self.draw_word_beside_node(painter, maze.goal(), Phrase::Goal, palette::RED);
        for &(cell, number) in self.numbers {
            self.draw_badge(painter, cell, number);
        }
    }

    fn draw_word_beside_node(&self, painter: &mut Painter, cell: Cell, phrase: Phrase, color: Color) {
        const FONT_SIZE: f64 = 0.17;
        const USUAL_WIDTH: f64 = 0.48;
        let word = self.wording.text(phrase);
        // A long word grows to the right, so that it stays clear of the edge below the node.
        let extra_width = (self.wording.width(&word) * FONT_SIZE - USUAL_WIDTH).max(0.0);
        let at = self.maze.grid.center(cell) + point(0.38 + extra_width / 2.0, -0.38);
        let half = point(0.12 + extra_width / 2.0, 0.0);
        painter.line(at - half, at + half, 0.19, self.look.background);
        painter.label(at, &word, FONT_SIZE, color);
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
        let usual_size = scale * NUMBER_FONT_SIZE.min(1.17 / digits as f64);
        let max_size = scale * (NUMBER_FONT_SIZE * MAX_GROWTH).min(0.85 / DIGIT_WIDTH / digits as f64);
        let font_size = self.limits.grown(usual_size, max_size);
        if font_size < self.limits.min {
            return;
        }
        let max_two_line_size = max_size.min(scale * MAX_TWO_LINE_FONT_SIZE);
        let upper_font_size = self.limits.grown(usual_size * 0.82, max_two_line_size);
        let estimate_font_size = self.limits.grown(usual_size * 0.65, max_two_line_size);
        let estimates = if estimate_font_size >= self.limits.min { self.estimates } else { &[] };
        for &(cell, number) in self.numbers.iter().filter(|(cell, _)| !self.maze.is_start_or_goal(*cell)) {
            let center = self.maze.grid.center(cell);
            let floor = floor_color(cell).unwrap_or(self.look.background);
            let color = palette::text_color_on(floor);
            if let Some(estimate) = look_up(cell, estimates) {
                painter.dot(center, 0.72 * scale, floor);
                painter.label(
                    center + point(0.0, (0.14 * scale).max(upper_font_size * 0.4)),
                    &number.to_string(),
                    upper_font_size,
                    color,
                );
                painter.label(
                    center - point(0.0, (0.18 * scale).max(estimate_font_size * 0.53)),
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
        let usual_size = (self.limits.min * 1.2).clamp(MIN_BADGE_FONT_SIZE, NUMBER_FONT_SIZE);
        let font_size = self.limits.grown(usual_size, NUMBER_FONT_SIZE * MAX_GROWTH);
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

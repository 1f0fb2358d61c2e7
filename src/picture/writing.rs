//! What is written on a maze: S and G, letters, numbers, arrows and costs.

use super::{MazePicture, NUMBER_SIZE, Painter, network, palette, stair};
use crate::base::geometry::{Point, point, turn_between};
use crate::maze::Cell;
use crate::turtle::Color;

/// Beside that of a cell.
const SIZE_OF_A_NODE: f64 = 0.62;
const TAG_SIZE: f64 = 0.22;

impl MazePicture<'_> {
    pub(super) fn write_on_floors(&self, painter: &mut Painter, floor: impl Fn(Cell) -> Option<Color>) {
        self.numbers(painter, 1.0, floor);
        self.ends(painter);
        self.arrows(painter, 0.0);
    }

    pub(super) fn write_on_nodes(&self, painter: &mut Painter, tint: impl Fn(Cell) -> Option<Color>) {
        let (maze, grid) = (self.maze, &self.maze.grid);
        if grid.letter(maze.start()).is_none() {
            self.numbers(painter, SIZE_OF_A_NODE, |cell| {
                tint(cell).or(super::ground::color(maze.ground_at(cell)))
            });
            return self.ends(painter);
        }
        for (cell, letter) in grid.cells().filter_map(|cell| Some((cell, grid.letter(cell)?))) {
            let floor = tint(cell).unwrap_or(self.look.background);
            let ink = if self.maze.is_an_end(cell) { Color::WHITE } else { palette::ink_on(floor) };
            painter.label(grid.center(cell), &letter.to_string(), 0.28, ink);
        }
    }

    /// No frame round a node may cover this. Where the nodes have letters, their numbers are here too.
    pub(super) fn write_beside_nodes(&self, painter: &mut Painter) {
        let (maze, grid) = (self.maze, &self.maze.grid);
        let has_costs = (maze.has_mud() || self.numbers_are_costs) && self.can_show(network::COST_SIZE);
        self.arrows(painter, if has_costs { 0.22 } else { 0.0 });
        if has_costs {
            network::costs(painter, maze, self.look);
        }
        if grid.letter(maze.start()).is_none() {
            return;
        }
        // The letters S and G may be those of other nodes.
        for (cell, word, color) in
            [(maze.start(), "start", palette::START), (maze.goal(), "goal", palette::RED)]
        {
            let (at, half) = (grid.center(cell) + point(0.38, -0.38), point(0.12, 0.0));
            painter.line(at - half, at + half, 0.19, self.look.background);
            painter.label(at, word, 0.17, color);
        }
        self.numbers.iter().for_each(|&(cell, number)| self.tag(painter, cell, number));
    }

    fn estimate(&self, wanted: Cell) -> Option<usize> {
        self.estimates.iter().find(|(cell, _)| *cell == wanted).map(|&(_, estimate)| estimate)
    }

    /// Red and green alone would not tell the two dots apart for everyone.
    fn ends(&self, painter: &mut Painter) {
        for (cell, letter) in [(self.maze.start(), 'S'), (self.maze.goal(), 'G')] {
            // Beside a lettered network, S and G are the names of other cells.
            let letter =
                self.maze.grid.letter(cell).filter(|_| self.look.view.has_network()).unwrap_or(letter);
            painter.label(self.maze.grid.center(cell), &letter.to_string(), 0.44, Color::WHITE);
        }
        let of_goal =
            self.numbers.iter().find(|(cell, _)| self.numbers_are_costs && *cell == self.maze.goal());
        of_goal.inspect(|&&(cell, cost)| self.tag(painter, cell, cost));
    }

    /// Each on a spot of its floor's color, so that no path runs through it.
    fn numbers(&self, painter: &mut Painter, scale: f64, floor: impl Fn(Cell) -> Option<Color>) {
        let digits =
            self.numbers.iter().map(|(_, number)| number).max().map_or(1, |most| most.to_string().len());
        let size = scale * NUMBER_SIZE.min(1.17 / digits as f64);
        for &(cell, number) in
            self.numbers.iter().filter(|(cell, _)| self.can_show(size) && !self.maze.is_an_end(*cell))
        {
            let (center, floor) = (self.maze.grid.center(cell), floor(cell).unwrap_or(self.look.background));
            let ink = palette::ink_on(floor);
            let estimate = self.estimate(cell).filter(|_| self.can_show(size * 0.65));
            painter.dot(center, if estimate.is_some() { 0.72 } else { 0.6 } * scale, floor);
            match estimate {
                Some(estimate) => {
                    painter.label(center + point(0.0, 0.14 * scale), &number.to_string(), size * 0.82, ink);
                    painter.label(
                        center - point(0.0, 0.18 * scale),
                        &format!("+{estimate}"),
                        size * 0.65,
                        ink,
                    );
                }
                None => painter.label(center, &number.to_string(), size, ink),
            }
        }
    }

    /// A number at a cell's upper right, for a cell whose middle is taken.
    fn tag(&self, painter: &mut Painter, cell: Cell, number: usize) {
        let estimate = self.estimate(cell).map(|estimate| format!("+{estimate}"));
        let text = format!("{number}{}", estimate.unwrap_or_default());
        let size = (self.smallest_type() * 1.2).clamp(TAG_SIZE, NUMBER_SIZE);
        let half = point(0.3 * size * (text.len() - 1) as f64, 0.0);
        let at = self.maze.grid.center(cell) + point(0.3, 0.32) + half * 0.6;
        painter.line(at - half, at + half, size * 1.45, Color::WHITE);
        painter.line(at - half, at + half, size * 1.25, palette::INK);
        painter.label(at, &text, size, Color::WHITE);
    }

    /// Each lies in its passage, or so far `aside`, and leaves the cell to its number. A stair gets a spot.
    fn arrows(&self, painter: &mut Painter, aside: f64) {
        let grid = &self.maze.grid;
        for &(from, to) in &self.arrows {
            let Some(gap) = grid.inner_wall(from, to) else {
                painter.dot(stair(grid, from, to).0, 0.46, palette::ARROW);
                continue;
            };
            let (gap, across) = match network::edge(grid, from, to).filter(|_| self.look.view.has_network()) {
                Some(edge) => (edge, edge.first_part(0.5).final_heading()),
                None => (gap, gap.first_part(0.5).final_heading() + 90.0),
            };
            let is_onward = turn_between(across, (grid.center(to) - grid.center(from)).angle()).abs() < 90.0;
            let length = if aside > 0.0 { 0.12 } else { 0.19 };
            let half = Point::polar(if is_onward { length } else { -length }, across);
            // Below or to the left, away from the tags.
            let side = Point::polar(aside, across + 90.0);
            let middle = gap.at(0.5) + side * if side.x + side.y > 0.0 { -1.0 } else { 1.0 };
            painter.arrow(middle - half, middle + half, palette::ARROW);
        }
    }
}

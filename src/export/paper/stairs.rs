//! Stairs that a child can follow: a large triangle at each end, and the same number on both. Lengths are in cells.

use super::units::MIN_FONT_SIZE;
use crate::base::geometry::{Area, Point, Polygon, Rect, point};
use crate::maze::{Cell, Maze};
use crate::picture::{Painter, palette};
use crate::turtle::Color;

/// Two digits of this size fit beside a triangle.
const NUMBER_FONT_SIZE: f64 = 0.36;
const MAX_NUMBER: usize = 99;
/// A symbol that gets only the upper or the lower half of a cell is this far from the cell's middle.
const HALF_CELL_OFFSET: f64 = 0.21;
const TAKEN_STAIR_COLOR: Color = Color([255, 190, 184]);

pub struct Stairs<'a> {
    maze: &'a Maze,
    ends: Vec<StairEnd>,
    pub has_numbers: bool,
}

struct StairEnd {
    cell: Cell,
    leads_to: Cell,
    number: usize,
}

/// What is drawn for one end of a stair.
struct Triangle {
    center: Point,
    to_tip: Point,
    /// The stair's number and its position, if there is room for numbers.
    number: Option<(Point, usize)>,
}

impl Stairs<'_> {
    /// Only a maze of three dimensions has stairs that go just up and down. `scale` is the size of one cell in points.
    pub fn new(maze: &Maze, scale: f64) -> Option<Stairs<'_>> {
        let grid = &maze.grid;
        if !grid.has_stairs() || grid.lengths().len() != 3 {
            return None;
        }
        // If there are too many stairs for two digits, the numbers start again on each floor.
        let restarts_on_each_floor = maze.stairs().count() > MAX_NUMBER;
        let mut ends = Vec::new();
        let mut number = 0;
        let mut previous_floor = 0;
        for (lower, upper) in maze.stairs() {
            let floor = grid.address(lower)[0];
            if restarts_on_each_floor && floor != previous_floor {
                number = 0;
            }
            previous_floor = floor;
            number += 1;
            ends.push(StairEnd { cell: lower, leads_to: upper, number });
            ends.push(StairEnd { cell: upper, leads_to: lower, number });
        }
        let numbers_are_short = ends.iter().all(|end| end.number <= MAX_NUMBER);
        let has_numbers = numbers_are_short && NUMBER_FONT_SIZE * scale >= MIN_FONT_SIZE;
        Some(Stairs { maze, ends, has_numbers })
    }

    /// The symbol of the start or the goal makes way for stairs in its cell.
    ///
    /// This returns the symbol's offset from the middle of the cell, and the share of its size that it keeps.
    pub fn room_for_endpoint(&self, cell: Cell) -> (Point, f64) {
        match (self.goes_up(cell), self.goes_down(cell)) {
            (false, false) => (Point::ORIGIN, 1.0),
            (true, false) => (point(0.0, -HALF_CELL_OFFSET), 0.52),
            (false, true) => (point(0.0, HALF_CELL_OFFSET), 0.52),
            (true, true) => (Point::ORIGIN, 0.4),
        }
    }

    /// On an answer the stairs are pale, so that `draw_taken` can make some of them stand out.
    pub fn draw_all(&self, painter: &mut Painter, is_answer: bool) {
        let mut triangles = Vec::new();
        for end in &self.ends {
            let shares_cell = self.goes_up(end.cell) && self.goes_down(end.cell);
            triangles.push(self.triangle(end, shares_cell));
        }
        draw_triangles(painter, &triangles, if is_answer { palette::PALE_GRAY } else { palette::INK });
    }

    /// Highlights both ends of each stair that the answer takes, with a square of this `width`.
    pub fn draw_taken(&self, painter: &mut Painter, answer: &[Cell], width: f64) {
        let mut index_in_answer = vec![None; self.maze.cell_count()];
        for (index, cell) in answer.iter().enumerate() {
            index_in_answer[cell.index()] = Some(index);
        }
        let is_taken =
            |from: Cell, to: Cell| match (index_in_answer[from.index()], index_in_answer[to.index()]) {
                (Some(from), Some(to)) => from.abs_diff(to) == 1,
                _ => false,
            };

        let mut triangles = Vec::new();
        for end in self.ends.iter().filter(|end| is_taken(end.cell, end.leads_to)) {
            let square = Rect::around(self.maze.grid.center(end.cell), width, width);
            painter.patch(Area::Box(square), TAKEN_STAIR_COLOR);
            let shares_cell =
                self.stairs_from(end.cell).any(|next| next != end.leads_to && is_taken(end.cell, next));
            triangles.push(self.triangle(end, shares_cell));
        }
        draw_triangles(painter, &triangles, palette::INK);
    }

    fn stairs_from(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.maze.exits_where(cell, |next| self.maze.grid.is_stair(cell, next)).into_iter()
    }

    fn goes_up(&self, cell: Cell) -> bool {
        self.stairs_from(cell).any(|next| next > cell)
    }

    fn goes_down(&self, cell: Cell) -> bool {
        self.stairs_from(cell).any(|next| next < cell)
    }

    /// In a shared cell, a stair up gets the upper half and a stair down gets the lower half.
    fn triangle(&self, end: &StairEnd, shares_cell: bool) -> Triangle {
        let doors = [self.maze.entrance, self.maze.exit];
        let has_endpoint = doors.iter().any(|door| door.cell == end.cell && door.gap.is_none());
        let has_half_a_cell = shares_cell || has_endpoint;
        let up = if end.leads_to > end.cell { 1.0 } else { -1.0 };
        let half = HALF_CELL_OFFSET * up;
        let (offset, width) = match (has_half_a_cell, self.has_numbers) {
            (false, false) => (Point::ORIGIN, 0.56),
            (true, false) => (point(0.0, half), 0.38),
            (false, true) => (point(0.0, 0.17 * up), 0.46),
            (true, true) => (point(-0.24, half), 0.3),
        };
        let number_offset = if has_half_a_cell { point(0.16, half) } else { point(0.0, -half) };
        let center = self.maze.grid.center(end.cell);
        Triangle {
            center: center + offset - point(0.0, 0.13 * width * up),
            to_tip: point(0.0, 0.55 * width * up),
            number: if self.has_numbers { Some((center + number_offset, end.number)) } else { None },
        }
    }
}

impl Triangle {
    fn area(&self, scale: f64) -> Area {
        Area::Polygon(Polygon { center: self.center, corner: self.center + self.to_tip * scale, sides: 3 })
    }
}

/// Shapes of one color are drawn one after another, so that a PDF holds them as one path.
fn draw_triangles(painter: &mut Painter, triangles: &[Triangle], color: Color) {
    for triangle in triangles {
        painter.patch(triangle.area(1.0), color);
    }
    // A triangle that points down is hollow.
    for triangle in triangles.iter().filter(|triangle| triangle.to_tip.y < 0.0) {
        painter.patch(triangle.area(0.58), Color::WHITE);
    }
    for (at, number) in triangles.iter().filter_map(|triangle| triangle.number) {
        painter.label(at, &number.to_string(), NUMBER_FONT_SIZE, color);
    }
}

//! Stairs that a child can follow: a large triangle at each end, and the same number on both. Lengths are in cells.

use super::units::MIN_FONT_SIZE;
use crate::base::geometry::{Area, Point, Polygon, Rect, point};
use crate::maze::{Cell, Maze};
use crate::picture::{Painter, palette};
use crate::turtle::Color;

/// Of the type. Two digits of this size fit beside a triangle.
const NUMBER_SIZE: f64 = 0.36;
const MOST_NUMBERS: usize = 99;
/// How far from the middle of a cell a thing lies that has only its upper or its lower half.
const HALF: f64 = 0.21;
const TAKEN: Color = Color([255, 190, 184]);

/// One end of a stair.
struct Landing {
    cell: Cell,
    leads_to: Cell,
    number: usize,
}

/// A landing's triangle, and where its number stands.
struct StairMark {
    center: Point,
    to_tip: Point,
    number: Option<(Point, usize)>,
}

pub struct Stairs<'a> {
    maze: &'a Maze,
    landings: Vec<Landing>,
    pub has_numbers: bool,
}

impl Stairs<'_> {
    /// `scale` is in points to a cell. Only a maze of three dimensions has stairs that are just up and down.
    pub fn new(maze: &Maze, scale: f64) -> Option<Stairs<'_>> {
        let grid = Some(&maze.grid).filter(|grid| grid.has_stairs() && grid.lengths().len() == 3)?;
        let stairs = Vec::from_iter(maze.stairs());
        let (mut landings, mut number, mut floor, mut highest) = (Vec::new(), 0, 0, 0);
        for &(lower, upper) in &stairs {
            // So many stairs count from 1 again on each floor.
            let is_new_floor = std::mem::replace(&mut floor, grid.address(lower)[0]) != floor;
            number = if is_new_floor && stairs.len() > MOST_NUMBERS { 1 } else { number + 1 };
            highest = number.max(highest);
            let ends = [(lower, upper), (upper, lower)];
            landings.extend(ends.map(|(cell, leads_to)| Landing { cell, leads_to, number }));
        }
        let has_numbers = highest <= MOST_NUMBERS && NUMBER_SIZE * scale >= MIN_FONT_SIZE;
        Some(Stairs { maze, landings, has_numbers })
    }

    /// Whether a cell has stairs up, and whether down.
    fn in_cell(&self, cell: Cell) -> [bool; 2] {
        let stairs = self.maze.exits_that(cell, |next| self.maze.grid.is_stair(cell, next));
        [stairs.iter().any(|&next| next > cell), stairs.iter().any(|&next| next < cell)]
    }

    /// Where the start's or the goal's mark lies from the middle of its cell, and what share of its size it keeps.
    pub fn room_for_endpoint(&self, cell: Cell) -> (Point, f64) {
        match self.in_cell(cell) {
            [false, false] => (Point::ORIGIN, 1.0),
            [true, false] => (point(0.0, -HALF), 0.52),
            [false, true] => (point(0.0, HALF), 0.52),
            [true, true] => (Point::ORIGIN, 0.4),
        }
    }

    /// On an answer they are pale, so that those which it takes stand out.
    pub fn draw_all(&self, painter: &mut Painter, is_answer: bool) {
        let marks = self.landings.iter().map(|end| self.mark(end, self.in_cell(end.cell) == [true; 2]));
        draw(painter, &Vec::from_iter(marks), if is_answer { palette::PALE_GRAY } else { palette::INK });
    }

    /// Colors each end of each stair that the answer takes.
    pub fn draw_taken(&self, painter: &mut Painter, answer: &[Cell], width: f64) {
        let mut places = vec![None; self.maze.cell_count()];
        answer.iter().enumerate().for_each(|(place, cell)| places[cell.index()] = Some(place));
        let joins = |a: Cell, b: Cell| {
            places[a.index()].zip(places[b.index()]).is_some_and(|(a, b)| a.abs_diff(b) == 1)
        };
        let taken = Vec::from_iter(self.landings.iter().filter(|end| joins(end.cell, end.leads_to)));
        for landing in &taken {
            painter.patch(Area::Box(Rect::around(self.maze.grid.center(landing.cell), width, width)), TAKEN);
        }
        let mark = |landing: &Landing| {
            let is_taken_too = |next| next != landing.leads_to && joins(landing.cell, next);
            let others = self.maze.exits_that(landing.cell, is_taken_too);
            let is_shared = others.iter().any(|&next| self.maze.grid.is_stair(landing.cell, next));
            self.mark(landing, is_shared)
        };
        draw(painter, &Vec::from_iter(taken.into_iter().map(mark)), palette::INK);
    }

    /// Stairs that share their cell have half of it: those up the upper half.
    fn mark(&self, landing: &Landing, is_shared: bool) -> StairMark {
        let Landing { cell, leads_to, number } = *landing;
        let has_an_end =
            [self.maze.entrance, self.maze.exit].iter().any(|door| door.cell == cell && door.gap.is_none());
        let (center, up) = (self.maze.grid.center(cell), if leads_to > cell { 1.0 } else { -1.0 });
        let (triangle, width, digits) = match (is_shared || has_an_end, self.has_numbers) {
            (false, false) => (Point::ORIGIN, 0.56, None),
            (true, false) => (point(0.0, HALF * up), 0.38, None),
            (false, true) => (point(0.0, 0.17 * up), 0.46, Some(point(0.0, -HALF * up))),
            (true, true) => (point(-0.24, HALF * up), 0.3, Some(point(0.16, HALF * up))),
        };
        StairMark {
            center: center + triangle - point(0.0, 0.13 * width * up),
            to_tip: point(0.0, 0.55 * width * up),
            number: digits.map(|digits| (center + digits, number)),
        }
    }
}

/// All of one kind come together, which makes them one path in a PDF.
fn draw(painter: &mut Painter, marks: &[StairMark], color: Color) {
    let triangle = |&StairMark { center, to_tip, .. }: &StairMark, share: f64| {
        Area::Polygon(Polygon { center, corner: center + to_tip * share, sides: 3 })
    };
    marks.iter().for_each(|mark| painter.patch(triangle(mark, 1.0), color));
    let down = marks.iter().filter(|mark| mark.to_tip.y < 0.0);
    down.for_each(|mark| painter.patch(triangle(mark, 0.58), Color::WHITE));
    for (at, number) in marks.iter().filter_map(|mark| mark.number) {
        painter.label(at, &number.to_string(), NUMBER_SIZE, color);
    }
}

//! One maze as it is printed: its walls, where to begin and end, and perhaps its answer.

use crate::base::plane::{Placement, Point, point};
use crate::maze::{Cell, Door, Grid, Maze, Shape};
use crate::picture::{Look, Painter, Scene, ground, palette};
use crate::turtle::Color;

/// Much wider than any wall, so that it reads in black and white.
const ANSWER_WIDTH: f64 = 0.32;

/// The middle of a gap in the outer wall, and the way out through it.
fn gap(grid: &Grid, door: Door) -> Option<(Point, Point)> {
    let middle = grid.outer_wall(door.cell, door.gap?)?.at(0.5);
    let outward = middle - grid.center(door.cell);
    Some((middle, outward * (1.0 / outward.length())))
}

pub fn draw(page: &mut Scene, maze: &Maze, look: Look, answer: &[Cell], place: Placement, type_size: f64) {
    let (grid, mut cells, mut signs) = (&maze.grid, Painter::default(), Painter::default());
    let is_answer = !answer.is_empty();
    if maze.has_mud() {
        let floors =
            grid.cells().filter_map(|cell| Some((grid.area(cell), ground::color(maze.ground_at(cell))?)));
        floors.for_each(|(area, color)| cells.patch(area, color));
        ground::patterns(&mut cells, maze);
    }
    cells.walls(maze, look.thickness.in_cells(), look.wall_color);
    if grid.has_floors() {
        cells.stairs(maze, look.wall_color, Color::WHITE);
    }
    if is_answer {
        cells.strokes(&grid.route(answer), ANSWER_WIDTH, palette::RED);
    }
    for (door, other, is_entrance) in [(maze.entrance, maze.exit, true), (maze.exit, maze.entrance, false)] {
        let center = grid.center(door.cell);
        match gap(grid, door) {
            Some((middle, outward)) => {
                if is_answer {
                    cells.line(center, middle - outward * (ANSWER_WIDTH / 2.0), ANSWER_WIDTH, palette::RED);
                }
                let sign = Sign { at: place.point(middle), outward, is_entrance, size: type_size };
                sign.draw(&mut signs, center - grid.center(other.cell));
            }
            None if is_entrance => cells.dot(center, 0.6, palette::START),
            None => cells.star(
                center,
                if center == Point::ORIGIN && grid.shape() == Some(Shape::Round) { 1.5 } else { 0.75 },
                palette::INK,
            ),
        }
    }
    page.add(cells.finish(), place);
    page.add(signs.finish(), Placement::SAME);
}

/// An arrow and a word outside a gap. They keep their size, however fine the maze is.
struct Sign {
    at: Point,
    outward: Point,
    is_entrance: bool,
    size: f64,
}

impl Sign {
    /// The word goes on the side that is `away` from the other door, so that the two cannot meet.
    fn draw(&self, painter: &mut Painter, away: Point) {
        let (near, far) =
            (self.at + self.outward * (self.size * 0.2), self.at + self.outward * (self.size * 1.7));
        let (word, color, from, to): (_, Color, _, _) = if self.is_entrance {
            ("Start", palette::START, far, near)
        } else {
            ("End", palette::INK, near, far)
        };
        painter.arrow(from, to, color);
        let along = point(self.outward.y, -self.outward.x);
        let along = along * if along.dot(away) < -1e-9 { -1.0 } else { 1.0 };
        let half = point(0.28 * word.len() as f64, 0.4) * self.size;
        let clear =
            |way: Point, gap: f64| way * (way.x.abs() * half.x + way.y.abs() * half.y + gap * self.size);
        painter.label(self.at + clear(self.outward, 0.5) + clear(along, 0.6), word, self.size, color);
    }
}

//! One maze as it is printed: its walls, where to begin and end, and perhaps its answer.

use super::layout::{NOTE_LINE, Places, cut_top};
use super::wrapping::Block;
use super::{Booklet, Entry};
use crate::base::plane::{Placement, Point, Rect, point};
use crate::base::words::{Word, commas, count};
use crate::maze::{Cell, Door, Found, Grid, Maze, Shape};
use crate::picture::{Look, Painter, Scene, ground, palette};
use crate::turtle::Color;

/// Much wider than any wall, so that it reads in black and white.
const ANSWER_WIDTH: f64 = 0.32;
/// Pale enough to read a letter on, and to draw over with a pencil.
pub const PALE: Color = Color([190, 190, 190]);

impl Booklet {
    pub(super) fn draw_puzzle(&self, entry: Entry, page: &mut Scene, words: &mut Painter) {
        let (maze, solver) = (&entry.found.maze, self.settings.solver);
        let answer = entry.is_answer.then(|| entry.found.solution(solver));
        let label = self.label(entry.found, entry.number, answer.as_deref());
        let Places { mut note, maze: place, .. } = self.write_around_maze(entry, &label, words);
        if maze.has_mud() {
            let task = if solver.weighs_costs() { "Find the cheapest path. " } else { "" };
            let first_line = cut_top(&mut note, self.layout.type_size * NOTE_LINE);
            self.write_note(&format!("{task}A step costs the mean of its two cells."), first_line, words);
            ground::key(words, note, palette::INK);
        }
        draw(page, maze, self.settings.look, &answer.unwrap_or_default(), place, self.layout.type_size);
    }

    /// Writes the label and the footer, and tells where the rest goes.
    pub(super) fn write_around_maze(&self, entry: Entry, label: &str, words: &mut Painter) -> Places {
        let places = self.layout.places(entry.slot, self.outside_of_walls(&entry.found.maze.grid));
        words.label(places.label, label, self.layout.type_size * 1.15, palette::INK);
        self.write_footer(words, &entry.found.recipe, places.footer);
        places
    }

    pub(super) fn write_note(&self, note: &str, room: Rect, words: &mut Painter) {
        let room = room.grown(-self.layout.type_size * 0.25);
        Block::fitting(&[note], "", self.layout.type_size, [room.width(), room.height()], &self.ruler)
            .write(words, room);
    }

    fn label(&self, Found { maze, report, .. }: &Found, number: usize, answer: Option<&[Cell]>) -> String {
        if let Some(path) = answer {
            let (solver, cost) = (self.settings.solver, commas(maze.path_cost(path)));
            let figure = match report {
                _ if path.is_empty() && maze.solve().is_none() => "there is no way".into(),
                _ if path.is_empty() => format!("{} finds no way", solver.label()),
                _ if maze.has_mud() && solver.weighs_costs() => format!("cost {cost}"),
                // There may be a cheaper path.
                _ if maze.has_mud() => format!("{}, at cost {cost}", solver.label()),
                Some(report) if maze.passage_count() < maze.cell_count() => {
                    count(report.wrong_turns(), "wrong turn")
                }
                _ => count(path.len() - 1, "step"),
            };
            return format!("Answer {number} · {figure}");
        }
        let paper = &self.settings.paper;
        let number = (paper.mazes > 1 || paper.answers).then(|| format!("Maze {number}"));
        let legend = [(maze.entrance, "Start at ●"), (maze.exit, "End at ★")];
        let legend =
            legend.into_iter().filter(|(door, _)| door.gap.is_none()).map(|(_, words)| words.to_string());
        number.into_iter().chain(legend).collect::<Vec<_>>().join(" · ")
    }
}

pub fn floors(cells: &mut Painter, maze: &Maze) {
    if maze.has_mud() {
        let floor = |cell| Some((maze.grid.area(cell), ground::color(maze.ground_at(cell))?));
        maze.grid.cells().filter_map(floor).for_each(|(area, color)| cells.patch(area, color));
        ground::patterns(cells, maze);
    }
}

/// They show where one cell ends and the next begins.
pub fn cell_borders(cells: &mut Painter, maze: &Maze) {
    cells.walls(&maze.uncarved(), 0.02, PALE);
}

pub fn walls(cells: &mut Painter, maze: &Maze, look: Look) {
    cells.walls(maze, look.thickness.in_cells(), look.wall_color);
    if maze.grid.has_floors() {
        cells.stairs(maze, look.wall_color, Color::WHITE);
    }
}

/// The middle of a gap in the outer wall, and the way out through it.
fn gap(grid: &Grid, door: Door) -> Option<(Point, Point)> {
    let middle = grid.outer_wall(door.cell, door.gap?)?.at(0.5);
    let outward = middle - grid.center(door.cell);
    Some((middle, outward * (1.0 / outward.length())))
}

fn draw(page: &mut Scene, maze: &Maze, look: Look, answer: &[Cell], place: Placement, type_size: f64) {
    let (grid, mut cells, mut signs) = (&maze.grid, Painter::default(), Painter::default());
    let is_answer = !answer.is_empty();
    floors(&mut cells, maze);
    walls(&mut cells, maze, look);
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

//! One maze as it is printed: its walls, where to begin and end, and perhaps its answer.

use super::captions::Captions;
use super::layout::inset;
use super::placing::Placed;
use super::signs::Opening;
use super::stairs::Stairs;
use super::{Booklet, Entry, figures};
use crate::base::geometry::{Area, Point, Rect, point};
use crate::base::words::{Word, commas, count};
use crate::maze::{Cell, Found, Maze};
use crate::picture::{Painter, Scene, ground, palette};
use crate::turtle::Color;

/// Pale enough to read a letter on, and to draw over with a pencil.
pub const PALE: Color = Color([190, 190, 190]);
/// In points: on a smaller cell the patterns of mud and water would run together.
const CELL_FOR_A_PATTERN: f64 = 12.0;

impl Booklet {
    pub(super) fn draw_puzzle(&self, entry: Entry, page: &mut Scene, words: &mut Painter) {
        let answer = entry.is_answer.then(|| entry.found.solution(self.settings.solver));
        let is_for_a_child = self.is_for_a_child(&entry.found.recipe, entry.is_answer);
        let label = match &answer {
            Some(path) => self.label_of_answer(entry, path),
            None => self.label_of_puzzle(entry, is_for_a_child),
        };
        let (captions, placed) = self.lay_out(entry, &label);
        let has_numbers = self.draw_maze(page, &placed, &answer.unwrap_or_default(), is_for_a_child);
        captions.write(words, self.slot_around(entry, &captions, &placed), has_numbers);
    }

    pub(super) fn lay_out(&self, entry: Entry, label: &str) -> (Captions, Placed) {
        let Entry { found: Found { recipe, maze, .. }, index, is_answer } = entry;
        let captions = self.captions(recipe, index, label, is_answer);
        let placed = self.place(recipe, maze, captions.room(self.slot(index, is_answer)), is_answer);
        self.scales.borrow_mut().extend((!is_answer).then_some((index, placed.place.scale)));
        (captions, placed)
    }

    /// Where no edge of a page or a card says whose the words are, they stay close to their maze.
    pub(super) fn slot_around(&self, entry: Entry, captions: &Captions, placed: &Placed) -> Rect {
        let slot = self.slot(entry.index, entry.is_answer);
        let is_a_card = self.has_cards() && !self.is_brief(entry.is_answer);
        if is_a_card || self.contents.section(entry.is_answer).per_page == 1 {
            return slot;
        }
        let room = captions.room(slot);
        inset(slot, 0.0, (room.max.y - placed.bounds.max.y).min(placed.bounds.min.y - room.min.y))
    }

    fn label_of_puzzle(&self, Entry { found, index, .. }: Entry, is_for_a_child: bool) -> String {
        let paper = &self.settings.paper;
        let number = (paper.mazes > 1 || paper.answers || paper.book).then(|| format!("Maze {}", index + 1));
        let legend = [(found.maze.entrance, "Start at ●"), (found.maze.exit, "End at ★")].into_iter();
        let legend = legend.filter(|(door, _)| door.gap.is_none() && !is_for_a_child);
        Vec::from_iter(number.into_iter().chain(legend.map(|(_, words)| words.into()))).join(" · ")
    }

    fn label_of_answer(&self, entry: Entry, path: &[Cell]) -> String {
        let (Found { maze, report, .. }, solver) = (entry.found, self.settings.solver);
        let cost = commas(maze.path_cost(path));
        let figure = match report {
            _ if path.is_empty() && maze.solve().is_none() => "there is no way".into(),
            _ if path.is_empty() => format!("{} finds no way", solver.label()),
            _ if maze.has_mud() && solver.weighs_costs() => format!("cost {cost}"),
            // There may be a cheaper path.
            _ if maze.has_mud() => format!("{}, at cost {cost}", solver.label()),
            _ if self.settings.paper.book => return self.name_of_answer(entry.index),
            Some(report) if maze.passage_count() < maze.cell_count() => {
                count(report.wrong_turns(), "wrong turn")
            }
            _ => count(path.len() - 1, "step"),
        };
        format!("{} · {figure}", self.name_of_answer(entry.index))
    }

    /// Tells whether it has stairs with numbers.
    pub(super) fn draw_maze(
        &self,
        page: &mut Scene,
        placed: &Placed,
        answer: &[Cell],
        is_for_a_child: bool,
    ) -> bool {
        let (Placed { maze, place, signs, .. }, mut cells) = (placed, Painter::default());
        let (grid, stairs) = (&maze.grid, Stairs::of(maze, place.scale));
        let (wall, line) = (self.wall_width(grid, place.scale), self.answer_width(grid, place.scale));
        grounds(&mut cells, maze, place.scale);
        // A book's walls cannot be as thin as a fine answer needs. In black and white, they must be paler than it.
        let are_too_alike =
            self.settings.paper.book && !answer.is_empty() && line < 2.0 * wall && wall * place.scale < 1.0;
        cells.walls(
            maze,
            wall,
            self.settings.look.wall_color.mixed(Color::WHITE, if are_too_alike { 0.62 } else { 0.0 }),
        );
        match &stairs {
            Some(stairs) => stairs.draw_all(&mut cells, !answer.is_empty()),
            None if grid.has_stairs() => cells.stairs(maze, palette::INK, Color::WHITE),
            None => {}
        }
        if !answer.is_empty() {
            draw_answer(&mut cells, maze, answer, line);
            stairs.iter().for_each(|stairs| stairs.draw_taken(&mut cells, answer, 0.88 - wall));
        }
        for door in [maze.entrance, maze.exit].into_iter().filter(|door| door.gap.is_none()) {
            let (shift, share) =
                stairs.as_ref().map_or((Point::ORIGIN, 1.0), |stairs| stairs.room_for_an_end(door.cell));
            // The middle of a round maze is twice as wide as its other cells.
            let is_the_middle = matches!(grid.area(door.cell), Area::Sector { inner: 0.0, .. });
            let diameter = (if is_the_middle { 1.8 } else { 0.94 } - wall) * share;
            let center = grid.center(door.cell) + shift;
            match (door == maze.entrance, is_for_a_child) {
                (true, true) => figures::turtle(&mut cells, center, way_on(maze, door.cell), diameter),
                (false, true) => figures::strawberry(&mut cells, center, diameter),
                (true, false) => cells.dot(center, diameter * 0.72, palette::START),
                (false, false) => cells.star(center, diameter * 0.9, palette::INK),
            }
        }
        signs.iter().for_each(|(sign, capsule)| sign.draw(&mut cells, *capsule));
        page.add(cells.finish(), *place);
        stairs.is_some_and(|stairs| stairs.has_numbers)
    }
}

/// The heading through a cell's first passage, which need not be the right one.
fn way_on(maze: &Maze, cell: Cell) -> f64 {
    let passage = maze.exits(cell).into_iter().find_map(|next| maze.grid.inner_wall(cell, next));
    passage.map_or(point(0.0, 1.0), |passage| passage.at(0.5) - maze.grid.center(cell)).angle()
}

fn draw_answer(cells: &mut Painter, maze: &Maze, answer: &[Cell], width: f64) {
    cells.strokes(&maze.grid.route(answer), width, palette::RED);
    for door in [maze.entrance, maze.exit] {
        if let Some(Opening { middle, outward }) = Opening::of(&maze.grid, door) {
            cells.line(maze.grid.center(door.cell), middle - outward * (width / 2.0), width, palette::RED);
        }
    }
}

/// `scale` is in points to a cell.
pub fn grounds(cells: &mut Painter, maze: &Maze, scale: f64) {
    if maze.has_mud() {
        let floor = |cell| Some((maze.grid.area(cell), ground::color(maze.ground_at(cell))?));
        maze.grid.cells().filter_map(floor).for_each(|(area, color)| cells.patch(area, color));
        if scale >= CELL_FOR_A_PATTERN { ground::patterns(cells, maze) } else { ground::signs(cells, maze) }
    }
}

/// They show where one cell ends and the next begins.
pub fn cell_borders(cells: &mut Painter, maze: &Maze) {
    cells.walls(&maze.uncarved(), 0.02, PALE);
}

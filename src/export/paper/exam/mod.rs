//! A problem in the style of an exam: a rule, a lettered maze, and a table to fill in.

mod carving;
mod pictures;
mod search;
mod table;

use super::layout::{cut_bottom, cut_top};
use super::wrapping::Block;
use super::{Booklet, Entry};
use crate::base::geometry::{Area, Rect, point};
use crate::maze::explain::{Memory, Row, Shown};
use crate::maze::{Cell, Maze};
use crate::picture::{Painter, Scene, ground, palette};
use pictures::Pictures;
use table::Table;

const HEADING_SIZE: f64 = 13.0;
const TEXT_SIZE: f64 = 9.5;
const MOST_PARAGRAPH_HEIGHT: f64 = 48.0;
const GAP: f64 = 7.0;
const KEY_HEIGHT: f64 = 16.0;
const RESULTS_HEIGHT: f64 = 26.0;
/// The pictures get what a table with rows of 6 mm leaves, but no less and no more than this.
const PICTURES_HEIGHT: [f64; 2] = [150.0, 215.0];
/// Of pictures that stand beside the table.
const PICTURES_WIDTH: f64 = 145.0;
/// A table is cramped with less than this share of its easy height.
const CRAMPED: f64 = 0.88;

pub struct Problem {
    pub name: String,
    /// The task, the rule, and what else is given.
    pub paragraphs: Vec<String>,
    pub table: Table,
    /// What is asked for under the table, each with its answer.
    pub results: Vec<(&'static str, String)>,
    pub pictures: Pictures,
}

impl Booklet {
    pub(super) fn draw_problem(
        &self,
        problem: &Problem,
        entry: Entry,
        page: &mut Scene,
        words: &mut Painter,
    ) {
        let (Entry { found, index, is_answer }, slot) = (entry, self.slot(entry.index, entry.is_answer));
        let captions = self.captions(&found.recipe, index, "", is_answer);
        let mut room = captions.room(slot);
        let name = if is_answer { self.name_of_answer(index) } else { format!("Problem {}", index + 1) };
        let heading = format!("{name} · {}", problem.name);
        words.text(cut_top(&mut room, 22.0).min + point(0.0, GAP), &heading, HEADING_SIZE, palette::INK);
        for paragraph in &problem.paragraphs {
            let most = [room.width(), MOST_PARAGRAPH_HEIGHT];
            let text = Block::fitting(&[paragraph], "", TEXT_SIZE, most, &self.ruler);
            text.write_from_the_left(words, cut_top(&mut room, text.height() + GAP / 2.0));
        }
        cut_top(&mut room, GAP / 2.0);
        cut_bottom(&mut room, GAP + if problem.results.is_empty() { 0.0 } else { RESULTS_HEIGHT });
        let mut for_pictures = share_with_table(&mut room, problem, &found.maze, self.settings.paper.book);
        if found.maze.has_mud() {
            ground::key(words, cut_bottom(&mut for_pictures, KEY_HEIGHT), palette::INK);
        }
        problem.pictures.draw(page, &found.maze, self.settings.look, for_pictures, is_answer);
        let table = problem.table.draw(words, room, is_answer, &self.ruler);
        let under_table =
            Rect::between(table.min - point(0.0, RESULTS_HEIGHT), point(table.max.x, table.min.y));
        self.write_results(problem, is_answer, under_table, words);
        captions.write(words, slot, false);
    }

    /// The first has the most room, since it may be a path.
    fn write_results(&self, problem: &Problem, is_answer: bool, room: Rect, words: &mut Painter) {
        for ((question, answer), [from, to]) in problem.results.iter().zip([[0.0, 0.76], [0.78, 1.0]]) {
            let [start, end] = [from, to].map(|share| room.min + point(share * room.width(), 2.0));
            let blank = start + point(self.ruler.width(question) * 11.0 + 6.0, 0.0);
            words.text(start, question, 11.0, palette::INK);
            words.line(blank - point(0.0, 2.0), end - point(0.0, 2.0), 0.6, palette::INK);
            if is_answer {
                words.text(blank + point(4.0, 1.0), answer, 11.0, palette::INK);
            }
        }
    }
}

/// Takes the pictures' part out of the room: above the table, or beside it if that suits them or it much better.
///
/// In a book the table needs the whole width, since its type may not shrink.
fn share_with_table(room: &mut Rect, problem: &Problem, maze: &Maze, is_in_a_book: bool) -> Rect {
    let height = (room.height() - problem.table.easy_height()).clamp(PICTURES_HEIGHT[0], PICTURES_HEIGHT[1]);
    let beside = Rect::between(room.min, point(room.min.x + PICTURES_WIDTH, room.max.y));
    let above = Rect::between(point(room.min.x, room.max.y - height), room.max);
    let cell_in = |room| problem.pictures.places(maze, room)[0].scale;
    let is_cramped = room.height() - height < CRAMPED * problem.table.easy_height();
    if !is_in_a_book && cell_in(beside) / cell_in(above) > if is_cramped { 0.85 } else { 1.25 } {
        room.min.x = beside.max.x + GAP;
        beside
    } else {
        room.max.y = above.min.y - GAP;
        above
    }
}

fn has_square_cells(maze: &Maze) -> bool {
    matches!(maze.grid.area(maze.start()), Area::Box(_))
}

fn letter(maze: &Maze, cell: Cell) -> String {
    maze.grid.letter(cell).expect("a sheet with a table has few cells").into()
}

/// `A E F`
fn letters(maze: &Maze, cells: impl IntoIterator<Item = Cell>) -> String {
    Vec::from_iter(cells.into_iter().map(|cell| letter(maze, cell))).join(" ")
}

/// So few cells never fill a memory, so none is folded away.
fn rows_of(memory: &Memory) -> Vec<&Row> {
    let shown = memory.folded(usize::MAX).into_iter();
    shown.filter_map(|shown| if let Shown::Row(row, _) = shown { Some(row) } else { None }).collect()
}

/// A stack is written with its top at the right, where a pencil can add to it.
fn stack(maze: &Maze, memory: &Memory) -> String {
    letters(maze, rows_of(memory).into_iter().rev().map(|row| row.cell))
}

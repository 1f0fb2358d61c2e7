//! What makes pages a book, and what a print shop asks of one. Lengths are in points.

use std::sync::Arc;

use super::layout::{INCH, cut_bottom, cut_top, inset};
use super::placing::Style;
use super::wrapping::Block;
use super::{Booklet, SMALLEST_TYPE, THINNEST_LINE, figures};
use crate::base::error::{Error, Result};
use crate::base::geometry::{Rect, point};
use crate::base::words::{Word, count};
use crate::maze::{Grid, Recipe, Seed};
use crate::picture::{Painter, Scene, palette};
use crate::settings::{Level, Sheet};
use crate::turtle::Figure;

pub const PAGE_NUMBER_HEIGHT: f64 = 20.0;
pub const ANSWERS_HEADING_HEIGHT: f64 = 26.0;
const OUTER_MARGIN: f64 = 0.5 * INCH;
/// A book with more pages than each of these needs an eighth of an inch more at its spine.
const THICKER_AFTER: [usize; 4] = [150, 300, 500, 700];
/// A quarter of an inch more than the least that a shop takes, so that a pencil reaches the maze's edge.
const INNER_MARGIN: f64 = (0.375 + 0.25) * INCH;
const UNTITLED: &str = "Mazes";

/// Page 0 is a right-hand page, with the spine on its left.
pub fn inside_margins(paper: Rect, page: usize, page_count: usize) -> Rect {
    let steps = THICKER_AFTER.iter().filter(|&&pages| page_count > pages).count();
    let more = INNER_MARGIN + steps as f64 * INCH / 8.0 - OUTER_MARGIN;
    let mut inside = paper.grown(-OUTER_MARGIN);
    if page.is_multiple_of(2) {
        inside.min.x += more
    } else {
        inside.max.x -= more
    }
    inside
}

impl Booklet {
    /// `Answer 12`, and in a book the page of its puzzle.
    pub(super) fn name_of_answer(&self, maze: usize) -> String {
        match self.settings.paper.book {
            true => format!("Answer {} · page {}", maze + 1, self.contents.puzzles.page_of(maze) + 1),
            false => format!("Answer {}", maze + 1),
        }
    }

    pub(super) fn draw_title_page(&self, page: &mut Scene, words: &mut Painter) {
        let (paper, mut room) = (&self.settings.paper, self.inside_margins(0));
        let unit = room.width() / 30.0;
        let mut write = |room: &mut Rect, text: &str, size: f64, most_height: f64| {
            let block = Block::fitting(&[text], "", size, [room.width() - unit, most_height], &self.ruler);
            block.write(words, cut_top(room, block.height() + unit / 2.0));
        };
        cut_top(&mut room, 2.5 * unit);
        write(
            &mut room,
            if paper.title.is_empty() { UNTITLED } else { &paper.title },
            3.6 * unit,
            9.0 * unit,
        );
        write(&mut room, &self.subtitle(), 1.1 * unit, 3.0 * unit);
        let foot = inset(
            cut_bottom(&mut room, if paper.name_line { 5.0 } else { 2.0 } * unit),
            5.0 * unit,
            unit / 2.0,
        );
        if paper.name_line {
            words.label(point(foot.center().x, foot.max.y), "This book belongs to", 0.9 * unit, palette::INK);
            words.line(foot.min, point(foot.max.x, foot.min.y), THINNEST_LINE, palette::INK);
        }
        let emblem = Grid::round(5).and_then(|grid| Recipe::new(grid, Seed::number(3)).build());
        let style = Style { type_size: unit, has_words: false, picture: Some(4.0 * unit) };
        let placed = self.place_in_style(
            emblem.expect("five rings make a maze"),
            inset(room, 4.0 * unit, 1.5 * unit),
            style,
        );
        self.draw_maze(page, &placed, &[], true);
    }

    /// `60 mazes from Kids to Expert, with answers`
    fn subtitle(&self) -> String {
        let paper = &self.settings.paper;
        let mazes = count(paper.mazes, if paper.sheet == Sheet::Puzzle { "maze" } else { "problem" });
        let levels = match (Level::of(&self.settings.recipe.grid), paper.to_level) {
            (Some(first), Some(last)) if first != last => {
                format!(" from {} to {}", first.label(), last.label())
            }
            _ => String::new(),
        };
        format!("{mazes}{levels}{}", if paper.answers { ", with answers" } else { "" })
    }

    pub(super) fn draw_closing_page(&self, page: usize, words: &mut Painter) {
        let room = self.inside_margins(page);
        let (middle, unit) = (room.center(), room.width() / 30.0);
        words.label(middle + point(0.0, 6.0 * unit), "Well done!", 2.2 * unit, palette::INK);
        figures::turtle(words, middle - point(2.6 * unit, 0.0), 0.0, 7.0 * unit);
        figures::strawberry(words, middle + point(3.2 * unit, 0.0), 5.0 * unit);
    }

    /// The page's number in its outer corner, and a heading where the answers begin.
    pub(super) fn write_on_a_books_page(&self, page: usize, words: &mut Painter) {
        let (room, number, size) = (self.inside_margins(page), (page + 1).to_string(), 10.0);
        if page == self.contents.answers.pages.start && self.settings.paper.answers {
            words.label(point(room.center().x, room.max.y - 9.0), "Answers", 20.0, palette::INK);
        }
        let x =
            if page.is_multiple_of(2) { room.max.x - self.ruler.width(&number) * size } else { room.min.x };
        words.text(point(x, room.min.y + 1.0), &number, size, palette::INK);
    }

    /// How much a table or a cell must hold is known only when it has been drawn.
    pub fn check_type(&self, page: &Scene) -> Result<()> {
        let is_too_small = || {
            page.layers.iter().any(|layer| {
                let is_small = |size: f64| size * layer.place.scale < SMALLEST_TYPE - 0.01;
                layer
                    .drawing
                    .marks
                    .iter()
                    .any(|mark| matches!(mark.figure, Figure::Text { size, .. } if is_small(size)))
            })
        };
        if !(self.settings.paper.book && is_too_small()) {
            return Ok(());
        }
        Err(Error::input(format!(
            "A book's type is 7 pt or more, and this {} sheet has no room for that: choose a smaller maze that is about as wide as high, or leave out --book.",
            self.settings.paper.sheet.word()
        )))
    }
}

pub fn widen_thin_lines(page: &mut Scene) {
    for layer in &mut page.layers {
        for mark in &mut Arc::make_mut(&mut layer.drawing).marks {
            if let Figure::Stroke { width, .. } = &mut mark.figure {
                *width = width.max(THINNEST_LINE / layer.place.scale);
            }
        }
    }
}

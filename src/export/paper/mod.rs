//! Mazes on paper. A page is a scene whose units are points, so the preview shows just what is printed.
//!
//! A page has a slot for each maze (`layout`). The slot's `captions` leave a room, and `placing` fills that.

mod book;
mod captions;
mod clearing;
mod contents;
mod corridors;
mod distances;
mod exam;
mod figures;
mod filling;
mod fit;
mod floors;
mod layout;
mod placing;
mod puzzle;
mod ruler;
mod signs;
mod stairs;
#[cfg(test)]
mod tests;
mod warnings;
mod wrapping;

use std::cell::RefCell;
use std::collections::HashMap;
use std::ops::Range;

pub use layout::alone_on_a_page;

use crate::base::error::Result;
use crate::base::geometry::{Area, Placement, Rect};
use crate::maze::Found;
use crate::picture::{Painter, Scene, palette};
use crate::render::Fonts;
use crate::settings::{Plan, Settings, Sheet};
use crate::turtle::Color;
use contents::{Contents, Page};
use exam::Problem;
use ruler::Ruler;

/// In points: a print shop's 7 and 0.75, with a little to spare for rounding.
const SMALLEST_TYPE: f64 = 7.05;
const THINNEST_LINE: f64 = 0.76;

/// The pages for some settings: first all the questions, then the answers.
pub struct Booklet {
    settings: Settings,
    pub fonts: Fonts,
    ruler: Ruler,
    contents: Contents,
    /// Of each page.
    frame: Rect,
    mazes: Vec<Found>,
    /// The place of the first of those.
    first_made: usize,
    /// Points to a cell, for each puzzle that has been laid out. To do that again for a warning would be slow.
    scales: RefCell<HashMap<usize, f64>>,
    foresaw_corridors: bool,
}

/// One maze as a puzzle, or as its answer.
#[derive(Clone, Copy)]
struct Entry<'a> {
    found: &'a Found,
    /// Its place in the booklet, from 0.
    index: usize,
    is_answer: bool,
}

impl Booklet {
    /// Refuses what cannot be printed, before any maze is made.
    pub fn new(settings: &Settings, fonts: Fonts) -> Result<Booklet> {
        fonts.check(&settings.paper.title)?;
        fonts.check(&settings.paper.instruction)?;
        fonts.check(&settings.recipe.seed.to_string())?;
        let booklet = Booklet::unchecked(settings.clone(), fonts);
        booklet.check_settings()?;
        // The last grid of a growing set is its largest, so advice for that one suits them all.
        Plan::new(settings)?.grids()?.iter().rev().try_for_each(|grid| booklet.check_fit(grid))?;
        Ok(booklet)
    }

    fn unchecked(settings: Settings, fonts: Fonts) -> Booklet {
        let ruler = Ruler::new(&fonts, if settings.paper.book { SMALLEST_TYPE } else { 0.0 });
        let (contents, frame) = (Contents::of(&settings.paper), layout::frame_for(&settings));
        Booklet {
            settings,
            fonts,
            ruler,
            contents,
            frame,
            mazes: Vec::new(),
            first_made: 0,
            scales: RefCell::default(),
            foresaw_corridors: false,
        }
    }

    pub fn page_count(&self) -> usize {
        self.contents.page_count
    }

    /// Pages and mazes count from 0.
    fn mazes_on(&self, page: usize) -> Range<usize> {
        match self.contents.page(page) {
            Page::Puzzles(mazes) | Page::Answers(mazes) => mazes,
            Page::Title | Page::Closing => 0..0,
        }
    }

    pub fn pages(&self) -> impl Iterator<Item = Scene> {
        (0..self.page_count()).map(|page| self.page(page))
    }

    /// For the preview.
    pub fn page_on_a_desk(&self, page: usize) -> Scene {
        let page = self.page(page);
        let (mut desk, mut paper) =
            (Scene::new(palette::FINISHED, page.frame.grown(12.0)), Painter::default());
        paper.patch(Area::Box(page.frame), Color::WHITE);
        desk.add(paper.finish(), Placement::SAME);
        desk.insert(page, Placement::SAME);
        desk
    }

    pub fn page(&self, number: usize) -> Scene {
        let paper = &self.settings.paper;
        let (mut page, mut words) = (Scene::new(Color::WHITE, self.frame), Painter::default());
        match self.contents.page(number) {
            Page::Title => self.draw_title_page(&mut page, &mut words),
            Page::Puzzles(_) => self.draw_mazes(number, false, &mut page, &mut words),
            Page::Answers(_) => self.draw_mazes(number, true, &mut page, &mut words),
            Page::Closing => self.draw_closing_page(number, &mut words),
        }
        page.add(words.finish(), Placement::SAME);
        if paper.book {
            book::widen_thin_lines(&mut page);
        }
        page
    }

    fn draw_mazes(&self, number: usize, is_answer: bool, page: &mut Scene, words: &mut Painter) {
        self.title().write(words, self.inside_margins(number));
        if self.settings.paper.book {
            self.write_on_a_books_page(number, words);
        } else if self.has_cards() && !is_answer {
            self.draw_cut_marks(number, words);
        }
        for index in self.mazes_on(number) {
            let found = self.maze(index);
            let entry = Entry { found, index, is_answer };
            match self.settings.paper.sheet {
                Sheet::Puzzle => self.draw_puzzle(entry, page, words),
                Sheet::Distances => self.draw_distances(entry, page, words),
                Sheet::Trace => self.draw_problem(
                    &Problem::of_search(&found.maze, self.settings.solver),
                    entry,
                    page,
                    words,
                ),
                Sheet::Carving => self.draw_problem(&Problem::of_carving(found), entry, page, words),
            }
        }
    }
}

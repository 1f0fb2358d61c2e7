//! What cannot be printed, and what would work in its place.

use super::layout::{MILLIMETER, page_of};
use super::{Booklet, THINNEST_LINE, corridors};
use crate::base::error::{Error, Result};
use crate::base::geometry::{Placement, rounded};
use crate::base::words::{Word, commas, list};
use crate::maze::Grid;
use crate::settings::{AnswersPerPage, Paper, PaperSize, PerPage, Settings, Sheet, limits};

/// In millimeters.
const NARROWEST_CELL: f64 = 1.0;
const CELL_FOR_A_NUMBER: f64 = 6.0;
/// In points: a gap in a book holds a wall and the answer, with some white on each side of that.
const GAP_IN_A_BOOK: f64 = 2.8 * THINNEST_LINE;
const WIDTH_FOR_A_TABLE: f64 = 200.0 * MILLIMETER;

impl Booklet {
    pub(super) fn check_settings(&self) -> Result<()> {
        let paper = &self.settings.paper;
        if paper.mazes > limits::MAZES_IN_PDF {
            let (asked, limit) = (commas(paper.mazes), commas(limits::MAZES_IN_PDF));
            return Err(Error::input(format!("A PDF cannot hold {asked} mazes: the limit is {limit}.")));
        }
        self.settings.check_sheet()?;
        let is_wide = |size: &PaperSize| page_of(*size).width() >= WIDTH_FOR_A_TABLE;
        let (cause, advice) = match paper.answers_to_a_page() {
            _ if !paper.sheet.has_a_table() => return Ok(()),
            _ if paper.per_page.0 > 1 => {
                (format!("With {} to a page", paper.per_page.0), "1 to a page".into())
            }
            answers @ 2.. if paper.answers => {
                (format!("With {answers} answers to a page"), "1 answer to a page".into())
            }
            _ if !is_wide(&paper.size) => {
                let wide = Vec::from_iter(PaperSize::all().filter(is_wide).map(PaperSize::word));
                (format!("On the paper {}", paper.size.word()), list(&wide, "or"))
            }
            _ => return Ok(()),
        };
        let sheet = paper.sheet.word();
        Err(Error::input(format!(
            "{cause}, a {sheet} sheet has no room to write in its table: use {advice}."
        )))
    }

    /// Refuses a grid whose cells would be too small on these pages.
    pub(super) fn check_fit(&self, grid: &Grid) -> Result<()> {
        let paper = &self.settings.paper;
        let (least, of_what) = match paper.sheet {
            Sheet::Puzzle if paper.book => {
                (NARROWEST_CELL.max(rounded(GAP_IN_A_BOOK / MILLIMETER / corridors::gap(grid), 1)), "a cell")
            }
            Sheet::Puzzle => (NARROWEST_CELL, "a cell"),
            Sheet::Distances => (CELL_FOR_A_NUMBER, "for a cell to write a number in"),
            Sheet::Trace | Sheet::Carving => return Ok(()),
        };
        self.check_cells(grid, least, of_what, false)?;
        if paper.answers { self.check_cells(grid, least, of_what, true) } else { Ok(()) }
    }

    fn check_cells(&self, grid: &Grid, least: f64, of_what: &str, is_answer: bool) -> Result<()> {
        let fits = |booklet: &Booklet| booklet.expected_scale(grid, is_answer) >= least * MILLIMETER;
        if fits(self) {
            return Ok(());
        }
        let mut advice = self.roomier_choices(is_answer, &fits);
        let per_page = self.contents.section(is_answer).per_page;
        let to_a_page = if is_answer { "answers to a page" } else { "to a page" };
        advice.push(match self.largest(grid, least * MILLIMETER, is_answer) {
            Some(largest) => {
                format!("a smaller maze. With {per_page} {to_a_page}, the largest that fits is {largest}")
            }
            None if grid.has_stairs() => "a smaller maze with fewer floors".into(),
            None => "shorter texts around the maze".into(),
        });
        Err(Error::input(format!(
            "A maze of {grid} would be finer than the limit of {least} mm {of_what}: choose {}.",
            list(&advice, "or")
        )))
    }

    /// The largest grid of this shape whose cells have so many points.
    fn largest(&self, grid: &Grid, least: f64, is_answer: bool) -> Option<Grid> {
        let (about, (_, room)) =
            (grid.shape().filter(|_| !grid.has_stairs())?.about(), self.room_for_walls(grid, is_answer));
        let longest = |axis: usize| {
            let fits = |&length: &usize| {
                let lengths = Vec::from_iter(
                    (0..about.sizes.len()).map(|other| if other == axis { length } else { 2 }),
                );
                let grid = (about.grid)(&lengths);
                grid.is_ok_and(|grid| Placement::fitting(self.outside_of_walls(&grid), room).scale >= least)
            };
            (2..).take_while(fits).last()
        };
        (about.grid)(&(0..about.sizes.len()).map(longest).collect::<Option<Vec<_>>>()?).ok()
    }

    /// Those changes of the pages that are each enough, or else two that are enough together.
    pub(super) fn roomier_choices(
        &self,
        is_answer: bool,
        is_enough: &dyn Fn(&Booklet) -> bool,
    ) -> Vec<String> {
        let (paper, per_page) = (&self.settings.paper, self.contents.section(is_answer).per_page);
        let works = |count: usize, size: PaperSize| {
            let paper = match is_answer {
                true => Paper { answers_per_page: Some(AnswersPerPage(count)), size, ..paper.clone() },
                false => Paper { per_page: PerPage(count), size, ..paper.clone() },
            };
            is_enough(&Booklet::unchecked(Settings { paper, ..self.settings.clone() }, self.fonts.clone()))
        };
        let fewer = |size| [6, 4, 2, 1].into_iter().find(|&count| count < per_page && works(count, size));
        let say_fewer =
            |count| format!("fewer {}to a page ({count})", if is_answer { "answers " } else { "" });
        let say_larger = |size: PaperSize| format!("larger paper ({})", size.word());
        let area = |size| page_of(size).width() * page_of(size).height();
        // A4 and Letter are much the same, and a school has only one of them.
        let larger = || PaperSize::all().filter(|&size| area(size) > area(paper.size) * 1.04);
        let alone =
            [fewer(paper.size).map(say_fewer), larger().find(|&size| works(per_page, size)).map(say_larger)];
        if alone.iter().any(Option::is_some) {
            return alone.into_iter().flatten().collect();
        }
        Vec::from_iter(
            larger().find_map(|size| Some(format!("{} on {}", say_fewer(fewer(size)?), say_larger(size)))),
        )
    }
}

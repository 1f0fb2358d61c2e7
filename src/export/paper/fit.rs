//! What cannot be printed, and what will not print well.

use super::Booklet;
use super::layout::MILLIMETER;
use crate::base::error::{Error, Result};
use crate::base::words::{Word, commas};
use crate::maze::solvers::Worth;
use crate::maze::{Grid, Shape};
use crate::settings::{Sheet, limits};
use crate::turtle::Color;

/// In millimeters.
const NARROWEST_CELL: f64 = 1.0;
const CELL_FOR_A_NUMBER: f64 = 6.0;
const PENCIL: f64 = 4.0;

impl Booklet {
    pub(super) fn check_settings(&self) -> Result<()> {
        let paper = &self.settings.paper;
        if paper.mazes > limits::MAZES_IN_PDF {
            let (asked, limit) = (commas(paper.mazes), commas(limits::MAZES_IN_PDF));
            return Err(Error::input(format!("A PDF cannot hold {asked} mazes: the limit is {limit}.")));
        }
        self.settings.check_sheet()?;
        match paper.sheet {
            sheet if !sheet.has_a_table() || paper.per_page.0 == 1 => Ok(()),
            sheet => Err(Error::input(format!(
                "With {} to a page, a {} sheet has no room to write in its table: use 1 to a page.",
                paper.per_page.0,
                sheet.word()
            ))),
        }
    }

    /// Refuses a grid whose cells would be too small on these pages.
    pub(super) fn check_fit(&self, grid: &Grid) -> Result<()> {
        match self.settings.paper.sheet {
            Sheet::Puzzle => self.check_cells(grid, NARROWEST_CELL, "a cell"),
            Sheet::Distances => self.check_cells(grid, CELL_FOR_A_NUMBER, "for a cell to write a number in"),
            Sheet::Trace | Sheet::Carving => Ok(()),
        }
    }

    fn check_cells(&self, grid: &Grid, least: f64, of_what: &str) -> Result<()> {
        if self.cell_millimeters(grid) >= least {
            return Ok(());
        }
        let room = self.layout.room(self.layout.slots[0]);
        let wall = self.settings.look.thickness.in_cells();
        let [cols, rows] =
            [room.width(), room.height()].map(|length| (length / (least * MILLIMETER) - wall) as usize);
        let largest = match grid.shape() {
            Some(Shape::Round) => format!("{} rings", cols.min(rows) / 2),
            _ => format!("{cols}×{rows}"),
        };
        Err(Error::input(format!(
            "A maze of {grid} would be finer than the limit of {least} mm {of_what}: with {} to a page, the largest that fits is {largest}.",
            self.settings.paper.per_page.0
        )))
    }

    fn cell_millimeters(&self, grid: &Grid) -> f64 {
        self.layout.places(self.layout.slots[0], self.outside_of_walls(grid)).maze.scale / MILLIMETER
    }

    pub fn warnings(&self) -> Vec<String> {
        let cells = self.mazes.iter().map(|found| self.cell_millimeters(&found.maze.grid));
        let corridor = cells.fold(f64::INFINITY, f64::min) * (1.0 - self.settings.look.thickness.in_cells());
        let narrow = (corridor < PENCIL).then(|| {
            let millimeters = (corridor * 10.0).floor() / 10.0;
            format!("The corridors are {millimeters} mm wide, and a pencil needs 4: choose a smaller maze, or fewer to a page.")
        });
        let pale = (!self.settings.look.wall_color.shows_on(Color::WHITE))
            .then(|| "The wall color will hardly show on white paper: choose a darker one.".to_string());
        let unsolved = (self.settings.look.solution && !self.settings.paper.answers).then(|| {
            "A solution is printed only on answer pages: turn on the answers to get them.".to_string()
        });
        [narrow, pale, unsolved, self.poor_problems()].into_iter().flatten().collect()
    }

    /// The worst that the batch had to settle for.
    fn poor_problems(&self) -> Option<String> {
        let solver = self.settings.picked_for()?;
        let worths = Vec::from_iter(self.mazes.iter().map(|found| Worth::of(&found.maze, solver)));
        let lacking = |has: fn(&Worth) -> bool, flaw: &str| {
            let poor = worths.iter().filter(|worth| !has(worth)).count();
            (poor > 0).then(|| match worths.len() {
                1 => format!("In this problem, {flaw}."),
                all => format!("In {poor} of {all} problems, {flaw}."),
            })
        };
        let no_costs = "no cost is ever lowered: use more loops, more mud or a larger maze";
        let dull = "the search is short or hardly strays: add loops, or use another size or builder";
        let long = "the search is long, so its table is crowded: use a smaller maze, or another seed";
        // A single problem is the seed's own, and its teacher sees what it is like.
        let is_a_set = self.settings.paper.mazes > 1;
        lacking(|worth| worth.tests_the_costs, no_costs)
            .or(lacking(|worth| worth.takes_thought, dull).filter(|_| is_a_set))
            .or(lacking(|worth| worth.leaves_room, long))
    }
}

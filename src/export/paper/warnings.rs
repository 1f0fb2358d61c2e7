//! What will not print well, or not at all.

use super::corridors::PENCIL;
use super::layout::MILLIMETER;
use super::{Booklet, Entry};
use crate::base::error::Result;
use crate::base::progress::Progress;
use crate::base::words::list;
use crate::maze::solvers::Worth;
use crate::maze::{Found, Grid, Outline, Shape};
use crate::settings::{Level, Plan};
use crate::turtle::Color;

impl Booklet {
    /// They know only of the mazes that the booklet has been filled with.
    pub fn warnings(&self) -> Vec<String> {
        self.narrow_corridors()
            .into_iter()
            .chain(self.warnings_of_settings())
            .chain(self.poor_problems())
            .collect()
    }

    /// For a booklet that is still empty.
    pub fn foreseen_warnings(&mut self, progress: &Progress) -> Result<Vec<String>> {
        let corridors = self.foresee_corridors(progress)?;
        self.foresaw_corridors = corridors.is_some();
        Ok(corridors.into_iter().chain(self.warnings_of_settings()).collect())
    }

    pub fn unforeseen_corridors(&self) -> Option<String> {
        if self.foresaw_corridors { None } else { self.narrow_corridors() }
    }

    fn warnings_of_settings(&self) -> Vec<String> {
        let (look, paper) = (&self.settings.look, &self.settings.paper);
        let others = [
            (
                !look.wall_color.shows_on(Color::WHITE),
                "The wall color will hardly show on white paper: choose a darker one.",
            ),
            (
                look.solution && !paper.answers,
                "A solution is printed only on answer pages: turn on the answers to get them.",
            ),
            (
                paper.answers_per_page.is_some() && !paper.answers,
                "With no answer pages, --answers-per-page does nothing: turn on the answers to get them.",
            ),
        ];
        others.into_iter().filter(|&(applies, _)| applies).map(|(_, warning)| warning.into()).collect()
    }

    /// In points, as it is printed.
    pub(super) fn corridor_of(&self, found: &Found, index: usize) -> f64 {
        let known = self.scales.borrow().get(&index).copied();
        let lay_out = || self.lay_out(Entry { found, index, is_answer: false }, "").1.place.scale;
        self.corridor(&found.maze.grid, known.unwrap_or_else(lay_out))
    }

    /// By one maze of the grid that has the least room.
    fn foresee_corridors(&self, progress: &Progress) -> Result<Option<String>> {
        let (mut plan, mut seen) = (Plan::new(&self.settings)?, Vec::new());
        // With twice the room, no sign can make it too narrow.
        let (mut least, mut tightest) = (2.0 * PENCIL, None);
        for place in 0..self.settings.paper.mazes {
            let grid = plan.recipe(place)?.grid;
            if !seen.contains(&grid) {
                let corridor = self.corridor(&grid, self.expected_scale(&grid, false));
                if corridor < least {
                    (least, tightest) = (corridor, Some(place));
                }
                seen.push(grid);
            }
        }
        let Some(place) = tightest else { return Ok(None) };
        Ok(self.narrowest_of([(place, &plan.recipe(place)?.make(progress)?)]))
    }

    fn narrow_corridors(&self) -> Option<String> {
        self.narrowest_of((self.first_made..).zip(&self.mazes))
    }

    /// Nobody draws on an answer, so only the puzzles count.
    fn narrowest_of<'a>(&self, mazes: impl IntoIterator<Item = (usize, &'a Found)>) -> Option<String> {
        let mut narrowest: Option<(f64, usize, &Found)> = None;
        for (index, found) in mazes.into_iter().filter(|_| !self.settings.paper.sheet.has_a_table()) {
            let corridor = self.corridor_of(found, index);
            if corridor < narrowest.map_or(PENCIL, |(least, ..)| least) {
                narrowest = Some((corridor, index, found));
            }
        }
        let (corridor, index, found) = narrowest?;
        let mut advice = vec![self.coarser_choice(&found.maze.grid).to_string()];
        advice.extend(self.roomier_choices(false, &|other| other.corridor_of(found, index) >= PENCIL));
        let millimeters = (corridor / MILLIMETER * 10.0).floor() / 10.0;
        let which = if self.settings.paper.mazes > 1 { "narrowest corridors" } else { "corridors" };
        Some(format!(
            "The {which} are {millimeters} mm wide, and a pencil needs 3: choose {}.",
            list(&advice, "or")
        ))
    }

    /// An outline cannot be made smaller than its first level, and still be recognised.
    fn coarser_choice(&self, grid: &Grid) -> &'static str {
        let Some((outline, shape)) = grid.outline().zip(grid.shape()) else { return "a smaller maze" };
        let is_enough = |shape| {
            let smallest = Level::Kids.grid(shape, Some(&outline));
            smallest.is_ok_and(|grid| self.corridor(&grid, self.expected_scale(&grid, false)) >= PENCIL)
        };
        match outline {
            _ if is_enough(shape) => "a lower level",
            _ if is_enough(Shape::Square) => "square cells at a low level",
            Outline::Text(_) => "fewer letters to a line (a space breaks it)",
            _ => "a maze with no outline",
        }
    }

    /// The worst that the batch had to settle for.
    pub fn poor_problems(&self) -> Option<String> {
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

//! The mazes of a set, in their order. The plan gives each its grid, and one batch gives them all their seeds.

mod plan;
#[cfg(test)]
mod tests;
mod tip;
pub mod turns;

pub use plan::Plan;

use super::{Key, Paper, Settings};
use crate::base::error::Result;
use crate::base::progress::Progress;
use crate::base::words::Word;
use crate::maze::{Batch, Figures, Found, Recipe};

pub struct Series {
    plan: Plan,
    batch: Batch,
    passes_over_seeds: bool,
    /// For each of the first so many mazes: how many seeds came before its own.
    seeds: Vec<u64>,
    /// So many of those the batch knows of.
    remembered: usize,
}

impl Series {
    /// Its mazes all differ.
    pub fn new(settings: &Settings) -> Result<Series> {
        let mut series = Series::of(settings, settings.batch().all_different())?;
        series.plan.check_mazes_can_differ()?;
        Ok(series)
    }

    /// For means, which would be untrue if a maze could not come twice.
    pub fn with_repeats(settings: &Settings) -> Result<Series> {
        Series::of(settings, settings.batch())
    }

    fn of(settings: &Settings, batch: Batch) -> Result<Series> {
        let (plan, passes_over_seeds) = (Plan::new(settings)?, settings.may_pass_over_seeds());
        Ok(Series { plan, batch, passes_over_seeds, seeds: Vec::new(), remembered: 0 })
    }

    /// What has been found out so far.
    pub fn bookmark(&self) -> Vec<u64> {
        self.seeds.clone()
    }

    /// Spares a new series the search that an earlier one of the same mazes has made.
    pub fn go_on_from(&mut self, bookmark: Vec<u64>) {
        self.seeds = bookmark;
    }

    /// The maze in this place, from 0. Those before it are made only if they have a say in its seed.
    pub fn find(&mut self, place: usize, progress: &Progress) -> Result<Found> {
        if place < self.seeds.len() {
            return self.make_again(place, progress);
        }
        while self.remembered < place {
            self.pass(progress)?;
        }
        self.look_for_next(progress)
    }

    fn pass(&mut self, progress: &Progress) -> Result<()> {
        let (place, may_repeat) = (self.remembered, self.plan.may_repeat(self.remembered)?);
        if place < self.seeds.len() {
            if may_repeat {
                let found = self.make_again(place, progress)?;
                self.batch.remember(&found);
            }
        } else if may_repeat || self.passes_over_seeds {
            return self.look_for_next(progress).map(drop);
        } else {
            self.seeds.push(self.next_seed());
        }
        self.remembered += 1;
        Ok(())
    }

    fn look_for_next(&mut self, progress: &Progress) -> Result<Found> {
        (self.batch.first, self.batch.tried) = (self.plan.recipe(self.seeds.len())?, self.next_seed());
        let found = self.batch.find(progress)?;
        self.seeds.push(self.batch.tried - 1);
        self.remembered += 1;
        Ok(found)
    }

    fn make_again(&mut self, place: usize, progress: &Progress) -> Result<Found> {
        self.plan.recipe(place)?.in_batch(self.seeds[place])?.make(progress)
    }

    fn next_seed(&self) -> u64 {
        self.seeds.last().map_or(0, |last| last + 1)
    }
}

impl Settings {
    /// What makes each of the `mazes` that a PDF of these settings holds.
    ///
    /// ```
    /// let book = [("level", "kids"), ("to-level", "easy"), ("mazes", "3")];
    /// let recipes = turtle_maze::Settings::new().with(&book)?.recipes()?;
    /// assert_eq!(recipes[1].build()?.cell_count(), 9 * 9);
    /// # Ok::<(), turtle_maze::Error>(())
    /// ```
    pub fn recipes(&self) -> Result<Vec<Recipe>> {
        let mut series = Series::new(self)?;
        (0..self.paper.mazes).map(|place| Ok(series.find(place, &Progress::default())?.recipe)).collect()
    }

    /// Whether the two sets have the same maze in each place.
    pub(crate) fn has_the_set_of(&self, other: &Settings) -> bool {
        let is_alike = |key: Key| !key.is_of_a_set() || self.value(key) == other.value(key);
        self.has_mazes_of(other) && Key::all().all(is_alike)
    }

    pub(super) fn check_series(&self) -> Result<()> {
        if self.even {
            Figures::check(&self.recipe)?;
        }
        if self.paper.has_a_plan() { Plan::new(self).map(drop) } else { Ok(()) }
    }
}

impl Paper {
    /// Whether later mazes are to have other grids than the first.
    pub fn has_a_plan(&self) -> bool {
        self.to_level.is_some() || !self.turns.is_empty()
    }

    pub fn keep_one_maze(&mut self) {
        (self.mazes, self.to_level, self.turns) = (1, None, Vec::new());
    }
}

impl Key {
    /// Whether it says which mazes a set holds.
    pub fn is_of_a_set(self) -> bool {
        matches!(self, Key::Mazes | Key::Even | Key::ToLevel | Key::TakeTurns)
    }
}

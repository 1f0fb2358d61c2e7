//! The mazes of a set, in their order. A plan gives each maze its grid, and one batch gives them all their seeds.

pub mod lists;
mod plan;
mod sizes;
#[cfg(test)]
mod tests;
mod tip;
pub mod turns;

pub use plan::Plan;
pub use tip::tip;

use super::Settings;
use crate::base::error::Result;
use crate::base::progress::Progress;
use crate::maze::{Batch, BuiltMaze, Difficulty};

/// The batch tries the seeds 42, 42-2, 42-3 and so on, which are its attempts 0, 1, 2. It skips a seed whose maze
/// does not suit the settings, or is the same as an earlier maze. So a maze's seed may depend on all earlier mazes.
pub struct Series {
    plan: Plan,
    batch: Batch,
    may_skip_seeds: bool,
    /// The attempt that gives each maze, for as many mazes as are known so far.
    attempts: Vec<u64>,
    /// How many of those mazes the batch has taken into account. After `resume_from`, that may be fewer than all.
    mazes_in_batch: usize,
}

impl Series {
    /// A series in which all the mazes differ.
    pub fn new(settings: &Settings) -> Result<Series> {
        let mut series = Series::with_batch(settings, settings.batch().all_different())?;
        series.plan.check_mazes_can_differ()?;
        Ok(series)
    }

    /// A series for statistics, whose averages would be wrong if a maze could not come twice.
    pub fn with_repeats(settings: &Settings) -> Result<Series> {
        Series::with_batch(settings, settings.batch())
    }

    fn with_batch(settings: &Settings, batch: Batch) -> Result<Series> {
        Ok(Series {
            plan: Plan::new(settings)?,
            batch,
            may_skip_seeds: settings.may_skip_seeds(),
            attempts: Vec::new(),
            mazes_in_batch: 0,
        })
    }

    /// What this series has found out so far, to be given to [`Series::resume_from`].
    pub fn bookmark(&self) -> Vec<u64> {
        self.attempts.clone()
    }

    /// Saves a new series from repeating the search that an earlier series of the same mazes has made.
    pub fn resume_from(&mut self, bookmark: Vec<u64>) {
        self.attempts = bookmark;
    }

    /// Makes the maze with this index. The mazes before it are made only if they can affect its seed.
    pub fn find(&mut self, index: usize, progress: &Progress) -> Result<BuiltMaze> {
        if index < self.attempts.len() {
            return self.make_again(index, progress);
        }
        while self.mazes_in_batch < index {
            self.skip_maze(progress)?;
        }
        self.find_next(progress)
    }

    /// Moves the batch past one maze, with as little work as possible.
    fn skip_maze(&mut self, progress: &Progress) -> Result<()> {
        let index = self.mazes_in_batch;
        let may_repeat = self.plan.may_repeat(index)?;
        if index < self.attempts.len() {
            if may_repeat {
                let found = self.make_again(index, progress)?;
                self.batch.remember(&found);
            }
            self.mazes_in_batch += 1;
        } else if may_repeat || self.may_skip_seeds {
            self.find_next(progress)?;
        } else {
            self.attempts.push(self.next_attempt());
            self.mazes_in_batch += 1;
        }
        Ok(())
    }

    fn find_next(&mut self, progress: &Progress) -> Result<BuiltMaze> {
        self.batch.first = self.plan.recipe(self.attempts.len())?;
        self.batch.tried = self.next_attempt();
        let found = self.batch.next_maze(progress)?;
        self.attempts.push(self.batch.tried - 1);
        self.mazes_in_batch += 1;
        Ok(found)
    }

    fn make_again(&mut self, index: usize, progress: &Progress) -> Result<BuiltMaze> {
        self.plan.recipe(index)?.nth_in_batch(self.attempts[index])?.build_and_rate(progress)
    }

    fn next_attempt(&self) -> u64 {
        self.attempts.last().map_or(0, |last| last + 1)
    }
}

pub fn check(settings: &Settings) -> Result<()> {
    if settings.even {
        Difficulty::check_size(&settings.recipe)?;
    }
    if settings.paper.has_varying_grids() {
        Plan::new(settings)?;
    }
    Ok(())
}

//! A fair set: mazes that are all about as hard as the middle one of their kind.
//!
//! Printed sets depend on every number here, so none can ever change.

use super::{DiceKind, Found, Rating, Recipe, Seed, Solver};
use crate::base::error::{Error, Result};
use crate::base::progress::Progress;
use crate::base::words::{Word, commas, count};

/// The sample has about this many cells in all, but neither more mazes nor fewer than these.
const CELLS_IN_A_SAMPLE: usize = 250_000;
const MAZES_IN_A_SAMPLE: [usize; 2] = [15, 501];
/// With a rating, so many times as many are tried.
const TRIES_FOR_A_RATING: usize = 10;
/// A maze takes ten or twenty tries, on top of the sample.
const MOST_CELLS: usize = 1_000_000;

/// The cells of a solution, and its wrong turns.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Figures {
    pub solution: usize,
    pub wrong_turns: usize,
}

impl Figures {
    /// Of several ways, the one that a puzzle asks for counts: the shortest, or the cheapest if costs are weighed.
    pub fn of(found: &Found, solver: Solver) -> Figures {
        let solver = if solver.weighs_costs() { solver } else { Solver::default() };
        let wrong_turns = found.report.as_ref().map_or(0, |report| report.wrong_turns());
        Figures { solution: found.solution(solver).len(), wrong_turns }
    }

    /// Over the seeds 1, 2, 3 and so on, so the recipe's own seed and dice make no difference.
    pub fn median(
        recipe: &Recipe,
        rating: Option<Rating>,
        solver: Solver,
        progress: &Progress,
    ) -> Result<Figures> {
        Figures::check(recipe)?;
        let size = (CELLS_IN_A_SAMPLE / recipe.work()).clamp(MAZES_IN_A_SAMPLE[0], MAZES_IN_A_SAMPLE[1]);
        let (recipe, tries) = (recipe.clone().with_dice(DiceKind::ChaCha), size * TRIES_FOR_A_RATING);
        let (mut solutions, mut wrong_turns) = (Vec::new(), Vec::new());
        for number in 1..=tries {
            let found = recipe.with_seed(Seed::number(number as u64)).make(progress)?;
            if rating.is_none() || rating == found.rating() {
                let figures = Figures::of(&found, solver);
                solutions.push(figures.solution);
                wrong_turns.push(figures.wrong_turns);
            }
            if solutions.len() == size {
                break;
            }
        }
        match rating {
            Some(rating) if solutions.is_empty() => Err(Error::input(format!(
                "None of {} of {} came out {}, so there is no median to keep near: choose another size or rating, or turn off --even.",
                count(tries, "maze"),
                recipe.grid,
                rating.word()
            ))),
            _ => Ok(Figures { solution: middle_of(&solutions), wrong_turns: middle_of(&wrong_turns) }),
        }
    }

    pub fn check(recipe: &Recipe) -> Result<()> {
        if recipe.work() <= MOST_CELLS {
            return Ok(());
        }
        Err(Error::input(format!(
            "Even mazes are picked from many, so their limit is {} cells, or ten times as many steps of a random walk, and {} is past it: choose a smaller size, or turn off --even.",
            commas(MOST_CELLS),
            recipe.grid
        )))
    }

    /// Each figure may be off by a tenth, and always by one.
    pub fn are_near(self, median: Figures) -> bool {
        let is_near = |figure: usize, median: usize| figure.abs_diff(median) <= (median / 10).max(1);
        is_near(self.solution, median.solution) && is_near(self.wrong_turns, median.wrong_turns)
    }
}

/// The least number that more than half of them do not exceed.
fn middle_of(numbers: &[usize]) -> usize {
    let is_past_half =
        |&most: &usize| numbers.iter().filter(|&&other| other <= most).count() > numbers.len() / 2;
    numbers.iter().copied().filter(is_past_half).min().unwrap_or(0)
}

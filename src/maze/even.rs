//! Measures mazes for an even set, in which every maze is about as hard as the median maze of its kind.
//!
//! Printed sets depend on every number here, so none can ever change.

use super::{BuiltMaze, DiceKind, Rating, Recipe, Seed, Solver};
use crate::base::error::{Error, Result};
use crate::base::progress::Progress;
use crate::base::words::{Word, commas, count};

/// The median comes from a sample of mazes with about this many cells in all.
const SAMPLE_CELLS: usize = 250_000;
const MIN_SAMPLE_SIZE: usize = 15;
const MAX_SAMPLE_SIZE: usize = 501;
/// If a rating is required, up to this many mazes are tried for each one in the sample.
const TRIES_PER_SAMPLE_MAZE: usize = 10;
/// Larger mazes would be too slow, because each takes ten or twenty tries on top of the sample.
const MAX_CELLS: usize = 1_000_000;

/// The two numbers that say how hard a maze is: the cells of its solution, and its wrong turns.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Difficulty {
    pub solution: usize,
    pub wrong_turns: usize,
}

impl Difficulty {
    /// If a maze has several solutions, the shortest counts, or the cheapest if the solver uses costs.
    pub fn measure(found: &BuiltMaze, solver: Solver) -> Difficulty {
        let solver = if solver.weighs_costs() { solver } else { Solver::default() };
        let wrong_turns = found.report.as_ref().map_or(0, |report| report.wrong_turns());
        Difficulty { solution: found.solution(solver).len(), wrong_turns }
    }

    /// The sample uses the seeds 1, 2, 3 and so on, so the recipe's own seed and dice make no difference.
    pub fn median(
        recipe: &Recipe,
        rating: Option<Rating>,
        solver: Solver,
        progress: &Progress,
    ) -> Result<Difficulty> {
        Difficulty::check_size(recipe)?;
        let size = (SAMPLE_CELLS / recipe.cost_in_cells()).clamp(MIN_SAMPLE_SIZE, MAX_SAMPLE_SIZE);
        let tries = size * TRIES_PER_SAMPLE_MAZE;
        let recipe = recipe.clone().with_dice(DiceKind::ChaCha);
        let mut solutions = Vec::new();
        let mut wrong_turns = Vec::new();
        for number in 1..=tries {
            let found = recipe.with_seed(Seed::from_number(number as u64)).build_and_rate(progress)?;
            if rating.is_none() || rating == found.rating() {
                let figures = Difficulty::measure(&found, solver);
                solutions.push(figures.solution);
                wrong_turns.push(figures.wrong_turns);
            }
            if solutions.len() == size {
                break;
            }
        }
        if let Some(rating) = rating
            && solutions.is_empty()
        {
            let problem =
                format!("None of {} of {} came out {}, ", count(tries, "maze"), recipe.grid, rating.word());
            return Err(Error::input(problem)
                .text("so there is no median to keep near: choose another size or rating, or turn off ")
                .setting("even")
                .text("."));
        }
        Ok(Difficulty { solution: median_of(solutions), wrong_turns: median_of(wrong_turns) })
    }

    /// Checks that the recipe's mazes are small enough for an even set.
    pub fn check_size(recipe: &Recipe) -> Result<()> {
        if recipe.cost_in_cells() <= MAX_CELLS {
            return Ok(());
        }
        let limit = commas(MAX_CELLS);
        let grid = &recipe.grid;
        Err(Error::input(format!("Even mazes are picked from many, so their limit is {limit} cells, "))
            .text(format!("or ten times as many steps of a random walk, and {grid} is past it: "))
            .text("choose a smaller size, or turn off ")
            .setting("even")
            .text("."))
    }

    /// Each number may differ from the median by a tenth, or by one if that is more.
    pub fn are_near(self, median: Difficulty) -> bool {
        let is_near = |figure: usize, median: usize| figure.abs_diff(median) <= (median / 10).max(1);
        is_near(self.solution, median.solution) && is_near(self.wrong_turns, median.wrong_turns)
    }
}

/// If there are two middle numbers, the larger one is the median.
fn median_of(mut numbers: Vec<usize>) -> usize {
    numbers.sort_unstable();
    numbers[numbers.len() / 2]
}

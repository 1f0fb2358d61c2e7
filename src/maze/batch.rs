//! Finds many mazes from one seed, and skips those that do not meet the requirements.

use std::collections::{BTreeSet, HashSet};
use std::sync::Arc;

use super::bits::Bits;
use super::even::Difficulty;
use super::solvers::ProblemQuality;
use super::{Cell, Grid, Ground, Maze, Rating, Recipe, Report, Solver};
use crate::base::error::{Error, Result};
use crate::base::progress::Progress;
use crate::base::words::{Word, count, list};

// A batch gives up by counting, never by the clock, so that the result is the same on every computer.
const MAX_TRIES_PER_MAZE: usize = 50_000;
const MAX_WORK_PER_MAZE: usize = 20_000_000;
/// Only one maze in ten or twenty is near the median, so an even batch tries this many, however large they are.
const MIN_TRIES_IF_EVEN: usize = 300;
/// After this many tries, a set of tracing problems accepts the best maze that it has seen.
const TRIES_BEFORE_SETTLING: usize = 3_000;

/// Two mazes of a batch count as the same if they have the same passages and the same ground.
type Identity = (Bits, Arc<[Ground]>);

/// A maze, with the recipe that makes just this one again.
#[derive(Debug, Clone)]
pub struct BuiltMaze {
    pub recipe: Recipe,
    pub maze: Maze,
    /// It describes the maze before any loops were added. A drawn or opened maze only has one if it is perfect.
    pub report: Option<Report>,
}

impl BuiltMaze {
    pub fn rating(&self) -> Option<Rating> {
        self.report.as_ref().map(Report::rating)
    }

    fn identity(&self) -> Identity {
        (self.maze.open.clone(), self.maze.grounds.clone())
    }

    /// The solver's path, which is empty if it finds none.
    pub fn solution(&self, solver: Solver) -> Vec<Cell> {
        let is_perfect = self.maze.passage_count() < self.maze.cell_count();
        match &self.report {
            // There is only the one path, and every solver finds it.
            Some(report) if is_perfect => report.solution().into(),
            _ => solver.search(&self.maze).path().unwrap_or_default().into(),
        }
    }
}

pub struct Batch {
    /// The recipe of the next maze, but with the batch's first seed. A series changes its grid from maze to maze.
    pub first: Recipe,
    /// How many seeds have been used up.
    pub tried: u64,
    /// The rating that every maze must have, if any.
    rating: Option<Rating>,
    problem_filter: Option<ProblemFilter>,
    /// If the mazes must be near the median, this is the solver whose solutions are compared.
    even_for: Option<Solver>,
    /// The medians that have been calculated so far.
    medians: Vec<(Grid, Difficulty)>,
    /// The mazes found so far, if no maze may come twice.
    earlier: Option<HashSet<Identity>>,
}

/// How good the mazes must be as problems, in which a student traces a solver by hand.
#[derive(Clone, Copy)]
struct ProblemFilter {
    solver: Solver,
    required: ProblemQuality,
    hoped_for: ProblemQuality,
}

impl Batch {
    pub fn new(first: &Recipe, rating: Option<Rating>) -> Batch {
        Batch {
            first: first.clone(),
            tried: 0,
            rating,
            problem_filter: None,
            even_for: None,
            medians: Vec::new(),
            earlier: None,
        }
    }

    /// Skips the mazes that are much easier or harder than the median.
    pub fn even(self, solver: Solver) -> Batch {
        Batch { even_for: Some(solver), ..self }
    }

    pub fn all_different(self) -> Batch {
        Batch { earlier: Some(HashSet::new()), ..self }
    }

    /// Skips the mazes that are not worth tracing by hand. A single problem keeps its seed if it can.
    pub fn for_tracing(self, solver: Solver, is_a_set: bool) -> Batch {
        let required = ProblemQuality::required(&self.first, solver);
        let hoped_for = if is_a_set { required.ideal() } else { required };
        Batch { problem_filter: Some(ProblemFilter { solver, required, hoped_for }), ..self }
    }

    /// Finds the next maze of the batch.
    pub fn next_maze(&mut self, progress: &Progress) -> Result<BuiltMaze> {
        let median = match self.even_for {
            Some(solver) => Some(self.median(solver, progress)?),
            None => None,
        };
        let min_tries = if median.is_some() { MIN_TRIES_IF_EVEN } else { 1 };
        let tries =
            MAX_WORK_PER_MAZE.div_ceil(self.first.cost_in_cells()).clamp(min_tries, MAX_TRIES_PER_MAZE);
        let tried_before = self.tried;
        let mut ratings_seen = BTreeSet::new();
        let mut best_worth = None;
        for attempt in 0..tries {
            if attempt >= TRIES_BEFORE_SETTLING
                && let Some(filter) = &mut self.problem_filter
                && let Some(best) = best_worth
                && best >= filter.required
            {
                // The second search goes through the same seeds, and stops at the best maze among them.
                filter.hoped_for = best;
                self.tried = tried_before;
                return self.next_maze(progress);
            }
            progress.check_canceled()?;
            let found = self.first.nth_in_batch(self.tried)?.build_and_rate(progress)?;
            self.tried += 1;
            ratings_seen.extend(found.rating());
            if !self.accepts(&found, median) {
                continue;
            }
            if let Some(filter) = self.problem_filter {
                let worth = ProblemQuality::measure(&found.maze, filter.solver);
                if worth < filter.hoped_for {
                    best_worth = best_worth.max(Some(worth));
                    continue;
                }
            }
            self.remember(&found);
            return Ok(found);
        }
        if best_worth.is_some() {
            return Err(self.no_problem_error(tries));
        }
        match self.rating {
            Some(wanted) if !ratings_seen.contains(&wanted) => {
                Err(self.rating_error(wanted, tries, &ratings_seen))
            }
            _ => Err(self.too_few_mazes_error(tries)),
        }
    }

    pub fn find_recipes(mut self, mazes: usize) -> Result<Vec<Recipe>> {
        let mut recipes = Vec::new();
        for _ in 0..mazes {
            recipes.push(self.next_maze(&Progress::default())?.recipe);
        }
        Ok(recipes)
    }

    /// Whether a maze has the right rating, is near the median and is new, as far as the batch asks for those.
    fn accepts(&self, found: &BuiltMaze, median: Option<Difficulty>) -> bool {
        if self.rating.is_some() && self.rating != found.rating() {
            return false;
        }
        if let Some(solver) = self.even_for
            && let Some(median) = median
            && !Difficulty::measure(found, solver).are_near(median)
        {
            return false;
        }
        self.earlier.as_ref().is_none_or(|earlier| !earlier.contains(&found.identity()))
    }

    /// Updates the batch as if it had just found this maze.
    pub fn remember(&mut self, found: &BuiltMaze) {
        if let Some(earlier) = &mut self.earlier {
            earlier.insert(found.identity());
        }
        if let Some(filter) = &mut self.problem_filter {
            filter.hoped_for = filter.hoped_for.min(ProblemQuality::measure(&found.maze, filter.solver));
        }
    }

    fn median(&mut self, solver: Solver, progress: &Progress) -> Result<Difficulty> {
        if let Some(&(_, known)) = self.medians.iter().rfind(|(grid, _)| *grid == self.first.grid) {
            return Ok(known);
        }
        let median = Difficulty::median(&self.first, self.rating, solver, progress)?;
        self.medians.push((self.first.grid.clone(), median));
        Ok(median)
    }

    fn found_count(&self) -> usize {
        self.earlier.as_ref().map_or(0, HashSet::len)
    }

    fn no_problem_error(&self, tries: usize) -> Error {
        let size = &self.first.grid;
        Error::input(format!(
            "A cost is lowered in only {} of {size}, and in no more after {}: use more loops, more mud or a larger size.",
            count(self.found_count(), "different maze"),
            count(tries, "attempt")
        ))
    }

    fn rating_error(&self, wanted: Rating, tries: usize, ratings_seen: &BTreeSet<Rating>) -> Error {
        let all_were_harder = ratings_seen.first().is_some_and(|&easiest| easiest > wanted);
        let seen: Vec<&str> = ratings_seen.iter().map(|rating| rating.word()).collect();
        Error::input(format!(
            "No maze of {} came out {} in {}: choose a {} size, or the rating {}.",
            self.first.grid,
            wanted.word(),
            count(tries, "attempt"),
            if all_were_harder { "smaller" } else { "larger" },
            list(&seen, "or")
        ))
    }

    fn too_few_mazes_error(&self, tries: usize) -> Error {
        let found = self.found_count();
        let mazes =
            if found == 0 { "No maze".into() } else { format!("Only {}", count(found, "different maze")) };
        let advice = if found == 0 {
            "choose another size".into()
        } else if self.first.loops == 0 {
            format!("ask for at most {found}, or a larger size")
        } else {
            format!("ask for at most {found}, fewer loops, or a larger size")
        };
        let size = &self.first.grid;
        let tried = count(tries, "attempt");
        if self.even_for.is_none() {
            return Error::input(format!("{mazes} of {size} turned up, and no more in {tried}: {advice}."));
        }
        let problem = format!("{mazes} of {size} turned up near the median, and no more in {tried}: ");
        Error::input(problem).text(format!("{advice}, or turn off ")).setting("even").text(".")
    }
}

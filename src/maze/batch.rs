//! Many mazes from one seed.

use std::collections::{BTreeSet, HashSet};
use std::sync::Arc;

use super::bits::Bits;
use super::even::Figures;
use super::solvers::Worth;
use super::{Cell, Grid, Ground, Maze, Rating, Recipe, Report, Solver};
use crate::base::error::{Error, Result};
use crate::base::progress::Progress;
use crate::base::words::{Word, count, list};

// A batch gives up by counting, never by the clock, so that it ends alike on every computer.
const MAX_TRIES_IN_A_ROW: usize = 50_000;
const MAX_CELLS_IN_A_ROW: usize = 20_000_000;
/// However large the mazes are, since only one in ten or twenty is near the median.
const FEWEST_TRIES_IF_EVEN: usize = 300;
/// After so many, a set of problems settles for the best that it has seen.
const TRIES_FOR_A_PROBLEM: usize = 3_000;

/// A maze, with the recipe that makes just this one again.
#[derive(Debug, Clone)]
pub struct Found {
    pub recipe: Recipe,
    pub maze: Maze,
    /// Of the maze before its loops. One that was drawn or opened has none unless it is perfect.
    pub report: Option<Report>,
}

impl Found {
    pub fn rating(&self) -> Option<Rating> {
        self.report.as_ref().map(Report::rating)
    }

    fn identity(&self) -> (Bits, Arc<[Ground]>) {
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
    /// The next maze is like this one, whose seed is the batch's first. A series gives it other grids on the way.
    pub first: Recipe,
    /// How many seeds have been used up.
    pub tried: u64,
    rating: Option<Rating>,
    problems: Option<Problems>,
    /// If the mazes are to be even: whose solutions count.
    even_for: Option<Solver>,
    medians: Vec<(Grid, Figures)>,
    /// The passages and the ground of the mazes found so far, if none may come twice.
    earlier: Option<HashSet<(Bits, Arc<[Ground]>)>>,
}

/// What the mazes have to be worth, if a solver is to be traced on them by hand.
#[derive(Clone, Copy)]
struct Problems {
    solver: Solver,
    required: Worth,
    hoped_for: Worth,
}

impl Batch {
    pub fn new(first: &Recipe, rating: Option<Rating>) -> Batch {
        let (problems, even_for, medians, earlier) = Default::default();
        Batch { first: first.clone(), tried: 0, rating, problems, even_for, medians, earlier }
    }

    /// Passes over the mazes that are much easier or harder than the median.
    pub fn even(self, solver: Solver) -> Batch {
        Batch { even_for: Some(solver), ..self }
    }

    pub fn all_different(self) -> Batch {
        Batch { earlier: Some(HashSet::new()), ..self }
    }

    /// Passes over the mazes that are not worth tracing. A single problem keeps its seed if it can.
    pub fn picked_for(self, solver: Solver, is_a_set: bool) -> Batch {
        let required = Worth::required(&self.first, solver);
        let hoped_for = if is_a_set { required.at_its_best() } else { required };
        Batch { problems: Some(Problems { solver, required, hoped_for }), ..self }
    }

    /// The next maze of the batch.
    pub fn find(&mut self, progress: &Progress) -> Result<Found> {
        let median = self.even_for.map(|solver| self.median(solver, progress)).transpose()?;
        let fewest = if median.is_some() { FEWEST_TRIES_IF_EVEN } else { 1 };
        let tries = MAX_CELLS_IN_A_ROW.div_ceil(self.first.work()).clamp(fewest, MAX_TRIES_IN_A_ROW);
        let (began, mut ratings_seen, mut best_seen) = (self.tried, BTreeSet::new(), None);
        for attempt in 0..tries {
            if let Some((problems, best)) = self.problems.as_mut().zip(best_seen)
                && attempt >= TRIES_FOR_A_PROBLEM
                && best >= problems.required
            {
                (problems.hoped_for, self.tried) = (best, began);
                return self.find(progress);
            }
            progress.check_canceled()?;
            let found = self.first.in_batch(self.tried)?.make(progress)?;
            self.tried += 1;
            ratings_seen.extend(found.rating());
            let is_uneven = |(solver, median)| !Figures::of(&found, solver).are_near(median);
            if self.rating.is_some() && self.rating != found.rating()
                || self.even_for.zip(median).is_some_and(is_uneven)
                || self.earlier.as_ref().is_some_and(|earlier| earlier.contains(&found.identity()))
            {
                continue;
            }
            let worth = self.problems.map(|problems| Worth::of(&found.maze, problems.solver));
            if worth >= self.problems.map(|problems| problems.hoped_for) {
                self.remember(&found);
                return Ok(found);
            }
            best_seen = best_seen.max(worth);
        }
        Err(match best_seen {
            Some(_) => self.why_no_problem(tries),
            None => self.why_none(tries, &ratings_seen),
        })
    }

    /// Goes on as if it had just found this maze.
    pub fn remember(&mut self, found: &Found) {
        if let Some(earlier) = &mut self.earlier {
            earlier.insert(found.identity());
        }
        if let Some(problems) = &mut self.problems {
            problems.hoped_for = problems.hoped_for.min(Worth::of(&found.maze, problems.solver));
        }
    }

    fn median(&mut self, solver: Solver, progress: &Progress) -> Result<Figures> {
        if let Some(&(_, known)) = self.medians.iter().rfind(|(grid, _)| *grid == self.first.grid) {
            return Ok(known);
        }
        let median = Figures::median(&self.first, self.rating, solver, progress)?;
        self.medians.push((self.first.grid.clone(), median));
        Ok(median)
    }

    fn why_no_problem(&self, tries: usize) -> Error {
        let (found, size) = (self.earlier.as_ref().map_or(0, HashSet::len), &self.first.grid);
        Error::input(format!(
            "A cost is lowered in only {} of {size}, and in no more after {}: use more loops, more mud or a larger size.",
            count(found, "different maze"),
            count(tries, "attempt")
        ))
    }

    fn why_none(&self, tries: usize, ratings_seen: &BTreeSet<Rating>) -> Error {
        let (size, tried) = (&self.first.grid, count(tries, "attempt"));
        Error::input(match self.rating {
            Some(wanted) if !ratings_seen.contains(&wanted) => {
                let seen: Vec<&str> = ratings_seen.iter().map(|rating| rating.word()).collect();
                let other = if ratings_seen.first().is_some_and(|&seen| seen > wanted) {
                    "smaller"
                } else {
                    "larger"
                };
                let (wanted, seen) = (wanted.word(), list(&seen, "or"));
                format!(
                    "No maze of {size} came out {wanted} in {tried}: choose a {other} size, or the rating {seen}."
                )
            }
            _ => {
                let found = self.earlier.as_ref().map_or(0, HashSet::len);
                let (mazes, fewer) = match found {
                    0 => ("No maze".into(), "choose another size".into()),
                    _ => (
                        format!("Only {}", count(found, "different maze")),
                        match self.first.loops {
                            0 => format!("ask for at most {found}, or a larger size"),
                            _ => format!("ask for at most {found}, fewer loops, or a larger size"),
                        },
                    ),
                };
                match self.even_for {
                    Some(_) => format!(
                        "{mazes} of {size} turned up near the median, and no more in {tried}: {fewer}, or turn off --even."
                    ),
                    None => format!("{mazes} of {size} turned up, and no more in {tried}: {fewer}."),
                }
            }
        })
    }
}

//! Many mazes from one seed.

use std::collections::{BTreeSet, HashSet};
use std::sync::Arc;

use super::bits::Bits;
use super::solvers::Worth;
use super::{Cell, Ground, Maze, Rating, Recipe, Report, Solver};
use crate::base::error::{Error, Result};
use crate::base::progress::Progress;
use crate::base::words::{Word, count, list};

// A batch gives up by counting, never by the clock, so that it ends alike on every computer.
const MAX_TRIES_IN_A_ROW: usize = 50_000;
const MAX_CELLS_IN_A_ROW: usize = 20_000_000;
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
    first: Recipe,
    rating: Option<Rating>,
    problems: Option<Problems>,
    tried: u64,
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
        Batch { first: first.clone(), rating, problems: None, tried: 0, earlier: None }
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
        // Ten steps of a random walk take as long as one cell.
        let cells = self.first.grid.cell_count().max(self.first.walk_steps() as usize / 10);
        let tries = MAX_CELLS_IN_A_ROW.div_ceil(cells).min(MAX_TRIES_IN_A_ROW);
        let (began, mut ratings_seen, mut best_seen) = (self.tried, BTreeSet::new(), None);
        for attempt in 0..tries {
            if let Some((problems, best)) = self.problems.as_mut().zip(best_seen)
                && attempt >= TRIES_FOR_A_PROBLEM
                && best >= problems.required
            {
                (problems.hoped_for, self.tried) = (best, began);
                return self.find(progress);
            }
            progress.go_on()?;
            let found = self.first.in_batch(self.tried)?.make(progress)?;
            self.tried += 1;
            let (rating, Maze { open, grounds, .. }) =
                (found.report.as_ref().map(Report::rating), &found.maze);
            ratings_seen.extend(rating);
            let identity = || (open.clone(), grounds.clone());
            if self.rating.is_some() && self.rating != rating
                || self.earlier.as_ref().is_some_and(|earlier| earlier.contains(&identity()))
            {
                continue;
            }
            let worth = self.problems.map(|problems| Worth::of(&found.maze, problems.solver));
            if worth >= self.problems.map(|problems| problems.hoped_for) {
                if let Some(earlier) = &mut self.earlier {
                    earlier.insert(identity());
                }
                return Ok(found);
            }
            best_seen = best_seen.max(worth);
        }
        Err(match best_seen {
            Some(_) => self.why_no_problem(tries),
            None => self.why_none(tries, &ratings_seen),
        })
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
                let mazes = count(found, "different maze");
                format!(
                    "Only {mazes} of {size} turned up, and no more in {tried}: ask for at most {found}, or a larger size."
                )
            }
        })
    }
}

/// The figures of an average maze.
#[derive(Debug, Clone, Copy, Default)]
pub struct Means {
    totals: [u64; 3],
    mazes: u64,
    /// Those in which the solver found a path.
    solved: u64,
}

impl Means {
    pub fn of_batch(mut batch: Batch, mazes: usize, solver: Solver, progress: &Progress) -> Result<Means> {
        let mut means = Means::default();
        progress.begin(mazes);
        for _ in 0..mazes {
            let found = batch.find(progress)?;
            let report = found.report.as_ref().ok_or_else(|| {
                Error::input("This maze is not perfect, so it has no wrong turns and no rating: save it as .json for its path.")
            })?;
            means.add(report, found.solution(solver).len());
            progress.advance()?;
        }
        Ok(means)
    }

    pub fn add(&mut self, report: &Report, solution_cells: usize) {
        let figures = [report.wrong_turns(), solution_cells, report.dead_ends()];
        for (total, figure) in self.totals.iter_mut().zip(figures) {
            *total += figure as u64;
        }
        self.mazes += 1;
        self.solved += u64::from(solution_cells > 0);
    }

    pub fn wrong_turns(&self) -> f64 {
        self.totals[0] as f64 / self.mazes as f64
    }

    pub fn solution_cells(&self) -> f64 {
        self.totals[1] as f64 / self.solved.max(1) as f64
    }

    pub fn dead_ends(&self) -> f64 {
        self.totals[2] as f64 / self.mazes as f64
    }
}

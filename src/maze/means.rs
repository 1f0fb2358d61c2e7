//! The mean size, solution length, wrong turns and dead ends of many mazes.

use super::{BuiltMaze, Report, Solver};
use crate::base::error::{Error, Result};
use crate::base::progress::Progress;

/// Each field is a total over all the mazes so far.
#[derive(Debug, Clone, Copy, Default)]
pub struct Means {
    mazes: u64,
    /// The mazes in which the solver found a path.
    solved_mazes: u64,
    cells: u64,
    solution_cells: u64,
    wrong_turns: u64,
    dead_ends: u64,
}

impl Means {
    /// `find` gets the index of a maze, and returns that maze.
    pub fn measure(
        mazes: usize,
        solver: Solver,
        progress: &Progress,
        mut find: impl FnMut(usize) -> Result<BuiltMaze>,
    ) -> Result<Means> {
        let mut means = Means::default();
        progress.begin(mazes);
        for index in 0..mazes {
            let found = find(index)?;
            let report = found.report.as_ref().ok_or_else(|| {
                Error::input("This maze is not perfect, so it has no wrong turns and no rating: save it as .json for its path.")
            })?;
            means.add(report, found.solution(solver).len());
            means.cells += found.maze.cell_count() as u64;
            progress.advance()?;
        }
        Ok(means)
    }

    pub fn add(&mut self, report: &Report, solution_cells: usize) {
        self.solution_cells += solution_cells as u64;
        self.wrong_turns += report.wrong_turns() as u64;
        self.dead_ends += report.dead_ends() as u64;
        self.mazes += 1;
        self.solved_mazes += u64::from(solution_cells > 0);
    }

    /// This mean is rounded to the nearest whole number.
    pub fn cells(&self) -> usize {
        ((self.cells + self.mazes / 2) / self.mazes) as usize
    }

    pub fn wrong_turns(&self) -> f64 {
        self.wrong_turns as f64 / self.mazes as f64
    }

    pub fn solution_cells(&self) -> f64 {
        self.solution_cells as f64 / self.solved_mazes.max(1) as f64
    }

    pub fn dead_ends(&self) -> f64 {
        self.dead_ends as f64 / self.mazes as f64
    }
}

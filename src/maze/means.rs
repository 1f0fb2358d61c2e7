use super::{Found, Report, Solver};
use crate::base::error::{Error, Result};
use crate::base::progress::Progress;

/// The figures of an average maze.
#[derive(Debug, Clone, Copy, Default)]
pub struct Means {
    totals: [u64; 3],
    cells: u64,
    mazes: u64,
    /// Those in which the solver found a path.
    solved: u64,
}

impl Means {
    /// `find` gives the maze in each place.
    pub fn of(
        mazes: usize,
        solver: Solver,
        progress: &Progress,
        mut find: impl FnMut(usize) -> Result<Found>,
    ) -> Result<Means> {
        let mut means = Means::default();
        progress.begin(mazes);
        for place in 0..mazes {
            let found = find(place)?;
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
        let figures = [report.wrong_turns(), solution_cells, report.dead_ends()];
        for (total, figure) in self.totals.iter_mut().zip(figures) {
            *total += figure as u64;
        }
        self.mazes += 1;
        self.solved += u64::from(solution_cells > 0);
    }

    /// To the nearest whole number.
    pub fn cells(&self) -> usize {
        ((self.cells + self.mazes / 2) / self.mazes) as usize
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

//! A maze and the algorithm that works on it, frozen between two steps.

use crate::maze::explain::{Marks, Moment};
use crate::maze::{Algorithm, Maze, Step};

#[derive(Clone)]
pub struct Snapshot {
    pub steps_taken: usize,
    pub maze: Maze,
    pub algorithm: Box<dyn Algorithm>,
    pub last_step: Option<Step>,
    /// How many steps had been taken when this algorithm took over from the one before.
    pub algorithm_start: usize,
    pub uses_letters: bool,
}

impl Snapshot {
    pub(super) fn new(maze: Maze, algorithm: Box<dyn Algorithm>) -> Snapshot {
        Snapshot { steps_taken: 0, maze, algorithm, last_step: None, algorithm_start: 0, uses_letters: false }
    }

    pub fn moment(&self) -> Moment<'_> {
        Moment { maze: &self.maze, last: self.last_step, uses_letters: self.uses_letters }
    }

    pub fn marks(&self, wants_detail: bool) -> Marks {
        let mut marks = Marks::new(self.maze.cell_count(), wants_detail);
        self.algorithm.mark(self.moment(), &mut marks);
        marks
    }

    /// Lets the algorithm take one step. It returns `None` if the algorithm has ended.
    pub(super) fn step(&mut self) -> Option<Step> {
        let step = self.algorithm.step(&mut self.maze)?;
        self.last_step = Some(step);
        self.steps_taken += 1;
        Some(step)
    }

    /// A timeline keeps each algorithm's first step, so that seeking never has to change algorithms.
    pub(super) fn is_checkpoint(&self, spacing: usize) -> bool {
        self.steps_taken == self.algorithm_start + 1 || self.steps_taken.is_multiple_of(spacing)
    }
}

//! Goes to any step of a run, forward or back, by stepping on from the nearest copy of the machine.

use super::plan::Plan;
use super::run::{Phase, Run};

#[derive(Clone)]
pub struct Timeline {
    pub now: Run,
    /// The machine at every `spacing`th step.
    checkpoints: Vec<Run>,
    spacing: usize,
    /// How many steps each phase has.
    pub lengths: [usize; 3],
    /// The steps that come to a dead end, in order.
    pub dead_ends: Vec<usize>,
}

impl Timeline {
    /// One dry run finds the length and leaves the checkpoints: about twenty, however large the maze.
    pub fn new(plan: Plan) -> Timeline {
        let spacing = (plan.finished.cell_count() / 6).max(64);
        let mut run = Run::new(plan);
        let mut timeline = Timeline {
            now: run.clone(),
            checkpoints: vec![run.clone()],
            spacing,
            lengths: [0; 3],
            dead_ends: Vec::new(),
        };
        while run.step().is_some() {
            timeline.lengths[run.phase as usize] += 1;
            if run.is_at_dead_end() {
                timeline.dead_ends.push(run.taken);
            }
            if run.taken.is_multiple_of(spacing) {
                timeline.checkpoints.push(run.clone());
            }
        }
        timeline
    }

    pub fn len(&self) -> usize {
        self.lengths.iter().sum()
    }

    /// How many steps come before a phase.
    pub fn start_of(&self, phase: Phase) -> usize {
        self.lengths[..phase as usize].iter().sum()
    }

    pub fn seek(&mut self, step: usize) {
        let step = step.min(self.len());
        let checkpoint = &self.checkpoints[step / self.spacing];
        if !(checkpoint.taken..=step).contains(&self.now.taken) {
            self.now = checkpoint.clone();
        }
        while self.now.taken < step && self.now.step().is_some() {}
    }
}

//! One maze, or several side by side. All begin each phase together, so a maze that is done early waits.

use std::ops::Range;

use super::timeline::{Phase, Timeline};
use crate::base::error::Result;
use crate::maze::Recipe;
use crate::settings::Settings;

#[derive(Clone)]
pub struct Mazes {
    pub timelines: Vec<Timeline>,
    /// The index of the maze that the panels and the questions are about.
    pub focus: usize,
    /// Whether each maze is exactly what its recipe makes.
    pub is_as_built: bool,
}

/// What one maze is doing at a position of the playhead.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Status {
    /// The number says how much of the last step has been shown, from 0 to 1.
    Playing(f64),
    /// This maze has ended the phase, but another maze has not.
    Waiting(Phase),
    Finished,
}

impl Mazes {
    /// The recipe's maze, and beside it the mazes of the other builders. A race shows only its searches.
    pub fn from_recipe(
        recipe: &Recipe,
        settings: &Settings,
        cell_size: f64,
        extra_passages: usize,
    ) -> Result<Mazes> {
        let extra_passages = if recipe.own_maze.is_some() { 0 } else { extra_passages };
        let mut timelines = Vec::new();
        if settings.racers.is_empty() {
            timelines.push(Timeline::from_recipe(recipe, settings.solver, cell_size, extra_passages)?);
            for &builder in &settings.compared {
                let other = recipe.clone().with_builder(builder);
                timelines.push(Timeline::from_recipe(&other, settings.solver, cell_size, extra_passages)?);
            }
        } else {
            let maze = recipe.build_with(cell_size, extra_passages)?;
            for solver in settings.solvers() {
                timelines.push(Timeline::from_solver(solver, &maze));
            }
        }
        Ok(Mazes { timelines, focus: 0, is_as_built: extra_passages == 0 })
    }

    /// Whether several solvers search one maze.
    pub fn is_race(&self) -> bool {
        self.timelines.len() > 1
            && self.steps_of(Phase::Build).is_empty()
            && !self.focused().stays_on_last_step()
    }

    pub fn focused(&self) -> &Timeline {
        &self.timelines[self.focus]
    }

    /// A phase lasts as long as its slowest maze needs.
    fn length_of(&self, phase: Phase) -> usize {
        self.timelines.iter().map(|timeline| timeline.steps_of(phase).len()).max().unwrap_or(0)
    }

    pub fn steps_of(&self, phase: Phase) -> Range<usize> {
        let earlier_phases = &Phase::ALL[..phase as usize];
        let start = earlier_phases.iter().map(|&earlier| self.length_of(earlier)).sum();
        start..start + self.length_of(phase)
    }

    pub fn len(&self) -> usize {
        self.steps_of(Phase::Trace).end
    }

    /// The phase that the last step was in. At position 0, it is the first phase that has any steps.
    pub fn phase_at(&self, position: f64) -> Phase {
        for phase in Phase::ALL.into_iter().rev() {
            let steps = self.steps_of(phase);
            let has_begun = steps.start == 0 || (steps.start as f64) < position;
            if has_begun && !steps.is_empty() {
                return phase;
            }
        }
        Phase::Build
    }

    /// Where the playhead is when the maze in focus has taken this many steps.
    pub(super) fn position_of(&self, step: usize) -> usize {
        let own_start = |phase| self.focused().steps_of(phase).start;
        let phase = Phase::ALL.into_iter().rfind(|&phase| own_start(phase) < step).unwrap_or(Phase::Build);
        self.steps_of(phase).start + step - own_start(phase)
    }

    /// The positions at which the maze in focus comes to a dead end, in order.
    pub(super) fn dead_end_positions(&self) -> impl DoubleEndedIterator<Item = usize> {
        self.focused().dead_ends.iter().map(|&step| self.position_of(step))
    }

    pub(super) fn seek(&mut self, position: f64) {
        for index in 0..self.timelines.len() {
            let step = self.position_in(&self.timelines[index], position).ceil() as usize;
            self.timelines[index].seek(step);
        }
    }

    pub(super) fn status(&self, timeline: &Timeline, position: f64) -> Status {
        let own_position = self.position_in(timeline, position);
        if own_position >= timeline.len() as f64 {
            return if timeline.stays_on_last_step() { Status::Playing(1.0) } else { Status::Finished };
        }
        let phase = self.phase_at(position);
        let end_of_own_phase = self.steps_of(phase).start + timeline.steps_of(phase).len();
        if position > end_of_own_phase as f64 {
            Status::Waiting(phase)
        } else {
            Status::Playing(1.0 - (own_position.ceil() - own_position))
        }
    }

    /// How many steps one maze has taken at a position of the playhead. Waiting does not count.
    fn position_in(&self, timeline: &Timeline, position: f64) -> f64 {
        let mut steps = 0.0;
        for phase in Phase::ALL {
            let since_phase_began = position - self.steps_of(phase).start as f64;
            steps += since_phase_began.clamp(0.0, timeline.steps_of(phase).len() as f64);
        }
        steps
    }
}

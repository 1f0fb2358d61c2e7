//! One maze, or several side by side. All begin each phase together: one that is done early waits.

use std::ops::Range;

use super::{Phase, Timeline};
use crate::base::error::Result;
use crate::maze::Recipe;
use crate::settings::Settings;

#[derive(Clone)]
pub struct Mazes {
    pub timelines: Vec<Timeline>,
    /// The one that the panels and the questions are about.
    pub focus: usize,
    /// Whether each is just what the recipe gives.
    pub is_as_built: bool,
}

/// Where one maze stands at a position of the playhead.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Pace {
    /// So much of its last step has been shown, up to 1.
    Going(f64),
    /// It has ended this phase, and another maze has not.
    Waiting(Phase),
    Over,
}

impl Mazes {
    /// The recipe's maze, and beside it those of the settings' other builders. A race shows only its searches.
    pub fn built(
        recipe: &Recipe,
        settings: &Settings,
        cell_size: f64,
        extra_passages: usize,
    ) -> Result<Mazes> {
        let extra_passages = if recipe.own.is_some() { 0 } else { extra_passages };
        let timelines = if settings.racers.is_empty() {
            let build = |&builder| {
                Timeline::built(
                    &recipe.clone().with_builder(builder),
                    settings.solver,
                    cell_size,
                    extra_passages,
                )
            };
            [&recipe.builder].into_iter().chain(&settings.compared).map(build).collect::<Result<_>>()?
        } else {
            let maze = recipe.build_with(cell_size, extra_passages)?;
            settings.solvers().into_iter().map(|solver| Timeline::solved_by(solver, &maze)).collect()
        };
        Ok(Mazes { is_as_built: extra_passages == 0, timelines, focus: 0 })
    }

    /// Whether several solvers search one maze.
    pub fn is_a_race(&self) -> bool {
        self.timelines.len() > 1 && self.steps_of(Phase::Build).is_empty() && !self.focused().has_no_ending()
    }

    pub fn focused(&self) -> &Timeline {
        &self.timelines[self.focus]
    }

    pub fn steps_of(&self, phase: Phase) -> Range<usize> {
        let length = |&phase: &Phase| {
            self.timelines.iter().map(|timeline| timeline.steps_of(phase).len()).max().unwrap_or(0)
        };
        let before = Phase::ALL[..phase as usize].iter().map(length).sum();
        before..before + length(&phase)
    }

    pub fn len(&self) -> usize {
        self.steps_of(Phase::Trace).end
    }

    /// The phase that the last step was in, or else the first that has steps.
    pub fn phase_at(&self, position: f64) -> Phase {
        let has_begun = |&phase: &Phase| {
            !self.steps_of(phase).is_empty() && (self.steps_of(phase).start as f64) < position.max(0.5)
        };
        Phase::ALL.into_iter().rfind(has_begun).unwrap_or(Phase::Build)
    }

    /// Where the playhead is when the maze in focus has taken this many steps.
    pub fn position_of(&self, step: usize) -> usize {
        let own_start = |phase| self.focused().steps_of(phase).start;
        let phase = Phase::ALL.into_iter().rfind(|&phase| own_start(phase) < step).unwrap_or(Phase::Build);
        self.steps_of(phase).start + step - own_start(phase)
    }

    pub fn seek(&mut self, position: f64) {
        for maze in 0..self.timelines.len() {
            let step = self.own_position(&self.timelines[maze], position).ceil() as usize;
            self.timelines[maze].seek(step);
        }
    }

    pub fn pace(&self, timeline: &Timeline, position: f64) -> Pace {
        let (own, phase) = (self.own_position(timeline, position), self.phase_at(position));
        match own {
            _ if own >= timeline.len() as f64 && timeline.has_no_ending() => Pace::Going(1.0),
            _ if own >= timeline.len() as f64 => Pace::Over,
            _ if position > (self.steps_of(phase).start + timeline.steps_of(phase).len()) as f64 => {
                Pace::Waiting(phase)
            }
            _ => Pace::Going(1.0 - (own.ceil() - own)),
        }
    }

    fn own_position(&self, timeline: &Timeline, position: f64) -> f64 {
        let within = |phase| {
            (position - self.steps_of(phase).start as f64).clamp(0.0, timeline.steps_of(phase).len() as f64)
        };
        Phase::ALL.into_iter().map(within).sum()
    }
}

//! One maze, or several side by side. All begin each phase together: one that is done early waits.

use super::plan::Plan;
use super::run::{Phase, Run};
use super::timeline::Timeline;

#[derive(Clone)]
pub struct Lanes {
    pub timelines: Vec<Timeline>,
    /// The lane that the panels and the questions are about.
    pub focus: usize,
}

/// A lane at one position of the playhead.
#[derive(Clone, Copy)]
pub struct Moment<'a> {
    pub run: &'a Run,
    /// How much of the last step has been shown, up to 1.
    pub glide: f64,
    pub is_over: bool,
}

impl Lanes {
    pub fn new(plans: Vec<Plan>) -> Lanes {
        Lanes { timelines: plans.into_iter().map(Timeline::new).collect(), focus: 0 }
    }

    pub fn focused(&self) -> &Timeline {
        &self.timelines[self.focus]
    }

    pub fn names(&self) -> Vec<String> {
        self.timelines.iter().map(|timeline| timeline.now.script.plan.name.clone()).collect()
    }

    pub fn length_of(&self, phase: Phase) -> usize {
        self.timelines.iter().map(|timeline| timeline.lengths[phase as usize]).max().unwrap_or(0)
    }

    pub fn start_of(&self, phase: Phase) -> usize {
        Phase::ALL[..phase as usize].iter().map(|&earlier| self.length_of(earlier)).sum()
    }

    pub fn len(&self) -> usize {
        self.start_of(Phase::Trace) + self.length_of(Phase::Trace)
    }

    /// How far one lane has come when the playhead is at `position`.
    fn own_position(&self, lane: usize, position: f64) -> f64 {
        let within = |phase: Phase| {
            (position - self.start_of(phase) as f64)
                .clamp(0.0, self.timelines[lane].lengths[phase as usize] as f64)
        };
        Phase::ALL.into_iter().map(within).sum()
    }

    /// Where the playhead is when the focused lane has taken this many steps.
    pub fn position_of(&self, step: usize) -> usize {
        let timeline = self.focused();
        let phase =
            Phase::ALL.into_iter().rfind(|&phase| timeline.start_of(phase) < step).unwrap_or(Phase::Carve);
        self.start_of(phase) + step - timeline.start_of(phase)
    }

    pub fn seek(&mut self, position: f64) {
        for lane in 0..self.timelines.len() {
            let step = self.own_position(lane, position).ceil() as usize;
            self.timelines[lane].seek(step);
        }
    }

    /// The lanes must have been brought to this position.
    pub fn moment(&self, lane: usize, position: f64) -> Moment<'_> {
        let (timeline, own) = (&self.timelines[lane], self.own_position(lane, position));
        Moment { run: &timeline.now, glide: 1.0 - (own.ceil() - own), is_over: own >= timeline.len() as f64 }
    }
}

//! Where we are on the timeline, and how that changes with time.

use std::ops::RangeInclusive;

/// The speeds that the controls offer, in steps a second.
pub const SPEEDS: RangeInclusive<f64> = 1.0..=1_000_000.0;
/// A single step is shown at least this fast.
const GLIDE_SPEED: f64 = 7.0;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Motion {
    Paused,
    Forward,
    Backward,
    /// On the way to one step, to pause there.
    GlidingTo(f64),
}

#[derive(Debug, Clone)]
pub struct Playhead {
    /// In steps. At 2.5, two steps are whole and the third is half shown.
    pub position: f64,
    pub length: f64,
    /// In steps a second.
    pub speed: f64,
    pub motion: Motion,
}

impl Playhead {
    pub fn is_playing(&self) -> bool {
        matches!(self.motion, Motion::Forward | Motion::Backward)
    }

    pub fn is_at_end(&self) -> bool {
        self.position >= self.length
    }

    /// The step on show, or the one that a glide will end at.
    pub fn step(&self) -> usize {
        if let Motion::GlidingTo(goal) = self.motion { goal as usize } else { self.position.ceil() as usize }
    }

    pub fn pause_at(&mut self, step: usize) {
        (self.position, self.motion) = ((step as f64).min(self.length), Motion::Paused);
    }

    pub fn glide_by(&mut self, steps: isize) {
        let from = self.step();
        // Keys may come faster than the glide, and must not pile up.
        self.position = from as f64;
        self.motion = Motion::GlidingTo((from.saturating_add_signed(steps) as f64).min(self.length));
    }

    /// Moves on by the steps that are due, but forward no further than `stop`.
    ///
    /// `duration` says how long the step after so many others takes, if steps differ in that.
    pub fn advance(&mut self, seconds: f64, stop: f64, duration: Option<&dyn Fn(usize) -> f64>) {
        let (goal, speed) = match self.motion {
            Motion::Paused => return,
            Motion::Forward => (stop.min(self.length), self.speed),
            Motion::Backward => (0.0, self.speed),
            Motion::GlidingTo(goal) => (goal.min(stop), self.speed.max(GLIDE_SPEED)),
        };
        let mut due = seconds * speed;
        while due > 0.0 && self.position != goal {
            let (next, duration) = match duration {
                None => (goal, 1.0),
                Some(duration) if goal > self.position => {
                    (self.position.floor() + 1.0, duration(self.position as usize))
                }
                Some(duration) => (self.position.ceil() - 1.0, duration(self.position.ceil() as usize - 1)),
            };
            let needed = (next - self.position).abs() * duration;
            self.position =
                if due >= needed { next } else { self.position + (next - self.position) * due / needed };
            due -= needed;
        }
        if self.position == goal {
            self.motion = Motion::Paused;
        }
    }
}

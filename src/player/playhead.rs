//! Where we are on the timeline, and how that changes with time.

/// A single step is shown at least this fast.
const GLIDE_SPEED: f64 = 7.0;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Motion {
    Paused,
    Forward,
    Backward,
    /// On the way to one step, to pause there.
    GlidingTo(usize),
}

#[derive(Debug, Clone)]
pub struct Playhead {
    /// In steps. At 2.5, two steps are whole and the third is half shown.
    pub position: f64,
    pub length: usize,
    pub motion: Motion,
}

impl Playhead {
    pub fn is_at_end(&self) -> bool {
        self.position >= self.length as f64
    }

    /// The step on show, or the one that a glide will end at, since keys may come faster than the glide.
    pub fn step(&self) -> usize {
        if let Motion::GlidingTo(goal) = self.motion {
            goal.min(self.length)
        } else {
            self.position.ceil() as usize
        }
    }

    pub fn pause_at(&mut self, step: usize) {
        (self.position, self.motion) = (step.min(self.length) as f64, Motion::Paused);
    }

    /// Moves on by the steps that are due, but forward no further than `stop`.
    ///
    /// `durations` says how long each step takes, if they differ in that.
    pub fn advance(&mut self, seconds: f64, speed: f64, stop: usize, durations: &[f64]) {
        let stop = (stop.min(self.length) as f64).max(self.position);
        let (goal, speed) = match self.motion {
            Motion::Paused => return,
            Motion::Forward => (stop, speed),
            Motion::Backward => (0.0, speed),
            Motion::GlidingTo(goal) => (stop.min(goal as f64), speed.max(GLIDE_SPEED)),
        };
        let mut due = seconds * speed;
        while due > 0.0 && self.position != goal {
            let (next, duration) = match durations {
                [] => (goal, 1.0),
                _ if goal > self.position => (self.position.floor() + 1.0, durations[self.position as usize]),
                _ => (self.position.ceil() - 1.0, durations[self.position.ceil() as usize - 1]),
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

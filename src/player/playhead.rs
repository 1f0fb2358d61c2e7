//! The current position in an animation, and how it changes with time.

/// A single step is shown at this many steps a second, or faster.
const MIN_GLIDE_SPEED: f64 = 7.0;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Motion {
    Paused,
    Forward,
    Backward,
    /// The playhead moves smoothly to this step, and pauses there.
    GlidingTo(usize),
}

#[derive(Debug, Clone)]
pub struct Playhead {
    /// The position is counted in steps. At 2.5, two steps are complete and the third is half shown.
    pub position: f64,
    pub length: usize,
    pub motion: Motion,
}

impl Playhead {
    pub fn is_at_end(&self) -> bool {
        self.position >= self.length as f64
    }

    /// The step on screen. During a glide it is the target, because keys may be pressed faster than the glide.
    pub fn step(&self) -> usize {
        match self.motion {
            Motion::GlidingTo(target) => target.min(self.length),
            _ => self.position.ceil() as usize,
        }
    }

    pub fn pause_at(&mut self, step: usize) {
        self.position = step.min(self.length) as f64;
        self.motion = Motion::Paused;
    }

    /// Moves as far as the time allows, but not forward past `stop`.
    ///
    /// `durations` says how long each step takes at speed 1. If it is empty, each step takes one second.
    pub fn advance(&mut self, seconds: f64, speed: f64, stop: usize, durations: &[f64]) {
        let stop = (stop.min(self.length) as f64).max(self.position);
        let (target, speed) = match self.motion {
            Motion::Paused => return,
            Motion::Forward => (stop, speed),
            Motion::Backward => (0.0, speed),
            Motion::GlidingTo(step) => (stop.min(step as f64), speed.max(MIN_GLIDE_SPEED)),
        };
        let mut time_left = seconds * speed;
        while time_left > 0.0 && self.position != target {
            let (next, duration) = self.next_stretch(target, durations);
            let time_needed = (next - self.position).abs() * duration;
            if time_left >= time_needed {
                self.position = next;
            } else {
                self.position += (next - self.position) * time_left / time_needed;
            }
            time_left -= time_needed;
        }
        if self.position == target {
            self.motion = Motion::Paused;
        }
    }

    /// How far the playhead can go toward the target at one pace, and how long a whole step takes on the way.
    fn next_stretch(&self, target: f64, durations: &[f64]) -> (f64, f64) {
        if durations.is_empty() {
            (target, 1.0)
        } else if target > self.position {
            (self.position.floor() + 1.0, durations[self.position as usize])
        } else {
            (self.position.ceil() - 1.0, durations[self.position.ceil() as usize - 1])
        }
    }
}

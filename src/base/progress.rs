use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::error::{Error, Result};

pub const STOPPED: &str = "Stopped. Nothing was saved.";

/// How far a long job has come, and what it warns of. The job counts; whoever waits for it reads, and may cancel.
#[derive(Debug, Default)]
pub struct Progress {
    done: AtomicUsize,
    total: AtomicUsize,
    /// Of the piece under way, in thousandths. Most pieces are too short to tell.
    part: AtomicUsize,
    canceled: AtomicBool,
    warnings: Mutex<Vec<String>>,
    listener: Option<fn(&Progress)>,
}

impl Progress {
    /// For a job with no thread beside it that could read: it calls the listener at each change.
    #[cfg(feature = "inside")]
    pub fn told_to(listener: fn(&Progress)) -> Progress {
        Progress { listener: Some(listener), ..Progress::default() }
    }

    pub fn begin(&self, total: usize) {
        self.done.store(0, Relaxed);
        self.part.store(0, Relaxed);
        self.total.store(total, Relaxed);
    }

    /// Counts one more piece of work, or fails if the job should stop.
    pub fn advance(&self) -> Result<()> {
        self.advance_by(1)
    }

    pub fn advance_by(&self, pieces: usize) -> Result<()> {
        self.done.fetch_add(pieces, Relaxed);
        self.part.store(0, Relaxed);
        self.listener.inspect(|tell| tell(self));
        self.go_on()
    }

    /// Says how far a long piece has come, from 0 to 1.
    pub fn advance_within(&self, part: f64) -> Result<()> {
        let part = (part.min(1.0) * 1000.0) as usize;
        // A piece may take several tries, and the bar should not go back.
        if self.part.fetch_max(part, Relaxed) < part {
            self.listener.inspect(|tell| tell(self));
        }
        self.go_on()
    }

    /// Whoever waits hears of these at once, and can still stop the job.
    pub fn warn(&self, warnings: impl IntoIterator<Item = String>) {
        self.warnings().extend(warnings);
        self.listener.inspect(|tell| tell(self));
    }

    pub fn warnings(&self) -> MutexGuard<'_, Vec<String>> {
        self.warnings.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn go_on(&self) -> Result<()> {
        if self.canceled.load(Relaxed) { Err(Error::failure(STOPPED)) } else { Ok(()) }
    }

    pub fn cancel(&self) {
        self.canceled.store(true, Relaxed);
    }

    pub fn total(&self) -> usize {
        self.total.load(Relaxed)
    }

    fn done(&self) -> f32 {
        self.done.load(Relaxed) as f32 + self.part.load(Relaxed) as f32 / 1000.0
    }

    /// From 0 to 1.
    pub fn fraction(&self) -> f32 {
        (self.done() / self.total().max(1) as f32).min(1.0)
    }

    /// How many times as long as it has been counting the job will still take.
    pub fn times_left(&self) -> Option<f32> {
        let (done, total) = (self.done(), self.total() as f32);
        (0.0 < done && done < total).then(|| (total - done) / done)
    }
}

#[test]
fn the_time_left_is_known_before_the_first_piece_ends() {
    let progress = Progress::default();
    progress.begin(1000);
    assert_eq!(progress.times_left(), None);
    progress.advance_within(0.5).unwrap();
    assert_eq!(progress.times_left(), Some(1999.0));
    progress.advance_by(800).unwrap();
    assert_eq!(progress.times_left(), Some(0.25));
}

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::error::{Error, Result};

pub const STOPPED: &str = "Stopped. Nothing was saved.";

/// How far a long job has come, and what it warns of. The job counts; whoever waits for it reads, and may cancel.
#[derive(Debug, Default)]
pub struct Progress {
    done: AtomicUsize,
    total: AtomicUsize,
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
        self.total.store(total, Relaxed);
    }

    /// Counts one more piece of work, or fails if the job should stop.
    pub fn advance(&self) -> Result<()> {
        self.advance_by(1)
    }

    pub fn advance_by(&self, pieces: usize) -> Result<()> {
        self.done.fetch_add(pieces, Relaxed);
        self.listener.inspect(|tell| tell(self));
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

    /// From 0 to 1.
    pub fn fraction(&self) -> f32 {
        (self.done.load(Relaxed) as f32 / self.total.load(Relaxed).max(1) as f32).min(1.0)
    }

    /// How many times as long as it has taken so far the job will still take, once it knows its size.
    ///
    /// The piece under way counts as done. So this errs on the short side, and is known before the first piece ends.
    pub fn times_left(&self) -> Option<f32> {
        let (done, total) = (self.done.load(Relaxed) + 1, self.total.load(Relaxed));
        (done < total).then(|| (total - done) as f32 / done as f32)
    }
}

#[test]
fn the_time_left_is_known_before_the_first_piece_ends() {
    let progress = Progress::default();
    assert_eq!(progress.times_left(), None);
    progress.begin(1000);
    assert_eq!(progress.times_left(), Some(999.0));
    progress.advance_by(799).unwrap();
    assert_eq!(progress.times_left(), Some(0.25));
}

//! Lets a long job report how far it is, and lets the user cancel it.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::error::{Error, Result};

pub const STOPPED: &str = "Stopped. Nothing was saved.";

/// The job counts its pieces of work here, and adds its warnings. A front end reads them, and may cancel the job.
#[derive(Debug, Default)]
pub struct Progress {
    done: AtomicUsize,
    total: AtomicUsize,
    /// How much of the current piece is done, in thousandths. Only long pieces report this.
    part: AtomicUsize,
    canceled: AtomicBool,
    warnings: Mutex<Vec<String>>,
    listener: Option<fn(&Progress)>,
}

impl Progress {
    /// A web worker has no second thread that could read the progress, so this calls `listener` at each change.
    #[cfg(feature = "inside")]
    pub fn with_listener(listener: fn(&Progress)) -> Progress {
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
        self.notify();
        self.check_canceled()
    }

    /// Says how far a long piece has come, from 0 to 1.
    pub fn advance_within(&self, part: f64) -> Result<()> {
        let part = (part.min(1.0) * 1000.0) as usize;
        // A piece may take several tries, and the bar should not go back.
        if self.part.fetch_max(part, Relaxed) < part {
            self.notify();
        }
        self.check_canceled()
    }

    /// The user sees these warnings at once, while there is still time to stop the job.
    pub fn warn(&self, warnings: impl IntoIterator<Item = String>) {
        self.warnings().extend(warnings);
        self.notify();
    }

    pub fn warnings(&self) -> MutexGuard<'_, Vec<String>> {
        self.warnings.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn check_canceled(&self) -> Result<()> {
        if self.canceled.load(Relaxed) { Err(Error::failure(STOPPED)) } else { Ok(()) }
    }

    pub fn cancel(&self) {
        self.canceled.store(true, Relaxed);
    }

    pub fn total(&self) -> usize {
        self.total.load(Relaxed)
    }

    fn notify(&self) {
        if let Some(listener) = self.listener {
            listener(self);
        }
    }

    fn done(&self) -> f32 {
        self.done.load(Relaxed) as f32 + self.part.load(Relaxed) as f32 / 1000.0
    }

    /// How much of the job is done, from 0 to 1.
    pub fn fraction(&self) -> f32 {
        (self.done() / self.total().max(1) as f32).min(1.0)
    }

    /// The work that is left, divided by the work that is done.
    pub fn left_per_done(&self) -> Option<f32> {
        let done = self.done();
        let left = self.total() as f32 - done;
        if done > 0.0 && left > 0.0 { Some(left / done) } else { None }
    }
}

#[test]
fn the_time_left_is_known_before_the_first_piece_ends() {
    let progress = Progress::default();
    progress.begin(1000);
    assert_eq!(progress.left_per_done(), None);
    progress.advance_within(0.5).unwrap();
    assert_eq!(progress.left_per_done(), Some(1999.0));
    progress.advance_by(800).unwrap();
    assert_eq!(progress.left_per_done(), Some(0.25));
}

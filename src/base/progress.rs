use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use super::error::{Error, Result};

/// How far a long job has come. The job counts; whoever waits for it reads, and may cancel.
#[derive(Debug, Default)]
pub struct Progress {
    done: AtomicUsize,
    total: AtomicUsize,
    canceled: AtomicBool,
    listener: Option<fn(f32)>,
}

impl Progress {
    /// For a job with no thread beside it that could read: it tells each new fraction itself.
    #[cfg(feature = "inside")]
    pub fn told_to(listener: fn(f32)) -> Progress {
        Progress { listener: Some(listener), ..Progress::default() }
    }

    pub fn begin(&self, total: usize) {
        self.done.store(0, Relaxed);
        self.total.store(total, Relaxed);
    }

    /// Counts one more piece of work, or fails if the job should stop.
    pub fn advance(&self) -> Result<()> {
        self.done.fetch_add(1, Relaxed);
        self.listener.inspect(|tell| tell(self.fraction()));
        self.go_on()
    }

    pub fn go_on(&self) -> Result<()> {
        if self.canceled.load(Relaxed) { Err(Error::failure("Stopped. Nothing was saved.")) } else { Ok(()) }
    }

    pub fn cancel(&self) {
        self.canceled.store(true, Relaxed);
    }

    /// From 0 to 1.
    pub fn fraction(&self) -> f32 {
        (self.done.load(Relaxed) as f32 / self.total.load(Relaxed).max(1) as f32).min(1.0)
    }
}

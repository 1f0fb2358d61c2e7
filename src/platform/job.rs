//! Runs long work on its own thread, so that the window or the progress bar keeps moving.

use std::sync::Arc;
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use crate::base::error::{Error, Result};
use crate::base::progress::Progress;

/// Before this time has passed, a job's speed says little about how long it will take.
const TIME_BEFORE_ESTIMATE: Duration = Duration::from_secs(1);

/// Dropping a job cancels it.
pub struct Job<T> {
    pub progress: Arc<Progress>,
    thread: Option<JoinHandle<Result<T>>>,
    /// A job may have several stages, such as building a maze and drawing it. Each has its own total.
    stage_total: usize,
    stage_start: Instant,
}

impl<T: Send + 'static> Job<T> {
    pub fn start(work: impl FnOnce(&Progress) -> Result<T> + Send + 'static) -> Job<T> {
        let progress = Arc::new(Progress::default());
        let shared = progress.clone();
        let thread = thread::spawn(move || work(&shared));
        Job { progress, thread: Some(thread), stage_total: 0, stage_start: Instant::now() }
    }

    /// An estimate for the current stage.
    pub fn seconds_left(&mut self) -> Option<usize> {
        let left_per_done = self.progress.left_per_done();
        if self.stage_total != self.progress.total() || left_per_done.is_none() {
            self.stage_total = self.progress.total();
            self.stage_start = Instant::now();
        }
        let time_taken = self.stage_start.elapsed();
        if time_taken < TIME_BEFORE_ESTIMATE {
            return None;
        }
        Some((time_taken.as_secs_f32() * left_per_done?).ceil() as usize)
    }

    pub fn is_finished(&self) -> bool {
        self.thread.as_ref().is_none_or(JoinHandle::is_finished)
    }

    pub fn wait(mut self) -> Result<T> {
        match self.thread.take().map(JoinHandle::join) {
            Some(Ok(result)) => result,
            _ => Err(Error::failure("The work broke off. That is a bug in turtle-maze.")),
        }
    }

    /// If the job in `slot` has ended, this empties the slot and returns the job's result.
    pub fn finished(slot: &mut Option<Job<T>>) -> Option<Result<T>> {
        slot.take_if(|job| job.is_finished()).map(Job::wait)
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}

use std::sync::Arc;
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use crate::base::error::{Error, Result};
use crate::base::progress::Progress;

/// Sooner than this, a job's pace says little.
const TIME_TO_JUDGE: Duration = Duration::from_secs(1);

/// Long work on a thread of its own, so that the window stays alive. Dropping the job cancels it.
pub struct Job<T> {
    pub progress: Arc<Progress>,
    thread: Option<JoinHandle<Result<T>>>,
    /// What it counts up to, and since when. To make a maze and to draw it are counted apart.
    counting: (usize, Instant),
}

impl<T: Send + 'static> Job<T> {
    pub fn start(work: impl FnOnce(&Progress) -> Result<T> + Send + 'static) -> Job<T> {
        let progress = Arc::new(Progress::default());
        let shared = progress.clone();
        Job { progress, thread: Some(thread::spawn(move || work(&shared))), counting: (0, Instant::now()) }
    }

    pub fn seconds_left(&mut self) -> Option<usize> {
        let times_left = self.progress.times_left();
        if self.counting.0 != self.progress.total() || times_left.is_none() {
            self.counting = (self.progress.total(), Instant::now());
        }
        let (taken, times_left) = (self.counting.1.elapsed(), times_left?);
        (taken >= TIME_TO_JUDGE).then(|| (taken.as_secs_f32() * times_left).ceil() as usize)
    }

    pub fn is_finished(&self) -> bool {
        self.thread.as_ref().is_none_or(JoinHandle::is_finished)
    }

    pub fn wait(mut self) -> Result<T> {
        let ended = self.thread.take().and_then(|thread| thread.join().ok());
        ended.unwrap_or_else(|| Err(Error::failure("The work broke off. That is a bug in turtle-maze.")))
    }

    /// Empties the slot if its job has ended, and gives the result.
    pub fn finished(slot: &mut Option<Job<T>>) -> Option<Result<T>> {
        slot.take_if(|job| job.is_finished()).map(Job::wait)
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}

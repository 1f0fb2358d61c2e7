//! Decides what happens at Ctrl+C, at a plain `kill`, and when the terminal is closed.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::Duration;

use super::{output_file, terminal};
use crate::base::progress::{Progress, STOPPED};

/// How long a canceled job gets to end by itself.
const TIME_TO_STOP: Duration = Duration::from_millis(250);

#[derive(Clone)]
struct Reaction {
    /// This is a `Weak`, so that we can tell whether the job has ended.
    job: Weak<Progress>,
    quits: bool,
}

/// From now on, an interrupt cancels this job, and the program continues.
pub fn cancels(job: &Arc<Progress>) {
    react_with(Reaction { job: Arc::downgrade(job), quits: false });
}

/// From now on, an interrupt cancels this job and ends the program, even if the job is deep in a loop.
pub fn cancels_and_quits(job: &Arc<Progress>) {
    react_with(Reaction { job: Arc::downgrade(job), quits: true });
}

fn latest_reaction() -> MutexGuard<'static, Option<Reaction>> {
    static REACTION: Mutex<Option<Reaction>> = Mutex::new(None);
    REACTION.lock().unwrap_or_else(PoisonError::into_inner)
}

fn react_with(reaction: Reaction) {
    *latest_reaction() = Some(reaction);
    // This fails if the signal already has a handler, or is ignored, as under `nohup`. We then leave it that way.
    ctrlc::try_set_handler(react).ok();
}

fn react() {
    let Some(reaction) = latest_reaction().clone() else { return };
    if let Some(job) = reaction.job.upgrade() {
        job.cancel();
    }
    if reaction.quits {
        std::thread::sleep(TIME_TO_STOP);
        let _lock = output_file::lock_saving();
        let is_still_running = reaction.job.strong_count() > 0;
        if is_still_running {
            terminal::say(STOPPED);
        }
        std::process::exit(1)
    }
}

//! What Ctrl+C, a polite `kill` and a closed terminal do.

use std::sync::{Arc, Mutex, PoisonError, Weak};
use std::time::Duration;

use super::cli::terminal;
use super::file;
use crate::base::progress::{Progress, STOPPED};

/// How long canceled work has to end by itself.
const GRACE: Duration = Duration::from_millis(250);

#[derive(Clone)]
enum Answer {
    Cancel(Weak<Progress>),
    CancelAndQuit(Weak<Progress>),
}

/// From now on an interrupt cancels this wait, and the program goes on.
pub fn cancels(waiting: &Arc<Progress>) {
    answer_with(Answer::Cancel(Arc::downgrade(waiting)));
}

/// From now on an interrupt cancels this work and ends the program, however deep in a loop the work is.
pub fn ends(work: &Arc<Progress>) {
    answer_with(Answer::CancelAndQuit(Arc::downgrade(work)));
}

fn answer_with(answer: Answer) {
    static ANSWER: Mutex<Option<Answer>> = Mutex::new(None);
    let latest = || ANSWER.lock().unwrap_or_else(PoisonError::into_inner);
    *latest() = Some(answer);
    // This fails if a signal is handled already or, as under `nohup`, ignored. Then that stays as it is.
    ctrlc::try_set_handler(move || {
        let answer = latest().clone();
        match answer {
            Some(Answer::Cancel(waiting)) => waiting.upgrade().iter().for_each(|waiting| waiting.cancel()),
            Some(Answer::CancelAndQuit(work)) => quit(&work),
            None => {}
        }
    })
    .ok();
}

fn quit(work: &Weak<Progress>) -> ! {
    work.upgrade().iter().for_each(|work| work.cancel());
    std::thread::sleep(GRACE);
    let _no_more_files = file::between_files();
    if work.strong_count() > 0 {
        terminal::say(STOPPED);
    }
    std::process::exit(1)
}

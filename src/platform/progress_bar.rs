//! Shows a long job's progress in the terminal.

use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use super::job::Job;
use super::{interrupt, terminal};
use crate::base::error::Result;
use crate::base::progress::Progress;
use crate::base::words::duration;

/// A job that is quicker than this needs no bar.
const TIME_BEFORE_BAR: Duration = Duration::from_millis(400);
const LONG_JOB_SECONDS: usize = 60;
const CELLS_OF_A_HUGE_MAZE: usize = 5_000_000;
const BAR_STEPS: u64 = 1000;

/// Does work on this many cells with a progress bar, and prints its warnings as they come. Ctrl+C stops it.
pub fn with_progress<T: Send + 'static>(
    cells: usize,
    work: impl FnOnce(&Progress) -> Result<T> + Send + 'static,
) -> Result<T> {
    let mut job = Job::start(work);
    interrupt::cancels_and_quits(&job.progress);
    let start = Instant::now();
    let style = ProgressStyle::with_template("{bar:40} {percent}% {msg}").expect("the template is fixed");
    let bar = ProgressBar::new(BAR_STEPS).with_style(style);
    // Each stage of a huge maze has its own speed, so we cannot estimate the whole time and can only warn.
    let mut should_warn_of_size = cells > CELLS_OF_A_HUGE_MAZE;
    let mut has_warned_of_time = false;
    loop {
        let is_over = job.is_finished() || job.progress.check_canceled().is_err();
        let warnings = std::mem::take(&mut *job.progress.warnings());
        if !warnings.is_empty() {
            bar.suspend(|| terminal::warn(&warnings));
        }
        if is_over {
            bar.finish_and_clear();
            return job.wait();
        }
        let seconds_left = job.seconds_left();
        if let Some(seconds) = seconds_left
            && seconds >= LONG_JOB_SECONDS
            && !has_warned_of_time
        {
            let warning = format!("This may take {} or more. Ctrl+C stops it.", duration(seconds));
            bar.suspend(|| terminal::say(&warning));
            has_warned_of_time = true;
        }
        if start.elapsed() > TIME_BEFORE_BAR {
            if should_warn_of_size {
                bar.suspend(|| terminal::say("A maze this large can take minutes."));
                should_warn_of_size = false;
            }
            let time_left = seconds_left.map(|seconds| format!("{} left", duration(seconds)));
            bar.set_message(time_left.unwrap_or_default());
            bar.set_position((job.progress.fraction() * BAR_STEPS as f32) as u64);
        }
        // The pauses are short at first, so that a quick job is not kept waiting.
        let pause = (start.elapsed() / 20).clamp(Duration::from_micros(200), Duration::from_millis(50));
        std::thread::sleep(pause);
    }
}

//! Results go to standard output, and messages and progress to standard error.

use std::io::{self, Write};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use crate::base::error::{Error, Result};
use crate::base::progress::Progress;
use crate::base::words::duration;
use crate::desktop::interrupt;
use crate::desktop::job::Job;
#[cfg(feature = "window")]
pub use crate::desktop::window::open as open_window;
use crate::settings::Settings;

/// Quicker work needs no bar.
const QUIET_TIME: Duration = Duration::from_millis(400);
const LONG_WORK_SECONDS: usize = 60;
const CELLS_OF_A_HUGE_MAZE: usize = 5_000_000;

#[cfg(not(feature = "window"))]
pub fn open_window(
    app: crate::app::App,
    _title: &str,
    _: Option<std::rc::Rc<crate::desktop::running_sketch::RunningSketch>>,
) -> (crate::app::App, String) {
    (app, "this build has none. Build it without --no-default-features".into())
}

pub fn print(text: &str) -> Result<()> {
    printed(writeln!(io::stdout(), "{text}"))
}

/// A reader that has had enough, such as `head`, is no failure.
pub fn printed(written: io::Result<()>) -> Result<()> {
    match written {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Error::failure(format!("Could not write the output: {error}.")))
        }
        _ => Ok(()),
    }
}

/// If even a message cannot be written, there is nobody left to tell.
pub fn say(message: &str) {
    writeln!(io::stderr(), "{message}").ok();
}

pub fn exit_code(result: Result<ExitCode>) -> ExitCode {
    result.unwrap_or_else(|error| {
        say(&error.to_string());
        ExitCode::from(error.exit_status())
    })
}

pub fn warn_of(warnings: &[String]) {
    warnings.iter().for_each(|warning| say(&format!("Warning: {warning}")));
}

/// Does long work with a progress bar, and passes on its warnings as they come. Ctrl+C stops it.
pub fn with_progress<T: Send + 'static>(
    settings: &Settings,
    work: impl FnOnce(&Progress) -> Result<T> + Send + 'static,
) -> Result<T> {
    let (mut job, began, mut is_announced) = (Job::start(work), Instant::now(), false);
    // Each stage of a huge maze has a pace of its own, so none tells how long they all will take.
    let mut caution =
        (settings.recipe.work() > CELLS_OF_A_HUGE_MAZE).then_some("A maze this large can take minutes.");
    interrupt::ends(&job.progress);
    let style = ProgressStyle::with_template("{bar:40} {percent}% {msg}").expect("the template is fixed");
    let bar = ProgressBar::new(1000).with_style(style);
    loop {
        let is_over = job.is_finished() || job.progress.go_on().is_err();
        let warnings = std::mem::take(&mut *job.progress.warnings());
        if !warnings.is_empty() {
            bar.suspend(|| warn_of(&warnings));
        }
        if is_over {
            bar.finish_and_clear();
            return job.wait();
        }
        let left = job.seconds_left();
        if let Some(seconds) = left.filter(|&seconds| seconds >= LONG_WORK_SECONDS && !is_announced) {
            bar.suspend(|| say(&format!("This may take {} or more. Ctrl+C stops it.", duration(seconds))));
            is_announced = true;
        }
        if began.elapsed() > QUIET_TIME {
            caution.take().inspect(|caution| bar.suspend(|| say(caution)));
            bar.set_message(left.map(|seconds| format!("{} left", duration(seconds))).unwrap_or_default());
            bar.set_position((job.progress.fraction() * 1000.0) as u64);
        }
        std::thread::sleep(
            (began.elapsed() / 20).clamp(Duration::from_micros(200), Duration::from_millis(50)),
        );
    }
}

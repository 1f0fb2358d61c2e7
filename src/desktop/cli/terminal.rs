//! Results go to standard output, and messages and progress to standard error.

use std::io::{self, Write};
use std::process::ExitCode;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use crate::base::error::{Error, Result};
use crate::base::progress::Progress;
use crate::desktop::job::Job;
#[cfg(feature = "window")]
pub use crate::desktop::window::open as open_window;

/// Quicker work needs no bar.
const QUIET_TIME: Duration = Duration::from_millis(400);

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

/// From now on Ctrl+C cancels this work, and no earlier one.
pub fn cancel_at_interrupt(progress: Arc<Progress>) {
    static WORK: Mutex<Option<Arc<Progress>>> = Mutex::new(None);
    let work = || WORK.lock().unwrap_or_else(PoisonError::into_inner);
    *work() = Some(progress);
    // A process has one handler. That of a program that uses the library stays.
    ctrlc::set_handler(move || work().iter().for_each(|progress| progress.cancel())).ok();
}

/// Does long work with a progress bar. Ctrl+C stops it cleanly, so that no half-written file stays behind.
pub fn with_progress<T: Send + 'static>(
    work: impl FnOnce(&Progress) -> Result<T> + Send + 'static,
) -> Result<T> {
    let (job, began) = (Job::start(work), Instant::now());
    cancel_at_interrupt(job.progress.clone());
    let style = ProgressStyle::with_template("{bar:40} {percent}%").expect("the template is fixed");
    let bar = ProgressBar::new(1000).with_style(style);
    while !job.is_finished() {
        if began.elapsed() > QUIET_TIME {
            bar.set_position((job.progress.fraction() * 1000.0) as u64);
        }
        std::thread::sleep(
            (began.elapsed() / 20).clamp(Duration::from_micros(200), Duration::from_millis(50)),
        );
    }
    bar.finish_and_clear();
    job.wait()
}

//! The platform inside a web page. A WebAssembly program has no threads and no exit, so it asks the page for help.

use std::cell::Cell;
use std::panic::Location;

use super::Attempt;
use crate::base::error::{Error, Result};
use crate::base::failure::{Failure, FailureKind};
use crate::base::guard::{self, heartbeat};
use crate::base::source::CodeLanguage;

/// What the page does for a program.
#[derive(Clone, Copy)]
pub struct Browser {
    pub random: u64,
    /// Ends the program because of an error, which may come with the student's line.
    pub quit: fn(Error, Option<&Location>) -> !,
    /// Calls a student's function, and returns the failure that stopped it. Only the browser can catch a panic.
    pub attempt: fn(&mut dyn FnMut()) -> Option<Failure>,
    /// Hears a heartbeat of a watched function, and returns whether the function may continue.
    pub beat: fn() -> bool,
    /// Hears that the watched function has ended, so that no more heartbeats will come.
    pub stop_beating: fn(),
    /// Shows what the program has printed.
    pub print: fn(&[u8]),
}

thread_local! {
    static BROWSER: Cell<Option<Browser>> = const { Cell::new(None) };
    static IS_SILENT: Cell<bool> = const { Cell::new(false) };
}

impl Browser {
    /// The page calls this before the program's `main`.
    pub fn install(self) {
        BROWSER.set(Some(self));
    }

    pub(crate) fn installed() -> Browser {
        BROWSER.get().expect("the page installs it before main")
    }
}

/// Nothing is printed until this is dropped.
pub struct Silence {
    was_silent: bool,
}

impl Silence {
    pub fn begin() -> Silence {
        Silence { was_silent: IS_SILENT.replace(true) }
    }
}

impl Drop for Silence {
    fn drop(&mut self) {
        IS_SILENT.set(self.was_silent);
    }
}

/// A student's `println!` ends here.
pub fn print(bytes: &[u8]) {
    if !IS_SILENT.get() {
        (Browser::installed().print)(bytes);
    }
}

pub fn random() -> u64 {
    Browser::installed().random
}

pub fn or_exit<T>(result: Result<T>) -> T {
    result.unwrap_or_else(|error| (Browser::installed().quit)(error, None))
}

/// WebAssembly does not unwind, so after a panic the state is just as the function left it.
pub fn attempt<State>(mut state: State, work: impl FnOnce(&mut State)) -> Attempt<State> {
    // The page wants a function that it could call many times, but `work` can only be called once.
    let mut work = Some(work);
    guard::start();
    let mut failure = (Browser::installed().attempt)(&mut || {
        if let Some(work) = work.take() {
            work(&mut state);
        }
    });
    if failure.is_none() && guard::has_too_many_moves() {
        failure = Some(FailureKind::TooMuchDrawn.into());
    }
    guard::stop();
    Attempt { state, failure }
}

/// Only the page can end a silent loop. It then runs the program again, and stops it at its last heartbeat.
pub fn attempt_watched<State>(state: State, work: impl FnOnce(&mut State)) -> Attempt<State> {
    let browser = Browser::installed();
    let mut attempt = attempt(state, |state| {
        heartbeat::listen(browser.beat);
        work(state)
    });
    heartbeat::stop_listening();
    (browser.stop_beating)();
    // In Rust, the panic that stopped the loop came from the library, so its line would mean nothing to the student.
    if let Some(Failure { kind: FailureKind::SilentLoop, location }) = &mut attempt.failure
        && CodeLanguage::current() == CodeLanguage::Rust
    {
        *location = None;
    }
    attempt
}

//! Tells a working function from one that is stuck in a loop with no calls to the library.
//!
//! While a judge watches a function, there is a beat when the function starts, and one after each recorded call.

use std::cell::RefCell;
use std::panic::panic_any;
use std::time::Duration;

use crate::base::failure::FailureKind;

/// A correct function needs only microseconds between two beats.
pub const LONGEST_SILENCE: Duration = Duration::from_millis(1500);

/// Hears a beat, and returns whether the function may continue.
type BeatListener = Box<dyn Fn() -> bool>;

thread_local! {
    static LISTENER: RefCell<Option<BeatListener>> = const { RefCell::new(None) };
}

/// From now on, each beat on this thread calls `may_continue`.
pub fn listen(may_continue: impl Fn() -> bool + 'static) {
    LISTENER.set(Some(Box::new(may_continue)));
    beat();
}

#[cfg(target_family = "wasm")]
pub fn stop_listening() {
    LISTENER.set(None);
}

pub fn beat() {
    let may_continue = LISTENER.with_borrow(|listener| listener.as_ref().is_none_or(|listener| listener()));
    if !may_continue {
        panic_any(FailureKind::SilentLoop);
    }
}

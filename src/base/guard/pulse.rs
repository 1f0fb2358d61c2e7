//! Tells a loop that calls nothing of the library from work that goes on.
//!
//! A function under a judge's watch has a beat when it begins, and another after each call that is noted.

use std::cell::RefCell;
use std::panic::panic_any;
use std::time::Duration;

use crate::base::failure::Cause;

/// A sound function needs microseconds between two beats.
pub const LONGEST_SILENCE: Duration = Duration::from_millis(1500);

thread_local! {
    static MAY_GO_ON: RefCell<Option<Box<dyn Fn() -> bool>>> = const { RefCell::new(None) };
}

/// From now on, each beat of this thread asks whether the function may go on.
pub fn take(may_go_on: impl Fn() -> bool + 'static) {
    MAY_GO_ON.set(Some(Box::new(may_go_on)));
    beat();
}

#[cfg(target_family = "wasm")]
pub fn let_go() {
    MAY_GO_ON.take();
}

pub fn beat() {
    if MAY_GO_ON.with_borrow(|may_go_on| may_go_on.as_ref().is_some_and(|may_go_on| !may_go_on())) {
        panic_any(Cause::FellSilent);
    }
}

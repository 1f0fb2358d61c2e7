//! A browser keeps a program's calls on a stack of its own, which the program cannot see, and throws when that is full.
//!
//! In the middle of the library's work that would leave its lists in pieces. So whenever a student's function has gone
//! deeper than before, the guard goes much deeper still, on trial, where being thrown out does no harm.

use std::cell::Cell;
use std::hint::black_box;
use std::panic::Location;

use crate::base::failure::{Cause, Failure};

/// Of the stack that the program does see.
const BYTES_BETWEEN_TRIALS: usize = 1024;
const CALLS_ON_TRIAL: usize = 1500;

thread_local! {
    static DEEPEST: Cell<usize> = const { Cell::new(0) };
    /// The student's line, while a trial is under way.
    static TRYING_AT: Cell<Option<&'static Location<'static>>> = const { Cell::new(None) };
}

pub(super) fn start() {
    DEEPEST.set(0);
}

#[track_caller]
#[inline]
pub(super) fn try_for_room(depth: usize) {
    if depth > DEEPEST.get() + BYTES_BETWEEN_TRIALS {
        DEEPEST.set(depth);
        TRYING_AT.set(Some(Location::caller()));
        descend(CALLS_ON_TRIAL);
        TRYING_AT.set(None);
    }
}

#[inline(never)]
fn descend(calls: usize) {
    if calls > 0 {
        descend(calls - 1);
        black_box(());
    }
}

/// If it was in a trial that the browser threw.
pub fn failed_trial() -> Option<Failure> {
    let place = TRYING_AT.take()?;
    Some(Failure { cause: Cause::StackIsFull, place: Some((place.file().into(), place.line())) })
}

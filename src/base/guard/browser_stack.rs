//! A browser keeps a program's calls on a stack of its own, which the program cannot see, and throws when that is full.
//!
//! In the middle of the library's work that would leave its lists in pieces. So whenever a student's function has gone
//! deeper than before, the guard goes much deeper still, on trial, where being thrown out does no harm.
//!
//! The stack's size differs: Chromium has room for about 18,000 of the trial's calls, and a worker in Safari for 1,700.
//! So the guard measures it, and the trial takes only a small share.

use std::cell::Cell;
use std::hint::black_box;
use std::panic::Location;

use crate::base::failure::{Cause, Failure};

/// Of the stack that the program does see.
const BYTES_BETWEEN_TRIALS: usize = 1024;
const FEWEST_CALLS_ON_TRIAL: usize = 50;
const MOST_CALLS_ON_TRIAL: usize = 1500;
/// A trial takes one part in so many of the measured stack.
const PARTS: usize = 8;

/// Calls a function, and returns even if the browser throws.
type Catch = fn(&mut dyn FnMut()) -> Option<Failure>;

thread_local! {
    static DEEPEST: Cell<usize> = const { Cell::new(0) };
    static CATCH: Cell<Option<Catch>> = const { Cell::new(None) };
    static CALLS_ON_TRIAL: Cell<usize> = const { Cell::new(FEWEST_CALLS_ON_TRIAL) };
    static TRIALS: Cell<usize> = const { Cell::new(0) };
    /// How far `descend` was from its end when it was last called.
    static CALLS_LEFT: Cell<usize> = const { Cell::new(0) };
    /// The student's line, while a trial is under way.
    static TRYING_AT: Cell<Option<&'static Location<'static>>> = const { Cell::new(None) };
}

pub fn measure_with(catch: Catch) {
    CATCH.set(Some(catch));
}

pub(super) fn start() {
    DEEPEST.set(0);
}

#[track_caller]
#[inline]
pub(super) fn try_for_room(depth: usize) {
    if depth > DEEPEST.get() + BYTES_BETWEEN_TRIALS {
        DEEPEST.set(depth);
        TRIALS.set(TRIALS.get() + 1);
        // A browser makes a function's frames smaller once it has run often, so one measurement is not enough.
        if TRIALS.get().is_power_of_two() && CALLS_ON_TRIAL.get() < MOST_CALLS_ON_TRIAL {
            measure();
        }
        TRYING_AT.set(Some(Location::caller()));
        descend(CALLS_ON_TRIAL.get());
        TRYING_AT.set(None);
    }
}

#[track_caller]
fn measure() {
    let Some(catch) = CATCH.get() else { return };
    let enough = PARTS * MOST_CALLS_ON_TRIAL;
    CALLS_LEFT.set(enough);
    // Marked as a trial, a full stack does not count as a crash.
    TRYING_AT.set(Some(Location::caller()));
    catch(&mut || descend(enough));
    let room = enough - CALLS_LEFT.get();
    CALLS_ON_TRIAL.set(CALLS_ON_TRIAL.get().max(room / PARTS));
}

#[inline(never)]
fn descend(calls: usize) {
    CALLS_LEFT.set(calls);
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

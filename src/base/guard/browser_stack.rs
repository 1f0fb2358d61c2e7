//! Finds out early that the browser's call stack is nearly full.
//!
//! A browser keeps a program's calls on a stack that the program cannot see, and throws an exception when it is full.
//! If that happened inside the library, its lists would be left half changed. So whenever a student's function is
//! deeper than ever before, the guard makes a probe: a chain of empty calls, where an exception does no harm.
//!
//! Chromium has room for about 18,000 such calls, and a worker in Safari for only 1,700. So the guard measures the
//! stack, and a probe uses a small part of it.

use std::cell::Cell;
use std::hint::black_box;
use std::panic::Location;

use crate::base::failure::{Failure, FailureKind};

/// These are bytes of the program's own stack, which it can see.
const BYTES_BETWEEN_PROBES: usize = 1024;
const MIN_PROBE_CALLS: usize = 50;
const MAX_PROBE_CALLS: usize = 1500;
/// The measured stack has room for this many probes.
const PROBES_PER_STACK: usize = 8;

/// Calls a function, and returns even if the browser throws an exception.
type Catch = fn(&mut dyn FnMut()) -> Option<Failure>;

thread_local! {
    static DEEPEST: Cell<usize> = const { Cell::new(0) };
    static CATCH: Cell<Option<Catch>> = const { Cell::new(None) };
    static PROBE_CALLS: Cell<usize> = const { Cell::new(MIN_PROBE_CALLS) };
    static PROBE_COUNT: Cell<usize> = const { Cell::new(0) };
    /// How many calls `descend` still had to make when it was last called.
    static CALLS_LEFT: Cell<usize> = const { Cell::new(0) };
    /// The student's line, while a probe is running.
    static PROBING_AT: Cell<Option<&'static Location<'static>>> = const { Cell::new(None) };
}

pub fn measure_with(catch: Catch) {
    CATCH.set(Some(catch));
}

pub(super) fn start() {
    DEEPEST.set(0);
}

#[track_caller]
#[inline]
pub(super) fn check_room(depth: usize) {
    if depth > DEEPEST.get() + BYTES_BETWEEN_PROBES {
        DEEPEST.set(depth);
        PROBE_COUNT.set(PROBE_COUNT.get() + 1);
        // A browser makes a function's frames smaller once it has run often, so one measurement is not enough.
        if PROBE_COUNT.get().is_power_of_two() && PROBE_CALLS.get() < MAX_PROBE_CALLS {
            measure();
        }
        PROBING_AT.set(Some(Location::caller()));
        descend(PROBE_CALLS.get());
        PROBING_AT.set(None);
    }
}

#[track_caller]
fn measure() {
    let Some(catch) = CATCH.get() else { return };
    let enough = PROBES_PER_STACK * MAX_PROBE_CALLS;
    CALLS_LEFT.set(enough);
    // The measurement is marked as a probe, so that a full stack does not count as a crash.
    PROBING_AT.set(Some(Location::caller()));
    catch(&mut || descend(enough));
    let room = enough - CALLS_LEFT.get();
    PROBE_CALLS.set(PROBE_CALLS.get().max(room / PROBES_PER_STACK));
}

#[inline(never)]
fn descend(calls: usize) {
    CALLS_LEFT.set(calls);
    if calls > 0 {
        descend(calls - 1);
        // Without this line, the compiler would turn the recursion into a loop.
        black_box(());
    }
}

/// The failure to report, if the browser threw its exception during a probe.
pub fn failed_probe() -> Option<Failure> {
    let caller = PROBING_AT.take()?;
    Some(Failure { kind: FailureKind::StackIsFull, location: Some((caller.file().into(), caller.line())) })
}

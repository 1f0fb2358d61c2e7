//! Stops a Python function that runs for too long.
//!
//! While Python runs, the worker interrupts it ten times a second, and each interrupt is a tick. Ticks are a better
//! clock than the time of day, because a laptop that goes to sleep makes none.

use std::cell::Cell;
use std::panic::panic_any;

use turtle_maze::inside::{FailureKind, LONGEST_SILENCE, TIMEOUT_SECONDS};
use wasm_bindgen::prelude::*;

use crate::tracing;

const TICK_MILLISECONDS: u64 = 100;
const TICKS_PER_SECOND: u64 = 1000 / TICK_MILLISECONDS;
const MAX_SILENT_TICKS: u64 = LONGEST_SILENCE.as_millis() as u64 / TICK_MILLISECONDS;
/// A slow Chromebook must be able to carve the 160,000 cells of lesson 9.
const SECONDS_FOR_A_HUGE_MAZE: u64 = 45;

thread_local! {
    static MAX_TICKS: Cell<u64> = const { Cell::new(TIMEOUT_SECONDS * TICKS_PER_SECOND) };
    static TICKS: Cell<u64> = const { Cell::new(0) };
    /// The ticks since the last heartbeat. This is `None` unless a judge is watching the function.
    static SILENT_TICKS: Cell<Option<u64>> = const { Cell::new(None) };
}

#[wasm_bindgen(js_name = tickMilliseconds)]
pub fn tick_milliseconds() -> u32 {
    TICK_MILLISECONDS as u32
}

pub fn allow_for_a_huge_maze() {
    MAX_TICKS.set(SECONDS_FOR_A_HUGE_MAZE * TICKS_PER_SECOND);
}

pub fn start() {
    TICKS.set(0);
}

pub fn beat() -> bool {
    SILENT_TICKS.set(Some(0));
    true
}

pub fn stop_beating() {
    SILENT_TICKS.set(None);
}

/// Panics if the function's time is up.
pub fn tick() {
    // Tracing is slow, and the student's function must not be blamed for that.
    if tracing::is_wanted() {
        return tracing::tick();
    }
    TICKS.set(TICKS.get() + 1);
    SILENT_TICKS.set(SILENT_TICKS.get().map(|ticks| ticks + 1));
    if SILENT_TICKS.get().is_some_and(|ticks| ticks > MAX_SILENT_TICKS) {
        panic_any(FailureKind::SilentLoop);
    }
    if TICKS.get() > MAX_TICKS.get() {
        panic_any(FailureKind::TimedOut);
    }
}

//! Decides which Python functions are traced, and passes their lines to the library.

use std::cell::Cell;

use turtle_maze::inside::python::{end_trace, trace_line, wants_trace};
use wasm_bindgen::prelude::*;

/// A program with huge variables takes long over each line. So tracing ends after this many of the watchdog's ticks.
const MAX_TICKS: u32 = 40;

thread_local! {
    static IS_ON: Cell<bool> = const { Cell::new(false) };
    static TICKS: Cell<u32> = const { Cell::new(0) };
}

pub fn switch(is_on: bool) {
    IS_ON.set(is_on);
    TICKS.set(0);
}

/// A judge's trials record nothing, so they are never traced.
pub fn is_wanted() -> bool {
    IS_ON.get() && wants_trace()
}

pub fn tick() {
    TICKS.set(TICKS.get() + 1);
    if TICKS.get() > MAX_TICKS {
        end_trace();
    }
}

/// Takes a line as JSON, and returns whether Python should report the next one too.
#[wasm_bindgen(js_name = recordLine)]
pub fn record_line(event: &str) -> bool {
    match serde_json::from_str(event) {
        Ok(event) => trace_line(event),
        Err(_) => end_trace(),
    }
    wants_trace()
}

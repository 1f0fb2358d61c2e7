//! Carries a failure across the border: a panic of the library goes to Python, and an exception comes back as a panic.

use std::cell::RefCell;
use std::panic::{self, panic_any};

use turtle_maze::inside::{Failure, FailureKind};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// A panic ends in a trap, which only JavaScript can catch.
    #[wasm_bindgen(js_namespace = host, js_name = returnsNormally)]
    fn returns_normally(work: &mut dyn FnMut()) -> bool;
}

thread_local! {
    static LAST_FAILURE: RefCell<Option<Failure>> = const { RefCell::new(None) };
}

pub fn record_panics() {
    panic::set_hook(Box::new(|panic| {
        let failure = match panic.payload().downcast_ref::<Failure>() {
            Some(failure) => failure.clone(),
            // The panic's own line is in the library, and means nothing to the student.
            None => Failure::from_panic(panic).kind.into(),
        };
        LAST_FAILURE.set(Some(failure));
    }));
}

/// Returns the failure that has stopped the work, if there was one.
pub fn attempt(mut work: &mut dyn FnMut()) -> Option<Failure> {
    if returns_normally(&mut work) {
        None
    } else {
        Some(LAST_FAILURE.take().unwrap_or(FailureKind::Crashed.into()))
    }
}

/// Ends a student's function in the way that the library expects of a Rust function: with a panic.
pub fn or_stop<T>(outcome: Result<T, Failure>) -> T {
    outcome.unwrap_or_else(|failure| panic_any(failure))
}

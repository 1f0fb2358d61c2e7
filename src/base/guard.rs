//! Stops a student's program that never ends, or that is about to run out of stack.
//!
//! Rust cannot catch a stack overflow, so the calls that students make look at the stack as they go.

use std::cell::Cell;

use super::error::Result;
use super::words::commas;

pub const MAX_STEPS: usize = 5_000_000;
const MAX_STACK_BYTES: usize = 2 << 20;

#[derive(Clone, Copy)]
struct Budget {
    steps_left: usize,
    stack_start: usize,
}

thread_local! {
    static BUDGET: Cell<Option<Budget>> = const { Cell::new(None) };
}

/// Gives this thread a fresh budget. A thread that never asks for one has no limits.
pub fn start() {
    BUDGET.set(Some(Budget { steps_left: MAX_STEPS, stack_start: stack_address() }));
}

/// Spends one step. Past a limit it panics, naming the student's line.
#[track_caller]
pub fn step() {
    let Some(budget) = BUDGET.get() else { return };
    assert!(
        budget.steps_left > 0,
        "The program took more than {} steps. Is there a loop that never ends?",
        commas(MAX_STEPS)
    );
    assert!(
        budget.stack_start.abs_diff(stack_address()) < MAX_STACK_BYTES,
        "The call stack is full: a function has called itself too many times without returning. \
         Is its base case missing, or is the grid too large for recursion?"
    );
    BUDGET.set(Some(Budget { steps_left: budget.steps_left - 1, ..budget }));
}

/// The value, or else a panic that gives the error's sentence and the student's line.
#[track_caller]
pub fn or_stop<T>(result: Result<T>) -> T {
    match result {
        Ok(value) => value,
        Err(error) => panic!("{error}"),
    }
}

fn stack_address() -> usize {
    let marker = 0_u8;
    std::ptr::from_ref(std::hint::black_box(&marker)).addr()
}

//! Stops a student's program that never ends, or that is about to run out of stack.
//!
//! Rust cannot catch a stack overflow, so the calls that students make look at the stack as they go.

use std::cell::Cell;
use std::thread::LocalKey;

use super::error::Result;
use super::words::commas;

pub const MAX_STEPS: usize = 5_000_000;
const MAX_STACK_BYTES: usize = 2 << 20;
pub const STACK_IS_FULL: &str = "The call stack is full: a function has called itself too many times without \
                                 returning. Is its base case missing, or is the grid too large for recursion?";

thread_local! {
    /// Only a thread that has called `start` has one, and only such a thread has limits.
    static STACK_START: Cell<Option<usize>> = const { Cell::new(None) };
    static MOVES: Cell<usize> = const { Cell::new(0) };
    static OTHER_CALLS: Cell<usize> = const { Cell::new(0) };
}

pub fn start() {
    STACK_START.set(Some(stack_address()));
}

/// Counts a command to the turtle. Past a limit it panics, naming the student's line.
#[track_caller]
pub fn count_move() {
    count(&MOVES);
}

/// Likewise for any other call. These are counted apart, so that asking the maze costs no moves.
#[track_caller]
pub fn count_call() {
    count(&OTHER_CALLS);
}

#[track_caller]
#[inline]
fn count(counter: &'static LocalKey<Cell<usize>>) {
    let Some(stack_start) = STACK_START.get() else { return };
    counter.set(counter.get() + 1);
    assert!(
        counter.get() <= MAX_STEPS,
        "The program took more than {} steps. Is there a loop that never ends?",
        commas(MAX_STEPS)
    );
    assert!(stack_start.abs_diff(stack_address()) < MAX_STACK_BYTES, "{STACK_IS_FULL}");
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

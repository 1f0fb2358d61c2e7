//! Stops a student's program that never ends, or that is about to run out of stack.
//!
//! Rust cannot catch a stack overflow, so the calls that students make look at the stack as they go.

#[cfg(target_family = "wasm")]
pub mod browser_stack;
pub mod pulse;

use std::cell::Cell;
use std::panic::panic_any;
use std::thread::LocalKey;

use super::error::Result;
use super::failure::Cause;

pub const MAX_STEPS: usize = 5_000_000;
/// What five million moves leave behind would take a gigabyte, which a school's tablet does not have.
pub const MOVES_KEPT: usize = if cfg!(target_family = "wasm") { 500_000 } else { MAX_STEPS };
const MAX_STACK_BYTES: usize = 2 << 20;

thread_local! {
    /// Only a thread that has called `start` has one, and only such a thread has limits.
    static STACK_START: Cell<Option<usize>> = const { Cell::new(None) };
    static MOVES: Cell<usize> = const { Cell::new(0) };
    static OTHER_CALLS: Cell<usize> = const { Cell::new(0) };
}

pub fn start() {
    STACK_START.set(Some(stack_address()));
    MOVES.set(0);
    OTHER_CALLS.set(0);
    #[cfg(target_family = "wasm")]
    browser_stack::start();
}

#[cfg(target_family = "wasm")]
pub fn stop() {
    STACK_START.set(None);
    MOVES.set(0);
}

#[inline]
pub fn is_past_keeping() -> bool {
    MOVES_KEPT < MAX_STEPS && MOVES.get() > MOVES_KEPT
}

pub fn moves() -> usize {
    MOVES.get()
}

/// How many bytes of the stack the student's function is using.
pub fn depth() -> usize {
    STACK_START.get().map_or(0, |start| start.abs_diff(stack_address()))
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
    if counter.get() > MAX_STEPS {
        panic_any(Cause::TooManySteps);
    }
    let depth = stack_start.abs_diff(stack_address());
    if depth >= MAX_STACK_BYTES {
        panic_any(Cause::StackIsFull);
    }
    #[cfg(target_family = "wasm")]
    browser_stack::try_for_room(depth);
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

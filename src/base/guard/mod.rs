//! Stops a student's program that never ends, or that is about to run out of stack.
//!
//! Rust cannot catch a stack overflow, so each call that a student makes to the library checks the stack.

#[cfg(target_family = "wasm")]
pub mod browser_stack;
pub mod heartbeat;

use std::cell::Cell;
use std::panic::panic_any;
use std::thread::LocalKey;

use super::error::Result;
use super::failure::FailureKind;
use super::source::PythonCaller;

pub const MAX_STEPS: usize = 5_000_000;
/// The drawing of five million moves would need a gigabyte of memory, which a school's tablet does not have.
pub const MOVES_KEPT: usize = if cfg!(target_family = "wasm") { 500_000 } else { MAX_STEPS };
const MAX_STACK_BYTES: usize = 2 << 20;

thread_local! {
    /// This is `None` until the thread calls `start`. Until then, the thread has no limits.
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
pub fn has_too_many_moves() -> bool {
    MOVES_KEPT < MAX_STEPS && MOVES.get() > MOVES_KEPT
}

pub fn moves() -> usize {
    MOVES.get()
}

/// How deep the student's function is in its call stack: in bytes for Rust, and in calls for Python.
pub fn depth() -> usize {
    if let Some(caller) = PythonCaller::current() {
        return caller.depth;
    }
    STACK_START.get().map_or(0, |start| start.abs_diff(stack_address()))
}

/// Counts a command to the turtle. Past a limit it panics, and the panic names the student's line.
#[track_caller]
pub fn count_move() {
    count(&MOVES);
}

/// Counts any other call to the library. These have their own count, so that they do not use up the moves.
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
        panic_any(FailureKind::TooManySteps);
    }
    let depth = stack_start.abs_diff(stack_address());
    if depth >= MAX_STACK_BYTES {
        panic_any(FailureKind::StackIsFull);
    }
    #[cfg(target_family = "wasm")]
    browser_stack::check_room(depth);
}

/// Like `unwrap`, but the panic has only the error's message and the student's line.
#[track_caller]
pub fn or_panic<T>(result: Result<T>) -> T {
    match result {
        Ok(value) => value,
        Err(error) => panic!("{error}"),
    }
}

/// A local variable lives on the stack, so its address shows how deep the stack is now.
fn stack_address() -> usize {
    let marker = 0_u8;
    std::ptr::from_ref(std::hint::black_box(&marker)).addr()
}

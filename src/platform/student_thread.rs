//! Runs a student's function on its own thread, so that a panic or an endless loop cannot stop the window.

use std::cell::RefCell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Once};
use std::thread;
use std::time::Duration;

use cpu_time::ProcessTime;

use super::Attempt;
use crate::base::failure::{Failure, FailureKind, TIMEOUT_SECONDS};
use crate::base::guard::{self, heartbeat};

/// If the stack overflows after all, Rust's own message has this name in it.
const THREAD_NAME: &str = "your function";
/// This is far more than the guard allows, so the guard stops a deep recursion before the stack overflows.
const STACK_BYTES: usize = 16 << 20;
const POLLS_PER_SECOND: u64 = 10;
const POLL_INTERVAL: Duration = Duration::from_millis(1000 / POLLS_PER_SECOND);

thread_local! {
    static LAST_PANIC: RefCell<Option<Failure>> = const { RefCell::new(None) };
}

/// Runs `work` on `state`, and waits for it. If `work` never returns, the state comes back unchanged.
pub fn attempt<State: Clone + Send + 'static>(
    state: State,
    work: impl FnOnce(&mut State) + Send + 'static,
) -> Attempt<State> {
    attempt_while(state, work, || true)
}

/// Like [`attempt`], but gives up sooner on a function that has no heartbeat.
///
/// Only processor time counts as silence, so the function may sleep.
pub fn attempt_watched<State: Clone + Send + 'static>(
    state: State,
    work: impl FnOnce(&mut State) + Send + 'static,
) -> Attempt<State> {
    let heard_a_beat = Arc::new(AtomicBool::new(false));
    let shared = heard_a_beat.clone();
    let watched_work = move |state: &mut State| {
        heartbeat::listen(move || {
            shared.store(true, Relaxed);
            true
        });
        work(state)
    };
    let mut last_poll = ProcessTime::now();
    let mut silence = Duration::ZERO;
    attempt_while(state, watched_work, || {
        // Other threads may be busy too, and one thread can use no more than the time that has passed.
        let busy_time = last_poll.elapsed().min(POLL_INTERVAL);
        last_poll = ProcessTime::now();
        silence = if heard_a_beat.swap(false, Relaxed) { Duration::ZERO } else { silence + busy_time };
        silence < heartbeat::LONGEST_SILENCE
    })
}

fn attempt_while<State: Clone + Send + 'static>(
    state: State,
    work: impl FnOnce(&mut State) + Send + 'static,
    is_alive: impl FnMut() -> bool,
) -> Attempt<State> {
    let result = start(state.clone(), work).and_then(|receiver| wait_for(receiver, is_alive));
    result.unwrap_or_else(|kind| Attempt { state, failure: Some(kind.into()) })
}

fn wait_for<T>(receiver: Receiver<T>, mut is_alive: impl FnMut() -> bool) -> Result<T, FailureKind> {
    for _ in 0..TIMEOUT_SECONDS * POLLS_PER_SECOND {
        if let Ok(result) = receiver.recv_timeout(POLL_INTERVAL) {
            return Ok(result);
        }
        if !is_alive() {
            return Err(FailureKind::SilentLoop);
        }
    }
    Err(FailureKind::TimedOut)
}

/// Starts `work` with no time limit. The receiver gets the result when it ends.
pub fn start<State: Send + 'static>(
    mut state: State,
    work: impl FnOnce(&mut State) + Send + 'static,
) -> Result<Receiver<Attempt<State>>, FailureKind> {
    record_panics();
    let (sender, receiver) = mpsc::channel();
    let started = thread::Builder::new().name(THREAD_NAME.into()).stack_size(STACK_BYTES).spawn(move || {
        guard::start();
        let failure = match panic::catch_unwind(AssertUnwindSafe(|| work(&mut state))) {
            Ok(()) => None,
            Err(_) => LAST_PANIC.take(),
        };
        // If the function took too long, nobody is waiting for this any more.
        sender.send(Attempt { state, failure }).ok();
    });
    match started {
        Ok(_) => Ok(receiver),
        Err(error) => Err(FailureKind::NotStarted(error.to_string())),
    }
}

/// A panic on a student's thread becomes a [`Failure`], and is not printed. Other panics are printed as usual.
fn record_panics() {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| {
        let usual_hook = panic::take_hook();
        panic::set_hook(Box::new(move |panic| match thread::current().name() {
            Some(THREAD_NAME) => LAST_PANIC.set(Some(Failure::from_panic(panic))),
            _ => usual_hook(panic),
        }));
    });
}

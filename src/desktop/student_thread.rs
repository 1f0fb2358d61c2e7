//! Gives a student's function a thread of its own, so that nothing it does can take the window down with it.

use std::cell::RefCell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Once, mpsc};
use std::time::Duration;
use std::{mem, thread};

use cpu_time::ProcessTime;

use super::supervisor;
use crate::base::failure::{Cause, Failure, PATIENCE_SECONDS};
use crate::base::guard::{self, pulse};
use crate::runner::Attempt;

/// If the stack overflows after all, Rust's own message has this name in it.
const THREAD_NAME: &str = "your function";
/// The same on every system, and far more than the guard allows, so that the guard speaks first.
const STACK_BYTES: usize = 16 << 20;
const LOOK_EVERY: Duration = Duration::from_millis(100);

thread_local! {
    static LAST_PANIC: RefCell<Option<Failure>> = const { RefCell::new(None) };
}

/// If `work` never returns, the state comes back as it went in.
pub fn attempt<State: Clone + Send + 'static>(
    state: State,
    work: impl FnOnce(&mut State) + Send + 'static,
) -> Attempt<State> {
    attempt_while(state, work, || true)
}

/// Gives up sooner on a function that has no pulse. Only the processor's time counts, so it may sleep.
pub fn attempt_watched<State: Clone + Send + 'static>(
    state: State,
    work: impl FnOnce(&mut State) + Send + 'static,
) -> Attempt<State> {
    let has_beaten = Arc::new(AtomicBool::new(false));
    let own = has_beaten.clone();
    let watched = move |state: &mut State| {
        pulse::take(move || {
            own.store(true, Relaxed);
            true
        });
        work(state)
    };
    let (mut last_look, mut silence) = (ProcessTime::now(), Duration::ZERO);
    attempt_while(state, watched, || {
        // The process may have more than one thread at work.
        let busy = mem::replace(&mut last_look, ProcessTime::now()).elapsed().min(LOOK_EVERY);
        silence = if has_beaten.swap(false, Relaxed) { Duration::ZERO } else { silence + busy };
        silence < pulse::LONGEST_SILENCE
    })
}

fn attempt_while<State: Clone + Send + 'static>(
    state: State,
    work: impl FnOnce(&mut State) + Send + 'static,
    mut has_a_pulse: impl FnMut() -> bool,
) -> Attempt<State> {
    let wait = |receiver: mpsc::Receiver<_>| {
        for _ in 0..PATIENCE_SECONDS * 1000 / LOOK_EVERY.as_millis() as u64 {
            match receiver.recv_timeout(LOOK_EVERY) {
                Ok(attempt) => return Ok(attempt),
                Err(_) if has_a_pulse() => {}
                Err(_) => return Err(Cause::FellSilent),
            }
        }
        Err(Cause::NeverEnded)
    };
    let waited = supervisor::with_no_alibi(|| start(state.clone(), work).and_then(wait));
    waited.unwrap_or_else(|cause| Attempt { state, failure: Some(cause.into()) })
}

/// Sets `work` going, with no limit on its time. Its end is told to the receiver.
pub fn start<State: Send + 'static>(
    mut own: State,
    work: impl FnOnce(&mut State) + Send + 'static,
) -> Result<mpsc::Receiver<Attempt<State>>, Cause> {
    note_panics();
    let (sender, receiver) = mpsc::channel();
    let started = thread::Builder::new().name(THREAD_NAME.into()).stack_size(STACK_BYTES).spawn(move || {
        guard::start();
        let finished = panic::catch_unwind(AssertUnwindSafe(|| work(&mut own))).is_ok();
        // Nobody listens any more if this took too long.
        let _ = sender.send(Attempt { state: own, failure: LAST_PANIC.take().filter(|_| !finished) });
    });
    started.map(|_| receiver).map_err(|error| Cause::NotStarted(error.to_string()))
}

/// On a student's thread a panic becomes a failure. Everywhere else it stays what it was.
fn note_panics() {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |panic| match thread::current().name() {
            Some(THREAD_NAME) => LAST_PANIC.set(Some(Failure::of_panic(panic))),
            _ => usual(panic),
        }));
    });
}

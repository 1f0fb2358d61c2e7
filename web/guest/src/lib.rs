//! The sandbox links this library into each program that it compiles. It is the program's only way to the outside.
//!
//! The other side is page/running/guest.ts, or marker/src/host.rs.
//! Only numbers and bytes cross, so no JavaScript has to be generated for each program.

mod printing;

use std::cell::{Cell, RefCell};
use std::panic::{self, Location, PanicHookInfo};
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::{process, ptr};

use turtle_maze::Error;
use turtle_maze::inside::{
    Browser, Failure, FailureKind, Handover, LessonReport, Reply, Responder, browser_stack, connect_page,
    message_with_labels, set_own_exercise,
};
use wasm_bindgen::prelude::wasm_bindgen;

#[doc(hidden)]
pub use printing::print;

/// A panic's message is cut to this length, because it may quote a whole list.
const MAX_PANIC_BYTES: usize = 1000;
/// A loop passes this many checkpoints in a few milliseconds.
const CHECKPOINTS_BETWEEN_PAUSES: u32 = 1 << 16;
/// The standard library panics with these words when a program uses the clock, threads or files.
const UNSUPPORTED_TEXT: &str = "on this platform";

/// The program imports these functions from the page or the marker.
mod page {
    #[wasm_bindgen::prelude::wasm_bindgen]
    extern "C" {
        pub fn print(text: &[u8]);
        /// Sends a reply to the page.
        pub fn send_reply(reply: &[u8]);
        /// Fills the buffer with the page's query.
        pub fn read_query(query: &mut [u8]);
        /// Calls the function at this index of the function table, and says whether it returned normally.
        pub fn attempt(function: usize, argument: usize) -> bool;
        /// Sends a heartbeat, and says whether the watched function may continue.
        pub fn beat() -> bool;
        /// Says that no more heartbeats will come.
        pub fn stop_beating();
        /// Gives the browser a chance to end the worker.
        pub fn pause();
        /// Throws the program out of its `main`.
        pub fn exit();
    }
}

thread_local! {
    static LAST_FAILURE: RefCell<Option<Failure>> = const { RefCell::new(None) };
    static HAS_USED_UNSUPPORTED: Cell<bool> = const { Cell::new(false) };
    /// A desktop program would print this text when it panics or quits.
    static EXIT_MESSAGE: RefCell<String> = const { RefCell::new(String::new()) };
    static REPORT_JSON: RefCell<String> = const { RefCell::new(String::new()) };
    static RESPONDER: RefCell<Option<Responder>> = const { RefCell::new(None) };
}

/// The page calls these functions. The module is private, so the student's program cannot call them.
mod exports {
    use super::*;

    /// The page calls this before `main`. For a teacher's own exercise, a first query has its name and its results.
    #[wasm_bindgen]
    pub fn begin(random: u32, query_length: usize) {
        set_own_exercise(read_query(query_length));
        panic::set_hook(Box::new(record_panic));
        browser_stack::measure_with(attempt);
        let browser = Browser {
            random: random.into(),
            quit,
            attempt,
            beat: page::beat,
            stop_beating: page::stop_beating,
            print: page::print,
        };
        connect_page(browser, show);
    }

    /// Sends the reason why `main` ended in a trap.
    #[wasm_bindgen]
    pub fn send_failure() {
        send(&Reply::Failed(LAST_FAILURE.take().unwrap_or(FailureKind::Crashed.into())));
    }

    /// Sends the report as JSON, because the marker has no engine to unpack a `Reply`. It also prints a panic of
    /// `main`, as a desktop program would. It returns whether the program used the clock, threads or files.
    #[wasm_bindgen]
    pub fn report() -> bool {
        page::print(format!("\n{}\n", EXIT_MESSAGE.take()).as_bytes());
        page::send_reply(REPORT_JSON.take().as_bytes());
        HAS_USED_UNSUPPORTED.get()
    }

    /// sandbox/src/patching.rs puts a call of this into every loop, so it must have no loop itself.
    #[wasm_bindgen]
    pub fn checkpoint() {
        static PASSED: AtomicU32 = AtomicU32::new(0);
        if PASSED.fetch_add(1, Relaxed).is_multiple_of(CHECKPOINTS_BETWEEN_PAUSES) {
            page::pause();
        }
    }

    /// sandbox/src/patching.rs makes `std::process::exit` call this.
    #[wasm_bindgen]
    pub fn exiting() {
        LAST_FAILURE.set(Some(FailureKind::Exited.into()));
    }

    /// Reads a query of this many bytes, and sends the reply.
    #[wasm_bindgen]
    pub fn answer(length: usize) {
        let query =
            postcard::from_bytes(&read_query(length)).expect("the page and the library are built together");
        let reply = RESPONDER.with_borrow_mut(|responder| {
            responder
                .as_mut()
                .expect("the page sends queries only after main has shown something")
                .answer(query)
        });
        send(&reply);
    }
}

fn read_query(length: usize) -> Vec<u8> {
    let mut bytes = vec![0; length];
    page::read_query(&mut bytes);
    bytes
}

fn record_panic(panic: &PanicHookInfo) {
    let mut failure = Failure::from_panic(panic);
    if let FailureKind::Panicked(message) = &mut failure.kind {
        message.truncate(message.floor_char_boundary(MAX_PANIC_BYTES));
        EXIT_MESSAGE.set(message.clone());
        if message.contains(UNSUPPORTED_TEXT) {
            HAS_USED_UNSUPPORTED.set(true);
        }
    }
    LAST_FAILURE.set(Some(failure));
}

fn send(reply: &Reply) {
    page::send_reply(&postcard::to_allocvec(reply).expect("a reply is plain data"));
}

/// As on a desktop, showing is the last thing that a program does.
fn show(shown: Handover) {
    if let Some(lesson) = shown.lesson.clone()
        && let Some(Some(verdict)) = shown.animation.as_ref().map(|animation| &animation.verdict)
    {
        REPORT_JSON.set(LessonReport { lesson, report: verdict.report() }.to_json());
    }
    let (responder, reply) = Responder::new(shown);
    RESPONDER.set(Some(responder));
    send(&reply);
    page::exit();
}

fn quit(error: Error, location: Option<&Location>) -> ! {
    let location = location.map(|location| (location.file().into(), location.line()));
    let failure = Failure { kind: FailureKind::Panicked(message_with_labels(&error)), location };
    EXIT_MESSAGE.set(failure.to_string());
    LAST_FAILURE.set(Some(failure));
    process::abort()
}

/// A panic ends in a trap, which only the browser can catch. So the call goes out to the browser, and back in.
fn attempt(mut work: &mut dyn FnMut()) -> Option<Failure> {
    extern "C" fn call(work: &mut &mut dyn FnMut()) {
        work();
    }
    let function = (call as *const ()).expose_provenance();
    let argument = ptr::from_mut(&mut work).expose_provenance();
    if page::attempt(function, argument) {
        return None;
    }
    let failure = LAST_FAILURE.take().or_else(browser_stack::failed_probe);
    if failure.is_none() {
        // An unknown trap may have left the memory in any state, so the whole program must end.
        process::abort();
    }
    failure
}

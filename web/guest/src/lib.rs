//! Linked into each program that the sandbox compiles. It is all that the program can reach of the world outside.
//!
//! The other side is page/classroom/running/guest.ts, or marker/src/host.rs. Only numbers and bytes cross, so no glue has to be made for a program.

mod printing;

use std::cell::{Cell, RefCell};
use std::panic::{self, Location, PanicHookInfo};
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::{process, ptr};

use turtle_maze::Error;
use turtle_maze::inside::parcel::{Answerer, Told};
use turtle_maze::inside::{
    Browser, Failure, FailureKind, LessonReport, Shown, browser_stack, connect_page, message_with_labels,
};
use wasm_bindgen::prelude::wasm_bindgen;

#[doc(hidden)]
pub use printing::print;

/// In bytes. A panic may quote a whole list.
const LONGEST_PANIC: usize = 1000;
/// A loop passes this many checkpoints in a few milliseconds.
const CHECKPOINTS_BETWEEN_PAUSES: u32 = 1 << 16;
/// The standard library's panics have no type but their text. These words are in those about the clock, threads and files.
const SIGN_OF_A_MISSING_SYSTEM: &str = "on this platform";

mod page {
    #[wasm_bindgen::prelude::wasm_bindgen]
    extern "C" {
        pub fn print(text: &[u8]);
        pub fn tell(told: &[u8]);
        pub fn hear(question: &mut [u8]);
        /// Calls the function of this number with this argument, and says whether that returned.
        pub fn attempt(function: usize, argument: usize) -> bool;
        pub fn beat() -> bool;
        pub fn rest();
        /// Gives the browser a chance to end the worker.
        pub fn pause();
        /// Throws the program out of its `main`.
        pub fn leave();
    }
}

thread_local! {
    static LAST_PANIC: RefCell<Option<Failure>> = const { RefCell::new(None) };
    static HAS_NEEDED_A_SYSTEM: Cell<bool> = const { Cell::new(false) };
    /// What a desktop program would print last, when it has panicked or quit.
    static LAST_WORDS: RefCell<String> = const { RefCell::new(String::new()) };
    static REPORT_JSON: RefCell<String> = const { RefCell::new(String::new()) };
    static ANSWERER: RefCell<Option<Answerer>> = const { RefCell::new(None) };
}

/// Its names are public to the page alone, and not to the student's program.
mod entries {
    use super::*;

    #[wasm_bindgen]
    pub fn begin(random: u32) {
        panic::set_hook(Box::new(note_panic));
        browser_stack::measure_with(attempt);
        let browser =
            Browser { random: random.into(), quit, attempt, beat: page::beat, stop_beating: page::rest };
        connect_page(browser, show);
    }

    /// After `main` has been thrown out by a trap.
    #[wasm_bindgen]
    pub fn confess() {
        tell(&Told::Stopped(LAST_PANIC.take().unwrap_or(FailureKind::Crashed.into())));
    }

    /// For the marker, which has no engine to unpack a parcel. It tells the report, and prints a panic of
    /// `main`, as a desktop program would. It says whether the program asked for the clock, threads or files.
    #[wasm_bindgen]
    pub fn report() -> bool {
        print(format_args!("\n{}", LAST_WORDS.take()), "\n");
        page::tell(REPORT_JSON.take().as_bytes());
        HAS_NEEDED_A_SYSTEM.get()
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
        LAST_PANIC.set(Some(FailureKind::Exited.into()));
    }

    #[wasm_bindgen]
    pub fn answer(length: usize) {
        let mut bytes = vec![0; length];
        page::hear(&mut bytes);
        let question = postcard::from_bytes(&bytes).expect("the page and the library are built together");
        tell(&ANSWERER.with_borrow_mut(|answerer| answerer.as_mut().expect("it has shown").answer(question)));
    }
}

fn note_panic(panic: &PanicHookInfo) {
    let mut failure = Failure::from_panic(panic);
    if let FailureKind::Panicked(message) = &mut failure.kind {
        message.truncate(message.floor_char_boundary(LONGEST_PANIC));
        LAST_WORDS.set(message.clone());
        if message.contains(SIGN_OF_A_MISSING_SYSTEM) {
            HAS_NEEDED_A_SYSTEM.set(true);
        }
    }
    LAST_PANIC.set(Some(failure));
}

fn tell(told: &Told) {
    page::tell(&postcard::to_allocvec(told).expect("it is plain data"));
}

/// As on a desktop, showing is the last thing that a program does.
fn show(shown: Shown) {
    if let (Some(lesson), Some(verdict)) = (shown.lesson, &shown.player.animation.verdict) {
        REPORT_JSON.set(LessonReport { lesson, report: verdict.report() }.to_json());
    }
    let (answerer, told) = Answerer::of(shown);
    ANSWERER.set(Some(answerer));
    tell(&told);
    page::leave();
}

fn quit(error: Error, place: Option<&Location>) -> ! {
    let location = place.map(|place| (place.file().into(), place.line()));
    let failure = Failure { kind: FailureKind::Panicked(message_with_labels(&error)), location };
    LAST_WORDS.set(failure.to_string());
    LAST_PANIC.set(Some(failure));
    process::abort()
}

/// A panic ends in a trap, which only the browser can catch. So the call goes out to the browser, and back in.
fn attempt(mut work: &mut dyn FnMut()) -> Option<Failure> {
    extern "C" fn call(work: &mut &mut dyn FnMut()) {
        work();
    }
    if page::attempt((call as *const ()).expose_provenance(), ptr::from_mut(&mut work).expose_provenance()) {
        return None;
    }
    // Any other trap may have struck in the middle of anything, so the whole program goes down.
    Some(LAST_PANIC.take().or_else(browser_stack::failed_probe).unwrap_or_else(|| process::abort()))
}

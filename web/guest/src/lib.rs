//! Linked into each program that the classroom compiles. It is all that the program can reach of the browser.
//!
//! The other side is page/classroom/running/guest.ts. Only numbers and bytes cross, so no glue has to be made for a program.

mod printing;

use std::cell::RefCell;
use std::panic::{self, Location};
use std::{process, ptr};

use turtle_maze::Error;
use turtle_maze::inside::parcel::{Answerer, Told};
use turtle_maze::inside::{Cause, Failure, Host, Shown, browser_stack};
use wasm_bindgen::prelude::wasm_bindgen;

#[doc(hidden)]
pub use printing::print;

/// In bytes. A panic may quote a whole list.
const LONGEST_PANIC: usize = 1000;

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
        /// Throws the program out of its `main`.
        pub fn leave();
    }
}

thread_local! {
    static LAST_PANIC: RefCell<Option<Failure>> = const { RefCell::new(None) };
    static ANSWERER: RefCell<Option<Answerer>> = const { RefCell::new(None) };
}

/// Its names are public to the page alone, and not to the student's program.
mod entries {
    use super::*;

    #[wasm_bindgen]
    pub fn begin(random: u32) {
        panic::set_hook(Box::new(|panic| LAST_PANIC.set(Some(shortened(Failure::of_panic(panic))))));
        Host { random: random.into(), show, quit, attempt, beat: page::beat, rest: page::rest }.take_over();
    }

    /// After `main` has been thrown out by a trap.
    #[wasm_bindgen]
    pub fn confess() {
        tell(&Told::Stopped(LAST_PANIC.take().unwrap_or(Cause::Crashed.into())));
    }

    #[wasm_bindgen]
    pub fn answer(length: usize) {
        let mut bytes = vec![0; length];
        page::hear(&mut bytes);
        let question = postcard::from_bytes(&bytes).expect("the page and the library are built together");
        tell(&ANSWERER.with_borrow_mut(|answerer| answerer.as_mut().expect("it has shown").answer(question)));
    }
}

fn shortened(mut failure: Failure) -> Failure {
    if let Cause::Panicked(message) = &mut failure.cause {
        message.truncate(message.floor_char_boundary(LONGEST_PANIC));
    }
    failure
}

fn tell(told: &Told) {
    page::tell(&postcard::to_allocvec(told).expect("it is plain data"));
}

/// As on a desktop, showing is the last thing that a program does.
fn show(shown: Shown) {
    let (answerer, told) = Answerer::of(shown);
    ANSWERER.set(Some(answerer));
    tell(&told);
    page::leave();
}

fn quit(error: Error, place: Option<&Location>) -> ! {
    let place = place.map(|place| (place.file().into(), place.line()));
    LAST_PANIC.set(Some(Failure { cause: Cause::Panicked(error.to_string()), place }));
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
    Some(LAST_PANIC.take().or_else(browser_stack::failed_trial).unwrap_or_else(|| process::abort()))
}

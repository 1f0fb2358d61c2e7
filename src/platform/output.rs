//! Keeps a student's `println!` from repeating itself.
//!
//! The library calls a student's function many times: on test mazes, and again for each picture. Only the call for
//! the maze on show may print.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

#[cfg(target_family = "wasm")]
use super::browser::{Silence, print};
#[cfg(not(target_family = "wasm"))]
use super::{silence::Silence, terminal::print_bytes as print};

/// Whoever reads a program's output drops all that came before this character, which is a form feed.
pub const NEW_PAGE: u8 = 0x0c;

/// The library's own tests run side by side in one process, and muting one would mute them all.
static IS_STUDENTS_PROGRAM: AtomicBool = AtomicBool::new(cfg!(target_family = "wasm"));

pub fn allow_muting() {
    IS_STUDENTS_PROGRAM.store(true, Relaxed);
}

/// Nothing that is printed during this work gets out.
pub fn muted<T>(work: impl FnOnce() -> T) -> T {
    let _silence = IS_STUDENTS_PROGRAM.load(Relaxed).then(Silence::begin);
    work()
}

/// Takes back what has been printed, because it is about a maze that will not be shown.
pub fn begin_new_page() {
    if IS_STUDENTS_PROGRAM.load(Relaxed) {
        print(&[NEW_PAGE]);
    }
}

//! Leaves a note of whose code is running, so that after a crash another process can tell whose code crashed.

use std::fs::{self, File};
use std::path::PathBuf;
use std::sync::OnceLock;

/// This file exists only while none of the student's functions is running.
static MARKER: OnceLock<PathBuf> = OnceLock::new();

/// From now on, a crash counts as the library's, except inside [`while_student_code_runs`].
pub fn create(path: PathBuf) {
    // If this fails, a crash of the window is reported as a crash of the student's code.
    File::create(MARKER.get_or_init(|| path)).ok();
}

pub fn while_student_code_runs<T>(work: impl FnOnce() -> T) -> T {
    let Some(marker) = MARKER.get() else { return work() };
    fs::remove_file(marker).ok();
    let result = work();
    File::create(marker).ok();
    result
}

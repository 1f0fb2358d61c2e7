//! The language of a student's program, and the line from which that program is calling the library.
//!
//! Rust tells a function its caller's line. A Python program calls through the binding in `web/python`, so Rust would
//! name a line of that binding. The binding therefore says where the Python program is before each call.

use std::cell::Cell;
use std::panic::Location;

thread_local! {
    static PYTHON_CALLER: Cell<Option<PythonCaller>> = const { Cell::new(None) };
}

/// The language of the student's program. It decides how the code in a message is written.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum CodeLanguage {
    Rust,
    Python,
}

impl CodeLanguage {
    /// The language of the program that is running on this thread.
    pub fn current() -> CodeLanguage {
        if PythonCaller::current().is_some() { CodeLanguage::Python } else { CodeLanguage::Rust }
    }
}

/// A line of a student's program.
#[derive(Debug, Clone, Copy)]
pub struct SourceLine {
    pub file: &'static str,
    pub number: u32,
}

impl SourceLine {
    #[track_caller]
    #[inline]
    pub fn of_caller() -> SourceLine {
        let location = Location::caller();
        match PythonCaller::current() {
            Some(caller) => caller.line,
            None => SourceLine { file: location.file(), number: location.line() },
        }
    }
}

/// Where a Python program is.
#[derive(Debug, Clone, Copy)]
pub struct PythonCaller {
    pub line: SourceLine,
    /// How many calls are on Python's call stack.
    pub depth: usize,
}

impl PythonCaller {
    #[inline]
    pub fn current() -> Option<PythonCaller> {
        PYTHON_CALLER.get()
    }

    /// From now on, every call on this thread counts as coming from here.
    #[cfg(any(test, feature = "inside"))]
    pub fn set(self) {
        PYTHON_CALLER.set(Some(self));
    }
}

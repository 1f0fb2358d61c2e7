//! The ways in which a student's function comes to a bad end.

use std::fmt;
use std::panic::PanicHookInfo;

use super::guard::MAX_STEPS;
use super::words::commas;

/// How long a function may take that never calls the library, and so never meets the guard.
pub const PATIENCE_SECONDS: u64 = 8;

#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "inside", derive(serde::Serialize, serde::Deserialize))]
pub struct Failure {
    pub cause: Cause,
    /// The student's file and line, if they are known.
    pub place: Option<(String, u32)>,
}

#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "inside", derive(serde::Serialize, serde::Deserialize))]
pub enum Cause {
    TooManySteps,
    StackIsFull,
    NeverEnded,
    /// It kept the processor busy, and called nothing of the library.
    FellSilent,
    /// It came to its end, but a browser has no room for all that it drew.
    #[cfg(target_family = "wasm")]
    TooMuchDrawn,
    /// The whole process went down.
    Crashed,
    /// It called `std::process::exit`.
    Exited,
    Panicked(String),
    NotStarted(String),
}

impl Cause {
    /// Whether the function was given up, and so may still be running.
    pub fn is_a_hang(&self) -> bool {
        matches!(self, Cause::NeverEnded | Cause::FellSilent)
    }
}

impl From<Cause> for Failure {
    fn from(cause: Cause) -> Failure {
        Failure { cause, place: None }
    }
}

impl Failure {
    pub fn of_panic(panic: &PanicHookInfo) -> Failure {
        let said = || Cause::Panicked(panic.payload_as_str().unwrap_or("The program panicked.").into());
        Failure {
            cause: panic.payload().downcast_ref().cloned().unwrap_or_else(said),
            place: panic.location().map(|place| (place.file().into(), place.line())),
        }
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some((file, line)) = &self.place {
            write!(f, "{file}, line {line}: ")?;
        }
        let endless = "Is there a loop that never ends?";
        match &self.cause {
            Cause::TooManySteps => write!(f, "The program took more than {} steps. {endless}", commas(MAX_STEPS)),
            Cause::NeverEnded => write!(f, "The program was still running after {PATIENCE_SECONDS} seconds. {endless}"),
            Cause::FellSilent => f.write_str(
                "The program never ends: before it does anything else, it goes round a loop. What should change in \
                 each round, so that it can stop?",
            ),
            #[cfg(target_family = "wasm")]
            Cause::TooMuchDrawn => write!(
                f,
                "The turtle got more than {} commands, which is all that a browser can keep. Draw less.",
                commas(super::guard::MOVES_KEPT)
            ),
            Cause::StackIsFull => f.write_str(
                "The call stack is full: a function has called itself too many times without returning. \
                 Is its base case missing, or is the grid too large for recursion?",
            ),
            Cause::Crashed => f.write_str(
                "The program crashed. Most likely a function calls itself without end, and the call stack \
                 overflowed: is its base case missing? A list that grows without end does the same to the memory.",
            ),
            Cause::Exited => f.write_str(
                "Your code called std::process::exit. That ends the whole program before your work is checked. \
                 To leave a function, write return.",
            ),
            Cause::Panicked(message) => f.write_str(&with_advice(message)),
            Cause::NotStarted(why) => write!(f, "The program could not be started: {why}."),
        }
    }
}

/// Rust's own panics are short, and have no type but their text. This adds what a beginner needs to know.
fn with_advice(message: &str) -> String {
    const ADVICE: [(&str, &str); 8] = [
        (
            "attempt to subtract with overflow",
            "A usize cannot go below 0. Is this row - 1 or col - 1 at the edge of the grid?",
        ),
        ("index out of bounds", "A list of length n has the places 0 to n - 1."),
        ("on a `None` value", "There was nothing there. Is the stack or the queue empty?"),
        ("no entry found for key", "Nothing was inserted for that key."),
        ("attempt to divide by zero", "Check the number after the /."),
        ("with a divisor of zero", "Check the number after the %."),
        ("not yet implemented", "Put your own code in place of todo!()."),
        ("on this platform", "In a browser, a program has no clock, threads or files."),
    ];
    match ADVICE.iter().find(|(sign, _)| message.contains(sign)) {
        Some((_, advice)) => format!("The program panicked: {message}. {advice}"),
        None => message.to_string(),
    }
}

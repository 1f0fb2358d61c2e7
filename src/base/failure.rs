//! The ways in which a student's function can stop without returning.

use std::fmt;
use std::panic::PanicHookInfo;

use super::guard::{MAX_STEPS, MOVES_KEPT};
use super::words::commas;

/// The time limit for a function that never calls the library. The guard cannot count the steps of such a function.
pub const TIMEOUT_SECONDS: u64 = 8;

#[derive(Debug, Clone, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Failure {
    pub kind: FailureKind,
    /// The student's file and line, if they are known.
    pub location: Option<(String, u32)>,
}

#[derive(Debug, Clone, PartialEq, serde::Serialize, serde::Deserialize)]
pub enum FailureKind {
    TooManySteps,
    StackIsFull,
    TimedOut,
    /// The function kept the processor busy, and made no call to the library.
    SilentLoop,
    /// A browser has no room for all that the function drew.
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "only a browser has this limit"))]
    TooMuchDrawn,
    /// The whole process crashed.
    Crashed,
    /// The function called `std::process::exit`.
    Exited,
    Panicked(String),
    NotStarted(String),
    /// A Python program has raised an exception.
    Raised(PythonError),
}

/// The binding in `web/python` puts an exception into words, because only Python can look inside it.
#[derive(Debug, Clone, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct PythonError {
    /// A name such as `python/KeyError`.
    pub id: String,
    pub message: String,
    pub advice: Option<String>,
}

/// A panic of Rust's own that beginners often meet. Such a panic has no type, so we know it by its text.
struct CommonPanic {
    id: &'static str,
    text: &'static str,
    advice: &'static str,
}

#[rustfmt::skip]
const COMMON_PANICS: [CommonPanic; 9] = [
    CommonPanic { id: "panic/below-zero", text: "attempt to subtract with overflow",
        advice: "A usize cannot go below 0. Is this row - 1 or col - 1 at the edge of the grid?" },
    CommonPanic { id: "panic/out-of-bounds", text: "index out of bounds",
        advice: "A list of length n has the indexes 0 to n - 1." },
    CommonPanic { id: "panic/out-of-bounds", text: "removal index",
        advice: "A list of length n has the indexes 0 to n - 1." },
    CommonPanic { id: "panic/none", text: "on a `None` value",
        advice: "There was nothing there. Is the stack or the queue empty?" },
    CommonPanic { id: "panic/missing-key", text: "no entry found for key",
        advice: "Nothing was inserted for that key." },
    CommonPanic { id: "panic/division-by-zero", text: "attempt to divide by zero",
        advice: "Check the number after the /." },
    CommonPanic { id: "panic/remainder-by-zero", text: "with a divisor of zero",
        advice: "Check the number after the %." },
    CommonPanic { id: "panic/todo", text: "not yet implemented",
        advice: "Put your own code in place of todo!()." },
    CommonPanic { id: "panic/no-system", text: "on this platform",
        advice: "In a browser, a program has no clock, threads or files." },
];

impl FailureKind {
    /// Whether we stopped waiting for the function. If so, it may still be running.
    pub fn is_hang(&self) -> bool {
        matches!(self, FailureKind::TimedOut | FailureKind::SilentLoop)
    }

    /// Whether the function has stopped itself, with a panic or an exception.
    pub fn is_error(&self) -> bool {
        matches!(self, FailureKind::Panicked(_) | FailureKind::Raised(_))
    }

    /// Whether this is an exception such as `NameError`, which Rust would have refused to compile. The judges know
    /// causes only for a missing key or index.
    pub fn is_only_in_python(&self) -> bool {
        matches!(self, FailureKind::Raised(_)) && !self.is_missing_key() && !self.is_out_of_bounds()
    }

    /// Whether a subtraction went below 0 in a type that has no negative numbers.
    pub fn is_below_zero(&self) -> bool {
        self.id() == "panic/below-zero"
    }

    /// Whether a list has no entry at the index that was asked for.
    pub fn is_out_of_bounds(&self) -> bool {
        matches!(self.id(), "panic/out-of-bounds" | "python/IndexError")
    }

    /// Whether a map has no entry for the key that was asked for.
    pub fn is_missing_key(&self) -> bool {
        matches!(self.id(), "panic/missing-key" | "python/KeyError")
    }

    pub fn id(&self) -> &str {
        match self {
            FailureKind::TooManySteps => "failure/too-many-steps",
            FailureKind::StackIsFull => "failure/stack-is-full",
            FailureKind::TimedOut => "failure/timed-out",
            FailureKind::SilentLoop => "failure/silent-loop",
            FailureKind::TooMuchDrawn => "failure/too-much-drawn",
            FailureKind::Crashed => "failure/crashed",
            FailureKind::Exited => "failure/exited",
            FailureKind::Panicked(message) => common_panic(message).map_or("panic/other", |panic| panic.id),
            FailureKind::NotStarted(_) => "failure/not-started",
            FailureKind::Raised(error) => &error.id,
        }
    }

    fn what_happened(&self) -> String {
        match self {
            FailureKind::TooManySteps => format!("The program took more than {} steps.", commas(MAX_STEPS)),
            FailureKind::TimedOut => {
                format!("The program was still running after {TIMEOUT_SECONDS} seconds.")
            }
            FailureKind::SilentLoop => {
                "The program never ends: it is stuck in a loop before it does anything else.".into()
            }
            FailureKind::TooMuchDrawn => format!(
                "The turtle got more than {} commands, which is all that a browser can keep.",
                commas(MOVES_KEPT)
            ),
            FailureKind::StackIsFull => {
                "The call stack is full: a function has called itself too many times without returning."
                    .into()
            }
            FailureKind::Crashed => "The program crashed.".into(),
            FailureKind::Exited => "Your code called std::process::exit.".into(),
            FailureKind::Panicked(message) if common_panic(message).is_some() => {
                format!("The program panicked: {message}.")
            }
            // The library's own panics are whole sentences already.
            FailureKind::Panicked(message) => message.clone(),
            FailureKind::NotStarted(why) => format!("The program could not be started: {why}."),
            FailureKind::Raised(error) => error.message.clone(),
        }
    }

    pub fn advice(&self) -> Option<&str> {
        match self {
            FailureKind::TooManySteps | FailureKind::TimedOut => Some("Is there a loop that never ends?"),
            FailureKind::SilentLoop => {
                Some("What should change in each iteration, so that the loop can stop?")
            }
            FailureKind::TooMuchDrawn => Some("Draw less, or look for a loop that goes on for too long."),
            FailureKind::StackIsFull => {
                Some("Is its base case missing, or is the grid too large for recursion?")
            }
            FailureKind::Crashed => Some(
                "Most likely a function calls itself without end, and the call stack overflowed: is its base \
                 case missing? A list that grows without end does the same to the memory.",
            ),
            FailureKind::Exited => Some(
                "That ends the whole program before your work is checked. To leave a function, write return.",
            ),
            FailureKind::Panicked(message) => common_panic(message).map(|panic| panic.advice),
            FailureKind::NotStarted(_) => None,
            FailureKind::Raised(error) => error.advice.as_deref(),
        }
    }
}

fn common_panic(message: &str) -> Option<&'static CommonPanic> {
    COMMON_PANICS.iter().find(|panic| message.contains(panic.text))
}

impl From<FailureKind> for Failure {
    fn from(kind: FailureKind) -> Failure {
        Failure { kind, location: None }
    }
}

impl Failure {
    pub fn from_panic(panic: &PanicHookInfo) -> Failure {
        // The guard panics with a `FailureKind`, and all other code panics with a string.
        let kind = match panic.payload().downcast_ref::<FailureKind>() {
            Some(kind) => kind.clone(),
            None => FailureKind::Panicked(panic.payload_as_str().unwrap_or("The program panicked.").into()),
        };
        let location = panic.location().map(|location| (location.file().into(), location.line()));
        Failure { kind, location }
    }

    /// The file, the line and what happened there, with no advice.
    pub fn summary(&self) -> String {
        match &self.location {
            Some((file, line)) => format!("{file}, line {line}: {}", self.kind.what_happened()),
            None => self.kind.what_happened(),
        }
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.kind.advice() {
            Some(advice) => write!(f, "{} {advice}", self.summary()),
            None => f.write_str(&self.summary()),
        }
    }
}

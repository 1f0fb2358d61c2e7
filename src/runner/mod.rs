//! Runs a student's function so that nothing it does can take the window down with it.

use std::cell::RefCell;
use std::fs;
use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Once, mpsc};
use std::thread;
use std::time::Duration;

use crate::base::guard;
use crate::maze::{Cell, Maze};
use crate::playback::{Artist, Film, Role};
use crate::turtle::Turtle;

#[cfg(test)]
mod tests;

/// If the stack overflows after all, Rust's own message has this name in it.
const THREAD_NAME: &str = "your function";
/// The same on every system, and far more than the guard allows, so that the guard speaks first.
const STACK_BYTES: usize = 16 << 20;
/// For a loop that never calls the library, and so never meets the guard.
const PATIENCE: Duration = Duration::from_secs(8);
/// How much of a runaway drawing is worth showing.
const MARKS_KEPT: usize = 20_000;

pub const NEVER_ENDED: &str =
    "The program was still running after 8 seconds. Is there a loop that never ends?";

thread_local! {
    static TROUBLE: RefCell<Option<String>> = const { RefCell::new(None) };
}

/// What a student's function did to its state, and the sentence that explains why it stopped early, if it did.
pub struct Attempt<State> {
    pub state: State,
    pub trouble: Option<String>,
}

/// Runs `work` on a thread of its own. If it never returns, the state comes back as it went in.
pub fn attempt<State: Clone + Send + 'static>(
    state: State,
    work: impl FnOnce(&mut State) + Send + 'static,
) -> Attempt<State> {
    explain_panics();
    let (sender, receiver) = mpsc::channel();
    let mut own = state.clone();
    let started = thread::Builder::new().name(THREAD_NAME.into()).stack_size(STACK_BYTES).spawn(move || {
        guard::start();
        let finished = panic::catch_unwind(AssertUnwindSafe(|| work(&mut own))).is_ok();
        // Nobody listens any more if this took too long.
        let _ = sender.send(Attempt { state: own, trouble: TROUBLE.take().filter(|_| !finished) });
    });
    match started {
        Ok(_) => receiver
            .recv_timeout(PATIENCE)
            .unwrap_or_else(|_| Attempt { state, trouble: Some(NEVER_ENDED.into()) }),
        Err(error) => Attempt { state, trouble: Some(format!("The program could not be started: {error}.")) },
    }
}

/// Hands a fresh turtle to `draw`.
pub fn draw(turtle: Turtle, draw: impl FnOnce(&mut Turtle) + Send + 'static) -> Attempt<Turtle> {
    let mut attempt = attempt(turtle, draw);
    if attempt.trouble.is_some() {
        attempt.state.drawing.marks.truncate(MARKS_KEPT);
        attempt.state.journal.iter_mut().for_each(|journal| journal.truncate(MARKS_KEPT));
    }
    attempt
}

/// Runs a plain turtle program, and keeps its commands to play again. The drawing is the last picture.
pub fn film(program: impl FnOnce(&mut Turtle) + Send + 'static) -> (Film, Attempt<Turtle>) {
    let mut turtle = Turtle::new();
    turtle.journal = Some(Vec::new());
    let mut attempt = draw(turtle, program);
    let journal = attempt.state.journal.take().unwrap_or_default();
    // Cargo says where the project is. Run in another way, the program may have to do without its source.
    let project = PathBuf::from(std::env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default());
    let source = journal.first().and_then(|(_, place)| fs::read_to_string(project.join(place.file())).ok());
    (Film::new(journal, source), attempt)
}

/// It gets the maze, and the path as far as it has been traced.
pub type DrawingFunction = dyn Fn(&mut Turtle, &Maze, &[Cell]) + Send + Sync;

/// Wraps a student's drawing function for the window, which calls it whenever the maze has changed.
pub fn artist(role: Role, function: Arc<DrawingFunction>) -> Artist {
    let hung = AtomicBool::new(false);
    let paint = move |maze: &Maze, path: &[Cell]| {
        if hung.load(Relaxed) {
            return (Default::default(), Some(NEVER_ENDED.into()));
        }
        let (function, maze, path) = (function.clone(), maze.clone(), path.to_vec());
        let Attempt { state, trouble } = draw(Turtle::new(), move |turtle| function(turtle, &maze, &path));
        hung.store(trouble.as_deref() == Some(NEVER_ENDED), Relaxed);
        (state.drawing, trouble)
    };
    Artist::new(role, Arc::new(paint))
}

/// On a student's thread a panic becomes a sentence. Everywhere else it stays what it was.
fn explain_panics() {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            if thread::current().name() != Some(THREAD_NAME) {
                return usual(panic);
            }
            let place = panic.location().map(|place| format!("{}, line {}: ", place.file(), place.line()));
            let message = plainly(panic.payload_as_str().unwrap_or("The program panicked."));
            TROUBLE.set(Some(place.unwrap_or_default() + &message));
        }));
    });
}

/// Rust's own panics are short. This adds what a beginner needs to know.
fn plainly(message: &str) -> String {
    const ADVICE: [(&str, &str); 7] = [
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
    ];
    match ADVICE.iter().find(|(sign, _)| message.contains(sign)) {
        Some((_, advice)) => format!("The program panicked: {message}. {advice}"),
        None => message.to_string(),
    }
}

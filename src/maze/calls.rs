//! Records the calls that a student's function makes to the library, so that a lesson can say where it went wrong.

use std::cell::RefCell;
use std::collections::{BTreeSet, VecDeque};
use std::panic::panic_any;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::watch::{self, StepKind};
use super::{Cell, RelativeDirection, Side};
use crate::base::failure::FailureKind;
use crate::base::guard;
use crate::base::source::SourceLine;

/// A fault shows in the first calls, and an endless loop in the last ones. The calls in between are not kept.
const FIRST_KEPT: usize = 50_000;
const LAST_KEPT: usize = 400;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Call {
    Corner(Cell),
    HasWall(Cell, Side),
    /// The function asked about a row and a column that the maze does not have.
    OffGrid(usize, usize),
    Neighbors(Cell),
    /// This holds the cell and the answer.
    IsVisited(Cell, bool),
    /// If the two cells are not neighbors, the call panics, and so it is the last one.
    Carve(Cell, Cell),
    Shuffle,
    /// This holds the limit that was passed to `dice.below`.
    Roll(usize),
    Visit(Cell),
    /// A cell was used as the key of a map or a set. We cannot know in which line that happened.
    LookUp(Cell),
    /// The robot looked for a wall.
    Look(RelativeDirection),
    /// The robot stepped forward or turned.
    Move(RelativeDirection),
    /// The robot asked whether it has left the maze.
    IsOut,
}

/// One call, and where it was made.
#[derive(Debug, Clone, Copy)]
pub struct CallRecord {
    pub call: Call,
    pub line: SourceLine,
    /// How much of the call stack was in use. See [`guard::depth`].
    pub stack_depth: usize,
    /// How many commands the turtles had been given.
    pub turtle_commands: usize,
}

/// The first and the last calls of one run of a student's function.
#[derive(Debug, Default)]
pub struct Calls {
    pub first: Vec<CallRecord>,
    pub last: VecDeque<CallRecord>,
    /// Whether the function was stopped, because it made too many calls with no new carve or visit.
    pub has_stalled: bool,
}

impl Calls {
    /// The first calls, without their lines.
    pub fn all(&self) -> impl DoubleEndedIterator<Item = Call> + Clone {
        self.first.iter().map(|note| note.call)
    }

    /// The very last call that the function made.
    pub fn latest(&self) -> Option<Call> {
        self.last.back().map(|note| note.call)
    }

    pub fn count(&self, is_wanted: impl Fn(Call) -> bool) -> usize {
        self.all().filter(|&call| is_wanted(call)).count()
    }

    pub fn find(&self, is_wanted: impl Fn(Call) -> bool) -> Option<&CallRecord> {
        self.first.iter().find(|note| is_wanted(note.call))
    }

    /// The calls up to and including the wanted call number `n`, counting from 0. It is empty if that call
    /// was not kept.
    pub fn up_to_nth(&self, n: usize, is_wanted: impl Fn(Call) -> bool) -> &[CallRecord] {
        let mut wanted_indexes = (0..self.first.len()).filter(|&index| is_wanted(self.first[index].call));
        match wanted_indexes.nth(n) {
            Some(index) => &self.first[..=index],
            None => &[],
        }
    }

    fn push(&mut self, note: CallRecord) {
        if self.first.len() < FIRST_KEPT {
            self.first.push(note);
        }
        if self.last.len() == LAST_KEPT {
            self.last.pop_front();
        }
        self.last.push_back(note);
    }
}

/// What a listener knows while the function runs.
#[derive(Debug, Default)]
struct Log {
    calls: Calls,
    records_lookups: bool,
    /// Every carve and visit so far. A visit is stored as a pair with the same cell twice.
    progress: BTreeSet<(Cell, Cell)>,
    /// How many calls have been made since the last new carve or visit.
    idle_calls: usize,
    max_idle_calls: usize,
}

impl Log {
    fn add(&mut self, note: CallRecord) {
        self.calls.push(note);
        let is_progress = match note.call {
            Call::Carve(from, to) => self.progress.insert((from, to)),
            Call::Visit(cell) => self.progress.insert((cell, cell)),
            _ => false,
        };
        self.idle_calls = if is_progress { 0 } else { self.idle_calls + 1 };
    }
}

/// Records calls. The judge keeps a clone, so that it gets the calls even of a function that never returns.
#[derive(Debug, Clone)]
pub struct Listener(Arc<Mutex<Option<Log>>>);

thread_local! {
    static LISTENER: RefCell<Option<Listener>> = const { RefCell::new(None) };
}

impl Listener {
    /// The function is stopped as endless after `max_idle_calls` calls in a row with no new carve or visit.
    pub fn new(max_idle_calls: usize) -> Listener {
        Listener(Arc::new(Mutex::new(Some(Log { max_idle_calls, ..Log::default() }))))
    }

    /// Also records each [`Call::LookUp`].
    pub fn with_lookups(self) -> Listener {
        if let Some(log) = self.lock().as_mut() {
            log.records_lookups = true;
        }
        self
    }

    /// Returns a function that does the same as `function`. Its calls are recorded until [`Listener::close`].
    pub fn around<T, F: FnOnce(&mut T)>(&self, function: F) -> impl FnOnce(&mut T) + use<T, F> {
        let listener = self.clone();
        move |argument| {
            LISTENER.set(Some(listener));
            function(argument)
        }
    }

    pub fn close(&self) -> Calls {
        // In a browser, the judge and the student's function share one thread.
        LISTENER.take();
        self.lock().take().unwrap_or_default().calls
    }

    fn lock(&self) -> MutexGuard<'_, Option<Log>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn record(&self, call: Call, line: SourceLine) -> CallOutcome {
        let mut log = self.lock();
        let Some(log) = log.as_mut() else { return CallOutcome::Ignored };
        if matches!(call, Call::LookUp(_)) && !log.records_lookups {
            return CallOutcome::Ignored;
        }
        log.add(CallRecord { call, line, stack_depth: guard::depth(), turtle_commands: guard::moves() });
        log.calls.has_stalled = log.idle_calls > log.max_idle_calls;
        if log.calls.has_stalled { CallOutcome::TooManyCalls } else { CallOutcome::Recorded }
    }
}

enum CallOutcome {
    Ignored,
    Recorded,
    TooManyCalls,
}

/// Whether a judge or a log wants to know the lines of the function that is running. On a huge test maze, none does.
#[cfg(all(feature = "inside", target_family = "wasm"))]
pub fn are_lines_wanted() -> bool {
    LISTENER.with_borrow(Option::is_some) || watch::recorder::is_recording()
}

pub(super) fn without_listener(work: impl FnOnce()) {
    let listener = LISTENER.take();
    work();
    LISTENER.set(listener);
}

/// Records a call, if a lesson is listening.
#[track_caller]
pub fn record_call(call: Call) {
    let line = SourceLine::of_caller();
    if matches!(call, Call::Carve(..) | Call::Visit(_) | Call::Move(_)) {
        watch::count_step(StepKind::Algorithm, line.file, line.number);
    }
    let outcome = LISTENER.with_borrow(|listener| match listener {
        Some(listener) => listener.record(call, line),
        None => CallOutcome::Ignored,
    });
    // In a browser a panic runs no destructors, so it must wait until the listener is unlocked.
    match outcome {
        CallOutcome::Ignored => {}
        CallOutcome::Recorded => guard::heartbeat::beat(),
        CallOutcome::TooManyCalls => panic_any(FailureKind::TooManySteps),
    }
}

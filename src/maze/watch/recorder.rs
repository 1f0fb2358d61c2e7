//! Writes the log of a student's function while that function runs.

use std::cell::{self, RefCell};
use std::fmt::{self, Debug, Write};
use std::panic::Location;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::log::{Limit, MAX_BYTES, MAX_NAMES, RunLog, Sample};
use super::trace::{LineEvent, TraceWriter};
use super::value::{CELL_END, CELL_START};
use crate::maze::{Cell, Grid, calls};

/// A longer value is cut off.
const MAX_VALUE_BYTES: usize = 50_000;
/// Even a short value needs this much memory.
const BYTES_PER_SAMPLE: usize = 50;
/// Later steps highlight no line.
const MAX_LINES: usize = 1_000_000;

thread_local! {
    /// The recorder of the student's function that is running on this thread.
    static RECORDER: RefCell<Option<Recorder>> = const { RefCell::new(None) };
    static IS_TRIAL: cell::Cell<bool> = const { cell::Cell::new(false) };
    static IS_IN_WATCH: cell::Cell<bool> = const { cell::Cell::new(false) };
}

/// What counts as a step of a function.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum StepKind {
    /// A command to a turtle.
    Drawing,
    /// A carve, a visit, or a move of the robot.
    Algorithm,
}

/// A clone is the same recorder. So we get the log even of a function that never returns.
#[derive(Clone)]
pub struct Recorder {
    kind: StepKind,
    /// The grid gives the cells their names.
    grid: Option<Grid>,
    /// This is `None` in a trial.
    state: Option<Arc<Mutex<State>>>,
}

#[derive(Default)]
struct State {
    log: RunLog,
    steps: usize,
    line_of_last_step: u32,
    names: Vec<&'static str>,
    bytes: usize,
    trace_writer: TraceWriter,
}

/// Nothing is recorded during this work, because nobody will see its mazes.
pub fn as_trial<T>(work: impl FnOnce() -> T) -> T {
    let was_trial = IS_TRIAL.replace(true);
    let result = work();
    IS_TRIAL.set(was_trial);
    result
}

impl Recorder {
    pub fn new(kind: StepKind, grid: Option<&Grid>) -> Recorder {
        let state = if IS_TRIAL.get() { None } else { Some(Arc::default()) };
        Recorder { kind, grid: grid.cloned(), state }
    }

    /// Returns a function that does the same as `function`, and is recorded.
    pub fn around<T, F: FnOnce(&mut T)>(&self, function: F) -> impl FnOnce(&mut T) + use<T, F> {
        let recorder = self.clone();
        move |argument| {
            IS_IN_WATCH.set(false);
            RECORDER.set(Some(recorder));
            function(argument)
        }
    }

    /// Returns what has been recorded since the last call.
    pub fn take_log(&self) -> RunLog {
        // In a browser, the student's function has run on this very thread.
        RECORDER.take();
        self.lock().map(|mut state| std::mem::take(&mut state.log)).unwrap_or_default()
    }

    fn lock(&self) -> Option<MutexGuard<'_, State>> {
        Some(self.state.as_ref()?.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

/// Calls `change` only if a function is being recorded on this thread.
fn with_state<T>(change: impl FnOnce(StepKind, &mut State) -> T) -> Option<T> {
    RECORDER.with_borrow(|recorder| {
        let recorder = recorder.as_ref()?;
        Some(change(recorder.kind, &mut *recorder.lock()?))
    })
}

/// Tells the recorder that the student's function has taken a step in this line.
pub fn count_step(kind: StepKind, file: &str, line: u32) {
    with_state(|recorded_kind, state| {
        if kind != recorded_kind {
            return;
        }
        state.steps += 1;
        state.line_of_last_step = line;
        // A turtle's journal has the lines of its commands already.
        if kind == StepKind::Algorithm && state.steps <= MAX_LINES {
            state.log.add_line(file, line);
        }
    });
}

pub fn is_recording() -> bool {
    with_state(|_, _| ()).is_some()
}

/// Whether the function that is running is recorded, and its trace has room for more lines.
pub fn wants_trace() -> bool {
    with_state(|_, state| !state.log.trace.is_cut_short).unwrap_or(false)
}

pub fn trace_line(event: LineEvent) {
    with_state(|_, state| state.trace_writer.add(&mut state.log.trace, event, state.steps));
}

/// The function goes on, but its lines are no longer traced.
pub fn end_trace() {
    with_state(|_, state| state.log.trace.is_cut_short = true);
}

/// `watch!` calls this. `add_values` is an `Fn`, so the compiler makes sure that it changes nothing.
#[doc(hidden)]
#[track_caller]
pub fn record_values(add_values: &dyn Fn(&Watcher)) {
    let has_room = with_state(|_, state| state.bytes < MAX_BYTES).unwrap_or(false);
    if !has_room {
        return;
    }
    let watcher = Watcher { location: Location::caller() };
    // `watch!(came_from[&cell])` looks a cell up, and a judge must not take that for a part of the algorithm.
    calls::without_listener(|| add_values(&watcher));
}

/// Takes the values of one `watch!`.
#[doc(hidden)]
pub struct Watcher {
    location: &'static Location<'static>,
}

impl Watcher {
    pub fn add<T: Debug + ?Sized>(&self, name: &'static str, value: &T) {
        self.add_text(name, debug_text(&value), std::any::type_name::<T>().contains("BinaryHeap"));
    }

    fn add_text(&self, name: &'static str, text: String, is_heap: bool) {
        with_state(|_, state| {
            state.bytes += text.len() + BYTES_PER_SAMPLE;
            if state.bytes >= MAX_BYTES {
                state.log.limit = Some(Limit::Memory);
            }
            if !state.names.contains(&name) {
                if state.names.len() == MAX_NAMES {
                    state.log.limit.get_or_insert(Limit::Names);
                    return;
                }
                state.names.push(name);
            }
            // A `watch!` above the line of the last step is in the loop's next iteration, so it is about the next step.
            let is_early = self.location.line() < state.line_of_last_step;
            let step = state.steps + usize::from(is_early);
            state.log.file.get_or_insert_with(|| self.location.file().into());
            state.log.variable(name, is_heap).samples.push(Sample { step, is_early, text });
        });
    }
}

fn debug_text(value: &dyn Debug) -> String {
    let mut text = LimitedText(String::new());
    IS_IN_WATCH.set(true);
    // This fails if the text is too long, and then we keep its beginning.
    write!(text, "{value:?}").ok();
    IS_IN_WATCH.set(false);
    text.0
}

struct LimitedText(String);

impl Write for LimitedText {
    fn write_str(&mut self, part: &str) -> fmt::Result {
        let room = MAX_VALUE_BYTES - self.0.len();
        self.0 += &part[..part.floor_char_boundary(room)];
        if part.len() > room { Err(fmt::Error) } else { Ok(()) }
    }
}

/// A cell does not know its own name. But inside a student's function, the recorder knows the grid.
pub fn write_cell(cell: Cell, f: &mut fmt::Formatter) -> fmt::Result {
    if IS_IN_WATCH.get() {
        return write!(f, "{CELL_START}{}{CELL_END}", cell.index());
    }
    let name = RECORDER.with_borrow(|recorder| {
        let grid = recorder.as_ref()?.grid.as_ref()?;
        if cell.index() < grid.cell_count() { Some(grid.name(cell)) } else { None }
    });
    match name {
        Some(name) => f.write_str(&name),
        None => f.debug_tuple("Cell").field(&cell.index()).finish(),
    }
}

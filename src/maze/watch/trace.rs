//! Every line that a Python function has run, with its call stack and its variables.

use std::collections::BTreeMap;
use std::iter;

use serde::{Deserialize, Serialize};

use super::log::MAX_BYTES;
use super::value::{self, Order, WatchedItem, WatchedValue};
use crate::base::words::count;
use crate::maze::Cell;

/// The name of the watched value that lists the frames.
pub const CALL_STACK: &str = "call stack";
/// A trace ends after this many lines, or when its texts have taken [`MAX_BYTES`].
const MAX_TRACED_LINES: usize = 10_000;
/// The panel has no room for more of one frame's variables.
const MAX_VARIABLES: usize = 16;
/// In the call stack, a longer value is cut off.
const MAX_CHARACTERS_IN_A_FRAME: usize = 40;

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Trace {
    pub lines: Vec<TracedLine>,
    /// Most names and values stay the same from line to line, so a line has only their indexes in this list.
    texts: Vec<String>,
    /// The function went on after the last of these lines.
    pub is_cut_short: bool,
}

/// The state of a function just before it runs a line, or just before it returns.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct TracedLine {
    pub number: u32,
    pub is_return: bool,
    /// How many steps the function has taken so far.
    pub step: usize,
    function: usize,
    code: usize,
    /// The index of the line that has called this function, and is waiting for it.
    caller: Option<usize>,
    /// Each variable is a name and a value.
    variables: Vec<(usize, usize)>,
    own_count: usize,
}

/// What Python says about a line.
#[derive(Deserialize)]
pub struct LineEvent {
    pub number: u32,
    pub is_return: bool,
    pub function: String,
    /// The text of the line, without its indentation.
    pub code: String,
    /// How many of the student's calls are waiting for this one.
    pub depth: usize,
    /// The function's own variables come first, and then the global ones that it uses.
    pub variables: Vec<(String, String)>,
    pub own_count: usize,
}

/// Adds lines to a trace.
#[derive(Default)]
pub(super) struct TraceWriter {
    index_of_text: BTreeMap<String, usize>,
    /// For each call on the stack, the index of its latest line.
    stack: Vec<usize>,
    bytes: usize,
}

impl TraceWriter {
    pub fn add(&mut self, trace: &mut Trace, event: LineEvent, step: usize) {
        trace.is_cut_short |= trace.lines.len() >= MAX_TRACED_LINES || self.bytes >= MAX_BYTES;
        if trace.is_cut_short {
            return;
        }
        let mut variables = Vec::new();
        for (name, text) in event.variables.into_iter().take(MAX_VARIABLES) {
            variables.push((self.store(trace, name), self.store(trace, text)));
        }
        let function = self.store(trace, event.function);
        let code = self.store(trace, event.code);
        self.stack.truncate(event.depth);
        let caller = self.stack.last().copied();
        self.stack.push(trace.lines.len());
        let LineEvent { number, is_return, own_count, .. } = event;
        trace.lines.push(TracedLine {
            number,
            is_return,
            step,
            function,
            code,
            caller,
            variables,
            own_count,
        });
    }

    fn store(&mut self, trace: &mut Trace, text: String) -> usize {
        *self.index_of_text.entry(text).or_insert_with_key(|text| {
            self.bytes += text.len();
            trace.texts.push(text.clone());
            trace.texts.len() - 1
        })
    }
}

impl Trace {
    /// A trace comes from a student's program, so its indexes may be wrong.
    fn text(&self, index: usize) -> &str {
        self.texts.get(index).map_or("", String::as_str)
    }

    pub fn function_of(&self, line: &TracedLine) -> &str {
        self.text(line.function)
    }

    pub fn code_of(&self, line: &TracedLine) -> &str {
        self.text(line.code)
    }

    fn value_of(&self, line: &TracedLine, wanted: &str) -> Option<&str> {
        let &(_, text) = line.variables.iter().find(|&&(name, _)| self.text(name) == wanted)?;
        Some(self.text(text))
    }

    /// The indexes of this line and of the lines that are waiting for it, with the newest first.
    fn stack_at(&self, index: usize) -> impl Iterator<Item = usize> {
        iter::successors(Some(index), |&index| self.lines[index].caller.filter(|&caller| caller < index))
    }

    /// The line that the same call has run before this one.
    fn earlier_in_same_call(&self, index: usize) -> Option<&TracedLine> {
        let caller = self.lines[index].caller;
        let since_the_call = self.lines.get(caller.map_or(0, |caller| caller + 1)..index)?;
        since_the_call.iter().rfind(|line| line.caller == caller).filter(|line| !line.is_return)
    }

    /// The variables of the running call, and then the call stack. Whatever the last line has changed is marked.
    pub fn values_at(&self, index: usize, name_of: &dyn Fn(Cell) -> Option<String>) -> Vec<WatchedValue> {
        let line = &self.lines[index];
        let earlier = self.earlier_in_same_call(index);
        let mut values = Vec::new();
        for &(name, text) in &line.variables {
            let name = self.text(name);
            let read = |text| WatchedValue::read(name, text, Order::AsWritten, name_of);
            let earlier_value = read(earlier.and_then(|earlier| self.value_of(earlier, name)));
            let mut value = read(Some(self.text(text))).compared_with(&earlier_value);
            value.is_collection = value::needs_room(self.text(text));
            values.push(value);
        }

        // The running call's variables are listed above already.
        let mut frames = vec![self.describe_frame(line, 0, name_of)];
        for waiting in self.stack_at(index).skip(1) {
            let line = &self.lines[waiting];
            frames.push(self.describe_frame(line, line.own_count, name_of));
        }
        let summary = format!("{}, the newest first", count(frames.len(), "call"));
        values.push(WatchedValue { name: CALL_STACK.into(), summary, items: frames, is_collection: true });
        values
    }

    fn describe_frame(
        &self,
        line: &TracedLine,
        variable_count: usize,
        name_of: &dyn Fn(Cell) -> Option<String>,
    ) -> WatchedItem {
        let mut frame =
            WatchedItem::new(&format!("{}, line {}", self.function_of(line), line.number), name_of);
        for (place, &(name, text)) in line.variables.iter().take(variable_count).enumerate() {
            let value = WatchedItem::new(self.text(text), name_of).cut_at(MAX_CHARACTERS_IN_A_FRAME);
            let separator = if place == 0 { ":" } else { "," };
            frame.text += &format!("{separator} {} = {}", self.text(name), value.text);
        }
        frame.cells.extend(self.current_cell(line));
        frame
    }

    /// The lessons call the cell where a carver stands `cell`.
    fn current_cell(&self, line: &TracedLine) -> Option<Cell> {
        value::leading_cells(self.value_of(line, "cell")?).pop_first()
    }

    /// Adds the trace of a function that ran after `steps_before` other steps.
    pub(super) fn append(&mut self, later: Trace, steps_before: usize) {
        let lines_before = self.lines.len();
        let texts_before = self.texts.len();
        for mut line in later.lines {
            line.step += steps_before;
            line.caller = line.caller.map(|caller| caller + lines_before);
            line.function += texts_before;
            line.code += texts_before;
            for (name, text) in &mut line.variables {
                *name += texts_before;
                *text += texts_before;
            }
            self.lines.push(line);
        }
        self.texts.extend(later.texts);
        self.is_cut_short |= later.is_cut_short;
    }

    /// The animation ends at this step, so all later lines show that step.
    pub(super) fn end_at(&mut self, last_step: usize) {
        for line in &mut self.lines {
            line.step = line.step.min(last_step);
        }
    }

    /// Renumbers the steps, as [`RunLog::with_backtracking`](super::RunLog::with_backtracking) does for its values.
    pub(super) fn count_steps_back(&mut self, ways_back: &[Vec<(usize, Cell)>]) {
        let mut step = 0;
        let mut new_cell_entered = None;
        for index in 0..self.lines.len() {
            let line = &self.lines[index];
            let way_back = ways_back.get(line.step).map_or(&[][..], Vec::as_slice);
            let Some(&(carve, new_cell)) = way_back.first() else { continue };
            step = step.max(carve);
            // Just after a carve, `cell` is still the cell that the turtle has left. That is no step back.
            let here = self.current_cell(line);
            if here == Some(new_cell) {
                new_cell_entered = here;
            }
            if new_cell_entered == Some(new_cell)
                && let Some(&(step_back, _)) = way_back.iter().find(|&&(_, cell)| Some(cell) == here)
            {
                step = step.max(step_back);
            }
            self.lines[index].step = step;
        }
    }
}

//! What one run of a student's function has left for the code panel: a line for each step, and the watched values.

use serde::{Deserialize, Serialize};

use super::trace::Trace;
use super::value::{self, Order, WatchedValue};
use crate::maze::{Cell, Step};

/// `watch!` stops when the values of one run have taken this much memory.
pub const MAX_BYTES: usize = 4_000_000;
pub const MAX_NAMES: usize = 8;

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct RunLog {
    /// The student's file, as the compiler named it.
    pub file: Option<String>,
    /// For each step, the line that took it. It is 0 if no line of that file did.
    lines: Vec<u32>,
    variables: Vec<Variable>,
    pub(super) limit: Option<Limit>,
    /// This is empty unless the student is stepping through a Python program.
    pub trace: Trace,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(super) enum Limit {
    Memory,
    Names,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) struct Variable {
    name: String,
    is_heap: bool,
    pub samples: Vec<Sample>,
}

/// One value of a variable.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) struct Sample {
    /// The value shows from this step on.
    pub step: usize,
    /// Whether the value was watched just before that step, and not just after it.
    pub is_early: bool,
    pub text: String,
}

impl Variable {
    fn text_at(&self, step: usize) -> Option<&str> {
        Some(&self.samples.iter().rfind(|sample| sample.step <= step)?.text)
    }
}

impl RunLog {
    pub(super) fn add_line(&mut self, file: &str, line: u32) {
        let is_in_file = self.file.get_or_insert_with(|| file.into()) == file;
        self.lines.push(if is_in_file { line } else { 0 });
    }

    pub(super) fn variable(&mut self, name: &str, is_heap: bool) -> &mut Variable {
        let index = self.variables.iter().position(|variable| variable.name == name).unwrap_or_else(|| {
            self.variables.push(Variable { name: name.into(), is_heap, samples: Vec::new() });
            self.variables.len() - 1
        });
        &mut self.variables[index]
    }

    pub fn has_values(&self) -> bool {
        !self.variables.is_empty()
    }

    pub fn is_traced(&self) -> bool {
        !self.trace.lines.is_empty()
    }

    /// The line that took this step. The steps are counted from 1.
    pub fn line_at(&self, step: usize) -> Option<u32> {
        let line = *self.lines.get(step.checked_sub(1)?)?;
        if line == 0 { None } else { Some(line) }
    }

    /// The values at a step. Whatever differs from the values at `earlier_step` is marked as changed.
    pub fn values_at(
        &self,
        step: usize,
        earlier_step: usize,
        name_of: &dyn Fn(Cell) -> Option<String>,
    ) -> Vec<WatchedValue> {
        let mut values = Vec::new();
        for variable in self.variables.iter().take(MAX_NAMES) {
            let order = if variable.is_heap { Order::Heap } else { Order::SortedIfHashed };
            let read = |step| WatchedValue::read(&variable.name, variable.text_at(step), order, name_of);
            let mut value = read(step).compared_with(&read(earlier_step));
            // The room is the same at every step, so that nothing on the screen jumps.
            value.is_collection = variable.samples.iter().any(|sample| value::needs_room(&sample.text));
            values.push(value);
        }
        values
    }

    /// Says which limit `watch!` has reached, if that affects this step.
    pub fn warning_at(&self, step: usize) -> Option<String> {
        match self.limit? {
            Limit::Names => Some(format!("watch! shows only the first {MAX_NAMES} values.")),
            Limit::Memory => {
                let samples = self.variables.iter().flat_map(|variable| variable.samples.last());
                let last_step = samples.map(|sample| sample.step).max()?;
                let text = "These values are from an earlier step, because watch! has used all of its memory. \
                            Choose a smaller maze, or watch fewer values.";
                if step >= last_step { Some(text.into()) } else { None }
            }
        }
    }

    /// Adds the log of a function that ran after `steps_before` other steps.
    pub fn append(&mut self, later: RunLog, steps_before: usize) {
        if !later.lines.is_empty() {
            self.lines.resize(steps_before, 0);
            self.lines.extend(later.lines);
        }
        self.file = self.file.take().or(later.file);
        self.limit = later.limit.or(self.limit);
        self.trace.append(later.trace, steps_before);
        for Variable { name, is_heap, samples } in later.variables {
            let shifted =
                samples.into_iter().map(|sample| Sample { step: sample.step + steps_before, ..sample });
            self.variable(&name, is_heap).samples.extend(shifted);
        }
    }

    /// An animation shows only the first steps of a function that never ends. This drops the rest of the log.
    pub fn ending_at(mut self, last_step: usize) -> RunLog {
        self.lines.truncate(last_step);
        self.trace.end_at(last_step);
        for variable in &mut self.variables {
            variable.samples.retain(|sample| sample.step <= last_step + usize::from(sample.is_early));
            for sample in &mut variable.samples {
                sample.is_early &= sample.step <= last_step;
                sample.step = sample.step.min(last_step);
            }
        }
        self
    }

    /// Keeps only the last value of each variable.
    pub fn only_last_values(mut self) -> RunLog {
        for variable in &mut self.variables {
            variable.samples = variable.samples.pop().into_iter().collect();
        }
        self
    }

    pub fn without_lines(self) -> RunLog {
        RunLog { file: None, lines: Vec::new(), ..self }
    }

    /// The log counts only carves. If an animation has steps for backtracking between them, this counts those too.
    pub fn with_backtracking(mut self, steps: &[Step]) -> RunLog {
        let mut lines = self.lines.iter();
        // For each carve, this has its step and the steps back that follow it, each with the cell where it ends.
        let mut ways_back: Vec<Vec<(usize, Cell)>> = vec![Vec::new()];
        let mut lines_of_steps = Vec::new();
        for (step, number) in steps.iter().zip(1..) {
            let is_carve = matches!(step, Step::Carve { .. });
            if is_carve {
                ways_back.push(Vec::new());
            }
            ways_back.last_mut().expect("the list is never empty").push((number, step.cells().1));
            lines_of_steps.push(if is_carve { lines.next().copied().unwrap_or(0) } else { 0 });
        }
        self.lines = lines_of_steps;
        self.trace.count_steps_back(&ways_back);
        for variable in &mut self.variables {
            move_to_steps_back(&mut variable.samples, &ways_back);
        }
        self
    }
}

/// A function backtracks without a call to the library, so only its values tell how far back it has gone. The first
/// value after a carve stays with that carve. A later one goes to the first cell on the way back that it still holds.
fn move_to_steps_back(samples: &mut Vec<Sample>, ways_back: &[Vec<(usize, Cell)>]) {
    let carves_before = |sample: &Sample| sample.step - usize::from(sample.is_early);
    samples.retain(|sample| carves_before(sample) < ways_back.len());
    for after_one_carve in samples.chunk_by_mut(|a, b| carves_before(a) == carves_before(b)) {
        let mut way_back = &ways_back[carves_before(&after_one_carve[0])][..];
        for (index, sample) in after_one_carve.iter_mut().enumerate() {
            if index > 0 && way_back.len() > 1 {
                let cells = value::leading_cells(&sample.text);
                let gone_back = way_back.iter().position(|(_, cell)| cells.contains(cell)).unwrap_or(0);
                way_back = &way_back[gone_back..];
            }
            sample.step = way_back.first().map_or(0, |&(step, _)| step);
            sample.is_early = false;
        }
    }
}

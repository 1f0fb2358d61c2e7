//! What the code panel shows of a student's own program: its lines, the line that is running, and its watched values.

use super::Player;
use super::animation::{Animation, Content};
use super::mazes::Status;
use super::recording::Recording;
use super::timeline::Timeline;
use crate::maze::Cell;
use crate::maze::explain::CodeLine;
use crate::maze::watch::{RunLog, WatchedValue};

/// A log, with the step that is on show and the step before that one.
struct LogAtStep<'a> {
    log: &'a RunLog,
    step: usize,
    earlier_step: usize,
}

impl Player {
    /// The student's variables at the current step, or at the current line.
    pub fn watched_values(&self) -> Vec<WatchedValue> {
        match self.line_stepper() {
            Some(stepper) => stepper.values(&|cell| self.animation.name_of(cell)),
            None => self.animation.watched_values(self.playhead.position),
        }
    }
}

impl Animation {
    /// The student's file, as the compiler named it.
    pub fn file(&self) -> Option<&str> {
        if let Some(file) = self.sketch().and_then(Recording::file) {
            return Some(file);
        }
        match self.location_of_fault() {
            Some((file, _)) => Some(file),
            None => self.timelines().iter().find_map(|timeline| timeline.log.file.as_deref()),
        }
    }

    /// The student's code, without the comment at the top of the file. It is `None` while our own code is running.
    pub fn source_lines(&self, position: f64) -> Option<Vec<CodeLine>> {
        let file = self.file()?;
        let source = self.source.as_ref()?;
        if self.sketch().is_none() && self.location_of_fault().is_none() {
            self.students_timeline(position)?;
        }
        let highlighted = self.highlighted_location(position);
        let mut lines = Vec::new();
        for (text, number) in source.trim_start_matches('\u{feff}').lines().zip(1..) {
            if text.starts_with("//!") || (text.is_empty() && lines.is_empty()) {
                continue;
            }
            let is_highlighted = highlighted == Some((file, number));
            lines.push(CodeLine { number: Some(number), text: text.replace('\t', "    "), is_highlighted });
        }
        Some(lines)
    }

    /// The line that the verdict names, or else the line that took the current step.
    pub fn highlighted_location(&self, position: f64) -> Option<(&str, u32)> {
        let running = self.running_location(position);
        let is_between_steps =
            self.recording_at(position).is_none() && self.students_timeline(position).is_none();
        match self.location_of_fault() {
            Some(location) if is_between_steps || self.shows_fault_at(position) => Some(location),
            _ => running,
        }
    }

    fn running_location(&self, position: f64) -> Option<(&str, u32)> {
        if let Some((recording, position)) = self.recording_at(position) {
            let line = recording.line_at(position)?;
            return Some((line.file, line.number));
        }
        let timeline = self.students_timeline(position)?;
        Some((timeline.log.file.as_ref()?, timeline.log.line_at(timeline.now.steps_taken)?))
    }

    /// The file and the line number that the verdict names.
    pub(super) fn location_of_fault(&self) -> Option<(&str, u32)> {
        let (file, number) = self.verdict.as_ref()?.location.as_ref()?;
        Some((file, *number))
    }

    fn timelines(&self) -> &[Timeline] {
        match &self.content {
            Content::Mazes(mazes) => &mazes.timelines,
            Content::Sketch(_) => &[],
        }
    }

    /// The maze in focus, if a student's algorithm is at work in it, or has been and everything is finished.
    fn students_timeline(&self, position: f64) -> Option<&Timeline> {
        let Content::Mazes(mazes) = &self.content else { return None };
        let timeline = mazes.focused();
        let has_log = timeline.log.file.is_some() || timeline.log.has_values();
        let is_our_algorithm = !timeline.now.algorithm.code().is_empty();
        let is_finished = mazes.status(timeline, position) == Status::Finished;
        if has_log && (!is_our_algorithm || is_finished) { Some(timeline) } else { None }
    }

    /// The values that `watch!` has recorded for this position.
    pub fn watched_values(&self, position: f64) -> Vec<WatchedValue> {
        let mut values = Vec::new();
        for LogAtStep { log, step, earlier_step } in self.logs_at(position) {
            values.extend(log.values_at(step, earlier_step, &|cell| self.name_of(cell)));
        }
        values
    }

    /// A cell of another maze has no name.
    fn name_of(&self, cell: Cell) -> Option<String> {
        let Content::Mazes(mazes) = &self.content else { return None };
        let moment = mazes.focused().now.moment();
        if cell.index() < moment.maze.cell_count() { Some(moment.name(cell)) } else { None }
    }

    /// Whether `watch!` has recorded anything, at any step.
    pub fn has_watched_values(&self) -> bool {
        let recordings = self.sketch().into_iter().chain(self.strokes.as_deref());
        let mut logs: Vec<&RunLog> = recordings.map(|recording| &recording.log).collect();
        logs.extend(self.timelines().iter().map(|timeline| &*timeline.log));
        logs.extend(self.student_drawing.iter().map(|student_drawing| &student_drawing.drawn.log));
        logs.iter().any(|log| log.has_values())
    }

    pub fn watch_warning(&self, position: f64) -> Option<String> {
        self.logs_at(position).into_iter().find_map(|shown| shown.log.warning_at(shown.step))
    }

    fn logs_at(&self, position: f64) -> Vec<LogAtStep<'_>> {
        if let Some((recording, position)) = self.recording_at(position) {
            let step = recording.commands_given_at(position);
            let earlier_step = recording.commands_given_at(position - 1.0);
            return vec![LogAtStep { log: &recording.log, step, earlier_step }];
        }
        let mut logs = Vec::new();
        if let Some(timeline) = self.students_timeline(position) {
            let step = timeline.now.steps_taken;
            logs.push(LogAtStep { log: &timeline.log, step, earlier_step: step.saturating_sub(1) });
        }
        // A drawing function runs from start to end for every picture, so only its last values are known.
        if let Some(student_drawing) = &self.student_drawing {
            logs.push(LogAtStep {
                log: &student_drawing.drawn.log,
                step: usize::MAX,
                earlier_step: usize::MAX,
            });
        }
        logs
    }
}

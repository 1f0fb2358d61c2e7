//! How far one student has come with each exercise.

use std::collections::BTreeMap;
use std::time::{SystemTime, UNIX_EPOCH};

use serde::{Deserialize, Serialize};

use crate::language::Language;
use crate::lesson::{Exercise, Lesson};
use crate::limits;

/// A length of time, or a moment counted from the start of 1970.
pub type Seconds = u64;

/// A student who has done nothing for this long is no longer working on the lesson.
const INACTIVE_AFTER: Seconds = 20 * 60;

pub fn now() -> Seconds {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs()
}

/// An exercise that the student has not begun is not in the map.
pub type ProgressByExercise = BTreeMap<Exercise, Progress>;
/// The progress files and the board have one such map for each language.
pub type ProgressByLesson = BTreeMap<Lesson, Progress>;

pub fn progress_in(exercises: &ProgressByExercise, language: Language) -> ProgressByLesson {
    let mut lessons = ProgressByLesson::new();
    for (exercise, progress) in exercises {
        if exercise.language == language {
            lessons.insert(exercise.lesson.clone(), progress.clone());
        }
    }
    lessons
}

/// Returns the exercise that the student edited or ran last.
pub fn latest_exercise(exercises: &ProgressByExercise) -> Option<Exercise> {
    exercises.keys().max_by_key(|&exercise| exercises[exercise].active_at).cloned()
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Progress {
    /// The student's browser has reported a pass at some time, and Mark has not found that to be false.
    pub has_passed: bool,
    #[serde(rename = "last")]
    pub last_verdict: Option<Verdict>,
    /// While a run has no verdict yet, this keeps the one before, to tell whether the student is stuck.
    #[serde(skip)]
    verdict_before_run: Option<Verdict>,
    /// Since this time, every run has ended with the same fault.
    #[serde(rename = "since")]
    pub same_fault_since: Seconds,
    #[serde(rename = "runs")]
    pub same_fault_runs: u32,
    /// This counts the runs that have ended with a verdict or with a compile error.
    #[serde(default)]
    pub total_runs: u32,
    /// The student has opened this many of the lesson's hints.
    #[serde(default)]
    pub hints: u8,
    pub active_at: Seconds,
    #[serde(skip)]
    pub is_changed_since_run: bool,
    /// The verdict that Mark found in the teacher's browser.
    pub mark: Option<Verdict>,
    pub is_changed_since_mark: bool,
    /// If the latest Mark could not check the file, this says why.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub not_checked: Option<String>,
}

impl Progress {
    /// Returns the progress for a saved file that the progress file does not mention.
    pub fn from_saved_file(has_passed: bool) -> Progress {
        Progress { has_passed, ..Progress::default() }
    }

    /// Takes the last verdict off the board. It is about an older text, and a stopped run would never replace it.
    pub fn begin_run(&mut self) {
        self.verdict_before_run = self.last_verdict.take();
    }

    pub fn record_run(&mut self, verdict: Verdict, now: Seconds) {
        let verdict = verdict.shortened();
        let previous = self.last_verdict.take().or(self.verdict_before_run.take());
        let is_same_fault = previous.is_some_and(|previous| previous.fault_key() == verdict.fault_key());
        // A student who meets the same fault after a long break has not been stuck all that time.
        if !is_same_fault || !self.is_active(now) {
            self.restart_fault_count(now);
        }
        self.same_fault_runs = self.same_fault_runs.saturating_add(1);
        self.total_runs = self.total_runs.saturating_add(1);
        self.active_at = now;
        self.has_passed |= verdict.passed;
        self.last_verdict = Some(verdict);
        self.is_changed_since_run = false;
    }

    pub fn record_edit(&mut self, now: Seconds) {
        if !self.is_active(now) {
            self.restart_fault_count(now);
        }
        self.active_at = now;
        self.is_changed_since_run = true;
    }

    pub fn record_mark(&mut self, verdict: Verdict, is_changed_since_mark: bool) {
        // A failed mark cancels a pass that the browser claimed, unless a newer text may have earned that pass.
        self.has_passed = verdict.passed || (self.has_passed && is_changed_since_mark);
        self.is_changed_since_mark = is_changed_since_mark;
        self.mark = Some(verdict.shortened());
        self.not_checked = None;
    }

    /// Mark has learned nothing about the file, so a pass and an earlier mark stay.
    pub fn record_not_checked(&mut self, cause: &str) {
        self.not_checked = Some(to_short_line(cause));
    }

    /// A pass that Mark has found stays. One that Mark has refused cannot be claimed again until the file changes.
    pub fn counts_as_passed(&self) -> bool {
        match &self.mark {
            Some(mark) if mark.passed || !self.is_changed_since_mark => mark.passed,
            _ => self.has_passed,
        }
    }

    /// A server of format 1 would drop the counts and the cause when it next saves this progress.
    pub fn fits_format_1(&self) -> bool {
        self.total_runs == 0 && self.hints == 0 && self.not_checked.is_none()
    }

    pub fn is_active(&self, now: Seconds) -> bool {
        now.saturating_sub(self.active_at) < INACTIVE_AFTER
    }

    fn restart_fault_count(&mut self, now: Seconds) {
        self.same_fault_since = now;
        self.same_fault_runs = 0;
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Verdict {
    pub passed: bool,
    /// The same fault has the same id, whatever its line, numbers or wording. Earlier releases had no ids.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    pub message: String,
}

/// Two verdicts with equal keys are about the same fault.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub enum FaultKey<'a> {
    Id(&'a str),
    Message(&'a str),
}

impl Verdict {
    pub fn fault_key(&self) -> FaultKey<'_> {
        match &self.id {
            Some(id) if !id.is_empty() => FaultKey::Id(id),
            _ => FaultKey::Message(&self.message),
        }
    }

    /// A verdict comes from a browser, so its strings could have any length.
    fn shortened(self) -> Verdict {
        Verdict {
            passed: self.passed,
            id: self.id.as_deref().map(to_short_line),
            message: to_short_line(&self.message),
        }
    }
}

fn to_short_line(text: &str) -> String {
    let is_separator = |c: char| c.is_whitespace() || c.is_control();
    let words: Vec<&str> = text.split(is_separator).filter(|word| !word.is_empty()).collect();
    words.join(" ").chars().take(limits::MAX_MESSAGE_CHARACTERS).collect()
}

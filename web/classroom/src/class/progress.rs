//! How far one student has come with one lesson.

use std::time::{SystemTime, UNIX_EPOCH};

use serde::{Deserialize, Serialize};

use crate::limits;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Progress {
    /// By the word of the student's browser, at any time, unless Mark has found otherwise.
    pub has_passed: bool,
    pub last: Option<Finding>,
    /// While a new run has no result yet, this has the one before it, to tell whether the student is stuck.
    #[serde(skip)]
    before_this_run: Option<Finding>,
    /// Since when each run has ended in that message, and how many runs that is.
    pub since: Seconds,
    pub runs: u32,
    pub active_at: Seconds,
    #[serde(skip)]
    pub is_changed_since_run: bool,
    /// What the teacher's browser found.
    pub mark: Option<Finding>,
    pub is_changed_since_mark: bool,
    /// Why Mark could not check the file, if it could not the last time.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub not_checked: Option<String>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Finding {
    pub passed: bool,
    /// The same fault has the same id, whatever its line, numbers or wording. Release 0.1 sent and stored no id.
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

/// Since 1970.
pub type Seconds = u64;

pub fn now() -> Seconds {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs()
}

impl Progress {
    pub fn found_on_disk(has_passed: bool) -> Progress {
        Progress { has_passed, ..Progress::default() }
    }

    /// The last message is about an older text, and a run that is stopped never replaces it.
    pub fn begin_run(&mut self) {
        self.before_this_run = self.last.take();
    }

    pub fn hear(&mut self, finding: Finding, now: Seconds) {
        let finding = finding.shortened();
        // After a long break, the same message is met afresh.
        let before = self.last.take().or(self.before_this_run.take());
        let is_the_same = before.is_some_and(|last| last.fault_key() == finding.fault_key());
        if !is_the_same || !self.is_recent(now) {
            (self.since, self.runs) = (now, 0);
        }
        (self.runs, self.active_at) = (self.runs.saturating_add(1), now);
        self.has_passed |= finding.passed;
        (self.last, self.is_changed_since_run) = (Some(finding), false);
    }

    pub fn touch(&mut self, now: Seconds) {
        if !self.is_recent(now) {
            (self.since, self.runs) = (now, 0);
        }
        (self.active_at, self.is_changed_since_run) = (now, true);
    }

    /// Whether the student may still be at it.
    pub fn is_recent(&self, now: Seconds) -> bool {
        now.saturating_sub(self.active_at) < 20 * 60
    }
}

impl Finding {
    pub fn shortened(self) -> Finding {
        Finding {
            passed: self.passed,
            id: self.id.as_deref().map(one_short_line),
            message: one_short_line(&self.message),
        }
    }

    pub fn fault_key(&self) -> FaultKey<'_> {
        match &self.id {
            Some(id) if !id.is_empty() => FaultKey::Id(id),
            _ => FaultKey::Message(&self.message),
        }
    }
}

pub fn one_short_line(message: &str) -> String {
    let words: Vec<&str> = message
        .split(|c: char| c.is_whitespace() || c.is_control())
        .filter(|word| !word.is_empty())
        .collect();
    words.join(" ").chars().take(limits::MESSAGE_CHARACTERS).collect()
}

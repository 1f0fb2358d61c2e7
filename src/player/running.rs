//! A sketch can be played while its function is still running. The animation then grows at its end.

use super::{Content, Message, Motion, Player, Recording, Tone, Verdict};
use crate::base::failure::{Failure, TIMEOUT_SECONDS};
use crate::turtle::Entry;

/// How a sketch's function is getting on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum RunState {
    Running,
    /// It is running, but has given no command for a long time.
    Quiet,
    Ended,
}

impl Player {
    /// Adds what the function has done since the last call.
    pub fn follow(&mut self, entries: Vec<Entry>, state: RunState) {
        let Content::Sketch(recording) = &mut self.animation.content else { return };
        recording.extend(entries);
        recording.run_state = state;
        self.fit_playhead();
    }

    /// The function has failed. Only so many of its commands are worth watching.
    pub fn give_up(&mut self, failure: Failure, commands_kept: usize) {
        let Content::Sketch(recording) = &mut self.animation.content else { return };
        recording.truncate(commands_kept);
        self.animation.verdict = Some(Verdict::from(failure));
        self.fit_playhead();
    }

    fn fit_playhead(&mut self) {
        self.playhead.length = self.animation.len();
        self.playhead.position = self.playhead.position.min(self.playhead.length as f64);
        self.animation.seek(self.playhead.position);
    }

    fn running_sketch(&self) -> Option<&Recording> {
        match &self.animation.content {
            Content::Sketch(recording) if recording.run_state != RunState::Ended => Some(recording),
            _ => None,
        }
    }

    pub fn is_running(&self) -> bool {
        self.running_sketch().is_some()
    }

    /// It has shown all that there is so far, and will play on when there is more.
    pub(super) fn waits_for_more(&self) -> bool {
        self.is_running() && self.playhead.is_at_end() && self.playhead.motion == Motion::Forward
    }

    /// Nobody can tell waiting from a loop that never ends, so this names both.
    pub(super) fn word_on_silence(&self) -> Option<Message> {
        let recording = self.running_sketch().filter(|recording| recording.run_state == RunState::Quiet)?;
        let after = recording.journal.last().map(|entry| format!(" after line {}", entry.line.number));
        Some(Tone::Plain.says(format!(
            "The program is running, but no turtle has had a command for {TIMEOUT_SECONDS} seconds. It may be asleep, \
             or waiting for an answer in the terminal. If not, look for a loop that never ends{}.",
            after.unwrap_or_default()
        )))
    }
}

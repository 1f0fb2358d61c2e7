//! A sketch's function may sleep, or wait for input, for as long as it likes. This passes its commands to the player.

use std::cell::Cell;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use super::commands_kept;
use crate::base::error::{Error, Result};
use crate::base::failure::{Failure, FailureKind, TIMEOUT_SECONDS};
use crate::base::progress::Progress;
use crate::platform::{Attempt, input_file, interrupt, student_thread, terminal};
use crate::player::{Player, RunState};
use crate::turtle::{Journal, Turtle};

/// A sketch has no time limit. After this time we only tell the user that it is still running.
const LONG_WAIT: Duration = Duration::from_secs(TIMEOUT_SECONDS);
const POLL_INTERVAL: Duration = Duration::from_millis(200);
/// A function that gives this many commands between two polls is not waiting for anything.
const COMMANDS_WHEN_BUSY: usize = 10_000;

pub struct RunningSketch {
    journal: Journal,
    /// The function's thread sends its result here when it ends.
    result: Receiver<Attempt<Journal>>,
    last_command_time: Cell<Instant>,
}

/// Gives the player the text of the student's file, so that the window can show it beside the picture.
pub fn load_source(player: &mut Player) {
    let animation = &mut player.animation;
    if animation.source.is_none()
        && let Some(file) = animation.file()
    {
        animation.source = input_file::read_source(file).map(Into::into);
    }
}

impl RunningSketch {
    /// Turtles that the function makes on other threads draw in the same picture.
    pub fn start_on_all_threads(draw: impl FnOnce(&mut Turtle) + Send + 'static) -> Result<RunningSketch> {
        let journal = Journal::default();
        journal.open_to_all_threads();
        RunningSketch::start(journal, draw)
    }

    pub fn start(journal: Journal, draw: impl FnOnce(&mut Turtle) + Send + 'static) -> Result<RunningSketch> {
        let result = student_thread::start(journal.clone(), |journal| journal.record(draw))
            .map_err(|kind| Error::failure(Failure::from(kind).to_string()))?;
        Ok(RunningSketch { journal, result, last_command_time: Cell::new(Instant::now()) })
    }

    /// Gives the player the newest commands, and returns whether anything has changed.
    pub fn catch_up(&self, player: &mut Player) -> bool {
        if !player.is_running() {
            return false;
        }
        self.ends_within(Duration::ZERO, player) || self.pass_on_commands(player)
    }

    /// Waits at most this long. If the function ends in that time, the player gets all of its commands.
    fn ends_within(&self, time: Duration, player: &mut Player) -> bool {
        match self.result.recv_timeout(time) {
            Ok(attempt) => self.end(player, attempt.failure),
            Err(RecvTimeoutError::Disconnected) => self.end(player, Some(FailureKind::Crashed.into())),
            Err(RecvTimeoutError::Timeout) => return false,
        }
        true
    }

    /// Returns whether the picture or the banner has changed.
    fn pass_on_commands(&self, player: &mut Player) -> bool {
        let old_banner = player.banner();
        let entries = self.journal.take_entries();
        let has_drawn = !entries.is_empty();
        if has_drawn {
            self.last_command_time.set(Instant::now());
        }
        let is_quiet = self.last_command_time.get().elapsed() >= LONG_WAIT;
        player.append_commands(entries, if is_quiet { RunState::Quiet } else { RunState::Running });
        load_source(player);
        has_drawn || player.banner() != old_banner
    }

    fn end(&self, player: &mut Player, failure: Option<Failure>) {
        let kept = commands_kept(failure.as_ref());
        let mut entries = self.journal.close();
        entries.truncate(kept);
        player.append_commands(entries, RunState::Ended);
        if let Some(failure) = failure {
            player.show_failure(failure, kept);
        }
        load_source(player);
    }

    /// Most functions end at once. If we wait for that, the window opens with the whole drawing already in view.
    pub fn wait_while_busy(&self, player: &mut Player) {
        let start = Instant::now();
        let mut commands_before = 0;
        while !self.ends_within(POLL_INTERVAL, player) {
            let commands_now = self.journal.entry_count();
            if commands_now - commands_before < COMMANDS_WHEN_BUSY || start.elapsed() > LONG_WAIT {
                self.pass_on_commands(player);
                return;
            }
            commands_before = commands_now;
        }
    }

    /// Ctrl+C ends the wait. The player then has what the function drew until then.
    pub fn wait_for_the_end(&self, player: &mut Player) -> Result<()> {
        if !player.is_running() || self.ends_within(LONG_WAIT, player) {
            return Ok(());
        }
        let waiting = Arc::new(Progress::default());
        interrupt::cancels(&waiting);
        terminal::say(
            "The program is still running, and the file is saved when it ends. It may be asleep, waiting for an \
             answer, or in a loop that never ends. Ctrl+C saves what it has drawn so far.",
        );
        while !self.ends_within(POLL_INTERVAL, player) {
            if waiting.check_canceled().is_err() {
                self.end(player, None);
                return Err(Error::failure("Stopped before the program ended."));
            }
        }
        Ok(())
    }
}

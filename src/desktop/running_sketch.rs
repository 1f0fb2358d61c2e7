//! A sketch's function may sleep, or wait for input, for as long as it likes. This keeps a player up with it.

use std::cell::Cell;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use super::cli::terminal;
use super::launch::read_source_of;
use super::{interrupt, student_thread};
use crate::base::error::{Error, Result};
use crate::base::failure::{Cause, Failure, PATIENCE_SECONDS};
use crate::base::progress::Progress;
use crate::player::{Player, RunState};
use crate::runner::{self, Attempt};
use crate::turtle::{Journal, Turtle};

const PATIENCE: Duration = Duration::from_secs(PATIENCE_SECONDS);
const LOOK_EVERY: Duration = Duration::from_millis(200);
/// A function that gives so many commands between two looks is not waiting for anything.
const BUSY: usize = 10_000;

pub struct RunningSketch {
    journal: Journal,
    ending: Receiver<Attempt<Journal>>,
    last_command: Cell<Instant>,
}

impl RunningSketch {
    pub fn start(journal: Journal, draw: impl FnOnce(&mut Turtle) + Send + 'static) -> Result<RunningSketch> {
        let ending = student_thread::start(journal.clone(), |journal| journal.follow(draw))
            .map_err(|cause| Error::failure(Failure::from(cause).to_string()))?;
        Ok(RunningSketch { journal, ending, last_command: Cell::new(Instant::now()) })
    }

    /// Tells the player what is new, and says whether anything is.
    pub fn catch_up(&self, player: &mut Player) -> bool {
        player.is_running() && (self.ends_within(Duration::ZERO, player) || self.go_on(player))
    }

    /// If it does, the player is told all that it did.
    fn ends_within(&self, time: Duration, player: &mut Player) -> bool {
        match self.ending.recv_timeout(time) {
            Ok(attempt) => self.end(player, attempt.failure),
            Err(RecvTimeoutError::Disconnected) => self.end(player, Some(Cause::Crashed.into())),
            Err(RecvTimeoutError::Timeout) => return false,
        }
        true
    }

    fn go_on(&self, player: &mut Player) -> bool {
        let (entries, banner) = (self.journal.take_entries(), player.banner());
        let has_drawn = !entries.is_empty();
        if has_drawn {
            self.last_command.set(Instant::now());
        }
        let is_quiet = self.last_command.get().elapsed() >= PATIENCE;
        player.follow(entries, if is_quiet { RunState::Quiet } else { RunState::Running });
        read_source_of(player);
        has_drawn || player.banner() != banner
    }

    fn end(&self, player: &mut Player, failure: Option<Failure>) {
        let (mut entries, kept) = (self.journal.close(), runner::commands_kept(failure.as_ref()));
        entries.truncate(kept);
        player.follow(entries, RunState::Ended);
        failure.into_iter().for_each(|failure| player.give_up(failure, kept));
        read_source_of(player);
    }

    /// Most functions end at once. Their window then opens with the whole animation, and a view that holds still.
    pub fn wait_while_busy(&self, player: &mut Player) {
        let (began, mut before) = (Instant::now(), 0);
        while !self.ends_within(LOOK_EVERY, player) {
            let now = self.journal.entries_to_take();
            if now - before < BUSY || began.elapsed() > PATIENCE {
                self.go_on(player);
                return;
            }
            before = now;
        }
    }

    /// A function that takes long can be cut short with Ctrl+C. The player then has what it drew until then.
    pub fn wait_for_the_end(&self, player: &mut Player) -> Result<()> {
        if !player.is_running() || self.ends_within(PATIENCE, player) {
            return Ok(());
        }
        let waiting = Arc::new(Progress::default());
        interrupt::cancels(&waiting);
        terminal::say(
            "The program is still running, and the file is saved when it ends. It may be asleep, waiting for an \
             answer, or in a loop that never ends. Ctrl+C saves what it has drawn so far.",
        );
        while !self.ends_within(LOOK_EVERY, player) {
            if waiting.go_on().is_err() {
                self.end(player, None);
                return Err(Error::failure("Stopped before the program ended."));
            }
        }
        Ok(())
    }
}

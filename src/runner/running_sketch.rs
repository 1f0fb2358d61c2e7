//! A sketch's function may sleep, or wait for input, for as long as it likes. This passes its commands to the player.

use std::cell::Cell;
use std::sync::Arc;
use std::sync::mpsc::RecvTimeoutError;
use std::time::{Duration, Instant};

use super::commands_kept;
use crate::base::error::{Error, Result};
use crate::base::failure::{Failure, FailureKind, TIMEOUT_SECONDS};
use crate::base::guard::heartbeat;
use crate::base::progress::Progress;
use crate::maze::watch::{Recorder, StepKind};
use crate::platform::{input_file, interrupt, student_thread, terminal};
use crate::player::{Player, RunState, SketchNews};
use crate::turtle::{Journal, Turtle};

/// A sketch has no time limit. After this time we only tell the user that it is still running.
const LONG_WAIT: Duration = Duration::from_secs(TIMEOUT_SECONDS);
const POLL_INTERVAL: Duration = Duration::from_millis(200);
/// A function that gives this many commands between two polls is not waiting for anything.
const COMMANDS_WHEN_BUSY: usize = 10_000;

/// When this is dropped, the function is stopped at its next command.
pub struct RunningSketch {
    /// Waits at most the given time for the function to end, and returns what it has done since the last call.
    pub news: Box<dyn Fn(Duration) -> SketchNews>,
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
    pub fn new(news: impl Fn(Duration) -> SketchNews + 'static) -> RunningSketch {
        RunningSketch { news: Box::new(news), last_command_time: Cell::new(Instant::now()) }
    }

    /// Turtles that the function makes on other threads draw in the same picture.
    pub fn start_on_all_threads(draw: impl FnOnce(&mut Turtle) + Send + 'static) -> Result<RunningSketch> {
        let journal = Journal::default();
        journal.open_to_all_threads();
        RunningSketch::start(journal, draw)
    }

    pub fn start(journal: Journal, draw: impl FnOnce(&mut Turtle) + Send + 'static) -> Result<RunningSketch> {
        let recorder = Arc::new(Recorder::new(StepKind::Drawing, None));
        let draw = recorder.around(draw);
        let audience = Arc::downgrade(&recorder);
        let result = student_thread::start(journal.clone(), move |journal| {
            heartbeat::listen(move || audience.strong_count() > 0);
            journal.record(draw)
        });
        let result = result.map_err(|kind| Error::failure(Failure::from(kind).to_string()))?;
        Ok(RunningSketch::new(move |wait| {
            let (has_ended, failure) = match result.recv_timeout(wait) {
                Ok(attempt) => (true, attempt.failure),
                Err(RecvTimeoutError::Disconnected) => (true, Some(FailureKind::Crashed.into())),
                Err(RecvTimeoutError::Timeout) => (false, None),
            };
            let entries = if has_ended { journal.close() } else { journal.take_entries() };
            SketchNews { entries, log: recorder.take_log(), has_ended, failure }
        }))
    }

    /// Gives the player the newest commands, and returns whether anything has changed.
    pub fn catch_up(&self, player: &mut Player) -> bool {
        player.is_running() && self.pass_on((self.news)(Duration::ZERO), player)
    }

    /// Returns whether the picture, the values or the banner have changed.
    fn pass_on(&self, mut news: SketchNews, player: &mut Player) -> bool {
        let old_banner = player.banner();
        let has_drawn = !news.entries.is_empty();
        let has_news = has_drawn || news.has_ended || news.log.has_values();
        if has_drawn {
            self.last_command_time.set(Instant::now());
        }
        let state = match self.last_command_time.get().elapsed() {
            _ if news.has_ended => RunState::Ended,
            silence if silence >= LONG_WAIT => RunState::Quiet,
            _ => RunState::Running,
        };
        let kept = commands_kept(news.failure.as_ref());
        news.entries.truncate(kept);
        player.append_commands(news.entries, news.log, state);
        if let Some(failure) = news.failure {
            player.show_failure(failure, kept);
        }
        load_source(player);
        has_news || player.banner() != old_banner
    }

    /// Most functions end at once. If we wait for that, the window opens with the whole drawing already in view.
    pub fn wait_while_busy(&self, player: &mut Player) {
        let start = Instant::now();
        let mut all = SketchNews::default();
        loop {
            let news = (self.news)(POLL_INTERVAL);
            let is_busy = news.entries.len() >= COMMANDS_WHEN_BUSY && start.elapsed() <= LONG_WAIT;
            all.append(news);
            if all.has_ended || !is_busy {
                self.pass_on(all, player);
                return;
            }
        }
    }

    /// Ctrl+C ends the wait. The player then has what the function drew until then.
    pub fn wait_for_the_end(&self, player: &mut Player) -> Result<()> {
        if !player.is_running() {
            return Ok(());
        }
        let mut all = (self.news)(LONG_WAIT);
        let waiting = Arc::new(Progress::default());
        if !all.has_ended {
            interrupt::cancels(&waiting);
            terminal::say(
                "The program is still running, and the file is saved when it ends. It may be asleep, waiting for \
                 an answer, or in a loop that never ends. Ctrl+C saves what it has drawn so far.",
            );
        }
        while !all.has_ended && waiting.check_canceled().is_ok() {
            all.append((self.news)(POLL_INTERVAL));
        }
        let result =
            if all.has_ended { Ok(()) } else { Err(Error::failure("Stopped before the program ended.")) };
        self.pass_on(SketchNews { has_ended: true, ..all }, player);
        result
    }
}

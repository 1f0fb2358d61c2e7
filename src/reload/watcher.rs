//! A thread that waits for a save, builds the program again, and starts it.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant, SystemTime};
use std::{env, fs};

use super::child::{Ending, FirstRun, Loaded, Starter};
use crate::app::{BuildError, BuildState, Handover};
use crate::base::error::Result;
use crate::platform::terminal;
use crate::project::{CargoTarget, Compiled, Outcome};

const POLL_INTERVAL: Duration = Duration::from_millis(50);
/// Most programs show something at once. After this time we say that we are waiting for the program.
const SLOW_START: Duration = Duration::from_secs(1);

/// The date and the content of each file. Either can change without the other. A file that is gone has neither.
type Snapshot = BTreeMap<PathBuf, Option<(SystemTime, Vec<u8>)>>;

#[allow(clippy::large_enum_variant, reason = "there is only one for each save")]
pub enum Update {
    State(BuildState),
    Program(Handover, Loaded),
}

/// Knows what the files held when the program was last built.
pub struct Follower {
    target: CargoTarget,
    built: Snapshot,
    lesson: Option<String>,
}

/// The window's end of the thread. When it is dropped, the thread ends any build that is under way.
pub struct Reloader {
    pub updates: Receiver<Update>,
    is_closed: Arc<AtomicBool>,
    thread: Option<JoinHandle<()>>,
}

fn snapshot_of<'a>(files: impl IntoIterator<Item = &'a PathBuf>) -> Snapshot {
    let read = |file: &PathBuf| Some((fs::metadata(file).ok()?.modified().ok()?, fs::read(file).ok()?));
    files.into_iter().map(|file| (file.clone(), read(file))).collect()
}

impl Follower {
    /// For a program that is about to be built.
    pub fn new(target: CargoTarget, lesson: Option<String>) -> Follower {
        Follower { built: snapshot_of(&target.source_files()), target, lesson }
    }

    /// For the program that is running in this process. A file that was saved after its build counts as changed.
    pub fn of_running_program(target: CargoTarget) -> Follower {
        let mut follower = Follower::new(target, None);
        let built_at = env::current_exe().and_then(fs::metadata).and_then(|program| program.modified());
        if let Ok(built_at) = built_at {
            for file in follower.built.values_mut() {
                file.take_if(|(saved_at, _)| *saved_at > built_at);
            }
        }
        follower
    }

    pub fn target(&self) -> &CargoTarget {
        &self.target
    }

    /// `wake` is called after each update, because the window sleeps while nothing moves.
    pub fn start(mut self, wake: impl Fn() + Send + 'static) -> Reloader {
        let (sender, updates) = mpsc::channel();
        let is_closed = Arc::new(AtomicBool::new(false));
        let shared = is_closed.clone();
        let thread = thread::spawn(move || {
            let send = |update: Update| {
                sender.send(update).ok();
                wake();
            };
            while self.wait_for_a_save(&shared) {
                self.reload(&shared, &send);
            }
        });
        Reloader { updates, is_closed, thread: Some(thread) }
    }

    /// Returns false if the window is closed first.
    fn wait_for_a_save(&mut self, is_closed: &AtomicBool) -> bool {
        self.add_new_files();
        let mut before = self.built.clone();
        while !is_closed.load(Relaxed) {
            thread::sleep(POLL_INTERVAL);
            let now = snapshot_of(self.built.keys());
            // While an editor saves, the file may be gone or half written, so we wait until it stays the same.
            if now != self.built && now == before {
                self.built = now;
                return true;
            }
            before = now;
        }
        false
    }

    /// If the file is saved again in the meantime, this gives up, and shows nothing of the older text.
    fn reload(&mut self, is_closed: &AtomicBool, send: &dyn Fn(Update)) {
        send(Update::State(BuildState::Building));
        let mut is_outdated = false;
        let mut is_canceled = || {
            is_outdated |= is_closed.load(Relaxed) || snapshot_of(self.built.keys()) != self.built;
            is_outdated
        };
        let result = self.build_and_start(&mut is_canceled, send);
        if is_canceled() {
            // Even if the file has changed back by now, it must be built again.
            for file in self.built.values_mut() {
                *file = Some((SystemTime::UNIX_EPOCH, Vec::new()));
            }
            return;
        }
        send(result.unwrap_or_else(|error| {
            terminal::say(&error.to_string());
            failed("The program could not be built.", error.to_string(), None)
        }));
    }

    /// Each build may bring a new module.
    fn add_new_files(&mut self) {
        for (file, content) in snapshot_of(&self.target.source_files()) {
            self.built.entry(file).or_insert(content);
        }
    }

    fn build_and_start(
        &self,
        is_canceled: &mut dyn FnMut() -> bool,
        send: &dyn Fn(Update),
    ) -> Result<Update> {
        let existing_files = self.built.keys().filter(|file| file.exists());
        if let Some(outcome) = existing_files.filter_map(|file| Outcome::read_source(file).err()).next()
            && let Outcome::DoesNotCompile { .. } = *outcome
        {
            return Ok(not_compiled(*outcome));
        }
        let executable = match self.target.build(is_canceled)? {
            Compiled::Program(executable) => executable,
            Compiled::Failed(outcome) => return Ok(not_compiled(outcome)),
        };

        let mut slow_from = Some(Instant::now() + SLOW_START);
        let mut keep_waiting = || {
            if slow_from.take_if(|time| Instant::now() >= *time).is_some() {
                send(Update::State(BuildState::Starting));
            }
            is_canceled()
        };
        let starter = Starter { lesson: self.lesson.clone(), is_repeat: false };
        Ok(match starter.start(Some(executable), &mut keep_waiting)? {
            FirstRun::Shown(handover, program) => Update::Program(handover, program),
            FirstRun::Refused(error) => failed("The program cannot run.", error.to_string(), None),
            FirstRun::Ended(ending) if ending.status.success() => {
                let advice = "The function main must call a lesson, .run(draw) or .show().";
                failed("The program has ended, and shows nothing.", String::new(), Some(advice.into()))
            }
            FirstRun::Ended(Ending { last_words, .. }) => failed(
                "The program has stopped.",
                last_words.summary(),
                last_words.kind.advice().map(String::from),
            ),
        })
    }
}

fn failed(heading: &str, details: String, advice: Option<String>) -> Update {
    Update::State(BuildState::Failed(BuildError { heading: heading.into(), details, advice }))
}

/// The window has room for the first error, and the terminal gets them all.
fn not_compiled(outcome: Outcome) -> Update {
    match outcome {
        Outcome::DoesNotCompile { summary, code, advice, messages } => {
            terminal::say(messages.trim_end());
            let heading = format!("The program does not compile. Begin with {summary}.");
            failed(&heading, code.unwrap_or_default(), advice)
        }
        other => failed("The program could not be built.", other.line_for_teacher(), None),
    }
}

impl Drop for Reloader {
    fn drop(&mut self) {
        self.is_closed.store(true, Relaxed);
        if let Some(thread) = self.thread.take() {
            thread.join().ok();
        }
    }
}

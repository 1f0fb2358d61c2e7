//! Runs a lesson in a second process, so that even a real stack overflow ends in a plain explanation.
//!
//! The guard stops a runaway function as soon as it calls the library. One that never does can only be outlived.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::process::{self, Command, ExitStatus, Stdio};
use std::sync::OnceLock;

use serde_json::json;
use tempfile::TempDir;

use super::launch::{Launch, or_exit};
use crate::app::Program;
use crate::base::error::{Error, Result};
use crate::base::failure::{Cause, Failure};
use crate::course::{Exam, verdict_line};
use crate::desktop::workshop;
use crate::lab::Lab;
use crate::player::{Animation, Player, Recording, Verdict};
use crate::settings::Settings;

/// It names a folder that the two processes share.
const IS_SUPERVISED: &str = "TURTLE_MAZE_SUPERVISED";
/// A file in it, where the second process leaves its verdict if it has to give up.
const LAST_WORDS: &str = "last-words";
/// One that the first process keeps locked for as long as it lives.
const LIFELINE: &str = "lifeline";
/// One that the first process makes, and the second removes when it has judged the student's functions.
const JUDGING: &str = "judging";
/// One that is there while only the window is at work, and no function of the student's.
const ALIBI: &str = "alibi";
const WINDOW_CRASHED: &str = "The window crashed, and not in your code. Most likely the graphics driver did: update it. \
    With no window, --check gives the verdict and --save a.gif the animation.";
/// The second process ends with this status to be rid of a thread that will not end.
const HUNG: i32 = 3;
/// Rust ends a program with this status when its main thread panics. No function of the student's runs there.
const PANICKED: i32 = 101;

static ALIBI_FILE: OnceLock<PathBuf> = OnceLock::new();

pub fn examine(lesson: usize, lab: &Lab, exam: Exam) {
    supervise(lesson, &lab.settings, true, |launch| Program::examined(exam, &mut launch.settings));
}

pub fn examine_sketch(lesson: usize, judge: impl FnOnce() -> Animation) {
    supervise(lesson, &Settings::new(), false, |_| Ok((Program::Sketch, Player::new(judge(), None))));
}

fn supervise(
    lesson: usize,
    settings: &Settings,
    has_maze: bool,
    work: impl FnOnce(&mut Launch) -> Result<(Program, Player)>,
) {
    let mut launch = or_exit(Launch::read(settings, has_maze, true));
    let shared = std::env::var_os(IS_SUPERVISED).map(PathBuf::from);
    let (program, player) = if let Some(shared) = &shared {
        end_with_the_supervisor(shared);
        let judged = work(&mut launch);
        fs::remove_file(shared.join(JUDGING)).ok();
        or_exit(judged)
    } else {
        after_the_end(or_exit(outlive()))
    };
    let verdict = verdict_of(&player.animation);
    if let Some(shared) = shared.as_ref().filter(|_| verdict.is_of_a_hang) {
        // If this write fails, the first process still reports a timeout, only without the line number.
        fs::write(shared.join(LAST_WORDS), json!([verdict.message, verdict.place]).to_string()).ok();
        process::exit(HUNG);
    }
    or_exit(workshop::answer(&verdict_line(lesson, verdict)));
    if launch.check {
        process::exit(i32::from(!verdict.passed));
    }
    if let Some(shared) = shared {
        File::create(ALIBI_FILE.get_or_init(|| shared.join(ALIBI))).ok();
    }
    launch.present(program, player)
}

/// The window runs the student's function again for each new maze. A crash during that is the student's after all.
pub fn with_no_alibi<T>(work: impl FnOnce() -> T) -> T {
    ALIBI_FILE.get().map(fs::remove_file);
    let result = work();
    ALIBI_FILE.get().map(File::create);
    result
}

fn verdict_of(animation: &Animation) -> &Verdict {
    animation.verdict.as_ref().expect("a judge always gives a verdict")
}

/// The lock is let go when the first process ends, as it does at an editor's Stop button.
///
/// A pipe would tell that too. But on Windows no DLL can load while a thread waits on standard input.
fn end_with_the_supervisor(shared: &Path) {
    let shared = shared.to_owned();
    std::thread::spawn(move || {
        if File::open(shared.join(LIFELINE)).and_then(|lifeline| lifeline.lock_shared()).is_ok() {
            for name in [LIFELINE, JUDGING, ALIBI] {
                fs::remove_file(shared.join(name)).ok();
            }
            fs::remove_dir(shared).ok();
            process::exit(1)
        }
    });
}

/// Runs this program again. It returns only if that run came to no end of its own, and then says why.
fn outlive() -> Result<Verdict> {
    let Ending { status, last_words, was_judging, has_alibi } =
        run_again().map_err(|error| Error::failure(format!("The lesson could not be started: {error}.")))?;
    match status.code() {
        Some(code) if was_judging && is_from_exit(code) => Ok(Failure::from(Cause::Exited).into()),
        Some(HUNG) if !has_alibi => Ok(last_words.unwrap_or_else(|| Failure::from(Cause::NeverEnded).into())),
        Some(code @ (0..=2 | PANICKED)) => process::exit(code),
        None if was_asked_to_stop(status) => process::exit(1),
        _ if has_alibi => Err(Error::failure(WINDOW_CRASHED)),
        _ => Ok(Failure::from(Cause::Crashed).into()),
    }
}

/// How the second process ended, and what it left in the shared folder.
struct Ending {
    status: ExitStatus,
    last_words: Option<Verdict>,
    was_judging: bool,
    has_alibi: bool,
}

fn run_again() -> io::Result<Ending> {
    let shared = TempDir::new()?;
    let file = |name| shared.path().join(name);
    File::create(file(JUDGING))?;
    let lifeline = File::create(file(LIFELINE))?;
    lifeline.lock()?;
    let status = Command::new(std::env::current_exe()?)
        .args(std::env::args_os().skip(1))
        .env(IS_SUPERVISED, shared.path())
        .env(workshop::IS_FRESH, "1")
        .stdin(Stdio::null())
        .status()?;
    let last_words = serde_json::from_slice(&fs::read(file(LAST_WORDS)).unwrap_or_default()).ok();
    Ok(Ending {
        status,
        last_words: last_words
            .map(|(message, place): (String, _)| Verdict { place, ..Verdict::fail(message) }),
        was_judging: file(JUDGING).exists(),
        has_alibi: file(ALIBI).exists(),
    })
}

/// On Windows a crash has a status too, which begins with the hexadecimal digit C.
fn is_from_exit(code: i32) -> bool {
    code != PANICKED && code.cast_unsigned() >> 28 != 0xC
}

/// By a hang-up, Ctrl+C or a polite `kill`.
#[cfg(unix)]
fn was_asked_to_stop(status: ExitStatus) -> bool {
    matches!(std::os::unix::process::ExitStatusExt::signal(&status), Some(1 | 2 | 15))
}

#[cfg(not(unix))]
fn was_asked_to_stop(_: ExitStatus) -> bool {
    false
}

/// What was drawn went down with the process.
fn after_the_end(verdict: Verdict) -> (Program, Player) {
    let animation = Animation::of_sketch(Recording::new(Vec::new()), Some(verdict));
    (Program::Sketch, Player::new(animation, None))
}

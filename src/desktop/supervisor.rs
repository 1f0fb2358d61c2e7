//! Runs a lesson in a second process, so that even a real stack overflow ends in a plain explanation.
//!
//! The guard stops a runaway function as soon as it calls the library. One that never does can only be outlived.

use std::path::Path;
use std::process::{self, Command, Stdio};
use std::{fs, io};

use serde_json::json;
use tempfile::NamedTempFile;

use super::launch::{Launch, or_exit};
use crate::app::Program;
use crate::base::error::{Error, Result};
use crate::base::failure::{Cause, Failure};
use crate::course::{Exam, verdict_line};
use crate::desktop::workshop;
use crate::lab::Lab;
use crate::player::{Animation, Player, Recording, Verdict};
use crate::settings::Settings;

/// It names a file, in which the second process leaves its verdict if it has to give up.
const IS_SUPERVISED: &str = "TURTLE_MAZE_SUPERVISED";
/// The second process ends with this status to be rid of a thread that will not end.
const HUNG: i32 = 3;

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
    let last_words = std::env::var_os(IS_SUPERVISED);
    let (program, player) = if last_words.is_some() {
        end_with_the_supervisor();
        or_exit(work(&mut launch))
    } else {
        after_the_end(or_exit(outlive()))
    };
    let verdict = verdict_of(&player.animation);
    if let Some(last_words) = last_words.filter(|_| verdict.is_of_a_hang) {
        // Without them, the first process says less.
        fs::write(last_words, json!([verdict.message, verdict.place]).to_string()).ok();
        process::exit(HUNG);
    }
    or_exit(workshop::answer(&verdict_line(lesson, verdict)));
    if launch.check {
        process::exit(i32::from(!verdict.passed));
    }
    launch.present(program, player)
}

fn verdict_of(animation: &Animation) -> &Verdict {
    animation.verdict.as_ref().expect("a judge always gives a verdict")
}

/// The pipe closes when the first process ends, as it does at an editor's Stop button.
fn end_with_the_supervisor() {
    std::thread::spawn(|| {
        io::copy(&mut io::stdin(), &mut io::sink()).ok();
        process::exit(1)
    });
}

/// Runs this program again. It returns only if that run came to no end of its own, and then says why.
fn outlive() -> Result<Verdict> {
    let last_words = NamedTempFile::new().map(NamedTempFile::into_temp_path).ok();
    let again = |program| {
        let mut command = Command::new(program);
        let mut child = command
            .args(std::env::args_os().skip(1))
            .env(IS_SUPERVISED, last_words.as_deref().unwrap_or(Path::new(".")))
            .env(workshop::IS_FRESH, "1")
            .stdin(Stdio::piped())
            .spawn()?;
        let _lifeline = child.stdin.take();
        child.wait()
    };
    let status = std::env::current_exe()
        .and_then(again)
        .map_err(|error| Error::failure(format!("The lesson could not be started: {error}.")))?;
    let said = last_words.and_then(|file| serde_json::from_slice(&fs::read(file).ok()?).ok());
    let said = said.map(|(message, place): (String, _)| Verdict { place, ..Verdict::fail(message) });
    match status.code() {
        Some(HUNG) => Ok(said.unwrap_or_else(|| Failure::from(Cause::NeverEnded).into())),
        Some(code @ (0..=2 | 101)) => process::exit(code),
        None if was_asked_to_stop(status) => process::exit(1),
        _ => Ok(Failure::from(Cause::Crashed).into()),
    }
}

/// By a hang-up, Ctrl+C or a polite `kill`.
#[cfg(unix)]
fn was_asked_to_stop(status: process::ExitStatus) -> bool {
    matches!(std::os::unix::process::ExitStatusExt::signal(&status), Some(1 | 2 | 15))
}

#[cfg(not(unix))]
fn was_asked_to_stop(_: process::ExitStatus) -> bool {
    false
}

/// What was drawn went down with the process.
fn after_the_end(verdict: Verdict) -> (Program, Player) {
    let animation = Animation::of_sketch(Recording::new(Vec::new()), Some(verdict));
    (Program::Sketch, Player::new(animation, None))
}

//! Runs a lesson in a second process, so that even a real stack overflow ends with a plain explanation.
//!
//! The guard stops a runaway function as soon as it calls the library. A function that never calls the library can
//! crash its whole process. So the parent process starts the same program again as its child, and only waits.
//! The two share a temporary folder, and talk through the files in it.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::process::{self, Command, ExitStatus, Stdio};

use tempfile::TempDir;

use super::ProgramKind;
use super::desktop::Launch;
use crate::app::Program;
use crate::base::error::{Error, Result};
use crate::base::failure::{Failure, FailureKind};
use crate::course::{Exam, Lesson, LessonReport};
use crate::platform::{crash_marker, or_exit};
use crate::player::{Animation, Player, Recording, Verdict, VerdictReport};
use crate::project;
use crate::settings::Settings;

/// This variable is set only for the child. Its value is the shared folder.
const SHARED_FOLDER: &str = "TURTLE_MAZE_SUPERVISED";
/// The child leaves its verdict in this file if the student's function hangs.
const VERDICT_FILE: &str = "verdict";
/// The parent keeps this file locked for as long as it runs.
const PARENT_LOCK: &str = "parent-lock";
/// The parent creates this file, and the child removes it when it has judged the student's functions.
const JUDGING_MARKER: &str = "judging";
/// This file exists while only the window's code is running. See [`crash_marker`].
const WINDOW_MARKER: &str = "window";

/// The child exits with this status after a hang, because that is the only way to end the student's thread.
const STATUS_HUNG: i32 = 3;
/// Rust exits with this status when the main thread panics. The student's functions run on another thread.
const STATUS_PANICKED: i32 = 101;

const WINDOW_CRASHED: &str = "The window crashed, and not in your code. Most likely the graphics driver did: update it. \
    With no window, --check gives the verdict and --save a.gif the animation.";

pub fn check_lesson(lesson: Lesson, settings: &Settings, exam: Exam) {
    let launch = or_exit(Launch::read(settings, ProgramKind::MazeLesson));
    check(lesson, launch, |settings| Program::check_lesson(exam, settings));
}

pub fn check_sketch(lesson: Lesson, judge: impl FnOnce() -> Animation) {
    let launch = or_exit(Launch::read(&Settings::new(), ProgramKind::SketchLesson));
    check(lesson, launch, |_| Ok((Program::Sketch, Player::new(judge(), None))));
}

fn check(lesson: Lesson, launch: Launch, judge: impl FnOnce(&mut Settings) -> Result<(Program, Player)>) {
    match std::env::var_os(SHARED_FOLDER) {
        Some(shared) => run_as_child(lesson, launch, Path::new(&shared), judge),
        None => run_as_parent(lesson, launch),
    }
}

fn run_as_child(
    lesson: Lesson,
    mut launch: Launch,
    shared: &Path,
    judge: impl FnOnce(&mut Settings) -> Result<(Program, Player)>,
) {
    exit_with_the_parent(shared.to_owned());
    let judged = judge(&mut launch.settings);
    fs::remove_file(shared.join(JUDGING_MARKER)).ok();
    let (program, player) = or_exit(judged);
    let verdict = player.animation.verdict.as_ref().expect("a judge always gives a verdict");
    if verdict.is_hang {
        let report = serde_json::to_string(&verdict.report()).expect("a report is plain data");
        // If this write fails, the parent still reports a timeout, only without the line number.
        fs::write(shared.join(VERDICT_FILE), report).ok();
        process::exit(STATUS_HUNG);
    }
    announce(lesson, &launch, verdict);
    crash_marker::create(shared.join(WINDOW_MARKER));
    launch.show(program, player)
}

/// If the child hangs or crashes, its drawing is lost, so the parent shows the verdict on an empty canvas.
fn run_as_parent(lesson: Lesson, launch: Launch) {
    let started = run_child();
    let ending =
        started.map_err(|error| Error::failure(format!("The lesson could not be started: {error}.")));
    let verdict = or_exit(ending.and_then(verdict_or_exit));
    announce(lesson, &launch, &verdict);
    let animation = Animation::from_sketch(Recording::new(Vec::new()), Some(verdict));
    launch.show(Program::Sketch, Player::new(animation, None))
}

/// With `--check`, the program ends here.
fn announce(lesson: Lesson, launch: &Launch, verdict: &Verdict) {
    or_exit(project::send_report(&LessonReport { lesson: lesson.number(), report: verdict.report() }));
    if launch.only_checks {
        process::exit(if verdict.passed { 0 } else { 1 });
    }
}

/// The system releases the parent's lock when the parent ends, for example at an editor's Stop button.
///
/// A pipe would tell us that too. But on Windows, no DLL can load while a thread waits on standard input.
fn exit_with_the_parent(shared: PathBuf) {
    std::thread::spawn(move || {
        if File::open(shared.join(PARENT_LOCK)).and_then(|file| file.lock_shared()).is_ok() {
            for name in [PARENT_LOCK, JUDGING_MARKER, WINDOW_MARKER] {
                fs::remove_file(shared.join(name)).ok();
            }
            fs::remove_dir(shared).ok();
            process::exit(1)
        }
    });
}

/// How the child ended, and what it left in the shared folder.
struct Ending {
    status: ExitStatus,
    report: Option<VerdictReport>,
    was_judging: bool,
    was_in_window_code: bool,
}

fn run_child() -> io::Result<Ending> {
    let shared = TempDir::new()?;
    let file = |name| shared.path().join(name);
    File::create(file(JUDGING_MARKER))?;
    let lock = File::create(file(PARENT_LOCK))?;
    lock.lock()?;
    let status = Command::new(std::env::current_exe()?)
        .args(std::env::args_os().skip(1))
        .env(SHARED_FOLDER, shared.path())
        .env(project::IS_FRESH, "1")
        .stdin(Stdio::null())
        .status()?;
    Ok(Ending {
        status,
        report: serde_json::from_slice(&fs::read(file(VERDICT_FILE)).unwrap_or_default()).ok(),
        was_judging: file(JUDGING_MARKER).exists(),
        was_in_window_code: file(WINDOW_MARKER).exists(),
    })
}

/// If the child ended normally, it has said all that there is to say, and the parent exits with the same status.
fn verdict_or_exit(ending: Ending) -> Result<Verdict> {
    let failure = |kind: FailureKind| Verdict::from(Failure::from(kind));
    match ending.status.code() {
        Some(code) if ending.was_judging && is_from_exit(code) => Ok(failure(FailureKind::Exited)),
        Some(STATUS_HUNG) if !ending.was_in_window_code => match ending.report {
            Some(report) => Ok(report.into()),
            None => Ok(failure(FailureKind::TimedOut)),
        },
        Some(code @ (0..=2 | STATUS_PANICKED)) => process::exit(code),
        None if was_asked_to_stop(ending.status) => process::exit(1),
        _ if ending.was_in_window_code => Err(Error::failure(WINDOW_CRASHED)),
        _ => Ok(failure(FailureKind::Crashed)),
    }
}

/// On Windows a crash has a status too, which begins with the hexadecimal digit C.
fn is_from_exit(code: i32) -> bool {
    code != STATUS_PANICKED && code.cast_unsigned() >> 28 != 0xC
}

/// The signals 1, 2 and 15 come from a closed terminal, from Ctrl+C and from a plain `kill`.
#[cfg(unix)]
fn was_asked_to_stop(status: ExitStatus) -> bool {
    use std::os::unix::process::ExitStatusExt;
    matches!(status.signal(), Some(1 | 2 | 15))
}

#[cfg(not(unix))]
fn was_asked_to_stop(_status: ExitStatus) -> bool {
    false
}

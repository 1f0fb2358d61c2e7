//! Checks the text that is in an exercise at this moment.
//!
//! Cargo goes by the dates of files, and copies of the project may share its output. So its program may be stale:
//! built from another text. Each program holds the text that it was built from, and we compare that with the file.
//!
//! We search for the text in the program's own bytes. To pass it in, `target.rs` would need its own `main`. The
//! exercise would then be a module, in which a student's `crate::` would no longer compile.

use std::env;
use std::fs::{self, File};
use std::path::Path;
use std::process::{self, Command};
use std::time::SystemTime;

use super::cargo::{self, CargoMessage};
use super::compiler::{Compiled, Compiler, Executable};
use super::exercises::Exercise;
use super::folder::{Project, file_error};
use super::outcome::Outcome;
use super::reporting::{is_run_for_report, run_for_report};
use crate::base::error::{Error, Result};
use crate::base::words::Word;
use crate::course::Lesson;
use crate::course::advice::Diagnostic;
use crate::platform::or_exit;

/// This variable is set for a program that is known not to be stale.
pub const IS_FRESH: &str = "TURTLE_MAZE_IS_FRESH";

/// If this is a lesson's program and it is stale, the exercise is compiled again and runs in its place.
pub fn replace_if_stale() {
    if is_run_for_report() || env::var_os(IS_FRESH).is_some() {
        return;
    }
    let program = env::current_exe().unwrap_or_default();
    let name = program.file_stem().unwrap_or_default();
    let Some(lesson) = Lesson::all().find(|lesson| *name == *lesson.example()) else { return };
    let project = match env::var_os("CARGO_MANIFEST_DIR") {
        Some(root) => Ok(Project { root: root.into() }),
        None => Project::here(),
    };
    // A program that was copied out of its project has no file to compare with.
    let Ok(project) = &project else { return };
    let exercise = Exercise { project, lesson };
    if exercise.exists() && is_stale(&program, &exercise) {
        process::exit(or_exit(compile_and_run(&exercise)));
    }
}

/// Checks these lessons with one call of Cargo. An exercise that does not compile does not stop the others.
pub fn check(project: &Project, lessons: &[Lesson]) -> Result<Vec<Outcome>> {
    let targets: Vec<String> =
        lessons.iter().map(|lesson| format!("--example={}", lesson.example())).collect();
    let build = cargo::build(project, &targets)?;
    let mut outcomes = Vec::new();
    for &lesson in lessons {
        let exercise = Exercise { project, lesson };
        let messages: Vec<&CargoMessage> =
            build.messages.iter().filter(|message| message.target.name == lesson.example()).collect();
        outcomes.push(match check_cargos_build(&exercise, &messages) {
            Some(outcome) => outcome,
            None if !exercise.exists() => Outcome::NotChecked(format!(
                "There is no exercise.rs. For a new one, run: cargo run -- lessons reset {}",
                lesson.number()
            )),
            None => {
                Compiler::for_exercises(project)?.check(&lesson.file("exercise.rs"), lesson, &project.root)?
            }
        });
    }
    Ok(outcomes)
}

/// Returns `None` if Cargo's program is stale, or if the build failed and the exercise is not the cause.
/// On Windows, for example, it fails while the lesson's window is open.
fn check_cargos_build(exercise: &Exercise, messages: &[&CargoMessage]) -> Option<Outcome> {
    let Some(built) = messages.iter().find_map(|message| message.executable.as_ref()) else {
        let diagnostics = messages.iter().filter_map(|message| message.diagnostic.as_ref());
        let errors: Vec<&Diagnostic> = diagnostics.filter(|diagnostic| diagnostic.is_error()).collect();
        if errors.first()?.primary_span()?.file_name.ends_with("target.rs") {
            return None;
        }
        return Outcome::from_errors(&errors, &String::from_utf8_lossy(&exercise.bytes()));
    };
    let program = Executable::new_in(built.parent()?, exercise.lesson).ok()?;
    fs::copy(built, &program.path).ok()?;
    if is_stale(&program.path, exercise) {
        return None;
    }
    Some(run_for_report(&program.path, exercise.lesson, &exercise.project.root))
}

/// If the program is stale, this also gives `target.rs` a new date, so that Cargo builds it again next time.
fn is_stale(program: &Path, exercise: &Exercise) -> bool {
    let text = exercise.bytes();
    let wanted = [b"<exercise>", &text[..], b"</exercise>"].concat();
    let program = fs::read(program).unwrap_or_default();
    // A program has 50 MB, and testing the first byte alone is much quicker than comparing two slices.
    let has_the_text = program.windows(wanted.len()).any(|part| part[0] == b'<' && part == wanted);
    if has_the_text && !text.is_empty() {
        return false;
    }
    if let Ok(target) = File::options().write(true).open(exercise.path("target.rs")) {
        target.set_modified(SystemTime::now()).ok();
    }
    true
}

/// Runs the exercise with this program's arguments, and returns its exit status.
///
/// We do not ask Cargo to build it. Windows lets no running program be replaced, and another copy of the project
/// might replace it again.
fn compile_and_run(exercise: &Exercise) -> Result<i32> {
    let lesson = exercise.lesson;
    match Compiler::for_exercises(exercise.project)?.compile(&lesson.file("exercise.rs"), lesson)? {
        Compiled::Failed(outcome) => Err(Error::failure(outcome.text_for_student(lesson))),
        Compiled::Program(program) => {
            let status = Command::new(&program.path).args(env::args_os().skip(1)).env(IS_FRESH, "1").status();
            Ok(status.map_err(file_error(&program.path))?.code().unwrap_or(1))
        }
    }
}

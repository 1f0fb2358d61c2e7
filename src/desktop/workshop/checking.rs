//! Judges the text that is in an exercise now.
//!
//! Cargo goes by dates, and copies of the project may share its output. So its program may be of another text. Each
//! program holds the text that it was built from, and compares that with the file before it does anything else.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{self, Command};
use std::time::SystemTime;

use serde_json::Value;

use super::asking::{STALE, answer, ask, is_asked};
use super::cargo::errors_among;
use super::compiler::{Compiler, Program};
use super::{Lesson, Outcome, Workshop, trouble_with};
use crate::base::error::{Error, Result};
use crate::course::advice::primary_span;
use crate::desktop::launch::or_exit;

/// Returns only if the exercise beside `target` still has `text`. It is public only for the lessons' `target.rs`.
pub fn replace_if_stale(built_in: &str, target: &str, text: &[u8]) {
    let root = std::env::var_os("CARGO_MANIFEST_DIR").map_or(built_in.into(), PathBuf::from);
    let Some(lesson) = Lesson::all().find(|lesson| lesson.file("target.rs") == Path::new(target)) else {
        return;
    };
    // A program that was taken away from its project has no file to differ from.
    if fs::read(root.join(lesson.file("exercise.rs"))).is_ok_and(|present| present != text) {
        // With a new date here, Cargo builds it the next time. The student's own file is left alone.
        let target = File::options().write(true).open(root.join(target));
        target.and_then(|file| file.set_modified(SystemTime::now())).ok();
        let status =
            if is_asked() { answer(STALE).map(|()| 1) } else { Workshop { root }.run_afresh(lesson) };
        process::exit(or_exit(status));
    }
}

impl Workshop {
    /// One exercise that does not compile is no hindrance to the others.
    pub fn check(&self, lessons: &[Lesson]) -> Result<Vec<Outcome>> {
        let targets: Vec<String> =
            lessons.iter().map(|lesson| format!("--example={}", lesson.example())).collect();
        let messages = self.build(&targets)?.messages;
        let outcome = |&lesson: &Lesson| match self.check_as_built(lesson, &messages) {
            Some(outcome) => Ok(outcome),
            None if !self.root.join(lesson.file("exercise.rs")).exists() => Ok(Outcome::NotChecked(format!(
                "There is no exercise.rs. For a new one, run: cargo run -- lessons reset {}",
                lesson.0
            ))),
            None => self.exercise_compiler()?.judge(&lesson.file("exercise.rs"), lesson, &self.root),
        };
        lessons.iter().map(outcome).collect()
    }

    /// Nothing if Cargo's program is stale, or if Cargo failed for another reason than an error in the student's
    /// text. On Windows it does while the lesson's window is open.
    fn check_as_built(&self, lesson: Lesson, messages: &[Value]) -> Option<Outcome> {
        let about_it = || messages.iter().filter(|message| message["target"]["name"] == lesson.example());
        let Some(built) = about_it().find_map(|message| message["executable"].as_str()) else {
            let errors = errors_among(about_it().map(|message| &message["message"]));
            let file = primary_span(errors.first()?)["file_name"].as_str()?;
            return Outcome::of_errors(&errors).filter(|_| !file.ends_with("target.rs"));
        };
        let program = Program::place_in(Path::new(built).parent()?, lesson).ok()?;
        fs::copy(built, &program.path).ok()?;
        ask(&program.path, lesson, &self.root)
    }

    /// Does what this program was started to do, and gives the exit status. Cargo is not asked to, since Windows lets
    /// no running program be replaced, and another copy of the project might replace it again.
    fn run_afresh(&self, lesson: Lesson) -> Result<i32> {
        let compiled = self.exercise_compiler()?.compile(&lesson.file("exercise.rs"), lesson)?;
        let program = compiled.map_err(|outcome| Error::failure(outcome.report(lesson.0)))?;
        let status = Command::new(&program.path).args(std::env::args_os().skip(1)).status();
        Ok(status.map_err(trouble_with(&program.path))?.code().unwrap_or(1))
    }

    /// As strict as Cargo.toml.
    fn exercise_compiler(&self) -> Result<Compiler> {
        Ok(self.compiler()?.with_flag("--forbid=unsafe_code"))
    }
}

//! Judges the text that is in an exercise now.
//!
//! Cargo goes by dates, and copies of the project may share its output. So its program may be of another text. Each
//! program holds the text that it was built from, and is trusted only if that is the file's.
//!
//! The text is looked for in the program's own file. To hand it over, `target.rs` would need a `main` of its own,
//! and so the exercise in a module, where a student's `crate::` would no longer compile.

use std::env;
use std::fs::{self, File};
use std::path::Path;
use std::process::{self, Command};
use std::time::SystemTime;

use serde_json::Value;

use super::cargo::errors_among;
use super::compiler::{Compiler, Program};
use super::reporting::{ask, is_asked};
use super::{Outcome, Project, trouble_with};
use crate::base::error::{Error, Result};
use crate::base::words::Word;
use crate::course::Lesson;
use crate::course::advice::primary_span;
use crate::platform::or_exit;

/// It is set for a program that is known to be of the file's text.
pub const IS_FRESH: &str = "TURTLE_MAZE_IS_FRESH";

/// If this is a lesson's program, and was built from another text, the present one is run in its place.
pub fn replace_if_stale() {
    let program = env::current_exe().unwrap_or_default();
    let is_this = |lesson: &Lesson| program.file_stem().is_some_and(|name| *name == *lesson.example());
    let lesson = Lesson::all().find(is_this).filter(|_| !is_asked() && env::var_os(IS_FRESH).is_none());
    let of_cargo = env::var_os("CARGO_MANIFEST_DIR").map(|root| Project { root: root.into() });
    // A program that was taken away from its project has no file to differ from.
    if let Some(lesson) = lesson
        && let Some(project) = of_cargo.or_else(|| Project::here().ok())
        && project.root.join(lesson.file("exercise.rs")).exists()
        && project.is_stale(&program, lesson)
    {
        process::exit(or_exit(project.run_afresh(lesson)));
    }
}

impl Project {
    /// One exercise that does not compile is no hindrance to the others.
    pub fn check(&self, lessons: &[Lesson]) -> Result<Vec<Outcome>> {
        let targets: Vec<String> =
            lessons.iter().map(|lesson| format!("--example={}", lesson.example())).collect();
        let messages = self.build(&targets)?.messages;
        let outcome = |&lesson: &Lesson| match self.check_as_built(lesson, &messages) {
            Some(outcome) => Ok(outcome),
            None if !self.root.join(lesson.file("exercise.rs")).exists() => Ok(Outcome::NotChecked(format!(
                "There is no exercise.rs. For a new one, run: cargo run -- lessons reset {}",
                lesson.number()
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
            if file.ends_with("target.rs") {
                return None;
            }
            return Outcome::of_errors(&errors, &String::from_utf8_lossy(&self.exercise(lesson)));
        };
        let program = Program::place_in(Path::new(built).parent()?, lesson).ok()?;
        fs::copy(built, &program.path).ok()?;
        (!self.is_stale(&program.path, lesson)).then(|| ask(&program.path, lesson, &self.root))
    }

    /// If so, `target.rs` gets a new date, and Cargo builds it the next time. The student's own file is left alone.
    fn is_stale(&self, program: &Path, lesson: Lesson) -> bool {
        let text = self.exercise(lesson);
        let wanted = [b"<exercise>", &text[..], b"</exercise>"].concat();
        let holds_it =
            |built: Vec<u8>| built.windows(wanted.len()).any(|part| part[0] == b'<' && part == wanted);
        let is_stale = text.is_empty() || !fs::read(program).is_ok_and(holds_it);
        if is_stale {
            let target = File::options().write(true).open(self.root.join(lesson.file("target.rs")));
            target.and_then(|file| file.set_modified(SystemTime::now())).ok();
        }
        is_stale
    }

    /// Does what this program was started to do, and gives the exit status. Cargo is not asked to, since Windows lets
    /// no running program be replaced, and another copy of the project might replace it again.
    fn run_afresh(&self, lesson: Lesson) -> Result<i32> {
        let compiled = self.exercise_compiler()?.compile(&lesson.file("exercise.rs"), lesson)?;
        let program = compiled.map_err(|outcome| Error::failure(outcome.report(lesson.number())))?;
        let status = Command::new(&program.path).args(env::args_os().skip(1)).env(IS_FRESH, "1").status();
        Ok(status.map_err(trouble_with(&program.path))?.code().unwrap_or(1))
    }

    /// As strict as Cargo.toml.
    fn exercise_compiler(&self) -> Result<Compiler> {
        Ok(self.compiler()?.with_flag("--forbid=unsafe_code"))
    }
}

//! Opens an exercise in the window.

use std::ffi::OsString;
use std::io;
use std::process::{Command, ExitStatus};

use super::cargo;
use super::exercises::Exercise;
use super::folder::file_error;
use super::outcome::Outcome;
use super::target::{CargoTarget, Compiled};
use crate::base::error::{Error, Result};
use crate::course::LessonId;

impl Exercise<'_> {
    /// Returns when the window is closed. The flags go to the exercise's program.
    pub fn run(&self, flags: &[OsString]) -> Result<ExitStatus> {
        let refusal = |outcome: Outcome| Error::failure(outcome.text_for_student(&self.lesson));
        self.check_can_be_built().map_err(|outcome| refusal(*outcome))?;
        if let LessonId::Numbered(lesson) = self.lesson {
            let mut cargo = cargo::tool("cargo");
            cargo.args(["run", "--quiet", "--example", &lesson.example()]).args(cargo::feature_flags());
            return hand_over(cargo.arg("--").args(flags)).map_err(cargo::cannot_run(&cargo));
        }

        let program = match CargoTarget::of_lesson(self.project, &self.lesson).build(&mut || false)? {
            Compiled::Program(program) => program,
            Compiled::Failed(outcome) => return Err(refusal(outcome)),
        };
        let mut command = self.command_for(&program.path);
        // A program follows its file, and shows its source, only if it has these two variables from Cargo.
        command
            .env("CARGO", cargo::tool("cargo").get_program())
            .env("CARGO_MANIFEST_DIR", &self.project.root);
        hand_over(command.args(flags)).map_err(file_error(&program.path))
    }
}

/// As with `cargo run`, the program takes the place of this one where it can. So an editor's Stop button ends it.
fn hand_over(program: &mut Command) -> io::Result<ExitStatus> {
    #[cfg(unix)]
    return Err(std::os::unix::process::CommandExt::exec(program));
    #[cfg(not(unix))]
    program.status()
}

//! Checks the text that is in an exercise at this moment.

use super::exercises::Exercise;
use super::outcome::Outcome;
use super::reporting::run_for_report;
use super::target::{CargoTarget, Compiled};
use crate::base::error::Result;

impl Exercise<'_> {
    pub fn check(&self) -> Result<Outcome> {
        if !self.exists() {
            let number = self.lesson.number();
            let message =
                format!("There is no exercise.rs. For a new one, run: cargo run -- lessons reset {number}");
            return Ok(Outcome::NotChecked(message));
        }
        if let Err(outcome) = Outcome::read_source(&self.path("exercise.rs")) {
            return Ok(*outcome);
        }
        Ok(match CargoTarget::of_lesson(self.project, self.lesson).build(&mut || false)? {
            Compiled::Program(program) => run_for_report(&program.path, self.lesson, &self.project.root),
            Compiled::Failed(outcome) => outcome,
        })
    }
}

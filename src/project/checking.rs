//! Checks the text that is in an exercise at this moment.

use std::path::PathBuf;
use std::{env, fs};

use super::exercises::Exercise;
use super::outcome::Outcome;
use super::reporting::run_for_report;
use super::target::{CargoTarget, Compiled, is_started_by_cargo};
use crate::base::error::Result;

impl Exercise<'_> {
    pub fn check(&self) -> Result<Outcome> {
        if let Err(outcome) = self.check_can_be_built() {
            return Ok(*outcome);
        }
        let receipt = self.receipt();
        let outcome = match CargoTarget::of_lesson(self.project, &self.lesson).build(&mut || false)? {
            Compiled::Program(program) => run_for_report(&program.path, self, &self.project.root),
            Compiled::Failed(outcome) => outcome,
        };
        if let Some((file, content)) = receipt.clone()
            && receipt == self.receipt()
        {
            // If this fails, the list of lessons only takes longer.
            fs::write(file, if outcome.has_passed() { content } else { String::new() }).ok();
        }
        Ok(outcome)
    }

    /// The error is the outcome for an exercise that is not worth building.
    pub(super) fn check_can_be_built(&self) -> std::result::Result<(), Box<Outcome>> {
        if let Some(Err(error)) = self.as_own().map(|own| own.results()) {
            return Err(Box::new(Outcome::NotChecked(error.to_string())));
        }
        if !self.exists() {
            let lesson = &self.lesson;
            let message =
                format!("There is no exercise.rs. For a new one, run: cargo run -- lessons reset {lesson}");
            return Err(Box::new(Outcome::NotChecked(message)));
        }
        Outcome::read_source(&self.path("exercise.rs")).map(drop)
    }

    /// Whether this very text has passed this very checker. The list of lessons then need not build it again.
    pub fn is_known_to_pass(&self) -> bool {
        self.receipt()
            .is_some_and(|(file, content)| fs::read_to_string(file).is_ok_and(|kept| kept == content))
    }

    /// The file in Cargo's `target` folder that remembers a pass, and what it must hold.
    fn receipt(&self) -> Option<(PathBuf, String)> {
        let text = String::from_utf8(self.bytes()).ok()?;
        let may_use_other_files = text.contains("mod ") || text.contains("include");
        // Only under Cargo is this program as new as the library that has the checker. An own exercise's checker
        // also changes with its solution.
        if may_use_other_files || !is_started_by_cargo() || self.as_own().is_some() {
            return None;
        }
        let program = env::current_exe().ok()?;
        let built_at = program.metadata().ok()?.modified().ok()?;
        Some((program.with_file_name(format!(".passed-{}", self.lesson)), format!("{built_at:?}\n{text}")))
    }
}

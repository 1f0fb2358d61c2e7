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
        if !self.exists() {
            let number = self.lesson.number();
            let message =
                format!("There is no exercise.rs. For a new one, run: cargo run -- lessons reset {number}");
            return Ok(Outcome::NotChecked(message));
        }
        if let Err(outcome) = Outcome::read_source(&self.path("exercise.rs")) {
            return Ok(*outcome);
        }
        let receipt = self.receipt();
        let outcome = match CargoTarget::of_lesson(self.project, self.lesson).build(&mut || false)? {
            Compiled::Program(program) => run_for_report(&program.path, self.lesson, &self.project.root),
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

    /// Whether this very text has passed this very checker. The list of lessons then need not build it again.
    pub fn is_known_to_pass(&self) -> bool {
        self.receipt()
            .is_some_and(|(file, content)| fs::read_to_string(file).is_ok_and(|kept| kept == content))
    }

    /// The file in Cargo's `target` folder that remembers a pass, and what it must hold.
    fn receipt(&self) -> Option<(PathBuf, String)> {
        let text = String::from_utf8(self.bytes()).ok()?;
        let may_use_other_files = text.contains("mod ") || text.contains("include");
        // Only under Cargo is this program as new as the library that has the checker.
        if may_use_other_files || !is_started_by_cargo() {
            return None;
        }
        let program = env::current_exe().ok()?;
        let built_at = program.metadata().ok()?.modified().ok()?;
        Some((
            program.with_file_name(format!(".passed-{}", self.lesson.number())),
            format!("{built_at:?}\n{text}"),
        ))
    }
}

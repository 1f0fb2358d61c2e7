//! Marks a whole class's files. Each file is compiled by itself against the library, so the project is not changed.

mod class_folder;
mod marks_file;
mod messages;
mod sandbox;
mod submissions;
mod unzipping;

use std::path::{MAIN_SEPARATOR_STR, Path};

pub use marks_file::{CSV_HEADER, MarksFile, csv_line};
use sandbox::Sandbox;

use super::compiler::Compiler;
use super::exercises::Exercise;
use super::folder::file_error;
use super::outcome::Outcome;
use crate::base::error::{Error, Result};

/// How much of this computer the students' programs may reach.
#[derive(Clone, Copy, PartialEq)]
pub enum Trust {
    /// They run in the sandbox.
    None,
    /// They can do all that the teacher can.
    Full,
}

enum Checker {
    InSandbox(Sandbox),
    Native(Compiler),
}

/// Calls `report` for each file in `class`, which is a folder or a ZIP, in the order of the names.
pub fn mark(
    exercise: &Exercise,
    class: &Path,
    trust: Trust,
    mut report: impl FnMut(&str, Outcome) -> Result<()>,
) -> Result<()> {
    let Exercise { project, lesson } = exercise;
    let own_results = exercise.as_own().map(|own| own.results()).transpose()?;
    let scratch = tempfile::tempdir().map_err(file_error(&std::env::temp_dir()))?;
    let may_follow_links_out = trust == Trust::Full;
    let mut submissions = class_folder::read(class, lesson, may_follow_links_out, scratch.path())?;
    submissions.sort_by(|one, other| one.path.cmp(&other.path));

    // Preparing a checker can take minutes, so we do it only if there is something to check.
    let has_program = submissions.iter().any(|submission| submission.file.is_ok());
    let mut checker = match trust {
        _ if !has_program => None,
        Trust::None => Some(Checker::InSandbox(Sandbox::start(project)?)),
        Trust::Full => Some(Checker::Native(Compiler::new(project)?)),
    };
    for submission in submissions {
        let outcome = match (submission.file, &mut checker) {
            (Ok(file), Some(Checker::InSandbox(sandbox))) => {
                sandbox.check(&file, lesson, own_results.as_ref())?
            }
            (Ok(file), Some(Checker::Native(compiler))) => compiler.check(&file, exercise, scratch.path())?,
            (Ok(_), None) => unreachable!("there is a checker whenever there is a program"),
            (Err(why), _) => Outcome::NotChecked(why),
        };
        report(&submission.path.join(MAIN_SEPARATOR_STR), outcome)?;
    }
    if !has_program {
        return Err(Error::input(format!("There is no .rs file to check in \"{}\".", class.display())));
    }
    Ok(())
}

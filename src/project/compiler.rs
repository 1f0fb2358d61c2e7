//! Compiles a file from outside the project against the library, with rustc itself.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use super::cargo::{self, output_of, tool};
use super::executable::Executable;
use super::exercises::Exercise;
use super::folder::{Project, file_error};
use super::outcome::Outcome;
use super::reporting::run_for_report;
use super::target::Compiled;
use crate::base::error::{Error, Result};
use crate::course::advice::Diagnostic;

/// These flags are close to the ones with which Cargo builds a lesson.
const FLAGS: [&str; 5] =
    ["--edition=2024", "--crate-name=student", "--error-format=json", "-Copt-level=2", "-Cdebug-assertions"];

pub struct Compiler {
    root: PathBuf,
    flags: Vec<String>,
    output_folder: PathBuf,
}

impl Compiler {
    /// Builds the library. Cargo's folders differ between versions and settings, so we take them from its messages.
    pub fn new(project: &Project) -> Result<Compiler> {
        let mut command = cargo::command(&project.root, "build");
        command.arg("--lib");
        let build = cargo::run(command, &mut || false)?;
        let mut output_folder = None;
        let mut library_flags = BTreeSet::new();
        for message in &build.messages {
            for file in &message.filenames {
                let Some(folder) = file.parent() else { continue };
                library_flags.insert(format!("-Ldependency={}", folder.display()));
                if message.target.name == "turtle_maze" {
                    library_flags.insert(format!("--extern=turtle_maze={}", file.display()));
                    output_folder.get_or_insert(folder.to_owned());
                }
            }
            for folder in &message.linked_paths {
                library_flags.insert(format!("-L{folder}"));
            }
        }
        let Some(output_folder) = output_folder else {
            return Err(Error::failure(format!("Cargo could not build the library:\n{}", build.log)));
        };
        let mut flags = FLAGS.map(String::from).to_vec();
        flags.extend(library_flags);
        Ok(Compiler { root: project.root.clone(), flags, output_folder })
    }

    /// `source` is an absolute path, or a path from the project's root.
    fn compile(&self, source: &Path) -> Result<Compiled> {
        let text = match Outcome::read_source(&self.root.join(source)) {
            Ok(text) => text,
            Err(outcome) => return Ok(Compiled::Failed(*outcome)),
        };
        let program = Executable::new_in(&self.output_folder, "student")?;
        // With a folder for each crate, the flags are too long for Windows' command line, so they go in a file.
        let flags_file = program.folder.path().join("flags");
        fs::write(&flags_file, self.flags.join("\n")).map_err(file_error(&flags_file))?;
        let mut rustc = tool("rustc");
        rustc.current_dir(&self.root).arg(format!("@{}", flags_file.display())).arg("-o").arg(&program.path);
        // A panic names its file. The temporary folder in which a ZIP was unpacked would only confuse the teacher.
        if source.is_absolute()
            && let Some(folder) = source.parent()
        {
            rustc.arg(format!("--remap-path-prefix={}=", folder.display()));
        }
        let output = output_of(rustc.arg(source))?;
        let diagnostics = Diagnostic::read_all(&String::from_utf8_lossy(&output.stderr));
        let errors: Vec<&Diagnostic> =
            diagnostics.iter().filter(|diagnostic| diagnostic.is_error()).collect();
        Ok(match Outcome::from_errors(&errors, &text) {
            Some(outcome) => Compiled::Failed(outcome),
            None => Compiled::Program(program),
        })
    }

    /// Compiles the file, and runs it in `folder`.
    pub fn check(&self, source: &Path, exercise: &Exercise, folder: &Path) -> Result<Outcome> {
        Ok(match self.compile(source)? {
            Compiled::Program(program) => run_for_report(&program.path, exercise, folder),
            Compiled::Failed(outcome) => outcome,
        })
    }
}

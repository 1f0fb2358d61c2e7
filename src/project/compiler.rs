//! Compiles one file against the library, with rustc itself. Unlike Cargo, rustc never reuses an earlier build.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::cargo::{self, output_of, tool};
use super::folder::{Project, file_error};
use super::outcome::Outcome;
use super::reporting::run_for_report;
use crate::base::error::{Error, Result};
use crate::course::Lesson;
use crate::course::advice::Diagnostic;

/// These flags are close to the ones with which Cargo builds a lesson.
const FLAGS: [&str; 5] =
    ["--edition=2024", "--crate-name=student", "--error-format=json", "-Copt-level=2", "-Cdebug-assertions"];

pub struct Compiler {
    root: PathBuf,
    flags: Vec<String>,
    /// This is in Cargo's `target` folder, because a school may not let programs run from the temporary folder.
    output_folder: PathBuf,
}

/// A program in its own folder, where no other build can replace it. Both are deleted when this is dropped.
pub struct Executable {
    folder: TempDir,
    pub path: PathBuf,
}

pub enum Compiled {
    Program(Executable),
    Failed(Outcome),
}

impl Executable {
    /// Makes only the folder. The caller then puts the program at `path`.
    pub fn new_in(parent: &Path, lesson: Lesson) -> Result<Executable> {
        let folder = tempfile::tempdir_in(parent).map_err(file_error(parent))?;
        let path = folder.path().join(lesson.example()).with_extension(std::env::consts::EXE_EXTENSION);
        Ok(Executable { folder, path })
    }
}

impl Compiler {
    /// Builds the library. Cargo's folders differ between versions and settings, so we take them from its messages.
    pub fn new(project: &Project) -> Result<Compiler> {
        let build = cargo::build(project, &["--lib".into()])?;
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

    /// Cargo.toml forbids `unsafe` in an exercise, so the exercise must fail here too if it has any.
    pub fn for_exercises(project: &Project) -> Result<Compiler> {
        let mut compiler = Compiler::new(project)?;
        compiler.flags.push("--forbid=unsafe_code".into());
        Ok(compiler)
    }

    /// `source` is an absolute path, or a path from the project's root.
    pub fn compile(&self, source: &Path, lesson: Lesson) -> Result<Compiled> {
        let text = match Outcome::read_source(&self.root.join(source)) {
            Ok(text) => text,
            Err(outcome) => return Ok(Compiled::Failed(*outcome)),
        };
        let program = Executable::new_in(&self.output_folder, lesson)?;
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
    pub fn check(&self, source: &Path, lesson: Lesson, folder: &Path) -> Result<Outcome> {
        Ok(match self.compile(source, lesson)? {
            Compiled::Program(program) => run_for_report(&program.path, lesson, folder),
            Compiled::Failed(outcome) => outcome,
        })
    }
}

//! Compiles one file by itself against the library, with rustc. No date and no earlier build has a say in that.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;
use tempfile::TempDir;

use super::cargo::{Build, errors_among, json_lines, output_of, tool};
use super::reporting::ask;
use super::{Outcome, Project, trouble_with};
use crate::base::error::{Error, Result};
use crate::course::Lesson;

/// As Cargo builds a lesson.
const FLAGS: [&str; 5] =
    ["--edition=2024", "--crate-name=student", "--error-format=json", "-Copt-level=2", "-Cdebug-assertions"];

pub struct Compiler {
    root: PathBuf,
    flags: Vec<String>,
    /// Among Cargo's own output, since a school may let no program run from the temporary folder.
    programs: PathBuf,
}

/// A program in a folder of its own, where no other build can replace it. Both go when this is dropped.
pub struct Program {
    folder: TempDir,
    pub path: PathBuf,
}

impl Program {
    pub fn place_in(parent: &Path, lesson: Lesson) -> Result<Program> {
        let folder = tempfile::tempdir_in(parent).map_err(trouble_with(parent))?;
        let path = folder.path().join(lesson.example()).with_extension(std::env::consts::EXE_EXTENSION);
        Ok(Program { folder, path })
    }
}

impl Project {
    /// Where Cargo keeps its files differs between versions and settings, so its own messages are followed.
    pub(super) fn compiler(&self) -> Result<Compiler> {
        let Build { messages, remarks } = self.build(&["--lib".into()])?;
        let files = |message| texts(message, "filenames").map(Path::new);
        let is_ours = |message: &&Value| message["target"]["name"] == "turtle_maze";
        let library: Vec<&Path> = messages.iter().filter(is_ours).flat_map(files).collect();
        let programs = library.first().and_then(|file| file.parent());
        let programs = programs
            .ok_or_else(|| Error::failure(format!("Cargo could not build the library:\n{remarks}")))?;
        let folders: BTreeSet<&Path> = messages.iter().flat_map(files).filter_map(Path::parent).collect();
        let native = messages.iter().flat_map(|message| texts(message, "linked_paths"));

        let mut flags = Vec::from(FLAGS.map(String::from));
        flags.extend(library.iter().map(|file| format!("--extern=turtle_maze={}", file.display())));
        flags.extend(folders.iter().map(|folder| format!("-Ldependency={}", folder.display())));
        flags.extend(native.map(|folder| format!("-L{folder}")));
        Ok(Compiler { root: self.root.clone(), flags, programs: programs.into() })
    }
}

fn texts<'a>(message: &'a Value, list: &str) -> impl Iterator<Item = &'a str> + use<'a> {
    message[list].as_array().into_iter().flatten().filter_map(Value::as_str)
}

impl Compiler {
    pub fn with_flag(mut self, flag: impl Into<String>) -> Compiler {
        self.flags.push(flag.into());
        self
    }

    /// The program, or why there is none. `source` is absolute, or begins at the project's root.
    pub fn compile(&self, source: &Path, lesson: Lesson) -> Result<std::result::Result<Program, Outcome>> {
        let text = match Outcome::read_source(&self.root.join(source)) {
            Ok(text) => text,
            Err(outcome) => return Ok(Err(*outcome)),
        };
        let program = Program::place_in(&self.programs, lesson)?;
        // With a folder for each crate, the flags are too long for Windows' command line.
        let flags = program.folder.path().join("flags");
        fs::write(&flags, self.flags.join("\n")).map_err(trouble_with(&flags))?;
        let mut rustc = tool("RUSTC", "rustc");
        rustc.current_dir(&self.root).arg(format!("@{}", flags.display())).arg("-o").arg(&program.path);
        // A panic names its file, and the folder that a ZIP was unpacked in would only puzzle.
        let folder = source.parent().filter(|_| source.is_absolute());
        rustc.args(folder.map(|folder| format!("--remap-path-prefix={}=", folder.display())));
        let said = json_lines(&output_of(rustc.arg(source))?.stderr);
        Ok(Outcome::of_errors(&errors_among(&said), &text).map_or(Ok(program), Err))
    }

    /// The program runs in `folder`.
    pub fn judge(&self, source: &Path, lesson: Lesson, folder: &Path) -> Result<Outcome> {
        Ok(match self.compile(source, lesson)? {
            Ok(program) => ask(&program.path, lesson, folder),
            Err(outcome) => outcome,
        })
    }
}

//! Has Cargo build an example again, from the text that is in its file at this moment.
//!
//! `cargo build` would not do. Cargo goes by the dates of files, so it may keep a program that was built from another
//! text: a file from a memory stick is old, and copies of the project may share their output. And Windows lets no
//! running program be replaced. So we tell rustc to write the program to a new place. Cargo has never built it with
//! that flag before, so it always builds it.

use std::ffi::OsString;
use std::path::{self, Path, PathBuf};
use std::{env, fs};

use super::cargo;
use super::executable::Executable;
use super::folder::{Project, file_error};
use super::outcome::Outcome;
use crate::base::error::{Error, Result};
use crate::course::LessonId;
use crate::course::advice::Diagnostic;

/// This example in Cargo.toml includes the file that is named in the variable.
const OWN_EXAMPLE: &str = "own_exercise";
const OWN_FILE_VARIABLE: &str = "TURTLE_MAZE_OWN_FILE";

/// An example, or the main program of a student's own package.
pub struct CargoTarget {
    /// The folder that has Cargo.toml.
    root: PathBuf,
    name: String,
    is_example: bool,
    /// These flags make Cargo use the folder in which it has built the library already.
    folder_flags: Vec<OsString>,
    /// In this file, Cargo lists all that the program was built from.
    list_of_sources: PathBuf,
    /// For an own exercise, this is the file to build. The target then has the exercise's name.
    own_file: Option<&'static str>,
}

pub enum Compiled {
    Program(Executable),
    Failed(Outcome),
}

/// `cargo run` sets this variable for the program that it starts.
pub fn is_started_by_cargo() -> bool {
    env::var_os("CARGO").is_some()
}

impl CargoTarget {
    pub fn of_lesson(project: &Project, lesson: &LessonId) -> CargoTarget {
        match lesson {
            LessonId::Numbered(lesson) => CargoTarget::of_example(project, lesson.example()),
            LessonId::Own(name) => CargoTarget::of_own_file(project, name, "exercise.rs"),
        }
    }

    pub fn of_own_file(project: &Project, name: &str, file: &'static str) -> CargoTarget {
        CargoTarget { own_file: Some(file), ..CargoTarget::of_example(project, name.into()) }
    }

    fn of_example(project: &Project, name: String) -> CargoTarget {
        CargoTarget {
            root: project.root.clone(),
            name,
            is_example: true,
            folder_flags: Vec::new(),
            list_of_sources: PathBuf::new(),
            own_file: None,
        }
    }

    /// Returns `None` if this program has been copied out of its project.
    ///
    /// Its path is `target/debug/examples/NAME`, or the same with another profile, a platform, or no `examples`.
    pub fn of_this_program() -> Option<CargoTarget> {
        let root = if is_started_by_cargo() {
            env::var_os("CARGO_MANIFEST_DIR")?.into()
        } else {
            Project::here().ok()?.root
        };
        // `current_exe` would follow links, and Cargo builds everything again for a folder with another path.
        let program = path::absolute(env::args_os().next()?).ok()?;
        let list_of_sources = program.with_extension("d");
        // A test or a benchmark is in `deps`, and is no student's program.
        if !list_of_sources.is_file() || program.parent()?.ends_with("deps") {
            return None;
        }
        let is_example = program.parent()?.ends_with("examples");
        let profile_folder = program.ancestors().nth(if is_example { 2 } else { 1 })?;
        let mut target_folder = profile_folder.parent()?;
        let mut folder_flags = Vec::new();
        if !profile_folder.ends_with("debug") {
            folder_flags.extend(["--profile".into(), profile_folder.file_name()?.into()]);
        }
        let platform = target_folder.file_name()?;
        if platform.to_string_lossy().starts_with(&format!("{}-", env::consts::ARCH)) {
            folder_flags.extend(["--target".into(), platform.into()]);
            target_folder = target_folder.parent()?;
        }
        folder_flags.extend(["--target-dir".into(), target_folder.into()]);
        let name = program.file_stem()?.to_string_lossy().into();
        Some(CargoTarget { root, name, is_example, folder_flags, list_of_sources, own_file: None })
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// The program's own Rust files, without those of the library.
    pub fn source_files(&self) -> Vec<PathBuf> {
        if self.own_file.is_some() {
            let lesson = LessonId::Own(self.name.clone());
            let files = lesson.files_that_decide_the_verdict();
            return files.iter().map(|file| self.root.join(lesson.file(file))).collect();
        }
        let list = fs::read_to_string(&self.list_of_sources).unwrap_or_default();
        let is_own = |file: &PathBuf| {
            let is_in_src = file.starts_with(self.root.join("src"));
            file.starts_with(&self.root) && is_in_src != self.is_example
        };
        rust_files_in(&list).into_iter().filter(is_own).collect()
    }

    /// Gives up, with an error, as soon as `is_canceled` says so.
    pub fn build(&self, is_canceled: &mut dyn FnMut() -> bool) -> Result<Compiled> {
        // rustc cannot take a path with a comma here, and the project's own path may have one.
        let scratch = tempfile::tempdir().map_err(file_error(&env::temp_dir()))?;
        let output = scratch.path().join(&self.name).with_extension(env::consts::EXE_EXTENSION);
        let mut command = cargo::command(&self.root, "rustc");
        command.args(&self.folder_flags).arg(if self.is_example { "--example" } else { "--bin" });
        match self.own_file {
            Some(file) => command.env(OWN_FILE_VARIABLE, format!("own/{}/{file}", self.name)).args([
                OWN_EXAMPLE,
                "--",
                "--cfg=own_exercise",
            ]),
            None => command.args([&self.name, "--"]),
        };
        command.arg(format!("--emit=link={}", output.display()));
        let build = cargo::run(command, is_canceled)?;

        if let Some(usual_place) = build.messages.iter().rev().find_map(|message| message.executable.as_ref())
        {
            let program = Executable::new_in(usual_place.parent().unwrap_or(&self.root), &self.name)?;
            fs::copy(&output, &program.path).map_err(file_error(&program.path))?;
            return Ok(Compiled::Program(program));
        }
        let diagnostics = build.messages.iter().filter_map(|message| message.diagnostic.as_ref());
        let errors: Vec<&Diagnostic> = diagnostics.filter(|diagnostic| diagnostic.is_error()).collect();
        let file =
            errors.first().and_then(|error| error.primary_span()).map(|span| Path::new(&span.file_name));
        let source = file.and_then(|file| fs::read_to_string(self.root.join(file)).ok()).unwrap_or_default();
        match Outcome::from_errors(&errors, &source) {
            Some(outcome) => Ok(Compiled::Failed(outcome)),
            None => {
                Err(Error::failure(format!("Cargo could not build the program:\n{}", build.log.trim_end())))
            }
        }
    }
}

/// Reads a list such as `program: a.rs my\ folder/b.rs`.
fn rust_files_in(list: &str) -> Vec<PathBuf> {
    let (_, files) = list.split_once(": ").unwrap_or_default();
    let files = files.trim_end().replace("\\ ", "\0");
    files.split(' ').filter(|file| file.ends_with(".rs")).map(|file| file.replace('\0', " ").into()).collect()
}

#[test]
fn a_list_of_sources_may_have_spaces_and_drive_letters() {
    let list = "C:\\Year\\ 9\\seed42.exe: C:\\Year\\ 9\\font.ttf C:\\Year\\ 9\\seed42.rs /b.rs\n";
    assert_eq!(rust_files_in(list), [Path::new("C:\\Year 9\\seed42.rs"), Path::new("/b.rs")]);
}

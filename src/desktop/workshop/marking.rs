//! Checks a whole class's files. Each is compiled by itself against the library, so the project is not touched.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::cargo::{Build, ask, json_lines, output_of, tool};
use super::{Lesson, Outcome, Workshop, trouble_with};
use crate::base::error::{Error, Result};

impl Workshop {
    /// Calls `report` with each .rs file in or under `folder`, in the order of their names.
    pub fn mark(
        &self,
        lesson: Lesson,
        folder: &Path,
        mut report: impl FnMut(&Path, Outcome) -> Result<()>,
    ) -> Result<()> {
        if !folder.is_dir() {
            return Err(Error::input(format!("There is no folder \"{}\".", folder.display())));
        }
        let mut files = files_under(folder)?;
        files.retain(|file| file.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("rs")));
        if files.is_empty() {
            return Err(Error::input(format!("There is no .rs file in \"{}\".", folder.display())));
        }
        let (flags, scratch) =
            (self.library_flags()?, tempfile::tempdir().map_err(trouble_with(&std::env::temp_dir()))?);
        for (number, file) in files.iter().enumerate() {
            let program = scratch.path().join(format!("student{number}{}", std::env::consts::EXE_SUFFIX));
            let source = std::path::absolute(file).map_err(trouble_with(file))?;
            let mut rustc = tool("RUSTC", "rustc");
            let compiled =
                output_of(rustc.current_dir(&self.root).args(&flags).arg("-o").arg(&program).arg(source))?;
            let outcome = Outcome::of_errors(json_lines(&compiled.stderr).iter());
            report(
                file.strip_prefix(folder).unwrap_or(file),
                outcome.unwrap_or_else(|| Outcome::Judged(ask(&program, lesson, scratch.path()))),
            )?;
            fs::remove_file(program).ok();
        }
        Ok(())
    }

    /// What rustc needs to build a program as Cargo builds a lesson.
    fn library_flags(&self) -> Result<Vec<OsString>> {
        let Build { messages, remarks } = self.build(&["--lib".into()])?;
        let built = messages.iter().rfind(|message| {
            message["reason"] == "compiler-artifact" && message["target"]["name"] == "turtle_maze"
        });
        let library = built.and_then(|message| message["filenames"][0].as_str());
        let library = Path::new(
            library
                .ok_or_else(|| Error::failure(format!("Cargo could not build the library:\n{remarks}")))?,
        );
        let native = messages
            .iter()
            .filter_map(|message| message["linked_paths"].as_array())
            .flatten()
            .filter_map(|path| path.as_str());
        let fixed = [
            "--edition=2024",
            "--crate-name=student",
            "--error-format=json",
            "-Copt-level=2",
            "-Cdebug-assertions",
        ];
        let paths = [
            format!("--extern=turtle_maze={}", library.display()),
            format!("-Ldependency={}", library.with_file_name("deps").display()),
        ];
        Ok(fixed
            .map(String::from)
            .into_iter()
            .chain(paths)
            .chain(native.map(|path| format!("-L{path}")))
            .map(OsString::from)
            .collect())
    }
}

/// Leaves out what is hidden, such as the `._` twins that a Mac puts on a memory stick, and Cargo's own output.
pub(super) fn files_under(folder: &Path) -> Result<Vec<PathBuf>> {
    let is_wanted = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        entry.depth() == 0 || !(name.starts_with('.') || name == "target")
    };
    let entries = WalkDir::new(folder).sort_by_file_name().into_iter().filter_entry(is_wanted);
    let entries: Vec<DirEntry> =
        entries.collect::<walkdir::Result<_>>().map_err(|error| trouble_with(folder)(error.into()))?;
    Ok(entries.into_iter().map(DirEntry::into_path).filter(|path| !path.is_dir()).collect())
}

/// A spreadsheet would take a field such as `=1+1.rs` for a formula. An apostrophe before it keeps it text.
pub fn csv_line(fields: [&str; 3]) -> String {
    let field = |text: &str| {
        let is_formula =
            text.trim_start().starts_with(['=', '+', '-', '@']) || text.starts_with(['\t', '\r']);
        let text = format!("{}{text}", if is_formula { "'" } else { "" });
        if text.contains([',', ';', '"', '\n', '\r', '\t']) {
            format!("\"{}\"", text.replace('"', "\"\""))
        } else {
            text
        }
    };
    fields.map(field).join(",")
}

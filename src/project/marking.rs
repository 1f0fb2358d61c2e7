//! Checks a whole class's files. Each is compiled by itself against the library, so the project is not touched.

use std::fs;
use std::path::{MAIN_SEPARATOR_STR, Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::compiler::Compiler;
use super::handed_in::{Folder, Kind, Name, Row, is_litter, readable_name};
use super::sandbox::Sandbox;
use super::unzipping::{Unzipper, check_size, under};
use super::{Outcome, Project, trouble_with};
use crate::base::error::{Error, Result};
use crate::course::Lesson;

/// How much of this computer the students' files may reach.
#[derive(Clone, Copy, PartialEq)]
pub enum Trust {
    None,
    /// All that the teacher can.
    Full,
}

enum Judge {
    InSandbox(Sandbox),
    Native(Compiler),
}

impl Project {
    /// Calls `report` with all that is in `class`, a folder or a ZIP, in the order of the names.
    pub fn mark(
        &self,
        lesson: Lesson,
        class: &Path,
        trust: Trust,
        mut report: impl FnMut(&str, Outcome) -> Result<()>,
    ) -> Result<()> {
        let scratch = tempfile::tempdir().map_err(trouble_with(&std::env::temp_dir()))?;
        let mut rows = rows_of(class, lesson, trust, scratch.path())?;
        rows.sort_by(|(one, _), (other, _)| one.cmp(other));
        let has_program = rows.iter().any(|(_, file)| file.is_ok());
        let mut judge = match trust {
            _ if !has_program => None,
            Trust::None => Some(Judge::InSandbox(self.sandbox()?)),
            Trust::Full => Some(Judge::Native(self.compiler()?)),
        };
        for (name, file) in rows {
            let outcome = match (file, &mut judge) {
                (Ok(file), Some(Judge::InSandbox(sandbox))) => sandbox.judge(&file, lesson)?,
                (Ok(file), Some(Judge::Native(compiler))) => compiler.judge(&file, lesson, scratch.path())?,
                (file, _) => Outcome::NotChecked(file.err().unwrap_or_default()),
            };
            report(&name.join(MAIN_SEPARATOR_STR), outcome)?;
        }
        let nothing = || Error::input(format!("There is no .rs file to check in \"{}\".", class.display()));
        has_program.then_some(()).ok_or_else(nothing)
    }
}

fn rows_of(class: &Path, lesson: Lesson, trust: Trust, scratch: &Path) -> Result<Vec<Row<PathBuf>>> {
    if class.is_file() && Kind::of(&class.to_string_lossy()) == Ok(Kind::Zip) {
        let rows = kind_of(class).and_then(|_| Unzipper::open(class, lesson, scratch));
        return rows.map_err(|why| Error::input(format!("Cannot mark \"{}\". {why}", class.display())));
    }
    if !class.is_dir() {
        return Err(Error::input(format!("There is no folder or ZIP \"{}\".", class.display())));
    }
    let mut rows = Vec::new();
    for (name, file) in contents(class)?.rows(lesson) {
        match file.and_then(|file| Ok((kind_of(&file)?, file))) {
            Ok((_, file)) if trust == Trust::None && leads_out_of(class, &file) => {
                let why = "This is a link to a file outside the folder. Put the file itself here.";
                rows.push((name, Err(why.into())));
            }
            Ok((Kind::Zip, zip)) => rows.extend(under(name, Unzipper::open(&zip, lesson, scratch))),
            other => rows.push((name, other.map(|(_, program)| program))),
        }
    }
    Ok(rows)
}

/// A student could hand in a link to the solution, or to a private file that an error message would then quote.
fn leads_out_of(class: &Path, file: &Path) -> bool {
    match (class.canonicalize(), file.canonicalize()) {
        (Ok(class), Ok(file)) => !file.starts_with(class),
        _ => true,
    }
}

fn kind_of(file: &Path) -> std::result::Result<Kind, String> {
    let about = fs::metadata(file).map_err(|error| format!("The file could not be read: {error}."))?;
    if !about.is_file() {
        return Err("This is a link to a folder, or a device. Put the files themselves here.".into());
    }
    let kind = Kind::of(&file.file_name().unwrap_or_default().to_string_lossy())?;
    check_size(kind, about.len()).map(|()| kind)
}

fn contents(class: &Path) -> Result<Folder<PathBuf>> {
    let class = std::path::absolute(class).map_err(trouble_with(class))?;
    let name_of = |path: &Path| -> Name {
        path.strip_prefix(&class)
            .unwrap_or(path)
            .iter()
            .map(|part| readable_name(part.as_encoded_bytes()))
            .collect()
    };
    let is_wanted = |entry: &DirEntry| entry.depth() == 0 || !is_litter(&entry.file_name().to_string_lossy());
    let mut folder = Folder::new();
    for entry in WalkDir::new(&class).into_iter().filter_entry(is_wanted) {
        match entry {
            Ok(entry) if entry.file_type().is_dir() => folder.add(&name_of(entry.path()), None),
            Ok(entry) => folder.add(&name_of(entry.path()), Some(Ok(entry.into_path()))),
            Err(error) if error.depth() == 0 => return Err(trouble_with(&class)(error.into())),
            Err(error) => {
                let name = [name_of(error.path().unwrap_or(&class)), vec![String::new()]].concat();
                let cause = error.io_error().map(ToString::to_string).unwrap_or_default();
                folder.add(&name, Some(Err(format!("The folder could not be read: {cause}."))));
            }
        }
    }
    Ok(folder)
}

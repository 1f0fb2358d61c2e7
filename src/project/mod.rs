//! The project's folder as a student or a teacher works in it.

mod cargo;
mod checking;
mod compiler;
mod csv;
mod handed_in;
mod kit;
mod marking;
mod outcome;
mod printed;
mod reporting;
mod sandbox;
#[cfg(test)]
mod tests;
mod unzipping;

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

pub use checking::{IS_FRESH, replace_if_stale};
pub use csv::{CSV_HEADER, CsvFile, csv_line};
pub use marking::Trust;
pub use outcome::Outcome;
pub use reporting::send_report;

use crate::base::error::{Error, Result};
use crate::course::Lesson;
use crate::platform::output_file::claim_free_name;

pub struct Project {
    root: PathBuf,
}

fn trouble_with(path: &Path) -> impl Fn(io::Error) -> Error {
    move |error| Error::failure(format!("Could not use \"{}\": {error}.", path.display()))
}

/// Notepad adds `.txt` to a name, and Windows hides that. One who cannot see the ending types a second.
fn is_misnamed_exercise(file: &Path) -> bool {
    let name = file.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    ["exercise.rs.txt", "exercise.txt", "exercise.rs.rs"].contains(&&*name)
}

impl Project {
    /// The project that the current folder lies in.
    pub fn here() -> Result<Project> {
        let here = std::env::current_dir().map_err(trouble_with(Path::new(".")))?;
        let is_root =
            |folder: &&Path| folder.join("Cargo.toml").is_file() && folder.join("lessons/originals").is_dir();
        let root = here.ancestors().find(is_root).ok_or_else(|| {
            Error::input("The lessons are not here: go to the project's folder, the one with Cargo.toml and lessons in it, and try again.")
        })?;
        Ok(Project { root: root.into() })
    }

    /// Nothing if it is gone. Comparing bytes sees a save on any file system, with no events and no clock.
    pub fn exercise(&self, lesson: Lesson) -> Vec<u8> {
        fs::read(self.root.join(lesson.file("exercise.rs"))).unwrap_or_default()
    }

    /// Files beside the exercise that a student may take for it, each with its text.
    pub fn misnamed_exercises(&self, lesson: Lesson) -> Vec<(PathBuf, Vec<u8>)> {
        let entries = fs::read_dir(self.root.join(lesson.file(""))).into_iter().flatten().flatten();
        let misnamed = entries.filter(|entry| is_misnamed_exercise(&entry.path()));
        misnamed
            .map(|entry| {
                (lesson.file("").join(entry.file_name()), fs::read(entry.path()).unwrap_or_default())
            })
            .collect()
    }

    pub fn is_untouched(&self, lesson: Lesson) -> bool {
        self.original(lesson).is_ok_and(|original| {
            String::from_utf8_lossy(&self.exercise(lesson)).lines().eq(original.lines())
        })
    }

    /// The hints so far, with one more than last time, and how many there are in all.
    pub fn hints(&self, lesson: Lesson) -> Result<(Vec<String>, usize)> {
        let (file, counter) =
            (self.root.join(lesson.file("hints.txt")), self.root.join(lesson.file(".hints-shown")));
        let text = fs::read_to_string(&file).map_err(trouble_with(&file))?.replace('\r', "");
        let hints: Vec<&str> = text.trim().split("\n\n").collect();
        let before: usize =
            fs::read_to_string(&counter).ok().and_then(|text| text.trim().parse().ok()).unwrap_or(0);
        let shown = before.saturating_add(1).min(hints.len());
        fs::write(&counter, shown.to_string()).map_err(trouble_with(&counter))?;
        Ok((hints[..shown].iter().map(|hint| hint.to_string()).collect(), hints.len()))
    }

    /// Brings the exercise back. Gives the file that keeps the student's version, if that differed.
    pub fn reset(&self, lesson: Lesson) -> Result<Option<PathBuf>> {
        let (exercise, original) = (self.root.join(lesson.file("exercise.rs")), self.original(lesson)?);
        let kept = (exercise.exists() && !self.is_untouched(lesson))
            .then(|| claim_free_name(&exercise.with_file_name("my-exercise.rs")))
            .transpose()
            .map_err(trouble_with(&exercise))?;
        if let Some(kept) = &kept {
            fs::rename(&exercise, kept).map_err(trouble_with(&exercise))?;
        }
        fs::write(&exercise, original).map_err(trouble_with(&exercise))?;
        Ok(kept.map(|kept| kept.strip_prefix(&self.root).unwrap_or(&kept).into()))
    }

    fn original(&self, lesson: Lesson) -> Result<String> {
        let file = self.root.join(format!("lessons/originals/{:02}.txt", lesson.number()));
        fs::read_to_string(&file).map_err(trouble_with(&file))
    }
}

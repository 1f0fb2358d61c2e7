//! One lesson's files: the student's exercise, its original, and the hints.

use std::fs;
use std::path::{Path, PathBuf};

use super::folder::{Project, file_error};
use crate::base::error::Result;
use crate::course::Lesson;
use crate::platform::output_file::claim_free_name;

pub struct Exercise<'a> {
    pub project: &'a Project,
    pub lesson: Lesson,
}

/// The hints that the student has asked for so far.
pub struct Hints {
    pub shown: Vec<String>,
    pub total: usize,
}

/// Notepad adds `.txt` to a name, and Windows hides the ending. A student who cannot see `.rs` types it again.
pub fn is_misnamed_exercise(file: &Path) -> bool {
    let name = file.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    ["exercise.rs.txt", "exercise.txt", "exercise.rs.rs"].contains(&name.as_str())
}

impl Exercise<'_> {
    /// The full path of one of the lesson's files.
    pub fn path(&self, name: &str) -> PathBuf {
        self.project.root.join(self.lesson.file(name))
    }

    pub fn exists(&self) -> bool {
        self.path("exercise.rs").exists()
    }

    /// This is empty if the file is gone.
    pub fn bytes(&self) -> Vec<u8> {
        fs::read(self.path("exercise.rs")).unwrap_or_default()
    }

    /// The exercise as it was before the student changed it.
    pub fn original(&self) -> Result<String> {
        let file = self.project.root.join(format!("lessons/originals/{:02}.txt", self.lesson.number()));
        fs::read_to_string(&file).map_err(file_error(&file))
    }

    /// The lines are compared, because an editor may change the line endings.
    pub fn is_untouched(&self) -> bool {
        let Ok(original) = self.original() else { return false };
        String::from_utf8_lossy(&self.bytes()).lines().eq(original.lines())
    }

    /// Files beside the exercise that a student may mistake for it, each with its content.
    pub fn misnamed_files(&self) -> Vec<(PathBuf, Vec<u8>)> {
        let mut files = Vec::new();
        let Ok(entries) = fs::read_dir(self.path("")) else { return files };
        for entry in entries.flatten() {
            if is_misnamed_exercise(&entry.path()) {
                let name = self.lesson.file("").join(entry.file_name());
                files.push((name, fs::read(entry.path()).unwrap_or_default()));
            }
        }
        files
    }

    /// Each call shows one hint more than the last. A small file beside the hints keeps the count.
    pub fn one_more_hint(&self) -> Result<Hints> {
        let file = self.path("hints.txt");
        let text = fs::read_to_string(&file).map_err(file_error(&file))?.replace('\r', "");
        let mut hints: Vec<String> = text.trim().split("\n\n").map(String::from).collect();
        let total = hints.len();

        let counter = self.path(".hints-shown");
        let shown_before: usize =
            fs::read_to_string(&counter).unwrap_or_default().trim().parse().unwrap_or(0);
        hints.truncate(shown_before.saturating_add(1));
        fs::write(&counter, hints.len().to_string()).map_err(file_error(&counter))?;
        Ok(Hints { shown: hints, total })
    }

    /// Brings the original back. If the student had changed it, this returns the file that keeps their version.
    pub fn reset(&self) -> Result<Option<PathBuf>> {
        let exercise = self.path("exercise.rs");
        let original = self.original()?;
        let mut backup = None;
        if self.exists() && !self.is_untouched() {
            let path = claim_free_name(&self.path("my-exercise.rs")).map_err(file_error(&exercise))?;
            fs::rename(&exercise, &path).map_err(file_error(&exercise))?;
            backup = Some(path.strip_prefix(&self.project.root).unwrap_or(&path).to_owned());
        }
        fs::write(&exercise, original).map_err(file_error(&exercise))?;
        Ok(backup)
    }
}

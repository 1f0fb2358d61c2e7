//! The starter is the text that an exercise has before a student begins. `reset` brings it back, and kits hand it out.

use std::fs;
use std::path::{Path, PathBuf};

use super::exercises::Exercise;
use super::folder::file_error;
use super::outcome::Outcome;
use super::own::folder::STARTER;
use crate::base::error::{Error, Result};
use crate::course::LessonId;
use crate::platform::output_file::claim_free_name;

impl Exercise<'_> {
    fn starter_file(&self) -> PathBuf {
        match self.lesson {
            LessonId::Numbered(lesson) => {
                self.project.root.join(format!("lessons/originals/{:02}.txt", lesson.number()))
            }
            LessonId::Own(_) => self.path(STARTER),
        }
    }

    pub fn starter(&self) -> Result<String> {
        let file = self.starter_file();
        fs::read_to_string(&file).map_err(file_error(&file))
    }

    /// The lines are compared, because an editor may change the line endings.
    pub fn is_untouched(&self) -> bool {
        let Ok(starter) = self.starter() else { return false };
        String::from_utf8_lossy(&self.bytes()).trim_start_matches('\u{feff}').lines().eq(starter.lines())
    }

    pub fn has_changes(&self) -> bool {
        self.exists() && !self.is_untouched()
    }

    /// Brings the starter back. If the student had changed it, this returns the file that keeps their version.
    pub fn reset(&self) -> Result<Option<PathBuf>> {
        let starter = self.starter()?;
        let backup =
            if self.has_changes() { Some(self.keep_copy("my-exercise.rs", &self.bytes())?) } else { None };
        self.write_exercise(&starter)?;
        Ok(backup)
    }

    /// Makes `exercise.rs`, or else `file`, the starter. Returns the file that keeps the earlier starter, if it differs.
    pub fn change_starter(&self, file: Option<&Path>) -> Result<Option<PathBuf>> {
        let exercise = self.path("exercise.rs");
        let text = read_starter(file.unwrap_or(&exercise))?;
        if let Some(own) = self.as_own() {
            own.end_draft();
        }
        let earlier = self.starter().unwrap_or_default();
        if text.lines().eq(earlier.lines()) {
            return Ok(None);
        }
        let kept = self.keep_copy("my-exercise-earlier-starter.rs", earlier.as_bytes())?;
        let was_untouched = self.is_untouched();
        self.save_starter(&text)?;
        if was_untouched {
            self.write_exercise(&text)?;
        } else {
            self.reset()?;
        }
        Ok(Some(kept))
    }

    /// Makes the text that is in `exercise.rs` the starter, and keeps nothing of the earlier one.
    pub(super) fn save_draft_as_starter(&self) -> Result<()> {
        self.save_starter(&read_starter(&self.path("exercise.rs"))?)
    }

    fn save_starter(&self, text: &str) -> Result<()> {
        let file = self.starter_file();
        fs::write(&file, text).map_err(file_error(&file))
    }

    fn write_exercise(&self, text: &str) -> Result<()> {
        let file = self.path("exercise.rs");
        fs::write(&file, text).map_err(file_error(&file))
    }

    /// Saves a file beside the exercise, with a number in its name if that name is taken.
    fn keep_copy(&self, name: &str, content: &[u8]) -> Result<PathBuf> {
        let path = claim_free_name(&self.path(name)).map_err(file_error(&self.path(name)))?;
        fs::write(&path, content).map_err(file_error(&path))?;
        Ok(path.strip_prefix(&self.project.root).unwrap_or(&path).to_owned())
    }
}

fn read_starter(file: &Path) -> Result<String> {
    match Outcome::read_source(file) {
        Ok(text) => Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n")),
        Err(outcome) => Err(Error::input(format!(
            "\"{}\" cannot be the starter: {}",
            file.display(),
            outcome.line_for_teacher()
        ))),
    }
}

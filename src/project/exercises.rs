//! One lesson's files: the student's exercise, its starter, and the hints.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::folder::{Project, file_error};
use super::own::folder::OwnFolder;
use super::own::{FOLDER_VARIABLE, OwnExercise, plain_name};
use crate::base::error::{Error, Result};
use crate::base::words::{Word, list};
use crate::course::{Lesson, LessonId};

pub struct Exercise<'a> {
    pub project: &'a Project,
    pub lesson: LessonId,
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

impl Project {
    pub fn own_exercises(&self) -> Vec<OwnExercise<'_>> {
        OwnFolder::all(&self.root).iter().map(|folder| OwnExercise::new(self, &folder.name)).collect()
    }
}

impl<'a> Exercise<'a> {
    /// The lessons of the course, and then the teacher's own exercises.
    pub fn all(project: &'a Project) -> Vec<Exercise<'a>> {
        let numbered = Lesson::all().map(|lesson| Exercise { project, lesson: lesson.into() });
        numbered.chain(project.own_exercises().iter().map(OwnExercise::exercise)).collect()
    }

    /// Reads a lesson's number, or the name or the path of an own exercise.
    pub fn named(project: &'a Project, text: &str) -> Result<Exercise<'a>> {
        if let Some(lesson) = Lesson::named(text) {
            return Ok(Exercise { project, lesson: lesson.into() });
        }
        let last_part = text.split(['/', '\\']).rfind(|part| !part.is_empty()).unwrap_or_default();
        let own_exercises = project.own_exercises();
        let mut choices = vec![format!("1 to {}", Lesson::all().count())];
        for own in &own_exercises {
            if plain_name(&own.folder.name) == plain_name(last_part) {
                own.folder.check_name().map_err(Error::input)?;
                return Ok(own.exercise());
            }
            choices.push(own.folder.name.clone());
        }
        Err(Error::input(format!("There is no lesson {text:?}: use {}.", list(&choices, "or"))))
    }

    pub fn as_own(&self) -> Option<OwnExercise<'a>> {
        match &self.lesson {
            LessonId::Own(name) => Some(OwnExercise::new(self.project, name)),
            LessonId::Numbered(_) => None,
        }
    }

    /// The full path of one of the lesson's files.
    pub fn path(&self, name: &str) -> PathBuf {
        self.project.root.join(self.lesson.file(name))
    }

    /// A command that starts a program for this lesson.
    pub fn command_for(&self, program: &Path) -> Command {
        let mut command = Command::new(program);
        if let Some(own) = self.as_own() {
            command.env(FOLDER_VARIABLE, own.folder.path);
        }
        command
    }

    pub fn exists(&self) -> bool {
        self.path("exercise.rs").exists()
    }

    /// This is empty if the file is gone.
    pub fn bytes(&self) -> Vec<u8> {
        fs::read(self.path("exercise.rs")).unwrap_or_default()
    }

    /// Files beside the exercise that a student may mistake for it, each with its content.
    pub fn misnamed_files(&self) -> Vec<(PathBuf, Vec<u8>)> {
        let mut files = Vec::new();
        let Ok(entries) = fs::read_dir(self.path("")) else { return files };
        for entry in entries.flatten() {
            if is_misnamed_exercise(&entry.path()) {
                let name = self.lesson.folder().join(entry.file_name());
                files.push((name, fs::read(entry.path()).unwrap_or_default()));
            }
        }
        files
    }

    /// An empty line ends a hint. A teacher may have left the hints out.
    pub fn hints(&self) -> Vec<String> {
        let bytes = fs::read(self.path("hints.txt")).unwrap_or_default();
        let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
        let lines: Vec<&str> = text.lines().map(str::trim_end).collect();
        lines
            .split(|line| line.is_empty())
            .filter(|hint| !hint.is_empty())
            .map(|hint| hint.join("\n"))
            .collect()
    }

    /// Each call shows one hint more than the last. A small file beside the hints keeps the count.
    pub fn one_more_hint(&self) -> Result<Hints> {
        let mut hints = self.hints();
        let total = hints.len();
        let counter = self.path(".hints-shown");
        let shown_before: usize =
            fs::read_to_string(&counter).unwrap_or_default().trim().parse().unwrap_or(0);
        hints.truncate(shown_before.saturating_add(1));
        fs::write(&counter, hints.len().to_string()).map_err(file_error(&counter))?;
        Ok(Hints { shown: hints, total })
    }
}

//! The lessons that a student can work on, which are read from the folders in lessons/.

use std::collections::{BTreeMap, BTreeSet};
use std::{fs, io};

use axum::http::StatusCode;
use serde::{Deserialize, Serialize};

use crate::error::{ApiError, Result};
use crate::language::Language;

/// A lesson's number. The free sketch counts as lesson 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Lesson(pub u8);

impl Lesson {
    pub const SKETCH: Lesson = Lesson(0);

    /// Returns the name of the folder in which the class's work on this lesson is saved.
    pub fn folder_name(self) -> String {
        if self == Lesson::SKETCH { "sketch".into() } else { format!("{:02}", self.0) }
    }

    pub fn from_folder_name(name: &str) -> Option<Lesson> {
        let lesson = name.parse().map_or(Lesson::SKETCH, Lesson);
        if lesson.folder_name() == name { Some(lesson) } else { None }
    }

    /// Returns the name that compile errors and panics give to the student's file.
    pub fn file_name(self) -> &'static str {
        if self == Lesson::SKETCH { "sketch.rs" } else { "exercise.rs" }
    }

    pub fn in_language(self, language: Language) -> Exercise {
        Exercise { lesson: self, language }
    }

    pub fn exercises(self) -> [Exercise; 2] {
        Language::ALL.map(|language| self.in_language(language))
    }
}

/// A lesson, or the sketch, in one language. A student has a separate file, progress and mark for each exercise.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Exercise {
    pub lesson: Lesson,
    pub language: Language,
}

pub struct Course {
    lessons: BTreeSet<Lesson>,
    solutions: BTreeMap<Exercise, String>,
}

impl Course {
    /// Every folder whose name begins with a number, such as `05_walls`, is a lesson.
    pub fn read() -> io::Result<Course> {
        let mut lessons = BTreeSet::new();
        let mut solutions = BTreeMap::new();
        for entry in fs::read_dir(toolchain::in_project("lessons"))?.flatten() {
            let name = entry.file_name().to_string_lossy().into_owned();
            let prefix = name.split('_').next().unwrap_or_default();
            let Ok(number) = prefix.parse() else { continue };
            lessons.insert(Lesson(number));
            for exercise in Lesson(number).exercises() {
                let file = entry.path().join(format!("solution{}", exercise.language.extension()));
                // A lesson that a teacher has added may have no solution in Python.
                if exercise.language == Language::Rust || file.exists() {
                    solutions.insert(exercise, fs::read_to_string(file)?);
                }
            }
        }
        Ok(Course { lessons, solutions })
    }

    /// Returns the lessons in order, without the sketch.
    pub fn lessons(&self) -> Vec<Lesson> {
        self.lessons.iter().copied().collect()
    }

    pub fn solution(&self, exercise: Exercise) -> Option<&str> {
        self.solutions.get(&exercise).map(String::as_str)
    }

    pub fn check_exists(&self, lesson: Lesson) -> Result<()> {
        if lesson == Lesson::SKETCH || self.lessons.contains(&lesson) {
            return Ok(());
        }
        let last = self.lessons.len();
        let message = format!("There is no lesson {}: use 1 to {last}, or 0 for the sketch.", lesson.0);
        Err(ApiError::new(StatusCode::BAD_REQUEST, message))
    }
}

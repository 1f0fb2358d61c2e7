//! What a piece of work is: an answer to a lesson, or the free sketch.

use std::collections::BTreeMap;
use std::{fs, io};

use axum::http::StatusCode;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::limits;
use crate::refusal::{Result, refuse};

/// By its number. The sketch is 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Lesson(pub u8);

impl Lesson {
    pub const SKETCH: Lesson = Lesson(0);

    pub fn folder(self) -> String {
        if self == Lesson::SKETCH { "sketch".into() } else { format!("{:02}", self.0) }
    }

    pub fn of_folder(name: &str) -> Option<Lesson> {
        let lesson = name.parse().map_or(Lesson::SKETCH, Lesson);
        (lesson.folder() == name).then_some(lesson)
    }

    /// What errors and panics call the student's file.
    pub fn file_name(self) -> &'static str {
        if self == Lesson::SKETCH { "sketch.rs" } else { "exercise.rs" }
    }
}

/// Each lesson, with its solution.
pub struct Course(BTreeMap<Lesson, String>);

impl Course {
    pub fn read() -> io::Result<Course> {
        let mut solutions = BTreeMap::new();
        for entry in fs::read_dir(toolchain::in_project("lessons"))?.flatten() {
            if let Some(Ok(number)) = entry.file_name().to_string_lossy().split('_').next().map(str::parse) {
                solutions.insert(Lesson(number), fs::read_to_string(entry.path().join("solution.rs"))?);
            }
        }
        Ok(Course(solutions))
    }

    pub fn lessons(&self) -> impl Iterator<Item = Lesson> {
        self.0.keys().copied()
    }

    pub fn solution(&self, lesson: Lesson) -> Option<&str> {
        self.0.get(&lesson).map(String::as_str)
    }

    pub fn check(&self, lesson: Lesson) -> Result<Lesson> {
        if lesson == Lesson::SKETCH || self.0.contains_key(&lesson) {
            return Ok(lesson);
        }
        let sentence =
            format!("There is no lesson {}: use 1 to {}, or 0 for the sketch.", lesson.0, self.0.len());
        Err(refuse(StatusCode::BAD_REQUEST, sentence))
    }
}

pub fn check_size(source: &str) -> Result<()> {
    if source.len() <= limits::SOURCE_BYTES {
        return Ok(());
    }
    let sentence =
        format!("The program has {} bytes, and the limit is 64 KiB. Make it shorter.", source.len());
    Err(refuse(StatusCode::PAYLOAD_TOO_LARGE, sentence))
}

/// It stands for a text: for a version of a file, or for a token that is not to be stored.
pub fn digest(text: &str) -> String {
    format!("{:x}", Sha256::digest(text))
}

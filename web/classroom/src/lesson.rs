//! What a student can work on: a lesson of the course, the sketch, or one of the teacher's own exercises.

use std::fmt;

use axum::http::StatusCode;
use serde::{Deserialize, Serialize};

use crate::error::{ApiError, Result};
use crate::language::Language;

/// The work on each own exercise is saved in a folder inside this one.
pub const OWN_FOLDER: &str = "own";
const MAX_OWN_NAME_LENGTH: usize = 40;

/// In JSON, a lesson is a number or a string. The lessons of the course sort before the teacher's own.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(untagged, try_from = "UncheckedLesson")]
pub enum Lesson {
    /// The free sketch counts as lesson 0.
    Numbered(u8),
    /// The name becomes part of a path, so a name from outside must go through [`Lesson::parse`].
    Own(String),
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a lesson's number, or the name of an own exercise")]
enum UncheckedLesson {
    Number(u8),
    /// The keys of a JSON object are strings, so this may be a number too.
    Text(String),
}

impl TryFrom<UncheckedLesson> for Lesson {
    type Error = String;

    fn try_from(lesson: UncheckedLesson) -> std::result::Result<Lesson, String> {
        match lesson {
            UncheckedLesson::Number(number) => Ok(Lesson::Numbered(number)),
            UncheckedLesson::Text(text) => Lesson::parse(&text).map_err(|error| error.message),
        }
    }
}

impl Lesson {
    pub const SKETCH: Lesson = Lesson::Numbered(0);

    /// Reads a number or a name. The lesson need not exist.
    pub fn parse(text: &str) -> Result<Lesson> {
        if let Ok(number) = text.parse() {
            return Ok(Lesson::Numbered(number));
        }
        let is_a_name = text.starts_with(|c: char| c.is_ascii_lowercase())
            && text.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '_')
            && text.len() <= MAX_OWN_NAME_LENGTH;
        if !is_a_name {
            let message = "That is neither a lesson's number nor the name of an own exercise.";
            return Err(ApiError::new(StatusCode::BAD_REQUEST, message));
        }
        Ok(Lesson::Own(text.into()))
    }

    pub fn is_own(&self) -> bool {
        matches!(self, Lesson::Own(_))
    }

    /// Returns the path of the folder in which the class's work on this lesson is saved.
    pub fn folder_name(&self) -> String {
        match self {
            Lesson::Numbered(0) => "sketch".into(),
            Lesson::Numbered(number) => format!("{number:02}"),
            Lesson::Own(name) => format!("{OWN_FOLDER}/{name}"),
        }
    }

    pub fn from_folder_name(path: &str) -> Option<Lesson> {
        let name = path.rsplit('/').next()?;
        let lesson = if path == "sketch" { Lesson::SKETCH } else { Lesson::parse(name).ok()? };
        if lesson.folder_name() == path { Some(lesson) } else { None }
    }

    /// Returns the name that compile errors and panics give to the student's file.
    pub fn file_name(&self) -> &'static str {
        if *self == Lesson::SKETCH { "sketch.rs" } else { "exercise.rs" }
    }

    pub fn in_language(&self, language: Language) -> Exercise {
        Exercise { lesson: self.clone(), language }
    }

    pub fn exercises(&self) -> [Exercise; 2] {
        Language::ALL.map(|language| self.in_language(language))
    }
}

impl fmt::Display for Lesson {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Lesson::Numbered(number) => write!(f, "{number}"),
            Lesson::Own(name) => f.write_str(name),
        }
    }
}

/// A lesson, or the sketch, in one language. A student has a separate file, progress and mark for each exercise.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Exercise {
    pub lesson: Lesson,
    pub language: Language,
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_lesson_keeps_its_form_in_json_and_in_the_folder() {
        for (value, folder) in
            [(json!(0), "sketch"), (json!(5), "05"), (json!("dead_ends2"), "own/dead_ends2")]
        {
            let lesson: Lesson = serde_json::from_value(value.clone()).unwrap();
            assert_eq!(json!(lesson), value);
            assert_eq!(lesson.folder_name(), folder);
            assert_eq!(Lesson::from_folder_name(folder), Some(lesson));
        }
        for folder in ["5", "00", "progress", "own", "own/05", "own/Ada.rs"] {
            assert_eq!(Lesson::from_folder_name(folder), None, "{folder}");
        }
    }

    #[test]
    fn a_name_is_never_a_path() {
        for name in ["", "..", "a/b", "a.b", "Junctions", "_a", "2a", "256", "é", &"a".repeat(41)] {
            assert!(serde_json::from_value::<Lesson>(json!(name)).is_err(), "{name}");
        }
    }
}

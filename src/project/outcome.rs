//! What comes of checking one file.

use std::fs;
use std::io::ErrorKind;
use std::path::Path;

use serde_json::Value;

use super::printed::Printed;
use crate::course::advice::{OF_LIBRARIES, advice_on, primary_span};
use crate::course::{LessonReport, lookalikes};
use crate::player::Report;

const SAVE_AS_UTF8: &str = "Save the file as UTF-8. In Notepad: File, Save As, and UTF-8 under Encoding. \
    In VS Code: click the encoding in the bottom bar, then Save with Encoding.";

pub enum Outcome {
    Judged(Report, Printed),
    Broken {
        /// The compiler's first complaint, in one line.
        summary: String,
        /// What to do about that, in plain words.
        advice: Option<String>,
        /// All that the compiler said.
        messages: String,
    },
    /// With the reason.
    NotChecked(String),
}

impl Outcome {
    pub fn has_passed(&self) -> bool {
        matches!(self, Outcome::Judged(verdict, _) if verdict.passed)
    }

    pub fn state(&self) -> &'static str {
        match self {
            Outcome::Judged(verdict, _) if verdict.passed => "passed",
            Outcome::Judged(..) => "not yet",
            Outcome::Broken { .. } => "does not compile",
            Outcome::NotChecked(_) => "not checked",
        }
    }

    /// The text of a student's file, or else why it is not worth compiling.
    pub(super) fn read_source(file: &Path) -> Result<String, Box<Outcome>> {
        let outcome = match fs::read_to_string(file) {
            Ok(text) if text.trim_start_matches('\u{feff}').trim().is_empty() => {
                Outcome::NotChecked("The file is empty. Was it saved?".into())
            }
            Ok(text) => return Ok(text),
            Err(error) if error.kind() == ErrorKind::InvalidData => Outcome::Broken {
                summary: "the file's encoding, which is not UTF-8".into(),
                advice: Some(SAVE_AS_UTF8.into()),
                messages: String::new(),
            },
            Err(error) => Outcome::NotChecked(format!("The file could not be read: {error}.")),
        };
        Err(Box::new(outcome))
    }

    /// From the compiler's errors in the program with this text.
    pub(super) fn of_errors(errors: &[&Value], source: &str) -> Option<Outcome> {
        let first = errors.first()?;
        if OF_LIBRARIES.iter().any(|&code| first["code"]["code"] == code) {
            return Some(Outcome::NotChecked(
                "Another build has just changed the library. Try again.".into(),
            ));
        }
        let place = primary_span(first);
        // An error in the student's file has a place or a code. One of the linker's, or of a full disk, has neither.
        if place.is_null() && first["code"].is_null() {
            let cause = first["message"].as_str().unwrap_or_default();
            return Some(Outcome::NotChecked(format!(
                "The compiler could not finish, and found no error in the file. It says: {cause}."
            )));
        }
        let line = as_written(place)["line_start"].as_u64().map(|line| format!("line {line}"));
        let parts = [line.as_deref(), first["message"].as_str(), place["label"].as_str()];
        Some(Outcome::Broken {
            summary: parts
                .into_iter()
                .flatten()
                .filter(|part| !part.is_empty())
                .collect::<Vec<_>>()
                .join(": "),
            advice: lookalikes::advice_on(source).or(advice_on(first).map(String::from)),
            messages: errors.iter().filter_map(|error| error["rendered"].as_str()).collect(),
        })
    }

    /// All that a student is told. The last line is the verdict.
    pub fn report(&self, lesson: usize) -> String {
        match self {
            Outcome::Judged(report, printed) => {
                format!("{printed}{}", LessonReport { lesson, report: report.clone() }.verdict_line())
            }
            Outcome::Broken { summary, advice, messages } => {
                let advice = advice.as_ref().map(|advice| format!("{advice}\n\n")).unwrap_or_default();
                format!("{advice}{messages}Lesson {lesson}: does not compile. Begin with {summary}.")
            }
            Outcome::NotChecked(why) => format!("Lesson {lesson}: not checked. {why}"),
        }
    }

    /// What a teacher is told, in one line.
    pub fn reason(&self) -> String {
        match self {
            Outcome::Judged(verdict, _) => verdict.message.clone(),
            Outcome::Broken { summary, advice: Some(advice), .. } => format!("{summary}. {advice}"),
            Outcome::Broken { summary: reason, .. } | Outcome::NotChecked(reason) => reason.clone(),
        }
    }
}

/// What is wrong inside a macro is told by the line that calls it.
fn as_written(span: &Value) -> &Value {
    let expansion = &span["expansion"];
    if expansion.is_null() || expansion["macro_decl_name"] == "include!" {
        span
    } else {
        as_written(&expansion["span"])
    }
}

//! The result of checking one file.

use std::fs;
use std::io::ErrorKind;
use std::path::Path;

use super::printed::Printed;
use crate::course::advice::{Diagnostic, Span, advice_on};
use crate::course::{LessonId, LessonReport, lookalikes};
use crate::player::VerdictReport;

const SAVE_AS_UTF8: &str = "Save the file as UTF-8. In Notepad: File, Save As, and UTF-8 under Encoding. \
    In VS Code: click the encoding in the bottom bar, then Save with Encoding.";

pub enum Outcome {
    Judged(VerdictReport, Printed),
    DoesNotCompile {
        /// The compiler's first error, in one line, with no mark at its end.
        summary: String,
        /// The line of code that has that error, if it is known.
        code: Option<String>,
        /// What to do about that error, in plain words.
        advice: Option<String>,
        /// All that the compiler said.
        messages: String,
    },
    /// The string says why. It is not the fault of the student's code.
    NotChecked(String),
}

impl Outcome {
    pub fn has_passed(&self) -> bool {
        matches!(self, Outcome::Judged(report, _) if report.passed)
    }

    pub fn state(&self) -> &'static str {
        match self {
            Outcome::Judged(report, _) if report.passed => "passed",
            Outcome::Judged(..) => "not yet",
            Outcome::DoesNotCompile { .. } => "does not compile",
            Outcome::NotChecked(_) => "not checked",
        }
    }

    /// Reads a student's file. The error is the outcome for a file that is not worth compiling.
    pub fn read_source(file: &Path) -> Result<String, Box<Outcome>> {
        let outcome = match fs::read_to_string(file) {
            Ok(text) if text.trim_start_matches('\u{feff}').trim().is_empty() => {
                Outcome::NotChecked("The file is empty. Was it saved?".into())
            }
            Ok(text) => return Ok(text),
            Err(error) if error.kind() == ErrorKind::InvalidData => Outcome::DoesNotCompile {
                summary: "the file's encoding, which is not UTF-8".into(),
                code: None,
                advice: Some(SAVE_AS_UTF8.into()),
                messages: String::new(),
            },
            Err(error) => Outcome::NotChecked(format!("The file could not be read: {error}.")),
        };
        Err(Box::new(outcome))
    }

    /// Returns `None` if there are no errors. `source` is the text that was compiled.
    pub fn from_errors(errors: &[&Diagnostic], source: &str) -> Option<Outcome> {
        let first = errors.first()?;
        if first.is_about_a_library() {
            return Some(Outcome::NotChecked(
                "Another build has just changed the library. Try again.".into(),
            ));
        }
        // An error in the student's file has a span or a code. An error of the linker, or of a full disk, has neither.
        if first.primary_span().is_none() && first.code.is_none() {
            return Some(Outcome::NotChecked(format!(
                "The compiler could not finish, and found no error in the file. It says: {}.",
                first.summary()
            )));
        }
        let advice = lookalikes::advice_on(source).or_else(|| advice_on(first));
        // If an exercise has no `main`, rustc points at the file that includes it, which is not the student's.
        if first.primary_span().is_some_and(|span| span.file_name.ends_with("target.rs")) {
            let summary = first.summary();
            return Some(Outcome::DoesNotCompile { summary, code: None, advice, messages: String::new() });
        }
        let summary = match first.primary_span() {
            Some(span) => format!("line {}: {}", outside_macros(span).line_start, first.summary()),
            None => first.summary(),
        };
        Some(Outcome::DoesNotCompile {
            summary,
            code: first
                .primary_span()
                .and_then(|span| Some(outside_macros(span).text.first()?.text.trim().into())),
            advice,
            messages: errors.iter().filter_map(|error| error.rendered.as_deref()).collect(),
        })
    }

    /// The last line of this text is the verdict line.
    pub fn text_for_student(&self, lesson: &LessonId) -> String {
        let lesson = lesson.to_string();
        match self {
            Outcome::Judged(report, printed) => {
                format!("{printed}{}", LessonReport { lesson, report: report.clone() }.verdict_line())
            }
            Outcome::DoesNotCompile { summary, advice, messages, .. } => {
                let advice = advice.as_ref().map(|advice| format!("{advice}\n\n")).unwrap_or_default();
                format!("{advice}{messages}Lesson {lesson}: does not compile. Begin with {summary}.")
            }
            Outcome::NotChecked(why) => format!("Lesson {lesson}: not checked. {why}"),
        }
    }

    pub fn line_for_teacher(&self) -> String {
        match self {
            Outcome::Judged(report, _) => report.message.clone(),
            Outcome::DoesNotCompile { summary, advice: Some(advice), .. } => format!("{summary}. {advice}"),
            Outcome::DoesNotCompile { summary, advice: None, .. } => summary.clone(),
            Outcome::NotChecked(why) => why.clone(),
        }
    }
}

/// An error inside a macro is reported at the line that calls the macro.
///
/// The whole exercise is inside the `include!` of its target.rs, so that macro does not count.
fn outside_macros(span: &Span) -> &Span {
    match &span.expansion {
        Some(expansion) if expansion.macro_decl_name != "include!" => outside_macros(&expansion.span),
        _ => span,
    }
}

#[test]
fn a_failure_of_the_linker_is_not_the_students() {
    let message = "linking with `cc` failed: exit status: 1".into();
    let error = Diagnostic { level: "error".into(), message, ..Diagnostic::default() };
    let outcome = Outcome::from_errors(&[&error], "").unwrap();
    assert_eq!(outcome.state(), "not checked");
    assert!(outcome.line_for_teacher().contains("linking with `cc` failed"));
}

//! What a judge says about a student's work, as data. It is put into words only when it is shown.

mod report;

use std::fmt::Debug;
use std::sync::Arc;

pub use report::VerdictReport;

use crate::base::failure::Failure;
use crate::base::geometry::Curve;
pub use crate::base::source::CodeLanguage;
use crate::turtle::SourceLine;

/// One thing that a judge has found: a fault, its cause, praise or a remark.
///
/// A judge lists its findings in enums. The name of a variant is its id, and the fields are its arguments.
pub trait Finding: Debug + Send + Sync + 'static {
    /// A name such as `robot/missing-not`. It stays the same when the words change.
    fn id(&self) -> &str;

    fn words(&self, language: CodeLanguage) -> String;

    /// What to look at if nothing more is known. A verdict that has notes shows those instead.
    fn hint(&self, _language: CodeLanguage) -> Option<String> {
        None
    }
}

/// The message of a verdict is its context, then its finding, and then its notes.
#[derive(Debug, Clone, serde::Serialize, serde::Deserialize)]
#[serde(into = "report::MarkedReport", from = "report::MarkedReport")]
pub struct Verdict {
    pub passed: bool,
    /// Where it happened, such as "On another maze:" and "Line 12:".
    context: Vec<Arc<dyn Finding>>,
    /// What happened.
    finding: Arc<dyn Finding>,
    /// The causes of a fault, or the remarks on a right answer.
    notes: Vec<Arc<dyn Finding>>,
    pub language: CodeLanguage,
    /// What to mark in the picture, in the turtle's units. While a maze is being drawn, only the first mark is shown.
    pub marks: Vec<Curve>,
    /// The student's file, and the line to highlight in it.
    pub location: Option<(String, u32)>,
    /// The step of the animation at which things go wrong, if that is before its end.
    pub step: Option<usize>,
    /// Whether the judge saw the cause. If so, no guess from other mazes replaces it.
    pub is_certain: bool,
    /// Whether we stopped waiting for the student's function. If so, it may still be running.
    pub is_hang: bool,
    /// Whether the finding says its own cause, so that a judge's guess could only mislead.
    explains_itself: bool,
}

impl Verdict {
    pub fn pass(praise: impl Finding) -> Verdict {
        Verdict { passed: true, ..Verdict::fail(praise) }
    }

    pub fn fail(fault: impl Finding) -> Verdict {
        Verdict {
            passed: false,
            context: Vec::new(),
            finding: Arc::new(fault),
            notes: Vec::new(),
            language: CodeLanguage::current(),
            marks: Vec::new(),
            location: None,
            step: None,
            is_certain: false,
            is_hang: false,
            explains_itself: false,
        }
    }

    /// Puts this before everything else in the message.
    pub fn in_context(mut self, context: impl Finding) -> Verdict {
        self.context.insert(0, Arc::new(context));
        self
    }

    /// Adds a cause or a remark.
    pub fn with_note(mut self, note: impl Finding) -> Verdict {
        if !self.explains_itself {
            self.notes.push(Arc::new(note));
        }
        self
    }

    /// Adds any number of notes. An `Option` works here too.
    pub fn with_notes(mut self, notes: impl IntoIterator<Item = impl Finding>) -> Verdict {
        for note in notes {
            self = self.with_note(note);
        }
        self
    }

    /// Keeps what happened, and replaces the causes that were found so far with a better one.
    pub fn with_only_cause(mut self, cause: impl Finding) -> Verdict {
        self.notes.clear();
        self.with_note(cause)
    }

    /// Says something else about the same line, step and marks.
    pub fn with_finding(self, finding: impl Finding) -> Verdict {
        Verdict {
            context: Vec::new(),
            finding: Arc::new(finding),
            notes: Vec::new(),
            explains_itself: false,
            ..self
        }
    }

    /// Names the student's line, if it is known.
    pub fn at_line(mut self, line: Option<SourceLine>) -> Verdict {
        let Some(line) = line else { return self };
        self.location = Some((line.file.into(), line.number));
        self.in_context(AtLine(line.number))
    }

    pub fn at_step(self, step: Option<usize>) -> Verdict {
        Verdict { step, ..self }
    }

    pub fn with_marks(self, marks: impl IntoIterator<Item = Curve>) -> Verdict {
        Verdict { marks: marks.into_iter().collect(), ..self }
    }

    /// For a fault that was found on another maze than the one on show, where its marks and its step mean nothing.
    pub fn without_marks_or_step(self) -> Verdict {
        Verdict { marks: Vec::new(), step: None, ..self }
    }

    pub fn certain(self) -> Verdict {
        Verdict { is_certain: true, ..self }
    }

    pub fn stopped_by(self, failure: &Failure) -> Verdict {
        Verdict { is_hang: failure.kind.is_hang(), ..self }
    }

    /// The ids of the finding and its notes, joined by `+`. Two programs with the same fault get the same id.
    pub fn id(&self) -> String {
        let mut ids = vec![self.finding.id()];
        ids.extend(self.notes.iter().map(|note| note.id()));
        ids.join("+")
    }

    pub fn message(&self) -> String {
        let mut sentences = Vec::new();
        for context in &self.context {
            sentences.push(context.words(self.language));
        }
        sentences.push(self.finding.words(self.language));
        for note in &self.notes {
            sentences.push(note.words(self.language));
        }
        if self.notes.is_empty() {
            sentences.extend(self.finding.hint(self.language));
        }
        sentences.retain(|sentence| !sentence.is_empty());
        sentences.join(" ")
    }
}

impl From<Failure> for Verdict {
    fn from(failure: Failure) -> Verdict {
        Verdict {
            location: failure.location.clone(),
            is_hang: failure.kind.is_hang(),
            explains_itself: failure.kind.is_only_in_python(),
            ..Verdict::fail(failure)
        }
    }
}

impl Finding for Failure {
    fn id(&self) -> &str {
        self.kind.id()
    }

    fn words(&self, _language: CodeLanguage) -> String {
        self.summary()
    }

    fn hint(&self, _language: CodeLanguage) -> Option<String> {
        self.kind.advice().map(String::from)
    }
}

#[derive(Debug)]
struct AtLine(u32);

impl Finding for AtLine {
    fn id(&self) -> &str {
        "at-line"
    }

    fn words(&self, _language: CodeLanguage) -> String {
        format!("Line {}:", self.0)
    }
}

#[test]
fn a_cause_replaces_the_hint_and_the_line_is_no_part_of_the_id() {
    use crate::base::failure::FailureKind;
    let line = SourceLine { file: "exercise.rs", number: 12 };
    let verdict = Verdict::from(Failure::from(FailureKind::Crashed)).at_line(Some(line));
    assert_eq!(verdict.id(), "failure/crashed");
    assert_eq!(verdict.message(), format!("Line 12: {}", Failure::from(FailureKind::Crashed)));

    let cause = Failure::from(FailureKind::Exited);
    let verdict = verdict.with_note(Failure::from(FailureKind::TimedOut)).with_only_cause(cause.clone());
    assert_eq!(verdict.id(), "failure/crashed+failure/exited");
    assert_eq!(verdict.message(), format!("Line 12: The program crashed. {}", cause.summary()));
    assert_eq!(Verdict::from(verdict.report()).report(), verdict.report());
}

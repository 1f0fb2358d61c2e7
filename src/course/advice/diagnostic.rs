//! An error or a warning, in the JSON that rustc prints. Only the fields that we use are here.

use serde::Deserialize;

/// rustc's codes for a library that is missing or does not fit. Such an error is not the student's fault.
const LIBRARY_ERRORS: [&str; 7] = ["E0460", "E0461", "E0462", "E0464", "E0514", "E0519", "E0786"];
/// rustc's code for mismatched types.
const MISMATCH: &str = "E0308";

#[derive(Debug, Default, Deserialize)]
pub struct Diagnostic {
    pub message: String,
    pub level: String,
    pub code: Option<Code>,
    pub spans: Vec<Span>,
    /// The notes and the suggestions under the message.
    pub children: Vec<Diagnostic>,
    /// The whole diagnostic, as a terminal shows it.
    pub rendered: Option<String>,
}

#[derive(Debug, Deserialize)]
pub struct Code {
    code: String,
}

/// A piece of source code that rustc points at. Lines and columns count from 1, and columns count characters.
#[derive(Debug, Deserialize)]
#[allow(dead_code, reason = "only web/sandbox needs the columns")]
pub struct Span {
    pub file_name: String,
    pub line_start: usize,
    pub line_end: usize,
    pub column_start: usize,
    pub column_end: usize,
    pub is_primary: bool,
    pub label: Option<String>,
    pub text: Vec<QuotedLine>,
    /// In a suggestion, this is the code that rustc would put here.
    suggested_replacement: Option<String>,
    /// This is set if the code came from a macro.
    pub expansion: Option<Box<Expansion>>,
}

#[derive(Debug, Deserialize)]
pub struct QuotedLine {
    pub text: String,
    highlight_start: usize,
    highlight_end: usize,
}

#[derive(Debug, Deserialize)]
#[allow(dead_code, reason = "only the lessons command needs the macro's name")]
pub struct Expansion {
    /// Where the macro was called.
    pub span: Span,
    pub macro_decl_name: String,
}

impl Diagnostic {
    /// Reads what rustc printed with `--error-format=json`, and skips any line that is not a diagnostic.
    pub fn read_all(output: &str) -> Vec<Diagnostic> {
        output.lines().filter_map(|line| serde_json::from_str(line).ok()).collect()
    }

    pub fn is_error(&self) -> bool {
        self.level == "error"
    }

    /// A code such as `E0308`, or the name of a lint. It is empty if there is none.
    pub fn code(&self) -> &str {
        self.code.as_ref().map_or("", |code| &code.code)
    }

    pub fn is_about_a_library(&self) -> bool {
        LIBRARY_ERRORS.contains(&self.code())
    }

    /// Where rustc's arrow points.
    pub fn primary_span(&self) -> Option<&Span> {
        self.spans.iter().find(|span| span.is_primary)
    }

    /// The words beside the arrow. They are empty if there are none.
    pub fn label(&self) -> &str {
        self.primary_span().and_then(|span| span.label.as_deref()).unwrap_or_default()
    }

    /// The error in one line. It has no mark at its end, so the caller can put a full stop there.
    pub fn summary(&self) -> String {
        let first_line = self.message.lines().next().unwrap_or_default();
        let message = first_line.trim_end_matches(['.', '?', '!', ':', ' ']);
        // Only the label of a mismatch names the two types. Any other label says the message again in other words.
        if self.code() == MISMATCH && !self.label().is_empty() {
            format!("{message}: {}", self.label())
        } else {
            message.to_string()
        }
    }

    /// The first thing that the message has between backticks, such as the name of a variable or a type.
    pub fn first_name(&self) -> Option<&str> {
        self.message.split('`').nth(1)
    }

    /// The first note that has these words.
    pub fn note_with(&self, words: &str) -> Option<&Diagnostic> {
        self.children.iter().find(|note| note.message.contains(words))
    }

    /// The code that this note suggests.
    pub fn suggestion(&self) -> Option<&str> {
        self.spans.iter().find_map(|span| span.suggested_replacement.as_deref()).map(str::trim)
    }

    /// The first line of code that the arrow points into.
    pub fn quoted_line(&self) -> Option<&QuotedLine> {
        self.primary_span()?.text.first()
    }
}

impl QuotedLine {
    /// The part of the line that is above the arrow.
    pub fn highlighted(&self) -> String {
        let start = self.highlight_start.saturating_sub(1);
        let end = self.highlight_end.saturating_sub(1);
        self.text.chars().take(end).skip(start).collect()
    }

    pub fn before_arrow(&self) -> String {
        self.text.chars().take(self.highlight_start.saturating_sub(1)).collect()
    }

    pub fn after_arrow(&self) -> String {
        self.text.chars().skip(self.highlight_end.saturating_sub(1)).collect()
    }
}

#[test]
fn a_summary_is_one_line_with_no_mark_at_its_end() {
    for message in ["is it a cell?", "is it a cell.", "is it a cell...", "is it a cell:\nor a wall?"] {
        let error = Diagnostic { message: message.into(), ..Diagnostic::default() };
        assert_eq!(error.summary(), "is it a cell");
    }
}

//! An error or a warning about a student's file, in the form in which the editor gets it.

use std::ops::Range;

use serde::Serialize;

use crate::advice::{self, Diagnostic, advice_on};
use crate::{lookalikes, unavailable};

const MAX_MESSAGES: usize = 20;
const MAX_CHARACTERS: usize = 4000;
/// rustc's code for a file with no `main`.
const NO_MAIN: &str = "E0601";

#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct CompilerMessage {
    /// rustc's code for the error or, if it has none, the message. Errors of one kind have the same id.
    pub id: String,
    pub is_error: bool,
    pub message: String,
    /// All that rustc says, with the lines that it quotes.
    rendered: String,
    pub advice: Option<String>,
    span: Option<Span>,
}

/// Lines and columns count from 1, in characters. The end is just after the last character.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
struct Span {
    line: usize,
    column: usize,
    end_line: usize,
    end_column: usize,
}

impl CompilerMessage {
    /// An error that we have found, and not rustc.
    pub fn error(message: impl Into<String>) -> CompilerMessage {
        let message = message.into();
        CompilerMessage {
            id: message.clone(),
            is_error: true,
            message,
            rendered: String::new(),
            advice: None,
            span: None,
        }
    }

    /// An error about these bytes of the source, which must be in one line.
    pub fn error_at(source: &str, bytes: Range<usize>, message: String) -> CompilerMessage {
        let before = &source[..bytes.start];
        let line = before.matches('\n').count() + 1;
        let column = before.chars().rev().take_while(|&character| character != '\n').count() + 1;
        let span = Span { line, column, end_line: line, end_column: column + source[bytes].chars().count() };
        CompilerMessage { span: Some(span), ..CompilerMessage::error(message) }
    }

    /// A warning about these bytes of the source, which must be in one line.
    pub fn warning_at(source: &str, bytes: Range<usize>, message: &str, advice: &str) -> CompilerMessage {
        let error = CompilerMessage::error_at(source, bytes, message.into());
        CompilerMessage { is_error: false, advice: Some(advice.into()), ..error }
    }

    /// Keeps only the diagnostics about the student's file, errors first. The others may name the teacher's folders.
    pub fn from_output(output: &str, file: &str, source: &str) -> Vec<CompilerMessage> {
        let diagnostics = Diagnostic::read_all(output);
        let mut all: Vec<CompilerMessage> = diagnostics
            .iter()
            .filter_map(|diagnostic| CompilerMessage::from_diagnostic(diagnostic, file))
            .collect();
        all.sort_by_key(|message| !message.is_error);
        all.truncate(MAX_MESSAGES);
        if let Some(first) = all.first_mut()
            && first.is_error
            && let Some(advice) = lookalikes::advice_on(source)
        {
            first.advice = Some(advice);
        }
        all
    }

    fn from_diagnostic(diagnostic: &Diagnostic, file: &str) -> Option<CompilerMessage> {
        let mut spans = diagnostic.primary_span().into_iter().chain(&diagnostic.spans);
        let span = spans.find_map(|span| Span::in_file(file, span));
        // An empty file has no line at which rustc could miss its `main`.
        if span.is_none() && diagnostic.code() != NO_MAIN {
            return None;
        }
        let id = if diagnostic.code.is_some() { diagnostic.code() } else { &diagnostic.message };
        Some(CompilerMessage {
            id: shortened(id),
            is_error: diagnostic.is_error(),
            message: shortened(&diagnostic.summary()),
            rendered: shortened(diagnostic.rendered.as_deref().unwrap_or_default()),
            advice: unavailable::advice_on(diagnostic).or_else(|| advice_on(diagnostic)),
            span,
        })
    }

    /// Corrects the columns, after we have put `prefix` before the student's first line.
    pub fn remove_prefix(&mut self, prefix: &str) {
        let Some(span) = &mut self.span else { return };
        if span.line == 1 {
            span.column = span.column.saturating_sub(prefix.len()).max(1);
        }
        if span.end_line == 1 {
            span.end_column = span.end_column.saturating_sub(prefix.len()).max(1);
        }
    }

    /// The error in one line, as `lessons check` prints it.
    pub fn summary(&self) -> String {
        let message = self.message.trim_end_matches('.');
        match self.span {
            Some(span) => format!("line {}: {message}", span.line),
            None => message.to_string(),
        }
    }
}

impl Span {
    /// An error inside a macro is shown where the student called the macro.
    fn in_file(file: &str, span: &advice::Span) -> Option<Span> {
        if span.file_name != file {
            return Span::in_file(file, &span.expansion.as_ref()?.span);
        }
        // An empty file has only a line 0.
        if span.line_start == 0 {
            return None;
        }
        Some(Span {
            line: span.line_start,
            column: span.column_start,
            end_line: span.line_end,
            end_column: span.column_end,
        })
    }
}

fn shortened(text: &str) -> String {
    text.chars().take(MAX_CHARACTERS).collect()
}

//! An error or a warning, from rustc's JSON or from us.

use std::ops::Range;

use serde::Serialize;
use serde_json::Value;

use crate::advice::advice_on;
use crate::lookalikes;

const MOST_COMPLAINTS: usize = 20;
const MOST_CHARACTERS: usize = 4000;

#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Complaint {
    pub is_error: bool,
    pub message: String,
    /// All that rustc says, with the lines that it quotes.
    rendered: String,
    pub advice: Option<String>,
    span: Option<Span>,
}

/// Lines and columns count from 1, in characters. The end lies just outside.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
struct Span {
    line: usize,
    column: usize,
    end_line: usize,
    end_column: usize,
}

impl Complaint {
    pub fn of_ours(message: impl Into<String>) -> Complaint {
        Complaint {
            is_error: true,
            message: message.into(),
            rendered: String::new(),
            advice: None,
            span: None,
        }
    }

    /// `bytes` lie in one line.
    pub fn refusing(source: &str, bytes: Range<usize>, message: String) -> Complaint {
        let before = &source[..bytes.start];
        let (line, column) =
            (before.matches('\n').count() + 1, before.chars().rev().take_while(|&c| c != '\n').count() + 1);
        let span = Span { line, column, end_line: line, end_column: column + source[bytes].chars().count() };
        Complaint { span: Some(span), ..Complaint::of_ours(message) }
    }

    /// Those about the student's file, errors first. The others are totals, or name the teacher's folders.
    pub fn all_in(said: &str, file: &str, source: &str) -> Vec<Complaint> {
        let diagnostics = said.lines().filter_map(|line| serde_json::from_str(line).ok());
        let mut all =
            Vec::from_iter(diagnostics.filter_map(|diagnostic| Complaint::of_rustc(&diagnostic, file)));
        all.sort_by_key(|complaint| !complaint.is_error);
        all.truncate(MOST_COMPLAINTS);
        if let Some(first) = all.first_mut().filter(|first| first.is_error)
            && let Some(advice) = lookalikes::advice_on(source)
        {
            first.advice = Some(advice);
        }
        all
    }

    fn of_rustc(diagnostic: &Value, file: &str) -> Option<Complaint> {
        let text = |value: &Value| {
            String::from_iter(value.as_str().unwrap_or_default().chars().take(MOST_CHARACTERS))
        };
        let (code, spans) = (text(&diagnostic["code"]["code"]), diagnostic["spans"].as_array()?);
        let primary = spans.iter().find(|span| span["is_primary"] == true);
        let span = primary.into_iter().chain(spans).find_map(|span| Span::within(file, span));
        // Only an empty file has no place at which to miss its `main`.
        if span.is_none() && code != "E0601" {
            return None;
        }
        let (label, rendered) = (primary.map(|span| text(&span["label"])), text(&diagnostic["rendered"]));
        let parts =
            [Some(text(&diagnostic["message"])), label].into_iter().flatten().filter(|part| !part.is_empty());
        let (is_error, message) = (diagnostic["level"] == "error", Vec::from_iter(parts).join(": "));
        Some(Complaint { is_error, advice: advice_on(diagnostic).map(String::from), message, rendered, span })
    }

    /// With its columns as if the first line had not begun with `prefix`.
    pub fn without(mut self, prefix: &str) -> Complaint {
        if let Some(Span { line, column, end_line, end_column }) = &mut self.span {
            for (_, column) in
                [(*line, column), (*end_line, end_column)].into_iter().filter(|(line, _)| *line == 1)
            {
                *column = column.saturating_sub(prefix.len()).max(1);
            }
        }
        self
    }

    /// In one line, as `lessons check` has it.
    pub fn summary(&self) -> String {
        let line = self.span.map(|span| format!("line {}: ", span.line));
        format!("{}{}", line.unwrap_or_default(), self.message.trim_end_matches('.'))
    }
}

impl Span {
    /// What is wrong inside a macro is shown where the student called it.
    fn within(file: &str, span: &Value) -> Option<Span> {
        if span["file_name"] != file {
            return Span::within(file, span["expansion"].get("span")?);
        }
        let number = |name: &str| Some(span[name].as_u64()? as usize);
        Some(Span {
            // An empty file has only a line 0.
            line: number("line_start").filter(|&line| line > 0)?,
            column: number("column_start")?,
            end_line: number("line_end")?,
            end_column: number("column_end")?,
        })
    }
}

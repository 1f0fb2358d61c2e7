//! Plain words for the compile errors that beginners meet, above all beginners who come from Python.
//!
//! web/sandbox compiles this folder too, so it uses nothing else of the library.

mod diagnostic;
mod pattern;
mod rules;

#[allow(unused_imports, reason = "the library and web/sandbox each use some of these")]
pub use diagnostic::{Diagnostic, Span};
use pattern::Pattern;

/// The advice of the first rule whose patterns all match, and whose blanks can all be filled in.
pub fn advice_on(diagnostic: &Diagnostic) -> Option<String> {
    for (patterns, text) in rules::all() {
        if patterns.iter().all(|pattern| pattern.matches(diagnostic))
            && let Some(advice) = fill_in(text, patterns, diagnostic)
        {
            return Some(advice);
        }
    }
    None
}

/// Puts the student's own names into the blanks of a rule's text. [`rules`] lists the blanks.
fn fill_in(text: &str, patterns: &[Pattern], diagnostic: &Diagnostic) -> Option<String> {
    let note = patterns.iter().find_map(|pattern| pattern.note_in(diagnostic));
    // rustc writes `*dice` for what the argument `dice` borrows, but the student wrote no star.
    let name = diagnostic.first_name().map(|name| name.trim_start_matches('*'));
    let blanks = [
        ("$name", name),
        ("$type", note.and_then(Diagnostic::first_name)),
        ("$suggestion", note.and_then(Diagnostic::suggestion)),
    ];
    let mut advice = text.to_string();
    for (blank, value) in blanks {
        if text.contains(blank) {
            advice = advice.replace(blank, value?);
        }
    }
    Some(advice)
}

#[test]
fn all_advice_is_short_enough_for_the_window() {
    for (_, text) in rules::all() {
        assert!(text.chars().count() <= 220, "{text}");
    }
}

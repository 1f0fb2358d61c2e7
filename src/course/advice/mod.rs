//! Plain words for the compile errors that beginners meet, above all beginners who come from Python.
//!
//! web/sandbox compiles this folder too, so it uses nothing else of the library.

mod diagnostic;
mod rules;

#[allow(unused_imports, reason = "the library and web/sandbox each use some of these")]
pub use diagnostic::{Diagnostic, Span};
use rules::{Pattern, RULES};

/// The advice of the first rule whose patterns all match.
pub fn advice_on(diagnostic: &Diagnostic) -> Option<&'static str> {
    for (patterns, advice) in RULES {
        if patterns.iter().all(|pattern| matches(pattern, diagnostic)) {
            return Some(advice);
        }
    }
    None
}

fn matches(pattern: &Pattern, diagnostic: &Diagnostic) -> bool {
    let quoted = diagnostic.quoted_line();
    let line = quoted.map_or("", |quoted| &quoted.text);
    match *pattern {
        Pattern::Code(code) => diagnostic.code() == code,
        Pattern::Says(words) => diagnostic.message.contains(words) || diagnostic.label().contains(words),
        Pattern::Helps(words) => diagnostic.children.iter().any(|note| note.message.contains(words)),
        Pattern::At(text) => quoted.is_some_and(|quoted| quoted.highlighted() == text),
        Pattern::Begins(text) => line.trim_start_matches([' ', '\t', '}']).starts_with(text),
        Pattern::Ends(text) => line.trim_end().ends_with(text),
        Pattern::Has(text) => line.contains(text),
    }
}

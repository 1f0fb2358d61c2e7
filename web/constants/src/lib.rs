//! With no compiler, a program can still be run if only the values of its constants have changed.
//!
//! This tells whether that is so, by tokens, and works out the new values as Rust would.

mod program;
#[cfg(test)]
mod tests;
mod value;

pub use program::{Constant, Program, Token};
pub use value::Value;

/// Why a student's text cannot be run.
#[derive(Debug, PartialEq)]
pub enum Refusal {
    /// It may be right, but only a compiler can tell.
    NeedsCompiler { line: usize },
    /// The compiler would refuse it too.
    Wrong { line: usize, why: String },
}

/// The value that `edited` gives each constant of `original`, in their order.
pub fn values(original: &str, edited: &str) -> Result<Vec<Value>, Refusal> {
    let (original, edited) = (Program::read(original), Program::read(edited));
    let (wanted, found) = (&original.frame, &edited.frame);
    let text = |tokens: &[Token], place: usize| tokens.get(place).map(|token| token.text.to_string());
    let Some(place) =
        (0..wanted.len().max(found.len())).find(|&place| text(wanted, place) != text(found, place))
    else {
        return edited.constants.iter().map(|constant| value::of(constant, &edited.constants)).collect();
    };
    let before = place.checked_sub(1).map(|place| &found[place]);
    match before {
        Some(&Token { text: "=", line, .. }) if text(wanted, place).as_deref() == Some(";") => {
            Err(Refusal::Wrong { line, why: "expected `;`. A constant's line ends with a semicolon.".into() })
        }
        _ => Err(Refusal::NeedsCompiler { line: found.get(place).or(before).map_or(1, |token| token.line) }),
    }
}

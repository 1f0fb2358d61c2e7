//! Lets the page run an edited program with no compiler, if only the values of its constants have changed.
//!
//! This crate compares the tokens of the two programs, and calculates the new values as Rust would.

mod error;
mod evaluate;
mod program;
#[cfg(test)]
mod tests;

pub use error::ConstantsError;
pub use evaluate::Value;
pub use program::{Constant, Program, Token};

/// Returns the value that `edited` gives to each constant of `original`, in the order of the constants.
pub fn edited_values(original: &str, edited: &str) -> Result<Vec<Value>, ConstantsError> {
    let original = Program::parse(original);
    let edited = Program::parse(edited);
    check_same_tokens(&original.other_tokens, &edited.other_tokens)?;
    edited.constants.iter().map(|constant| evaluate::evaluate(constant, &edited.constants)).collect()
}

fn check_same_tokens(expected: &[Token], found: &[Token]) -> Result<(), ConstantsError> {
    for index in 0..expected.len().max(found.len()) {
        let expected_text = expected.get(index).map(|token| token.text);
        let found_text = found.get(index).map(|token| token.text);
        if expected_text == found_text {
            continue;
        }
        let previous = found[..index].last();
        // A constant's value is left out of these tokens, so its `;` should come right after its `=`.
        if let Some(previous) = previous
            && previous.text == "="
            && expected_text == Some(";")
        {
            let why = "expected `;`. A constant's line ends with a semicolon.".to_string();
            return Err(ConstantsError::DoesNotCompile { line: previous.line, why });
        }
        let line = found.get(index).or(previous).map_or(1, |token| token.line);
        return Err(ConstantsError::NeedsCompiler { line });
    }
    Ok(())
}

//! The error that the engine throws to TypeScript when there is nothing to show.

use serde::Serialize;
use tsify::Tsify;
use turtle_maze::Error;
use turtle_maze::inside::message_with_labels;
use wasm_bindgen::JsValue;

use crate::job::FileJob;

#[derive(Serialize, Tsify, Default)]
#[serde(rename_all = "camelCase")]
pub struct PageError {
    pub message: String,
    /// The line of the student's program that the message is about.
    pub line: Option<usize>,
    pub needs_compiler: bool,
    /// A maze that is too large to play can still be saved as these files.
    pub files: Vec<FileJob>,
    pub offer: Option<Offer>,
}

/// A button that opens another address.
#[derive(Serialize, Tsify)]
pub struct Offer {
    pub label: &'static str,
    pub address: String,
}

impl PageError {
    pub fn new(message: impl Into<String>) -> PageError {
        PageError { message: message.into(), ..PageError::default() }
    }
}

impl From<Error> for PageError {
    fn from(error: Error) -> PageError {
        PageError::new(message_with_labels(&error))
    }
}

impl From<constants::ConstantsError> for PageError {
    fn from(error: constants::ConstantsError) -> PageError {
        match error {
            constants::ConstantsError::DoesNotCompile { line, why } => {
                PageError { line: Some(line), ..PageError::new(format!("Line {line}: {why}")) }
            }
            constants::ConstantsError::NeedsCompiler { line } => {
                let message = format!("Line {line}: this is more than a new number for a constant.");
                PageError { line: Some(line), needs_compiler: true, ..PageError::new(message) }
            }
        }
    }
}

impl From<PageError> for JsValue {
    fn from(error: PageError) -> JsValue {
        error.into_js().expect("an error is plain data").into()
    }
}

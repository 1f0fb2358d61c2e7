use serde::Serialize;
use tsify::Tsify;
use turtle_maze::Error;
use turtle_maze::inside::message_with_labels;
use wasm_bindgen::JsValue;

use crate::job::FileToMake;

/// Why there is nothing to show. It is thrown.
#[derive(Serialize, Tsify, Default)]
#[serde(rename_all = "camelCase")]
pub struct Refusal {
    pub sentence: String,
    /// In a student's text.
    pub line: Option<usize>,
    pub needs_compiler: bool,
    /// What can be saved of a maze that is too large to show.
    pub files: Vec<FileToMake>,
    pub offer: Option<Offer>,
}

/// A button that opens another address.
#[derive(Serialize, Tsify)]
pub struct Offer {
    pub label: &'static str,
    pub address: String,
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Refusal {
        Refusal { sentence: message_with_labels(&error), ..Refusal::default() }
    }
}

impl From<constants::Refusal> for Refusal {
    fn from(refusal: constants::Refusal) -> Refusal {
        let (line, why, needs_compiler) = match refusal {
            constants::Refusal::Wrong { line, why } => (line, why, false),
            constants::Refusal::NeedsCompiler { line } => {
                (line, "this is more than a new number for a constant.".into(), true)
            }
        };
        Refusal {
            sentence: format!("Line {line}: {why}"),
            line: Some(line),
            needs_compiler,
            ..Refusal::default()
        }
    }
}

impl From<Refusal> for JsValue {
    fn from(refusal: Refusal) -> JsValue {
        refusal.into_js().expect("it is plain data").into()
    }
}

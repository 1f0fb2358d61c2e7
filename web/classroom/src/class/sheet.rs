//! The sheet is all that a student's device gets of a question before its answer is shown.
//!
//! It has no seed, no link and no step, because those would give the answer away.

use axum::body::Bytes;
use axum::http::StatusCode;
use serde::{Deserialize, Serialize};

use super::questions::Answer;
use crate::error::{ApiError, Result};

const PICTURE_PREFIXES: [&str; 2] = ["data:image/png;base64,", "data:image/webp;base64,"];

/// The teacher's page makes this. src/player/class_question.rs explains the fields.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Sheet {
    /// The server fills in the question's id.
    #[serde(default)]
    pub id: String,
    title: String,
    pub text: String,
    picture: String,
    size: [u32; 2],
    cell_size: f64,
    focus: [u32; 2],
    options: Vec<String>,
    cells: Vec<SheetCell>,
    takes_several: bool,
}

#[derive(Serialize, Deserialize)]
struct SheetCell {
    number: u32,
    name: String,
    at: [u32; 2],
}

/// A whole class fetches the sheet in the same second, so it is turned into JSON only once.
#[derive(Clone)]
pub struct PreparedSheet {
    pub id: String,
    pub json: Bytes,
    choices: Answer,
    takes_several: bool,
}

impl Sheet {
    pub fn prepare(&self) -> Result<PreparedSheet> {
        if !PICTURE_PREFIXES.iter().any(|prefix| self.picture.starts_with(prefix)) {
            return Err(ApiError::new(
                StatusCode::BAD_REQUEST,
                "A question's picture must be a PNG or a WebP.",
            ));
        }
        let options = 0..self.options.len() as u32;
        Ok(PreparedSheet {
            id: self.id.clone(),
            json: serde_json::to_vec(self).expect("plain data can always be written as JSON").into(),
            choices: self.cells.iter().map(|cell| cell.number).chain(options).collect(),
            takes_several: self.takes_several,
        })
    }
}

impl PreparedSheet {
    pub fn check_is_possible(&self, answer: &Answer) -> Result<()> {
        let problem = if answer.is_empty() {
            "Choose an answer first."
        } else if answer.len() > 1 && !self.takes_several {
            "This question has only one answer."
        } else if !answer.is_subset(&self.choices) {
            "That is not one of this question's cells or options."
        } else {
            return Ok(());
        };
        Err(ApiError::new(StatusCode::BAD_REQUEST, problem))
    }
}

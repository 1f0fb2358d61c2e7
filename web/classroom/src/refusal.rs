//! Every answer that is no success: a status, and JSON with a sentence in `error`.

use axum::Json;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};

#[derive(Debug)]
pub struct Refusal {
    pub status: StatusCode,
    pub sentence: String,
    /// An object with more for the page to show.
    more: Value,
}

pub type Result<T> = std::result::Result<T, Refusal>;

pub fn refuse(status: StatusCode, sentence: impl Into<String>) -> Refusal {
    Refusal { status, sentence: sentence.into(), more: json!({}) }
}

impl Refusal {
    pub fn with(self, more: Value) -> Refusal {
        Refusal { more, ..self }
    }
}

impl IntoResponse for Refusal {
    fn into_response(mut self) -> Response {
        self.more["error"] = self.sentence.into();
        let mut response = (self.status, Json(self.more)).into_response();
        if self.status == StatusCode::TOO_MANY_REQUESTS {
            response.headers_mut().insert(header::RETRY_AFTER, HeaderValue::from_static("2"));
        }
        response
    }
}

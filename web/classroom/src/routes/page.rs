//! Serves the files of the web page.

use std::sync::Arc;

use axum::extract::State;
use axum::http::{StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};

use super::state::AppState;
use crate::error::{ApiError, Result};

/// Scripts and compressed files have a hash of their content in their names, so a browser may keep them for a year.
const CACHE_FOR_A_YEAR: &str = "max-age=31536000, immutable";

pub async fn get_file(State(state): State<Arc<AppState>>, uri: Uri) -> Result<Response> {
    let name = if uri.path() == "/" { "index.html" } else { uri.path().trim_start_matches('/') };
    let Some(content) = state.page_files.get(name) else {
        return Err(ApiError::new(StatusCode::NOT_FOUND, "There is nothing here."));
    };
    let extension = name.rsplit('.').next();
    let (content_type, cache_control) = match extension {
        Some("html") => ("text/html; charset=utf-8", "no-cache"),
        Some("txt") => ("text/plain; charset=utf-8", "no-cache"),
        Some("js") => ("text/javascript; charset=utf-8", CACHE_FOR_A_YEAR),
        _ => ("application/octet-stream", CACHE_FOR_A_YEAR),
    };
    let headers = [(header::CONTENT_TYPE, content_type), (header::CACHE_CONTROL, cache_control)];
    Ok((headers, content.clone()).into_response())
}

//! Says which function answers which address. docs/classroom.md has the routes as a table.

mod compile_response;
mod extractors;
mod page;
mod state;
mod student;
mod teacher;
mod voting;

use std::sync::Arc;

use axum::extract::{DefaultBodyLimit, State};
use axum::http::{HeaderValue, header};
use axum::response::Response;
use axum::routing::{delete, get, post, put};
use axum::{Router, middleware};

pub use state::AppState;

use crate::limits;
use extractors::{SameOrigin, SignedInStudent, SignedInTeacher};

/// The page may connect to nothing but this server, and no other page may show it in a frame. The only inline script
/// that it may have is that of Python's frame, which inherits this policy and adds a stricter one.
fn content_security_policy(state: &AppState) -> HeaderValue {
    let frame_hash = String::from_utf8_lossy(&state.page_files["frame-hash.txt"]);
    let policy = format!(
        "default-src 'none'; script-src 'self' blob: 'wasm-unsafe-eval' 'sha256-{frame_hash}'; worker-src blob:; \
         connect-src 'self'; img-src data: blob:; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'; \
         frame-ancestors 'none'"
    );
    HeaderValue::try_from(policy).expect("a hash has only plain characters")
}

pub fn router(state: AppState) -> Router {
    let policy = content_security_policy(&state);
    let state = Arc::new(state);
    let large_body = DefaultBodyLimit::max(limits::MAX_QUESTION_BYTES);
    let teacher_routes = Router::new()
        .route("/board", get(teacher::get_board))
        .route("/rules", put(teacher::change_rules))
        .route("/compile", post(teacher::compile))
        .route("/marks.csv", get(teacher::export_csv))
        .route("/gradebook.csv", get(teacher::export_gradebook))
        .route("/work.zip", get(teacher::export_zip))
        .route("/students/{id}", delete(teacher::remove_student))
        .route("/students/{id}/name", put(teacher::rename_student))
        .route("/students/{id}/word", get(teacher::get_password))
        .route("/students/{id}/work/{lesson}", get(teacher::get_work))
        .route("/students/{id}/marks/{lesson}", put(teacher::save_mark))
        .route("/students/{id}/not-checked/{lesson}", put(teacher::save_not_checked))
        .route("/removed/{id}", post(teacher::restore_student))
        .route("/question", get(voting::get_question).post(voting::ask).layer(large_body))
        .route("/question/{id}", get(voting::get_sheet).put(voting::change_stage))
        .route("/destination", post(voting::send_to_lesson))
        .route_layer(middleware::from_extractor_with_state::<SignedInTeacher, _>(state.clone()));
    let small_body = DefaultBodyLimit::max(limits::MAX_SIGN_IN_BODY_BYTES);
    let for_students = middleware::from_extractor_with_state::<SignedInStudent, _>(state.clone());
    Router::new()
        .route("/api/join", post(student::join).layer(small_body))
        .route("/api/ticket", post(teacher::sign_in).layer(small_body))
        .route("/api/me", get(student::get_profile))
        .route("/api/last-lesson", get(student::get_last_lesson))
        .route("/api/leave", post(student::sign_out))
        .route("/api/work/{lesson}", get(student::get_work).put(student::save_work))
        .route("/api/compile", post(student::compile))
        .route("/api/verdict", post(student::report_verdict))
        .route("/api/solution/{lesson}", get(student::get_solution))
        .route("/api/hints/{lesson}", put(student::report_hints))
        .route("/api/news", get(voting::get_news))
        .route("/api/question/{id}", get(voting::get_sheet).route_layer(for_students).post(voting::vote))
        .nest("/api/teacher", teacher_routes)
        .fallback(get(page::get_file))
        .layer(DefaultBodyLimit::max(limits::MAX_BODY_BYTES))
        .layer(middleware::from_extractor::<SameOrigin>())
        .layer(middleware::map_response_with_state(policy, add_security_headers))
        .with_state(state)
}

/// A header that the response already has is left as it is.
async fn add_security_headers(State(policy): State<HeaderValue>, mut response: Response) -> Response {
    response.headers_mut().entry(header::CONTENT_SECURITY_POLICY).or_insert(policy);
    for (name, value) in [
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "same-origin"),
        (header::CACHE_CONTROL, "no-store"),
    ] {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}

//! The server's addresses. docs/classroom.md has them as a table.

mod callers;
mod student;
mod teacher;

use std::collections::HashMap;
use std::io::Read;
use std::path::Path;
use std::sync::Arc;
use std::{fs, io};

use axum::Router;
use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, State};
use axum::http::{HeaderMap, HeaderValue, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{delete, get, post, put};
use sandbox::Complaint;
use serde_json::json;

use crate::class::Class;
use crate::compiler::{Compiled, Compiler, Turn};
use crate::guessing::Guessing;
use crate::lesson::Course;
use crate::limits;
use crate::refusal::{Refusal, Result, refuse};
use crate::tickets::Tickets;

/// The page may reach nothing but this server, and no other page may frame it.
const POLICY: &str = "default-src 'none'; script-src 'self' blob: 'wasm-unsafe-eval'; worker-src blob:; \
    connect-src 'self'; img-src data: blob:; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'; \
    frame-ancestors 'none'";

pub struct Room {
    class: Class,
    compiler: Compiler,
    course: Course,
    guessing: Guessing,
    tickets: Tickets,
    teachers_turn: tokio::sync::Mutex<Turn>,
    /// By their names. No request is ever turned into a path.
    page: HashMap<String, Bytes>,
    /// Where students find it.
    addresses: Vec<String>,
}

type Shared = State<Arc<Room>>;

impl Room {
    pub fn new(
        class: Class,
        compiler: Compiler,
        tickets: Tickets,
        page: &Path,
        addresses: Vec<String>,
    ) -> io::Result<Room> {
        let file = |entry: io::Result<fs::DirEntry>| {
            let entry = entry?;
            Ok((entry.file_name().to_string_lossy().into(), fs::read(entry.path())?.into()))
        };
        let page = fs::read_dir(page)?.map(file).collect::<io::Result<_>>()?;
        let (guessing, teachers_turn) = Default::default();
        Ok(Room {
            class,
            compiler,
            course: Course::read()?,
            guessing,
            tickets,
            teachers_turn,
            page,
            addresses,
        })
    }

    pub fn routes(self) -> Router {
        let room = Arc::new(self);
        let for_the_teacher = Router::new()
            .route("/board", get(teacher::board))
            .route("/rules", put(teacher::set_rules))
            .route("/compile", post(teacher::compile))
            .route("/marks.csv", get(teacher::csv))
            .route("/work.zip", get(teacher::zip))
            .route("/students/{id}", delete(teacher::remove))
            .route("/students/{id}/word", get(teacher::word))
            .route("/students/{id}/work/{lesson}", get(teacher::work))
            .route("/students/{id}/marks/{lesson}", put(teacher::mark))
            .route("/students/{id}/not-checked/{lesson}", put(teacher::not_checked))
            .route("/removed/{id}", post(teacher::bring_back))
            .route_layer(axum::middleware::from_extractor_with_state::<callers::Teacher, _>(room.clone()));
        Router::new()
            .route("/api/join", post(student::join).layer(DefaultBodyLimit::max(limits::JOINING_BODY_BYTES)))
            .route(
                "/api/ticket",
                post(teacher::sign_in).layer(DefaultBodyLimit::max(limits::JOINING_BODY_BYTES)),
            )
            .route("/api/me", get(student::me))
            .route("/api/leave", post(student::leave))
            .route("/api/work/{lesson}", get(student::work).put(student::save))
            .route("/api/compile", post(student::compile))
            .route("/api/verdict", post(student::report))
            .route("/api/solution/{lesson}", get(student::solution))
            .nest("/api/teacher", for_the_teacher)
            .fallback(get(page))
            .layer(DefaultBodyLimit::max(limits::BODY_BYTES))
            .layer(axum::middleware::from_extractor::<callers::OwnPage>())
            .layer(axum::middleware::map_response(with_safe_headers))
            .with_state(room)
    }
}

async fn page(State(room): Shared, uri: Uri) -> Result<Response> {
    let name = if uri.path() == "/" { "index.html" } else { uri.path().trim_start_matches('/') };
    let content =
        room.page.get(name).ok_or_else(|| refuse(StatusCode::NOT_FOUND, "There is nothing here."))?;
    // Scripts and packed parts have a hash in their names.
    let (kind, keeping) = match name.rsplit('.').next() {
        Some("html") => ("text/html; charset=utf-8", "no-cache"),
        Some("txt") => ("text/plain; charset=utf-8", "no-cache"),
        Some("js") => ("text/javascript; charset=utf-8", "max-age=31536000, immutable"),
        _ => ("application/octet-stream", "max-age=31536000, immutable"),
    };
    Ok(([(header::CONTENT_TYPE, kind), (header::CACHE_CONTROL, keeping)], content.clone()).into_response())
}

async fn with_safe_headers(mut response: Response) -> Response {
    for (name, value) in [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "same-origin"),
        (header::CACHE_CONTROL, "no-store"),
    ] {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}

/// Work that waits for the disk. It goes on to its end even if the caller hangs up.
async fn on_disk<T: Send + 'static>(work: impl FnOnce() -> Result<T> + Send + 'static) -> Result<T> {
    tokio::task::spawn_blocking(work).await.expect("the work does not panic")
}

fn answer_with(compiled: Compiled, asked: &HeaderMap) -> Result<Response> {
    let packed = match compiled {
        Compiled::Program(packed) => packed,
        Compiled::Broken(all) => return Err(broken(&all)),
    };
    let kind = (header::CONTENT_TYPE, "application/wasm");
    let accepted = asked.get(header::ACCEPT_ENCODING).and_then(|value| value.to_str().ok());
    if accepted.is_some_and(|accepted| accepted.contains("gzip")) {
        return Ok(([kind, (header::CONTENT_ENCODING, "gzip")], packed).into_response());
    }
    let mut program = Vec::new();
    flate2::read::GzDecoder::new(&packed[..]).read_to_end(&mut program).expect("we packed it");
    Ok(([kind], program).into_response())
}

fn broken(complaints: &[Complaint]) -> Refusal {
    refuse(StatusCode::UNPROCESSABLE_ENTITY, does_not_compile(complaints))
        .with(json!({ "errors": complaints }))
}

fn does_not_compile(complaints: &[Complaint]) -> String {
    format!("Does not compile: {}.", complaints[0].summary())
}

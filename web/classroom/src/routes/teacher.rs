//! Answers the teacher's requests. The router checks the teacher's secret before all of them except `sign_in`.

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::sync::Arc;

use axum::Json;
use axum::extract::{Path, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::compile_response;
use super::extractors::{ExerciseInPath, JsonBody};
use super::state::{AppState, run_blocking};
use crate::class::board::Board;
use crate::class::gradebook::gradebook_csv;
use crate::class::secrets::{ClassCode, is_same_secret};
use crate::class::{RuleChanges, Verdict, export};
use crate::digest::digest;
use crate::error::{ApiError, Result};
use crate::language::{Language, OfferedLanguages};
use crate::lesson::Lesson;
use crate::limits::check_source_size;

const CSV_TYPE: &str = "text/csv; charset=utf-8";

#[derive(Deserialize)]
pub struct SignInRequest {
    /// This is the token from the sign-in link. A teacher who cannot see the terminal may send the secret instead.
    #[serde(rename = "ticket")]
    token: String,
}

/// Answers with the teacher's secret, which the other requests need.
pub async fn sign_in(
    State(state): State<Arc<AppState>>,
    JsonBody(request): JsonBody<SignInRequest>,
) -> Result<Json<Value>> {
    let secret = &state.class.roster().secret;
    if state.sign_in_link.redeem(&request.token) {
        let next_url = state.sign_in_link.url();
        // `println!` would panic if the terminal has been closed.
        writeln!(io::stdout(), "\nThe teacher has signed in. For another window, open:  {next_url}").ok();
    } else if !is_same_secret(&request.token, secret) {
        let message =
            "This address is wrong, or it has already been used. Each teacher's address works only once.";
        return Err(ApiError::new(StatusCode::UNAUTHORIZED, message));
    }
    Ok(Json(json!({ "secret": secret })))
}

/// This is a struct because `json!` would need a megabyte for a large class, which each thread would then keep.
#[derive(Serialize)]
pub struct BoardResponse {
    #[serde(flatten)]
    board: Board,
    /// This says why work cannot be saved or compiled at the moment.
    #[serde(rename = "trouble")]
    warning: Option<String>,
    #[serde(rename = "addresses")]
    student_urls: Vec<String>,
    /// These lessons have a solution, and the students can see those of `solutions`.
    #[serde(rename = "lessonsWithSolutions")]
    lessons_with_solutions: BTreeSet<Lesson>,
    solutions: BTreeSet<Lesson>,
}

pub async fn get_board(State(state): State<Arc<AppState>>) -> Result<Json<BoardResponse>> {
    run_blocking(move || {
        Ok(Json(BoardResponse {
            board: Board::new(&state.class, state.course.lessons()),
            lessons_with_solutions: state.course.lessons_with_solutions(),
            solutions: state.shown_solutions(),
            warning: state
                .class
                .disk_warning()
                .or(state.compiler.outage())
                .or(state.course.outdated_warning()),
            student_urls: state.student_urls.clone(),
        }))
    })
    .await
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct RulesRequest {
    /// An empty code asks for a random one.
    code: Option<String>,
    is_open: Option<bool>,
    shows_solutions: Option<bool>,
    solutions: Option<BTreeSet<Lesson>>,
    languages: Option<Vec<String>>,
}

pub async fn change_rules(
    State(state): State<Arc<AppState>>,
    JsonBody(request): JsonBody<RulesRequest>,
) -> Result<StatusCode> {
    let code = match request.code.as_deref() {
        None => None,
        Some("") => Some(ClassCode::random()),
        Some(typed) => Some(ClassCode::parse(typed)?),
    };
    let languages = match &request.languages {
        None => None,
        Some(names) => Some(OfferedLanguages::parse(names)?),
    };
    for lesson in request.solutions.iter().flatten() {
        state.course.check_exists(lesson)?;
    }
    let changes = RuleChanges {
        code,
        is_open: request.is_open,
        shows_solutions: request.shows_solutions,
        solutions: request.solutions,
        languages,
    };
    run_blocking(move || state.class.change_rules(changes)).await?;
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Deserialize)]
pub struct CompileRequest {
    lesson: Lesson,
    #[serde(default)]
    language: Language,
    source: String,
}

/// The teacher compiles students' files too, so this uses the same sandbox and the same queue as a student's Run.
pub async fn compile(
    State(state): State<Arc<AppState>>,
    headers: HeaderMap,
    JsonBody(request): JsonBody<CompileRequest>,
) -> Result<Response> {
    request.language.check_can_be_compiled()?;
    check_source_size(&request.source)?;
    state.check_lesson(&request.lesson)?;
    let mut slot = state.teacher_compile_slot.lock().await;
    let result = state.compiler.compile(&request.lesson, &request.source, &mut slot).await;
    let compiled = result.map_err(compile_response::not_checked_for_teacher)?;
    compile_response::program_or_errors(compiled, &headers)
}

pub async fn export_csv(State(state): State<Arc<AppState>>) -> Result<impl IntoResponse> {
    let csv = run_blocking(move || Ok(export::marks_csv(&Board::new(&state.class, state.course.lessons()))))
        .await?;
    Ok(([(header::CONTENT_TYPE, CSV_TYPE)], csv))
}

pub async fn export_gradebook(State(state): State<Arc<AppState>>) -> Result<impl IntoResponse> {
    let csv =
        run_blocking(move || Ok(gradebook_csv(&Board::new(&state.class, state.course.lessons())))).await?;
    Ok(([(header::CONTENT_TYPE, CSV_TYPE)], csv))
}

pub async fn export_zip(State(state): State<Arc<AppState>>) -> Result<impl IntoResponse> {
    let zip = run_blocking(move || export::work_zip(&state.class, state.course.lessons())).await?;
    Ok(([(header::CONTENT_TYPE, "application/zip")], zip))
}

pub async fn remove_student(
    State(state): State<Arc<AppState>>,
    Path(id): Path<String>,
) -> Result<StatusCode> {
    run_blocking(move || state.class.remove_student(&id)).await?;
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Deserialize)]
pub struct RenameRequest {
    name: String,
}

pub async fn rename_student(
    State(state): State<Arc<AppState>>,
    Path(id): Path<String>,
    JsonBody(request): JsonBody<RenameRequest>,
) -> Result<StatusCode> {
    run_blocking(move || state.class.rename_student(&id, &request.name)).await?;
    Ok(StatusCode::NO_CONTENT)
}

pub async fn restore_student(
    State(state): State<Arc<AppState>>,
    Path(id): Path<String>,
) -> Result<StatusCode> {
    run_blocking(move || state.class.restore_student(&id)).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// A password has a route of its own, and is not part of the board, because the board may be on the projector.
pub async fn get_password(State(state): State<Arc<AppState>>, Path(id): Path<String>) -> Result<Json<Value>> {
    Ok(Json(json!({ "word": state.class.roster().student(&id)?.password })))
}

/// These routes have a lesson in their paths too.
#[derive(Deserialize)]
pub struct StudentInPath {
    id: String,
}

pub async fn get_work(
    State(state): State<Arc<AppState>>,
    Path(StudentInPath { id }): Path<StudentInPath>,
    ExerciseInPath(exercise): ExerciseInPath,
) -> Result<Json<Value>> {
    let work = state.class.student_work(&id)?;
    run_blocking(move || {
        let source = work.latest_source(&exercise)?;
        let last_passing = work.passing_source(&exercise)?;
        let version = source.as_deref().map(digest).unwrap_or_default();
        Ok(Json(json!({ "source": source, "version": version, "lastPassing": last_passing })))
    })
    .await
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct MarkRequest {
    /// The version of the file that was marked.
    version: String,
    /// That version has failed, and the pass was earned by an earlier one.
    #[serde(default)]
    is_of_earlier_version: bool,
    #[serde(flatten)]
    verdict: Verdict,
}

pub async fn save_mark(
    State(state): State<Arc<AppState>>,
    Path(StudentInPath { id }): Path<StudentInPath>,
    ExerciseInPath(exercise): ExerciseInPath,
    JsonBody(request): JsonBody<MarkRequest>,
) -> Result<StatusCode> {
    let work = state.class.student_work(&id)?;
    run_blocking(move || {
        state.course.check_can_be_marked(&exercise.lesson)?;
        work.record_mark(&exercise, &request.version, request.is_of_earlier_version, request.verdict)
    })
    .await?;
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Deserialize)]
pub struct NotCheckedRequest {
    cause: String,
}

pub async fn save_not_checked(
    State(state): State<Arc<AppState>>,
    Path(StudentInPath { id }): Path<StudentInPath>,
    ExerciseInPath(exercise): ExerciseInPath,
    JsonBody(request): JsonBody<NotCheckedRequest>,
) -> Result<StatusCode> {
    let work = state.class.student_work(&id)?;
    run_blocking(move || work.record_not_checked(&exercise, &request.cause)).await?;
    Ok(StatusCode::NO_CONTENT)
}

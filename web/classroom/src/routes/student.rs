//! Answers a student's requests. A student can reach only the work that belongs to their own token.

use std::sync::Arc;
use std::time::Instant;

use axum::extract::{Path, State};
use axum::http::{HeaderMap, StatusCode};
use axum::response::Response;
use axum::{Extension, Json};
use serde::Deserialize;
use serde_json::{Value, json};

use super::compile_response;
use super::extractors::{ExerciseInPath, JsonBody, LanguageQuery, SignedInStudent};
use super::state::{AppState, run_blocking};
use crate::class::{JoinRequest, Verdict, latest_exercise};
use crate::compiler::Compiled;
use crate::connections::ClientAddress;
use crate::digest::digest;
use crate::error::{ApiError, Result};
use crate::language::Language;
use crate::lesson::Lesson;
use crate::limits::check_source_size;

pub async fn join(
    State(state): State<Arc<AppState>>,
    Extension(ClientAddress(address)): Extension<ClientAddress>,
    JsonBody(request): JsonBody<JoinRequest>,
) -> Result<Json<Value>> {
    let check_request = || state.class.roster().check_join_request(&request);
    let applicant = state.guess_limiter.attempt(address, Instant::now(), check_request)?;
    let code = state.class.roster().code.clone();
    let (student, token) = run_blocking(move || state.class.sign_in(applicant)).await?;
    Ok(Json(
        json!({ "token": token, "id": student.id, "name": student.name, "word": student.password, "code": code }),
    ))
}

pub async fn get_profile(
    State(state): State<Arc<AppState>>,
    student: SignedInStudent,
) -> Result<Json<Value>> {
    let work = student.work.clone();
    let exercises = run_blocking(move || Ok(work.progress())).await?;
    let passed_in = |language: Language| {
        let mut lessons = Vec::new();
        for (exercise, progress) in &exercises {
            if exercise.language == language && progress.has_passed {
                lessons.push(&exercise.lesson);
            }
        }
        lessons
    };
    let roster = state.class.roster();
    Ok(Json(json!({
        "name": student.name,
        "passed": passed_in(Language::Rust),
        "passedInPython": passed_in(Language::Python),
        "showsSolutions": roster.shows_solutions,
        "solutions": state.shown_solutions(),
        "code": roster.code,
        "languages": roster.languages(),
    })))
}

/// Finds the lesson that the student has edited or run last, on any device.
pub async fn get_last_lesson(student: SignedInStudent) -> Result<Json<Value>> {
    let exercises = run_blocking(move || Ok(student.work.progress())).await?;
    match latest_exercise(&exercises) {
        Some(exercise) => Ok(Json(json!(exercise))),
        None => Ok(Json(json!({ "lesson": null, "language": null }))),
    }
}

pub async fn sign_out(State(state): State<Arc<AppState>>, student: SignedInStudent) -> Result<StatusCode> {
    student.work.presence.note_leaving();
    run_blocking(move || state.class.sign_out(&student.token)).await?;
    Ok(StatusCode::NO_CONTENT)
}

pub async fn get_work(
    student: SignedInStudent,
    ExerciseInPath(exercise): ExerciseInPath,
) -> Result<Json<Value>> {
    let source = run_blocking(move || student.work.latest_source(&exercise)).await?;
    let version = source.as_deref().map(digest).unwrap_or_default();
    Ok(Json(json!({ "version": version, "source": source })))
}

#[derive(Deserialize)]
pub struct SaveRequest {
    source: String,
    /// The version that the student began to edit. Without it, the source replaces whatever is saved.
    #[serde(rename = "base")]
    base_version: Option<String>,
}

pub async fn save_work(
    student: SignedInStudent,
    ExerciseInPath(exercise): ExerciseInPath,
    JsonBody(request): JsonBody<SaveRequest>,
) -> Result<Json<Value>> {
    let save = move || student.work.save(&exercise, &request.source, request.base_version.as_deref());
    let version = run_blocking(save).await?;
    Ok(Json(json!({ "version": version })))
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct CompileRequest {
    lesson: Lesson,
    #[serde(default)]
    language: Language,
    source: String,
    /// The page has already saved this source. Saving it again could undo what the student has typed since.
    #[serde(default)]
    is_saved: bool,
}

pub async fn compile(
    State(state): State<Arc<AppState>>,
    student: SignedInStudent,
    headers: HeaderMap,
    JsonBody(request): JsonBody<CompileRequest>,
) -> Result<Response> {
    let CompileRequest { lesson, language, source, is_saved } = request;
    language.check_can_be_compiled()?;
    state.check_lesson(&lesson)?;
    check_source_size(&source)?;
    let Ok(mut slot) = student.work.compile_slot.try_lock() else {
        let message = "Your last program is still being compiled. Wait for it.";
        return Err(ApiError::new(StatusCode::TOO_MANY_REQUESTS, message));
    };

    let exercise = lesson.in_language(language);
    let work = student.work.clone();
    let source_to_save = source.clone();
    run_blocking(move || {
        if !is_saved {
            work.save(&exercise, &source_to_save, None)?;
        }
        work.begin_run(&exercise)
    })
    .await?;

    let result = state.compiler.compile(&lesson, &source, &mut slot).await;
    let compiled = result.map_err(compile_response::not_checked_for_student)?;
    // The browser reports the verdict of a program that runs. A compile error is recorded here.
    if let Compiled::Errors(errors) = &compiled {
        let work = student.work.clone();
        let exercise = lesson.in_language(language);
        let verdict = compile_response::failed_verdict(errors);
        run_blocking(move || work.record_run(&exercise, &source, verdict)).await?;
    }
    compile_response::program_or_errors(compiled, &headers)
}

#[derive(Deserialize)]
pub struct VerdictReport {
    lesson: Lesson,
    #[serde(default)]
    language: Language,
    source: String,
    #[serde(flatten)]
    verdict: Verdict,
}

pub async fn report_verdict(
    State(state): State<Arc<AppState>>,
    student: SignedInStudent,
    JsonBody(report): JsonBody<VerdictReport>,
) -> Result<StatusCode> {
    state.check_lesson(&report.lesson)?;
    let exercise = report.lesson.in_language(report.language);
    run_blocking(move || student.work.record_run(&exercise, &report.source, report.verdict)).await?;
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Deserialize)]
pub struct HintsReport {
    count: u8,
}

pub async fn report_hints(
    student: SignedInStudent,
    ExerciseInPath(exercise): ExerciseInPath,
    JsonBody(report): JsonBody<HintsReport>,
) -> Result<StatusCode> {
    run_blocking(move || student.work.record_hints(&exercise, report.count)).await?;
    Ok(StatusCode::NO_CONTENT)
}

pub async fn get_solution(
    State(state): State<Arc<AppState>>,
    _: SignedInStudent,
    Path(lesson): Path<String>,
    LanguageQuery(language): LanguageQuery,
) -> Result<Json<Value>> {
    let lesson = Lesson::parse(&lesson)?;
    if !state.class.roster().shows_solution(&lesson) {
        return Err(ApiError::new(StatusCode::FORBIDDEN, "Your teacher has hidden this solution."));
    }
    match state.course.solution(&lesson.in_language(language)) {
        Some(solution) => Ok(Json(json!({ "source": solution }))),
        None => Err(ApiError::new(StatusCode::NOT_FOUND, "There is no such solution.")),
    }
}

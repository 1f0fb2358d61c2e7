//! Answers the requests by which the teacher leads the class: the vote, and sending everyone to a lesson.
//!
//! Each page asks for news about once a second, and no request is kept waiting. A waiting request would hold one of
//! the six connections that a browser allows itself, and a school's proxy might hold back its answer.

use std::sync::Arc;

use axum::Json;
use axum::extract::{Path, State};
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use serde::{Deserialize, Serialize};

use super::extractors::{JsonBody, SignedInStudent};
use super::state::{AppState, run_blocking};
use crate::class::questions::{Answer, Stage};
use crate::class::sheet::Sheet;
use crate::class::voting::{StudentsQuestion, TeachersQuestion};
use crate::destination::Destination;
use crate::error::Result;
use crate::lesson::Lesson;
use crate::limits;

#[derive(Serialize)]
pub struct News {
    question: Option<StudentsQuestion>,
    destination: Option<Destination>,
}

pub async fn get_news(State(state): State<Arc<AppState>>, student: SignedInStudent) -> Json<News> {
    Json(News {
        question: state.class.voting.for_student(&student.work),
        destination: state.destination.get(),
    })
}

/// The router checks that the request comes from a student or from the teacher.
pub async fn get_sheet(
    State(state): State<Arc<AppState>>,
    Path(id): Path<String>,
) -> Result<impl IntoResponse> {
    Ok(([(header::CONTENT_TYPE, "application/json")], state.class.voting.sheet_json(&id)?))
}

#[derive(Deserialize)]
pub struct VoteRequest {
    round: u32,
    answer: Answer,
}

pub async fn vote(
    State(state): State<Arc<AppState>>,
    student: SignedInStudent,
    Path(id): Path<String>,
    JsonBody(request): JsonBody<VoteRequest>,
) -> Result<StatusCode> {
    run_blocking(move || state.class.voting.vote(&student.work, &id, request.round, request.answer)).await?;
    Ok(StatusCode::NO_CONTENT)
}

pub async fn get_question(State(state): State<Arc<AppState>>) -> Json<Option<TeachersQuestion>> {
    Json(state.class.voting.for_teacher(&state.class.all_work()))
}

#[derive(Deserialize)]
pub struct AskRequest {
    sheet: Sheet,
    answer: Answer,
    why: String,
}

pub async fn ask(
    State(state): State<Arc<AppState>>,
    JsonBody(request): JsonBody<AskRequest, { limits::MAX_QUESTION_BYTES }>,
) -> Result<StatusCode> {
    run_blocking(move || state.class.voting.ask(request.sheet, request.answer, request.why)).await?;
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Deserialize)]
pub struct StageRequest {
    round: u32,
    stage: Stage,
}

pub async fn change_stage(
    State(state): State<Arc<AppState>>,
    Path(id): Path<String>,
    JsonBody(request): JsonBody<StageRequest>,
) -> Result<StatusCode> {
    run_blocking(move || state.class.voting.go_to(&id, request.round, request.stage)).await?;
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Deserialize)]
pub struct DestinationRequest {
    lesson: Lesson,
}

pub async fn send_to_lesson(
    State(state): State<Arc<AppState>>,
    JsonBody(request): JsonBody<DestinationRequest>,
) -> Result<StatusCode> {
    state.course.check_exists(&request.lesson)?;
    state.destination.set(request.lesson);
    Ok(StatusCode::NO_CONTENT)
}

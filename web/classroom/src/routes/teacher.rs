//! What the holder of the secret may ask. The router lets nobody else this far, except to sign in.

use std::io::{self, Write};

use axum::Json;
use axum::extract::{Path, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::callers::Sent;
use super::{Shared, answer_with, on_disk};
use crate::class::{Board, Code, Finding, Rules, is_the_same};
use crate::compiler::refusal_for_the_teacher;
use crate::lesson::{Lesson, check_size, digest};
use crate::refusal::{Result, refuse};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Changes {
    /// An empty one asks for a random one.
    code: Option<String>,
    is_open: Option<bool>,
    shows_solutions: Option<bool>,
}

#[derive(Deserialize)]
pub struct Run {
    lesson: Lesson,
    source: String,
}

#[derive(Deserialize)]
pub struct Mark {
    version: String,
    #[serde(flatten)]
    finding: Finding,
}

#[derive(Deserialize)]
pub struct NotChecked {
    cause: String,
}

#[derive(Deserialize)]
pub struct SignIn {
    ticket: String,
}

/// As a `Value` it would take a megabyte, and each thread that had ever made one would keep that much.
#[derive(Serialize)]
pub struct Overview {
    #[serde(flatten)]
    board: Board,
    addresses: Vec<String>,
}

/// Gives the secret for a ticket. A teacher who cannot see the terminal may use the secret itself as the ticket.
pub async fn sign_in(State(room): Shared, Sent(SignIn { ticket }): Sent<SignIn>) -> Result<Json<Value>> {
    let secret = &room.class.roster().secret;
    if room.tickets.redeem(&ticket) {
        // `println!` would panic if the terminal has been closed.
        writeln!(
            io::stdout(),
            "\nThe teacher has signed in. For another window, open:  {}",
            room.tickets.address()
        )
        .ok();
    } else if !is_the_same(&ticket, secret) {
        let sentence =
            "This address is wrong, or it has already been used. Each teacher's address works only once.";
        return Err(refuse(StatusCode::UNAUTHORIZED, sentence));
    }
    Ok(Json(json!({ "secret": secret })))
}

pub async fn board(State(room): Shared) -> Result<Json<Overview>> {
    on_disk(move || {
        let mut board = room.class.board();
        board.trouble = board.trouble.or(room.compiler.outage());
        Ok(Json(Overview { board, addresses: room.addresses.clone() }))
    })
    .await
}

pub async fn set_rules(State(room): Shared, Sent(changes): Sent<Changes>) -> Result<StatusCode> {
    let code =
        changes.code.map(|typed| if typed.is_empty() { Ok(Code::random()) } else { Code::chosen(&typed) });
    let rules =
        Rules { code: code.transpose()?, is_open: changes.is_open, shows_solutions: changes.shows_solutions };
    on_disk(move || room.class.set_rules(rules)).await.map(|()| StatusCode::NO_CONTENT)
}

/// Through the same guards, in the same queue.
pub async fn compile(State(room): Shared, headers: HeaderMap, Sent(run): Sent<Run>) -> Result<Response> {
    check_size(&run.source)?;
    let mut turn = room.teachers_turn.lock().await;
    let compiled = room.compiler.compile(room.course.check(run.lesson)?, &run.source, &mut turn).await;
    answer_with(compiled.map_err(refusal_for_the_teacher)?, &headers)
}

pub async fn csv(State(room): Shared) -> Result<impl IntoResponse> {
    let table = on_disk(move || Ok(room.class.csv(&Vec::from_iter(room.course.lessons())))).await?;
    Ok(([(header::CONTENT_TYPE, "text/csv; charset=utf-8")], table))
}

pub async fn zip(State(room): Shared) -> Result<impl IntoResponse> {
    let zip = on_disk(move || room.class.zip(&Vec::from_iter(room.course.lessons()))).await?;
    Ok(([(header::CONTENT_TYPE, "application/zip")], zip))
}

pub async fn remove(State(room): Shared, Path(id): Path<String>) -> Result<StatusCode> {
    on_disk(move || room.class.remove(&id)).await.map(|()| StatusCode::NO_CONTENT)
}

pub async fn bring_back(State(room): Shared, Path(id): Path<String>) -> Result<StatusCode> {
    on_disk(move || room.class.bring_back(&id)).await.map(|()| StatusCode::NO_CONTENT)
}

/// It is not on the board, which may be on the projector.
pub async fn word(State(room): Shared, Path(id): Path<String>) -> Result<Json<Value>> {
    Ok(Json(json!({ "word": room.class.roster().student(&id)?.word })))
}

pub async fn work(State(room): Shared, Path((id, lesson)): Path<(String, Lesson)>) -> Result<Json<Value>> {
    let (desk, lesson) = (room.class.desk(&id)?, room.course.check(lesson)?);
    on_disk(move || {
        let (source, passing) = (desk.read(&desk.work_file(lesson))?, desk.read(&desk.passing_file(lesson))?);
        let version = source.as_deref().map(digest).unwrap_or_default();
        Ok(Json(json!({ "source": source, "version": version, "lastPassing": passing })))
    })
    .await
}

pub async fn mark(
    State(room): Shared,
    Path((id, lesson)): Path<(String, Lesson)>,
    Sent(Mark { version, finding }): Sent<Mark>,
) -> Result<StatusCode> {
    let (desk, lesson) = (room.class.desk(&id)?, room.course.check(lesson)?);
    on_disk(move || desk.mark(lesson, &version, finding)).await.map(|()| StatusCode::NO_CONTENT)
}

pub async fn not_checked(
    State(room): Shared,
    Path((id, lesson)): Path<(String, Lesson)>,
    Sent(NotChecked { cause }): Sent<NotChecked>,
) -> Result<StatusCode> {
    let desk = room.class.desk(&id)?;
    let lesson = room.course.check(lesson)?;
    on_disk(move || desk.leave_unchecked(lesson, &cause)).await.map(|()| StatusCode::NO_CONTENT)
}

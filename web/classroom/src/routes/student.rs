//! What a student may ask. All but joining is about the holder of the token, and nobody else.

use std::time::Instant;

use axum::extract::{Path, State};
use axum::http::{HeaderMap, StatusCode};
use axum::response::Response;
use axum::{Extension, Json};
use serde::Deserialize;
use serde_json::{Value, json};

use super::callers::{Joined, Sent};
use super::{Shared, answer_with, does_not_compile, on_disk};
use crate::class::{Finding, Knock};
use crate::compiler::{Compiled, refusal_for_a_student};
use crate::connections::Peer;
use crate::lesson::{Lesson, check_size, digest};
use crate::refusal::{Result, refuse};

#[derive(Deserialize)]
pub struct Text {
    source: String,
    /// With none, the text replaces whatever is saved.
    base: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Run {
    lesson: Lesson,
    source: String,
    /// The page has saved it already, and saving it again could undo what has been typed since.
    #[serde(default)]
    is_saved: bool,
}

#[derive(Deserialize)]
pub struct Report {
    lesson: Lesson,
    source: String,
    #[serde(flatten)]
    finding: Finding,
}

pub async fn join(
    State(room): Shared,
    Extension(peer): Extension<Peer>,
    Sent(knock): Sent<Knock>,
) -> Result<Json<Value>> {
    let arrival = room.guessing.check(peer.0, Instant::now(), || room.class.roster().admit(&knock))?;
    let (student, token) = on_disk(move || room.class.let_in(arrival)).await?;
    Ok(Json(json!({ "token": token, "id": student.id, "name": student.name, "word": student.word })))
}

pub async fn me(State(room): Shared, joined: Joined) -> Result<Json<Value>> {
    on_disk(move || {
        let (Joined { student, desk, .. }, roster) = (&joined, room.class.roster());
        let passed = desk.progress().into_iter().filter(|(_, progress)| progress.has_passed).map(|(lesson, _)| lesson);
        Ok(Json(json!({ "name": student.name, "passed": Vec::from_iter(passed), "showsSolutions": roster.shows_solutions })))
    })
    .await
}

pub async fn leave(State(room): Shared, joined: Joined) -> Result<StatusCode> {
    on_disk(move || room.class.sign_out(&joined.token)).await.map(|()| StatusCode::NO_CONTENT)
}

pub async fn work(State(room): Shared, joined: Joined, Path(lesson): Path<Lesson>) -> Result<Json<Value>> {
    let file = joined.desk.work_file(room.course.check(lesson)?);
    let source = on_disk(move || joined.desk.read(&file)).await?;
    Ok(Json(json!({ "version": source.as_deref().map(digest).unwrap_or_default(), "source": source })))
}

pub async fn save(
    State(room): Shared,
    joined: Joined,
    Path(lesson): Path<Lesson>,
    Sent(Text { source, base }): Sent<Text>,
) -> Result<Json<Value>> {
    room.course.check(lesson)?;
    let version = on_disk(move || joined.desk.save(lesson, &source, base.as_deref())).await?;
    Ok(Json(json!({ "version": version })))
}

pub async fn compile(
    State(room): Shared,
    joined: Joined,
    headers: HeaderMap,
    Sent(Run { lesson, source, is_saved }): Sent<Run>,
) -> Result<Response> {
    room.course.check(lesson)?;
    check_size(&source)?;
    let busy =
        |_| refuse(StatusCode::TOO_MANY_REQUESTS, "Your last program is still being compiled. Wait for it.");
    let mut turn = joined.desk.turn.try_lock().map_err(busy)?;
    let desk = joined.desk.clone();
    let text = source.clone();
    on_disk(move || {
        if !is_saved {
            desk.save(lesson, &text, None)?;
        }
        desk.begin_run(lesson)
    })
    .await?;
    let compiled = room.compiler.compile(lesson, &source, &mut turn).await.map_err(refusal_for_a_student)?;
    if let Compiled::Broken(complaints) = &compiled {
        let (desk, finding) = (
            joined.desk.clone(),
            Finding {
                passed: false,
                id: Some(complaints[0].id.clone()),
                message: does_not_compile(complaints),
            },
        );
        on_disk(move || desk.report(lesson, &source, finding)).await?;
    }
    answer_with(compiled, &headers)
}

pub async fn report(State(room): Shared, joined: Joined, Sent(report): Sent<Report>) -> Result<StatusCode> {
    let lesson = room.course.check(report.lesson)?;
    on_disk(move || joined.desk.report(lesson, &report.source, report.finding))
        .await
        .map(|()| StatusCode::NO_CONTENT)
}

pub async fn solution(State(room): Shared, _: Joined, Path(lesson): Path<Lesson>) -> Result<Json<Value>> {
    if !room.class.roster().shows_solutions {
        return Err(refuse(StatusCode::FORBIDDEN, "Your teacher has hidden the solutions."));
    }
    let solution = room
        .course
        .solution(lesson)
        .ok_or_else(|| refuse(StatusCode::NOT_FOUND, "There is no such solution."))?;
    Ok(Json(json!({ "source": solution })))
}

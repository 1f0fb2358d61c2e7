//! Plays a student's compiled program, which runs beside this engine in a worker. Nothing that it sends is trusted.

use engine::programs::with_source;
use engine::queries::query_sender;
use serde::Serialize;
use tsify::{Ts, Tsify};
use turtle_maze::inside::{FailureKind, LONGEST_SILENCE, Reply, TIMEOUT_SECONDS, message_with_labels};
use wasm_bindgen::prelude::*;

use crate::session::Session;
use crate::verdict::VerdictView;

/// The time limits for a program, and the verdicts for one that has to be ended from outside.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RunLimits {
    /// One call of a student's function may take this long.
    timeout_seconds: u32,
    /// A watched function may take this long between two heartbeats.
    silence_seconds: f64,
    timed_out: VerdictView,
    crashed: VerdictView,
}

#[wasm_bindgen(js_name = runLimits)]
pub fn run_limits() -> Ts<RunLimits> {
    let limits = RunLimits {
        timeout_seconds: TIMEOUT_SECONDS as u32,
        silence_seconds: LONGEST_SILENCE.as_secs_f64(),
        timed_out: FailureKind::TimedOut.into(),
        crashed: FailureKind::Crashed.into(),
    };
    limits.into_ts().expect("the limits are plain data")
}

/// Plays the reply that the program sent at the end of its `main`. With nothing to play, this throws a verdict.
#[wasm_bindgen(js_name = openProgram)]
pub fn open_program(
    reply: &[u8],
    source: &str,
    lesson: Option<String>,
    random: u32,
) -> Result<Session, VerdictView> {
    let program = match postcard::from_bytes(reply) {
        Ok(Reply::Show(program)) => program,
        Ok(Reply::Failed(failure)) => return Err(failure.into()),
        _ => return Err(FailureKind::Crashed.into()),
    };
    let not_shown = |error| VerdictView::fail("program/not-shown", message_with_labels(&error));
    let shown = program.unpack(&query_sender()).map_err(not_shown)?;
    // Without this check, the short solution of lesson 2 would pass every lesson.
    if let Some(lesson) = lesson
        && shown.lesson.as_ref() != Some(&lesson)
    {
        let message = format!(
            "The program gave no verdict for lesson {lesson}. Keep the line that calls the lesson as it was at first."
        );
        return Err(VerdictView::fail("program/other-lesson", message));
    }
    Ok(Session::from_lesson(with_source(shown, source).map_err(not_shown)?, random.into()))
}

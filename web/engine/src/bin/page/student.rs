//! A student's compiled program, which runs beside this engine in a worker. Nothing that it sends is trusted.

use engine::job::packed;
use serde::Serialize;
use tsify::{Ts, Tsify};
use turtle_maze::inside::parcel::{Question, Told};
use turtle_maze::inside::{
    Failure, FailureKind, LONGEST_SILENCE, Report, TIMEOUT_SECONDS, Verdict, message_with_labels,
};
use wasm_bindgen::prelude::*;

use crate::session::Session;

#[wasm_bindgen]
extern "C" {
    /// The worker's script has it.
    #[wasm_bindgen(js_name = askProgram)]
    fn ask_program(question: &[u8]) -> Vec<u8>;
}

#[derive(Serialize, Tsify)]
pub struct Finding {
    passed: bool,
    /// Two programs with the same fault get the same id.
    id: String,
    message: String,
    /// The line that the message names.
    line: Option<u32>,
}

/// What is said of a program that cannot speak for itself.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Endings {
    patience_seconds: u32,
    silence_seconds: f64,
    never_ended: Finding,
    crashed: Finding,
}

#[wasm_bindgen]
pub fn endings() -> Ts<Endings> {
    let [never_ended, crashed] =
        [FailureKind::TimedOut, FailureKind::Crashed].map(|cause| Failure::from(cause).into());
    Endings {
        patience_seconds: TIMEOUT_SECONDS as u32,
        silence_seconds: LONGEST_SILENCE.as_secs_f64(),
        never_ended,
        crashed,
    }
    .into_ts()
    .expect("it is plain data")
}

/// Plays what the program told at the end of its `main`, or throws the finding that there is nothing to play.
#[wasm_bindgen(js_name = openProgram)]
pub fn open_program(
    told: &[u8],
    source: &str,
    lesson: Option<usize>,
    random: u32,
) -> Result<Session, Finding> {
    let fail = |id: &str, message: String| Finding { passed: false, id: id.into(), message, line: None };
    let mut shown = match postcard::from_bytes(told) {
        Ok(Told::Shows(parcel)) => {
            parcel.unpack(ask).map_err(|error| fail("program/not-shown", message_with_labels(&error)))?
        }
        Ok(Told::Stopped(failure)) => return Err(failure.into()),
        _ => return Err(Failure::from(FailureKind::Crashed).into()),
    };
    // Else lesson 2's three lines would pass every lesson.
    if let Some(lesson) = lesson.filter(|_| lesson != shown.lesson) {
        return Err(fail(
            "program/other-lesson",
            format!("The program gave no verdict for lesson {lesson}. Keep main as it was at first."),
        ));
    }
    if shown.player.mazes().is_none() {
        shown.player.animation.source = Some(source.into());
    }
    Ok(Session::of_lesson(shown, random.into()))
}

fn ask(question: &Question) -> Told {
    postcard::from_bytes(&ask_program(&packed(question))).expect("the program answers in our form")
}

#[wasm_bindgen]
impl Session {
    /// A sketch or a lab has one only if it was stopped.
    pub fn verdict(&self) -> Option<Ts<Finding>> {
        Some(Finding::from(self.app.player.animation.verdict.clone()?).into_ts().expect("it is plain data"))
    }

    /// The line that the banner names. A student's drawing may fail at one step, and not at another.
    #[wasm_bindgen(js_name = faultLine)]
    pub fn fault_line(&self) -> Option<u32> {
        let animation = &self.app.player.animation;
        let failure =
            animation.own.as_ref().and_then(|own| own.failure.clone()).filter(|_| !animation.has_failed());
        Finding::from(failure.map(Verdict::from).or_else(|| animation.verdict.clone())?).line
    }
}

impl From<Verdict> for Finding {
    fn from(verdict: Verdict) -> Finding {
        let Report { passed, id, message, location: place, .. } = verdict.report();
        // The student's file alone is named with no folder.
        let place = place.filter(|(file, _)| !file.contains(['/', '\\']));
        Finding { passed, id, message, line: place.map(|(_, line)| line) }
    }
}

impl From<Failure> for Finding {
    fn from(failure: Failure) -> Finding {
        Verdict::from(failure).into()
    }
}

impl From<Finding> for JsValue {
    fn from(finding: Finding) -> JsValue {
        finding.into_js().expect("it is plain data").into()
    }
}

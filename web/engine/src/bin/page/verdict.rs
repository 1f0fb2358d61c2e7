//! A verdict as TypeScript gets it.

use serde::Serialize;
use tsify::Tsify;
use turtle_maze::inside::{Failure, FailureKind, Verdict};
use wasm_bindgen::JsValue;

#[derive(Serialize, Tsify)]
pub struct VerdictView {
    passed: bool,
    /// Two programs with the same fault get the same id.
    id: String,
    message: String,
    /// The line of the student's file that the message names.
    pub line: Option<u32>,
}

impl VerdictView {
    pub fn fail(id: &str, message: String) -> VerdictView {
        VerdictView { passed: false, id: id.into(), message, line: None }
    }
}

impl From<Verdict> for VerdictView {
    fn from(verdict: Verdict) -> VerdictView {
        let report = verdict.report();
        let line = match report.location {
            // Only the student's file has no folder in its path.
            Some((file, line)) if !file.contains(['/', '\\']) => Some(line),
            _ => None,
        };
        VerdictView { passed: report.passed, id: report.id, message: report.message, line }
    }
}

impl From<Failure> for VerdictView {
    fn from(failure: Failure) -> VerdictView {
        Verdict::from(failure).into()
    }
}

impl From<FailureKind> for VerdictView {
    fn from(kind: FailureKind) -> VerdictView {
        Failure::from(kind).into()
    }
}

impl From<VerdictView> for JsValue {
    fn from(verdict: VerdictView) -> JsValue {
        verdict.into_js().expect("a verdict is plain data").into()
    }
}

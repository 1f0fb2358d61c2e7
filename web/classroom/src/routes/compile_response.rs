//! Turns the result of a compile into the response for a student or for the teacher.

use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use sandbox::{CompilerMessage, CompilerProblem};
use serde_json::json;

use crate::class::Verdict;
use crate::compiler::{Compiled, packing};
use crate::error::{ApiError, Result};

pub fn program_or_errors(compiled: Compiled, request_headers: &HeaderMap) -> Result<Response> {
    let compressed = match compiled {
        Compiled::Program(compressed) => compressed,
        Compiled::Errors(errors) => {
            let error = ApiError::new(StatusCode::UNPROCESSABLE_ENTITY, failed_verdict(&errors).message);
            return Err(error.with_details(json!({ "errors": &errors[..] })));
        }
    };
    let content_type = (header::CONTENT_TYPE, "application/wasm");
    if accepts_gzip(request_headers) {
        Ok(([content_type, (header::CONTENT_ENCODING, "gzip")], compressed).into_response())
    } else {
        Ok(([content_type], packing::gunzip(&compressed)).into_response())
    }
}

fn accepts_gzip(request_headers: &HeaderMap) -> bool {
    let Some(encodings) = request_headers.get(header::ACCEPT_ENCODING) else { return false };
    encodings.to_str().unwrap_or_default().contains("gzip")
}

/// Only the first error counts, because the later ones often follow from it.
pub fn failed_verdict(errors: &[CompilerMessage]) -> Verdict {
    let first = &errors[0];
    Verdict {
        passed: false,
        id: Some(first.id.clone()),
        message: format!("Does not compile: {}.", first.summary()),
    }
}

/// The compiler's own output may name the teacher's folders, so a student is shown none of it.
pub fn not_checked_for_student(problem: CompilerProblem) -> ApiError {
    let cause = match problem {
        CompilerProblem::TooSlow => {
            "Compiling took more than the limit of 20 seconds. Press Run again. If this happens again, look for a \
             constant or a macro that never ends, or ask your teacher."
        }
        CompilerProblem::Unexplained(_) => {
            "The compiler could not finish, and found no error in your code. Press Run again. If this happens \
             again, ask your teacher."
        }
        CompilerProblem::CompilerIsBroken(_) => {
            "The compiler on the teacher's computer is not working. This is not your fault. Tell your teacher."
        }
        CompilerProblem::DiskIsFull => "The disk of the teacher's computer is full. Tell your teacher.",
    };
    not_checked(&problem, format!("Your program was not checked. {cause}"))
}

pub fn not_checked_for_teacher(problem: CompilerProblem) -> ApiError {
    not_checked(&problem, problem.to_string())
}

fn not_checked(problem: &CompilerProblem, message: String) -> ApiError {
    let status = match problem {
        CompilerProblem::DiskIsFull => StatusCode::INSUFFICIENT_STORAGE,
        _ => StatusCode::SERVICE_UNAVAILABLE,
    };
    ApiError::new(status, message).with_details(json!({ "notChecked": true }))
}

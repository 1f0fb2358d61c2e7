//! Finds out who has sent a request, and reads its lesson and its body.
//!
//! Each type here is an axum extractor. If a route's function has one as a parameter, axum makes the value from the
//! request, and calls the function only if that succeeds. Only a token or the secret is trusted, and never an address.

use std::collections::HashMap;
use std::sync::Arc;

use axum::Json;
use axum::extract::{FromRequest, FromRequestParts, Path, Request};
use axum::http::request::Parts;
use axum::http::{StatusCode, header};
use hyper::body::Body;
use serde::de::DeserializeOwned;
use tokio::sync::OwnedSemaphorePermit;
use tokio::time::timeout;

use super::state::AppState;
use crate::class::StudentWork;
use crate::class::secrets::is_same_secret;
use crate::error::{ApiError, Result};
use crate::language::Language;
use crate::lesson::{Exercise, Lesson};
use crate::limits;

/// The request has the token of a student in the class.
pub struct SignedInStudent {
    pub name: String,
    pub work: Arc<StudentWork>,
    pub token: String,
    /// The request counts against the student's limit until this permit is dropped.
    _request_permit: OwnedSemaphorePermit,
}

impl FromRequestParts<Arc<AppState>> for SignedInStudent {
    type Rejection = ApiError;

    async fn from_request_parts(request: &mut Parts, state: &Arc<AppState>) -> Result<SignedInStudent> {
        let not_signed_in = || {
            ApiError::new(StatusCode::UNAUTHORIZED, "You are not in the class on this device. Join it again.")
        };
        let token = bearer_token(request);
        let roster = state.class.roster();
        let student = roster.student_with_token(token).ok_or_else(not_signed_in)?;
        let work = state.class.student_work(&student.id).map_err(|_| not_signed_in())?;
        work.presence.note_request();
        let Ok(permit) = work.request_limit.clone().try_acquire_owned() else {
            return Err(ApiError::new(StatusCode::TOO_MANY_REQUESTS, "You have asked for too much at once."));
        };
        Ok(SignedInStudent { name: student.name.clone(), work, token: token.into(), _request_permit: permit })
    }
}

/// The request has the teacher's secret.
pub struct SignedInTeacher;

impl FromRequestParts<Arc<AppState>> for SignedInTeacher {
    type Rejection = ApiError;

    async fn from_request_parts(request: &mut Parts, state: &Arc<AppState>) -> Result<SignedInTeacher> {
        if is_same_secret(bearer_token(request), &state.class.roster().secret) {
            return Ok(SignedInTeacher);
        }
        let message = "This is for the teacher. Open the newest address that cargo classroom has printed.";
        Err(ApiError::new(StatusCode::UNAUTHORIZED, message))
    }
}

/// The request was not made by a page of another web site.
pub struct SameOrigin;

impl<S: Sync> FromRequestParts<S> for SameOrigin {
    type Rejection = ApiError;

    async fn from_request_parts(request: &mut Parts, _: &S) -> Result<SameOrigin> {
        // Any site may link to the page itself, so only the API is protected.
        if request.uri.path().starts_with("/api/") && !is_same_origin(request) {
            return Err(ApiError::new(StatusCode::FORBIDDEN, "Only the classroom's own page may ask this."));
        }
        Ok(SameOrigin)
    }
}

fn is_same_origin(request: &Parts) -> bool {
    // Over https, a browser says where a request comes from. That stays true even if a proxy changes `Host`.
    if let Some(site) = header_value(request, "sec-fetch-site") {
        return site == "same-origin" || site == "none";
    }
    let Some(origin) = header_value(request, header::ORIGIN) else { return true };
    let Some((_scheme, host)) = origin.split_once("://") else { return false };
    header_value(request, header::HOST) == Some(host)
        || header_value(request, "x-forwarded-host") == Some(host)
}

/// The language that the address names with `?language=python`. An address that names none means Rust.
pub struct LanguageQuery(pub Language);

impl<S: Sync> FromRequestParts<S> for LanguageQuery {
    type Rejection = ApiError;

    async fn from_request_parts(request: &mut Parts, _: &S) -> Result<LanguageQuery> {
        let query = request.uri.query().unwrap_or_default();
        match query.split('&').find_map(|pair| pair.strip_prefix("language=")) {
            Some(name) => Ok(LanguageQuery(Language::parse(name)?)),
            None => Ok(LanguageQuery(Language::default())),
        }
    }
}

/// The exercise that an address such as `work/5?language=python` names. Its lesson exists.
pub struct ExerciseInPath(pub Exercise);

impl FromRequestParts<Arc<AppState>> for ExerciseInPath {
    type Rejection = ApiError;

    async fn from_request_parts(request: &mut Parts, state: &Arc<AppState>) -> Result<ExerciseInPath> {
        let Path(parts) = Path::<HashMap<String, String>>::from_request_parts(request, state)
            .await
            .map_err(|error| ApiError::new(StatusCode::BAD_REQUEST, error.body_text()))?;
        let lesson = Lesson::parse(&parts["lesson"])?;
        state.check_lesson(&lesson)?;
        let LanguageQuery(language) = LanguageQuery::from_request_parts(request, state).await?;
        Ok(ExerciseInPath(Exercise { lesson, language }))
    }
}

/// The request's body is JSON that arrived in time and is not too large.
pub struct JsonBody<T, const MAX_BYTES: usize = { limits::MAX_BODY_BYTES }>(pub T);

impl<S: Send + Sync, T: DeserializeOwned, const MAX_BYTES: usize> FromRequest<S> for JsonBody<T, MAX_BYTES> {
    type Rejection = ApiError;

    async fn from_request(request: Request, state: &S) -> Result<JsonBody<T, MAX_BYTES>> {
        let too_large = || {
            ApiError::new(
                StatusCode::PAYLOAD_TOO_LARGE,
                "That is too much to send. A program may have 64 KiB.",
            )
        };
        let announced_bytes = request.body().size_hint().lower();
        if announced_bytes > MAX_BYTES as u64 {
            return Err(too_large());
        }
        let Ok(parsed) = timeout(limits::READ_TIMEOUT, Json::from_request(request, state)).await else {
            let message = "The request took too long to arrive. Try again.";
            return Err(ApiError::new(StatusCode::REQUEST_TIMEOUT, message));
        };
        match parsed {
            Ok(Json(body)) => Ok(JsonBody(body)),
            Err(error) => Err(match error.status() {
                StatusCode::PAYLOAD_TOO_LARGE => too_large(),
                // The page takes this status to mean that a program does not compile.
                StatusCode::UNPROCESSABLE_ENTITY => ApiError::new(StatusCode::BAD_REQUEST, error.body_text()),
                status => ApiError::new(status, error.body_text()),
            }),
        }
    }
}

fn header_value(request: &Parts, name: impl header::AsHeaderName) -> Option<&str> {
    request.headers.get(name).map(|value| value.to_str().unwrap_or_default())
}

/// Returns the token from the header `Authorization: Bearer TOKEN`, or an empty string if there is none.
fn bearer_token(request: &Parts) -> &str {
    let authorization = header_value(request, header::AUTHORIZATION).unwrap_or_default();
    match authorization.split_once(' ') {
        Some((scheme, token)) if scheme.eq_ignore_ascii_case("bearer") => token.trim(),
        _ => "",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    async fn language_of(address: &str) -> Result<Language> {
        let (mut request, ()) = axum::http::Request::get(address).body(()).unwrap().into_parts();
        let LanguageQuery(language) = LanguageQuery::from_request_parts(&mut request, &()).await?;
        Ok(language)
    }

    #[tokio::test]
    async fn the_query_chooses_the_language() {
        for address in ["/api/work/8", "/api/work/8?language=rust", "/api/work/8?other=python"] {
            assert_eq!(language_of(address).await.unwrap(), Language::Rust);
        }
        for address in ["/api/work/8?language=python", "/api/work/8?other=1&language=python"] {
            assert_eq!(language_of(address).await.unwrap(), Language::Python);
        }
        for address in ["/api/work/8?language=java", "/api/work/8?language="] {
            assert_eq!(language_of(address).await.unwrap_err().status, StatusCode::BAD_REQUEST);
        }
    }
}

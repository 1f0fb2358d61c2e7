//! Who is asking, and what they have sent. Only a token or the secret earns trust, and never an address.

use std::sync::Arc;

use axum::Json;
use axum::extract::{FromRequest, FromRequestParts, Request};
use axum::http::request::Parts;
use axum::http::{StatusCode, header};
use serde::de::DeserializeOwned;
use tokio::sync::OwnedSemaphorePermit;

use super::Room;
use crate::class::{Desk, Student, is_the_same};
use crate::limits;
use crate::refusal::{Refusal, Result, refuse};

pub struct Joined {
    pub student: Student,
    pub desk: Arc<Desk>,
    pub token: String,
    _place: OwnedSemaphorePermit,
}

pub struct Teacher;

/// A request that no other site's page has made.
pub struct OwnPage;

/// JSON that came in time, and within the limit.
pub struct Sent<T>(pub T);

fn header_of(request: &Parts, name: impl header::AsHeaderName) -> Option<&str> {
    request.headers.get(name).map(|value| value.to_str().unwrap_or_default())
}

fn bearer(request: &Parts) -> &str {
    let scheme_and_token = header_of(request, header::AUTHORIZATION).and_then(|value| value.split_once(' '));
    scheme_and_token
        .filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"))
        .map_or("", |(_, token)| token.trim())
}

impl FromRequestParts<Arc<Room>> for Joined {
    type Rejection = Refusal;

    async fn from_request_parts(request: &mut Parts, room: &Arc<Room>) -> Result<Joined> {
        let (token, roster) = (bearer(request), room.class.roster());
        let stranger =
            || refuse(StatusCode::UNAUTHORIZED, "You are not in the class on this device. Join it again.");
        let student = roster.holder_of(token).ok_or_else(stranger)?.clone();
        let desk = room.class.desk(&student.id).map_err(|_| stranger())?;
        let place = desk.requests.clone().try_acquire_owned();
        let _place = place
            .map_err(|_| refuse(StatusCode::TOO_MANY_REQUESTS, "You have asked for too much at once."))?;
        Ok(Joined { student, desk, token: token.into(), _place })
    }
}

impl FromRequestParts<Arc<Room>> for Teacher {
    type Rejection = Refusal;

    async fn from_request_parts(request: &mut Parts, room: &Arc<Room>) -> Result<Teacher> {
        let sentence = "This is for the teacher. Open the newest address that cargo classroom has printed.";
        let is_the_teacher = is_the_same(bearer(request), &room.class.roster().secret);
        is_the_teacher.then_some(Teacher).ok_or_else(|| refuse(StatusCode::UNAUTHORIZED, sentence))
    }
}

impl<S: Sync> FromRequestParts<S> for OwnPage {
    type Rejection = Refusal;

    /// Over https a browser says outright where a request comes from, whatever a proxy has done to `Host`.
    async fn from_request_parts(request: &mut Parts, _: &S) -> Result<OwnPage> {
        let is_own = match (header_of(request, "sec-fetch-site"), header_of(request, header::ORIGIN)) {
            // Any site may link to the page.
            _ if !request.uri.path().starts_with("/api/") => true,
            (Some(site), _) => site == "same-origin" || site == "none",
            (None, Some(origin)) => origin.split_once("://").is_some_and(|(_, host)| {
                [header_of(request, header::HOST), header_of(request, "x-forwarded-host")]
                    .contains(&Some(host))
            }),
            (None, None) => true,
        };
        is_own
            .then_some(OwnPage)
            .ok_or_else(|| refuse(StatusCode::FORBIDDEN, "Only the classroom's own page may ask this."))
    }
}

impl<S: Send + Sync, T: DeserializeOwned> FromRequest<S> for Sent<T> {
    type Rejection = Refusal;

    async fn from_request(request: Request, state: &S) -> Result<Sent<T>> {
        let too_large =
            || refuse(StatusCode::PAYLOAD_TOO_LARGE, "That is too much to send. A program may have 64 KiB.");
        if hyper::body::Body::size_hint(request.body()).lower() > limits::BODY_BYTES as u64 {
            return Err(too_large());
        }
        match tokio::time::timeout(limits::SENDING_TIME, Json::from_request(request, state)).await {
            Ok(Ok(Json(sent))) => Ok(Sent(sent)),
            Ok(Err(wrong)) => Err(match wrong.status() {
                StatusCode::PAYLOAD_TOO_LARGE => too_large(),
                // That status is kept for a program's errors.
                StatusCode::UNPROCESSABLE_ENTITY => refuse(StatusCode::BAD_REQUEST, wrong.body_text()),
                status => refuse(status, wrong.body_text()),
            }),
            Err(_) => {
                Err(refuse(StatusCode::REQUEST_TIMEOUT, "The request took too long to arrive. Try again."))
            }
        }
    }
}

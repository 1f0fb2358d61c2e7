//! How much the server accepts. docs/classroom.md lists these limits.

use std::time::Duration;

use axum::http::StatusCode;

use crate::error::{ApiError, Result};

const KIB: usize = 1024;
const MIB: usize = 1024 * KIB;

pub const MAX_SOURCE_BYTES: usize = 64 * KIB;
/// JSON may need six bytes, such as `\u0001`, for one byte of a source.
pub const MAX_BODY_BYTES: usize = 6 * MAX_SOURCE_BYTES + 16 * KIB;
/// Anyone may ask to join or to sign in, so those requests must be small.
pub const MAX_SIGN_IN_BODY_BYTES: usize = 4 * KIB;
/// A question for the class has a picture, and a list of up to 40,000 cells.
pub const MAX_QUESTION_BYTES: usize = 16 * MIB;
pub const MAX_STUDENTS: usize = 200;
pub const MAX_NAME_CHARACTERS: usize = 60;
pub const MAX_CODE_CHARACTERS: usize = 40;
/// This limit applies to a verdict's message, and also to its id.
pub const MAX_MESSAGE_CHARACTERS: usize = 600;
/// A student who signs in on one more device is signed out of the oldest one.
pub const MAX_DEVICES: usize = 8;
pub const MAX_REQUESTS_PER_STUDENT: usize = 16;

pub const MAX_CACHE_BYTES: usize = 32 * MIB;

pub const MAX_CONNECTIONS: usize = 2000;
/// This limit is high because a whole class may connect through one proxy.
pub const MAX_CONNECTIONS_PER_ADDRESS: usize = 600;
pub const MAX_HEADER_BYTES: usize = 32 * KIB;
/// A request's headers must arrive within this time. Its body then has the same time again.
pub const READ_TIMEOUT: Duration = Duration::from_secs(10);

pub fn check_source_size(source: &str) -> Result<()> {
    if source.len() > MAX_SOURCE_BYTES {
        let message =
            format!("The program has {} bytes, and the limit is 64 KiB. Make it shorter.", source.len());
        return Err(ApiError::new(StatusCode::PAYLOAD_TOO_LARGE, message));
    }
    Ok(())
}

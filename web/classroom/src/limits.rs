//! How much the server takes. docs/classroom.md lists these.

use std::time::Duration;

const KIB: usize = 1024;
const MIB: usize = 1024 * KIB;

pub const SOURCE_BYTES: usize = 64 * KIB;
/// JSON may spend six bytes on one.
pub const BODY_BYTES: usize = 6 * SOURCE_BYTES + 16 * KIB;
/// For whoever has not joined yet.
pub const JOINING_BODY_BYTES: usize = 4 * KIB;
pub const STUDENTS: usize = 200;
pub const NAME_CHARACTERS: usize = 60;
pub const CODE_CHARACTERS: usize = 40;
pub const MESSAGE_CHARACTERS: usize = 600;
/// A student who comes back on one more device is signed out of the oldest.
pub const DEVICES: usize = 8;
pub const REQUESTS_OF_A_STUDENT: usize = 16;

pub const CACHE_BYTES: usize = 32 * MIB;

pub const CONNECTIONS: usize = 2000;
/// A whole class may come through one proxy.
pub const CONNECTIONS_OF_AN_ADDRESS: usize = 600;
pub const HEADER_BYTES: usize = 32 * KIB;
/// For a request's head to arrive, and again for its body.
pub const SENDING_TIME: Duration = Duration::from_secs(10);

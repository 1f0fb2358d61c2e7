//! How much one compile may take. docs/classroom.md lists these.

use std::time::Duration;

const MIB: usize = 1024 * 1024;

pub const COMPILE_TIME: Duration = Duration::from_secs(20);
pub const COMPILE_MEMORY: usize = 768 * MIB;
pub const PROGRAM_BYTES: usize = 8 * MIB;
pub const COMPILER_OUTPUT_BYTES: usize = MIB;

//! Reads files.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use crate::base::error::{Error, Result};

/// Reads a file of at most `max_bytes`. `check_size` returns the error for a larger one.
pub fn read(path: &Path, max_bytes: u64, check_size: impl Fn(u64) -> Result<()>) -> Result<Vec<u8>> {
    let unreadable = |error: std::io::Error| Error::input(format!("{error}."));
    let file = File::open(path).map_err(unreadable)?;
    check_size(file.metadata().map_err(unreadable)?.len())?;
    // A pipe does not know its size. So we read one byte more than the limit, and check the size again.
    let mut bytes = Vec::new();
    file.take(max_bytes + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    check_size(bytes.len() as u64)?;
    Ok(bytes)
}

/// Reads one of the running program's own source files. That may fail if Cargo did not start the program.
pub fn read_source(file: &str) -> Option<String> {
    let project = PathBuf::from(std::env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default());
    fs::read_to_string(project.join(file)).ok()
}

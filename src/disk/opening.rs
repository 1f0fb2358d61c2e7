//! Opens a maze's file.

use std::path::Path;

use crate::import::{self, Digit, ImportError, Opened, check_size};
use crate::platform::input_file;
use crate::settings::limits;

pub fn open(path: &Path, solid: Option<Digit>) -> Result<Opened, ImportError> {
    let opened = match input_file::read(path, limits::MAX_MAZE_FILE_BYTES as u64, check_size) {
        Ok(bytes) => import::read(&bytes, solid),
        Err(error) => Err(ImportError::from(error)),
    };
    opened.map_err(|failed| ImportError {
        error: failed.error.prefixed(format!("Cannot open \"{}\". ", path.display())),
        readings: failed.readings,
    })
}

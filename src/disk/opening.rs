//! Opens a maze's file.

use std::path::Path;

use crate::import::{self, Digit, Opened, Refusal, check_size};
use crate::platform::input_file;
use crate::settings::limits;

pub fn open(path: &Path, solid: Option<Digit>) -> Result<Opened, Refusal> {
    let opened = match input_file::read(path, limits::OPENED_BYTES as u64, check_size) {
        Ok(bytes) => import::read(&bytes, solid),
        Err(error) => Err(Refusal::from(error)),
    };
    opened.map_err(|refusal| Refusal {
        error: refusal.error.prefixed(format!("Cannot open \"{}\". ", path.display())),
        readings: refusal.readings,
    })
}

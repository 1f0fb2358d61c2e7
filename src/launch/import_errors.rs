//! Puts the reason why a maze's file cannot be read into words for a terminal.

use crate::base::error::Error;
use crate::import::{ImportError, Reading};

/// The window and the page offer a button for each other way to read the file. A terminal has flags instead.
pub fn with_flags(failed: ImportError) -> Error {
    match failed.readings.first() {
        Some(Reading::Solid(_)) => {
            failed.error.text(" Say which digit is solid with --solid 0 or --solid 1.")
        }
        Some(Reading::Outline) => failed.error.text(" To use it as an outline, give it to --outline-file."),
        None => failed.error,
    }
}

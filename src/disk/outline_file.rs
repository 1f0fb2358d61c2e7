//! Reads the picture for an outline. The core knows such a picture only as a code of its cells.

use std::path::Path;

use crate::base::error::Result;
use crate::maze::Outline;
use crate::platform::input_file;
use crate::settings::{Key, limits};

/// Replaces any `outline-file` among the changes with the cells of its picture.
pub fn replace_with_cells(mut changes: Vec<(Key, String)>) -> Result<Vec<(Key, String)>> {
    for (key, value) in &mut changes {
        if *key == Key::OutlineFile {
            *key = Key::OutlineCells;
            *value = cells_of(Path::new(value))?;
        }
    }
    Ok(changes)
}

pub fn cells_of(path: &Path) -> Result<String> {
    input_file::read(path, limits::MAX_PICTURE_FILE_BYTES, limits::check_picture_file)
        .and_then(|bytes| Outline::encode_picture(&bytes))
        .map_err(|error| error.prefixed(format!("Cannot make an outline of \"{}\". ", path.display())))
}

//! Brings a picture from the disk to the core, which knows it only by its cells.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use crate::base::error::{Error, Result};
use crate::maze::Outline;
use crate::settings::{Key, limits};

/// The changes, with the cells of any `outline-file` in its place.
pub fn read_in(changes: Vec<(Key, String)>) -> Result<Vec<(Key, String)>> {
    let read = |(key, text): (Key, String)| match key {
        Key::OutlineFile => Ok((Key::OutlineCells, cells_of(Path::new(&text))?)),
        _ => Ok((key, text)),
    };
    changes.into_iter().map(read).collect()
}

pub fn cells_of(path: &Path) -> Result<String> {
    read(path)
        .and_then(|file| Outline::code_of_picture(&file))
        .map_err(|why| Error::input(format!("Cannot make an outline of \"{}\". {why}", path.display())))
}

fn read(path: &Path) -> Result<Vec<u8>> {
    let unreadable = |error: std::io::Error| Error::input(format!("{error}."));
    let (file, mut bytes) = (File::open(path).map_err(unreadable)?, Vec::new());
    limits::check_picture_file(file.metadata().map_err(unreadable)?.len())?;
    // A pipe does not know its size.
    file.take(limits::PICTURE_BYTES + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    limits::check_picture_file(bytes.len() as u64).map(|()| bytes)
}

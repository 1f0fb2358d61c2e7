//! Reads a maze from the bytes of a file. The content decides what kind of file it is, never the name.
//!
//! Blocks, digits, pixels and Moving AI maps all become a [`tile_map::TileMap`] first. Walls as text do not, because
//! their cells have walls between them. For all of these, `ends.rs` then chooses the start and the goal.

mod blocks;
mod digits;
mod ends;
mod json;
mod labels;
mod moving_ai;
mod outcome;
mod pixels;
mod span;
#[cfg(test)]
mod tests;
mod tile_map;
mod walls;

pub use outcome::{Digit, ImportError, Opened, Reading};

use crate::base::error::{Error, Result};
use crate::base::words::{commas, without_invisibles};
use crate::maze::decoding;
use crate::settings::limits;
use span::TextSpan;

const MEBIBYTE: usize = 1024 * 1024;

/// `solid` is the digit that the user has chosen for the solid cells. Only a grid of digits uses it.
pub fn read(file: &[u8], solid: Option<Digit>) -> std::result::Result<Opened, ImportError> {
    check_size(file.len() as u64)?;
    if let Some(kind) = decoding::PictureFormat::detect(file) {
        return pixels::read(file, kind);
    }
    // A byte order mark overrides the encoding that is named here, so this reads UTF-16 too.
    let (text, ..) = encoding_rs::UTF_8.decode(file);
    let text = without_invisibles(&text);
    if json::is_ours(&text) {
        return Ok(Opened::from(json::read(&text)?));
    }
    // A word processor or a web page keeps a run of spaces by making them non-breaking.
    let text = text.replace('\u{a0}', " ").replace("\r\n", "\n");
    let lines = span::split_into_lines(&text)?;
    check_footer(&lines)?;
    if let Some(map) = moving_ai::read(&lines)? {
        Ok(map.into_maze()?)
    } else if walls::recognizes(&lines) {
        Ok(walls::read(&lines)?)
    } else if digits::recognizes(&lines) {
        digits::read(&lines, solid)
    } else {
        Ok(blocks::read(&lines)?)
    }
}

pub fn check_size(bytes: u64) -> Result<()> {
    if bytes <= limits::MAX_MAZE_FILE_BYTES as u64 {
        return Ok(());
    }
    let limit = commas(limits::MAX_MAZE_FILE_BYTES / MEBIBYTE);
    Err(Error::input(format!("The file is larger than the limit of {limit} MiB for a maze.")))
}

/// The last line of our own .txt begins with the size of the maze. Only a square maze can be read back, because the
/// rings of a round maze, for example, would be taken for blocks.
fn check_footer(lines: &[TextSpan]) -> Result<()> {
    let Some(footer) = lines.last() else { return Ok(()) };
    let size = footer.text.split(" · ").next().unwrap_or_default().trim();
    let is_our_footer = (footer.text.contains(" seed ") || footer.text.ends_with("of your own"))
        && size.starts_with(|character: char| character.is_ascii_digit());
    let has_floors = size.matches('×').count() > 1;
    // The size of a square is like `12×10`. The size of any other shape has a word in it, as in `9 rings`.
    let has_another_shape = footer.text.contains('·') && size.contains(' ');
    if is_our_footer && (has_floors || has_another_shape) {
        return Err(footer.error(format!(
            "this is the .txt of a maze of {size}, and only a square's can be opened. Open its .json or its link"
        )));
    }
    Ok(())
}

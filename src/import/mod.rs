//! A maze from the bytes of a file. The content decides what kind of file it is, never the name.
//!
//! Signs, digits, pixels and Moving AI maps all become a [`table::Table`]. Walls as text have a reader of their own,
//! because their cells have walls between them. For every kind, `ends.rs` then chooses the start and the goal.

mod digits;
mod ends;
mod json;
mod labels;
mod line;
mod margins;
mod moving_ai;
mod nested_list;
mod outcome;
mod pixels;
mod signs;
mod table;
#[cfg(test)]
mod tests;
mod walls;

pub use outcome::{Digit, Opened, Reading, Refusal};

use crate::base::error::{Error, Result};
use crate::base::words::{Word, commas, without_invisibles};
use crate::maze::decoding;
use crate::settings::{Settings, limits};
use line::Line;

impl Settings {
    /// Reads the content of a maze file: our .json, .txt or .csv, walls or blocks as text, a grid of 0 and 1, a black
    /// and white PNG, or a Moving AI map. A .json brings its other settings along.
    ///
    /// ```
    /// let maze = turtle_maze::Settings::from_text("S.#\n..G")?.recipe()?.build()?;
    /// assert_eq!((maze.cell_count(), maze.solve().unwrap().len()), (5, 4));
    /// # Ok::<(), turtle_maze::Error>(())
    /// ```
    pub fn from_text(text: impl AsRef<[u8]>) -> Result<Settings> {
        Ok(read(text.as_ref(), None).map_err(Refusal::with_flags)?.settings)
    }

    /// As [`Settings::from_text`], but you say which digit is solid in a grid of 0 and 1, as `--solid` does.
    ///
    /// ```
    /// let maze = turtle_maze::Settings::from_text_with_solid("1,1,1\n1,0,0", 0)?.recipe()?.build()?;
    /// assert_eq!(maze.cell_count(), 4);
    /// # Ok::<(), turtle_maze::Error>(())
    /// ```
    pub fn from_text_with_solid(text: impl AsRef<[u8]>, solid: u8) -> Result<Settings> {
        let solid = Digit::read(&solid.to_string())?;
        Ok(read(text.as_ref(), Some(solid)).map_err(Refusal::with_flags)?.settings)
    }
}

/// `solid` is the digit that the user has called solid. Only a grid of digits uses it.
pub fn read(file: &[u8], solid: Option<Digit>) -> std::result::Result<Opened, Refusal> {
    check_size(file.len() as u64)?;
    if let Some(kind) = decoding::Kind::of(file) {
        return pixels::read(file, kind);
    }
    // A byte order mark overrides the encoding that is named here, so this reads UTF-16 too.
    let (text, ..) = encoding_rs::UTF_8.decode(file);
    let text = without_invisibles(&text);
    if json::is_ours(&text) {
        return Ok(json::read(&text)?.into());
    }
    // A word processor or a web page keeps a run of spaces by making them non-breaking.
    let text = text.replace('\u{a0}', " ").replace("\r\n", "\n");
    let lines = Line::all_of(&text)?;
    check_footer(&lines)?;
    if let Some(table) = moving_ai::read(&lines) {
        Ok(table?.into_maze()?)
    } else if walls::are_in(&lines) {
        Ok(walls::read(&lines)?)
    } else if digits::are_in(&lines) {
        digits::read(&lines, solid)
    } else {
        Ok(signs::read(&lines)?)
    }
}

pub fn check_size(bytes: u64) -> Result<()> {
    if bytes <= limits::OPENED_BYTES as u64 {
        return Ok(());
    }
    let limit = commas(limits::OPENED_BYTES >> 20);
    Err(Error::input(format!("The file is larger than the limit of {limit} MiB for a maze.")))
}

/// Our .txt of any shape ends in its size. Only a square's can be read back: rings would be taken for blocks.
fn check_footer(lines: &[Line]) -> Result<()> {
    let is_ours = |line: &&Line| line.text.contains(" seed ") || line.text.ends_with("of your own");
    let Some(footer) = lines.last().filter(is_ours) else { return Ok(()) };
    let size = footer.text.split(" · ").next().unwrap_or_default().trim();
    let is_more_than_a_square =
        size.matches('×').count() > 1 || footer.text.contains('·') && size.contains(' ');
    if size.starts_with(|c: char| c.is_ascii_digit()) && is_more_than_a_square {
        return Err(footer.trouble(0, format!("this is the .txt of a maze of {size}, and only a square's can be opened. Open its .json or its link")));
    }
    Ok(())
}

//! Reads and writes the background, which is a color or is transparent.

use crate::base::error::Result;
use crate::base::words::plain_word;
use crate::picture::Look;
use crate::turtle::Color;

const NONE: &str = "none";

pub fn read(look: &mut Look, text: &str) -> Result<()> {
    let word = plain_word(text);
    look.is_transparent = word == NONE || word == "transparent";
    look.background = if look.is_transparent { Color::WHITE } else { text.parse()? };
    Ok(())
}

pub fn write(look: Look) -> String {
    if look.is_transparent { NONE.into() } else { look.background.to_string() }
}

//! The background is a color, or none at all.

use crate::base::error::Result;
use crate::base::words::plain_word;
use crate::picture::Look;
use crate::turtle::Color;

const NONE: &str = "none";

pub fn read(look: &mut Look, typed: &str) -> Result<()> {
    look.is_transparent = [NONE, "transparent"].contains(&plain_word(typed).as_str());
    look.background = if look.is_transparent { Color::WHITE } else { typed.parse()? };
    Ok(())
}

pub fn write(look: Look) -> String {
    if look.is_transparent { NONE.into() } else { look.background.to_string() }
}

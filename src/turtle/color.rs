use std::fmt;
use std::str::FromStr;

use csscolorparser::NAMED_COLORS;

use super::tk_colors;
use crate::base::error::{Error, Result};
use crate::base::words::{nearest, without_invisibles};

/// Red, green and blue.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "inside", derive(serde::Serialize, serde::Deserialize))]
pub struct Color(pub [u8; 3]);

impl Color {
    pub const BLACK: Color = Color([0, 0, 0]);
    pub const WHITE: Color = Color([255, 255, 255]);

    pub fn mixed(self, other: Color, fraction: f64) -> Color {
        let mix = |a: u8, b: u8| (f64::from(a) + (f64::from(b) - f64::from(a)) * fraction + 0.5) as u8;
        Color([0, 1, 2].map(|channel| mix(self.0[channel], other.0[channel])))
    }

    /// How well one color shows on another, as the web's accessibility rules count it: from 1 (not at all) to 21.
    pub fn contrast(self, other: Color) -> f64 {
        let (a, b) = (self.luminance() + 0.05, other.luminance() + 0.05);
        a.max(b) / a.min(b)
    }

    pub fn shows_on(self, ground: Color) -> bool {
        self.contrast(ground) >= 2.0
    }

    /// Its CSS name if it has one, and else its hex digits.
    pub fn name(self) -> String {
        let names = NAMED_COLORS
            .entries()
            .filter(|(_, channels)| **channels == self.0)
            .map(|(name, _)| name.as_str());
        names.min().map_or_else(|| self.to_string(), String::from)
    }

    fn luminance(self) -> f64 {
        let [red, green, blue] = self.0.map(|channel| (f64::from(channel) / 255.0).powf(2.2));
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }
}

impl Color {
    /// Reads what Python's turtle does: Tk's names too, and `""` for no color at all.
    pub fn for_a_turtle(text: &str) -> Result<Option<Color>> {
        let name = squeezed(text);
        match of_css(&name).or_else(|| tk_colors::named(&name)).or_else(|| tk_colors::of_long_hex(&name)) {
            None if !text.is_empty() => Err(unknown(text, &tk_colors::names())),
            color => Ok(color),
        }
    }
}

/// Reads a setting, which a link must be able to carry to any release.
impl FromStr for Color {
    type Err = Error;

    fn from_str(text: &str) -> Result<Color> {
        of_css(&squeezed(text)).ok_or_else(|| unknown(text, &[]))
    }
}

fn squeezed(text: &str) -> String {
    without_invisibles(text).to_lowercase().replace(char::is_whitespace, "")
}

fn of_css(name: &str) -> Option<Color> {
    // A shell takes # for a comment, so digits may come without it. But "bed" is a slip for "red".
    let digits = name.strip_prefix('#').unwrap_or(name);
    let is_a_word = name.len() == 3 && name.ends_with("ed");
    let is_hex =
        matches!(digits.len(), 3 | 6) && digits.bytes().all(|digit| digit.is_ascii_hexdigit()) && !is_a_word;
    let is_known = is_hex || NAMED_COLORS.contains_key(name.into());
    let [red, green, blue, _] = is_known.then(|| csscolorparser::parse(name))?.ok()?.to_rgba8();
    Some(Color([red, green, blue]))
}

fn unknown(text: &str, more_names: &[String]) -> Error {
    let name = squeezed(text);
    let may_be_numbered = !more_names.is_empty() && !name.bytes().all(|digit| digit.is_ascii_hexdigit());
    let word = name.trim_end_matches(|c: char| may_be_numbered && c.is_ascii_digit());
    let names = NAMED_COLORS.keys().map(|known| known.as_str()).chain(more_names.iter().map(String::as_str));
    let is_a_word = !word.is_empty() && word.chars().all(|c| c.is_alphabetic() || "-_".contains(c));
    let cure = match nearest(&name, names).filter(|_| is_a_word) {
        _ if ["transparent", "none", "clear", "invisible"].contains(&word) => match more_names {
            [] => "Only the background can be transparent: use a solid color, such as \"navy\".".into(),
            _ => "For no color at all, use \"\".".into(),
        },
        Some(nearest) => format!("Did you mean \"{nearest}\"?"),
        None => "Use a name such as \"navy\", or 3 or 6 hex digits such as \"#000080\".".to_string(),
    };
    Error::input(format!("There is no color {text:?}. {cure}"))
}

/// Writes `#000080`.
impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

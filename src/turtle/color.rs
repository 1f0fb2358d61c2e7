//! A color, and how to read one from its name or its hex digits.

use std::fmt;
use std::str::FromStr;

use csscolorparser::NAMED_COLORS;

use super::tk_colors;
use crate::base::error::{Error, Result};
use crate::base::words::{nearest, without_invisibles};

/// With less contrast than this, a line is hard to see.
const MIN_VISIBLE_CONTRAST: f64 = 2.0;
/// People try these words when they want no color.
const WORDS_FOR_NO_COLOR: [&str; 4] = ["transparent", "none", "clear", "invisible"];

/// The amounts of red, green and blue, each from 0 to 255.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
pub struct Color(pub [u8; 3]);

impl Color {
    pub const BLACK: Color = Color([0, 0, 0]);
    pub const WHITE: Color = Color([255, 255, 255]);

    /// Reads a color as Python's turtle does. That includes the names of Tk, and `""` for no color at all.
    pub fn from_turtle_name(text: &str) -> Result<Option<Color>> {
        if text.is_empty() {
            return Ok(None);
        }
        let name = normalize(text);
        match read_css(&name).or_else(|| tk_colors::read(&name)) {
            Some(channels) => Ok(Some(Color(channels))),
            None => Err(unknown_turtle_color(text)),
        }
    }

    /// A fraction of 0 gives this color, and a fraction of 1 gives the other color.
    pub fn mixed(self, other: Color, fraction: f64) -> Color {
        let mix = |channel: usize| {
            let from = f64::from(self.0[channel]);
            let to = f64::from(other.0[channel]);
            (from + (to - from) * fraction).round() as u8
        };
        Color([mix(0), mix(1), mix(2)])
    }

    /// How well one color shows on another, from 1 (not at all) to 21. This follows the web's accessibility rules.
    pub fn contrast(self, other: Color) -> f64 {
        let lighter = self.luminance().max(other.luminance());
        let darker = self.luminance().min(other.luminance());
        (lighter + 0.05) / (darker + 0.05)
    }

    pub fn shows_on(self, background: Color) -> bool {
        self.contrast(background) >= MIN_VISIBLE_CONTRAST
    }

    /// The CSS name of the color if it has one, and otherwise its hex digits.
    pub fn name(self) -> String {
        let entries = NAMED_COLORS.entries().filter(|(_, channels)| **channels == self.0);
        // Some colors have two names, such as "aqua" and "cyan". The first in the alphabet is used.
        match entries.map(|(name, _)| name.as_str()).min() {
            Some(name) => name.to_string(),
            None => self.to_string(),
        }
    }

    /// How bright the color looks, from 0 to 1. To the eye, green is far brighter than blue.
    fn luminance(self) -> f64 {
        let [red, green, blue] = self.0.map(|channel| (f64::from(channel) / 255.0).powf(2.2));
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }
}

/// Reads the color of a setting. The names of Tk are not allowed here, because every release must understand a link.
impl FromStr for Color {
    type Err = Error;

    fn from_str(text: &str) -> Result<Color> {
        match read_css(&normalize(text)) {
            Some(channels) => Ok(Color(channels)),
            None => Err(unknown_setting_color(text)),
        }
    }
}

/// Writes the hex digits, as in `#000080`.
impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

/// Turns `Forest Green` into `forestgreen`.
fn normalize(text: &str) -> String {
    without_invisibles(text).to_lowercase().replace(char::is_whitespace, "")
}

/// Reads a CSS name, or 3 or 6 hex digits.
fn read_css(name: &str) -> Option<[u8; 3]> {
    // A shell takes # for the start of a comment, so the digits may come without it.
    let digits = name.strip_prefix('#').unwrap_or(name);
    // A word such as "bed" has only hex digits, but it is more likely a typo for "red".
    let is_a_typo = name.len() == 3 && name.ends_with("ed");
    let is_hex = matches!(digits.len(), 3 | 6) && has_only_hex_digits(digits) && !is_a_typo;
    if !is_hex && !NAMED_COLORS.contains_key(name.into()) {
        return None;
    }
    let [red, green, blue, _opacity] = csscolorparser::parse(name).ok()?.to_rgba8();
    Some([red, green, blue])
}

fn has_only_hex_digits(text: &str) -> bool {
    text.chars().all(|character| character.is_ascii_hexdigit())
}

fn unknown_setting_color(text: &str) -> Error {
    let name = normalize(text);
    let advice = if WORDS_FOR_NO_COLOR.contains(&name.as_str()) {
        "Only the background can be transparent: use a solid color, such as \"navy\".".into()
    } else {
        suggest_color(&name, &name, &[])
    };
    Error::input(format!("There is no color {text:?}. {advice}"))
}

fn unknown_turtle_color(text: &str) -> Error {
    let name = normalize(text);
    // A name of Tk may end in a number, as "firebrick3" does.
    let word = if has_only_hex_digits(&name) {
        &name
    } else {
        name.trim_end_matches(|character: char| character.is_ascii_digit())
    };
    let advice = if WORDS_FOR_NO_COLOR.contains(&word) {
        "For no color at all, use \"\".".into()
    } else {
        suggest_color(&name, word, &tk_colors::names())
    };
    Error::input(format!("There is no color {text:?}. {advice}"))
}

/// Suggests the most similar name, but only if `word`, which is `name` without any number at its end, is a word.
fn suggest_color(name: &str, word: &str, more_names: &[String]) -> String {
    let is_a_word = !word.is_empty()
        && word.chars().all(|character| character.is_alphabetic() || "-_".contains(character));
    let css_names = NAMED_COLORS.keys().map(|css_name| css_name.as_str());
    let all_names = css_names.chain(more_names.iter().map(String::as_str));
    if is_a_word && let Some(similar) = nearest(name, all_names) {
        return format!("Did you mean \"{similar}\"?");
    }
    "Use a name such as \"navy\", or 3 or 6 hex digits such as \"#000080\".".into()
}

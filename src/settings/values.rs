//! Reads the simple kinds of value as people type them: numbers, switches, short texts and web addresses.

use std::num::IntErrorKind;

use unicode_normalization::UnicodeNormalization;

use super::{Key, limits};
use crate::base::error::{Error, Result};
use crate::base::words::{Word, commas, one_line, plain_word, without_invisibles};

/// The value that the changes give to a key. If the key comes twice, its last value counts.
pub fn last_value(changes: &[(Key, String)], wanted: Key) -> Option<&str> {
    let (_, text) = changes.iter().rfind(|(key, _)| *key == wanted)?;
    Some(text)
}

pub fn has_key(changes: &[(Key, String)], key: Key) -> bool {
    last_value(changes, key).is_some()
}

/// Reads one of the words of the type `W`, or `none_word`, which stands for no value.
pub fn read_optional<W: Word>(none_word: &str, text: &str) -> Result<Option<W>> {
    if plain_word(text) == none_word { Ok(None) } else { Ok(Some(W::read(text)?)) }
}

pub fn read_whole_number(key: Key, text: &str) -> Result<usize> {
    let problem = match without_invisibles(text).trim().parse::<usize>() {
        Ok(number) => return Ok(number),
        Err(error) if *error.kind() == IntErrorKind::PosOverflow => {
            format!("is {text}, which is far past every limit: try 20.")
        }
        Err(_) => format!("needs a whole number in plain digits, such as 20, not {text:?}."),
    };
    Err(error_about(key, &problem))
}

fn error_about(key: Key, problem: &str) -> Error {
    Error::input("The setting ").setting(key.word()).text(format!(" {problem}"))
}

/// Reads a whole number, or `none_word`, which stands for no value.
pub fn read_optional_number(key: Key, none_word: &str, text: &str) -> Result<Option<usize>> {
    if plain_word(text) == none_word { Ok(None) } else { Ok(Some(read_whole_number(key, text)?)) }
}

/// Reads a whole number from 1 to `max`.
pub fn read_count(key: Key, max: usize, text: &str) -> Result<usize> {
    let number = read_whole_number(key, text)?;
    if (1..=max).contains(&number) {
        return Ok(number);
    }
    Err(error_about(key, &format!("cannot be {number}: use 1 up to the limit of {}.", commas(max))))
}

/// Reads `50` or `50%`.
pub fn read_percent(key: Key, text: &str) -> Result<usize> {
    read_whole_number(key, text.trim().trim_end_matches('%'))
}

pub fn read_switch(key: Key, text: &str) -> Result<bool> {
    match plain_word(text).as_str() {
        "true" | "yes" | "on" | "1" => Ok(true),
        "false" | "no" | "off" | "0" => Ok(false),
        _ => Err(error_about(key, &format!("is true or false, not {text:?}."))),
    }
}

pub fn read_speed(text: &str) -> Result<f64> {
    match text.trim().parse() {
        Ok(speed) => limits::checked_speed(speed),
        Err(_) => Err(Error::input(format!(
            "The speed needs a number of steps a second, such as 2.5, not {text:?}."
        ))),
    }
}

/// Reads a web address, and leaves out everything from its `#` on. An empty text means no site.
pub fn read_site(text: &str) -> Result<Option<String>> {
    let line = one_line("site", text)?;
    if line.is_empty() {
        return Ok(None);
    }
    let address = line.split('#').next().unwrap_or_default().replace(' ', "%20");
    let (scheme, rest) = address.split_once("://").unwrap_or_default();
    if matches!(scheme.to_lowercase().as_str(), "http" | "https") && !rest.is_empty() {
        return Ok(Some(address));
    }
    Err(Error::input(format!(
        "The site needs a whole web address that begins with https:// or http://, not {text:?}."
    )))
}

/// Reads a title or an instruction.
pub fn read_short_text(key: Key, text: &str) -> Result<String> {
    let name = key.word();
    // Unicode has two ways to write a letter such as é. `nfc` always chooses the same one.
    let line: String = one_line(name, text)?.nfc().collect();
    let length = line.chars().count();
    let max = limits::MAX_TITLE_CHARACTERS;
    if length > max {
        return Err(Error::input(format!("The {name} has {length} characters, and the limit is {max}.")));
    }
    Ok(line)
}

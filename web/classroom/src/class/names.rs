//! Cleans up a student's name, compares it with other names, and turns it into the name of a file.

use axum::http::StatusCode;
use percent_encoding::percent_decode_str;
use unicode_normalization::UnicodeNormalization;

use crate::error::{ApiError, Result};
use crate::limits;

/// These two characters are invisible, but Persian and Indian names need them.
const JOINERS: [char; 2] = ['\u{200c}', '\u{200d}'];
/// Some file systems give these characters a meaning, and `%` begins our own escapes.
const RESERVED_CHARACTERS: &str = r#"/\:*?"<>|%"#;
/// On Windows, a file with one of these names is a device, whatever its extension.
const DEVICE_NAMES: [&str; 6] = ["con", "prn", "aux", "nul", "conin$", "conout$"];
/// These names are devices if one digit follows them.
const NUMBERED_DEVICE_NAMES: [&str; 2] = ["com", "lpt"];

/// Returns the name without invisible characters and without extra spaces.
pub fn parse(typed: &str) -> Result<String> {
    let visible: String = typed.nfc().filter(|&c| !is_invisible(c) || JOINERS.contains(&c)).collect();
    let words: Vec<&str> = visible.split_whitespace().collect();
    let name = words.join(" ");
    if NameSkeleton::new(&name).is_empty() {
        return Err(ApiError::new(StatusCode::BAD_REQUEST, "Type a name."));
    }
    let length = name.chars().count();
    if length > limits::MAX_NAME_CHARACTERS {
        let message =
            format!("The name has {length} characters, and the limit is {}.", limits::MAX_NAME_CHARACTERS);
        return Err(ApiError::new(StatusCode::BAD_REQUEST, message));
    }
    Ok(name)
}

/// Returns true for a character that draws nothing, or that changes the direction of the text around it.
fn is_invisible(c: char) -> bool {
    (c.is_control() && !c.is_whitespace())
        || matches!(c, '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{17b4}' | '\u{17b5}')
        || matches!(c, '\u{180b}'..='\u{180f}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}')
        || matches!(c, '\u{2060}'..='\u{206f}' | '\u{2800}' | '\u{3164}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
        || matches!(c, '\u{ffa0}' | '\u{fff0}'..='\u{fffb}' | '\u{1d173}'..='\u{1d17a}' | '\u{e0000}'..='\u{e0fff}')
}

/// A name in which characters that look alike, such as `1` and `l`, have been made the same.
///
/// Unicode calls this a skeleton. A name needs two, because `I` is the capital of `i` and also looks like `l`.
#[derive(Clone, Default)]
pub struct NameSkeleton {
    lowercased_first: String,
    lowercased_last: String,
}

impl NameSkeleton {
    pub fn new(name: &str) -> NameSkeleton {
        let letters: String = name.nfkc().filter(|&c| !c.is_whitespace() && !is_invisible(c)).collect();
        NameSkeleton {
            // Going through uppercase turns `ß` into `ss`.
            lowercased_first: skeleton(&letters.to_uppercase().to_lowercase()),
            lowercased_last: skeleton(&skeleton(&letters).to_lowercase()),
        }
    }

    pub fn looks_like(&self, other: &NameSkeleton) -> bool {
        self.lowercased_first == other.lowercased_first || self.lowercased_last == other.lowercased_last
    }

    fn is_empty(&self) -> bool {
        self.lowercased_first.is_empty()
    }
}

fn skeleton(text: &str) -> String {
    unicode_security::skeleton(text).collect()
}

/// Sorting by this key ignores letter case, and puts É beside E.
pub fn sort_key(name: &str) -> String {
    name.to_lowercase().nfkd().collect()
}

/// Returns the name with escapes such as `%2F` in place of everything that has a meaning to some file system.
pub fn to_file_stem(name: &str) -> String {
    let is_device = is_device_name(name);
    let mut stem = String::new();
    for (index, character) in name.char_indices() {
        let is_first = index == 0;
        let is_last = index + character.len_utf8() == name.len();
        let needs_escape = RESERVED_CHARACTERS.contains(character)
            || (character == '.' && (is_first || is_last))
            || (is_device && is_first);
        if needs_escape {
            for byte in character.to_string().bytes() {
                stem += &format!("%{byte:02X}");
            }
        } else {
            stem.push(character);
        }
    }
    stem
}

fn is_device_name(name: &str) -> bool {
    let before_dot = name.split('.').next().unwrap_or_default();
    let normalized: String = before_dot.trim().to_lowercase().nfkc().collect();
    match normalized.strip_suffix(|c: char| c.is_ascii_digit()) {
        Some(before_digit) => NUMBERED_DEVICE_NAMES.contains(&before_digit),
        None => DEVICE_NAMES.contains(&normalized.as_str()),
    }
}

pub fn from_file_stem(stem: &str) -> String {
    percent_decode_str(stem).decode_utf8_lossy().nfc().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn look_alike(one: &str, other: &str) -> bool {
        let one = NameSkeleton::new(&parse(one).unwrap());
        let other = NameSkeleton::new(&parse(other).unwrap());
        one.looks_like(&other)
    }

    #[test]
    fn names_that_look_alike_count_as_one_name() {
        for fake in
            ["bill ames", " Bill  Ames", "BiII Ames", "Bi11 Ames", "Bill Arnes", "Вill Аmеs", "Ｂill Ames"]
        {
            assert!(look_alike("Bill Ames", fake), "{fake}");
        }
        for fake in
            ["Bill\u{200d} Ames", "Bill\u{a0}Ames\u{3164}", "\u{202e}Bill Ames", "BILL AMES", "BillAmes"]
        {
            assert!(look_alike("Bill Ames", fake), "{fake:?}");
        }
        assert!(look_alike("Jos\u{e9}", "Jose\u{301}"));
        assert!(look_alike("Weiß", "WEISS"));
        assert!(!look_alike("Bill A", "Bill B"));
        assert!(!look_alike("Ali", "Eli"));
        assert!(!look_alike("李明", "李朋"));
    }

    #[test]
    fn a_name_must_be_visible_and_not_too_long() {
        assert_eq!(parse("\u{feff} Zoë\tO'Neil\r\n").unwrap(), "Zoë O'Neil");
        assert!(parse(&"é".repeat(60)).is_ok());
        for wrong in ["", " ", "\u{200d}\u{3164}", "\0", &"x".repeat(61)] {
            assert!(parse(wrong).is_err(), "{wrong:?}");
        }
    }

    #[test]
    fn a_file_stem_is_never_a_path_or_a_device() {
        for (name, stem) in [
            ("Zoë O'Neil", "Zoë O'Neil"),
            ("../x", "%2E.%2Fx"),
            ("..", "%2E%2E"),
            ("C:\\x", "C%3A%5Cx"),
            ("CON", "%43ON"),
            ("nul.txt", "%6Eul.txt"),
            ("Com¹", "%43om¹"),
            ("Conor", "Conor"),
            ("<b>", "%3Cb%3E"),
            ("=1+1", "=1+1"),
            ("%2F", "%252F"),
            ("A.B.", "A.B%2E"),
        ] {
            assert_eq!(to_file_stem(name), stem);
            assert_eq!(from_file_stem(stem), name);
        }
    }
}

//! A student's name: as it is shown, as it is compared, and as a file is called.

use axum::http::StatusCode;
use percent_encoding::percent_decode_str;
use unicode_normalization::UnicodeNormalization;
use unicode_security::skeleton;

use crate::limits;
use crate::refusal::{Result, refuse};

/// On Windows a file of such a name is a device, whatever its ending.
const DEVICES: [&str; 6] = ["con", "prn", "aux", "nul", "conin$", "conout$"];
const NUMBERED_DEVICES: [&str; 2] = ["com", "lpt"];

pub fn read(typed: &str) -> Result<String> {
    // Persian and Indian names need the two joiners.
    let shown: String =
        typed.nfc().filter(|&c| !is_invisible(c) || matches!(c, '\u{200c}' | '\u{200d}')).collect();
    let name = Vec::from_iter(shown.split_whitespace()).join(" ");
    let length = name.chars().count();
    let fault = if looks(&name)[0].is_empty() {
        "Type your name.".into()
    } else if length > limits::NAME_CHARACTERS {
        format!("The name has {length} characters, and the limit is {}.", limits::NAME_CHARACTERS)
    } else {
        return Ok(name);
    };
    Err(refuse(StatusCode::BAD_REQUEST, fault))
}

/// What leaves no mark, or turns the text around it.
fn is_invisible(c: char) -> bool {
    c.is_control() && !c.is_whitespace()
        || matches!(c, '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{17b4}' | '\u{17b5}')
        || matches!(c, '\u{180b}'..='\u{180f}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}')
        || matches!(c, '\u{2060}'..='\u{206f}' | '\u{2800}' | '\u{3164}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
        || matches!(c, '\u{ffa0}' | '\u{fff0}'..='\u{fffb}' | '\u{1d173}'..='\u{1d17a}' | '\u{e0000}'..='\u{e0fff}')
}

/// Two names pass for each other if either of their looks is the same. It takes two, as I is like both i and l.
pub type Looks = [String; 2];

pub fn looks(name: &str) -> Looks {
    let bare: String = name.nfkc().filter(|&c| !c.is_whitespace() && !is_invisible(c)).collect();
    let outline = |text: &str| String::from_iter(skeleton(text));
    [outline(&bare.to_uppercase().to_lowercase()), outline(&outline(&bare).to_lowercase())]
}

pub fn look_alike(one: &Looks, other: &Looks) -> bool {
    one[0] == other[0] || one[1] == other[1]
}

/// With É beside E.
pub fn for_sorting(name: &str) -> String {
    name.to_lowercase().nfkd().collect()
}

/// The name itself, but for `%2F` and the like in place of what some system would take for more than a name.
pub fn file_stem(name: &str) -> String {
    let before_a_dot: String =
        name.split('.').next().unwrap_or_default().trim().to_lowercase().nfkc().collect();
    let is_a_device = DEVICES.contains(&&*before_a_dot)
        || before_a_dot
            .strip_suffix(|c: char| c.is_ascii_digit())
            .is_some_and(|rest| NUMBERED_DEVICES.contains(&rest));
    let written = |(place, c): (usize, char)| {
        let is_at_an_end = place == 0 || place + c.len_utf8() == name.len();
        if r#"/\:*?"<>|%"#.contains(c) || c == '.' && is_at_an_end || is_a_device && place == 0 {
            c.to_string().bytes().map(|byte| format!("%{byte:02X}")).collect()
        } else {
            c.to_string()
        }
    };
    name.char_indices().map(written).collect()
}

/// The name that a file's stem was made from.
pub fn of_file_stem(stem: &str) -> String {
    percent_decode_str(stem).decode_utf8_lossy().nfc().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn look_alikes_are_one_name() {
        let is_taken = |one, other| look_alike(&looks(&read(one).unwrap()), &looks(&read(other).unwrap()));
        for fake in
            ["bill ames", " Bill  Ames", "BiII Ames", "Bi11 Ames", "Bill Arnes", "Вill Аmеs", "Ｂill Ames"]
        {
            assert!(is_taken("Bill Ames", fake), "{fake}");
        }
        for fake in
            ["Bill\u{200d} Ames", "Bill\u{a0}Ames\u{3164}", "\u{202e}Bill Ames", "BILL AMES", "BillAmes"]
        {
            assert!(is_taken("Bill Ames", fake), "{fake:?}");
        }
        assert!(is_taken("Jos\u{e9}", "Jose\u{301}") && is_taken("Weiß", "WEISS"));
        assert!(!is_taken("Bill A", "Bill B") && !is_taken("Ali", "Eli") && !is_taken("李明", "李朋"));
    }

    #[test]
    fn a_name_must_show_and_fit() {
        assert_eq!(read("\u{feff} Zoë\tO'Neil\r\n").unwrap(), "Zoë O'Neil");
        assert!(read(&"é".repeat(60)).is_ok());
        for wrong in ["", " ", "\u{200d}\u{3164}", "\0", &"x".repeat(61)] {
            assert!(read(wrong).is_err(), "{wrong:?}");
        }
    }

    #[test]
    fn a_file_is_only_a_file() {
        let names = [
            "Zoë O'Neil",
            "../x",
            "..",
            "C:\\x",
            "CON",
            "nul.txt",
            "Com¹",
            "Conor",
            "<b>",
            "=1+1",
            "%2F",
            "A.B.",
        ];
        let stems = [
            "Zoë O'Neil",
            "%2E.%2Fx",
            "%2E%2E",
            "C%3A%5Cx",
            "%43ON",
            "%6Eul.txt",
            "%43om¹",
            "Conor",
            "%3Cb%3E",
            "=1+1",
            "%252F",
            "A.B%2E",
        ];
        assert_eq!(names.map(file_stem), stems);
        assert_eq!(stems.map(of_file_stem), names);
    }
}

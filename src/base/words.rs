//! Reading the words that people type, and writing numbers and lists for them to read.

use super::error::{Error, Result};

/// A choice that has one word for each of its values, such as `prim` or `very-easy`.
pub trait Word: Copy + PartialEq + 'static {
    /// What the choice is called in a message.
    const KIND: &str;
    const WORDS: &[(Self, &str)];

    /// How many words, from the first on, are the usual ones. A menu shows these before the others.
    const USUAL: usize = usize::MAX;

    fn all() -> impl Iterator<Item = Self> {
        Self::WORDS.iter().map(|&(value, _)| value)
    }

    fn usual() -> impl Iterator<Item = Self> {
        Self::all().take(Self::USUAL)
    }

    fn is_usual(self) -> bool {
        Self::usual().any(|usual| usual == self)
    }

    fn words() -> Vec<&'static str> {
        Self::all().map(Self::word).collect()
    }

    fn word(self) -> &'static str {
        Self::WORDS.iter().find(|(value, _)| *value == self).expect("every value has a word").1
    }

    /// The word as a heading: `very-easy` becomes `Very easy`.
    fn label(self) -> String {
        capitalized(&self.word().replace('-', " "))
    }

    fn read(text: &str) -> Result<Self> {
        let typed = plain_word(text);
        Self::all().find(|value| value.word() == typed).ok_or_else(|| {
            Error::input(format!(
                "{:?} is no {}: use {}.",
                text.trim(),
                Self::KIND,
                list(&Self::words(), "or")
            ))
        })
    }
}

/// Makes the first letter a capital. This is only for our own words, which begin with a Latin letter.
pub fn capitalized(word: &str) -> String {
    word[..1].to_uppercase() + &word[1..]
}

/// One spelling for all the ways to type a word: `Very Easy`, `very_easy`, `center`, `wall-colour`.
pub fn plain_word(text: &str) -> String {
    let lower: String = without_invisibles(text).to_lowercase().chars().map(plain_character).collect();
    let parts: Vec<&str> = lower.split_whitespace().collect();
    parts.join("-").replace('_', "-").replace("center", "centre").replace("colour", "color")
}

/// Undoes what a word processor, or a keyboard for Chinese or Japanese, does to dashes, quotes and other characters.
pub fn plain_character(character: char) -> char {
    match character {
        '‐'..='―' | '−' => '-',
        '‘'..='‛' | '‹' | '›' | '´' | 'ʼ' => '\'',
        '“'..='‟' | '«' | '»' | '「' | '」' => '"',
        // These full-width characters are in the same order as ASCII's.
        '！'..='～' => char::from((u32::from(character) - u32::from('！')) as u8 + b'!'),
        _ => character,
    }
}

/// Drops the characters that come along unseen when text is copied from a page or a chat.
pub fn without_invisibles(text: &str) -> String {
    let invisible = |c| matches!(c, '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{2066}'..='\u{2069}' | '\u{feff}');
    text.replace(invisible, "")
}

/// The text on one line: trimmed, with one space wherever it had white space.
pub fn one_line(what: &str, text: &str) -> Result<String> {
    let line = without_invisibles(text).split_whitespace().collect::<Vec<_>>().join(" ");
    match line.chars().find(|c| c.is_control()) {
        Some(c) => Err(Error::input(format!(
            "The {what} holds the control character U+{:04X}: take it out.",
            u32::from(c)
        ))),
        None => Ok(line),
    }
}

/// The choice that is spelled most like `typed`, if any has half of its letters.
pub fn nearest<'a>(typed: &str, choices: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typos = |choice: &str| strsim::osa_distance(typed, choice);
    let best = choices.into_iter().min_by_key(|choice| typos(choice))?;
    let longer_length = typed.len().max(best.len());
    if 2 * typos(best) <= longer_length { Some(best) } else { None }
}

/// Joins the items as in `a, b or c`.
pub fn list(items: &[impl AsRef<str>], conjunction: &str) -> String {
    let items: Vec<&str> = items.iter().map(AsRef::as_ref).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} {conjunction} {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// Adds each warning to the text, on a line of its own.
pub fn with_warnings(text: &str, warnings: &[String]) -> String {
    let mut lines = text.to_string();
    for warning in warnings {
        lines += &format!("\n⚠ {warning}");
    }
    lines
}

/// Writes a number as in `25,000,000`.
pub fn commas(number: usize) -> String {
    if number < 1000 { number.to_string() } else { format!("{},{:03}", commas(number / 1000), number % 1000) }
}

/// Writes a number and a noun, as in `1 cell` and `2 cells`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{} {noun}{}", commas(number), if number == 1 { "" } else { "s" })
}

/// Rounds a time to one unit, as in `40 seconds`, `3 minutes` and `12 days`.
pub fn duration(seconds: usize) -> String {
    let units = [(86_400, "day"), (3600, "hour"), (60, "minute")];
    let (length, unit) =
        units.into_iter().find(|(length, _)| seconds >= length * 3 / 2).unwrap_or((1, "second"));
    count((seconds + length / 2) / length, unit)
}

#[test]
fn a_duration_is_rounded_to_one_unit() {
    assert_eq!(
        [1, 89, 90, 5400, 1_000_000].map(duration),
        ["1 second", "89 seconds", "2 minutes", "2 hours", "12 days"]
    );
}

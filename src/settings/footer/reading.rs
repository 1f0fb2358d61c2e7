//! Reads a footer as people copy it, or type it from paper.

use super::outline;
use super::parser::Parser;
use crate::base::error::{Error, Result};
use crate::base::words::{plain_character, without_invisibles};
use crate::settings::{Key, Settings};

/// A printed line ends with this character if it had to be broken inside a word.
pub const LINE_CONTINUATION: &str = "↩";

/// Returns `None` if the text is not a footer. If the outline is a picture, `picture` must be that picture's code.
pub fn read(text: &str, picture: Option<&str>) -> Result<Option<Settings>> {
    let footer = Footer::split(text);
    if footer.choices.contains("your own") {
        return Err(Error::input(
            "That page shows a maze that was drawn or opened, and its footer cannot hold it: \
            open its .json or its link.",
        ));
    }
    let parsed = Parser::parse(&footer.choices);
    let has_a_size = parsed.has(Key::Rings) || parsed.has(Key::Rows) || parsed.has(Key::Cols);
    let has_builder_and_seed = parsed.has(Key::Builder) && footer.typed_seed.starts_with(' ');
    if !has_a_size && !has_builder_and_seed {
        return Ok(None);
    }
    parsed.check()?;
    check_is_complete(&parsed, footer.seed())?;

    let mut changes = parsed.changes;
    changes.push((Key::Seed, footer.seed().into()));
    if let Some(text) = footer.outline_text {
        changes.push((Key::OutlineText, text));
    }
    let settings = match parsed.picture_fingerprint {
        Some(fingerprint) => outline::settings_with_picture(&changes, picture, &fingerprint)?,
        None => Settings::from_random_number(0).with_changes(&changes)?,
    };
    Ok(Some(settings))
}

fn check_is_complete(parsed: &Parser, seed: &str) -> Result<()> {
    let is_round = parsed.has(Key::Rings);
    let needed = [
        ("columns", is_round || parsed.has(Key::Cols)),
        ("rows", is_round || parsed.has(Key::Rows)),
        ("builder", parsed.has(Key::Builder)),
        ("doors", parsed.has(Key::Doors)),
        ("seed", !seed.is_empty()),
    ];
    for (name, is_there) in needed {
        if !is_there {
            return Err(Error::input(format!(
                "The footer has no {name}: copy all of it, from the level to the end of the seed."
            )));
        }
    }
    Ok(())
}

/// A seed may have any character in it. So unless it is one plain word, the user is told how it was read.
pub fn remark_on_seed(text: &str) -> Option<String> {
    let footer = Footer::split(text);
    let typed = footer.typed_seed.trim();
    let seed = footer.seed().split_whitespace().collect::<Vec<_>>().join(" ");
    let is_plain_word =
        seed.split('-').all(|part| !part.is_empty() && part.chars().all(char::is_alphanumeric));
    let advice = if footer.seed() != typed {
        format!("If the paper really says {typed:?}, change the seed to that.")
    } else if !is_plain_word {
        "That is all that follows the word \"seed\".".into()
    } else {
        return None;
    };
    Some(format!("The seed is taken to be {seed:?}. {advice}"))
}

/// A footer in lowercase letters, split into its three parts.
struct Footer {
    /// Everything before the word "seed", apart from the text of an outline.
    choices: String,
    outline_text: Option<String>,
    /// Everything after the word "seed". In a printed footer, this begins with a space.
    typed_seed: String,
}

impl Footer {
    fn split(text: &str) -> Footer {
        let lowercase = without_invisibles(text).to_lowercase();
        let joined: String =
            without_quotes(lowercase.trim()).split(LINE_CONTINUATION).map(str::trim).collect();
        let (rest, outline_text) = match outline::take_text(&joined) {
            Some((rest, text)) => (rest, Some(text)),
            None => (joined, None),
        };
        let (choices, seed) = rest.split_once("seed").unwrap_or((&rest, ""));
        // A printed footer has a space after the word "seed", so a colon right after that word is not part of the seed.
        let mut seed = seed.strip_prefix([':', '=', '：']).unwrap_or(seed);
        if let Some(separator) = typed_separator(choices) {
            seed = seed.strip_prefix(separator).unwrap_or(seed);
        }
        Footer { choices: choices.into(), outline_text, typed_seed: seed.into() }
    }

    /// The seed without a colon before it, and without the full stop that ends a sentence.
    fn seed(&self) -> &str {
        let typed = self.typed_seed.trim();
        let seed = typed.strip_prefix(": ").or(typed.strip_prefix("= ")).unwrap_or(typed);
        match seed.strip_suffix(['.', '。']).map(str::trim_end) {
            Some(shorter) if !shorter.is_empty() && !seed.ends_with("...") => shorter,
            _ => seed,
        }
    }
}

/// The punctuation just before the word "seed", unless it is the printed `·`. Somebody who types ", seed, 42" puts
/// the same punctuation between all the words, so it is not part of the seed.
fn typed_separator(choices: &str) -> Option<&str> {
    let is_punctuation = |character: char| !character.is_alphanumeric() && !"%)".contains(character);
    let separator = &choices[choices.trim_end_matches(is_punctuation).len()..];
    if separator.trim().is_empty() || separator.contains('·') { None } else { Some(separator) }
}

/// A message may have the whole footer in quotation marks or brackets.
fn without_quotes(text: &str) -> &str {
    let mut characters = text.strip_suffix('.').unwrap_or(text).chars();
    let first = characters.next().map(plain_character);
    let last = characters.next_back().map(plain_character);
    match (first, last) {
        (Some('"'), Some('"')) | (Some('\''), Some('\'')) | (Some('('), Some(')')) => characters.as_str(),
        _ => text,
    }
}

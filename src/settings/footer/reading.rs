//! Reads a footer as people copy it or type it from paper.

use super::JOINER;
use super::choices::Choices;
use crate::base::error::{Error, Result};
use crate::base::words::{plain_character, without_invisibles};
use crate::settings::{Key, Settings, outline};

/// A footer in small letters, in its three parts.
struct Parts {
    choices: String,
    outline_text: Option<String>,
    /// All that follows the word "seed", as a printed footer would have it.
    seed_as_typed: String,
}

/// Gives nothing for a text that is no footer. The footer of a picture's maze needs the code of that picture.
pub fn read(text: &str, picture: Option<&str>) -> Option<Result<Settings>> {
    let parts = Parts::of(text);
    if parts.choices.contains("your own") {
        return Some(Err(Error::input(
            "That page shows a maze that was drawn or opened, and its footer cannot hold it: open its .json or its link.",
        )));
    }
    let choices = Choices::read(&parts.choices);
    let has_a_size = [Key::Rings, Key::Rows, Key::Cols].into_iter().any(|key| choices.has(key));
    let is_a_footer = has_a_size || choices.has(Key::Builder) && parts.seed_as_typed.starts_with(' ');
    is_a_footer.then(|| parts.settings(choices, picture))
}

/// A seed may hold any character. So unless it is one plain word, the user is told how it was read.
pub fn remark_on(text: &str) -> Option<String> {
    let parts = Parts::of(text);
    let typed = parts.seed_as_typed.trim();
    let seed = parts.seed().split_whitespace().collect::<Vec<_>>().join(" ");
    let advice = if parts.seed() != typed {
        format!("If the paper really says {typed:?}, change the seed to that.")
    } else if seed.split('-').all(|part| !part.is_empty() && part.chars().all(char::is_alphanumeric)) {
        return None;
    } else {
        "That is all that follows the word \"seed\".".into()
    };
    Some(format!("The seed is taken to be {seed:?}. {advice}"))
}

impl Parts {
    fn of(text: &str) -> Parts {
        let lines = without_invisibles(text).to_lowercase();
        let joined: String = without_quotes(lines.trim()).split(JOINER).map(str::trim).collect();
        let (joined, outline_text) = outline::footer::take_text(&joined);
        let (choices, seed) = joined.split_once("seed").unwrap_or((&joined, ""));
        // A printed footer has a space after the word "seed", so a colon in that place is no part of the seed.
        let seed = seed.strip_prefix([':', '=', '：']).unwrap_or(seed);
        // Someone who types ", seed, 42" has put the same signs between all the words.
        let is_a_separator = |sign: char| !sign.is_alphanumeric() && !"%)".contains(sign);
        let separator = &choices[choices.trim_end_matches(is_a_separator).len()..];
        let is_typed = !separator.trim().is_empty() && !separator.contains('·');
        let seed = if is_typed { seed.strip_prefix(separator).unwrap_or(seed) } else { seed };
        Parts { choices: choices.into(), outline_text, seed_as_typed: seed.into() }
    }

    /// Without a colon before it, or the full stop that ends a sentence.
    fn seed(&self) -> &str {
        let typed = self.seed_as_typed.trim();
        let seed = typed.strip_prefix(": ").or(typed.strip_prefix("= ")).unwrap_or(typed);
        match seed.strip_suffix(['.', '。']).map(str::trim_end) {
            Some(shorter) if !shorter.is_empty() && !seed.ends_with("...") => shorter,
            _ => seed,
        }
    }

    fn settings(&self, choices: Choices, picture: Option<&str>) -> Result<Settings> {
        choices.check()?;
        let is_round = choices.has(Key::Rings);
        let needed = [
            ("columns", is_round || choices.has(Key::Cols)),
            ("rows", is_round || choices.has(Key::Rows)),
            ("builder", choices.has(Key::Builder)),
            ("doors", choices.has(Key::Doors)),
            ("seed", !self.seed().is_empty()),
        ];
        if let Some((missing, _)) = needed.into_iter().find(|&(_, is_there)| !is_there) {
            return Err(Error::input(format!(
                "The footer has no {missing}: copy all of it, from the level to the end of the seed."
            )));
        }
        let mut changes = choices.changes;
        changes.push((Key::Seed, self.seed().into()));
        changes.extend(self.outline_text.clone().map(|text| (Key::OutlineText, text)));
        match choices.picture_mark {
            Some(mark) => outline::footer::with_picture(&changes, picture, &mark),
            None => Settings::drawn(0).changed(&changes),
        }
    }
}

/// A whole footer in quotation marks or brackets, as a message may have it.
fn without_quotes(text: &str) -> &str {
    let mut signs = text.strip_suffix('.').unwrap_or(text).chars();
    match (signs.next().map(plain_character), signs.next_back().map(plain_character)) {
        (Some('"'), Some('"')) | (Some('\''), Some('\'')) | (Some('('), Some(')')) => signs.as_str(),
        _ => text,
    }
}

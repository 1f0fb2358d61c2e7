//! Turns the words before a footer's seed into changes of settings.
//!
//! Every word must mean something, because skipping a misspelled word could give another maze.

use super::words::{
    KEYS_BEFORE_NUMBERS, can_be_skipped, is_a_number, key_with_value, size_named, split_into_words,
    vocabulary,
};
use crate::base::error::{Error, Result};
use crate::base::words::{Word, nearest};
use crate::settings::search::read_solver;
use crate::settings::values::has_key;
use crate::settings::{Key, Sheet};

/// The longest name is "hunt and kill".
const MAX_WORDS_IN_A_NAME: usize = 3;

/// The parser goes on after an error, because an error counts only if the text turns out to be a footer.
#[derive(Default)]
pub struct Parser {
    pub changes: Vec<(Key, String)>,
    /// The four hex digits after the word "picture".
    pub picture_fingerprint: Option<String>,
    /// This error is reported first. In "6 rwos", the unknown word is the reason why the number means nothing.
    first_unknown_word: Option<Error>,
    first_other_error: Option<Error>,
}

/// A value that is written as one or more words, such as "hunt and kill".
struct Name {
    key: Key,
    value: String,
    word_count: usize,
}

impl Parser {
    /// The text must be in lowercase letters.
    pub fn parse(text: &str) -> Parser {
        let words = split_into_words(text);
        let mut parser = Parser::default();
        let mut index = 0;
        while index < words.len() {
            index += parser.parse_choice(&words[index..]);
        }
        parser
    }

    pub fn has(&self, key: Key) -> bool {
        has_key(&self.changes, key)
    }

    pub fn check(&self) -> Result<()> {
        match self.first_unknown_word.as_ref().or(self.first_other_error.as_ref()) {
            Some(error) => Err(error.clone()),
            None => Ok(()),
        }
    }

    /// Parses the choice that the words begin with, and returns how many words it used.
    fn parse_choice(&mut self, words: &[String]) -> usize {
        let first = words[0].as_str();
        let rest = &words[1..];
        if let Some((key, digit_groups)) = leading_size(words) {
            self.add(key, digit_groups.concat());
            return digit_groups.len() + 1;
        }
        if let Some(key) = KEYS_BEFORE_NUMBERS.into_iter().find(|key| key.word() == first) {
            let numbers = leading_numbers(rest);
            self.add(key, numbers.join(","));
            return 1 + numbers.len();
        }
        if first == "picture" {
            self.picture_fingerprint = Some(rest.first().cloned().unwrap_or_default());
            return 2;
        }
        if first == "sheet" && !rest.is_empty() {
            return 1 + self.parse_name(rest, |name| Sheet::read(name).ok().and(Some(Key::Sheet)));
        }
        if first == "solver" && !rest.is_empty() {
            return 1 + self.parse_name(rest, |name| read_solver(name).ok().and(Some(Key::Solver)));
        }
        if can_be_skipped(first) && longest_name(words, key_with_value).is_none() {
            return 1;
        }
        self.parse_name(words, key_with_value)
    }

    /// Parses the name that the words begin with, and returns how many words it used.
    fn parse_name(&mut self, words: &[String], key_for: fn(&str) -> Option<Key>) -> usize {
        let Some(name) = longest_name(words, key_for) else {
            self.report_unexpected(&words[0]);
            return 1;
        };
        self.add(name.key, name.value);
        name.word_count
    }

    fn add(&mut self, key: Key, value: String) {
        let conflict =
            self.changes.iter().find(|(other_key, other_value)| *other_key == key && *other_value != value);
        if let Some((_, earlier)) = conflict {
            let name = key.word();
            let message =
                format!("The footer has both {earlier} and {value} for its {name}: keep one of them.");
            self.first_other_error.get_or_insert(Error::input(message));
        }
        self.changes.push((key, value));
    }

    fn report_unexpected(&mut self, word: &str) {
        let most_similar = nearest(word, vocabulary());
        let is_known = most_similar == Some(word);
        let message = if word == "text" {
            "The footer's text needs its quotation marks, as in: text \"ANNA\".".into()
        } else if is_a_number(word) {
            format!("The footer has the number {word}, but no word that says what it counts.")
        } else if is_known {
            format!("The footer has the word {word:?}, but not what goes with it.")
        } else if let Some(similar) = most_similar {
            format!("The footer has the unknown word {word:?}. Did you mean {similar:?}?")
        } else {
            format!("The footer has the unknown word {word:?}: check it against the paper.")
        };
        if is_a_number(word) || is_known {
            self.first_other_error.get_or_insert(Error::input(message));
        } else {
            self.first_unknown_word.get_or_insert(Error::input(message));
        }
    }
}

fn leading_numbers(words: &[String]) -> &[String] {
    let count = words.iter().take_while(|word| is_a_number(word)).count();
    &words[..count]
}

/// The size that the words begin with, and its groups of digits. `1,200 cols` has the groups `1` and `200`.
fn leading_size(words: &[String]) -> Option<(Key, &[String])> {
    let groups = leading_numbers(words);
    let key = size_named(words.get(groups.len())?)?;
    let is_one_number = !groups.is_empty() && groups[1..].iter().all(|group| group.len() == 3);
    if is_one_number { Some((key, groups)) } else { None }
}

/// The longest name that the words begin with. Otherwise "binary tree" could give the outline of a tree.
fn longest_name(words: &[String], key_for: fn(&str) -> Option<Key>) -> Option<Name> {
    for word_count in (1..=words.len().min(MAX_WORDS_IN_A_NAME)).rev() {
        let value = words[..word_count].join("-");
        if let Some(key) = key_for(&value) {
            return Some(Name { key, value, word_count });
        }
    }
    None
}

//! Splits a footer into words, and knows which words a footer may have.

use crate::base::words::{Word, plain_character};
use crate::maze::{Builder, DiceKind, Doors, FIGURES, Outline, Shape, Solver};
use crate::settings::builders::read_builder;
use crate::settings::grid::read_shape;
use crate::settings::{Key, Level, Sheet};

/// Each of these words comes after its number, as in `12 cols`.
const SIZES: [(&str, Key); 5] = [
    ("cols", Key::Cols),
    ("columns", Key::Cols),
    ("rows", Key::Rows),
    ("rings", Key::Rings),
    ("floors", Key::Floors),
];
/// Each of these keys comes before its numbers, as in `loops 20%` and `start (3, 4)`.
pub const KEYS_BEFORE_NUMBERS: [Key; 6] =
    [Key::Lines, Key::Stairs, Key::Loops, Key::Mud, Key::Start, Key::Goal];
/// People put these words between the choices, and they change nothing.
const FILLERS: [&str; 14] = [
    "x", "by", "and", "with", "at", "percent", "custom", "level", "size", "shape", "outline", "builder",
    "doors", "dice",
];

/// Any character that is not a letter or a digit ends a word, and `6cols` is two words.
pub fn split_into_words(text: &str) -> Vec<String> {
    let plain: String = without_heading(text).chars().map(plain_character).collect();
    let plain = plain.replace("'s", "").replace("a*", "astar");
    let mut words: Vec<String> = Vec::new();
    for run in plain.split(|character: char| !character.is_alphanumeric()).filter(|run| !run.is_empty()) {
        // The fingerprint of a picture mixes letters and digits, but it is one word.
        if words.last().is_some_and(|last| last == "picture") {
            words.push(run.into());
            continue;
        }
        let characters: Vec<char> = run.chars().collect();
        for piece in characters.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()) {
            let word: String = piece.iter().collect();
            match word.strip_suffix('x') {
                // In 6colsx6rows, the x stands for ×.
                Some(size) if size_named(size).is_some() => words.push(size.into()),
                _ => words.push(word),
            }
        }
    }
    words
}

/// A footer begins with its level. Text before that, such as the title of the page, is left out.
fn without_heading(text: &str) -> &str {
    let last_size = SIZES.iter().filter_map(|(name, _)| text.rfind(name.trim_end_matches('s'))).max();
    let before_last_size = &text[..last_size.unwrap_or(0)];
    for (index, _) in before_last_size.rmatch_indices(['\n', '\r', ':']) {
        let rest = &text[index + 1..];
        if begins_with_a_level(rest) {
            return rest;
        }
    }
    text
}

fn begins_with_a_level(text: &str) -> bool {
    let first_word = text.split(|character: char| !character.is_alphabetic()).find(|word| !word.is_empty());
    first_word.is_some_and(|word| word == "custom" || Level::read(word).is_ok())
}

pub fn is_a_number(word: &str) -> bool {
    word.chars().all(|character| character.is_ascii_digit())
}

/// The level changes nothing, because the footer has the exact size too.
pub fn can_be_skipped(word: &str) -> bool {
    FILLERS.contains(&word) || Level::read(word).is_ok()
}

/// The word may be singular or plural.
pub fn size_named(word: &str) -> Option<Key> {
    let (_, key) = SIZES.into_iter().find(|&(name, _)| word == name || word == name.trim_end_matches('s'))?;
    Some(key)
}

/// The setting that has this value. For example, `prim` is a value of the setting `builder`.
pub fn key_with_value(value: &str) -> Option<Key> {
    if read_shape(value).is_ok() {
        Some(Key::Shape)
    } else if value.parse::<Outline>().is_ok() {
        Some(Key::Outline)
    } else if read_builder(value).is_ok() {
        Some(Key::Builder)
    } else if Doors::read(value).is_ok() {
        Some(Key::Doors)
    } else if DiceKind::read(value).is_ok() {
        Some(Key::Dice)
    } else {
        None
    }
}

/// Every word that a printed footer may have. For a name such as `top-bottom`, each part is a word too.
pub fn vocabulary() -> Vec<&'static str> {
    let names = [
        Shape::words(),
        FIGURES.iter().map(|figure| figure.word).collect(),
        Builder::words(),
        Doors::words(),
        Level::words(),
        SIZES.iter().map(|&(name, _)| name).collect(),
        KEYS_BEFORE_NUMBERS.iter().map(|key| key.word()).collect(),
        Sheet::words(),
        Solver::words(),
        vec!["custom", "python", "dice", "sheet", "solver", "picture", "text", "seed"],
    ]
    .concat();
    let mut words: Vec<&str> = names.iter().flat_map(|name| name.split('-')).collect();
    words.extend(names);
    words
}

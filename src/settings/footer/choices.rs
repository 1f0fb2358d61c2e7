//! The words of a footer before its seed. Each must mean something, because a skipped word would give another maze.

use crate::base::error::{Error, Result};
use crate::base::words::{Word, nearest, plain_character};
use crate::maze::{Builder, DiceKind, Doors, FIGURES, Outline, Shape, Solver};
use crate::settings::reading::read_shape;
use crate::settings::search::read_solver;
use crate::settings::{Key, Level, Sheet, builders};

/// Each stands after its number.
const SIZES: [(&str, Key); 5] = [
    ("cols", Key::Cols),
    ("columns", Key::Cols),
    ("rows", Key::Rows),
    ("rings", Key::Rings),
    ("floors", Key::Floors),
];
/// Each stands before its numbers.
const WITH_NUMBERS: [Key; 4] = [Key::Loops, Key::Mud, Key::Start, Key::Goal];
/// People put these between the choices, and they change nothing.
const FILLERS: [&str; 14] = [
    "x", "by", "and", "with", "at", "percent", "custom", "level", "size", "shape", "outline", "builder",
    "doors", "dice",
];
/// As many as "hunt and kill" has.
const MOST_WORDS_IN_A_NAME: usize = 3;

#[derive(Default)]
pub struct Choices {
    pub changes: Vec<(Key, String)>,
    /// The four digits that follow the word "picture".
    pub picture_mark: Option<String>,
    /// The first fault of each kind. They count only if the text turns out to be a footer.
    unknown_word: Option<Error>,
    other_fault: Option<Error>,
}

impl Choices {
    /// `text` is in small letters.
    pub fn read(text: &str) -> Choices {
        let mut choices = Choices::default();
        let words = words_of(without_text_before(text));
        let mut rest: &[&str] = &words.iter().map(String::as_str).collect::<Vec<_>>();
        while !rest.is_empty() {
            rest = &rest[choices.take(rest)..];
        }
        choices
    }

    pub fn has(&self, wanted: Key) -> bool {
        self.changes.iter().any(|(key, _)| *key == wanted)
    }

    pub fn check(&self) -> Result<()> {
        self.unknown_word.clone().or(self.other_fault.clone()).map_or(Ok(()), Err)
    }

    /// Takes the choice that these words begin with, and says how many words that was.
    fn take(&mut self, words: &[&str]) -> usize {
        let numbers = |words: &[&str]| words.iter().take_while(|word| is_a_number(word)).count();
        let digits = numbers(words);
        if let Some(key) = words.get(digits).and_then(|word| size_named(word))
            && digits > 0
            // A thousand is written 1,000.
            && words[1..digits].iter().all(|group| group.len() == 3)
        {
            self.add(key, words[..digits].concat());
            return digits + 1;
        }
        if let Some(key) = WITH_NUMBERS.into_iter().find(|key| key.word() == words[0]) {
            let count = numbers(&words[1..]);
            self.add(key, words[1..=count].join(","));
            return 1 + count;
        }
        let named = |read: fn(&str) -> bool| longest_name(&words[1..], read);
        match words[0] {
            "picture" => {
                self.picture_mark = Some(words.get(1).copied().unwrap_or_default().into());
                words.len().min(2)
            }
            "sheet" if let Some(name) = named(|name| Sheet::read(name).is_ok()) => {
                1 + self.add_name(Key::Sheet, name)
            }
            "solver" if let Some(name) = named(|name| read_solver(name).is_ok()) => {
                1 + self.add_name(Key::Solver, name)
            }
            "sheet" | "solver" if words.len() > 1 => self.refuse(words[1]) + 1,
            _ if let Some(name) = longest_name(words, |name| key_of(name).is_some()) => {
                self.add_name(key_of(&name.join("-")).expect("the name was just found"), name)
            }
            word if FILLERS.contains(&word) || Level::read(word).is_ok() => 1,
            word => self.refuse(word),
        }
    }

    fn add_name(&mut self, key: Key, name: &[&str]) -> usize {
        self.add(key, name.join("-"));
        name.len()
    }

    fn add(&mut self, key: Key, value: String) {
        if let Some((_, earlier)) =
            self.changes.iter().find(|(other, earlier)| *other == key && *earlier != value)
        {
            let why = format!(
                "The footer has both {earlier} and {value} for its {}: keep one of them.",
                key.word()
            );
            self.other_fault.get_or_insert(Error::input(why));
        }
        self.changes.push((key, value));
    }

    fn refuse(&mut self, word: &str) -> usize {
        let nearest = nearest(word, vocabulary());
        let why = match nearest {
            _ if word == "text" => {
                "The footer's text needs its quotation marks, as in: text \"ANNA\".".into()
            }
            _ if is_a_number(word) => {
                format!("The footer has the number {word}, but no word that says what it counts.")
            }
            Some(known) if known == word => {
                format!("The footer has the word {word:?}, but not what goes with it.")
            }
            Some(known) => format!("The footer has the unknown word {word:?}. Did you mean {known:?}?"),
            None => format!("The footer has the unknown word {word:?}: check it against the paper."),
        };
        // In "6 rwos" and "top botom", the second word is the cause of what is wrong with the first.
        if is_a_number(word) || nearest == Some(word) {
            self.other_fault.get_or_insert(Error::input(why));
        } else {
            self.unknown_word.get_or_insert(Error::input(why));
        }
        1
    }
}

/// A footer begins with its level. A line before that, such as the page's title, is no part of it.
fn without_text_before(text: &str) -> &str {
    let size = SIZES.iter().filter_map(|(name, _)| text.rfind(name.trim_end_matches('s'))).max().unwrap_or(0);
    let begins_with_level = |&start: &usize| {
        let first = text[start..].split(|sign: char| !sign.is_alphabetic()).find(|word| !word.is_empty());
        first.is_some_and(|word| word == "custom" || Level::read(word).is_ok())
    };
    let mut starts = text[..size].rmatch_indices(['\n', '\r', ':']).map(|(place, _)| place + 1);
    &text[starts.find(begins_with_level).unwrap_or(0)..]
}

/// Any other sign than a letter or a digit ends a word, and `6cols` is two words.
fn words_of(text: &str) -> Vec<String> {
    let plain: String = text.chars().map(plain_character).collect();
    let plain = plain.replace("'s", "").replace("a*", "astar");
    let mut words: Vec<String> = Vec::new();
    for run in plain.split(|sign: char| !sign.is_alphanumeric()).filter(|run| !run.is_empty()) {
        if words.last().is_some_and(|last| last == "picture") {
            words.push(run.into());
            continue;
        }
        let signs: Vec<char> = run.chars().collect();
        for piece in signs.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()) {
            let word: String = piece.iter().collect();
            // In 6colsx6rows, the x stands for ×.
            let size = word.strip_suffix('x').filter(|size| size_named(size).is_some());
            words.push(size.unwrap_or(&word).into());
        }
    }
    words
}

fn is_a_number(word: &str) -> bool {
    word.bytes().all(|digit| digit.is_ascii_digit())
}

fn size_named(word: &str) -> Option<Key> {
    let is_meant = |(name, _): &(&str, Key)| word == *name || Some(word) == name.strip_suffix('s');
    SIZES.into_iter().find(is_meant).map(|(_, key)| key)
}

/// The longest counts, or "binary tree" would give the outline of a tree.
fn longest_name<'a>(words: &'a [&'a str], is_known: fn(&str) -> bool) -> Option<&'a [&'a str]> {
    let lengths = (1..=words.len().min(MOST_WORDS_IN_A_NAME)).rev();
    lengths.map(|length| &words[..length]).find(|name| is_known(&name.join("-")))
}

/// The setting that has a value of this name.
fn key_of(name: &str) -> Option<Key> {
    let kinds = [
        (Key::Shape, read_shape(name).is_ok()),
        (Key::Outline, name.parse::<Outline>().is_ok()),
        (Key::Builder, builders::read_one(name).is_ok()),
        (Key::Doors, Doors::read(name).is_ok()),
        (Key::Dice, DiceKind::read(name).is_ok()),
    ];
    kinds.into_iter().find(|&(_, fits)| fits).map(|(key, _)| key)
}

/// Every word that a printed footer may have. A name such as `top-bottom` counts as its parts.
fn vocabulary() -> impl Iterator<Item = &'static str> {
    let names = [
        Shape::words(),
        FIGURES.iter().map(|figure| figure.word).collect(),
        Builder::words(),
        Doors::words(),
        Level::words(),
        SIZES.iter().map(|&(name, _)| name).collect(),
        WITH_NUMBERS.iter().map(|key| key.word()).collect(),
        Sheet::words(),
        Solver::words(),
        vec!["custom", "python", "dice", "sheet", "solver", "picture", "text", "seed"],
    ]
    .concat();
    let parts: Vec<&str> = names.iter().flat_map(|name| name.split('-')).collect();
    parts.into_iter().chain(names)
}

//! `Seed`: reads, checks and makes the text that decides a maze.

use std::fmt;
use std::str::FromStr;

use unicode_normalization::UnicodeNormalization;

use crate::base::error::{Error, Result};
use crate::base::words::{one_line, plain_character};

const MAX_CHARACTERS: usize = 200;
/// A seed may be this much longer, for the `-2` that a batch adds, and for batches that begin at such a seed.
const MAX_SUFFIX: usize = 56;
/// There are no vowels, so no seed spells a word. No character looks like another (0 o, 1 l i, 2 z, 5 s, 6 b, 9 g q, u v).
const CLEAR_CHARACTERS: &[u8] = b"3478cdfhjkmnprtwx";

/// A short text that decides every roll of the dice. One seed always gives one maze.
///
/// Seeds are read aloud and copied from paper, so letter case and extra spaces make no difference.
///
/// ```
/// use turtle_maze::Seed;
/// assert_eq!(" Room  12 ".parse::<Seed>()?, "room 12".parse()?);
/// # Ok::<(), turtle_maze::Error>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Seed(String);

impl Seed {
    /// Turns a random number into a seed of six characters that are easy to read.
    pub(crate) fn from_random(random: u64) -> Seed {
        let base = CLEAR_CHARACTERS.len() as u64;
        let character = |digit| char::from(CLEAR_CHARACTERS[(random / base.pow(digit) % base) as usize]);
        Seed((0..6).map(character).collect())
    }

    pub(crate) fn from_number(number: u64) -> Seed {
        Seed(number.to_string())
    }

    /// Returns `None` unless the seed is a number in its usual form. `042` is not, and is a different seed from `42`.
    pub(super) fn as_number(&self) -> Option<u64> {
        self.0.parse().ok().filter(|&number| Seed::from_number(number) == *self)
    }

    /// The seed in ordinary characters, if it has curly quotes, long dashes or wide characters.
    /// // Both forms are on printed pages, each with its own maze, so one cannot simply replace the other.
    pub(crate) fn plain(&self) -> Option<Seed> {
        let plain: String = self.0.chars().map(plain_character).collect();
        let is_quoted = plain.len() > 2
            && ['"', '\''].iter().any(|&quote| plain.starts_with(quote) && plain.ends_with(quote));
        let plain = if is_quoted { &plain[1..plain.len() - 1] } else { &plain };
        plain.replace('…', "...").parse().ok().filter(|plain| plain != self)
    }

    pub(crate) fn warning(&self) -> Option<String> {
        let plain = self.plain()?;
        let odd =
            self.0.chars().find(|&character| plain_character(character) != character || character == '…');
        let what = match odd.map(plain_character) {
            Some('-') => "a long dash",
            Some('…') => "three dots as one character",
            Some('"' | '\'') if self.0.chars().count() == plain.0.chars().count() => "a curly quote",
            Some('"' | '\'') | None => "quotes",
            Some(_) => "wide characters",
        };
        Some(format!("The seed {self} has {what}, so it gives another maze than the plain seed {plain}."))
    }

    pub(super) fn with_suffix(&self, number: u64) -> Result<Seed> {
        format!("{self}-{number}").parse()
    }
}

impl FromStr for Seed {
    type Err = Error;

    fn from_str(text: &str) -> Result<Seed> {
        let seed: String = one_line("seed", text)?.to_lowercase().nfc().collect();
        if seed.is_empty() {
            return Err(Error::input("The seed is empty: give a number or a word, such as 42."));
        }
        let length = seed.chars().count();
        if length > MAX_CHARACTERS + MAX_SUFFIX || without_suffixes(&seed).chars().count() > MAX_CHARACTERS {
            return Err(Error::input(format!(
                "The seed has {length} characters, and the limit is {MAX_CHARACTERS}."
            )));
        }
        Ok(Seed(seed))
    }
}

fn without_suffixes(mut seed: &str) -> &str {
    while let Some((stem, suffix)) = seed.rsplit_once('-')
        && suffix.parse::<u64>().is_ok()
    {
        seed = stem;
    }
    seed
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&self.0)
    }
}

#[test]
fn a_pasted_seed_keeps_its_maze_and_offers_the_plain_one() {
    for (pasted, plain, what) in [
        ("friday–7", "friday-7", "long dash"),
        ("a — b", "a - b", "long dash"),
        ("“friday-7”", "friday-7", "has quotes"),
        ("„Freitag“", "freitag", "has quotes"),
        ("'friday'", "friday", "has quotes"),
        ("mom’s", "mom's", "curly quote"),
        ("４２", "42", "wide"),
        ("ＲＯＯＭ　１", "room 1", "wide"),
        ("well…", "well...", "dots"),
    ] {
        let seed: Seed = pasted.parse().unwrap();
        assert_eq!(seed.plain(), Some(Seed(plain.into())));
        assert!(seed.warning().unwrap().contains(what), "{pasted}");
    }
    for typed in ["friday-7", "mom's", "'twas", "café", "ラーメン", "x²", "\"", "\"\""] {
        assert_eq!(typed.parse::<Seed>().unwrap().warning(), None);
    }
}

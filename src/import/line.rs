//! A line of a file, or a part of one. It can say where in the file the trouble is.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::fmt::Display;
use std::hash::Hash;
use std::ops::Range;

use crate::base::error::{Error, Result};
use crate::base::words::commas;
use crate::settings::limits;

/// So many lines are enough to tell how a file is written. To look at all of a huge file would take seconds.
pub const SAMPLE_LINES: usize = 300;

#[derive(Clone, Copy)]
pub struct Line<'a> {
    /// From 1.
    pub number: usize,
    /// The part that is being read. A whole line has no spaces at its end here.
    pub text: &'a str,
    /// The line as the file has it.
    pub whole: &'a str,
    /// Where `text` begins in `whole`, in bytes.
    start: usize,
}

impl<'a> Line<'a> {
    pub fn new(number: usize, whole: &'a str) -> Line<'a> {
        Line { number, text: whole.trim_end(), whole, start: 0 }
    }

    /// Blank lines are included, apart from those at the end. So line `n` is at the index `n - 1`.
    pub fn all_of(text: &'a str) -> Result<Vec<Line<'a>>> {
        let mut lines = Vec::new();
        for (index, whole) in text.trim_end().split(['\n', '\r']).enumerate() {
            let line = Line::new(index + 1, whole);
            if let Some((before, _)) = whole.split_once('\0') {
                let why = "this is not plain text. Save the maze as a text file, with the encoding UTF-8";
                return Err(line.trouble(before.chars().count(), why));
            }
            if index == limits::MAX_MAZE_FILE_LINES {
                return Err(
                    line.trouble(0, format!("the limit is {} lines", commas(limits::MAX_MAZE_FILE_LINES)))
                );
            }
            lines.push(line);
        }
        Ok(lines)
    }

    pub fn without_blank_ones(lines: &[Line<'a>]) -> Vec<Line<'a>> {
        lines.iter().copied().filter(|line| !line.text.is_empty()).collect()
    }

    /// The white space that all of these lines begin with. Blank lines have no say in it.
    pub fn shared_indentation(lines: &[Line<'a>]) -> &'a str {
        let mut indentations =
            lines.iter().filter(|line| !line.text.is_empty()).map(|line| line.indentation());
        let mut shared = indentations.next().unwrap_or_default();
        for indentation in indentations {
            let length = shared.bytes().zip(indentation.bytes()).take_while(|(a, b)| a == b).count();
            shared = &shared[..length];
        }
        shared
    }

    pub fn indentation(self) -> &'a str {
        &self.text[..self.text.len() - self.text.trim_start_matches([' ', '\t']).len()]
    }

    /// A line that does not begin with `prefix` stays as it is.
    pub fn without_prefix(self, prefix: &str) -> Line<'a> {
        if self.text.starts_with(prefix) { self.part(prefix.len()..self.text.len()) } else { self }
    }

    pub fn part(self, bytes: Range<usize>) -> Line<'a> {
        Line { start: self.start + bytes.start, text: &self.text[bytes], ..self }
    }

    /// The parts between the separators, which are ASCII characters. Empty parts are left out.
    pub fn split(self, separators: &'static str) -> impl Iterator<Item = Line<'a>> {
        let mut start = 0;
        let parts = self.text.split(|sign| separators.contains(sign)).map(move |text| {
            let part = self.part(start..start + text.len());
            start += text.len() + 1;
            part
        });
        parts.filter(|part| !part.text.is_empty())
    }

    /// What stands between this part and a later part of the same line.
    pub fn text_up_to(self, later: Line) -> &'a str {
        &self.whole[self.start + self.text.len()..later.start]
    }

    /// A short line ends in spaces. Use it only on a line of ASCII characters.
    pub fn at(self, column: usize) -> u8 {
        self.text.as_bytes().get(column).copied().unwrap_or(b' ')
    }

    /// Refuses any character but these. `rule` says what they mean.
    pub fn check(self, known: &str, rule: &str) -> Result<()> {
        let Some((column, unknown)) = self.text.chars().enumerate().find(|&(_, c)| !known.contains(c)) else {
            return Ok(());
        };
        Err(match unknown {
            '\t' => self.trouble(column, "a tab can be any number of spaces. Use spaces"),
            char::REPLACEMENT_CHARACTER => {
                self.trouble(column, "this character is not in UTF-8. Save the file with the encoding UTF-8")
            }
            _ => self.trouble(column, format!("{unknown:?} means nothing here. {rule}")),
        })
    }

    /// Whether it has a word in it, as a title does. A word has at least three different letters or digits.
    pub fn has_a_word(self) -> bool {
        self.text.split(|c: char| !c.is_alphanumeric()).any(|run| {
            let mut different = Vec::new();
            for letter in run.chars() {
                if different.len() < 3 && !different.contains(&letter) {
                    different.push(letter);
                }
            }
            different.len() == 3
        })
    }

    /// `column` counts the characters of `text` from 0. The message counts those of the whole line from 1.
    pub fn trouble(self, column: usize, what: impl Display) -> Error {
        let column = self.whole[..self.start].chars().count() + column + 1;
        Error::input(format!("Line {}, column {column}: {what}.", self.number))
    }
}

/// Of several values that are equally common, the one that comes first.
pub fn most_common<T: Copy + Eq + Hash>(values: impl Iterator<Item = T>) -> Option<T> {
    let mut counts = HashMap::new();
    for (place, value) in values.enumerate() {
        let (count, _first_place) = counts.entry(value).or_insert((0, Reverse(place)));
        *count += 1;
    }
    counts.into_iter().max_by_key(|&(_, rank)| rank).map(|(value, _)| value)
}

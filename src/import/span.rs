//! A span is a line of a file, or a part of a line. It knows where it is, so an error can give a line and a column.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::fmt::Display;
use std::hash::Hash;
use std::ops::Range;

use crate::base::error::{Error, Result};
use crate::base::words::commas;
use crate::settings::limits::MAX_MAZE_FILE_LINES;

/// This many lines are enough to tell how a file is written. Looking at all of a huge file would take seconds.
pub const SAMPLE_LINES: usize = 300;
/// A run such as `XXXX` or `SG` has too few different letters to be a word.
const MIN_DIFFERENT_LETTERS_IN_A_WORD: usize = 3;

#[derive(Clone, Copy)]
pub struct TextSpan<'a> {
    /// The first line of a file has the number 1.
    pub line_number: usize,
    /// The text of the span. If the span is a whole line, this leaves out the spaces at its end.
    pub text: &'a str,
    /// The line exactly as the file has it.
    pub whole_line: &'a str,
    /// Where `text` begins in `whole_line`, in bytes.
    start: usize,
}

impl<'a> TextSpan<'a> {
    pub fn new(line_number: usize, whole_line: &'a str) -> TextSpan<'a> {
        TextSpan { line_number, text: whole_line.trim_end(), whole_line, start: 0 }
    }

    pub fn is_blank(self) -> bool {
        self.text.is_empty()
    }

    pub fn char_count(self) -> usize {
        self.text.chars().count()
    }

    pub fn indentation(self) -> &'a str {
        let rest = self.text.trim_start_matches([' ', '\t']);
        &self.text[..self.text.len() - rest.len()]
    }

    pub fn slice(self, bytes: Range<usize>) -> TextSpan<'a> {
        TextSpan { start: self.start + bytes.start, text: &self.text[bytes], ..self }
    }

    pub fn slice_from(self, byte: usize) -> TextSpan<'a> {
        self.slice(byte..self.text.len())
    }

    /// A span that does not begin with `prefix` stays as it is.
    pub fn without_prefix(self, prefix: &str) -> TextSpan<'a> {
        if self.text.starts_with(prefix) { self.slice_from(prefix.len()) } else { self }
    }

    /// The parts between the separators, which must be ASCII characters. Empty parts are left out.
    pub fn split(self, separators: &'static str) -> impl Iterator<Item = TextSpan<'a>> {
        let mut start = 0;
        let parts = self.text.split(|character| separators.contains(character)).map(move |text| {
            let part = self.slice(start..start + text.len());
            start += text.len() + 1;
            part
        });
        parts.filter(|part| !part.is_blank())
    }

    /// The text between this span and a later span of the same line.
    pub fn text_up_to(self, later: TextSpan) -> &'a str {
        &self.whole_line[self.start + self.text.len()..later.start]
    }

    /// The text must be ASCII. Every column after its end counts as a space.
    pub fn char_at(self, column: usize) -> char {
        self.text.as_bytes().get(column).map_or(' ', |&byte| char::from(byte))
    }

    /// Whether the span has a word in it, as a title does.
    pub fn has_a_word(self) -> bool {
        self.text.split(|character: char| !character.is_alphanumeric()).any(is_a_word)
    }

    /// Returns an error for the first character that is not in `allowed`. `rule` says what the allowed ones mean.
    pub fn check_characters(self, allowed: &str, rule: &str) -> Result<()> {
        for (column, character) in self.text.chars().enumerate() {
            if allowed.contains(character) {
                continue;
            }
            let problem = match character {
                '\t' => "a tab can be any number of spaces. Use spaces".into(),
                char::REPLACEMENT_CHARACTER => {
                    "this character is not in UTF-8. Save the file with the encoding UTF-8".into()
                }
                _ => format!("{character:?} means nothing here. {rule}"),
            };
            return Err(self.error_at(column, problem));
        }
        Ok(())
    }

    /// An error that points at the start of the span.
    pub fn error(self, problem: impl Display) -> Error {
        self.error_at(0, problem)
    }

    /// `column` counts the characters of the span from 0. The message counts those of the whole line from 1.
    pub fn error_at(self, column: usize, problem: impl Display) -> Error {
        let column = self.whole_line[..self.start].chars().count() + column + 1;
        Error::input(format!("Line {}, column {column}: {problem}.", self.line_number))
    }
}

fn is_a_word(run: &str) -> bool {
    let mut different_letters = Vec::new();
    for letter in run.chars() {
        if !different_letters.contains(&letter) {
            different_letters.push(letter);
        }
        if different_letters.len() == MIN_DIFFERENT_LETTERS_IN_A_WORD {
            return true;
        }
    }
    false
}

/// Blank lines are included, apart from those at the end. So line `n` has the index `n - 1`.
pub fn split_into_lines(text: &str) -> Result<Vec<TextSpan<'_>>> {
    let mut lines = Vec::new();
    for (index, whole_line) in text.trim_end().split(['\n', '\r']).enumerate() {
        let line = TextSpan::new(index + 1, whole_line);
        if let Some((before, _)) = whole_line.split_once('\0') {
            let problem = "this is not plain text. Save the maze as a text file, with the encoding UTF-8";
            return Err(line.error_at(before.chars().count(), problem));
        }
        if index == MAX_MAZE_FILE_LINES {
            return Err(line.error(format!("the limit is {} lines", commas(MAX_MAZE_FILE_LINES))));
        }
        lines.push(line);
    }
    Ok(lines)
}

pub fn without_blank_lines<'a>(lines: &[TextSpan<'a>]) -> Vec<TextSpan<'a>> {
    lines.iter().copied().filter(|line| !line.is_blank()).collect()
}

/// The white space that all of these lines begin with. Blank lines do not count.
pub fn shared_indentation<'a>(lines: &[TextSpan<'a>]) -> &'a str {
    let mut indentations = lines.iter().filter(|line| !line.is_blank()).map(|line| line.indentation());
    let mut shared = indentations.next().unwrap_or_default();
    for indentation in indentations {
        let length = shared.bytes().zip(indentation.bytes()).take_while(|(a, b)| a == b).count();
        shared = &shared[..length];
    }
    shared
}

/// The indexes of the first and the last line that pass the test.
pub fn first_and_last(lines: &[TextSpan], test: impl Fn(TextSpan) -> bool) -> Option<(usize, usize)> {
    let first = lines.iter().position(|&line| test(line))?;
    let last = lines.iter().rposition(|&line| test(line))?;
    Some((first, last))
}

/// If several values are equally common, this returns the one that comes first.
pub fn most_common<T: Copy + Eq + Hash>(values: impl Iterator<Item = T>) -> Option<T> {
    let values: Vec<T> = values.collect();
    let mut counts: HashMap<T, usize> = HashMap::new();
    for &value in &values {
        *counts.entry(value).or_default() += 1;
    }
    // Of several equal keys, `min_by_key` returns the first, but `max_by_key` would return the last.
    values.into_iter().min_by_key(|value| Reverse(counts[value]))
}

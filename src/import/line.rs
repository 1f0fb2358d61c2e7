//! A line of a file, which can say where in it the trouble is.

use std::fmt::Display;

use crate::base::error::{Error, Result};
use crate::base::words::commas;
use crate::settings::limits;

#[derive(Clone, Copy)]
pub struct Line<'a> {
    /// From 1.
    pub number: usize,
    /// Without any spaces at its end.
    pub text: &'a str,
}

impl Line<'_> {
    /// Blank lines are left out, and show only in the numbers.
    pub fn all_of(text: &str) -> Result<Vec<Line<'_>>> {
        let lines =
            text.split(['\n', '\r']).zip(1..).map(|(text, number)| Line { number, text: text.trim_end() });
        let lines = Vec::from_iter(lines.filter(|line| !line.text.is_empty()).take(limits::OPENED_LINES + 1));
        if let Some((line, before)) =
            lines.iter().find_map(|line| Some((line, line.text.split_once('\0')?.0)))
        {
            return Err(line.trouble(
                before.chars().count(),
                "this is not plain text. A maze is a text file, saved as UTF-8",
            ));
        }
        match lines.get(limits::OPENED_LINES) {
            Some(line) => {
                Err(line.trouble(0, format!("the limit is {} lines", commas(limits::OPENED_LINES))))
            }
            None => Ok(lines),
        }
    }

    /// A short line ends in spaces. Use it only on a line that has passed [`Line::check`].
    pub fn at(self, column: usize) -> u8 {
        self.text.as_bytes().get(column).copied().unwrap_or(b' ')
    }

    /// Refuses any character but these. `rule` says what they mean.
    pub fn check(self, known: &str, rule: &str) -> Result<()> {
        match self.text.chars().enumerate().find(|&(_, c)| !known.contains(c)) {
            None => Ok(()),
            Some((column, '\t')) => {
                Err(self.trouble(column, "a tab can be any number of spaces. Use spaces"))
            }
            Some((column, unknown)) => {
                Err(self.trouble(column, format!("{unknown:?} means nothing here. {rule}")))
            }
        }
    }

    /// Whether it has a word in it, as a title does. A slip of one or two characters in a maze does not.
    pub fn has_a_word(self, mazes_letters: &str) -> bool {
        let is_a_word =
            |run: &str| run.chars().count() >= 3 && run.chars().any(|c| !mazes_letters.contains(c));
        self.text.split(|c: char| !c.is_alphanumeric()).any(is_a_word)
    }

    /// `column` counts from 0, and the message from 1.
    pub fn trouble(self, column: usize, what: impl Display) -> Error {
        Error::input(format!("Line {}, column {}: {what}.", self.number, column + 1))
    }
}

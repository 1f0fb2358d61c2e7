//! The paper's sizes, how much goes on a page, and the line of instruction.

use super::reading::short_text;
use super::{Choice, Paper};
use crate::base::error::Result;
use crate::base::words::{Word, plain_word};

/// In place of an instruction, it leaves out ours too.
pub const NO_INSTRUCTION: &str = "none";
/// In place of a number of answers to a page.
const AS_THE_MAZES: &str = "same";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PaperSize {
    A4,
    Letter,
    A5,
    SixByNine,
    EightByTen,
}

impl Word for PaperSize {
    const KIND: &str = "paper size";
    const WORDS: &[(Self, &str)] = &[
        (Self::A4, "a4"),
        (Self::Letter, "letter"),
        (Self::A5, "a5"),
        (Self::SixByNine, "6x9"),
        (Self::EightByTen, "8x10"),
    ];

    fn label(self) -> String {
        if self == Self::Letter {
            "US Letter".into()
        } else {
            self.word().replace('a', "A").replace('x', "×")
        }
    }
}

/// Also as a shop writes it: `US Letter`, `6 × 9 in`, `8" x 10"`.
pub fn read_size(typed: &str) -> Result<PaperSize> {
    let mut word = plain_word(typed).replace(['-', '"', '″', '”', '“', '\''], "");
    for (written, ours) in [("×", "x"), ("*", "x"), ("by", "x"), ("8.5x11", "letter"), ("din", "")] {
        word = word.replace(written, ours);
    }
    let word = ["inches", "inch", "in"].into_iter().fold(word, |word, unit| word.replace(unit, ""));
    PaperSize::read(word.trim_start_matches("us").trim_end_matches('.')).or_else(|_| PaperSize::read(typed))
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct PerPage(pub usize);

impl Word for PerPage {
    const KIND: &str = "number of mazes to a page";
    const WORDS: &[(Self, &str)] = &[(Self(1), "1"), (Self(2), "2"), (Self(4), "4"), (Self(6), "6")];
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct AnswersPerPage(pub usize);

impl Word for AnswersPerPage {
    const KIND: &str = "number of answers to a page";
    const WORDS: &[(Self, &str)] =
        &[(Self(1), "1"), (Self(2), "2"), (Self(4), "4"), (Self(6), "6"), (Self(12), "12")];
}

pub fn read_answers_per_page(typed: &str) -> Result<Option<AnswersPerPage>> {
    if plain_word(typed) == AS_THE_MAZES { Ok(None) } else { Word::read(typed).map(Some) }
}

pub fn read_instruction(typed: &str) -> Result<String> {
    if plain_word(typed) == NO_INSTRUCTION {
        Ok(NO_INSTRUCTION.into())
    } else {
        short_text("instruction", typed)
    }
}

impl Paper {
    pub fn answers_to_a_page(&self) -> usize {
        self.answers_per_page.map_or(self.per_page.0, |count| count.0)
    }

    /// There is none at the default, which is as many as the mazes.
    pub(super) fn own_answers_per_page(&self) -> Option<AnswersPerPage> {
        self.answers_per_page.filter(|count| count.0 != self.per_page.0)
    }

    pub(super) fn choices_of_answers_per_page(&self) -> Vec<Choice> {
        let same = Choice::new(AS_THE_MAZES, "Same as the mazes", self.answers_per_page.is_none());
        [vec![same], Choice::all(self.answers_per_page, |_| true)].concat()
    }
}

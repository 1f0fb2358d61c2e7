//! The settings for printing: the size of the paper, and what goes on each page.

use std::path::PathBuf;

use super::series::turns::Turn;
use super::values::read_short_text;
use super::{Key, Language, Level, Sheet};
use crate::base::error::Result;
use crate::base::words::{Word, plain_word};

/// With this as the instruction, a page has no instruction at all, not even the default one.
pub const NO_INSTRUCTION: &str = "none";
/// With this as the number of answers per page, a page has as many answers as mazes.
pub const SAME_AS_THE_MAZES: &str = "same";

#[derive(Debug, Clone, PartialEq)]
pub struct Paper {
    pub sheet: Sheet,
    pub language: Language,
    pub title: String,
    /// If this is empty, only a maze for a child gets an instruction.
    pub instruction: String,
    pub mazes: usize,
    /// The level of the last maze.
    pub to_level: Option<Level>,
    /// The shapes and outlines of the mazes after the first. After the last turn, the pattern repeats.
    pub turns: Vec<Turn>,
    pub size: PaperSize,
    pub per_page: PerPage,
    pub name_line: bool,
    pub answers: bool,
    pub answers_per_page: Option<AnswersPerPage>,
    pub book: bool,
    pub font: Option<PathBuf>,
}

impl Default for Paper {
    fn default() -> Paper {
        Paper {
            sheet: Sheet::Puzzle,
            language: Language::default(),
            title: String::new(),
            instruction: String::new(),
            mazes: 1,
            to_level: None,
            turns: Vec::new(),
            size: PaperSize::A4,
            per_page: PerPage(1),
            name_line: false,
            answers: false,
            answers_per_page: None,
            book: false,
            font: None,
        }
    }
}

impl Paper {
    /// Whether later mazes have other grids than the first maze.
    pub fn has_varying_grids(&self) -> bool {
        self.to_level.is_some() || !self.turns.is_empty()
    }

    pub fn keep_one_maze(&mut self) {
        self.mazes = 1;
        self.to_level = None;
        self.turns.clear();
    }

    pub fn answers_on_a_page(&self) -> usize {
        self.answers_per_page.map_or(self.per_page.0, |count| count.0)
    }

    /// The number of answers per page, unless it is the default, which is the number of mazes per page.
    pub(super) fn custom_answers_per_page(&self) -> Option<AnswersPerPage> {
        self.answers_per_page.filter(|count| count.0 != self.per_page.0)
    }
}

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
        let label = match self {
            Self::A4 => "A4",
            Self::Letter => "US Letter",
            Self::A5 => "A5",
            Self::SixByNine => "6×9",
            Self::EightByTen => "8×10",
        };
        label.into()
    }
}

/// The number of mazes on a page.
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

/// This also reads a size as a shop writes it, such as `US Letter`, `6 × 9 in` or `8" x 10"`.
pub fn read_size(text: &str) -> Result<PaperSize> {
    let mut word = plain_word(text).replace(['-', '"', '″', '”', '“', '\''], "");
    for times in ["×", "*", "by"] {
        word = word.replace(times, "x");
    }
    word = word.replace("8.5x11", "letter");
    for extra in ["din", "inches", "inch", "in"] {
        word = word.replace(extra, "");
    }
    let name = word.trim_start_matches("us").trim_end_matches('.');
    // The second try is for the error message, which quotes the text as it was typed.
    PaperSize::read(name).or_else(|_| PaperSize::read(text))
}

pub fn read_instruction(text: &str) -> Result<String> {
    if plain_word(text) == NO_INSTRUCTION {
        return Ok(NO_INSTRUCTION.into());
    }
    read_short_text(Key::Instruction, text)
}

/// An empty text means the built-in font.
pub fn read_font(text: &str) -> Option<PathBuf> {
    if text.is_empty() { None } else { Some(text.into()) }
}

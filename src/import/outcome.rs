//! The result of reading a file: a maze or an error, and any other ways in which the user may want the file read.

use crate::base::error::Error;
use crate::base::words::Word;
use crate::settings::{Key, Settings};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Digit {
    Zero,
    One,
}

impl Word for Digit {
    const KIND: &str = "digit for the solid cells";
    const WORDS: &[(Self, &str)] = &[(Self::Zero, "0"), (Self::One, "1")];
}

impl Digit {
    pub fn other(self) -> Digit {
        match self {
            Digit::Zero => Digit::One,
            Digit::One => Digit::Zero,
        }
    }

    pub(super) fn ascii(self) -> u8 {
        match self {
            Digit::Zero => b'0',
            Digit::One => b'1',
        }
    }
}

/// A way to read a file that only the user can choose. The window and the page show it as a button.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Reading {
    Solid(Digit),
    Outline,
}

impl Word for Reading {
    const KIND: &str = "way to read a file";
    const WORDS: &[(Self, &str)] =
        &[(Self::Solid(Digit::Zero), "0"), (Self::Solid(Digit::One), "1"), (Self::Outline, "outline")];

    fn label(self) -> String {
        match self {
            Reading::Solid(digit) => format!("Make {} solid", digit.word()),
            Reading::Outline => "Use it as an outline".into(),
        }
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Opened {
    pub settings: Settings,
    /// There is a sentence for each thing that we had to choose, or that may be a surprise. A sentence has a key if it
    /// is about the start, the goal or the solution.
    pub remarks: Vec<(Option<Key>, String)>,
    pub other_readings: Vec<Reading>,
}

impl Opened {
    /// Adds remarks about the file as a whole, before those about its start and its goal.
    pub(super) fn with_remarks_first(self, first: Vec<String>) -> Opened {
        let mut remarks: Vec<(Option<Key>, String)> =
            first.into_iter().map(|remark| (None, remark)).collect();
        remarks.extend(self.remarks);
        Opened { remarks, ..self }
    }
}

impl From<Settings> for Opened {
    fn from(settings: Settings) -> Opened {
        Opened { settings, remarks: Vec::new(), other_readings: Vec::new() }
    }
}

/// The reason why a file could not be read.
#[derive(Debug)]
pub struct ImportError {
    pub error: Error,
    /// The file may open if the user chooses one of these readings.
    pub readings: Vec<Reading>,
}

impl From<Error> for ImportError {
    fn from(error: Error) -> ImportError {
        ImportError { error, readings: Vec::new() }
    }
}

//! What comes of reading a file: a maze or a refusal, and any other way in which the user may want it read.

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
    /// A sentence for each thing that we had to choose, or that may be a surprise. It has a key if it is about the start,
    /// the goal or the solution.
    pub remarks: Vec<(Option<Key>, String)>,
    pub other_readings: Vec<Reading>,
}

impl From<Settings> for Opened {
    fn from(settings: Settings) -> Opened {
        Opened { settings, remarks: Vec::new(), other_readings: Vec::new() }
    }
}

#[derive(Debug)]
pub struct Refusal {
    pub error: Error,
    /// The readings that would work.
    pub readings: Vec<Reading>,
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Refusal {
        Refusal { error, readings: Vec::new() }
    }
}

impl Refusal {
    /// Where there are no buttons, the message names the flags that choose a reading.
    pub fn with_flags(self) -> Error {
        let advice = match self.readings.first() {
            Some(Reading::Solid(_)) => "Say which digit is solid with --solid 0 or --solid 1.",
            Some(Reading::Outline) => "To use it as an outline, give it to --outline-file.",
            None => return self.error,
        };
        self.error.text(format!(" {advice}"))
    }
}

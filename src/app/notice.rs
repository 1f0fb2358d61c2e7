//! A message under the picture, with any buttons that answer it.

use super::FrontEndAction;
use super::screen::{Button, button};
use crate::base::words::Word;
use crate::import::{Opened, Reading};
use crate::player::{Message, Tone};

#[derive(Debug, Clone, PartialEq)]
pub struct Notice {
    pub message: Message,
    pub offers: Vec<Button>,
}

impl Notice {
    /// Makes a notice about a file, with a button for each other way to read that file.
    pub fn about_file(message: Message, readings: &[Reading]) -> Notice {
        let offer = |&reading: &Reading| button(reading.label(), FrontEndAction::ReadAgain(reading));
        Notice { message, offers: readings.iter().map(offer).collect() }
    }
}

impl From<Message> for Notice {
    fn from(message: Message) -> Notice {
        Notice { message, offers: Vec::new() }
    }
}

/// The message for a file that has been opened.
pub fn file_opened_message(opened: &Opened) -> Message {
    let mut sentences = vec!["The file is open."];
    sentences.extend(opened.remarks.iter().map(|(_, remark)| remark.as_str()));
    // A message with a good tone goes away by itself, but the user must have time to read what we guessed.
    let is_all_clear = opened.remarks.is_empty() && opened.other_readings.is_empty();
    let tone = if is_all_clear { Tone::Good } else { Tone::Plain };
    tone.message(sentences.join(" "))
}

//! A message under the picture, with any buttons that answer it.

use super::Gesture;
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
    /// With a button for each other way to read the file that the message is about.
    pub fn of_a_file(message: Message, readings: &[Reading]) -> Notice {
        let offer = |&reading: &Reading| button(reading.label(), Gesture::ReadAgain(reading));
        Notice { message, offers: readings.iter().map(offer).collect() }
    }
}

impl From<Message> for Notice {
    fn from(message: Message) -> Notice {
        Notice { message, offers: Vec::new() }
    }
}

/// What is said once a file's maze is on show. Good news goes away by itself, but a choice of ours must be read.
pub fn news_of(opened: &Opened) -> Message {
    let mut sentences = vec!["The file is open."];
    sentences.extend(opened.remarks.iter().map(|(_, remark)| remark.as_str()));
    let is_all_clear = opened.remarks.is_empty() && opened.other_readings.is_empty();
    let tone = if is_all_clear { Tone::Good } else { Tone::Plain };
    tone.says(sentences.join(" "))
}

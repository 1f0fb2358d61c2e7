//! A sentence for the screen, with the tone that decides its color.

use crate::base::error::Error;
use crate::settings::message_with_labels;

#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "page", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
pub struct Message {
    pub text: String,
    pub tone: Tone,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(
    feature = "page",
    derive(serde::Serialize, serde::Deserialize, tsify::Tsify),
    serde(rename_all = "camelCase")
)]
pub enum Tone {
    Plain,
    Question,
    Good,
    Bad,
}

impl Message {
    /// A screen has no command line, so the message names each setting by its label in the panel.
    pub fn from_error(error: &Error) -> Message {
        Tone::Bad.message(message_with_labels(error))
    }
}

impl Tone {
    /// Makes a message in this tone. For an [`Error`], use [`Message::from_error`].
    pub fn message(self, text: impl ToString) -> Message {
        Message { text: text.to_string(), tone: self }
    }
}

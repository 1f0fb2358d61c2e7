//! The library's one error type.

use std::fmt;

/// Why something could not be done: a sentence with the cause and what would work.
///
/// ```
/// let error = turtle_maze::Grid::square(0, 10).unwrap_err();
/// assert!(error.to_string().contains("0 columns"));
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Error {
    parts: Vec<MessagePart>,
    is_wrong_input: bool,
}

/// A message keeps its settings apart from its text, because each front end has its own names for them.
#[derive(Clone, PartialEq, Eq)]
enum MessagePart {
    Text(String),
    Setting { name: &'static str, value: Option<String> },
}

pub type Result<T> = std::result::Result<T, Error>;

impl Error {
    /// The user has asked for something that cannot be done on any computer.
    pub(crate) fn input(message: impl Into<String>) -> Error {
        Error { parts: vec![MessagePart::Text(message.into())], is_wrong_input: true }
    }

    /// The request was fine, but it did not work this time. For example, the disk was full.
    pub(crate) fn failure(message: impl Into<String>) -> Error {
        Error { parts: vec![MessagePart::Text(message.into())], is_wrong_input: false }
    }

    /// Adds text to the end of the message.
    pub(crate) fn text(mut self, text: impl Into<String>) -> Error {
        self.parts.push(MessagePart::Text(text.into()));
        self
    }

    /// Adds a setting to the end of the message. In a terminal, `setting("even")` reads `--even`.
    pub(crate) fn setting(mut self, name: &'static str) -> Error {
        self.parts.push(MessagePart::Setting { name, value: None });
        self
    }

    /// Adds a setting with a value. In a terminal, `setting_to("mazes", 1)` reads `--mazes 1`.
    pub(crate) fn setting_to(mut self, name: &'static str, value: impl fmt::Display) -> Error {
        self.parts.push(MessagePart::Setting { name, value: Some(value.to_string()) });
        self
    }

    /// Adds text to the start of the message. Unlike `format!`, this keeps the settings apart from the text.
    pub(crate) fn prefixed(mut self, text: impl Into<String>) -> Error {
        self.parts.insert(0, MessagePart::Text(text.into()));
        self
    }

    /// Writes the message. `describe` gets the name of each setting and its value, if it has one.
    pub(crate) fn message(&self, describe: impl Fn(&str, Option<&str>) -> String) -> String {
        let mut message = String::new();
        for part in &self.parts {
            match part {
                MessagePart::Text(text) => message += text,
                MessagePart::Setting { name, value } => message += &describe(name, value.as_deref()),
            }
        }
        message
    }

    pub(crate) fn is_wrong_input(&self) -> bool {
        self.is_wrong_input
    }

    pub(crate) fn exit_status(&self) -> u8 {
        if self.is_wrong_input { 2 } else { 1 }
    }
}

/// A program prints its errors in a terminal, so here each setting is shown as its flag.
impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let as_flag = |name: &str, value: Option<&str>| match value {
            Some(value) => format!("--{name} {value}"),
            None => format!("--{name}"),
        };
        f.write_str(&self.message(as_flag))
    }
}

/// Rust prints this form when `main` returns an error, so it is the plain message too.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Error {}

use std::fmt;

/// Why something could not be done: a sentence with the cause and what would work.
///
/// ```
/// let error = turtle_maze::Grid::square(0, 10).unwrap_err();
/// assert!(error.to_string().contains("0 columns"));
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Error {
    message: String,
    wrong_input: bool,
}

pub type Result<T> = std::result::Result<T, Error>;

impl Error {
    /// What was asked for cannot be done on any computer.
    pub(crate) fn input(message: impl Into<String>) -> Error {
        Error { message: message.into(), wrong_input: true }
    }

    /// What was asked for is fine, but it did not work here and now.
    pub(crate) fn failure(message: impl Into<String>) -> Error {
        Error { message: message.into(), wrong_input: false }
    }

    pub(crate) fn exit_status(&self) -> u8 {
        if self.wrong_input { 2 } else { 1 }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.message)
    }
}

/// A `main` that returns an error prints it in this form, so it is the sentence too.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Error {}

//! Results go to standard output, and messages go to standard error.

use std::io::{self, Write};

use crate::base::error::{Error, Result};

/// Prints a result.
pub fn print(text: &str) -> Result<()> {
    check_output(writeln!(io::stdout(), "{text}"))
}

/// Prints what another program has printed, which need not be whole lines. If that fails, nobody is reading.
pub fn print_bytes(bytes: &[u8]) {
    io::stdout().write_all(bytes).and_then(|()| io::stdout().flush()).ok();
}

/// A reader such as `head` may close the pipe early. That is not an error.
pub fn check_output(written: io::Result<()>) -> Result<()> {
    match written {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Error::failure(format!("Could not write the output: {error}.")))
        }
        _ => Ok(()),
    }
}

/// Prints a message. If that fails, there is nowhere left to report it.
pub fn say(message: &str) {
    writeln!(io::stderr(), "{message}").ok();
}

pub fn warn(warnings: &[String]) {
    for warning in warnings {
        say(&format!("Warning: {warning}"));
    }
}

/// Returns the value, or prints the error and ends the program.
pub fn or_exit<T>(result: Result<T>) -> T {
    result.unwrap_or_else(|error| {
        say(&error.to_string());
        std::process::exit(error.exit_status().into())
    })
}

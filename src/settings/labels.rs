//! Puts an error into the words of the settings panel, for people who have no command line.

use super::Key;
use crate::base::error::Error;
use crate::base::words::Word;

/// The error's message, in which each setting has the label that it has in the window and in the page.
pub fn message_with_labels(error: &Error) -> String {
    error.message(|name, value| {
        let label = Key::read(name).expect("a message names only real settings").label();
        match value {
            Some(value) => format!("{value} for “{label}”"),
            None => format!("“{label}”"),
        }
    })
}

#[test]
fn a_setting_is_a_flag_in_the_terminal_and_a_label_in_the_panel() {
    let error = Error::input("Use ").setting_to("mazes", 1).text(", or turn off ").setting("even").text(".");
    let error = error.prefixed("Too many. ");
    assert_eq!(error.to_string(), "Too many. Use --mazes 1, or turn off --even.");
    let (mazes, even) = (Key::Mazes.label(), Key::Even.label());
    assert_eq!(message_with_labels(&error), format!("Too many. Use 1 for “{mazes}”, or turn off “{even}”."));
}

//! Passes what the child prints on to the terminal.

use crate::platform::output::NEW_PAGE;
use crate::platform::terminal;

/// A function that never ends may print without end.
const MAX_HELD_BYTES: usize = 200_000;
/// This is enough for the message of a panic.
const TAIL_BYTES: usize = 1000;

/// A lesson's output is held back until we know which maze is on show. All other output is printed at once.
#[derive(Default)]
pub struct Printer {
    pub is_holding: bool,
    held: Vec<u8>,
    has_left_out: bool,
    /// The end of all the output.
    tail: Vec<u8>,
}

impl Printer {
    pub fn add(&mut self, mut text: &[u8]) {
        if let Some(end_of_page) = text.iter().rposition(|&byte| byte == NEW_PAGE) {
            self.forget();
            text = &text[end_of_page + 1..];
        }
        self.tail.extend(text);
        self.tail.drain(..self.tail.len().saturating_sub(TAIL_BYTES));
        if !self.is_holding {
            terminal::print_bytes(text);
        } else if self.held.len() < MAX_HELD_BYTES {
            self.held.extend(text);
        } else {
            self.has_left_out = true;
        }
    }

    pub fn forget(&mut self) {
        self.held.clear();
        self.has_left_out = false;
    }

    /// Takes the text that has been held back. It ends with a whole line, because the verdict comes next.
    pub fn take_held(&mut self) -> Vec<u8> {
        let mut text = std::mem::take(&mut self.held);
        if text.last().is_some_and(|&byte| byte != b'\n') {
            text.push(b'\n');
        }
        if std::mem::take(&mut self.has_left_out) {
            text.extend("… The program printed more, which is left out.\n".as_bytes());
        }
        text
    }

    /// The last lines often say why a program has ended. Rust's note on backtraces explains nothing.
    pub fn last_words(&self) -> String {
        let tail = String::from_utf8_lossy(&self.tail);
        let is_useful = |line: &&str| !line.trim().is_empty() && !line.contains("RUST_BACKTRACE");
        let lines: Vec<&str> = tail.lines().filter(is_useful).collect();
        let first = lines.iter().rposition(|line| line.contains(" panicked at "));
        let last_lines = &lines[first.unwrap_or(lines.len().saturating_sub(1))..];
        last_lines[..last_lines.len().min(2)].join("\n")
    }
}

#[test]
fn only_the_last_page_is_printed_and_a_panic_has_the_last_word() {
    let mut printer = Printer { is_holding: true, ..Printer::default() };
    printer.add(b"usual maze\n");
    printer.add(b"still\n\x0ctest ");
    printer.add(b"maze");
    assert_eq!(printer.take_held(), b"test maze\n");
    printer.add(b"\nthread 'main' panicked at a.rs:3:5:\nOh no\nnote: run with `RUST_BACKTRACE=1`\n");
    assert_eq!(printer.last_words(), "thread 'main' panicked at a.rs:3:5:\nOh no");
    for _ in 0..3 {
        printer.add(&[b'x'; MAX_HELD_BYTES]);
    }
    assert!(printer.take_held().ends_with("x\n… The program printed more, which is left out.\n".as_bytes()));
}

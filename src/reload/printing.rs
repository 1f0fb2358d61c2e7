//! Passes what the child prints on to the terminal.

use crate::base::failure::{Failure, FailureKind};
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

    /// Why a program has ended, as far as its output tells: a panic of its `main`, or else its last line.
    pub fn last_words(&self) -> Failure {
        let tail = String::from_utf8_lossy(&self.tail);
        let last_line = tail.lines().rfind(|line| !line.trim().is_empty()).unwrap_or_default();
        read_panic(&tail).unwrap_or(FailureKind::Panicked(last_line.into()).into())
    }
}

/// Rust prints `thread 'main' panicked at a.rs:3:5:`, and then the message.
fn read_panic(output: &str) -> Option<Failure> {
    let (_, panic) = output.rsplit_once(" panicked at ")?;
    let mut lines = panic.lines();
    let [_, _column, line, file] = lines.next()?.rsplitn(4, ':').collect::<Vec<_>>()[..] else { return None };
    Some(Failure {
        kind: FailureKind::Panicked(lines.next()?.into()),
        location: Some((file.into(), line.parse().ok()?)),
    })
}

#[test]
fn only_the_last_page_is_printed_and_a_panic_has_the_last_word() {
    let mut printer = Printer { is_holding: true, ..Printer::default() };
    printer.add(b"usual maze\n");
    printer.add(b"still\n\x0ctest ");
    printer.add(b"maze");
    assert_eq!(printer.take_held(), b"test maze\n");
    printer.add(b"\nthread 'main' panicked at a.rs:3:5:\nOh no\nnote: run with `RUST_BACKTRACE=1`\n");
    assert_eq!(printer.last_words().to_string(), "a.rs, line 3: Oh no");
    for _ in 0..3 {
        printer.add(&[b'x'; MAX_HELD_BYTES]);
    }
    assert!(printer.take_held().ends_with("x\n… The program printed more, which is left out.\n".as_bytes()));
}

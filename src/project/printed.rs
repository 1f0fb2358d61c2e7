//! What a student's program printed. It may print without end, so only the first and the last lines are kept.

use std::collections::VecDeque;
use std::fmt;
use std::io::{self, BufRead, Read};

use crate::base::words::count;

const FIRST_LINES: usize = 20;
const LAST_LINES: usize = 10;
const LINE_BYTES: usize = 300;

#[derive(Default)]
pub struct Printed {
    first: Vec<String>,
    left_out: usize,
    last: VecDeque<String>,
}

impl Printed {
    /// Reads until the program ends.
    pub(super) fn read(mut output: impl BufRead) -> Printed {
        let mut printed = Printed::default();
        while let Ok(Some(line)) = next_line(&mut output) {
            if printed.first.len() < FIRST_LINES {
                printed.first.push(line);
                continue;
            }
            printed.last.push_back(line);
            if printed.last.len() > LAST_LINES {
                printed.last.pop_front();
                printed.left_out += 1;
            }
        }
        printed
    }

    /// What a program that gave up said last. A panic ends with a note on backtraces, which explains nothing.
    pub(super) fn last_words(&self) -> &str {
        let is_telling = |line: &&String| !line.is_empty() && !line.contains("RUST_BACKTRACE");
        self.first.iter().chain(&self.last).rfind(is_telling).map_or("", |line| line)
    }
}

fn next_line(output: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut line = Vec::new();
    if output.take(LINE_BYTES as u64).read_until(b'\n', &mut line)? == 0 {
        return Ok(None);
    }
    let is_cut = !line.ends_with(b"\n") && output.skip_until(b'\n')? > 1;
    Ok(Some(harmless(String::from_utf8_lossy(&line).trim_end()) + if is_cut { "…" } else { "" }))
}

/// A control character could clear the terminal, or write over what is there.
pub(super) fn harmless(text: &str) -> String {
    text.replace('\t', "    ").replace(char::is_control, "\u{fffd}")
}

/// A bar before each line sets it apart from the checker's own words.
impl fmt::Display for Printed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.first.is_empty() {
            return Ok(());
        }
        writeln!(
            f,
            "Your program printed this. The checker may call a function many times, on several mazes."
        )?;
        self.first.iter().try_for_each(|line| writeln!(f, "  | {line}"))?;
        if self.left_out > 0 {
            writeln!(f, "  … {} left out …", count(self.left_out, "line"))?;
        }
        self.last.iter().try_for_each(|line| writeln!(f, "  | {line}"))
    }
}

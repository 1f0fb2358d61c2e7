//! What a student's program printed. It may print without end, so only the first and the last lines are kept.

use std::collections::VecDeque;
use std::fmt;
use std::io::{self, BufRead, Read};

use crate::base::words::count;
use crate::platform::output::NEW_PAGE;

const FIRST_LINES: usize = 20;
const LAST_LINES: usize = 10;
const MAX_LINE_BYTES: usize = 300;

#[derive(Default)]
pub struct Printed {
    first: Vec<String>,
    left_out: usize,
    last: VecDeque<String>,
}

impl Printed {
    /// Reads until the program ends.
    pub fn read(mut output: impl BufRead) -> Printed {
        let mut printed = Printed::default();
        while let Ok(Some(line)) = next_line(&mut output) {
            // The lines before a new page are about a maze that is not shown.
            let pages: Vec<&str> = line.split(char::from(NEW_PAGE)).collect();
            if pages.len() > 1 {
                printed = Printed::default();
            }
            let line = without_control_characters(pages[pages.len() - 1].trim_end());
            if line.is_empty() && pages.len() > 1 {
                continue;
            }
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

    /// The last line may say why a program stopped. Rust's note on backtraces explains nothing, so it is skipped.
    pub fn last_line(&self) -> &str {
        let is_useful = |line: &&String| !line.is_empty() && !line.contains("RUST_BACKTRACE");
        self.first.iter().chain(&self.last).rfind(is_useful).map_or("", |line| line)
    }
}

fn next_line(output: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut line = Vec::new();
    if output.take(MAX_LINE_BYTES as u64).read_until(b'\n', &mut line)? == 0 {
        return Ok(None);
    }
    // If the line is longer than we keep, the rest of it is skipped.
    let is_cut = !line.ends_with(b"\n") && output.skip_until(b'\n')? > 1;
    Ok(Some(String::from_utf8_lossy(&line).into_owned() + if is_cut { "…" } else { "" }))
}

/// A control character could clear the terminal, or write over what is there.
pub fn without_control_characters(text: &str) -> String {
    text.replace('\t', "    ").replace(char::is_control, "\u{fffd}")
}

/// A bar before each line sets the program's output apart from the checker's own words.
impl fmt::Display for Printed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.first.is_empty() {
            return Ok(());
        }
        writeln!(f, "Your program printed this:")?;
        for line in &self.first {
            writeln!(f, "  | {line}")?;
        }
        if self.left_out > 0 {
            writeln!(f, "  … {} left out …", count(self.left_out, "line"))?;
        }
        for line in &self.last {
            writeln!(f, "  | {line}")?;
        }
        Ok(())
    }
}

#[test]
fn what_is_printed_is_cut_short_and_cannot_steer_the_terminal() {
    let numbers: String = (1..=5000).map(|number| format!("{number}\n")).collect();
    let output = format!("\x1b[2J\rgone\r\n{}\n{numbers}no end", "é".repeat(100_000));
    let shown = Printed::read(output.as_bytes()).to_string();
    let lines: Vec<&str> = shown.lines().skip(1).collect();
    assert_eq!(lines[..3], ["  | \u{fffd}[2J\u{fffd}gone", &format!("  | {}…", "é".repeat(150)), "  | 1"]);
    assert_eq!(lines[19..22], ["  | 18", "  … 4,973 lines left out …", "  | 4992"]);
    assert_eq!(lines[29..], ["  | 5000", "  | no end"]);
    assert_eq!(Printed::read(&b""[..]).to_string(), "");
}

//! Finds the rows of a list of lists, such as `[[1, 0], [0, 1]]` or `{{1, 0}, {0, 1}}`, wherever its lines break.

use super::digits::Row;
use super::line::Line;
use crate::base::error::Result;
use crate::base::words::commas;
use crate::settings::limits;

const OPENING: [char; 2] = ['[', '{'];
const CLOSING: [char; 2] = [']', '}'];

/// The first line of the list, from its outer bracket on. That is a bracket before a bracket before a 0 or a 1.
pub fn start<'a>(lines: &[Line<'a>]) -> Option<Line<'a>> {
    let mut outer = None;
    let mut inner = None;
    for &line in lines {
        for (place, sign) in line.text.char_indices() {
            match sign {
                '[' | '{' => outer = inner.replace(line.part(place..line.text.len())),
                '0' | '1' | 'S' | 'A' | 's' | 'a' if outer.is_some() => return outer,
                // Rust writes vec! before each list.
                ' ' | '\t' | '"' | '\'' | 'v' | 'e' | 'c' | '!' => {}
                _ => (outer, inner) = (None, None),
            }
        }
    }
    None
}

/// `first` is what [`start`] found, and `rest` has the lines below it.
pub fn rows<'a>(first: Line<'a>, rest: &[Line<'a>]) -> Result<Vec<Row<'a>>> {
    let mut rows = Vec::new();
    let mut row = Row::new();
    let mut depth = 0;
    for &line in [first].iter().chain(rest) {
        let mut row_begins = 0;
        for (place, sign) in line.text.char_indices() {
            let here = line.part(place..line.text.len());
            if OPENING.contains(&sign) {
                depth += 1;
                row_begins = place + 1;
            } else if CLOSING.contains(&sign) {
                depth -= 1;
            }
            match depth {
                0 => return Ok(rows),
                1 if CLOSING.contains(&sign) => {
                    row.push(line.part(row_begins..place));
                    rows.push(std::mem::take(&mut row));
                }
                1 if sign.is_ascii_digit() => {
                    return Err(here.trouble(0, "this digit is in no row's brackets"));
                }
                3 => {
                    return Err(
                        here.trouble(0, "this list lies inside a row, so a closing bracket may be missing")
                    );
                }
                _ => {}
            }
            if rows.len() > limits::MAX_MAZE_FILE_LINES {
                return Err(
                    here.trouble(0, format!("the limit is {} rows", commas(limits::MAX_MAZE_FILE_LINES)))
                );
            }
        }
        if depth == 2 {
            row.push(line.part(row_begins..line.text.len()));
        }
    }
    let last = rest.last().unwrap_or(&first);
    Err(last.trouble(last.text.chars().count(), "the file ends before the list's closing bracket"))
}

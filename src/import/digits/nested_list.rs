//! Finds the rows of a list of lists, such as `[[1, 0], [0, 1]]` or `{{1, 0}, {0, 1}}`, wherever its lines break.

use super::cells::Row;
use crate::base::error::Result;
use crate::base::words::commas;
use crate::import::span::TextSpan;
use crate::settings::limits::MAX_MAZE_FILE_LINES;

/// The first line of the list, from its outer bracket on. A list begins with two brackets and then a cell.
pub fn find_start<'a>(lines: &[TextSpan<'a>]) -> Option<TextSpan<'a>> {
    let mut outer_bracket = None;
    let mut inner_bracket = None;
    for &line in lines {
        for (index, character) in line.text.char_indices() {
            match character {
                '[' | '{' => {
                    outer_bracket = inner_bracket;
                    inner_bracket = Some(line.slice_from(index));
                }
                '0' | '1' | 'S' | 'A' | 's' | 'a' if outer_bracket.is_some() => return outer_bracket,
                // Rust writes vec! before each list.
                ' ' | '\t' | '"' | '\'' | 'v' | 'e' | 'c' | '!' => {}
                _ => {
                    outer_bracket = None;
                    inner_bracket = None;
                }
            }
        }
    }
    None
}

/// `first` is what [`find_start`] has found, and `rest` has the lines below it.
pub fn read_rows<'a>(first: TextSpan<'a>, rest: &[TextSpan<'a>]) -> Result<Vec<Row<'a>>> {
    let mut rows = Vec::new();
    let mut row = Row::new();
    // The depth is 1 between two rows, and 2 inside a row.
    let mut depth = 0;
    for &line in [first].iter().chain(rest) {
        let mut row_start = 0;
        for (index, character) in line.text.char_indices() {
            let here = line.slice_from(index);
            match character {
                '[' | '{' if depth == 2 => {
                    return Err(
                        here.error("this list lies inside a row, so a closing bracket may be missing")
                    );
                }
                '[' | '{' => {
                    depth += 1;
                    row_start = index + 1;
                }
                ']' | '}' if depth == 1 => return Ok(rows),
                ']' | '}' => {
                    depth -= 1;
                    row.push(line.slice(row_start..index));
                    rows.push(std::mem::take(&mut row));
                }
                '0'..='9' if depth == 1 => return Err(here.error("this digit is in no row's brackets")),
                _ => {}
            }
            if rows.len() > MAX_MAZE_FILE_LINES {
                return Err(here.error(format!("the limit is {} rows", commas(MAX_MAZE_FILE_LINES))));
            }
        }
        if depth == 2 {
            row.push(line.slice_from(row_start));
        }
    }
    let last = rest.last().unwrap_or(&first);
    Err(last.error_at(last.char_count(), "the file ends before the list's closing bracket"))
}

//! Reads a grid of 0 and 1, as a spreadsheet saves it or a program prints it.
//!
//! ```text
//!   1011        1,0,1,1        1 0 1 1        [[1, 0, 1, 1],
//!   1001        1,0,0,1        1 0 0 1         [1, 0, 0, 1]]
//! ```

mod cells;
mod nested_list;
mod solid;

use super::blocks::characters::{could_be_a_row, is_solid_or_floor};
use super::labels::without_labels;
use super::outcome::{Digit, ImportError, Opened, Reading};
use super::span::{SAMPLE_LINES, TextSpan, first_and_last, most_common};
use super::tile_map::TileMap;
use crate::base::error::{Error, Result};
use crate::base::words::{Word, count};
use cells::{Row, fields, is_mostly_digits, read_cells, without_comment};

/// Whether the file is a grid of digits, and not a maze of blocks with some numbers above or below it.
pub fn recognizes(lines: &[TextSpan]) -> bool {
    let sample: Vec<TextSpan> =
        lines.iter().copied().filter(|line| !line.is_blank()).take(SAMPLE_LINES).collect();
    let rows_of_blocks = sample.iter().filter(|&&line| is_a_row_of_blocks(line)).count();
    let rows_of_digits = sample.iter().filter(|&&line| is_mostly_digits(line)).count();
    rows_of_digits > rows_of_blocks || (rows_of_blocks == 0 && nested_list::find_start(lines).is_some())
}

/// Dashes alone do not count, because they may underline a title.
fn is_a_row_of_blocks(line: TextSpan) -> bool {
    could_be_a_row(line) && line.text.contains(|character| character != '-' && is_solid_or_floor(character))
}

pub fn read(lines: &[TextSpan], chosen_digit: Option<Digit>) -> std::result::Result<Opened, ImportError> {
    let mut map = make_map(&find_rows(lines)?)?;
    let mut remarks = Vec::new();
    let digit = if let Some(digit) = chosen_digit {
        digit
    } else if let Some((digit, reason)) = solid::guess(&map) {
        remarks.push(format!("The digit {} is solid, as {reason}.", digit.word()));
        digit
    } else {
        let error = Error::input(
            "The solid cells may be the 0s or the 1s: neither the border nor the corners tell which.",
        );
        return Err(ImportError { error, readings: Digit::all().map(Reading::Solid).collect() });
    };

    map.make_solid(digit);
    let other_readings = vec![Reading::Solid(digit.other())];
    match map.into_maze() {
        Ok(opened) => Ok(Opened { other_readings, ..opened.with_remarks_first(remarks) }),
        Err(error) => {
            let error = error.text(format!(" The digit {} was taken to be solid.", digit.word()));
            Err(ImportError { error, readings: other_readings })
        }
    }
}

fn find_rows<'a>(lines: &[TextSpan<'a>]) -> Result<Vec<Row<'a>>> {
    let mut lines: Vec<TextSpan> = lines.iter().map(|&line| without_comment(line)).collect();
    if let Some(start) = nested_list::find_start(&lines) {
        // A list below a grid is something else, such as the solution of that grid.
        let lines_above = &lines[..start.line_number - 1];
        let is_below_a_grid = lines_above.iter().filter(|&&line| is_mostly_digits(line)).count() >= 2;
        if !is_below_a_grid {
            return nested_list::read_rows(start, &lines[start.line_number..]);
        }
    }
    lines.retain(|&line| fields(line).next().is_some());
    let lines = without_labels(&lines, |row| is_mostly_digits(row) && read_cells(&[row]).is_ok());
    Ok(without_text_around(&lines).iter().map(|&line| vec![line]).collect())
}

/// Leaves out the text above and below the grid, but keeps a first or last row that has a mistake in it.
fn without_text_around<'a, 'b>(lines: &'a [TextSpan<'b>]) -> &'a [TextSpan<'b>] {
    let sample = lines.iter().copied().filter(|&line| is_mostly_digits(line)).take(SAMPLE_LINES);
    let widths = sample.filter_map(|line| read_cells(&[line]).ok()).map(|cells| cells.len());
    let width = most_common(widths).unwrap_or(0);
    match first_and_last(lines, |line| resembles_a_row(line, width) && !gives_the_size(line, width)) {
        Some((first, last)) => &lines[first..=last],
        None => lines,
    }
}

fn resembles_a_row(line: TextSpan, width: usize) -> bool {
    let is_a_digit = |field: &TextSpan| field.text == "0" || field.text == "1";
    // Digits in brackets after a word are something else, such as "path: [[0, 0], [0, 1]]".
    let digits = if line.text.contains(['[', '(']) {
        fields(line).take_while(is_a_digit).count()
    } else {
        fields(line).filter(is_a_digit).count()
    };
    is_mostly_digits(line) || (width > 2 && digits > width / 2)
}

/// A line such as `10 10` has only the digits 0 and 1, but it gives the size of the grid.
fn gives_the_size(line: TextSpan, width: usize) -> bool {
    let is_a_complete_row = read_cells(&[line]).is_ok_and(|cells| cells.len() == width);
    fields(line).count() <= 2
        && fields(line).any(|field| field.text.parse() == Ok(width))
        && !is_a_complete_row
}

fn make_map(rows: &[Row]) -> Result<TileMap> {
    // All the rows are read before any error is returned, so that the error is always for the first wrong row.
    let results: Vec<Result<Vec<u8>>> = rows.iter().map(|row| read_cells(row)).collect();
    let width = most_common(results.iter().flatten().map(Vec::len)).unwrap_or(0);
    let mut checked_rows = Vec::new();
    for (row, result) in rows.iter().zip(results) {
        let cells = result?;
        if cells.len() != width {
            return Err(row[0]
                .error(format!("this row has {}, and the others have {width}", count(cells.len(), "cell"))));
        }
        checked_rows.push((row[0].line_number, cells));
    }
    let mut map = TileMap::new(width, rows.len())?;
    for (line_number, cells) in checked_rows {
        map.push_row(line_number, cells);
    }
    Ok(map)
}

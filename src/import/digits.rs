//! A grid of 0 and 1, as a spreadsheet saves it or a program prints it.
//!
//! ```text
//!   1011        1,0,1,1        1 0 1 1        [[1, 0, 1, 1],
//!   1001        1,0,0,1        1 0 0 1         [1, 0, 0, 1]]
//! ```

use super::labels::without_labels;
use super::line::{Line, SAMPLE_LINES, most_common};
use super::outcome::{Digit, Opened, Reading, Refusal};
use super::table::Table;
use super::{nested_list, signs};
use crate::base::error::{Error, Result};
use crate::base::words::{Word, count};

/// These may stand between two cells.
const SEPARATORS: &str = " \t,;\"'[]{}()";
const KNOWN: &str = "01SGEABsgeab";
const RULE: &str =
    "A grid of digits has only 0 and 1. It may mark its ends with S and G or E, or with A and B";

/// The parts of the file that hold one row. In a nested list, a row may go on over several lines.
pub type Row<'a> = Vec<Line<'a>>;

/// Whether the file is a grid of digits, and not a maze of signs with some numbers above or below it.
pub fn are_in(lines: &[Line]) -> bool {
    let is_of_signs = |line: &&Line| {
        signs::is_a_row(**line) && line.text.contains(|sign| sign != '-' && signs::is_solid_or_floor(sign))
    };
    let sample = || lines.iter().filter(|line| !line.text.is_empty()).take(SAMPLE_LINES);
    let lines_of_signs = sample().filter(is_of_signs).count();
    let lines_of_digits = sample().filter(|&&line| is_mostly_digits(line)).count();
    lines_of_digits > lines_of_signs || lines_of_signs == 0 && nested_list::start(lines).is_some()
}

pub fn read(lines: &[Line], solid: Option<Digit>) -> std::result::Result<Opened, Refusal> {
    let mut table = table_of(&rows_of(lines)?)?;
    let (digit, remark) = match (solid, table.solid_digit()) {
        (Some(digit), _) => (digit, None),
        (None, Some((digit, why))) => {
            (digit, Some(format!("The digit {} is solid, as {why}.", digit.word())))
        }
        (None, None) => {
            let error = Error::input(
                "The solid cells may be the 0s or the 1s: neither the border nor the corners tell which.",
            );
            return Err(Refusal { error, readings: Digit::all().map(Reading::Solid).collect() });
        }
    };
    table.make_solid(digit);
    let other_readings = vec![Reading::Solid(digit.other())];
    match table.into_maze() {
        Ok(mut opened) => {
            opened.remarks.splice(0..0, remark.map(|remark| (None, remark)));
            Ok(Opened { other_readings, ..opened })
        }
        Err(error) => {
            let error = error.text(format!(" The digit {} was taken to be solid.", digit.word()));
            Err(Refusal { error, readings: other_readings })
        }
    }
}

fn rows_of<'a>(lines: &[Line<'a>]) -> Result<Vec<Row<'a>>> {
    let lines: Vec<Line> = lines.iter().map(|&line| without_comment(line)).collect();
    if let Some(start) = nested_list::start(&lines) {
        // A list below a grid is something else, such as the grid's solution.
        if lines[..start.number - 1].iter().filter(|&&line| is_mostly_digits(line)).count() < 2 {
            return nested_list::rows(start, &lines[start.number..]);
        }
    }
    let lines: Vec<Line> = lines.into_iter().filter(|line| fields(*line).next().is_some()).collect();
    let lines = without_labels(&lines, |row| is_mostly_digits(row) && cells_of(&[row]).is_ok());
    Ok(grid_among(&lines).iter().map(|&line| vec![line]).collect())
}

/// A spreadsheet's #N/A is a wrong cell, and no comment.
fn without_comment(line: Line) -> Line {
    let end = ["//", " #", "# "].iter().filter_map(|start| line.text.find(start)).min();
    line.part(0..end.unwrap_or(line.text.len()))
}

fn fields(line: Line) -> impl Iterator<Item = Line> {
    line.split(SEPARATORS)
}

/// The cell of a field such as `1`, `1.0`, `1E+00` or `S`.
fn cell_of(field: &str) -> Option<u8> {
    match field.as_bytes() {
        &[sign] if KNOWN.contains(char::from(sign)) => Some(sign.to_ascii_uppercase()),
        _ if field.contains(['.', '+']) => match field.parse::<f64>() {
            Ok(0.0) => Some(b'0'),
            Ok(1.0) => Some(b'1'),
            _ => None,
        },
        _ => None,
    }
}

fn is_mostly_digits(line: Line) -> bool {
    let (mut digits, mut others) = (0, 0);
    for field in fields(without_comment(line)) {
        match cell_of(field.text) {
            Some(cell) => digits += usize::from(cell.is_ascii_digit()),
            None if !field.text.contains(['0', '1']) => others += field.text.len(),
            None => {
                digits += field.text.matches(['0', '1']).count();
                others += field.text.chars().filter(|&sign| !KNOWN.contains(sign)).count();
            }
        }
    }
    digits > others
}

/// Leaves out the text above and below the grid, but keeps a first or last row that has a mistake in it.
fn grid_among<'a, 'b>(lines: &'a [Line<'b>]) -> &'a [Line<'b>] {
    let grid: Vec<Line> =
        lines.iter().copied().filter(|&line| is_mostly_digits(line)).take(SAMPLE_LINES).collect();
    let width = most_common(grid.iter().filter_map(|&line| cells_of(&[line]).ok()).map(|cells| cells.len()));
    let width = width.unwrap_or(0);
    let is_a_row = |line: &Line| {
        let is_a_digit = |field: &Line| ["0", "1"].contains(&field.text);
        // Digits in brackets after a word are something else, such as "path: [[0, 0], [0, 1]]".
        let digits = if line.text.contains(['[', '(']) {
            fields(*line).take_while(is_a_digit).count()
        } else {
            fields(*line).filter(is_a_digit).count()
        };
        // A line such as "10 10" gives the size.
        let is_a_size = fields(*line).count() <= 2
            && fields(*line).any(|field| field.text.parse() == Ok(width))
            && !cells_of(&[*line]).is_ok_and(|cells| cells.len() == width);
        !is_a_size && (is_mostly_digits(*line) || width > 2 && 2 * digits > width)
    };
    match lines.iter().position(is_a_row).zip(lines.iter().rposition(is_a_row)) {
        Some((first, last)) => &lines[first..=last],
        None => lines,
    }
}

fn cells_of(row: &[Line]) -> Result<Vec<u8>> {
    let mut all_fields = row.iter().flat_map(|&part| fields(part));
    if let (Some(run), None) = (all_fields.next(), all_fields.next())
        && cell_of(run.text).is_none()
    {
        run.check(KNOWN, RULE)?;
        return Ok(run.text.to_ascii_uppercase().into_bytes());
    }
    let mut cells = Vec::new();
    for &part in row {
        check_separators(part)?;
        for field in fields(part) {
            let shown: String = field.text.chars().take(12).collect();
            let wrong = || field.trouble(0, format!("{shown:?} is not a cell. {RULE}"));
            cells.push(cell_of(field.text).ok_or_else(wrong)?);
        }
    }
    Ok(cells)
}

/// An empty cell, or a comma inside a number, would shift all the cells that follow it.
fn check_separators(line: Line) -> Result<()> {
    let mut usual = None;
    for (before, field) in fields(line).zip(fields(line).skip(1)) {
        let between = before.text_up_to(field);
        let commas_and_semicolons = [',', ';'].map(|sign| between.matches(sign).count());
        if commas_and_semicolons.iter().sum::<usize>() > 1 {
            return Err(field.trouble(0, "the cell before this one is empty. Give it a 0 or a 1"));
        }
        if *usual.get_or_insert(commas_and_semicolons) != commas_and_semicolons {
            let why =
                "the cells of this row are separated in two ways. Use only commas, and a line for each row";
            return Err(field.trouble(0, why));
        }
    }
    Ok(())
}

fn table_of(rows: &[Row]) -> Result<Table> {
    let read: Vec<Result<Vec<u8>>> = rows.iter().map(|row| cells_of(row)).collect();
    let width = most_common(read.iter().flatten().map(Vec::len)).unwrap_or(0);
    let mut checked = Vec::new();
    for (row, cells) in rows.iter().zip(read) {
        let cells = cells?;
        if cells.len() != width {
            let why = format!("this row has {}, and the others have {width}", count(cells.len(), "cell"));
            return Err(row[0].trouble(0, why));
        }
        checked.push((row[0].number, cells));
    }
    let mut table = Table::new(width, rows.len())?;
    for (line, cells) in checked {
        table.push_row(line, cells);
    }
    Ok(table)
}

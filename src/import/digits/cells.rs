//! Reads the cells of one row of digits. A field is the text between two separators.

use crate::base::error::Result;
use crate::import::span::TextSpan;

const SEPARATORS: &str = " \t,;\"'[]{}()";
const ALLOWED: &str = "01SGEABsgeab";
const RULE: &str =
    "A grid of digits has only 0 and 1. It may mark its ends with S and G or E, or with A and B";
/// An error message quotes only this much of a field.
const MAX_QUOTED_CHARACTERS: usize = 12;

/// The parts of the file that hold one row. In a nested list, a row may continue over several lines.
pub type Row<'a> = Vec<TextSpan<'a>>;

pub fn fields(line: TextSpan) -> impl Iterator<Item = TextSpan> {
    line.split(SEPARATORS)
}

/// A # begins a comment only next to a space, because a spreadsheet's #N/A is a wrong cell and must give an error.
pub fn without_comment(line: TextSpan) -> TextSpan {
    match ["//", " #", "# "].iter().filter_map(|start| line.text.find(start)).min() {
        Some(comment_start) => line.slice(0..comment_start),
        None => line,
    }
}

pub fn is_mostly_digits(line: TextSpan) -> bool {
    let mut digits = 0;
    let mut other_characters = 0;
    for field in fields(without_comment(line)) {
        match read_cell(field.text) {
            Some(b'0' | b'1') => digits += 1,
            // The letter of a start or a goal counts for neither side.
            Some(_) => {}
            None if field.text.contains(['0', '1']) => {
                digits += field.text.matches(['0', '1']).count();
                other_characters +=
                    field.text.chars().filter(|&character| !ALLOWED.contains(character)).count();
            }
            None => other_characters += field.text.len(),
        }
    }
    digits > other_characters
}

/// Each cell is `b'0'`, `b'1'` or the capital letter of a start or a goal.
pub fn read_cells(row: &[TextSpan]) -> Result<Vec<u8>> {
    // A row such as `1011` has no separators, so its only field holds all its cells.
    if let Some(field) = only_field(row)
        && read_cell(field.text).is_none()
    {
        field.check_characters(ALLOWED, RULE)?;
        return Ok(field.text.to_ascii_uppercase().into_bytes());
    }
    let mut cells = Vec::new();
    for &part in row {
        check_separators(part)?;
        for field in fields(part) {
            let Some(cell) = read_cell(field.text) else {
                let quoted: String = field.text.chars().take(MAX_QUOTED_CHARACTERS).collect();
                return Err(field.error(format!("{quoted:?} is not a cell. {RULE}")));
            };
            cells.push(cell);
        }
    }
    Ok(cells)
}

fn only_field<'a>(row: &[TextSpan<'a>]) -> Option<TextSpan<'a>> {
    let mut all_fields = row.iter().flat_map(|&part| fields(part));
    let first = all_fields.next()?;
    if all_fields.next().is_none() { Some(first) } else { None }
}

/// Reads a field such as `1`, `1.0`, `1E+00` or `S`.
fn read_cell(field: &str) -> Option<u8> {
    if field.len() == 1 && ALLOWED.contains(field) {
        return Some(field.as_bytes()[0].to_ascii_uppercase());
    }
    // A field such as `01` is two cells, and not the number 1.
    if !field.contains(['.', '+']) {
        return None;
    }
    match field.parse::<f64>() {
        Ok(0.0) => Some(b'0'),
        Ok(1.0) => Some(b'1'),
        _ => None,
    }
}

/// An empty cell, or a comma inside a number, would shift all the cells that follow it.
fn check_separators(line: TextSpan) -> Result<()> {
    let mut first_separator = None;
    for (before, field) in fields(line).zip(fields(line).skip(1)) {
        let mut commas_and_semicolons = before.text_up_to(field).matches([',', ';']);
        let separator = commas_and_semicolons.next().unwrap_or(" ");
        if commas_and_semicolons.next().is_some() {
            return Err(field.error("the cell before this one is empty. Give it a 0 or a 1"));
        }
        if separator != *first_separator.get_or_insert(separator) {
            return Err(field.error(
                "the cells of this row are separated in two ways. Use only commas, and a line for each row",
            ));
        }
    }
    Ok(())
}

//! Reads blocks as text, with one character for each cell.
//!
//! ```text
//!   #####        # # # # #        "XXXXX",
//!   #S.G#        # S . G #        "XA BX",
//!   #####        # # # # #        "XXXXX",
//! ```

pub mod characters;
mod margins;

use super::labels::without_labels;
use super::outcome::Opened;
use super::span::{TextSpan, shared_indentation, without_blank_lines};
use super::tile_map::{FREE, MAX_GAPS, SOLID, TileMap};
use crate::base::error::{Error, Result};
use crate::base::words::{count, list};
use crate::maze::Grid;
use characters::{ALLOWED, RULE, SOLID_CHARACTERS, could_be_a_row, is_floor, is_solid, is_solid_or_floor};

const QUOTES: &str = "\"'`";
/// The code around one row has few quotes, so only this many parts of a line are looked at.
const MAX_QUOTED_PARTS: usize = 20;
/// With fewer rows of the same length, a longer row is not clearly a mistake.
const MIN_ROWS_OF_USUAL_LENGTH: usize = 3;

pub fn read(all_lines: &[TextSpan]) -> Result<Opened> {
    let rows = find_rows(all_lines)?;
    let is_spaced = is_spaced(&rows);
    let step = if is_spaced { 2 } else { 1 };
    // A maze that is too large gives its error before any more work is done.
    Grid::square(width_of(&rows).div_ceil(step), rows.len().max(2))?;
    for row in &rows {
        row.check_characters(ALLOWED, RULE)?;
    }
    check_no_row_sticks_out(&rows)?;
    let rows = with_blank_rows(&rows, all_lines)?;

    let mut map = make_map(&rows, step)?;
    let mut remarks = Vec::new();
    if is_spaced && map.free_cells() < 2 {
        // In the narrowest mazes, what looks like a space between two cells is the only corridor.
        map = make_map(&rows, 1)?;
    } else if is_spaced && !map.has_border_of(SOLID) {
        remarks.push("Every second character is a space, so those spaces are left out.".into());
    }
    if let Some(remark) = remark_on_solid_characters(&rows) {
        remarks.push(remark);
    }
    Ok(map.into_maze()?.with_remarks_first(remarks))
}

/// The rows of the maze that are not blank, without any text, code or indentation around them.
fn find_rows<'a>(all_lines: &[TextSpan<'a>]) -> Result<Vec<TextSpan<'a>>> {
    let lines: Vec<TextSpan> = without_blank_lines(all_lines).into_iter().map(without_quotes).collect();
    if lines.is_empty() {
        return Err(Error::input("The file is empty."));
    }
    let lines = without_labels(&lines, |row| could_be_a_row(row) && row.text.contains(is_solid));
    Ok(without_indentation(margins::find_rows(&lines, all_lines)))
}

/// Some files use an X for the goal, or a * for the path. Their users must be told that we took those for blocks.
fn remark_on_solid_characters(rows: &[TextSpan]) -> Option<String> {
    let is_used = |&character: &char| rows.iter().any(|row| row.text.contains(character));
    let used: Vec<String> = SOLID_CHARACTERS.chars().filter(is_used).map(String::from).collect();
    if used.len() > 1 { Some(format!("The signs {} are solid.", list(&used, "and"))) } else { None }
}

/// `step` is the number of characters from one cell to the next.
fn make_map(rows: &[TextSpan], step: usize) -> Result<TileMap> {
    let mut map = TileMap::new(width_of(rows).div_ceil(step), rows.len())?;
    for row in rows {
        map.push_row(row.line_number, row.text.chars().step_by(step).map(tile_for));
    }
    Ok(map)
}

fn tile_for(character: char) -> u8 {
    if is_solid(character) {
        SOLID
    } else if character == '-' {
        FREE
    } else {
        character.to_ascii_uppercase() as u8
    }
}

fn width_of(rows: &[TextSpan]) -> usize {
    rows.iter().map(|row| row.char_count()).max().unwrap_or(0)
}

/// Whether every second character is a space, as in `# S . G #`.
fn is_spaced(rows: &[TextSpan]) -> bool {
    rows.iter().all(|row| row.text.chars().skip(1).step_by(2).all(|character| character == ' '))
}

/// Removes the code around a row that was copied from a program, such as `"#S.G#\n",` or `maze = """#####`.
fn without_quotes(line: TextSpan) -> TextSpan {
    if !line.text.contains(|character| QUOTES.contains(character)) {
        return line;
    }
    let mut rows = Vec::new();
    for part in line.split(QUOTES).take(MAX_QUOTED_PARTS) {
        let part = part.slice(0..part.text.trim_end_matches("\\n").trim_end().len());
        let joins_two_strings = part.text.trim() == "+";
        if could_be_a_row(part) && part.text.contains(is_solid_or_floor) && !joins_two_strings {
            rows.push(part);
        }
    }
    if rows.len() == 1 { rows[0] } else { line }
}

fn without_indentation<'a>(rows: &[TextSpan<'a>]) -> Vec<TextSpan<'a>> {
    // People often begin to select a maze at its first cell, so that only the first row loses its indentation.
    let below_first = shared_indentation(&rows[1..]);
    let first_has_lost_it = rows.len() > 2
        && rows[0].indentation().is_empty()
        && (below_first.len() >= 2 || below_first == "\t")
        && rows[0].char_count() + below_first.len() == width_of(&rows[1..]);
    let indentation = if first_has_lost_it { below_first } else { shared_indentation(rows) };
    rows.iter().map(|row| row.without_prefix(indentation)).collect()
}

/// Short rows are filled up with free cells. So one row that is too long would open a corridor outside the maze.
fn check_no_row_sticks_out(rows: &[TextSpan]) -> Result<()> {
    let width = width_of(rows);
    let (longest, others): (Vec<TextSpan>, Vec<TextSpan>) =
        rows.iter().partition(|row| row.char_count() == width);
    let [long_row] = longest[..] else { return Ok(()) };

    let usual_width = width_of(&others);
    let has_solid_ends = |row: &TextSpan| row.text.starts_with(is_solid) && row.text.ends_with(is_solid);
    let usual_rows =
        others.iter().filter(|row| row.char_count() == usual_width && has_solid_ends(row)).count();
    // The rows with the entrance and the exit need not have solid ends.
    let others_agree = usual_rows >= MIN_ROWS_OF_USUAL_LENGTH && usual_rows + MAX_GAPS >= others.len();
    // If spaces make all the lines equally long, the author meant the rows to be as they are.
    let line_length = rows[0].whole_line.chars().count();
    let is_a_rectangle = rows.iter().all(|row| row.whole_line.chars().count() == line_length);
    if others_agree && has_solid_ends(&long_row) && !is_a_rectangle {
        let problem =
            format!("this row has {}, and the others have {usual_width}", count(width, "character"));
        return Err(long_row.error_at(usual_width, problem));
    }
    Ok(())
}

/// If a space is a free cell, a blank line between two rows may be a row that has lost its spaces.
fn with_blank_rows<'a>(rows: &[TextSpan<'a>], all_lines: &[TextSpan<'a>]) -> Result<Vec<TextSpan<'a>>> {
    let step = if is_spaced(rows) && width_of(rows) > 3 { 2 } else { 1 };
    let has_blank_lines = rows.windows(2).any(|pair| pair[1].line_number > pair[0].line_number + 1);
    if !has_blank_lines || !spaces_may_be_cells(rows, step) {
        return Ok(rows.to_vec());
    }
    let has_a_border = make_map(rows, step)?.has_border_of(SOLID);
    let is_double_spaced = margins::line_spacing(rows) > 1;
    let longest_line = rows.iter().map(|row| row.whole_line.trim_end().chars().count()).max().unwrap_or(0);

    let mut all_rows = vec![rows[0]];
    for pair in rows.windows(2) {
        for &blank in &all_lines[pair[0].line_number..pair[1].line_number - 1] {
            let has_lost_its_spaces = blank.whole_line.len() < longest_line;
            if has_lost_its_spaces && is_double_spaced {
                continue;
            }
            if has_lost_its_spaces && has_a_border {
                return Err(blank.error(
                    "this blank line may be a row of free cells, or no row at all. Fill it with -, or delete it",
                ));
            }
            all_rows.push(blank);
        }
        all_rows.push(pair[1]);
    }
    Ok(all_rows)
}

/// This is false only for a maze that has `.` or `-` for all its free cells.
fn spaces_may_be_cells(rows: &[TextSpan], step: usize) -> bool {
    let width = width_of(rows);
    let has_spaces = |row: &TextSpan| {
        row.char_count() < width || row.text.chars().step_by(step).any(|character| character == ' ')
    };
    rows.iter().any(has_spaces) || !rows.iter().any(|row| row.text.contains(is_floor))
}

//! Blocks as text, with a sign for each cell.
//!
//! ```text
//!   #####        # # # # #        "XXXXX",
//!   #S.G#        # S . G #        "XA BX",
//!   #####        # # # # #        "XXXXX",
//! ```

use super::labels::without_labels;
use super::line::Line;
use super::margins;
use super::outcome::Opened;
use super::table::{FREE, SOLID, Table};
use crate::base::error::{Error, Result};
use crate::base::words::{count, list};
use crate::maze::Grid;

pub const SOLID_SIGNS: &str = "#@T%Xx*█+";
pub const FLOOR_SIGNS: &str = ".-";
pub const KNOWN: &str = "#@T%Xx*█+.- SGEABPsgeabp";
const RULE: &str = "In a maze of blocks, # @ T % X * █ and + are solid, and a dot, a - or a space is free. \
    The ends are S and G or E, A and B, or P and a dot";

/// Whether it holds nothing but cells, apart from its indentation.
pub fn is_a_row(line: Line) -> bool {
    line.text.trim_start().chars().all(|sign| KNOWN.contains(sign))
}

/// Whether a sign is a solid cell or the floor. Text has the other signs of a row too.
pub fn is_solid_or_floor(sign: char) -> bool {
    SOLID_SIGNS.contains(sign) || FLOOR_SIGNS.contains(sign)
}

pub fn read(all_lines: &[Line]) -> Result<Opened> {
    let lines: Vec<Line> = Line::without_blank_ones(all_lines).into_iter().map(without_quotes).collect();
    if lines.is_empty() {
        return Err(Error::input("The file is empty."));
    }
    let lines =
        without_labels(&lines, |row| is_a_row(row) && row.text.contains(|sign| SOLID_SIGNS.contains(sign)));
    let rows = without_indentation(margins::maze_among(&lines, all_lines));
    let step = if is_spaced(&rows) { 2 } else { 1 };
    // A maze past the limits is refused before any more work is done.
    Grid::square(width_of(&rows).div_ceil(step), rows.len().max(2))?;
    for row in &rows {
        row.check(KNOWN, RULE)?;
    }
    check_no_row_sticks_out(&rows)?;
    let rows = with_blank_rows(&rows, all_lines)?;
    let mut table = table_of(&rows, step)?;
    let mut remarks = Vec::new();
    if step == 2 && table.free_cells() < 2 {
        // In the narrowest mazes, what looks like a space between two cells is the only corridor.
        table = table_of(&rows, 1)?;
    } else if step == 2 && !table.has_border_of(SOLID) {
        remarks.push((None, "Every second character is a space, so those spaces are left out.".into()));
    }
    // Some files use an X for the goal, or a * for the path.
    let is_used = |&sign: &char| rows.iter().any(|row| row.text.contains(sign));
    let solid_signs: Vec<String> = SOLID_SIGNS.chars().filter(is_used).map(String::from).collect();
    if solid_signs.len() > 1 {
        remarks.push((None, format!("The signs {} are solid.", list(&solid_signs, "and"))));
    }
    let mut opened = table.into_maze()?;
    opened.remarks.splice(0..0, remarks);
    Ok(opened)
}

/// `step` is the number of characters from one cell to the next.
fn table_of(rows: &[Line], step: usize) -> Result<Table> {
    let mut table = Table::new(width_of(rows).div_ceil(step), rows.len())?;
    for row in rows {
        table.push_row(row.number, row.text.chars().step_by(step).map(cell_of));
    }
    Ok(table)
}

fn cell_of(sign: char) -> u8 {
    match sign {
        _ if SOLID_SIGNS.contains(sign) => SOLID,
        '-' => FREE,
        _ => sign.to_ascii_uppercase() as u8,
    }
}

fn length_of(row: &Line) -> usize {
    row.text.chars().count()
}

fn width_of(rows: &[Line]) -> usize {
    rows.iter().map(length_of).max().unwrap_or(0)
}

fn is_spaced(rows: &[Line]) -> bool {
    rows.iter().all(|row| row.text.chars().skip(1).step_by(2).all(|sign| sign == ' '))
}

/// A row that was copied from a program, such as `"#S.G#\n",` or `maze = """#####`, without the code around it.
fn without_quotes(line: Line) -> Line {
    const QUOTES: &str = "\"'`";
    if !line.text.contains(|sign| QUOTES.contains(sign)) {
        return line;
    }
    let mut rows = Vec::new();
    // The code around one row has few quotes.
    for part in line.split(QUOTES).take(20) {
        let part = part.part(0..part.text.trim_end_matches("\\n").trim_end().len());
        // A lone + joins two strings.
        if is_a_row(part) && part.text.contains(is_solid_or_floor) && part.text.trim() != "+" {
            rows.push(part);
        }
    }
    if let [row] = rows[..] { row } else { line }
}

fn without_indentation<'a>(rows: &[Line<'a>]) -> Vec<Line<'a>> {
    // A selection often begins at the first sign, so that the first row alone has lost its indentation.
    let below = Line::shared_indentation(&rows[1..]);
    let first_has_lost_it = rows.len() > 2
        && rows[0].indentation().is_empty()
        && (below.len() >= 2 || below == "\t")
        && length_of(&rows[0]) + below.len() == width_of(&rows[1..]);
    let indentation = if first_has_lost_it { below } else { Line::shared_indentation(rows) };
    rows.iter().map(|row| row.without_prefix(indentation)).collect()
}

/// Short rows are filled up with free cells. So one row that is too long would open a corridor outside the maze.
fn check_no_row_sticks_out(rows: &[Line]) -> Result<()> {
    let width = width_of(rows);
    let (longest, others): (Vec<Line>, Vec<Line>) = rows.iter().partition(|row| length_of(row) == width);
    let usual = width_of(&others);
    let is_solid = |sign| SOLID_SIGNS.contains(sign);
    let is_closed = |row: &Line| row.text.starts_with(is_solid) && row.text.ends_with(is_solid);
    let closed = others.iter().filter(|row| length_of(row) == usual && is_closed(row)).count();
    let is_a_rectangle = rows.iter().all(|row| row.whole.chars().count() == rows[0].whole.chars().count());
    match longest[..] {
        // Two of the others may have a door at their side.
        [row] if closed >= 3.max(others.len().saturating_sub(2)) && is_closed(&row) && !is_a_rectangle => {
            Err(row.trouble(
                usual,
                format!("this row has {}, and the others have {usual}", count(width, "character")),
            ))
        }
        _ => Ok(()),
    }
}

/// Where a space is a free cell, a blank line between two rows may be a row that has lost its spaces.
fn with_blank_rows<'a>(rows: &[Line<'a>], all_lines: &[Line<'a>]) -> Result<Vec<Line<'a>>> {
    let width = width_of(rows);
    let step = if is_spaced(rows) && width > 3 { 2 } else { 1 };
    let has_spaces =
        |row: &Line| row.text.chars().step_by(step).any(|sign| sign == ' ') || length_of(row) < width;
    let has_a_floor_sign = rows.iter().any(|row| row.text.contains(|sign| FLOOR_SIGNS.contains(sign)));
    if has_a_floor_sign && !rows.iter().any(has_spaces) {
        return Ok(rows.into());
    }
    let has_blank_lines = rows[rows.len() - 1].number - rows[0].number >= rows.len();
    let has_a_border = has_blank_lines && table_of(rows, step)?.has_border_of(SOLID);
    let is_double_spaced = margins::line_spacing(rows) > 1;
    let longest = rows.iter().map(|row| row.whole.trim_end().chars().count()).max().unwrap_or(0);
    let mut with_blanks = vec![rows[0]];
    for pair in rows.windows(2) {
        for &blank in &all_lines[pair[0].number..pair[1].number - 1] {
            let has_its_spaces = blank.whole.len() >= longest;
            if is_double_spaced && !has_its_spaces {
                continue;
            }
            if has_a_border && !has_its_spaces {
                return Err(blank.trouble(
                    0,
                    "this blank line may be a row of free cells, or no row at all. Fill it with -, or delete it",
                ));
            }
            with_blanks.push(blank);
        }
        with_blanks.push(pair[1]);
    }
    Ok(with_blanks)
}

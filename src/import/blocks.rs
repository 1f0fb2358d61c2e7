//! Blocks as text: a character for each place.
//!
//! ```text
//!   #####
//!   #S.G#
//!   #####
//! ```

use super::{Line, ends};
use crate::base::error::{Error, Result};
use crate::maze::{Door, Grid, Maze};
use crate::settings::limits;

const SOLID: &str = "#@T";
const KNOWN: &str = "#@T.- SG";
const RULE: &str = "A maze of blocks has # @ T for solid, . - or a space for free, and S and G. One of walls has + or o for its posts";

pub fn read(lines: &[Line]) -> Result<Maze> {
    let Some(lines) = without_headings(lines) else {
        lines.iter().try_for_each(|line| line.check(KNOWN, RULE))?;
        return Err(Error::input("The file is empty."));
    };
    lines.iter().try_for_each(|line| line.check(KNOWN, RULE))?;
    let (rows, cols) = (with_blank_rows(lines)?, lines.iter().map(|line| line.text.len()).max().unwrap_or(0));
    let mut maze = open_field(&rows, cols, SOLID)?;
    let marked = |sign: char| {
        let (row, col) =
            rows.iter().enumerate().find_map(|(row, line)| Some((row, line.text.find(sign)?)))?;
        maze.grid.cell_with_address(&[rows.len() - 1 - row, col])
    };
    let (start, goal) = ends(&maze, ['S', 'G'].map(marked));
    (maze.entrance, maze.exit) = (Door::shut(start), Door::shut(goal));
    Ok(maze)
}

/// Words above and below the maze are no part of it, and nor is a line of dashes under such words.
fn without_headings<'a, 'b>(lines: &'a [Line<'b>]) -> Option<&'a [Line<'b>]> {
    // With an end or a ground in it, no small letter, and the width of a row, it is a row with a mistake.
    let width = lines.iter().filter(|line| line.check(KNOWN, RULE).is_ok()).map(|line| line.text.len()).max();
    let is_like_a_row = |text: &str| {
        Some(text.len()) == width && text.contains(['S', 'G', '~', '%']) && !text.contains(char::is_lowercase)
    };
    let is_a_heading = |line: &Line| {
        line.check(KNOWN, RULE).is_err()
            && !is_like_a_row(line.text)
            && (line.has_a_word("TSG") || !line.text.contains(['#', '@', '.', '-']))
    };
    let has_dashes = |line: &&Line| line.text.contains('-') && !is_a_heading(line);
    let is_a_rule = |line: &Line| line.text.chars().all(|c| c == '-');
    let dashes_are_cells = lines.iter().filter(has_dashes).any(|line| !is_a_rule(line));
    let is_of_the_maze = |&place: &usize| {
        let underlines =
            place > 0 && is_a_heading(&lines[place - 1]) && is_a_rule(&lines[place]) && !dashes_are_cells;
        !is_a_heading(&lines[place]) && !underlines
    };
    Some(&lines[(0..lines.len()).find(is_of_the_maze)?..=(0..lines.len()).rfind(is_of_the_maze)?])
}

/// A blank line is a row of spaces, if the maze has spaces at all and is not double-spaced.
fn with_blank_rows<'a>(lines: &[Line<'a>]) -> Result<Vec<Line<'a>>> {
    let has_spaces =
        lines.iter().any(|line| line.text.contains(' ') || line.text.len() != lines[0].text.len());
    let is_double_spaced =
        lines.len() > 2 && lines.windows(2).all(|pair| pair[1].number > pair[0].number + 1);
    if !has_spaces || is_double_spaced {
        return Ok(lines.into());
    }
    let (first, last) = (lines[0], lines[lines.len() - 1]);
    if last.number - first.number >= limits::OPENED_LINES {
        return Err(last.trouble(0, "with its blank lines, the maze is past the limit of lines"));
    }
    let mut rows = Vec::from_iter((first.number..=last.number).map(|number| Line { number, text: "" }));
    lines.iter().for_each(|&line| rows[line.number - first.number] = line);
    Ok(rows)
}

/// Free places that lie side by side are joined. The last line is row 0.
pub fn open_field(rows: &[Line], cols: usize, solid: &str) -> Result<Maze> {
    let is_free =
        |place: usize| !solid.as_bytes().contains(&rows[rows.len() - 1 - place / cols].at(place % cols));
    Grid::with_blocks(cols, rows.len(), is_free).map(Maze::with_no_inner_wall)
}

//! A first row may have a label or some code before it, as in `Input: S..#` or `maze = ["10111",`.

use super::line::Line;

/// The lines with any such beginning taken off. `is_a_row` says whether what is left is a row of the maze.
pub fn without_labels<'a>(lines: &[Line<'a>], is_a_row: impl Fn(Line) -> bool) -> Vec<Line<'a>> {
    let mut bare = lines.to_vec();
    for (line, next) in bare.iter_mut().zip(lines.iter().skip(1)) {
        if let Some(row) = end_as_long_as(*line, *next).filter(|&row| is_a_row(row)) {
            *line = row;
        }
    }
    bare
}

/// The end of a line that is just as long as the next line, if a label stands before it.
fn end_as_long_as<'a>(line: Line<'a>, next: Line) -> Option<Line<'a>> {
    if !line.text.contains([':', '=']) {
        return None;
    }
    let length = next.text.trim_start().chars().count();
    let (start, _) = line.text.char_indices().nth_back(length.checked_sub(1)?)?;
    let label = line.text[..start].trim_end_matches([' ', '[', '{', '(', '"', '\'', '`']);
    label.ends_with([':', '=']).then(|| line.part(start..line.text.len()))
}

//! A first row may have a label or some code before it, as in `Input: S..#` or `maze = ["10111",`.

use super::span::TextSpan;

/// A label ends with one of these characters.
const LABEL_ENDS: [char; 2] = [':', '='];

/// The lines with their labels removed. `is_a_row` says whether the rest of a line is a row of the maze.
pub fn without_labels<'a>(lines: &[TextSpan<'a>], is_a_row: impl Fn(TextSpan) -> bool) -> Vec<TextSpan<'a>> {
    let mut lines = lines.to_vec();
    for next in 1..lines.len() {
        if let Some(row) = after_label(lines[next - 1], lines[next])
            && is_a_row(row)
        {
            lines[next - 1] = row;
        }
    }
    lines
}

/// The end of a line that is exactly as long as the next line, if a label comes before that end.
fn after_label<'a>(line: TextSpan<'a>, next: TextSpan) -> Option<TextSpan<'a>> {
    if !line.text.contains(LABEL_ENDS) {
        return None;
    }
    let row_length = next.text.trim_start().chars().count();
    let (row_start, _) = line.text.char_indices().nth_back(row_length.checked_sub(1)?)?;
    let label = line.text[..row_start].trim_end_matches([' ', '[', '{', '(', '"', '\'', '`']);
    if label.ends_with(LABEL_ENDS) { Some(line.slice_from(row_start)) } else { None }
}

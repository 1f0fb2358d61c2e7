//! Tells the rows of a maze of blocks from the text above and below them.
//!
//! ```text
//!   Maze 7          This is a title.
//!   ------          This is a divider, which is a line of one repeated character.
//!   #######         This looks like a divider. But it touches the maze and has the maze's character, so it is a row.
//!   #S...G#         This can only be a row.
//!   ###?###         This is a row with a mistake. It must give an error, and must not be skipped as text.
//! ```
//!
//! We begin with the lines that can only be rows. Then we add one line after another above and below them, for as
//! long as the lines look like part of the same maze.

use std::collections::BTreeSet;

use super::characters::{
    SOLID_CHARACTERS, could_be_a_row, is_allowed, is_floor, is_solid, is_solid_or_floor,
};
use crate::import::span::{SAMPLE_LINES, TextSpan, first_and_last, most_common, shared_indentation};
use crate::import::tile_map::MAX_GAPS;

/// The rows of the maze. There is at least one, and any of them may have a mistake in it.
///
/// `lines` are the lines that are not blank, and `all_lines` is the whole file.
pub fn find_rows<'a, 'b>(lines: &'a [TextSpan<'b>], all_lines: &[TextSpan]) -> &'a [TextSpan<'b>] {
    let mut finder = RowFinder::new(lines, all_lines);
    let Some((mut first, mut last)) = finder.most_certain_rows(lines) else { return lines };
    finder.note_characters_of(&lines[first..=last]);

    while first > 0 && finder.extends_the_maze(lines[first - 1], lines[first]) {
        first -= 1;
        // The new row may be a border whose character the maze has not used so far.
        if let Some(character) = lines[first].text.trim_start().chars().next() {
            finder.used_characters.insert(character);
        }
    }
    while last + 1 < lines.len() && finder.extends_the_maze(lines[last + 1], lines[last]) {
        last += 1;
    }
    &lines[first..=last]
}

/// The distance from one row to the next, in lines. It is 2 in a file that is double-spaced.
pub fn line_spacing(rows: &[TextSpan]) -> usize {
    if rows.len() <= 2 {
        return 1;
    }
    rows.windows(2).map(|pair| pair[1].line_number - pair[0].line_number).min().unwrap_or(1)
}

/// The number of characters after the indentation.
fn length_of(line: TextSpan) -> usize {
    line.text.trim_start().chars().count()
}

/// What the rows of one file have in common.
struct RowFinder<'a> {
    all_lines: &'a [TextSpan<'a>],
    /// The most common length of a row.
    width: usize,
    /// The most common character for a solid cell.
    solid: Option<char>,
    line_spacing: usize,
    /// The characters in the rows that have been found so far.
    used_characters: BTreeSet<char>,
}

impl<'a> RowFinder<'a> {
    fn new(lines: &[TextSpan], all_lines: &'a [TextSpan]) -> RowFinder<'a> {
        let rows: Vec<TextSpan> =
            lines.iter().copied().filter(|&line| could_be_a_row(line)).take(SAMPLE_LINES).collect();
        let width = match rows.last() {
            Some(&last_row) => {
                let lengths = rows.iter().filter(|row| !row.has_a_word()).map(|&row| length_of(row));
                most_common(lengths).unwrap_or(length_of(last_row))
            }
            None => most_common(lines.iter().map(|&line| length_of(line))).unwrap_or(0),
        };
        // Each row has one vote, so that a long divider cannot outvote a small maze.
        let votes = rows.iter().filter_map(|row| row.text.chars().find(|&character| is_solid(character)));
        RowFinder {
            all_lines,
            width,
            solid: most_common(votes),
            line_spacing: line_spacing(&rows),
            used_characters: BTreeSet::new(),
        }
    }

    /// The indexes of the first and the last line to begin with. Each test is tried only if the stricter one finds nothing.
    fn most_certain_rows(&self, lines: &[TextSpan]) -> Option<(usize, usize)> {
        first_and_last(lines, |line| self.can_only_be_a_row(line))
            .or_else(|| first_and_last(lines, |line| self.is_probably_a_row(line)))
            .or_else(|| first_and_last(lines, |line| self.is_neither_title_nor_divider(line)))
    }

    fn can_only_be_a_row(&self, line: TextSpan) -> bool {
        // A title such as TEST has only characters that a row may have. But if T is the solid character, it is a row.
        let has_a_solid_letter = self.solid.is_some_and(char::is_alphabetic) && self.has_a_solid_cell(line);
        let is_a_title = line.has_a_word() && !self.has_usual_width(line) && !has_a_solid_letter;
        could_be_a_row(line) && !is_a_title && self.divider_character(line).is_none()
    }

    fn is_probably_a_row(&self, line: TextSpan) -> bool {
        could_be_a_row(line) && self.has_usual_width(line) && self.divider_character(line) != Some('-')
    }

    fn is_neither_title_nor_divider(&self, line: TextSpan) -> bool {
        !line.has_a_word() && self.divider_character(line).is_none()
    }

    fn note_characters_of(&mut self, rows: &[TextSpan]) {
        let indentation = shared_indentation(rows);
        for &row in rows.iter().take(SAMPLE_LINES) {
            self.used_characters.extend(row.without_prefix(indentation).text.chars());
            // A short row has lost the spaces at its end, which were cells too.
            if length_of(row) < self.width {
                self.used_characters.insert(' ');
            }
        }
    }

    /// Whether `line` is one more row. `edge` is the row next to it, which is the first or last row found so far.
    fn extends_the_maze(&self, line: TextSpan, edge: TextSpan) -> bool {
        match self.divider_character(line) {
            None => self.touches(line, edge) && self.is_a_row_with_a_mistake(line, edge),
            Some(solid) if is_solid(solid) => self.is_a_solid_row(line, edge, solid),
            Some(floor) if is_floor(floor) => self.is_a_floor_row(line, edge, floor),
            Some(other) => {
                self.touches(line, edge) && (self.uses(other) || self.is_inside_the_border(line, edge))
            }
        }
    }

    /// Whether a line such as `#####` is a row, and not a divider.
    fn is_a_solid_row(&self, line: TextSpan, edge: TextSpan, solid: char) -> bool {
        if self.uses_another_of(SOLID_CHARACTERS, solid) {
            return false;
        }
        if self.touches(line, edge) {
            return true;
        }
        // A blank line lies between the two. It may be a row of spaces, or the maze may still lack its border.
        if self.is_a_border(edge, solid) {
            let spaces_are_cells = self.uses(' ') || !self.used_characters.iter().any(|&used| is_floor(used));
            self.has_usual_width(line) && spaces_are_cells
        } else {
            self.has_usual_width(line) || self.uses(' ')
        }
    }

    /// Whether a row is solid all along, apart from an entrance and an exit.
    fn is_a_border(&self, row: TextSpan, solid: char) -> bool {
        let gaps = row.text.trim_start().chars().filter(|&character| character != solid).count();
        let solid_cells = length_of(row) - gaps;
        gaps <= MAX_GAPS && solid_cells > MAX_GAPS && length_of(row) >= self.width
    }

    /// Whether a line such as `.....` or `-----` is a row, and not a divider.
    fn is_a_floor_row(&self, line: TextSpan, edge: TextSpan, floor: char) -> bool {
        if self.uses_another_of(".- ", floor) {
            return false;
        }
        // Dashes are the most common divider, so they need more evidence than dots.
        if floor == '-' {
            self.touches(line, edge) && self.has_usual_width(line)
        } else {
            self.touches(line, edge) || self.has_usual_width(line)
        }
    }

    fn is_a_row_with_a_mistake(&self, line: TextSpan, edge: TextSpan) -> bool {
        self.is_a_row_with_a_comment(line)
            || (self.resembles_a_row(line, edge) && !line.has_a_word())
            || self.is_inside_the_border(line, edge)
    }

    /// A line such as `#######  <- the top` has a word in it, but it is not a title.
    fn is_a_row_with_a_comment(&self, line: TextSpan) -> bool {
        let cells: String =
            line.text.trim_start().chars().take_while(|&character| is_allowed(character)).collect();
        self.width > 2 && cells.contains(is_solid_or_floor) && cells.chars().nth(self.width) == Some(' ')
    }

    fn resembles_a_row(&self, line: TextSpan, edge: TextSpan) -> bool {
        let text = line.text.trim_start();
        let allowed = text.chars().filter(|&character| character != ' ' && is_allowed(character)).count();
        let unknown = text.chars().filter(|&character| !is_allowed(character)).count();
        let is_as_long_as_a_row =
            self.has_usual_width(line) || line.whole_line.chars().count() == edge.whole_line.chars().count();
        // The first character does not count here, because a # or a % may begin a comment.
        let has_a_solid_cell = text.chars().skip(1).any(|character| Some(character) == self.solid);
        allowed > unknown || (allowed > 0 && is_as_long_as_a_row) || has_a_solid_cell
    }

    /// Whether the line lies between `edge` and another complete row, and is not clearly a title.
    fn is_inside_the_border(&self, line: TextSpan, edge: TextSpan) -> bool {
        if line.has_a_word() && !self.has_a_solid_cell(line) {
            return false;
        }
        // The other row would be as far from the line as `edge` is, but on the opposite side.
        let other_line_number = (2 * line.line_number).saturating_sub(edge.line_number);
        if other_line_number == 0 {
            return false;
        }
        let Some(&other) = self.all_lines.get(other_line_number - 1) else { return false };
        could_be_a_row(other) && self.has_usual_width(other) && self.has_a_solid_cell(other)
    }

    /// Whether no blank line separates the two lines. Double spacing and complete rows of spaces do not separate them.
    fn touches(&self, line: TextSpan, edge: TextSpan) -> bool {
        let upper = line.line_number.min(edge.line_number);
        let lower = line.line_number.max(edge.line_number);
        let between = &self.all_lines[upper..lower - 1];
        between.len() < self.line_spacing || between.iter().all(|blank| blank.whole_line.len() >= self.width)
    }

    /// The repeated character of a line that looks like a divider, such as `-----` or `* * *`.
    fn divider_character(&self, line: TextSpan) -> Option<char> {
        let text = line.text.trim_start();
        let first = text.chars().next()?;
        let marks_an_end = text == "." || (is_allowed(first) && !is_solid_or_floor(first));
        // In `# # #` the spaces are free cells, if # is the solid character of this maze.
        let may_have_spaces = Some(first) != self.solid;
        let is_repeated =
            text.chars().all(|character| character == first || (character == ' ' && may_have_spaces));
        if is_repeated && !marks_an_end { Some(first) } else { None }
    }

    fn has_usual_width(&self, line: TextSpan) -> bool {
        length_of(line) == self.width
    }

    fn has_a_solid_cell(&self, line: TextSpan) -> bool {
        self.solid.is_some_and(|solid| line.text.contains(solid))
    }

    fn uses(&self, character: char) -> bool {
        self.used_characters.contains(&character)
    }

    /// A maze that has its own character for solid cells, or for the floor, does not change it in its first or last row.
    fn uses_another_of(&self, alternatives: &str, character: char) -> bool {
        !self.uses(character) && alternatives.chars().any(|other| self.uses(other))
    }
}

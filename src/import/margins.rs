//! Tells a maze of blocks from the text above and below it.
//!
//! ```text
//!   Maze 7          a title
//!   ------          a rule
//!   #######         may be a rule, but it is a row: it touches the maze, and has the maze's sign
//!   #S...G#         can only be a row
//!   ###?###         a row with a mistake, which must be refused and not skipped
//! ```

use std::collections::BTreeSet;

use super::line::{Line, SAMPLE_LINES, most_common};
use super::signs::{FLOOR_SIGNS, KNOWN, SOLID_SIGNS, is_a_row, is_solid_or_floor};

/// What the rows of the file have in common.
struct Style<'a> {
    /// The whole file, with its blank lines.
    all_lines: &'a [Line<'a>],
    /// The most common length of a row.
    width: usize,
    /// The most common sign for a solid cell.
    solid: Option<char>,
    line_spacing: usize,
}

/// The lines of the maze, among the lines that are not blank. There is at least one, and any of them may be wrong.
pub fn maze_among<'a, 'b>(lines: &'a [Line<'b>], all_lines: &[Line]) -> &'a [Line<'b>] {
    let style = Style::of(lines, all_lines);
    // Begin with the lines that are most certain to be rows.
    let tests: [&dyn Fn(&Line) -> bool; 3] = [
        &|&line| style.is_surely_a_row(line),
        &|&line| is_a_row(line) && length_of(line) == style.width && style.repeated_sign(line) != Some('-'),
        &|&line| !line.has_a_word() && style.repeated_sign(line).is_none(),
    ];
    let span_of =
        |test: &dyn Fn(&Line) -> bool| lines.iter().position(test).zip(lines.iter().rposition(test));
    let Some((mut first, mut last)) = tests.into_iter().find_map(span_of) else { return lines };

    // Then add the lines above and below them, for as long as they fit the maze.
    let mut used = BTreeSet::new();
    let indentation = Line::shared_indentation(&lines[first..=last]);
    for line in lines[first..=last].iter().take(SAMPLE_LINES) {
        used.extend(line.without_prefix(indentation).text.chars());
        // The spaces at the end of a row are cells too.
        used.extend((length_of(*line) < style.width).then_some(' '));
    }
    while first > 0 && style.belongs(lines[first - 1], lines[first], &used) {
        first -= 1;
        used.extend(lines[first].text.trim_start().chars().take(1));
    }
    while last + 1 < lines.len() && style.belongs(lines[last + 1], lines[last], &used) {
        last += 1;
    }
    &lines[first..=last]
}

/// From one row to the next, in lines. It is 2 in a file that is double-spaced.
pub fn line_spacing(rows: &[Line]) -> usize {
    let distances = rows.windows(2).map(|pair| pair[1].number - pair[0].number);
    if rows.len() > 2 { distances.min().unwrap_or(1) } else { 1 }
}

fn length_of(line: Line) -> usize {
    line.text.trim_start().chars().count()
}

impl<'a> Style<'a> {
    fn of(lines: &[Line], all_lines: &'a [Line]) -> Style<'a> {
        let rows: Vec<Line> =
            lines.iter().copied().filter(|&line| is_a_row(line)).take(SAMPLE_LINES).collect();
        let with_no_word = rows.iter().filter(|row| !row.has_a_word());
        let measured: Vec<&Line> =
            if rows.is_empty() { lines.iter().collect() } else { with_no_word.collect() };
        let width = most_common(measured.into_iter().map(|&line| length_of(line)));
        // Each row has one vote, so that a long rule cannot outvote a small maze.
        let first_solid = |row: &Line| row.text.chars().find(|&sign| SOLID_SIGNS.contains(sign));
        Style {
            all_lines,
            width: width.or(rows.last().map(|&row| length_of(row))).unwrap_or(0),
            solid: most_common(rows.iter().filter_map(first_solid)),
            line_spacing: line_spacing(&rows),
        }
    }

    fn is_surely_a_row(&self, line: Line) -> bool {
        // A title such as TEST has only signs that a row may have.
        let has_solid_letter =
            self.solid.is_some_and(|sign| sign.is_alphabetic() && line.text.contains(sign));
        let is_a_title = line.has_a_word() && length_of(line) != self.width && !has_solid_letter;
        is_a_row(line) && !is_a_title && self.repeated_sign(line).is_none()
    }

    /// The sign of a line that may be a rule, such as `-----` or `* * *`.
    fn repeated_sign(&self, line: Line) -> Option<char> {
        let text = line.text.trim_start();
        let sign = text.chars().next()?;
        let is_a_mark = text == "." || KNOWN.contains(sign) && !is_solid_or_floor(sign);
        let may_have_spaces = Some(sign) != self.solid;
        let is_repeated = text.chars().all(|other| other == sign || other == ' ' && may_have_spaces);
        (is_repeated && !is_a_mark).then_some(sign)
    }

    /// Whether a line is one more row, next to the maze's present `edge`. `used` has the signs of the maze so far.
    fn belongs(&self, line: Line, edge: Line, used: &BTreeSet<char>) -> bool {
        let between = &self.all_lines[line.number.min(edge.number)..line.number.max(edge.number) - 1];
        let is_a_row_of_spaces = |blank: &Line| blank.whole.len() >= self.width;
        let touches = between.len() < self.line_spacing || between.iter().all(is_a_row_of_spaces);
        let fits = length_of(line) == self.width;
        let Some(sign) = self.repeated_sign(line) else {
            return touches && self.is_a_row_with_a_mistake(line, edge);
        };
        // A maze that has its own sign for solid cells, or for the floor, does not change it in its last row.
        let is_foreign =
            |signs: &str| !used.contains(&sign) && signs.chars().any(|other| used.contains(&other));
        if SOLID_SIGNS.contains(sign) {
            // Beyond a blank line, it is a row only if the maze still lacks its border, or if the blank line may be a row.
            let gaps = edge.text.trim_start().chars().filter(|&other| other != sign).count();
            let is_closed = gaps <= 2 && length_of(edge) >= self.width.max(gaps + 3);
            let spaces_are_free =
                used.contains(&' ') || !used.iter().any(|&other| FLOOR_SIGNS.contains(other));
            let may_follow_a_blank =
                if is_closed { fits && spaces_are_free } else { fits || used.contains(&' ') };
            !is_foreign(SOLID_SIGNS) && (touches || may_follow_a_blank)
        } else if FLOOR_SIGNS.contains(sign) {
            let is_in_place = if sign == '-' { touches && fits } else { touches || fits };
            !is_foreign(".- ") && is_in_place
        } else {
            touches && (used.contains(&sign) || self.is_inside_the_border(line, edge))
        }
    }

    fn is_a_row_with_a_mistake(&self, line: Line, edge: Line) -> bool {
        let text = line.text.trim_start();
        // A whole row with a remark after it, such as "#######  <- the top", has a word but is no title.
        let beginning: String = text.chars().take_while(|&sign| KNOWN.contains(sign)).collect();
        let is_row_and_comment = beginning.contains(is_solid_or_floor)
            && beginning.chars().nth(self.width) == Some(' ')
            && self.width > 2;
        let known = text.chars().filter(|&sign| sign != ' ' && KNOWN.contains(sign)).count();
        let unknown = text.chars().filter(|&sign| !KNOWN.contains(sign)).count();
        let fits = length_of(line) == self.width || line.whole.chars().count() == edge.whole.chars().count();
        // At the beginning of a line, a # or a % may begin a comment.
        let has_a_solid_cell = text.chars().skip(1).any(|sign| Some(sign) == self.solid);
        let looks_like_a_row = known > unknown || known > 0 && fits || has_a_solid_cell;
        is_row_and_comment || looks_like_a_row && !line.has_a_word() || self.is_inside_the_border(line, edge)
    }

    /// Whether a whole row touches the line on its other side, and the line is no plain title.
    fn is_inside_the_border(&self, line: Line, edge: Line) -> bool {
        let has_a_solid_cell = |line: Line| line.text.contains(|sign| Some(sign) == self.solid);
        let beyond =
            (2 * line.number).checked_sub(edge.number + 1).and_then(|index| self.all_lines.get(index));
        let is_a_border =
            |&row: &Line| is_a_row(row) && length_of(row) == self.width && has_a_solid_cell(row);
        (has_a_solid_cell(line) || !line.has_a_word()) && beyond.is_some_and(is_a_border)
    }
}

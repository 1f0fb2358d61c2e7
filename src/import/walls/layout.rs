//! Works out where the posts of a maze of walls are, and checks that every character is in its column.

use crate::base::error::{Error, Result};
use crate::import::span::TextSpan;
use crate::maze::Side;

const POSTS: [char; 2] = ['+', 'o'];
const ALLOWED_WITH_POSTS: &str = "+o- .";
const POSTS_RULE: &str = "Between two posts, + or o, a wall is - and a gap is spaces";
const ALLOWED_WITH_CELLS: &str = "| .%~#SGEABPsgeabp";
const CELLS_RULE: &str = "Between two lines of posts, a wall is |, \
    and a cell may hold the mark of an end, % for mud or ~ for water";

pub fn is_a_line_of_posts(line: TextSpan) -> bool {
    let text = line.text.trim_start();
    text.starts_with(POSTS) && text.matches(POSTS).count() > 1 && !line.has_a_word()
}

pub fn is_a_line_of_cells(line: TextSpan) -> bool {
    line.text.trim_start().starts_with('|')
}

/// A "column" counts characters in a line. `row` and `col` count cells from the bottom left, as a grid does.
pub struct WallLayout<'a> {
    /// The lines are in the order of the file. There is one more line of posts than there are lines of cells.
    post_lines: Vec<TextSpan<'a>>,
    cell_lines: Vec<TextSpan<'a>>,
    /// The column of the first post.
    indent: usize,
    /// The number of columns from one post to the next.
    post_spacing: usize,
    pub cols: usize,
}

enum ColumnKind {
    Outside,
    Post,
    BetweenPosts,
}

impl<'a> WallLayout<'a> {
    /// The top line decides where the posts are.
    pub fn new(lines: &[TextSpan<'a>]) -> Result<WallLayout<'a>> {
        let (post_lines, cell_lines) = separate_posts_from_cells(lines)?;
        let top = post_lines[0].text.trim_start();
        let indent = post_lines[0].text.len() - top.len();
        let post_spacing = 1 + top[1..].find(POSTS).unwrap_or(0);
        if post_spacing == 1 {
            return Err(post_lines[0].error_at(indent + 1, "two posts need room for a cell between them"));
        }
        let cols = (top.len() - 1).div_ceil(post_spacing);
        Ok(WallLayout { post_lines, cell_lines, indent, post_spacing, cols })
    }

    pub fn rows(&self) -> usize {
        self.cell_lines.len()
    }

    pub fn line_of(&self, row: usize) -> TextSpan<'a> {
        self.cell_lines[self.rows() - 1 - row]
    }

    /// Whether the cell has this character in it. A letter may be a capital or a small letter in the file.
    pub fn cell_has(&self, row: usize, col: usize, character: char) -> bool {
        let mut columns = self.post_column(col) + 1..self.post_column(col + 1);
        columns.any(|column| self.line_of(row).char_at(column).to_ascii_uppercase() == character)
    }

    pub fn has_wall(&self, row: usize, col: usize, side: Side) -> bool {
        let rows_above = self.rows() - 1 - row;
        match side {
            Side::Top => self.post_lines[rows_above].char_at(self.post_column(col) + 1) == '-',
            Side::Bottom => self.post_lines[rows_above + 1].char_at(self.post_column(col) + 1) == '-',
            Side::Left => self.line_of(row).char_at(self.post_column(col)) == '|',
            Side::Right => self.line_of(row).char_at(self.post_column(col + 1)) == '|',
        }
    }

    pub fn is_at_border(&self, row: usize, col: usize, side: Side) -> bool {
        match side {
            Side::Top => row + 1 == self.rows(),
            Side::Bottom => row == 0,
            Side::Left => col == 0,
            Side::Right => col + 1 == self.cols,
        }
    }

    /// Every character must be in its column, or a wall would be read where the author meant none.
    pub fn check_columns(&self) -> Result<()> {
        for (index, &posts) in self.post_lines.iter().enumerate() {
            self.check_line_of_posts(posts)?;
            if let Some(&cells) = self.cell_lines.get(index) {
                self.check_line_of_cells(cells)?;
            }
        }
        Ok(())
    }

    fn check_line_of_posts(&self, line: TextSpan) -> Result<()> {
        // The check goes on after the end of a short line, where posts are missing.
        for column in 0..line.text.len().max(self.post_column(self.cols) + 1) {
            let character = line.char_at(column);
            let is_a_post = POSTS.contains(&character);
            let problem = match self.kind_of(column) {
                ColumnKind::Outside if character != ' ' => "this lies outside the maze".into(),
                ColumnKind::Post if !is_a_post => "a post is due here".into(),
                ColumnKind::BetweenPosts if is_a_post => format!("this {character} is out of line"),
                ColumnKind::BetweenPosts if self.wall_changes_at(line, column) => {
                    return Err(line.error_at(column, "this is half a wall. Fill it with -, or with spaces"));
                }
                _ => continue,
            };
            return Err(self.wrong_column(line, column, problem));
        }
        Ok(())
    }

    /// Whether a wall begins or ends here, in the middle between two posts.
    fn wall_changes_at(&self, line: TextSpan, column: usize) -> bool {
        let follows_a_post = matches!(self.kind_of(column - 1), ColumnKind::Post);
        !follows_a_post && (line.char_at(column) == '-') != (line.char_at(column - 1) == '-')
    }

    fn check_line_of_cells(&self, line: TextSpan) -> Result<()> {
        for (column, character) in line.text.chars().enumerate() {
            let problem = match self.kind_of(column) {
                ColumnKind::Outside if character != ' ' => "this lies outside the maze".into(),
                ColumnKind::Post if !"| .".contains(character) => {
                    format!("this {character} stands in a wall's place")
                }
                ColumnKind::BetweenPosts if character == '|' => "this | is out of line".into(),
                _ => continue,
            };
            return Err(self.wrong_column(line, column, problem));
        }
        Ok(())
    }

    fn wrong_column(&self, line: TextSpan, column: usize, problem: String) -> Error {
        let top = self.post_lines[0].line_number;
        line.error_at(column, format!("{problem}, going by the posts of line {top}"))
    }

    /// The column of the posts to the left of a cell.
    fn post_column(&self, col: usize) -> usize {
        self.indent + col * self.post_spacing
    }

    fn kind_of(&self, column: usize) -> ColumnKind {
        if column < self.indent || column > self.post_column(self.cols) {
            ColumnKind::Outside
        } else if (column - self.indent).is_multiple_of(self.post_spacing) {
            ColumnKind::Post
        } else {
            ColumnKind::BetweenPosts
        }
    }
}

/// Returns the lines of posts and the lines of cells, which must take turns.
fn separate_posts_from_cells<'a>(lines: &[TextSpan<'a>]) -> Result<(Vec<TextSpan<'a>>, Vec<TextSpan<'a>>)> {
    let mut post_lines: Vec<TextSpan> = Vec::new();
    let mut cell_lines: Vec<TextSpan> = Vec::new();
    for &line in lines {
        let expects_cells = post_lines.len() > cell_lines.len();
        if is_a_line_of_posts(line) {
            if expects_cells {
                let line_above = line.line_number - 1;
                if post_lines.last().is_some_and(|posts| posts.line_number == line_above) {
                    return Err(line.error("a line of cells is due here, between two lines of posts"));
                }
                // The line above is blank. It is a row with no walls in it, which has lost its spaces.
                cell_lines.push(TextSpan::new(line_above, ""));
            }
            line.check_characters(ALLOWED_WITH_POSTS, POSTS_RULE)?;
            post_lines.push(line);
        } else if expects_cells {
            line.check_characters(ALLOWED_WITH_CELLS, CELLS_RULE)?;
            cell_lines.push(line);
        } else {
            return Err(line.error("a line of posts, + or o, is due here"));
        }
    }
    if cell_lines.len() == post_lines.len() || cell_lines.is_empty() {
        let next_line = TextSpan::new(lines[lines.len() - 1].line_number + 1, "");
        return Err(next_line.error("the maze ends before its last line of posts"));
    }
    Ok((post_lines, cell_lines))
}

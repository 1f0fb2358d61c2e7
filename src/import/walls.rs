//! Walls as text, as micromouse mazes and our own .txt are kept. Lines of posts and lines of cells take turns.
//!
//! ```text
//!   o---o---o
//!   | S   G |
//!   o---o---o
//! ```

use super::ends::{Clues, MARKS};
use super::labels::without_labels;
use super::line::Line;
use super::outcome::Opened;
use crate::base::error::Result;
use crate::export::{BLOCK, GROUNDS};
use crate::maze::{Cell, Door, Grid, Ground, Maze, Side};

const POSTS: [char; 2] = ['+', 'o'];
const POSTS_RULE: &str = "Between two posts, + or o, a wall is - and a gap is spaces";
const CELLS_RULE: &str = "Between two lines of posts, a wall is |, and a cell may hold the mark of an end, % for mud or ~ for water";

/// The lines of a maze, from the top, and where their posts are.
struct Plan<'a> {
    posts: Vec<Line<'a>>,
    cells: Vec<Line<'a>>,
    indent: usize,
    /// From one post to the next.
    pitch: usize,
    cols: usize,
}

/// With no wall among them, the signs + are the blocks of a maze, and not its posts.
pub fn are_in(lines: &[Line]) -> bool {
    let has_a_wall = |line: &Line| is_of_posts(line) && line.text.contains(['-', 'o']) || is_of_cells(line);
    lines.iter().any(is_of_posts) && lines.iter().any(has_a_wall)
}

pub fn read(lines: &[Line]) -> Result<Opened> {
    let lines = without_labels(lines, |line| is_of_posts(&line));
    // A line of posts with a wrong first sign must be refused, and not skipped as a title.
    let has_walls = |line: &Line| ["--+", "--o", "-+-", "-o-"].iter().any(|wall| line.text.contains(wall));
    let is_of_the_maze =
        |line: &Line| is_of_posts(line) || is_of_cells(line) || has_walls(line) && !line.has_a_word();
    let first = lines.iter().position(is_of_the_maze).unwrap_or(0);
    let last = lines.iter().rposition(is_of_the_maze).unwrap_or(0);
    let mut lines = Line::without_blank_ones(&lines[first..=last]);
    // A selection often begins at the first post, so the first line has no say in the indentation.
    let posts: Vec<Line> = lines.iter().skip(1).copied().filter(is_of_posts).collect();
    let indentation = Line::shared_indentation(&posts);
    for line in &mut lines {
        let closing_quotes = line.text.trim_end_matches(['"', '\'', '`', ';']).len();
        *line = line.part(0..closing_quotes).without_prefix(indentation);
    }
    Plan::of(&lines)?.maze()
}

fn is_of_posts(line: &Line) -> bool {
    let text = line.text.trim_start();
    text.starts_with(POSTS) && text.matches(POSTS).count() > 1 && !line.has_a_word()
}

fn is_of_cells(line: &Line) -> bool {
    line.text.trim_start().starts_with('|')
}

impl<'a> Plan<'a> {
    fn of(lines: &[Line<'a>]) -> Result<Plan<'a>> {
        let (mut posts, mut cells): (Vec<Line>, Vec<Line>) = (Vec::new(), Vec::new());
        for &line in lines {
            let cells_are_due = posts.len() > cells.len();
            match (is_of_posts(&line), posts.last()) {
                (false, _) if !cells_are_due => {
                    return Err(line.trouble(0, "a line of posts, + or o, is due here"));
                }
                (true, Some(above)) if cells_are_due && above.number + 1 == line.number => {
                    return Err(line.trouble(0, "a line of cells is due here, between two lines of posts"));
                }
                (true, _) => {
                    // A row with no wall in it may have lost all its spaces.
                    cells.resize(posts.len(), Line::new(line.number - 1, ""));
                    posts.push(line);
                    line.check("+o- .", POSTS_RULE)?;
                }
                (false, _) => {
                    cells.push(line);
                    line.check("| .%~#SGEABPsgeabp", CELLS_RULE)?;
                }
            }
        }
        if cells.len() == posts.len() || cells.is_empty() {
            let after = Line::new(lines[lines.len() - 1].number + 1, "");
            return Err(after.trouble(0, "the maze ends before its last line of posts"));
        }
        let top = posts[0].text.trim_start();
        let (indent, pitch) = (posts[0].text.len() - top.len(), 1 + top[1..].find(POSTS).unwrap_or(0));
        if pitch == 1 {
            return Err(posts[0].trouble(indent + 1, "two posts need room for a cell between them"));
        }
        Ok(Plan { cols: (top.len() - 1).div_ceil(pitch), posts, cells, indent, pitch })
    }

    /// Where the post to the left of a cell is, in a line.
    fn column(&self, col: usize) -> usize {
        self.indent + col * self.pitch
    }

    /// What lies between two posts.
    fn between(&self, line: Line, col: usize) -> impl Iterator<Item = u8> + Clone {
        (self.column(col) + 1..self.column(col + 1)).map(move |column| line.at(column))
    }

    /// Every character must be in its column, or a wall would be read where none was meant.
    fn check(&self) -> Result<()> {
        let (end, top) = (self.column(self.cols) + 1, self.posts[0].number);
        let ragged = |line: Line, column, what: &str| {
            Err(line.trouble(column, format!("{what}, going by the posts of line {top}")))
        };
        let in_turn = self.posts.iter().zip(self.cells.iter().map(Some).chain([None]));
        for (&line, has_posts) in in_turn
            .flat_map(|(posts, cells)| [(posts, true)].into_iter().chain(cells.map(|cells| (cells, false))))
        {
            for column in 0..line.text.len().max(if has_posts { end } else { 0 }) {
                let (is_inside, sign) = ((self.indent..end).contains(&column), char::from(line.at(column)));
                let is_at_a_post = is_inside && (column - self.indent).is_multiple_of(self.pitch);
                let goes_on_from_a_post = is_inside && (column - self.indent) % self.pitch == 1;
                match sign {
                    ' ' if !is_inside => {}
                    _ if !is_inside => return ragged(line, column, "this lies outside the maze"),
                    '+' | 'o' | '|' if is_at_a_post => {}
                    '+' | 'o' | '|' => return ragged(line, column, &format!("this {sign} is out of line")),
                    _ if has_posts && is_at_a_post => return ragged(line, column, "a post is due here"),
                    ' ' | '.' if is_at_a_post => {}
                    _ if is_at_a_post => {
                        return ragged(line, column, &format!("this {sign} stands in a wall's place"));
                    }
                    _ if has_posts
                        && !goes_on_from_a_post
                        && (sign == '-') != (line.at(column - 1) == b'-') =>
                    {
                        return Err(
                            line.trouble(column, "this is half a wall. Fill it with -, or with spaces")
                        );
                    }
                    _ => {}
                }
            }
        }
        Ok(())
    }

    fn maze(&self) -> Result<Opened> {
        let rows = self.cells.len();
        Grid::square(self.cols, rows)?;
        self.check()?;
        let holds = |row: usize, col: usize, sign: u8| {
            self.between(self.cells[rows - 1 - row], col).any(|other| other.to_ascii_uppercase() == sign)
        };
        let grid =
            Grid::with_blocks(self.cols, rows, |place| !holds(place / self.cols, place % self.cols, BLOCK))?;
        let row_col =
            |cell: Cell| (grid.place_of(cell).index() / self.cols, grid.place_of(cell).index() % self.cols);
        let is_open = |cell: Cell, side: Side| {
            let (row, col) = row_col(cell);
            let from_the_top = rows - 1 - row;
            match side {
                Side::Top => self.posts[from_the_top].at(self.column(col) + 1) != b'-',
                Side::Bottom => self.posts[from_the_top + 1].at(self.column(col) + 1) != b'-',
                Side::Left => self.cells[from_the_top].at(self.column(col)) != b'|',
                Side::Right => self.cells[from_the_top].at(self.column(col + 1)) != b'|',
            }
        };
        let cell_holds = |cell: Cell, sign: u8| holds(row_col(cell).0, row_col(cell).1, sign);

        let mut maze = Maze::new(grid.clone());
        for (a, b) in grid.neighbor_pairs() {
            if is_open(a, if row_col(a).0 == row_col(b).0 { Side::Right } else { Side::Top }) {
                maze.connect(a, b);
            }
        }
        let ground = |cell| {
            GROUNDS
                .into_iter()
                .find(|&(_, sign)| cell_holds(cell, sign))
                .map_or(Ground::Grass, |(ground, _)| ground)
        };
        maze.set_grounds(grid.cells().map(ground).collect());

        let first = (maze.start(), "the bottom left cell");
        let mut clues = Clues::new([first, (maze.goal(), "the top right cell")]);
        let is_a_gap =
            |cell: Cell, side: Side| grid.outer_wall(cell, side.into()).is_some() && is_open(cell, side);
        for row in (0..rows).rev() {
            let cells: Vec<Cell> =
                (0..self.cols).filter_map(|col| grid.cell_with_address(&[row, col])).collect();
            for &cell in &cells {
                for &sign in MARKS.iter().filter(|&&sign| cell_holds(cell, sign)) {
                    clues.add_mark(sign, cell, self.cells[rows - 1 - row].number);
                }
            }
            // In the text, the gaps above a row come before those beside it and below it.
            for side in [Side::Top, Side::Left, Side::Right, Side::Bottom] {
                for &cell in cells
                    .iter()
                    .filter(|&&cell| is_a_gap(cell, side) && self.is_at_border(row_col(cell), side))
                {
                    clues.add_gap(Door::open(cell, side.into()));
                }
            }
        }
        let door = |cell| {
            let gap = Side::ALL.into_iter().find(|&side| is_a_gap(cell, side));
            Door { cell, gap: gap.map(Side::into) }
        };
        clues.place_ends(maze, door)
    }

    fn is_at_border(&self, (row, col): (usize, usize), side: Side) -> bool {
        match side {
            Side::Top => row + 1 == self.cells.len(),
            Side::Bottom => row == 0,
            Side::Left => col == 0,
            Side::Right => col + 1 == self.cols,
        }
    }
}

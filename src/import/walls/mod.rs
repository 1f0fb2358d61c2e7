//! Reads walls as text, as in micromouse mazes and our own .txt. Lines of posts and lines of cells take turns.
//!
//! ```text
//!   o---o---o
//!   | S   G |
//!   o---o---o
//! ```

mod layout;

use super::ends::{Corner, EndFinder, MARKS};
use super::labels::without_labels;
use super::outcome::Opened;
use super::span::{TextSpan, first_and_last, shared_indentation, without_blank_lines};
use crate::base::error::Result;
use crate::export::{BLOCK, GROUNDS};
use crate::maze::{Cell, Door, Grid, Ground, Maze, Side};
use layout::{WallLayout, is_a_line_of_cells, is_a_line_of_posts};

/// If there is no wall anywhere, each + is a block of a maze of blocks, and not a post.
pub fn recognizes(lines: &[TextSpan]) -> bool {
    let has_a_wall = |line: TextSpan| {
        is_a_line_of_cells(line) || (is_a_line_of_posts(line) && line.text.contains(['-', 'o']))
    };
    lines.iter().copied().any(is_a_line_of_posts) && lines.iter().copied().any(has_a_wall)
}

pub fn read(lines: &[TextSpan]) -> Result<Opened> {
    let layout = WallLayout::new(&find_maze_lines(lines))?;
    let cols = layout.cols;
    // A maze that is too large gives its error before any more work is done.
    Grid::square(cols, layout.rows())?;
    layout.check_columns()?;
    let is_free = |index: usize| !layout.cell_has(index / cols, index % cols, char::from(BLOCK));
    let grid = Grid::with_blocks(cols, layout.rows(), is_free)?;

    let reader = WallReader { layout, grid };
    let maze = reader.read_maze();
    reader.find_ends(&maze).finish(maze, |cell| reader.door_at(cell))
}

/// The lines of the maze that are not blank, without any text, code or indentation around them.
fn find_maze_lines<'a>(lines: &[TextSpan<'a>]) -> Vec<TextSpan<'a>> {
    let lines = without_labels(lines, is_a_line_of_posts);
    let (first, last) = first_and_last(&lines, is_part_of_a_maze).unwrap_or((0, 0));
    let mut lines = without_blank_lines(&lines[first..=last]);
    // People often begin to select a maze at its first post, so the first line does not count for the indentation.
    let post_lines: Vec<TextSpan> =
        lines.iter().skip(1).copied().filter(|&line| is_a_line_of_posts(line)).collect();
    let indentation = shared_indentation(&post_lines);
    for line in &mut lines {
        let without_quotes = line.text.trim_end_matches(['"', '\'', '`', ';']);
        *line = line.slice(0..without_quotes.len()).without_prefix(indentation);
    }
    lines
}

fn is_part_of_a_maze(line: TextSpan) -> bool {
    // A line of posts with a wrong first character must give an error, and must not be skipped as a title.
    let has_walls = ["--+", "--o", "-+-", "-o-"].iter().any(|wall| line.text.contains(wall));
    is_a_line_of_posts(line) || is_a_line_of_cells(line) || (has_walls && !line.has_a_word())
}

/// Looks up the cells of the grid in the text.
struct WallReader<'a> {
    layout: WallLayout<'a>,
    grid: Grid,
}

impl WallReader<'_> {
    fn read_maze(&self) -> Maze {
        let mut maze = Maze::new(self.grid.clone());
        for (cell, neighbor) in self.grid.neighbor_pairs() {
            let (row, col) = self.row_and_col(cell);
            let (neighbor_row, _) = self.row_and_col(neighbor);
            let side = if row == neighbor_row { Side::Right } else { Side::Top };
            if !self.layout.has_wall(row, col, side) {
                maze.connect(cell, neighbor);
            }
        }
        maze.set_grounds(self.grid.cells().map(|cell| self.ground_of(cell)).collect());
        maze
    }

    fn ground_of(&self, cell: Cell) -> Ground {
        let (row, col) = self.row_and_col(cell);
        for (ground, character) in GROUNDS {
            if self.layout.cell_has(row, col, char::from(character)) {
                return ground;
            }
        }
        Ground::Grass
    }

    fn find_ends(&self, maze: &Maze) -> EndFinder {
        let mut ends = EndFinder::new(
            Corner { cell: maze.start(), name: "the bottom left cell" },
            Corner { cell: maze.goal(), name: "the top right cell" },
        );
        for row in (0..self.layout.rows()).rev() {
            self.add_marks(row, &mut ends);
            self.add_gaps(row, &mut ends);
        }
        ends
    }

    fn add_marks(&self, row: usize, ends: &mut EndFinder) {
        for col in 0..self.layout.cols {
            let Some(cell) = self.grid.cell_with_address(&[row, col]) else { continue };
            for mark in MARKS.chars() {
                if self.layout.cell_has(row, col, mark) {
                    ends.add_mark(mark, cell, self.layout.line_of(row).line_number);
                }
            }
        }
    }

    fn add_gaps(&self, row: usize, ends: &mut EndFinder) {
        // In reading order, the gaps above a row come before those beside it and below it.
        for side in [Side::Top, Side::Left, Side::Right, Side::Bottom] {
            for col in 0..self.layout.cols {
                if self.layout.is_at_border(row, col, side)
                    && let Some(cell) = self.grid.cell_with_address(&[row, col])
                    && self.has_gap(cell, side)
                {
                    ends.add_gap(Door::open(cell, side.into()));
                }
            }
        }
    }

    fn door_at(&self, cell: Cell) -> Door {
        let side = Side::ALL.into_iter().find(|&side| self.has_gap(cell, side));
        Door { cell, gap: side.map(Side::into) }
    }

    fn has_gap(&self, cell: Cell, side: Side) -> bool {
        let (row, col) = self.row_and_col(cell);
        self.grid.outer_wall(cell, side.into()).is_some() && !self.layout.has_wall(row, col, side)
    }

    fn row_and_col(&self, cell: Cell) -> (usize, usize) {
        let index = self.grid.place_of(cell).index();
        (index / self.layout.cols, index % self.layout.cols)
    }
}

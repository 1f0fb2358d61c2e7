//! A maze of blocks as a table of cells, and the one set of rules that turns such a table into a maze.

use super::ends::{Clues, MARKS};
use super::outcome::{Digit, Opened};
use crate::base::error::Result;
use crate::base::words::Word;
use crate::maze::{Door, Grid, Maze, Side};

pub const SOLID: u8 = b'#';
pub const FREE: u8 = b' ';
/// An entrance and an exit.
const MOST_GAPS: usize = 2;

#[derive(Clone)]
pub struct Table {
    cols: usize,
    /// In reading order: [`SOLID`], [`FREE`] or one of the [`MARKS`]. A table of digits has 0 and 1 at first.
    cells: Vec<u8>,
    /// The number of each row's line in the file.
    lines: Vec<usize>,
}

impl Table {
    /// A table with no rows yet. It refuses a size past the limits, before any memory is taken.
    pub fn new(cols: usize, rows: usize) -> Result<Table> {
        Grid::square(cols, rows)?;
        Ok(Table { cols, cells: Vec::with_capacity(cols * rows), lines: Vec::new() })
    }

    /// A short row is filled up with free cells.
    pub fn push_row(&mut self, line: usize, cells: impl IntoIterator<Item = u8>) {
        self.lines.push(line);
        self.cells.extend(cells);
        self.cells.resize(self.rows() * self.cols, FREE);
    }

    pub fn rows(&self) -> usize {
        self.lines.len()
    }

    pub fn cols(&self) -> usize {
        self.cols
    }

    pub fn free_cells(&self) -> usize {
        self.cells.iter().filter(|&&cell| cell != SOLID).count()
    }

    /// Whether this sign fills the border, apart from at most two gaps.
    pub fn has_border_of(&self, sign: u8) -> bool {
        self.gaps_in_border_of(sign) <= MOST_GAPS
    }

    fn gaps_in_border_of(&self, sign: u8) -> usize {
        self.border().filter(|&(index, _)| self.cells[index] != sign).count()
    }

    /// The digit that is solid, and the reason. There is none if both could be.
    pub fn solid_digit(&self) -> Option<(Digit, &'static str)> {
        let corners = [self.cells[0], self.cells[self.cells.len() - 1]];
        match only_digit_that(|sign| self.has_border_of(sign)) {
            Some(Digit::Zero) if self.is_an_open_field() => {}
            Some(digit) => return Some((digit, "it fills the border")),
            None => {}
        }
        let digit = only_digit_that(|sign| !corners.contains(&sign))?;
        Some((digit, "it is in neither the top left nor the bottom right cell"))
    }

    /// Whether a border of 0s is only free ground, with walls of 1s in it. That is so if a single 1 would be the whole
    /// maze. Two 1s in the border may be gaps, but they are the ends of walls if only that leaves a way through.
    fn is_an_open_field(&self) -> bool {
        let has_a_way = |solid: Digit| {
            let mut table = self.clone();
            table.make_solid(solid);
            let maze = table.into_maze().and_then(|opened| opened.settings.recipe.build());
            maze.is_ok_and(|maze| maze.solve().is_some())
        };
        let others = self.cells.iter().filter(|&&cell| cell != b'0').count();
        others < 2
            || self.gaps_in_border_of(b'0') == MOST_GAPS && !has_a_way(Digit::Zero) && has_a_way(Digit::One)
    }

    pub fn make_solid(&mut self, digit: Digit) {
        let solid = sign_of(digit);
        for cell in self.cells.iter_mut().filter(|cell| cell.is_ascii_digit()) {
            *cell = if *cell == solid { SOLID } else { FREE };
        }
    }

    /// Free cells that lie side by side are joined.
    pub fn into_maze(self) -> Result<Opened> {
        let grid =
            Grid::with_blocks(self.cols, self.rows(), |place| self.cells[self.flipped(place)] != SOLID)?;
        let whole = grid.whole();
        let cell_at = |index: usize| grid.cell_in(whole.cell_numbered(self.flipped(index))?);
        let free_cells = || (0..self.cells.len()).filter_map(cell_at);
        let first = free_cells().next().expect("a grid has cells");
        let last = free_cells().next_back().expect("a grid has cells");

        let mut clues = Clues::new([(first, "the first free cell"), (last, "the last free cell")]);
        for (index, &sign) in self.cells.iter().enumerate() {
            if let Some(cell) = cell_at(index)
                && MARKS.contains(&sign)
            {
                clues.add_mark(sign, cell, self.lines[index / self.cols]);
            }
        }
        for (index, side) in self.border() {
            if let Some(cell) = cell_at(index) {
                clues.add_gap(Door::open(cell, side.into()));
            }
        }
        clues.place_ends(Maze::with_no_inner_wall(grid), Door::shut)
    }

    /// A file begins with its top row, and a grid with its bottom row. This turns either index into the other.
    fn flipped(&self, index: usize) -> usize {
        (self.rows() - 1 - index / self.cols) * self.cols + index % self.cols
    }

    /// The index of each cell of the border in reading order, and a side on which it faces outward.
    fn border(&self) -> impl Iterator<Item = (usize, Side)> {
        (0..self.cells.len()).filter_map(|index| {
            let side = match (index / self.cols, index % self.cols) {
                (0, _) => Side::Top,
                (row, _) if row == self.rows() - 1 => Side::Bottom,
                (_, 0) => Side::Left,
                (_, col) if col == self.cols - 1 => Side::Right,
                _ => return None,
            };
            Some((index, side))
        })
    }
}

fn sign_of(digit: Digit) -> u8 {
    digit.word().as_bytes()[0]
}

fn only_digit_that(fits: impl Fn(u8) -> bool) -> Option<Digit> {
    let fitting: Vec<Digit> = Digit::all().filter(|&digit| fits(sign_of(digit))).collect();
    if let [digit] = fitting[..] { Some(digit) } else { None }
}

//! A maze of blocks as a rectangle of tiles, and the rules that turn those tiles into a maze.

use super::ends::{Corner, EndFinder, MARKS};
use super::outcome::{Digit, Opened};
use crate::base::error::Result;
use crate::maze::{Door, Grid, Maze, Side};

pub const SOLID: u8 = b'#';
pub const FREE: u8 = b' ';
/// A border may have one gap for the entrance, and one for the exit.
pub const MAX_GAPS: usize = 2;

#[derive(Clone)]
pub struct TileMap {
    cols: usize,
    /// Each tile is [`SOLID`], [`FREE`] or one of the [`MARKS`], in reading order. A map of digits has `b'0'` and
    /// `b'1'` instead of solid and free tiles, until [`TileMap::make_solid`] is called.
    tiles: Vec<u8>,
    /// For each row, the number of its line in the file.
    line_numbers: Vec<usize>,
}

impl TileMap {
    /// A map with no rows yet. A size that is too large gives an error before any memory is taken.
    pub fn new(cols: usize, rows: usize) -> Result<TileMap> {
        Grid::square(cols, rows)?;
        Ok(TileMap { cols, tiles: Vec::with_capacity(cols * rows), line_numbers: Vec::new() })
    }

    /// A short row is filled up with free tiles.
    pub fn push_row(&mut self, line_number: usize, tiles: impl IntoIterator<Item = u8>) {
        self.line_numbers.push(line_number);
        self.tiles.extend(tiles);
        self.tiles.resize(self.rows() * self.cols, FREE);
    }

    pub fn rows(&self) -> usize {
        self.line_numbers.len()
    }

    pub fn cols(&self) -> usize {
        self.cols
    }

    pub fn tiles(&self) -> &[u8] {
        &self.tiles
    }

    pub fn free_cells(&self) -> usize {
        self.tiles.iter().filter(|&&tile| tile != SOLID).count()
    }

    /// Whether this tile fills the border, apart from an entrance and an exit.
    pub fn has_border_of(&self, tile: u8) -> bool {
        self.gaps_in_border_of(tile) <= MAX_GAPS
    }

    pub fn gaps_in_border_of(&self, tile: u8) -> usize {
        (0..self.tiles.len())
            .filter(|&index| self.outer_side(index).is_some() && self.tiles[index] != tile)
            .count()
    }

    /// Makes this digit solid, and the other digit free.
    pub fn make_solid(&mut self, digit: Digit) {
        for tile in &mut self.tiles {
            if tile.is_ascii_digit() {
                *tile = if *tile == digit.ascii() { SOLID } else { FREE };
            }
        }
    }

    /// Free tiles that lie side by side are joined by a passage.
    pub fn into_maze(self) -> Result<Opened> {
        let grid = Grid::with_blocks(self.cols, self.rows(), |index| self.tiles[self.flip(index)] != SOLID)?;
        let whole = grid.whole();
        // A solid tile has no cell.
        let cell_at = |index: usize| grid.cell_at_place(whole.cell_with_number(self.flip(index))?);
        let first = (0..self.tiles.len()).find_map(cell_at).expect("a grid has cells");
        let last = (0..self.tiles.len()).rev().find_map(cell_at).expect("a grid has cells");

        let mut ends = EndFinder::new(
            Corner { cell: first, name: "the first free cell" },
            Corner { cell: last, name: "the last free cell" },
        );
        for (index, &tile) in self.tiles.iter().enumerate() {
            let Some(cell) = cell_at(index) else { continue };
            if MARKS.contains(char::from(tile)) {
                ends.add_mark(char::from(tile), cell, self.line_numbers[index / self.cols]);
            }
            if let Some(side) = self.outer_side(index) {
                ends.add_gap(Door::open(cell, side.into()));
            }
        }
        ends.finish(Maze::without_inner_walls(grid), Door::closed)
    }

    /// A file begins with its top row, and a grid with its bottom row. This turns either index into the other.
    fn flip(&self, index: usize) -> usize {
        let row = index / self.cols;
        let col = index % self.cols;
        (self.rows() - 1 - row) * self.cols + col
    }

    /// If the tile is in the border, this is a side on which it faces outward.
    fn outer_side(&self, index: usize) -> Option<Side> {
        let row = index / self.cols;
        let col = index % self.cols;
        if row == 0 {
            Some(Side::Top)
        } else if row == self.rows() - 1 {
            Some(Side::Bottom)
        } else if col == 0 {
            Some(Side::Left)
        } else if col == self.cols - 1 {
            Some(Side::Right)
        } else {
            None
        }
    }
}

//! Some of the tiles of the canvas.

use std::ops::Range;

use turtle_maze::inside::{Rect, point};

/// In pixels.
const TILE: f64 = 16.0;
/// Smoothing, and moving a line onto whole pixels, reach this far beyond a mark.
const SPILL: f64 = 2.0;

pub struct Tiles {
    across: usize,
    up: usize,
    /// Row by row from the bottom.
    chosen: Vec<bool>,
}

impl Tiles {
    /// All of them, or none.
    pub fn new(size: [usize; 2], are_chosen: bool) -> Tiles {
        let [across, up] = size.map(|pixels| pixels.div_ceil(TILE as usize).max(1));
        Tiles { across, up, chosen: vec![are_chosen; across * up] }
    }

    pub fn add(&mut self, area: Rect) {
        self.rows_under(area).for_each(|row| self.chosen[row].fill(true));
    }

    #[inline]
    pub fn lie_under(&self, area: Rect) -> bool {
        self.rows_under(area).any(|row| self.chosen[row].iter().any(|&is_chosen| is_chosen))
    }

    /// All that reaches any of them touches this.
    pub fn surroundings(&self) -> Option<Rect> {
        Some(self.strips().reduce(Rect::union)?.grown(SPILL))
    }

    /// Each run of them in a row, in pixels.
    pub fn strips(&self) -> impl Iterator<Item = Rect> {
        let corner = |col: usize, row: usize| point(col as f64, row as f64) * TILE;
        self.chosen.chunks(self.across).enumerate().flat_map(move |(row, tiles)| {
            let mut end = 0;
            tiles.chunk_by(|a, b| a == b).filter_map(move |run| {
                end += run.len();
                run[0].then(|| Rect { min: corner(end - run.len(), row), max: corner(end, row + 1) })
            })
        })
    }

    #[inline]
    fn rows_under(&self, area: Rect) -> impl Iterator<Item = Range<usize>> + use<> {
        let (Rect { min, max }, across) = (area.grown(SPILL), self.across);
        let tile = |pixel: f64, tiles: usize| ((pixel / TILE) as i32).clamp(0, tiles as i32) as usize;
        let (left, right) = (tile(min.x, across), tile(max.x + TILE, across));
        (tile(min.y, self.up)..tile(max.y + TILE, self.up))
            .map(move |row| row * across + left..row * across + right.max(left))
    }
}

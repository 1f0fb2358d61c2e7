//! A level is a name for a size of maze.

use crate::base::error::Result;
use crate::base::words::Word;
use crate::maze::{Grid, Outline, Shape};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Level {
    Kids,
    Easy,
    Medium,
    Hard,
    Expert,
}

impl Word for Level {
    const KIND: &str = "level";
    const WORDS: &[(Self, &str)] = &[
        (Self::Kids, "kids"),
        (Self::Easy, "easy"),
        (Self::Medium, "medium"),
        (Self::Hard, "hard"),
        (Self::Expert, "expert"),
    ];
}

impl Level {
    /// The level of a grid, unless the grid has a custom size.
    pub fn from_grid(grid: &Grid) -> Option<Level> {
        if grid.has_outline() {
            return Level::all().nth(grid.outline_level()?);
        }
        let shape = grid.shape()?;
        Level::all().find(|level| grid.lengths().starts_with(level.lengths(shape)))
    }

    /// The numbers of columns and rows, or the number of rings.
    pub fn lengths(self, shape: Shape) -> &'static [usize] {
        shape.about().levels[self as usize]
    }

    /// A grid with an outline has about as many cells as one without, unless the outline needs more to be recognised.
    pub fn grid(self, shape: Shape, outline: Option<&Outline>) -> Result<Grid> {
        let make_grid = shape.about().make_grid;
        let whole = make_grid(self.lengths(shape))?;
        let Some(outline) = outline else { return Ok(whole) };
        let lengths = outline.levels(Outline::supported_shape(&whole)?)[self as usize];
        make_grid(&lengths)?.with_outline(outline)
    }
}

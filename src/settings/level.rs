//! A level is a name for a size of maze.

use super::grid::{changed_grid, changes_to_level};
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

    /// The level of the grid. For a custom size, it is the level at which the grid has the most similar number of cells.
    pub fn nearest(grid: &Grid) -> Level {
        if let Some(level) = Level::from_grid(grid) {
            return level;
        }
        let cells_at = |level: Level| {
            changed_grid(grid, &changes_to_level(grid, level)).map_or(0, |other| other.cell_count())
        };
        Level::all().min_by_key(|&level| cells_at(level).abs_diff(grid.cell_count())).unwrap_or(Level::Medium)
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

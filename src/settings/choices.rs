//! The settings that are one of a few words.

use crate::base::error::Result;
use crate::base::words::Word;
use crate::maze::{Grid, Outline, Shape};

/// A name for a size.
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
    pub fn lengths(self, shape: Shape) -> &'static [usize] {
        shape.about().levels[self as usize]
    }

    /// With an outline it has about as many cells as without, or else as few as the outline needs to be recognised.
    pub fn grid(self, shape: Shape, outline: Option<&Outline>) -> Result<Grid> {
        let whole = (shape.about().grid)(self.lengths(shape))?;
        let Some(outline) = outline else { return Ok(whole) };
        (shape.about().grid)(&outline.levels(Outline::shape_of(&whole)?)[self as usize])?
            .with_outline(outline)
    }

    pub fn of(grid: &Grid) -> Option<Level> {
        if grid.has_outline() {
            return Level::all().nth(grid.level_of_outline()?);
        }
        let shape = grid.shape()?;
        Level::all().find(|level| grid.lengths().starts_with(level.lengths(shape)))
    }
}

/// What a link opens its maze for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Activity {
    Watch,
    Predict,
    Walk,
    Print,
}

impl Word for Activity {
    const KIND: &str = "mode";
    const WORDS: &[(Self, &str)] =
        &[(Self::Watch, "watch"), (Self::Predict, "predict"), (Self::Walk, "walk"), (Self::Print, "print")];
}

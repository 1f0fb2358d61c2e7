//! The settings that are one of a few words.

use crate::base::words::Word;
use crate::maze::{Grid, Size};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ShapeName {
    Square,
    Round,
}

impl Word for ShapeName {
    const KIND: &str = "shape";
    const WORDS: &[(Self, &str)] = &[(Self::Square, "square"), (Self::Round, "round")];
}

impl ShapeName {
    /// A grid of more dimensions has no name among the settings.
    pub fn of(grid: &Grid) -> Option<ShapeName> {
        match grid.size() {
            Size::Square { .. } => Some(ShapeName::Square),
            Size::Round { .. } => Some(ShapeName::Round),
            Size::Lattice(_) => None,
        }
    }
}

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
    pub fn size(self, shape: ShapeName) -> Size {
        let (side, rings) = match self {
            Level::Kids => (6, 4),
            Level::Easy => (12, 6),
            Level::Medium => (20, 9),
            Level::Hard => (32, 15),
            Level::Expert => (50, 24),
        };
        match shape {
            ShapeName::Square => Size::Square { cols: side, rows: side },
            ShapeName::Round => Size::Round { rings },
        }
    }

    pub fn of(grid: &Grid) -> Option<Level> {
        let shape = ShapeName::of(grid)?;
        Level::all().find(|level| level.size(shape) == grid.size())
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PaperSize {
    A4,
    Letter,
}

impl Word for PaperSize {
    const KIND: &str = "paper size";
    const WORDS: &[(Self, &str)] = &[(Self::A4, "a4"), (Self::Letter, "letter")];

    fn label(self) -> String {
        if self == Self::A4 { "A4" } else { "US Letter" }.into()
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct PerPage(pub usize);

impl Word for PerPage {
    const KIND: &str = "number of mazes to a page";
    const WORDS: &[(Self, &str)] = &[(Self(1), "1"), (Self(2), "2"), (Self(4), "4"), (Self(6), "6")];
}

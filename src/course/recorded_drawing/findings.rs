//! The faults that any drawing can have, whatever the lesson.

use crate::course::places::{FromTo, WallName};
use crate::maze::Side;
use crate::turtle::Color;

#[derive(Debug, strum::IntoStaticStr)]
#[strum(prefix = "drawing/", serialize_all = "kebab-case")]
pub enum Fault {
    TooManyStrokes { strokes: usize },
    EndlessLoopWithoutMoves,
    EndlessLoop { line_numbers: Vec<u32> },
    PenDownOnWayToDot { line: FromTo },
    PenDownOnWayToLine { line: FromTo },
    PenUp { part: PicturePart },
    ColorOfPaper { part: PicturePart, color: Color },
    NoColor { part: PicturePart },
    Wiped { part: PicturePart },
    CutsThroughWalls { color: Color },
    HiddenByFill { part: PicturePart },
    HiddenByDot { part: PicturePart, diameter: f64 },
}

/// The part of a picture that a fault is about.
#[derive(Debug, Clone)]
pub enum PicturePart {
    Dot,
    Edges,
    Path,
    PartsOfPath,
    Walls,
    SomeWalls,
    Wall(WallName),
    /// A wall of a picture that has only one cell.
    Side(Side),
}

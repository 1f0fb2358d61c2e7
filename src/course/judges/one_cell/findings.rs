//! What the judge of lesson 1 can find. A field that ends in `_line` is a line number of the student's file.

use crate::base::geometry::{Point, Rect};
use crate::course::places::FromTo;
use crate::maze::Side;
use crate::turtle::Color;

#[derive(Debug, strum::IntoStaticStr)]
#[strum(prefix = "one-cell/", serialize_all = "kebab-case")]
pub enum Fault {
    WallMissing { side: Side },
    OtherSquare { square: Rect },
    PenDownOnWayToDot { stroke: FromTo },
    Diagonal { stroke: FromTo },
    WallTooLong { stroke: FromTo },
    NoDot,
    DotInvisible { color: Color },
    CircleForDot { center: Point },
    DotTooEarly { at: Point, move_line: u32 },
    DotMisplaced { at: Point, move_line: Option<u32> },
    DotTooLarge { diameter: f64 },
    OldDotRemains { at: Point },
}

/// Why a wall is missing.
#[derive(Debug, strum::IntoStaticStr)]
#[strum(prefix = "one-cell/", serialize_all = "kebab-case")]
pub enum WallCause {
    GotoCutsAcross { walk: FromTo },
    GotoAsStep { walk: FromTo },
    GotoMissesCorner { walk: FromTo },
    WrongLength { walk: FromTo, length: f64 },
    WrongAngle { walk: FromTo, turn_line: u32, heading: f64 },
    HeadingAsTurn { walk: FromTo, turn_line: u32, heading: f64 },
    GotoDoesNotTurn { walk: FromTo, goto_line: u32, heading: f64 },
    WrongTurn { walk: FromTo, turn_line: u32, heading: f64 },
    NoTurn { walk: FromTo },
    GotoGoesBack { walk: FromTo },
    ForwardGoesBack { walk: FromTo },
    PenUp,
    TooFewIterations { times: usize, end: Point },
    StopsEarly { end: Point, wall: FromTo },
    NothingDrawn,
}

/// How the student's square differs from the cell.
#[derive(Debug, strum::IntoStaticStr)]
#[strum(prefix = "one-cell/", serialize_all = "kebab-case")]
pub enum SquareCause {
    WrongSize { length: f64 },
    Mirrored,
    Shifted,
}

/// Why the dot is not in the middle.
#[derive(Debug, strum::IntoStaticStr)]
#[strum(prefix = "one-cell/", serialize_all = "kebab-case")]
pub enum DotCause {
    WrongDistance { distance: f64, from: Point },
    WrongDirection { heading: f64 },
    GotoToDotAsStep,
}

#[derive(Debug, strum::IntoStaticStr)]
#[strum(prefix = "one-cell/", serialize_all = "kebab-case")]
pub enum Praise {
    Right,
}

#[derive(Debug, strum::IntoStaticStr)]
#[strum(prefix = "one-cell/", serialize_all = "kebab-case")]
pub enum Remark {
    Decoration { stroke: FromTo },
}

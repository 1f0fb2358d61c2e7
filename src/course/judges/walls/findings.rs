//! What the judges of lessons 5 to 7 can find in a drawing of walls. A `String` here is the name of a cell.

use crate::base::geometry::Point;
use crate::course::judges::RowCol;
use crate::course::places::{Band, FromTo, WallName};
use crate::maze::{Edge, Side};

/// What is wrong in the picture.
#[derive(Debug, strum::IntoStaticStr)]
#[strum(prefix = "walls/", serialize_all = "kebab-case")]
pub enum Fault {
    NothingDrawn,
    PenTooWide { width: f64 },
    OutlineOfFill,
    ExtraLine { line: FromTo },
    LineAcrossPassage { passage: WallName },
    PassagesBlocked { first: WallName, others: usize },
    LongLineTooShort { wall: WallName, line: FromTo },
    WallsMissing { first: WallName, others: usize },
    RowAndColSwapped { cell: RowCol, wall_line: u32 },
}

#[derive(Debug, strum::IntoStaticStr)]
#[strum(prefix = "walls/", serialize_all = "kebab-case")]
pub enum PanicCause {
    BeyondTheEdge,
}

/// What all the missing walls have in common.
#[derive(Debug, strum::IntoStaticStr)]
#[strum(prefix = "walls/", serialize_all = "kebab-case")]
pub enum MissingPattern {
    AtCorner,
    OnOneEdge { edge: Edge },
    OnBorderOfBand { band: Band },
    OnBorder,
    InOneBand { band: Band },
    UpToFarEdge,
    AllHorizontal,
    AllVertical,
}

/// How a picture of the right maze is out of place.
#[derive(Debug, Clone, Copy, strum::IntoStaticStr)]
#[strum(prefix = "walls/", serialize_all = "kebab-case")]
pub enum Transformed {
    UpsideDown,
    MirroredLeftToRight,
    HalfTurned,
    MirroredInDiagonal,
    WrongCellSize { cell_size: f64 },
    ShiftedHalfACell { shift: Point },
    BeginsAtOrigin { corner: Point },
    Shifted { shift: Point },
}

/// What is wrong with the way that the program treats each cell.
#[derive(Debug, strum::IntoStaticStr)]
#[strum(prefix = "walls/", serialize_all = "kebab-case")]
pub enum CellFault {
    WrongFormula { side: Option<Side>, formula: Formula, cell_size: f64 },
    ConditionReversed { side: Side },
    AlwaysDrawn { side: Side },
    FollowsOtherSide { side: Side, other: Side },
    SometimesDrawn { side: Side, cells: usize, example: String },
    OnlyWithOtherWalls { side: Side, others: Vec<Side> },
    OnlyWithoutOtherWalls { side: Side, others: Vec<Side> },
    NeverDrawn { sides: Vec<Side> },
    InnerLoopRunsOnce { skipped: Band },
    BandSkipped { skipped: Band },
    CellsSkipped { seen: usize, cells: usize, example: String },
    CellsDrawNothing { cells: Vec<String> },
}

#[derive(Debug, strum::IntoStaticStr)]
#[strum(prefix = "walls/", serialize_all = "kebab-case")]
pub enum CellCause {
    TurtleOutOfPlace,
    XAndYMixedUp,
    FixedCoordinate,
    OnlyAPoint,
    Slanted,
    WrongLength,
    BetweenCorners,
    OutsideCell,
    SideNotChecked,
    PenNotLifted,
    ExtraCondition,
    CheckedButNotDrawn,
    NoNextCell,
}

/// The four numbers of a line: x1, y1, x2 and y2.
pub type Formula = [Term; 4];

/// One number of a line, as a coordinate of the cell's corner plus an offset.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Term {
    /// Without a coordinate, the number is the same for every cell.
    pub coordinate: Option<Axis>,
    /// The offset is rounded to hundredths, so that offsets can be compared exactly.
    pub hundredths: i64,
}

impl Term {
    pub fn offset(self) -> f64 {
        self.hundredths as f64 / 100.0
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Axis {
    X,
    Y,
}

#[derive(Debug, strum::IntoStaticStr)]
#[strum(prefix = "walls/", serialize_all = "kebab-case")]
pub enum Praise {
    Right,
}

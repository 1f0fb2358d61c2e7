//! What only the judge of lesson 7 can find. A `String` here is the name of a cell.

use crate::base::geometry::Point;
use crate::course::judges::RowCol;
use crate::course::places::{FromTo, WallName};
use crate::maze::Side;
use crate::turtle::Color;

#[derive(Debug, Clone, Copy)]
pub enum DoorKind {
    Entrance,
    Exit,
}

impl DoorKind {
    /// The outer sides of the door's cell. The student may open either of them.
    pub fn sides(self) -> [Side; 2] {
        match self {
            DoorKind::Entrance => [Side::Bottom, Side::Left],
            DoorKind::Exit => [Side::Top, Side::Right],
        }
    }
}

#[derive(Debug, strum::IntoStaticStr)]
#[strum(prefix = "doors/", serialize_all = "kebab-case")]
pub enum Fault {
    NoEntrance,
    NoExit,
    BothWallsGone { door: DoorKind, cell: String },
    WholeCellSkipped { door: DoorKind, cell: String },
    MisplacedGap { wall: WallName },
    ConditionReversed { side: Side, cell: String },
    RowAndColumnOpen { door: DoorKind, side: Side, row: usize, col: usize },
    WholeRowOpen { door: DoorKind, side: Side, row: usize },
    WholeColumnOpen { door: DoorKind, side: Side, col: usize },
    MostCellsOpen { door: DoorKind, side: Side },
}

#[derive(Debug, strum::IntoStaticStr)]
#[strum(prefix = "doors/", serialize_all = "kebab-case")]
pub enum Cause {
    DoorBelongsElsewhere { door: DoorKind, cell: String },
    OneGapTooMany,
    ColoredWall { cell: String, color: Color },
    EraserFails,
    EraserHasNoColor,
    LongBorderLines { line: FromTo, cell: String },
    InnerWallLeftOut { door: DoorKind, cell: String, side: Side, other_cell: String },
    DrawnTwice { cell: String, side: Side },
    NothingLeftOut { door: DoorKind, cell: RowCol, corner: Point },
}

#[derive(Debug, strum::IntoStaticStr)]
#[strum(prefix = "doors/", serialize_all = "kebab-case")]
pub enum Praise {
    Right,
}

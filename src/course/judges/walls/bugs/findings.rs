//! What only the judge of lesson 6 can find. A `String` here is the name of a cell.

use crate::base::geometry::Point;
use crate::course::places::Between;
use crate::maze::Side;

#[derive(Debug, strum::IntoStaticStr)]
#[strum(prefix = "bugs/", serialize_all = "kebab-case")]
pub enum Fault {
    DotMissing { cell: String },
    NeverOpen,
    AlwaysOpen,
    OnlyFirstCarve,
    AllFourSidesOpen,
    OneOpeningPerCell,
    OpenOnlyInCellLeft,
    OpenOnlyInCellEntered,
    SameSideInBothCells,
    NorthAndSouthSwapped,
    WrongSideOpened { direction: Side, end: CarveEnd, opened: Vec<Side>, expected: Side },
    OpenWithoutCarve { cell: String, side: Side },
    CarveOverlooked { passage: Between },
}

/// One of the two cells of a carve.
#[derive(Debug, Clone, Copy)]
pub enum CarveEnd {
    From,
    To,
}

#[derive(Debug, strum::IntoStaticStr)]
#[strum(prefix = "bugs/", serialize_all = "kebab-case")]
pub enum Cause {
    DotElsewhere { at: Point },
    OnlyAtBorder,
    FirstCarve,
    LastCarve,
    EarlierExitsOverwritten,
    LaterExitsIgnored,
}

#[derive(Debug, strum::IntoStaticStr)]
#[strum(prefix = "bugs/", serialize_all = "kebab-case")]
pub enum Praise {
    Right,
}

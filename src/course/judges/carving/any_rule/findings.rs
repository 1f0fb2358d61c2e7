//! The causes that the judge of lesson 12 can find.

use crate::course::places::Band;
use crate::maze::Side;

#[derive(Debug, strum::IntoStaticStr)]
#[strum(prefix = "builder/", serialize_all = "kebab-case")]
pub enum Cause {
    // These explain a loop.
    ChoosesOppositeWays,
    CellLeftOverFromRow { cell: String },
    RunOpensTwice { row: usize },

    // These explain why the function never ends.
    MissesTheFinish { cells: usize },
    StuckAtCell { cell: String },
    StuckInRegion { cells: usize },

    // These explain a panic.
    PicksFromEmptyList,
    LimitIsOneTooLow,
    LimitIsNotTheLength { limit: usize },
    AboveTopRow,
    BeyondLastColumn,
    CarvesToSameCell,
    CarvesToNonNeighbor,

    // These explain why nothing is carved.
    AsksButNeverCarves,
    NeverReachesCarve,

    // These explain why the maze is in several pieces.
    NeverJoinsPieces,
    WholeEdgeOpensNothing(Side),
    EdgeCellsOpenNothing { cells: usize, example: String },
    CellsOpenNothing { cells: usize, example: String, band: Option<Band> },
    SeveralPieces { pieces: usize, cells: usize, passages: usize },

    // These explain why one piece stops growing.
    StopsJustShort { cells: usize, passages: usize },
    CarvesFromOneCell { cell: String },
    EndsAtFirstDeadEnd,
    CountsSteps { steps: usize, passages: usize },
    StopsTooSoon { passages: usize },
}

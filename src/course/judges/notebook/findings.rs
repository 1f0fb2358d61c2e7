//! What the judge of lesson 4 can find.

use crate::course::judges::RowCol;
use crate::course::places::Between;
use crate::maze::Side;

/// Which step of the lesson, and which call of a student's function, a fault is about.
#[derive(Debug, strum::IntoStaticStr)]
#[strum(prefix = "notebook/", serialize_all = "kebab-case")]
pub enum Context {
    Step { number: usize },
    DuringNeighbors { cell: RowCol },
    DuringRemoveWall { wall: Between },
    ForCell { cell: RowCol },
    InNewNotebook,
    AfterRemoveWall { wall: Between },
}

/// What is wrong with the list that `neighbors` returned. `instead_of` is the side of a neighbor that it lacks.
#[derive(Debug, strum::IntoStaticStr)]
#[strum(prefix = "notebook/", serialize_all = "kebab-case")]
pub enum NeighborFault {
    OutsideGrid { given: RowCol, side: Side, rows: usize, cols: usize },
    PairSwapped { given: RowCol, instead_of: Option<Side> },
    CellItself { given: RowCol, instead_of: Option<Side> },
    Diagonal { given: RowCol, instead_of: Option<Side> },
    OtherEdge { given: RowCol },
    NoNeighbor { given: RowCol, instead_of: Option<Side> },
    NeighborTwice { given: RowCol },
    NeighborMissing { missing: RowCol, side: Side },
}

/// Why a neighbor lies outside the grid, or for which cells one is missing.
#[derive(Debug, strum::IntoStaticStr)]
#[strum(prefix = "notebook/", serialize_all = "kebab-case")]
pub enum NeighborCause {
    RowBelowZero,
    ColumnBelowZero,
    NeverGiven,
    MissingWithOther { other: Side },
    OneAtMost,
    MissingWithoutOther { other: Side },
    MissingAtEdge,
    RowOffByOne { row: usize },
    ColumnOffByOne { col: usize },
}

/// What is wrong with the notebook.
#[derive(Debug, strum::IntoStaticStr)]
#[strum(prefix = "notebook/", serialize_all = "kebab-case")]
pub enum ListFault {
    UnevenRows { length: usize, next_length: usize },
    WrongSize { lists: usize, length: usize, rows: usize, cols: usize },
    VisitedAtFirst { row: usize },
    RemovedAtFirst { wall: (RowCol, RowCol) },
    WrongCellVisited { cell: RowCol },
    ToNotVisited { cell: RowCol },
    LaterToNotVisited { cell: RowCol },
    FromNotVisited { cell: RowCol },
    VisitForgotten { cell: RowCol },
    WrongWall { wall: (RowCol, RowCol) },
    EarlierWallsLost,
    NoWallRemoved,
    WallNotRemoved,
}

#[derive(Debug, strum::IntoStaticStr)]
#[strum(prefix = "notebook/", serialize_all = "kebab-case")]
pub enum ListCause {
    RowsAndColumnsSwapped,
    OneNumberForBoth,
    RowsShareOneList,
    SameCellTwice,
    NumbersInWrongOrder,
}

/// The function that never returned.
#[derive(Debug, strum::IntoStaticStr)]
#[strum(prefix = "notebook/endless-", serialize_all = "kebab-case")]
pub enum EndlessFunction {
    Neighbors,
    NewNotebook,
    RemoveWall,
}

#[derive(Debug, strum::IntoStaticStr)]
#[strum(prefix = "notebook/", serialize_all = "kebab-case")]
pub enum PanicCause {
    SubtractsUnchecked,
    RowUnchecked,
    ColumnUnchecked,
    WrongIndex,
}

#[derive(Debug, strum::IntoStaticStr)]
#[strum(prefix = "notebook/", serialize_all = "kebab-case")]
pub enum Praise {
    Right,
}

//! What the judge of lesson 11 can find. A `String` here is the name of a cell.

use crate::base::geometry::Point;
use crate::course::places::{Between, FromTo};
use crate::turtle::Color;

#[derive(Debug, strum::IntoStaticStr)]
#[strum(prefix = "graph/", serialize_all = "kebab-case")]
pub enum Fault {
    FalseEdge { cells: Between },
    EdgesMissing { first: Between, missing: usize, passages: usize },
    NodesMissing { first: String, missing: usize },
    EndPaintedOver { end: End, paint: Color },
    ColorOnWrongCell { end: End, found: String, expected: String },
}

/// One of the two nodes that have a color of their own.
#[derive(Debug, Clone, Copy)]
pub enum End {
    Start,
    Goal,
}

/// Why there is a line where no passage is, or no line where a passage is.
#[derive(Debug, strum::IntoStaticStr)]
#[strum(prefix = "graph/", serialize_all = "kebab-case")]
pub enum EdgeCause {
    AllNeighborsJoined,
    AllFromOneCell { cell: String },
    EdgesChained,
    EndsNotAtCenters { line: FromTo },
    SameCellTwice,
    NoEdges,
    EdgesOnlyAtStart,
    LoopOneShort,
    EdgesOnlyOnSolution,
    OnlyOnSquareMazes,
    OneEdgePerCell,
    OneDirectionMissing,
}

/// Why a cell has no node.
#[derive(Debug, strum::IntoStaticStr)]
#[strum(prefix = "graph/", serialize_all = "kebab-case")]
pub enum NodeCause {
    NodesInvisible { color: Color },
    CircleBesideCell,
    NodeElsewhere { at: Point },
    NodesOnOneCell,
    NodesOnlyAtEnds,
    OneNodePerPassage,
    NodesOnlyOnSolution,
    NumberOfPassages { passages: usize },
}

#[derive(Debug, strum::IntoStaticStr)]
#[strum(prefix = "graph/", serialize_all = "kebab-case")]
pub enum Praise {
    SpanningTree { nodes: usize, edges: usize },
}

#[derive(Debug, strum::IntoStaticStr)]
#[strum(prefix = "graph/", serialize_all = "kebab-case")]
pub enum Remark {
    EndNotColored { end: End },
    ColorTooCommon { end: End },
    EdgesOverNodes,
}

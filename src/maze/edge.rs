//! One border of a cell, on any shape. The public [`Side`] has only a square's four.

use super::Side;

/// The first four are in the same order as in `Side`, and the conversions rely on that.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Edge {
    Top,
    Bottom,
    Left,
    Right,
    TopRight,
    BottomLeft,
    TopLeft,
    BottomRight,
}

impl Edge {
    /// A door takes the first edge that fits, so printed seeds depend on this order.
    pub const ALL: [Edge; 8] = {
        use Edge::*;
        [Top, Bottom, Left, Right, TopRight, BottomLeft, TopLeft, BottomRight]
    };

    pub fn word(self) -> &'static str {
        match self {
            Edge::Top => "top",
            Edge::Bottom => "bottom",
            Edge::Left => "left",
            Edge::Right => "right",
            Edge::TopRight => "top-right",
            Edge::BottomLeft => "bottom-left",
            Edge::TopLeft => "top-left",
            Edge::BottomRight => "bottom-right",
        }
    }

    /// The side of the grid that this edge faces.
    pub fn facing(self) -> Side {
        match self {
            Edge::Top | Edge::TopLeft | Edge::TopRight => Side::Top,
            Edge::Bottom | Edge::BottomLeft | Edge::BottomRight => Side::Bottom,
            Edge::Left => Side::Left,
            Edge::Right => Side::Right,
        }
    }

    /// The same edge as a side of a square. Returns `None` for a slanted edge.
    pub fn side(self) -> Option<Side> {
        Side::ALL.get(self as usize).copied()
    }
}

impl From<Side> for Edge {
    fn from(side: Side) -> Edge {
        Edge::ALL[side as usize]
    }
}

//! One border of a cell, on any shape. The public [`Side`] has only a square's four.

use super::Side;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "inside", derive(serde::Serialize, serde::Deserialize))]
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
    /// A door takes the first that will do, so printed seeds depend on this order.
    pub const ALL: [Edge; 8] = {
        use Edge::*;
        [Top, Bottom, Left, Right, TopRight, BottomLeft, TopLeft, BottomRight]
    };

    pub fn word(self) -> &'static str {
        ["top", "bottom", "left", "right", "top-right", "bottom-left", "top-left", "bottom-right"]
            [self as usize]
    }

    /// The side of the grid that it looks toward.
    pub fn facing(self) -> Side {
        use Side::*;
        [Top, Bottom, Left, Right, Top, Bottom, Top, Bottom][self as usize]
    }

    /// The side of a square that it is, if it is one.
    pub fn side(self) -> Option<Side> {
        Side::ALL.get(self as usize).copied()
    }
}

impl From<Side> for Edge {
    fn from(side: Side) -> Edge {
        Edge::ALL[side as usize]
    }
}

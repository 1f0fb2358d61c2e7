//! What the judge of lesson 15 can find. The mistakes of a robot that walks forever are in `model.rs`.

use crate::maze::{RelativeDirection, Side};

/// Which of the student's two functions is being judged.
#[derive(Debug, Clone, Copy, PartialEq, strum::IntoStaticStr)]
#[strum(prefix = "robot/", serialize_all = "kebab-case")]
pub enum Stage {
    NoIslands,
    Islands,
}

#[derive(Debug, strum::IntoStaticStr)]
#[strum(prefix = "robot/", serialize_all = "kebab-case")]
pub enum Praise {
    GetsOut { steps_without_islands: usize, steps_with_islands: usize },
}

#[derive(Debug, strum::IntoStaticStr)]
#[strum(prefix = "robot/", serialize_all = "kebab-case")]
pub enum Fault {
    WalksIntoWall {
        side: Side,
        cell: String,
    },
    EndsInside {
        steps: usize,
        cell: String,
    },
    NeverStops,
    StandsStill {
        cell: String,
        walls: Vec<RelativeDirection>,
    },
    TurnsOnTheSpot {
        cell: String,
        turns_both_ways: bool,
    },
    RepeatsLap {
        cell: String,
        steps: usize,
        stage: Stage,
    },
    /// It never gets out, but it does not repeat itself either.
    Wanders {
        steps: usize,
    },
}

/// A cause that shows in the robot's calls.
#[derive(Debug, strum::IntoStaticStr)]
#[strum(prefix = "robot/", serialize_all = "kebab-case")]
pub enum Cause {
    // These explain why it walks into a wall.
    StepsWithoutTurning { opening: RelativeDirection },
    TurnsAwayFromOpening { opening: RelativeDirection },
    TurnsPastOpening,
    StepsWithoutLooking,
    MissingNot,
    IgnoresWallAhead,
    NoLookAfterTurn,

    // These explain why its loop ends too early, or never.
    NeverAsksIfOut,
    LoopNeverMoves,
    OnlyOneIteration,
    LoopEndsEarly,
    IgnoresBeingOut,
    InnerLoopNeverAsks,

    // This explains a panic.
    CountBelowZero,

    // These explain why it never gets out.
    NoBranchMoves,
    StopsLooking,
    CirclesIsland,
    CountStaysZero,
    SideRuleNeverHolds,
}

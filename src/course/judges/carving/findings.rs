//! What the judges of lessons 8, 9 and 12 can all find.

use crate::course::places::Between;
use crate::maze::{Builder, Grid};

#[derive(Debug, strum::IntoStaticStr)]
#[strum(prefix = "carving/", serialize_all = "kebab-case")]
pub enum Context {
    InRecursion,
    WithSeed(u64),
}

#[derive(Debug, Clone, strum::IntoStaticStr)]
#[strum(prefix = "carving/", serialize_all = "kebab-case")]
pub enum Praise {
    DepthFirst,
    SameAsRecursion,
    PerfectMazes { seeds: u64, grid: Grid, builders: Vec<BuilderMeans> },
}

#[derive(Debug, Clone)]
pub struct BuilderMeans {
    /// `None` stands for the student's own builder.
    pub builder: Option<Builder>,
    pub dead_ends: f64,
    pub wrong_turns: f64,
}

#[derive(Debug, strum::IntoStaticStr)]
#[strum(prefix = "carving/", serialize_all = "kebab-case")]
pub enum Remark {
    NoRecursion,
    BinaryTree,
}

#[derive(Debug, strum::IntoStaticStr)]
#[strum(prefix = "carving/", serialize_all = "kebab-case")]
pub enum Fault {
    MakesLoop(Between),
    CarvesTwice(Between),
    NotDepthFirst {
        passage: Between,
        newer_cell: String,
    },
    UnreachableCells {
        reached: usize,
        total: usize,
    },
    NothingCarved,
    /// The builder called `dice.below(0)`.
    NothingToChooseFrom,
    NotRandom,
    DiffersFromRecursion {
        recursions_passage: Between,
    },
    SameAsBacktracker,
}

#[derive(Debug, strum::IntoStaticStr)]
#[strum(prefix = "carving/", serialize_all = "kebab-case")]
pub enum Cause {
    // These explain a carve into a visited cell.
    AsksTooEarly { line: u32, cell: String },
    IgnoresAnswer { line: u32, cell: String },
    AsksAboutWrongCell { line: u32, from: String, to: String },
    DoesNotAskFirst { cell: String },

    // These explain why every seed gives the same maze.
    IgnoresDice,
    AlwaysOneChoice,
    NeverUsesDice,
}

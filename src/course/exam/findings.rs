//! What an exam adds to a judge's verdict.

use crate::maze::{Builder, Grid, Seed};

/// Which maze a verdict is about.
#[derive(Debug, strum::IntoStaticStr)]
#[strum(prefix = "exam/", serialize_all = "kebab-case")]
pub enum Context {
    OtherMaze { grid: Grid, seed: Seed, builder: Builder },
    UsualMazeToo { grid: Grid },
    RightOnlyHere,
}

/// A cause that shows in the sizes of the mazes on which a program is wrong.
#[derive(Debug, strum::IntoStaticStr)]
#[strum(prefix = "exam/", serialize_all = "kebab-case")]
pub enum Cause {
    RowsAndColumnsSwapped,
    SingleRow,
    SingleColumn,
    HardCodedSize { grid: Grid },
}

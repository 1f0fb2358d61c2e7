//! What the judges of lessons 2 and 3 can find.

use crate::maze::Seed;

#[derive(Debug, strum::IntoStaticStr)]
#[strum(prefix = "first-steps/", serialize_all = "kebab-case")]
pub enum Fault {
    WrongSeed { seed: Seed },
    WrongColumns { cols: usize },
    WrongRows { rows: usize },
    WrongCellSize { cell_size: f64 },
    ColumnsAndRowsSwapped,
}

/// Why the seed is not 7.
#[derive(Debug, strum::IntoStaticStr)]
#[strum(prefix = "first-steps/", serialize_all = "kebab-case")]
pub enum Cause {
    ColumnsChanged,
    RowsChanged,
    CellSizeChanged,
    SeedUnchanged,
}

#[derive(Debug, strum::IntoStaticStr)]
#[strum(prefix = "first-steps/", serialize_all = "kebab-case")]
pub enum Praise {
    AnotherSeed,
    Larger,
}

#[derive(Debug, strum::IntoStaticStr)]
#[strum(prefix = "first-steps/", serialize_all = "kebab-case")]
pub enum Remark {
    OtherSize { cols: usize, rows: usize },
}

//! Puts the findings of an exam into words.

use super::findings::{Cause, Context};
use crate::base::words::Word;
use crate::maze::Builder;
use crate::player::{CodeLanguage, Finding};

impl Finding for Context {
    fn id(&self) -> &'static str {
        self.into()
    }

    fn words(&self, _language: CodeLanguage) -> String {
        match self {
            Context::OtherMaze { grid, seed, builder } if *builder == Builder::default() => {
                format!("On another maze ({grid}, seed {seed}):")
            }
            Context::OtherMaze { grid, seed, builder } => {
                format!("On another maze ({grid}, seed {seed}, {}):", builder.word())
            }
            Context::UsualMazeToo { grid } => format!("It is wrong here, and on {grid} too:"),
            Context::RightOnlyHere => "Right on this maze, but not on all.".into(),
        }
    }
}

impl Finding for Cause {
    fn id(&self) -> &'static str {
        self.into()
    }

    fn words(&self, _language: CodeLanguage) -> String {
        match self {
            Cause::RowsAndColumnsSwapped => {
                "It is right whenever there are as many rows as columns, so the two have changed places \
                 somewhere, or one stands for both."
                    .into()
            }
            Cause::SingleRow => only_one("row"),
            Cause::SingleColumn => only_one("column"),
            Cause::HardCodedSize { grid } => format!(
                "It is right at {grid}, with any seed. Look for a number in your program that fits only that \
                 size, and calculate it from the maze's own size instead."
            ),
        }
    }
}

fn only_one(row_or_column: &str) -> String {
    format!(
        "Here the first {row_or_column} is the last one too, with the border on both sides. Does a \
         condition, an else or a calculation expect more than one {row_or_column}?"
    )
}

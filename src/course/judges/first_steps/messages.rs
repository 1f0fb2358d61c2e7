//! Puts the findings of lessons 2 and 3 into words.

use super::findings::{Cause, Fault, Praise, Remark};
use crate::player::{CodeLanguage, Finding};

struct Snippets {
    new_lab: &'static str,
    /// The part of the program that makes the lab.
    main: &'static str,
}

fn snippets(language: CodeLanguage) -> Snippets {
    match language {
        CodeLanguage::Rust => Snippets { new_lab: "Lab::new", main: "main" },
        CodeLanguage::Python => Snippets { new_lab: "Lab(…)", main: "the last line" },
    }
}

impl Finding for Fault {
    fn id(&self) -> &'static str {
        self.into()
    }

    fn words(&self, _language: CodeLanguage) -> String {
        match self {
            Fault::WrongSeed { seed } => format!("The seed is {seed}. Make it 7."),
            Fault::WrongColumns { cols } => format!("The number of columns is {cols}. Make it 20."),
            Fault::WrongRows { rows } => format!("The number of rows is {rows}. Make it 16."),
            Fault::WrongCellSize { cell_size } => format!("The size of a cell is {cell_size}. Make it 18."),
            Fault::ColumnsAndRowsSwapped => {
                "The number of columns is 16, and of rows 20: the two have changed places.".into()
            }
        }
    }

    fn hint(&self, language: CodeLanguage) -> Option<String> {
        let Snippets { new_lab, main } = snippets(language);
        match self {
            Fault::WrongSeed { .. } => None,
            Fault::WrongColumns { .. } | Fault::WrongRows { .. } | Fault::WrongCellSize { .. } => {
                Some(format!("Check its constant, and check that {main} uses it."))
            }
            Fault::ColumnsAndRowsSwapped => {
                Some(format!("Columns go across, and {new_lab} takes them first."))
            }
        }
    }
}

impl Finding for Cause {
    fn id(&self) -> &'static str {
        self.into()
    }

    fn words(&self, language: CodeLanguage) -> String {
        let Snippets { main, .. } = snippets(language);
        match self {
            Cause::ColumnsChanged => "The 7 has gone to the number of columns instead.".into(),
            Cause::RowsChanged => "The 7 has gone to the number of rows instead.".into(),
            Cause::CellSizeChanged => "The 7 has gone to the size of a cell instead.".into(),
            Cause::SeedUnchanged if language == CodeLanguage::Python => {
                format!("If you have, check that it is still 7 when {main} hands it to .seed(…).")
            }
            Cause::SeedUnchanged => format!("If you have, look at what {main} hands to .seed(…)."),
        }
    }
}

impl Finding for Praise {
    fn id(&self) -> &'static str {
        self.into()
    }

    fn words(&self, _language: CodeLanguage) -> String {
        match self {
            Praise::AnotherSeed => "Seed 7: another maze, and the same one each time you run it.".into(),
            Praise::Larger => "20×16 cells of 18 units: 360 by 288, which fits the canvas.".into(),
        }
    }
}

impl Finding for Remark {
    fn id(&self) -> &'static str {
        self.into()
    }

    fn words(&self, _language: CodeLanguage) -> String {
        let Remark::OtherSize { cols, rows } = self;
        format!("But it has {cols} columns and {rows} rows, and the page's maze has 12 and 10.")
    }
}

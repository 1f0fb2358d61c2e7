//! Puts the findings of lesson 7 into words.

use super::findings::{Cause, DoorKind, Fault, Praise};
use crate::player::{CodeLanguage, Finding};

struct Snippets {
    and: &'static str,
    or: &'static str,
    not: &'static str,
}

fn snippets(language: CodeLanguage) -> Snippets {
    match language {
        CodeLanguage::Rust => Snippets { and: "&&", or: "||", not: "!" },
        CodeLanguage::Python => Snippets { and: "`and`", or: "`or`", not: "`not`" },
    }
}

fn name(door: &DoorKind) -> &'static str {
    match door {
        DoorKind::Entrance => "entrance",
        DoorKind::Exit => "exit",
    }
}

fn either_wall(door: &DoorKind) -> String {
    let [first, second] = door.sides();
    format!("the {} or the {} wall", first.word(), second.word())
}

impl Finding for Fault {
    fn id(&self) -> &'static str {
        self.into()
    }

    fn words(&self, _language: CodeLanguage) -> String {
        match self {
            Fault::NoEntrance => "There is no entrance yet.".into(),
            Fault::NoExit => "There is no exit yet.".into(),
            Fault::BothWallsGone { cell, .. } => {
                format!("Both outer walls of {cell} are gone, and with them the corner of the maze.")
            }
            Fault::WholeCellSkipped { cell, .. } => {
                format!("{cell} draws none of its walls, so the corner of the maze is gone.")
            }
            Fault::MisplacedGap { wall } => format!("There is a gap {wall}."),
            Fault::ConditionReversed { side, cell } => {
                format!("The {} wall is drawn only for {cell}, and left out everywhere else.", side.word())
            }
            Fault::RowAndColumnOpen { side, row, col, .. } => {
                format!(
                    "The {} wall is left out all along row {row}, and all along column {col}.",
                    side.word()
                )
            }
            Fault::WholeRowOpen { side, row, .. } => {
                format!("The {} wall is left out all along row {row}.", side.word())
            }
            Fault::WholeColumnOpen { side, col, .. } => {
                format!("The {} wall is left out all along column {col}.", side.word())
            }
            Fault::MostCellsOpen { door, side } => {
                format!(
                    "The {} wall is left out in most cells, and not only at the {}.",
                    side.word(),
                    name(door)
                )
            }
        }
    }

    fn hint(&self, language: CodeLanguage) -> Option<String> {
        let Snippets { and, or, not } = snippets(language);
        let hint = match self {
            Fault::BothWallsGone { door, .. } => {
                format!("The {} is only one of them: what skips the other too?", name(door))
            }
            Fault::WholeCellSkipped { door, .. } => {
                format!("The {} is one wall: skip that, and not the whole cell.", name(door))
            }
            Fault::ConditionReversed { .. } => "The condition is the wrong way round.".into(),
            Fault::RowAndColumnOpen { door, .. } => format!(
                "The {} is the one cell for which both hold: look at {and} and {or}, and at what each {not} \
                 covers.",
                name(door)
            ),
            Fault::WholeRowOpen { door, .. } => format!(
                "Only one cell is the {}: does its condition ask about the column too, again for each cell?",
                name(door)
            ),
            Fault::WholeColumnOpen { door, .. } => format!(
                "Only one cell is the {}: does its condition ask about the row too, again for each cell?",
                name(door)
            ),
            Fault::MostCellsOpen { .. } => match language {
                CodeLanguage::Rust => {
                    format!("A {not} turns around only what comes right after it: check the brackets.")
                }
                CodeLanguage::Python => {
                    "A `not` turns around only the comparison right after it, and stops at an `and` or an \
                     `or`: check the brackets."
                        .into()
                }
            },
            Fault::NoEntrance | Fault::NoExit | Fault::MisplacedGap { .. } => return None,
        };
        Some(hint)
    }
}

impl Finding for Cause {
    fn id(&self) -> &'static str {
        self.into()
    }

    fn words(&self, _language: CodeLanguage) -> String {
        match self {
            Cause::DoorBelongsElsewhere { door, cell } => format!(
                "The {} belongs at {cell}: look at the numbers that place it. Rows and columns count from 0, \
                 and row 0 is at the bottom.",
                name(door)
            ),
            Cause::OneGapTooMany => "Both doors are there, so a condition lets in one cell too many.".into(),
            Cause::ColoredWall { cell, color } => {
                format!("A wall of {cell} is drawn in {} instead. A door is a gap, with no line in it.", color.name())
            }
            Cause::EraserFails => {
                "This line is to rub out the wall, but it is too thin, or the wall is drawn over it afterward.".into()
            }
            Cause::EraserHasNoColor => {
                "This goes over the wall with the color \"\", which leaves no mark, and so rubs nothing out.".into()
            }
            Cause::LongBorderLines { line, cell } => {
                format!("The border is drawn in long lines, such as that {line}, and they leave no gap at {cell}.")
            }
            Cause::InnerWallLeftOut { door, cell, side, other_cell } => format!(
                "You leave out the {} wall of {other_cell}, but that is an inner wall, which the next cell \
                 draws as well. The {} is {} of {cell}.",
                side.word(),
                name(door),
                either_wall(door)
            ),
            Cause::DrawnTwice { cell, side } => {
                format!("One line leaves out the {} wall of {cell}, but another still draws it.", side.word())
            }
            Cause::NothingLeftOut { door, cell: (row, col), corner } => format!(
                "Nothing leaves out {} of ({row}, {col}): there is no condition for that cell, or it is never \
                 true, or its answer does not reach the if. There, row is {row} and col is {col}, since both \
                 count from 0, and (x, y) is {corner}.",
                either_wall(door)
            ),
        }
    }
}

impl Finding for Praise {
    fn id(&self) -> &'static str {
        self.into()
    }

    fn words(&self, _language: CodeLanguage) -> String {
        "A way in, a way out, and every other wall in its place.".into()
    }
}

//! Puts the findings of lesson 6 into words.

use super::findings::{CarveEnd, Cause, Fault, Praise};
use crate::base::words::list;
use crate::maze::Side;
use crate::player::{CodeLanguage, Finding};

struct Snippets {
    and: &'static str,
    or: &'static str,
    true_value: &'static str,
    false_value: &'static str,
}

fn snippets(language: CodeLanguage) -> Snippets {
    match language {
        CodeLanguage::Rust => Snippets { and: "&&", or: "||", true_value: "true", false_value: "false" },
        CodeLanguage::Python => {
            Snippets { and: "`and`", or: "`or`", true_value: "True", false_value: "False" }
        }
    }
}

/// The exercise's own word for a side.
fn compass(side: Side) -> &'static str {
    match side {
        Side::Top => "north",
        Side::Bottom => "south",
        Side::Left => "west",
        Side::Right => "east",
    }
}

fn movement(direction: Side) -> &'static str {
    match direction {
        Side::Top => "up a row",
        Side::Bottom => "down a row",
        Side::Left => "a column to the left",
        Side::Right => "a column to the right",
    }
}

fn walls(sides: &[Side]) -> String {
    let names: Vec<&str> = sides.iter().map(|&side| compass(side)).collect();
    if names.is_empty() { "no wall".into() } else { format!("its {} wall", list(&names, "and")) }
}

impl Finding for Fault {
    fn id(&self) -> &'static str {
        self.into()
    }

    fn words(&self, language: CodeLanguage) -> String {
        let Snippets { true_value, .. } = snippets(language);
        match self {
            Fault::DotMissing { cell } => format!("The dot on {cell} is missing."),
            Fault::NeverOpen => format!("Every wall is drawn, so is_open is never {true_value}."),
            Fault::AlwaysOpen => format!("No cell draws any wall, so is_open is always {true_value}."),
            Fault::OnlyFirstCarve => "Only the first carve opens a wall.".into(),
            Fault::AllFourSidesOpen => {
                "A cell that takes part in a carve loses all four of its walls.".into()
            }
            Fault::OneOpeningPerCell => {
                "No cell has more than one opening, and most need two or more.".into()
            }
            Fault::OpenOnlyInCellLeft => "A passage is open only in the cell that the turtle left.".into(),
            Fault::OpenOnlyInCellEntered => {
                "A passage is open only in the cell that the turtle entered.".into()
            }
            Fault::SameSideInBothCells => {
                "When the turtle goes east, both cells open their east wall.".into()
            }
            Fault::NorthAndSouthSwapped => {
                "When the turtle goes up a row, the cell that it left opens its bottom wall.".into()
            }
            Fault::WrongSideOpened { direction, end, opened, expected } => {
                let cell = match end {
                    CarveEnd::From => "the cell that it left",
                    CarveEnd::To => "the cell that it entered",
                };
                format!(
                    "When the turtle goes {}, {cell} opens {}, and should open {}.",
                    movement(*direction),
                    walls(opened),
                    walls(&[*expected])
                )
            }
            Fault::OpenWithoutCarve { cell, side } => {
                format!("The {} side of {cell} is open, though no carve goes there.", compass(*side))
            }
            Fault::CarveOverlooked { passage } => format!("The passage {passage} has a wall in it."),
        }
    }

    fn hint(&self, language: CodeLanguage) -> Option<String> {
        let Snippets { and, or, false_value, .. } = snippets(language);
        let hint = match self {
            Fault::DotMissing { .. } => {
                "The dots belong to the picture: it is only the line to them that is wrong."
            }
            Fault::NeverOpen => "Can all the parts of its condition be true at once?",
            Fault::AlwaysOpen => match language {
                CodeLanguage::Rust => "Each condition must ask about both this cell and this side.",
                CodeLanguage::Python => {
                    "Each condition must ask about both this cell and this side. Each part of an `or` \
                     needs a whole comparison, because a string alone counts as True."
                }
            },
            Fault::OnlyFirstCarve => match language {
                CodeLanguage::Rust => {
                    "is_open must look through all the carves before it says false: does it return from \
                     inside the loop too soon?"
                }
                CodeLanguage::Python => {
                    "is_open must look through all the carves before it says False: is return False \
                     indented so far that it is inside the loop?"
                }
            },
            Fault::AllFourSidesOpen => &format!(
                "Does each condition in is_open ask about the side, too? Check which parts {and} and {or} join."
            ),
            Fault::OneOpeningPerCell => "Does each carve overwrite what the one before has noted?",
            Fault::OpenOnlyInCellLeft => {
                "The cell that it entered draws the same wall again: does is_open know of a carve into this \
                 cell, and get as far as that condition?"
            }
            Fault::OpenOnlyInCellEntered => &format!(
                "The cell that it left draws the same wall again: does is_open know of a carve out of this \
                 cell, and look at all the carves before it returns {false_value}?"
            ),
            Fault::SameSideInBothCells => {
                "For the cell that it enters, the passage lies on the opposite side."
            }
            Fault::NorthAndSouthSwapped => {
                "North and south are swapped: direction and draw must agree on which is up."
            }
            Fault::WrongSideOpened { opened, .. } if opened.is_empty() => {
                "Is the word for that direction spelled the same everywhere, and is there a condition for it?"
            }
            Fault::WrongSideOpened { .. } => {
                "Follow that one move through direction and is_open: which word does it get?"
            }
            Fault::OpenWithoutCarve { .. } => {
                "Which carve does is_open take for one on that side of that cell?"
            }
            Fault::CarveOverlooked { .. } => {
                "is_open overlooks that carve, for one of its two cells: follow it through each condition."
            }
        };
        Some(hint.into())
    }
}

impl Finding for Cause {
    fn id(&self) -> &'static str {
        self.into()
    }

    fn words(&self, _language: CodeLanguage) -> String {
        match self {
            Cause::DotElsewhere { at } => {
                format!("There is one at {at} instead: does the turtle go to the cell's center first?")
            }
            Cause::OnlyAtBorder => {
                "That happens only at the border: which cell does is_open take to lie beyond the edge?".into()
            }
            Cause::FirstCarve => "That is the first of the carves: where does the loop over them begin?".into(),
            Cause::LastCarve => "That is the last of the carves: where does the loop over them end?".into(),
            Cause::EarlierExitsOverwritten => {
                "That happens for every way out of a cell but its last. A cell can have several: does a later \
                 one overwrite an earlier?"
                    .into()
            }
            Cause::LaterExitsIgnored => {
                "That happens for every second way out of a cell. is_open must look at all the carves: does \
                 it return at the first that it finds from this cell?"
                    .into()
            }
        }
    }
}

impl Finding for Praise {
    fn id(&self) -> &'static str {
        self.into()
    }

    fn words(&self, _language: CodeLanguage) -> String {
        "All three bugs are gone: the picture is the maze that was carved.".into()
    }
}

//! Puts the faults of a drawing into words.

use std::fmt::{self, Display, Formatter};

use super::findings::{Fault, PicturePart};
use crate::base::words::{commas, list};
use crate::player::{CodeLanguage, Finding};

impl Finding for Fault {
    fn id(&self) -> &'static str {
        self.into()
    }

    fn words(&self, _language: CodeLanguage) -> String {
        match self {
            Fault::TooManyStrokes { strokes } => {
                format!("The turtle drew {} strokes, far more than this needs.", commas(*strokes))
            }
            Fault::EndlessLoopWithoutMoves => {
                "The program never ends. This is the last thing that it does, and then it is stuck in a loop \
                 in which the turtle stands still."
                    .into()
            }
            Fault::EndlessLoop { line_numbers } => {
                let noun = if line_numbers.len() == 1 { "line" } else { "lines" };
                let numbers: Vec<String> = line_numbers.iter().map(u32::to_string).collect();
                format!(
                    "The program never ends: the turtle obeys {noun} {} over and over.",
                    list(&numbers, "and")
                )
            }
            Fault::PenDownOnWayToDot { line } => {
                format!("The pen is still down on the way to a dot, so the turtle leaves a line {line}.")
            }
            Fault::PenDownOnWayToLine { line } => format!(
                "The pen is still down on the way to the start of a line, so the turtle leaves a line {line}."
            ),
            Fault::PenUp { part } => {
                format!("The turtle walks along {part}, but with its pen up, which draws nothing.")
            }
            Fault::ColorOfPaper { part, color } => {
                format!(
                    "The turtle goes along {part} in {}, which does not show on this paper.",
                    color.name()
                )
            }
            Fault::NoColor { part } => {
                format!("The turtle goes along {part} with the color \"\", which leaves no mark.")
            }
            Fault::Wiped { part } => {
                format!("The turtle draws {part}, and then this line wipes the drawing.")
            }
            Fault::CutsThroughWalls { color } => {
                format!("This line is {}, and so it cuts through the walls that it crosses.", color.name())
            }
            Fault::HiddenByFill { part } => format!("This fill is painted over {part}."),
            Fault::HiddenByDot { part, diameter } => format!("A dot that is {diameter} across hides {part}."),
        }
    }

    fn hint(&self, language: CodeLanguage) -> Option<String> {
        let hint = match self {
            Fault::TooManyStrokes { .. } => "Does a loop run too often?",
            Fault::EndlessLoopWithoutMoves | Fault::EndlessLoop { .. } => {
                "What should change in each iteration, so that the loop can stop?"
            }
            Fault::PenDownOnWayToDot { .. } | Fault::PenDownOnWayToLine { .. } => match language {
                CodeLanguage::Rust => "It must be up before this move.",
                CodeLanguage::Python => "It must be up before this move: penup() must come before this line.",
            },
            Fault::PenUp { .. } => match language {
                CodeLanguage::Rust => "Look at where the pen is lifted, and where it is put down.",
                CodeLanguage::Python => {
                    "Look at where the pen is lifted, and where it is put down. Is pendown() indented into the \
                     loop or the function where it belongs?"
                }
            },
            Fault::ColorOfPaper { .. } => "Look at the pen's color.",
            Fault::CutsThroughWalls { .. } => "Only a lifted pen leaves no mark.",
            Fault::HiddenByFill { .. } => "What is drawn later covers what was drawn before.",
            Fault::HiddenByDot { .. } => "Look at its size.",
            Fault::NoColor { .. } | Fault::Wiped { .. } => return None,
        };
        Some(hint.into())
    }
}

impl Display for PicturePart {
    fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
        match self {
            PicturePart::Dot => write!(formatter, "the dot"),
            PicturePart::Edges => write!(formatter, "the edges"),
            PicturePart::Path => write!(formatter, "the path"),
            PicturePart::PartsOfPath => write!(formatter, "parts of the path"),
            PicturePart::Walls => write!(formatter, "the walls"),
            PicturePart::SomeWalls => write!(formatter, "some of the walls"),
            PicturePart::Wall(name) => write!(formatter, "the wall {name}"),
            PicturePart::Side(side) => write!(formatter, "the {} wall", side.word()),
        }
    }
}

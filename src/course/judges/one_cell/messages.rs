//! Puts the findings of lesson 1 into words.

use super::findings::{DotCause, Fault, Praise, Remark, SquareCause, WallCause};
use crate::base::geometry::rounded;
use crate::player::{CodeLanguage, Finding};

impl Finding for Fault {
    fn id(&self) -> &'static str {
        self.into()
    }

    fn words(&self, _language: CodeLanguage) -> String {
        match self {
            Fault::WallMissing { side } => format!("The {} wall is missing.", side.word()),
            Fault::OtherSquare { square } => {
                format!("That is a square, but from {} to {}.", square.min, square.max)
            }
            Fault::PenDownOnWayToDot { stroke } => {
                format!("The line {stroke} is drawn because the pen is still down on the way to the dot.")
            }
            Fault::Diagonal { stroke } => format!("The line {stroke} cuts across the cell."),
            Fault::WallTooLong { stroke } => {
                format!("The line {stroke} runs on past the corner of the cell.")
            }
            Fault::NoDot => "There is no dot: nothing calls monty.dot.".into(),
            Fault::DotInvisible { color } => {
                format!("The dot is {}, which does not show on this paper.", color.name())
            }
            Fault::CircleForDot { center } => format!("This draws a circle around {center}."),
            Fault::DotTooEarly { at, move_line } => {
                format!("The dot is drawn at {at}, and only then does line {move_line} go to the middle.")
            }
            Fault::DotMisplaced { at, move_line: Some(move_line) } => {
                format!("The dot is at {at}, where line {move_line} has put the turtle.")
            }
            Fault::DotMisplaced { at, move_line: None } => format!("The dot is at {at}."),
            Fault::DotTooLarge { diameter } => {
                format!("The dot is {diameter} across, which is larger than the cell.")
            }
            Fault::OldDotRemains { at } => format!("There is still a dot at {at}."),
        }
    }

    fn hint(&self, language: CodeLanguage) -> Option<String> {
        let hint = match self {
            Fault::PenDownOnWayToDot { .. } => match language {
                CodeLanguage::Rust => "It must be lifted before that move.",
                CodeLanguage::Python => "It must be lifted before that move, with monty.penup().",
            },
            Fault::Diagonal { .. } => "A goto takes the straight way, and draws it if the pen is down.",
            Fault::WallTooLong { .. } => "A wall is 100 long.",
            Fault::NoDot => "It belongs in the middle of the cell.",
            Fault::CircleForDot { .. } => {
                "A circle is a line, with its center to the turtle's left, and a dot is a spot just where the \
                 turtle stands."
            }
            Fault::DotTooEarly { .. } => "Commands are obeyed from top to bottom.",
            Fault::DotMisplaced { .. } => "It belongs in the middle of the cell, halfway along both x and y.",
            Fault::OldDotRemains { .. } => "Move it, rather than draw a second one.",
            Fault::WallMissing { .. }
            | Fault::OtherSquare { .. }
            | Fault::DotInvisible { .. }
            | Fault::DotTooLarge { .. } => return None,
        };
        Some(hint.into())
    }
}

impl Finding for WallCause {
    fn id(&self) -> &'static str {
        self.into()
    }

    fn words(&self, _language: CodeLanguage) -> String {
        match *self {
            WallCause::GotoCutsAcross { walk } => format!(
                "This goto cuts across the cell, {walk}. It takes the straight way, so it must visit each \
                 corner in turn."
            ),
            WallCause::GotoAsStep { walk } => format!(
                "This goto leads {walk}. Its numbers name a place on the paper, and not a step from where the \
                 turtle is."
            ),
            WallCause::GotoMissesCorner { walk } => {
                format!(
                    "This goto leads {walk}, and {} is no corner of the cell. Check its two numbers.",
                    walk.to
                )
            }
            WallCause::WrongLength { walk, length } => format!(
                "Here the turtle walks {walk}. That is the right way, but {} is not the length of a wall.",
                rounded(length, 2)
            ),
            WallCause::WrongAngle { walk, turn_line, heading } => format!(
                "Here the turtle walks {walk}, since line {turn_line} leaves it facing {heading}°. Turns are \
                 in degrees: how many has a square's corner?"
            ),
            WallCause::HeadingAsTurn { walk, turn_line, heading } => format!(
                "Here the turtle walks {walk}, since line {turn_line} makes it face {heading}°. A heading is \
                 no turn: 0 is east, 90 north, 180 west and 270 south."
            ),
            WallCause::GotoDoesNotTurn { walk, goto_line, heading } => format!(
                "Here the turtle walks {walk}. A goto does not turn the turtle: after line {goto_line} it \
                 still faced {}, and it turns or walks on from that.",
                compass(heading)
            ),
            WallCause::WrongTurn { walk, turn_line, heading } => format!(
                "Here the turtle walks {walk}, since the turn in line {turn_line} leaves it facing {}. Look \
                 at which way it turns, and how far.",
                compass(heading)
            ),
            WallCause::NoTurn { walk } => {
                format!(
                    "Here the turtle walks {walk}, with no turn since its last move. It must turn at each corner."
                )
            }
            WallCause::GotoGoesBack { walk } => format!(
                "This move goes {walk}, where the turtle has drawn already. Which corner comes next? x is \
                 first, then y."
            ),
            WallCause::ForwardGoesBack { walk } => {
                format!("This move goes {walk}, where the turtle has drawn already. Which way is it facing?")
            }
            WallCause::PenUp => "This move goes along it, but the pen is up at that moment.".into(),
            WallCause::TooFewIterations { times, end } => format!(
                "This move is made {times} times, and the drawing stops at {end}. How often should its loop \
                 repeat, or its function be called?"
            ),
            WallCause::StopsEarly { end, wall } => {
                format!("The drawing stops here, at {end}. That wall runs {wall}, and no move goes along it.")
            }
            WallCause::NothingDrawn => "The turtle never moves with its pen down.".into(),
        }
    }
}

fn compass(heading: f64) -> &'static str {
    let quarter_turns = (heading / 90.0).round() as usize;
    ["east", "north", "west", "south"][quarter_turns % 4]
}

impl Finding for SquareCause {
    fn id(&self) -> &'static str {
        self.into()
    }

    fn words(&self, _language: CodeLanguage) -> String {
        match *self {
            SquareCause::WrongSize { length } => {
                format!("Its sides are {} long, and should be 100.", rounded(length, 2))
            }
            SquareCause::Mirrored => {
                "It is a mirror image: y grows upward and x to the right, so look at your signs, or at which \
                 way you turn."
                    .into()
            }
            SquareCause::Shifted => "Its size is right, but its bottom left corner belongs at (0, 0).".into(),
        }
    }
}

impl Finding for DotCause {
    fn id(&self) -> &'static str {
        self.into()
    }

    fn words(&self, _language: CodeLanguage) -> String {
        match *self {
            DotCause::WrongDistance { distance, from } => {
                format!(
                    "That move points at the middle, but {} is not how far it is from {from}.",
                    rounded(distance, 2)
                )
            }
            DotCause::WrongDirection { heading } => {
                format!(
                    "That move goes the way that the turtle faces, {}°. A goto does not turn it.",
                    rounded(heading, 1)
                )
            }
            DotCause::GotoToDotAsStep => {
                "A goto names a place on the paper, and not a step from where the turtle is.".into()
            }
        }
    }
}

impl Finding for Praise {
    fn id(&self) -> &'static str {
        self.into()
    }

    fn words(&self, _language: CodeLanguage) -> String {
        "One cell: four walls, and a dot in its middle.".into()
    }
}

impl Finding for Remark {
    fn id(&self) -> &'static str {
        self.into()
    }

    fn words(&self, _language: CodeLanguage) -> String {
        let Remark::Decoration { stroke } = self;
        format!("The line {stroke} is taken for decoration.")
    }
}

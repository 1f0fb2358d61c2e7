//! Puts the findings about the drawing of a path into words.

use super::{Cause, Context, Fault};
use crate::base::words::count;
use crate::player::{CodeLanguage, Finding};

impl Finding for Context {
    fn id(&self) -> &'static str {
        self.into()
    }

    fn words(&self, _language: CodeLanguage) -> String {
        "The search is right, but not its drawing:".into()
    }
}

impl Finding for Fault {
    fn id(&self) -> &'static str {
        self.into()
    }

    fn words(&self, _language: CodeLanguage) -> String {
        match self {
            Fault::EveryOtherStepMissing => "Every other step of the path is missing.".into(),
            Fault::Incomplete { .. } => "The path is not all there.".into(),
            Fault::ExtraLine(line) => format!("The line {line} is no part of the path."),
            Fault::PaintedOver(color) => format!("This paints {} over the red line.", color.name()),
            Fault::WrongColor(color) => format!("The path is {}, and not red.", color.name()),
        }
    }

    fn hint(&self, _language: CodeLanguage) -> Option<String> {
        let hint: &str = match self {
            Fault::EveryOtherStepMissing => {
                "Each line must begin at the cell where the one before has ended: how far does the loop \
                 move on in one iteration?"
            }
            Fault::Incomplete { first_gap } => &format!(
                "There is no line {first_gap}. The turtle must go to the center of every cell in turn, with \
                 its pen down."
            ),
            Fault::ExtraLine(_) => "The pen is down during a move that should draw nothing.",
            Fault::PaintedOver(_) => "What is drawn later covers what was drawn before.",
            Fault::WrongColor(_) => "Nothing gives the pen that color.",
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
            Cause::NoLines => {
                "The turtle draws no line at all. Is its pen down while it goes from center to center?".into()
            }
            Cause::StartsLate => {
                "Only the first step is missing: the pen goes down one cell too late, or the loop begins \
                 one too late."
                    .into()
            }
            Cause::StopsShort { steps } => format!(
                "It stops {} short of the goal: the loop ends too soon, or its last piece is never drawn.",
                count(*steps, "step")
            ),
            Cause::PenIsUp { gap, lifted_in_line } => {
                format!("The turtle walks {gap} with its pen up, since line {lifted_in_line} has lifted it.")
            }
            Cause::SwapsXAndY => "The line is its mirror image, so x and y have changed places.".into(),
            Cause::Shifted(shift) => format!(
                "The line has its shape, but lies {shift} away. It must join the centers of the cells."
            ),
            Cause::AllFromOnePoint => {
                "Every line begins at the same point. Each should begin where the one before has ended."
                    .into()
            }
            Cause::FewLines => {
                "The turtle draws hardly any line. Does it go to every cell, inside the loop, with its pen \
                 down?"
                    .into()
            }
            Cause::WrongHeading { from, heading, to, right_to } => format!(
                "At {from} the turtle faces {heading}° and walks to {to}, but the path goes to {right_to}. \
                 Look at how it is turned: setheading counts from east, and left from where it faces."
            ),
            Cause::PenDownFromOrigin => {
                "The turtle starts at (0, 0), and its pen is down on the way from there to the first cell."
                    .into()
            }
            Cause::RedTooLate => {
                "This takes the red pen too late: a color counts only for what is drawn after it.".into()
            }
            Cause::RedReplaced => "By the time of this move, the pen has been given another color.".into(),
            Cause::RedFill => {
                "This makes red the color of fills. A line has the pen's color, which in color(…) is the \
                 first of the two."
                    .into()
            }
        }
    }
}

//! Puts the findings that lessons 8, 9 and 12 share into words.

use super::findings::{BuilderMeans, Cause, Context, Fault, Praise, Remark};
use crate::base::words::{Word, commas, count};
use crate::player::{CodeLanguage, Finding};

/// The title of the student's maze in the window.
pub const YOURS: &str = "Yours";

impl Finding for Context {
    fn id(&self) -> &'static str {
        self.into()
    }

    fn words(&self, _language: CodeLanguage) -> String {
        match self {
            Context::InRecursion => "In by_recursion:".into(),
            Context::WithSeed(seed) => format!("With seed {seed}:"),
        }
    }
}

impl Finding for Praise {
    fn id(&self) -> &'static str {
        self.into()
    }

    fn words(&self, _language: CodeLanguage) -> String {
        match self {
            Praise::DepthFirst => "Your function carved a perfect maze, depth first.".into(),
            Praise::SameAsRecursion => {
                "The same maze as the recursion's, and it works on 400×400 too.".into()
            }
            Praise::PerfectMazes { seeds, grid, builders } => {
                let figures: Vec<String> = builders.iter().map(describe_means).collect();
                format!(
                    "A perfect maze each time. Dead ends and wrong turns, as means of {seeds} seeds at \
                     {grid}: {}.",
                    figures.join(", ")
                )
            }
        }
    }
}

fn describe_means(means: &BuilderMeans) -> String {
    let name = match means.builder {
        Some(builder) => builder.label(),
        None => "yours".into(),
    };
    format!("{name} {:.0} and {:.0}", means.dead_ends, means.wrong_turns)
}

impl Finding for Remark {
    fn id(&self) -> &'static str {
        self.into()
    }

    fn words(&self, _language: CodeLanguage) -> String {
        let words = match self {
            Remark::NoRecursion => {
                "It does not seem to call itself, though. If so, write it again by recursion, which is what \
                 this lesson is for."
            }
            Remark::BinaryTree => "That is the binary tree. Step 3 is to invent a rule of your own.",
        };
        words.into()
    }
}

impl Finding for Fault {
    fn id(&self) -> &'static str {
        self.into()
    }

    fn words(&self, _language: CodeLanguage) -> String {
        match self {
            Fault::MakesLoop(passage) => format!("The passage {passage} makes a loop."),
            Fault::CarvesTwice(passage) => format!("The passage {passage} is carved twice."),
            Fault::NotDepthFirst { passage, newer_cell } => format!(
                "That is not depth-first: you carve {passage}, while the newer cell {newer_cell} still has \
                 an unvisited neighbor."
            ),
            Fault::UnreachableCells { reached, total } => {
                format!("Only {} of {} can be reached.", commas(*reached), count(*total, "cell"))
            }
            Fault::NothingCarved => "Nothing is carved.".into(),
            Fault::NothingToChooseFrom => "dice.below(0) has nothing to choose from.".into(),
            Fault::NotRandom => "That is a perfect maze, but every seed gives the same one.".into(),
            Fault::DiffersFromRecursion { recursions_passage } => format!(
                "That is depth-first, but not the same maze: here the recursion carves \
                 {recursions_passage}."
            ),
            Fault::SameAsBacktracker => "That is exactly the backtracker's maze.".into(),
        }
    }

    fn hint(&self, language: CodeLanguage) -> Option<String> {
        let hint = match self {
            Fault::MakesLoop(_) => {
                "Those two cells were connected already. What tells your rule which cells are connected, \
                 and is all of that brought up to date after each carve?"
            }
            Fault::NothingCarved => match language {
                CodeLanguage::Rust => "maze.carve(from, to) opens a wall: is that line reached?",
                CodeLanguage::Python => "maze.carve(cell, neighbor) opens a wall: is that line reached?",
            },
            Fault::DiffersFromRecursion { .. } => {
                "Each list must be shuffled when its cell is reached, kept in that order, and tried from \
                 the front."
            }
            Fault::NothingToChooseFrom => "Is the list empty, or is 1 taken from its length?",
            Fault::SameAsBacktracker => "Change a rule to make a builder of your own.",
            _ => return None,
        };
        Some(hint.into())
    }
}

impl Finding for Cause {
    fn id(&self) -> &'static str {
        self.into()
    }

    fn words(&self, language: CodeLanguage) -> String {
        match self {
            Cause::AsksTooEarly { line, cell } => format!(
                "Line {line} asked about {cell} too early: it was new then, and has been visited since. Ask \
                 just before you carve."
            ),
            Cause::IgnoresAnswer { line, cell } => match language {
                CodeLanguage::Rust => format!(
                    "Line {line} has found that {cell} is visited, and the program carves there anyway. \
                     Is the carve inside that if, and is the condition the right way around?"
                ),
                CodeLanguage::Python => format!(
                    "Line {line} has found that {cell} is visited, and the program carves there anyway. \
                     Is the carve indented inside that if, and is a `not` missing?"
                ),
            },
            Cause::AsksAboutWrongCell { line, from, to } => format!(
                "Line {line} asks about {from}, where the carve begins. What matters is whether {to} is \
                 visited."
            ),
            Cause::DoesNotAskFirst { cell } => {
                format!("{cell} is visited already, and nothing has asked about it before this carve.")
            }
            Cause::IgnoresDice => {
                "The random number generator (dice) is used here, but nothing depends on it. Does the \
                 number that it gives, or the list that it shuffles, really decide the next carve?"
                    .into()
            }
            Cause::AlwaysOneChoice => {
                "This is always dice.below(1), which can only give 0. Is there ever more than one choice? \
                 dice.below(n) gives 0 to n - 1."
                    .into()
            }
            Cause::NeverUsesDice => "The random number generator (dice) is never used: let it choose.".into(),
        }
    }
}

//! Puts the findings of an own exercise into words.

use super::findings::{AnswerCause, Context, Fault, Legend, PictureCause, Praise};
use super::picture::{Part, PartKind};
use super::results::Kind;
use crate::base::geometry::{Curve, rounded};
use crate::base::words::{Word, capitalized, commas, count};
use crate::course::places;
use crate::player::{CodeLanguage, Finding};

pub fn other_kind(wanted: Kind) -> String {
    let task = match wanted {
        Kind::Answer => "an answer, but the program draws a picture",
        Kind::Picture => "a picture, but the program gives an answer",
    };
    let checker = match CodeLanguage::current() {
        CodeLanguage::Rust => format!("lesson::{}", wanted.word()),
        CodeLanguage::Python => format!("lesson.{}", wanted.word()),
    };
    format!("This exercise asks for {task}. The program must call {checker}.")
}

impl Finding for Fault {
    fn id(&self) -> &'static str {
        self.into()
    }

    fn words(&self, language: CodeLanguage) -> String {
        match self {
            Fault::WrongAnswer { given, right } => {
                format!(
                    "Your answer is {}, but the right answer is {}.",
                    given.text(language),
                    right.text(language)
                )
            }
            Fault::UnusableNumber(number) if number.is_finite() => {
                format!("The answer has the number {number:e}, which is too large to check.")
            }
            Fault::UnusableNumber(number) => {
                format!("The answer has {number} in place of a number. Does the function divide by zero?")
            }
            Fault::Missing(missing) => format!("Your picture needs {}.", describe(missing, "a")),
            Fault::Extra(extra) => format!("Your picture must not have {}.", describe(extra, "the")),
            Fault::MissingAndExtra { missing, extra } => format!(
                "Your picture needs {}, and it must not have {}.",
                describe(missing, "a"),
                describe(extra, "the")
            ),
            Fault::WrongColor(part) => {
                let given = part.other_color.map(|color| color.name()).unwrap_or_default();
                format!(
                    "{} is {given}, but it must be {}.",
                    capitalized(&describe(part, "the")),
                    part.color.name()
                )
            }
            Fault::TooManyParts { limit } => {
                format!(
                    "The picture has more than {} lines and dots, which is too many to check.",
                    commas(*limit)
                )
            }
        }
    }
}

fn describe(part: &Part, article: &str) -> String {
    let width = |diameter: f64| rounded(diameter, 1);
    match &part.kind {
        PartKind::Line(line @ Curve::Line { .. }) => format!("{article} line {}", places::from_to(*line)),
        PartKind::Line(arc) => format!("{article} curve {}", places::from_to(*arc)),
        PartKind::Dot { center, diameter } => {
            format!("{article} dot of size {} at {center}", width(*diameter))
        }
        PartKind::Circle { center, diameter } => {
            format!("{article} circle of radius {} around {center}", width(diameter / 2.0))
        }
        PartKind::Fill(at) => {
            format!("{article} filled area at ({}, {})", rounded(at.x, 0), rounded(at.y, 0))
        }
        PartKind::Text(at, text) => {
            format!("the text {:?} at {at}", text.chars().take(40).collect::<String>())
        }
    }
}

impl Finding for AnswerCause {
    fn id(&self) -> &'static str {
        self.into()
    }

    fn words(&self, language: CodeLanguage) -> String {
        match self {
            AnswerCause::WrongType { given, right } => {
                format!("Your function returns {given}, but it must return {right}.")
            }
            AnswerCause::WrongTypeOfItems { given, right } => {
                format!("Your list has {given} where it must have {right}.")
            }
            AnswerCause::ListLength { given, right } => {
                format!("Your list has {}, and the right list has {}.", count(*given, "item"), commas(*right))
            }
            AnswerCause::ListOrder => "Your list has the right items, but they are in another order.".into(),
            AnswerCause::ListItem { index, given, right } => {
                format!(
                    "At index {index}, your list has {} in place of {}.",
                    given.text(language),
                    right.text(language)
                )
            }
            AnswerCause::StringCharacter { index } => {
                format!("The two strings first differ at index {index}.")
            }
        }
    }
}

impl Finding for PictureCause {
    fn id(&self) -> &'static str {
        self.into()
    }

    fn words(&self, _language: CodeLanguage) -> String {
        match self {
            PictureCause::PenLeftDown { line } => {
                format!("In line {line}, the turtle moves with its pen down. Call penup() before it moves.")
            }
            PictureCause::DrawnByLine { line } => format!("Line {line} of your program draws it."),
        }
    }
}

impl Finding for Legend {
    fn id(&self) -> &'static str {
        self.into()
    }

    fn words(&self, _language: CodeLanguage) -> String {
        let sentence = match self {
            Legend::Missing => "Pink marks show what is missing.",
            Legend::Extra => "Pink crosses show what is extra.",
            Legend::Both => "Pink crosses show what is extra, and the other pink marks show what is missing.",
        };
        sentence.into()
    }
}

impl Finding for Context {
    fn id(&self) -> &'static str {
        self.into()
    }

    fn words(&self, language: CodeLanguage) -> String {
        match self {
            Context::OnMaze(maze) => format!("On {maze}:"),
            Context::RightOnlyHere => "Your program is right on this maze, but not on all.".into(),
            Context::NoTestMaze(None) => "This maze is not one of the test mazes.".into(),
            Context::NoTestMaze(Some(answer)) => {
                format!(
                    "Your answer here is {}, but this is not one of the test mazes.",
                    answer.text(language)
                )
            }
        }
    }
}

impl Finding for Praise {
    fn id(&self) -> &'static str {
        self.into()
    }

    fn words(&self, language: CodeLanguage) -> String {
        match self {
            Praise::RightOnAll { mazes } => format!("Your program is right on all {mazes} test mazes."),
            Praise::AnswerHere(answer) => format!("On this maze, your answer is {}.", answer.text(language)),
        }
    }
}

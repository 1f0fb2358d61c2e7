//! What the judge of an own exercise can find.

use super::answer::Value;
use super::picture::Part;
use super::test_mazes::TestMaze;

#[derive(Debug, strum::IntoStaticStr)]
#[strum(prefix = "own/", serialize_all = "kebab-case")]
pub enum Fault {
    WrongAnswer {
        given: Value,
        right: Value,
    },
    UnusableNumber(f64),
    Missing(Part),
    Extra(Part),
    MissingAndExtra {
        missing: Part,
        extra: Part,
    },
    /// The part is the solution's.
    WrongColor(Part),
    TooManyParts {
        limit: usize,
    },
}

#[derive(Debug, strum::IntoStaticStr)]
#[strum(prefix = "own/", serialize_all = "kebab-case")]
pub enum AnswerCause {
    WrongType { given: &'static str, right: &'static str },
    WrongTypeOfItems { given: &'static str, right: &'static str },
    ListLength { given: usize, right: usize },
    ListOrder,
    ListItem { index: usize, given: Value, right: Value },
    StringCharacter { index: usize },
}

#[derive(Debug, strum::IntoStaticStr)]
#[strum(prefix = "own/", serialize_all = "kebab-case")]
pub enum PictureCause {
    PenLeftDown { line: u32 },
    DrawnByLine { line: u32 },
}

/// What the marks in the picture mean.
#[derive(Debug, strum::IntoStaticStr)]
#[strum(prefix = "own/marks-", serialize_all = "kebab-case")]
pub enum Legend {
    Missing,
    Extra,
    Both,
}

impl Legend {
    pub fn new(has_missing: bool, has_extra: bool) -> Option<Legend> {
        match (has_missing, has_extra) {
            (true, true) => Some(Legend::Both),
            (true, false) => Some(Legend::Missing),
            (false, true) => Some(Legend::Extra),
            (false, false) => None,
        }
    }
}

/// Which maze a verdict is about.
#[derive(Debug, strum::IntoStaticStr)]
#[strum(prefix = "own/", serialize_all = "kebab-case")]
pub enum Context {
    OnMaze(TestMaze),
    RightOnlyHere,
    /// The maze on show is no test maze. The function's answer is there if it has given one.
    NoTestMaze(Option<Value>),
}

#[derive(Debug, strum::IntoStaticStr)]
#[strum(prefix = "own/", serialize_all = "kebab-case")]
pub enum Praise {
    RightOnAll { mazes: usize },
    AnswerHere(Value),
}

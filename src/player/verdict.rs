use crate::base::failure::Failure;
use crate::base::plane::Curve;

/// What the checker says of a student's work.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "inside", derive(serde::Serialize, serde::Deserialize))]
pub struct Verdict {
    pub passed: bool,
    pub message: String,
    /// The places to mark in the last picture, in the turtle's units.
    pub spots: Vec<Curve>,
    /// What stopped the student's function, if anything did.
    pub failure: Option<Failure>,
}

impl From<Failure> for Verdict {
    fn from(failure: Failure) -> Verdict {
        Verdict { failure: Some(failure.clone()), ..Verdict::fail(failure.to_string()) }
    }
}

impl Verdict {
    pub fn pass(message: impl Into<String>) -> Verdict {
        Verdict { passed: true, message: message.into(), spots: Vec::new(), failure: None }
    }

    pub fn fail(message: impl Into<String>) -> Verdict {
        Verdict { passed: false, message: message.into(), spots: Vec::new(), failure: None }
    }

    /// With these words before its message.
    pub fn after(self, words: &str) -> Verdict {
        Verdict { message: format!("{words} {}", self.message), ..self }
    }

    /// The first fault often explains why a program then never ended, so both are told.
    pub fn followed_by(self, failure: &Failure) -> Verdict {
        Verdict {
            message: format!("{} Later: {failure}", self.message),
            failure: Some(failure.clone()),
            ..self
        }
    }

    pub fn at(self, spots: impl IntoIterator<Item = Curve>) -> Verdict {
        Verdict { spots: spots.into_iter().collect(), ..self }
    }
}

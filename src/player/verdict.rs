use crate::base::failure::Failure;
use crate::base::plane::Curve;
use crate::turtle::SourceLine;

/// What the checker says of a student's work.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "inside", derive(serde::Serialize, serde::Deserialize))]
pub struct Verdict {
    pub passed: bool,
    pub message: String,
    /// The places to mark, in the turtle's units. While a maze is being drawn, only the first is.
    pub spots: Vec<Curve>,
    /// The student's file, and the line to light in it.
    pub place: Option<(String, u32)>,
    /// The step of the animation at which things go wrong, if that is before its end.
    pub step: Option<usize>,
    /// Whether the cause was seen, so that no guess from other mazes should take its place.
    pub is_certain: bool,
    /// Whether the student's function was given up, and so may still be running.
    pub is_of_a_hang: bool,
}

impl From<Failure> for Verdict {
    fn from(failure: Failure) -> Verdict {
        Verdict { place: failure.place.clone(), ..Verdict::fail(failure.to_string()) }.stopped_by(&failure)
    }
}

impl Verdict {
    pub fn pass(message: impl Into<String>) -> Verdict {
        Verdict { passed: true, ..Verdict::fail(message) }
    }

    /// The first sentence says what happened. The others say what to look at.
    pub fn fail(message: impl Into<String>) -> Verdict {
        Verdict {
            passed: false,
            message: message.into(),
            spots: Vec::new(),
            place: None,
            step: None,
            is_certain: false,
            is_of_a_hang: false,
        }
    }

    pub fn led_by(self, words: &str) -> Verdict {
        Verdict { message: format!("{words} {}", self.message), ..self }
    }

    pub fn followed_by(self, words: &str) -> Verdict {
        Verdict { message: format!("{} {words}", self.message).trim_end().into(), ..self }
    }

    /// With only what happened, for one who knows the cause better.
    pub fn bare(mut self) -> Verdict {
        self.message.truncate(self.message.find(". ").map_or(usize::MAX, |stop| stop + 1));
        self
    }

    /// Names the student's line, if it is known.
    pub fn by(self, line: Option<SourceLine>) -> Verdict {
        let Some(SourceLine { file, number }) = line else { return self };
        Verdict { place: Some((file.into(), number)), ..self.led_by(&format!("Line {number}:")) }
    }

    pub fn at(self, spots: impl IntoIterator<Item = Curve>) -> Verdict {
        Verdict { spots: spots.into_iter().collect(), ..self }
    }

    pub fn at_step(self, step: Option<usize>) -> Verdict {
        Verdict { step, ..self }
    }

    pub fn for_certain(self) -> Verdict {
        Verdict { is_certain: true, ..self }
    }

    pub fn stopped_by(self, failure: &Failure) -> Verdict {
        Verdict { is_of_a_hang: failure.cause.is_a_hang(), ..self }
    }
}

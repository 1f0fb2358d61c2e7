//! What a solution gives on each test maze. These types are stored in `results.json`, so their names must not change.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::answer::Value;
use super::picture::Picture;
use super::test_mazes::{self, TestMaze};
use crate::base::words::Word;
use crate::player::CodeLanguage;

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Answer,
    Picture,
}

impl Word for Kind {
    const KIND: &str = "kind of exercise";
    const WORDS: &[(Kind, &str)] = &[(Kind::Answer, "answer"), (Kind::Picture, "picture")];
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Results {
    pub kind: Kind,
    /// The smallest maze comes first.
    pub(super) cases: Vec<TestCase>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) struct TestCase {
    pub maze: TestMaze,
    pub output: Output,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Output {
    Answer(Value),
    Picture(Picture),
}

impl Results {
    /// Without this check, a file with no mazes in it would let every program pass.
    pub fn are_complete(&self) -> bool {
        let is_valid = |case: &TestCase| case.maze.is_valid() && case.output.kind() == self.kind;
        !self.cases.is_empty() && self.cases.iter().all(is_valid)
    }

    /// The case to show to a student who has passed.
    pub(super) fn usual_case(&self) -> &TestCase {
        self.cases.iter().find(|case| case.maze == test_mazes::USUAL).unwrap_or(&self.cases[0])
    }

    /// If the solution draws in only one color, that color means nothing, and a student may choose any other.
    pub(super) fn colors_count(&self) -> bool {
        let mut colors = HashSet::new();
        for case in &self.cases {
            if let Output::Picture(picture) = &case.output {
                colors.extend(picture.colors());
            }
        }
        colors.len() > 1
    }

    /// Such a solution is not finished: a program that does nothing would pass.
    pub fn draws_nothing(&self) -> bool {
        self.cases.iter().all(|case| matches!(&case.output, Output::Picture(picture) if picture.is_blank()))
    }

    /// If the two differ, this says on which maze, and how.
    pub fn difference_from(&self, other: &Results) -> Option<String> {
        if self.kind != other.kind {
            return Some("One gives an answer, and the other draws a picture.".into());
        }
        let colors_count = self.colors_count() || other.colors_count();
        for case in &self.cases {
            let Some(twin) = other.cases.iter().find(|twin| twin.maze == case.maze) else { continue };
            let is_same = match (&case.output, &twin.output) {
                (Output::Answer(one), Output::Answer(another)) => one.is_same_as(another),
                (Output::Picture(one), Output::Picture(another)) => one.looks_like(another, colors_count),
                _ => false,
            };
            if !is_same {
                let (one, another) = (case.output.summary(), twin.output.summary());
                return Some(match self.kind {
                    Kind::Answer => format!("On {}, the answers are {one} and {another}.", case.maze),
                    Kind::Picture => format!("On {}, the two pictures differ.", case.maze),
                });
            }
        }
        None
    }

    /// A line for each maze, so that the teacher can see whether the solution does what it should.
    pub fn summary(&self) -> Vec<String> {
        self.cases.iter().map(|case| format!("On {}: {}", case.maze, case.output.summary())).collect()
    }
}

impl Output {
    fn kind(&self) -> Kind {
        match self {
            Output::Answer(_) => Kind::Answer,
            Output::Picture(_) => Kind::Picture,
        }
    }

    fn summary(&self) -> String {
        match self {
            Output::Answer(value) => value.text(CodeLanguage::Rust),
            Output::Picture(picture) => picture.summary(),
        }
    }
}

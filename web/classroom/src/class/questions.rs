//! The questions that the teacher has asked the class, and the stages that each of them goes through.

use std::collections::BTreeSet;

use axum::http::StatusCode;
use serde::{Deserialize, Serialize};

use super::progress::Seconds;
use super::secrets;
use crate::error::{ApiError, Result};

/// A question that the teacher has forgotten must not greet the class on the next day.
const FORGOTTEN_AFTER: Seconds = 60 * 60;

/// An answer is the numbers of some cells, or the index of one option.
pub type Answer = BTreeSet<u32>;

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Stage {
    Voting,
    /// The projector shows the votes. Nobody can vote, and nobody has been told the answer.
    Tally,
    Answer,
    Closed,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Question {
    pub id: String,
    pub text: String,
    pub answer: Answer,
    pub why: String,
    /// The rounds are counted from 1. Each time that the teacher asks again, a new one begins.
    pub round: u32,
    pub stage: Stage,
    /// A question counts only once its answer has been shown. Before that, a score would give the answer away.
    pub is_scored: bool,
    changed_at: Seconds,
}

impl Question {
    pub fn new(text: String, answer: Answer, why: String, now: Seconds) -> Question {
        let id = secrets::random_token();
        Question { id, text, answer, why, round: 1, stage: Stage::Voting, is_scored: false, changed_at: now }
    }

    pub fn is_on_show(&self, now: Seconds) -> bool {
        self.stage != Stage::Closed && now.saturating_sub(self.changed_at) < FORGOTTEN_AFTER
    }

    /// The teacher names the round too, so that a request that arrives twice does not skip one.
    pub fn go_to(&mut self, round: u32, stage: Stage, now: Seconds) -> Result<()> {
        let is_allowed = match (self.stage, stage) {
            (_, Stage::Closed) => true,
            (Stage::Tally, Stage::Voting) => round == self.round + 1,
            (Stage::Voting, Stage::Tally) | (Stage::Tally, Stage::Answer) => round == self.round,
            (from, to) => from == to && round == self.round,
        };
        if !is_allowed {
            let message = "The question has moved on, perhaps in another window.";
            return Err(ApiError::new(StatusCode::CONFLICT, message));
        }
        if stage == Stage::Voting {
            self.round = round;
        }
        self.stage = stage;
        self.is_scored |= stage == Stage::Answer;
        self.changed_at = now;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn question() -> Question {
        Question::new("Which?".into(), Answer::from([1]), "Because.".into(), 0)
    }

    #[test]
    fn a_double_click_skips_no_round_and_a_shown_answer_is_not_asked_again() {
        let mut question = question();
        assert!(question.go_to(1, Stage::Answer, 0).is_err());
        for (round, stage) in [(1, Stage::Tally), (2, Stage::Voting), (2, Stage::Tally), (2, Stage::Answer)] {
            assert!(!question.is_scored);
            for _click in 0..2 {
                question.go_to(round, stage, 0).unwrap();
                assert_eq!((question.round, question.stage), (round, stage));
            }
        }
        assert!(question.go_to(3, Stage::Voting, 0).is_err());
        question.go_to(2, Stage::Closed, 0).unwrap();
        assert!(question.is_scored && !question.is_on_show(0));
    }

    #[test]
    fn a_forgotten_question_goes_away() {
        assert!(question().is_on_show(FORGOTTEN_AFTER - 1));
        assert!(!question().is_on_show(FORGOTTEN_AFTER));
    }
}

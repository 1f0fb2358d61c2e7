//! One student's answers to the questions that the teacher has asked, and the score that they make.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::questions::{Answer, Question, Stage};

/// The keys are a question's id, and then a round.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Votes(BTreeMap<String, BTreeMap<u32, Answer>>);

/// A question counts once, however often it was asked.
#[derive(Debug, Default, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Score {
    pub answered: usize,
    /// The student's last answer decides, so that changing one's mind in a discussion is rewarded.
    pub right: usize,
    pub right_at_first: usize,
}

impl Votes {
    pub fn in_round(&self, question_id: &str, round: u32) -> Option<&Answer> {
        self.0.get(question_id)?.get(&round)
    }

    pub fn last(&self, question_id: &str) -> Option<&Answer> {
        self.0.get(question_id)?.values().next_back()
    }

    /// The answer in this round. Once the solution is shown, it is the answer that counts, from whichever round.
    pub fn on_show(&self, question: &Question) -> Option<&Answer> {
        match question.stage {
            Stage::Answer => self.last(&question.id),
            _ => self.in_round(&question.id, question.round),
        }
    }

    pub fn insert(&mut self, question_id: &str, round: u32, answer: Answer) {
        self.0.entry(question_id.into()).or_default().insert(round, answer);
    }

    pub fn score(&self, questions: &[Question]) -> Score {
        let mut score = Score::default();
        for question in questions.iter().filter(|question| question.is_scored) {
            let Some(rounds) = self.0.get(&question.id) else { continue };
            score.answered += 1;
            if self.last(&question.id) == Some(&question.answer) {
                score.right += 1;
            }
            if rounds.values().next() == Some(&question.answer) {
                score.right_at_first += 1;
            }
        }
        score
    }
}

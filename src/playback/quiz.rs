//! Predict mode: when to stop for a question, what the student answers, and the score.

use std::collections::BTreeMap;

use super::question::{Answer, Question};
use super::run::Run;
use super::timeline::Timeline;
use crate::maze::Cell;

/// About this many questions are asked in one animation.
const QUESTIONS: usize = 16;
/// A kind of question that has not come up after this many steps gives way to the next kind.
const STEPS_TO_WAIT: usize = 40;

#[derive(Debug, Clone, Default)]
pub struct Quiz {
    /// The next question, and the step after which it is asked.
    pub next: Option<(usize, Question)>,
    pub chosen: Vec<Cell>,
    /// How the open question went, once its answer is on show.
    pub outcome: Option<Outcome>,
    /// How many questions have been shown with their answers.
    asked: usize,
    /// The first answer at each step. Rewinding and answering again does not change the score.
    answers: BTreeMap<usize, bool>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    Right,
    Wrong,
    Skipped,
}

impl Quiz {
    /// Finds the first question from the timeline's present step on, or a good way after it.
    pub fn prepare(&mut self, timeline: &Timeline, leave_a_gap: bool) {
        let mut run = timeline.now.clone();
        let gap = if leave_a_gap { (timeline.len() / (QUESTIONS * 2)).max(2) } else { 0 };
        let earliest = run.taken + gap;
        (self.next, self.chosen, self.outcome) = (None, Vec::new(), None);
        while self.next.is_none() {
            if let Some(waited) = run.taken.checked_sub(earliest) {
                let turn = self.asked + waited / STEPS_TO_WAIT;
                self.next = Question::at(&run, turn).map(|question| (run.taken, question));
            }
            if run.step().is_none() {
                break;
            }
        }
    }

    /// The question that is being asked at this moment.
    pub fn open(&self, run: &Run) -> Option<&Question> {
        self.next.as_ref().filter(|(step, _)| *step == run.taken).map(|(_, question)| question)
    }

    /// Right answers, and all answers.
    pub fn score(&self) -> (usize, usize) {
        (self.answers.values().filter(|&&right| right).count(), self.answers.len())
    }

    pub fn click(&mut self, cell: Cell) {
        match self.unanswered() {
            Some(&Answer::OneCell(right)) => {
                self.chosen = vec![cell];
                self.mark(cell == right);
            }
            Some(Answer::AllOf(_)) if self.chosen.contains(&cell) => {
                self.chosen.retain(|&chosen| chosen != cell)
            }
            Some(Answer::AllOf(_)) => self.chosen.push(cell),
            _ => {}
        }
    }

    pub fn choose(&mut self, option: usize) {
        if let Some(&Answer::Choice { right, .. }) = self.unanswered() {
            self.mark(option == right);
        }
    }

    pub fn hand_in(&mut self) {
        if let Some(Answer::AllOf(right)) = self.unanswered().filter(|_| !self.chosen.is_empty()) {
            self.mark(
                right.len() == self.chosen.len() && right.iter().all(|cell| self.chosen.contains(cell)),
            );
        }
    }

    /// Shows the answer to someone who goes on without giving one. That does not count.
    pub fn reveal(&mut self) {
        self.close(Outcome::Skipped);
    }

    fn unanswered(&self) -> Option<&Answer> {
        self.next.as_ref().filter(|_| self.outcome.is_none()).map(|(_, question)| &question.answer)
    }

    fn close(&mut self, outcome: Outcome) {
        (self.outcome, self.asked) = (Some(outcome), self.asked + 1);
    }

    fn mark(&mut self, right: bool) {
        self.close(if right { Outcome::Right } else { Outcome::Wrong });
        if let Some((step, _)) = self.next {
            self.answers.entry(step).or_insert(right);
        }
    }
}

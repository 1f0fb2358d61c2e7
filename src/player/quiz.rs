//! Predict: when to stop for a question, what the student answers, and the score.

use std::collections::BTreeMap;
use std::ops::Range;

use super::Timeline;
use crate::maze::explain::{Answer, Question};
use crate::maze::{Cell, Dice, Step};

/// About this many questions are asked in one animation.
const QUESTIONS: usize = 16;
/// A question is chosen from among those of this many steps, at least and at most.
const STEPS_TO_CHOOSE_FROM: [usize; 2] = [8, 40];

#[derive(Debug, Clone, Default)]
pub struct Quiz {
    /// The next question, and the step after which it is asked.
    pub next: Option<(usize, Question)>,
    pub chosen: Vec<Cell>,
    /// How the open question went, once its answer is on show.
    pub reply: Option<Reply>,
    /// The case of each question that has been shown with its answer, and that of the next.
    asked: Vec<Case>,
    next_case: Case,
    /// The first answer at each step. Rewinding and answering again does not change the score.
    answers: BTreeMap<usize, bool>,
}

/// A question's kind or its right option, and for an option the kind of the step before it.
///
/// The case that has come up least is asked next. So no rule of thumb, such as "the opposite of the last step", works.
type Case = (String, Option<&'static str>);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Reply {
    Right,
    Wrong,
    Skipped,
}

impl Quiz {
    /// At the timeline's present step, or the first after it that has a question.
    pub fn ask_soon(&mut self, timeline: &Timeline) {
        self.prepare(timeline, timeline.now.taken..timeline.now.taken + 1);
    }

    pub fn ask_later(&mut self, timeline: &Timeline) {
        let (share, [least, most]) = (timeline.len() / QUESTIONS, STEPS_TO_CHOOSE_FROM);
        let choice = share.clamp(least, most);
        let first = timeline.now.taken + share.saturating_sub(choice / 2).max(1);
        self.prepare(timeline, first..first + choice);
    }

    fn prepare(&mut self, timeline: &Timeline, wanted: Range<usize>) {
        let (mut before, mut after, mut found) = (timeline.clone(), timeline.clone(), Vec::new());
        for step in wanted.start..timeline.len() {
            if step >= wanted.end && !found.is_empty() {
                break;
            }
            before.seek(step);
            after.seek(step + 1);
            if let Some(next) = after.now.last.filter(|_| after.now.began == before.now.began) {
                let questions = before.now.algorithm.questions(before.now.moment(), next);
                found.extend(
                    questions
                        .into_iter()
                        .map(|question| (case_of(&question, before.now.last), step, question)),
                );
            }
        }
        Dice::of_number((wanted.start + timeline.len()) as u64).shuffle(&mut found);
        let rarest = found
            .into_iter()
            .min_by_key(|(case, ..)| self.asked.iter().filter(|asked| *asked == case).count());
        self.next_case = rarest.as_ref().map(|(case, ..)| case.clone()).unwrap_or_default();
        (self.next, self.chosen, self.reply) =
            (rarest.map(|(_, step, question)| (step, question)), Vec::new(), None);
    }

    /// Right answers, and all answers.
    pub fn score(&self) -> (usize, usize) {
        (self.answers.values().filter(|&&right| right).count(), self.answers.len())
    }

    pub fn click(&mut self, cell: Cell) {
        match self.unanswered() {
            Some(Answer::OneCell(_)) => {
                self.chosen = vec![cell];
                self.hand_in();
            }
            Some(Answer::AllOf(_)) if self.chosen.contains(&cell) => {
                self.chosen.retain(|&chosen| chosen != cell)
            }
            Some(Answer::AllOf(_)) => self.chosen.push(cell),
            _ => {}
        }
    }

    pub fn choose(&mut self, option: usize) {
        if let Some(&Answer::Choice { right, ref options }) = self.unanswered()
            && option < options.len()
        {
            self.mark(option == right);
        }
    }

    pub fn hand_in(&mut self) {
        if let Some(right) = self.unanswered().map(Answer::cells) {
            self.mark(
                right.len() == self.chosen.len() && right.iter().all(|cell| self.chosen.contains(cell)),
            );
        }
    }

    /// Shows the answer to someone who goes on without giving one. That does not count.
    pub fn reveal(&mut self) {
        self.reply = Some(Reply::Skipped);
        self.asked.push(self.next_case.clone());
    }

    fn unanswered(&self) -> Option<&Answer> {
        self.next.as_ref().filter(|_| self.reply.is_none()).map(|(_, question)| &question.answer)
    }

    fn mark(&mut self, right: bool) {
        self.reveal();
        self.reply = Some(if right { Reply::Right } else { Reply::Wrong });
        if let Some((step, _)) = self.next {
            self.answers.entry(step).or_insert(right);
        }
    }
}

fn case_of(question: &Question, last: Option<Step>) -> Case {
    match &question.answer {
        Answer::OneCell(_) => ("one cell".into(), None),
        Answer::AllOf(_) => ("all cells".into(), None),
        Answer::Choice { options, .. } if options[0].parse::<u32>().is_ok() => ("a number".into(), None),
        Answer::Choice { options, right } => (options[*right].clone(), last.map(Step::word)),
    }
}

//! The Predict mode: when to stop for a question, what the student answers, and the score.

use std::collections::BTreeMap;
use std::ops::Range;

use super::mazes::Mazes;
use crate::maze::explain::{Answer, Question};
use crate::maze::{Cell, Dice, Grid, Step};

/// About this many questions are asked in one animation.
const QUESTION_COUNT: usize = 16;
/// Each question is chosen from the questions of several steps in a row.
const MIN_STEPS_TO_CHOOSE_FROM: usize = 8;
const MAX_STEPS_TO_CHOOSE_FROM: usize = 40;
/// A click may miss a circled cell by this many cells.
const MAX_MISS: f64 = 1.5;

#[derive(Debug, Clone, Default)]
pub struct Quiz {
    pub next: Option<PlannedQuestion>,
    /// The cells that the student has clicked for the current question.
    pub chosen: Vec<Cell>,
    /// The index of the option that the student has picked.
    pub picked: Option<usize>,
    /// The digits that the student has typed, while they could still become more than one option.
    pub typed: String,
    /// How the student did on the current question. It is `None` until the answer is shown.
    pub reply: Option<QuizReply>,
    /// The category of each question whose answer has been shown.
    asked: Vec<Category>,
    /// Whether the first answer at each maze's step was right. Rewinding and answering again does not change the score.
    results: BTreeMap<(usize, usize), bool>,
}

#[derive(Debug, Clone)]
pub struct PlannedQuestion {
    /// The index of the maze that the question is about.
    maze: usize,
    /// The question is asked after this many steps.
    pub step: usize,
    pub question: Question,
    category: Category,
}

/// The category that has come up least is asked next. So no trick, such as "the opposite of the last step", works.
#[derive(Debug, Clone, PartialEq)]
enum Category {
    OneCell,
    AllCells,
    Number,
    Choice { right_option: String, last_step: Option<&'static str> },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum QuizReply {
    Right,
    Wrong,
    Skipped,
}

impl Quiz {
    /// Plans a question at the current step, or else at the first later step that has one.
    pub fn ask_soon(&mut self, mazes: &Mazes) {
        let now = mazes.focused().now.steps_taken;
        self.plan_question(mazes, now..now + 1);
    }

    /// Plans a question far enough ahead that the questions spread over the whole animation.
    pub fn ask_later(&mut self, mazes: &Mazes) {
        let timeline = mazes.focused();
        let gap = timeline.len() / QUESTION_COUNT;
        let step_count = gap.clamp(MIN_STEPS_TO_CHOOSE_FROM, MAX_STEPS_TO_CHOOSE_FROM);
        let first = timeline.now.steps_taken + gap.saturating_sub(step_count / 2).max(1);
        self.plan_question(mazes, first..first + step_count);
    }

    fn plan_question(&mut self, mazes: &Mazes, steps: Range<usize>) {
        let mut dice = dice_for(mazes, steps.start);
        let mut candidates = questions_in(mazes, steps);
        dice.shuffle(&mut candidates);
        self.next = candidates.into_iter().min_by_key(|candidate| self.times_asked(&candidate.category));
        self.chosen.clear();
        self.picked = None;
        self.typed.clear();
        self.reply = None;
    }

    fn times_asked(&self, category: &Category) -> usize {
        self.asked.iter().filter(|&asked| asked == category).count()
    }

    pub fn right_count(&self) -> usize {
        self.results.values().filter(|&&is_right| is_right).count()
    }

    pub fn answered_count(&self) -> usize {
        self.results.len()
    }

    pub fn click(&mut self, grid: &Grid, clicked: Cell) {
        let Some(cell) = self.next.as_ref().and_then(|next| meant_cell(&next.question, grid, clicked)) else {
            return;
        };
        match self.expected_answer() {
            Some(Answer::OneCell(_)) => {
                self.chosen = vec![cell];
                self.submit();
            }
            Some(Answer::AllOf(_)) if self.chosen.contains(&cell) => {
                self.chosen.retain(|&chosen| chosen != cell)
            }
            Some(Answer::AllOf(_)) => self.chosen.push(cell),
            _ => {}
        }
    }

    pub fn choose(&mut self, option: usize) {
        if let Some(Answer::Choice { right, options }) = self.expected_answer()
            && option < options.len()
        {
            self.grade(option == *right);
            self.picked = Some(option);
        }
    }

    /// If the options are numbers, the student types the answer itself. Otherwise 1 picks the first option, and so on.
    pub fn type_digit(&mut self, digit: usize) {
        let Some(Answer::Choice { options, .. }) = self.expected_answer() else { return };
        if !are_numbers(options) {
            if digit > 0 {
                self.choose(digit - 1);
            }
            return;
        }
        let typed = format!("{}{digit}", self.typed);
        let matches: Vec<&String> = options.iter().filter(|option| option.starts_with(&typed)).collect();
        let is_complete = matches == [&typed];
        self.typed = if matches.is_empty() { String::new() } else { typed };
        if is_complete {
            self.submit();
        }
    }

    pub fn wants_a_number(&self) -> bool {
        matches!(self.expected_answer(), Some(Answer::Choice { options, .. }) if are_numbers(options))
    }

    /// Whether the student has clicked a cell or typed a digit for this question.
    pub fn has_begun_to_answer(&self) -> bool {
        !self.chosen.is_empty() || !self.typed.is_empty()
    }

    /// Checks the cells that the student has chosen, or the number that the student has typed.
    pub fn submit(&mut self) {
        match self.expected_answer() {
            Some(Answer::Choice { options, .. }) => {
                if let Some(option) = options.iter().position(|option| *option == self.typed) {
                    self.choose(option);
                }
            }
            Some(answer) if !self.chosen.is_empty() => {
                let right_cells = answer.cells();
                let has_them_all = right_cells.iter().all(|cell| self.chosen.contains(cell));
                self.grade(has_them_all && right_cells.len() == self.chosen.len());
            }
            _ => {}
        }
    }

    /// Shows the answer to a student who has not given one. The score does not change.
    pub fn skip(&mut self) {
        if self.reply.is_none() {
            self.show_answer(QuizReply::Skipped);
        }
    }

    /// The right answer to the current question, as long as the student can still give it.
    fn expected_answer(&self) -> Option<&Answer> {
        if self.reply.is_some() {
            return None;
        }
        Some(&self.next.as_ref()?.question.answer)
    }

    fn grade(&mut self, is_right: bool) {
        self.show_answer(if is_right { QuizReply::Right } else { QuizReply::Wrong });
        if let Some(next) = &self.next {
            self.results.entry((next.maze, next.step)).or_insert(is_right);
        }
    }

    fn show_answer(&mut self, reply: QuizReply) {
        self.reply = Some(reply);
        if let Some(next) = &self.next {
            self.asked.push(next.category.clone());
        }
    }
}

/// One question for each of these steps. If they have none, the search goes on to the first step that has one.
///
/// A step always gets the same question, whatever was asked before. So a link needs only the step to ask it again.
fn questions_in(mazes: &Mazes, steps: Range<usize>) -> Vec<PlannedQuestion> {
    let timeline = mazes.focused();
    let mut before = timeline.clone();
    let mut after = timeline.clone();
    let mut found = Vec::new();
    for step in steps.start..timeline.len() {
        if step >= steps.end && !found.is_empty() {
            break;
        }
        before.seek(step);
        after.seek(step + 1);
        // An algorithm cannot ask about a step of the algorithm that follows it.
        if after.now.algorithm_start != before.now.algorithm_start {
            continue;
        }
        let Some(next_step) = after.now.last_step else { continue };
        let mut questions = before.now.algorithm.questions(before.now.moment(), next_step);
        dice_for(mazes, step).shuffle(&mut questions);
        if let Some(question) = questions.into_iter().next() {
            let category = category_of(&question, before.now.last_step);
            found.push(PlannedQuestion { maze: mazes.focus, step, question, category });
        }
    }
    found
}

/// If a question circles some cells, only those are answers. A finger that just misses one of them still picks it.
fn meant_cell(question: &Question, grid: &Grid, clicked: Cell) -> Option<Cell> {
    if question.candidates.is_empty() || question.candidates.contains(&clicked) {
        return Some(clicked);
    }
    let distance = |cell: Cell| grid.center(cell).distance(grid.center(clicked));
    let near: Vec<Cell> =
        question.candidates.iter().copied().filter(|&cell| distance(cell) < MAX_MISS).collect();
    if near.len() == 1 { Some(near[0]) } else { None }
}

fn dice_for(mazes: &Mazes, step: usize) -> Dice {
    Dice::from_number((step + mazes.focused().len()) as u64)
}

fn are_numbers(options: &[String]) -> bool {
    options.iter().all(|option| option.parse::<u32>().is_ok())
}

fn category_of(question: &Question, last_step: Option<Step>) -> Category {
    match &question.answer {
        Answer::OneCell(_) => Category::OneCell,
        Answer::AllOf(_) => Category::AllCells,
        Answer::Choice { options, .. } if are_numbers(options) => Category::Number,
        Answer::Choice { options, right } => {
            Category::Choice { right_option: options[*right].clone(), last_step: last_step.map(Step::word) }
        }
    }
}

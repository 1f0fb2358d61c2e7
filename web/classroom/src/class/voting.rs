//! Runs the vote: the teacher asks a question, each student answers once in each round, and the answers are counted.
//!
//! The questions are saved in one file. Each student's answers are saved beside their other files, so that they move
//! with the student, and so that 200 votes need not wait for one another.

use std::collections::BTreeMap;
use std::sync::{Arc, RwLock};

use axum::body::Bytes;
use axum::http::StatusCode;
use serde::Serialize;

use super::StudentWork;
use super::folder::ClassFolder;
use super::layout::{QUESTIONS_FILE, SHEET_FILE};
use super::progress::now;
use super::questions::{Answer, Question, Stage};
use super::roster_store::RosterStore;
use super::sheet::{PreparedSheet, Sheet};
use crate::error::{ApiError, Result};

pub struct Voting {
    folder: Arc<ClassFolder>,
    roster: Arc<RosterStore>,
    /// A change replaces the whole state, so reading it never waits for the disk.
    state: RwLock<State>,
    /// Votes share this lock, and a change of the question holds it alone. So no vote is accepted after the tally.
    change_lock: RwLock<()>,
}

#[derive(Clone)]
struct State {
    /// Only the last question can be on show.
    questions: Arc<Vec<Question>>,
    sheet: Option<Arc<PreparedSheet>>,
}

#[derive(Serialize)]
pub struct QuestionStatus {
    id: String,
    round: u32,
    stage: Stage,
    /// There is no solution before the teacher shows it.
    solution: Option<Solution>,
}

#[derive(Serialize)]
struct Solution {
    answer: Answer,
    why: String,
}

#[derive(Serialize)]
pub struct StudentsQuestion {
    #[serde(flatten)]
    status: QuestionStatus,
    /// This is the student's answer in this round. Once the solution is shown, it is the answer that counts.
    vote: Option<Answer>,
}

/// This has no names, because it is for the projector.
#[derive(Serialize)]
pub struct TeachersQuestion {
    #[serde(flatten)]
    status: QuestionStatus,
    answered: usize,
    /// This counts the students who are here or have answered.
    expected: usize,
    /// Each round has a tally, except a round in which the students are still voting.
    tallies: Vec<Tally>,
    /// Once the solution is shown, this says how many of the students' last answers are right.
    right: Option<usize>,
}

/// How many students have chosen each cell or option.
type Tally = BTreeMap<u32, usize>;

impl State {
    fn on_show(&self) -> Option<(&Question, &PreparedSheet)> {
        let question = self.questions.last()?;
        let sheet = self.sheet.as_deref()?;
        if question.is_on_show(now()) && sheet.id == question.id { Some((question, sheet)) } else { None }
    }

    fn on_show_with_id(&self, id: &str) -> Result<(&Question, &PreparedSheet)> {
        match self.on_show() {
            Some((question, sheet)) if question.id == id => Ok((question, sheet)),
            _ => Err(ApiError::new(StatusCode::CONFLICT, "That question is over.")),
        }
    }
}

impl QuestionStatus {
    fn new(question: &Question) -> QuestionStatus {
        let solution = match question.stage {
            Stage::Answer => Some(Solution { answer: question.answer.clone(), why: question.why.clone() }),
            Stage::Voting | Stage::Tally | Stage::Closed => None,
        };
        QuestionStatus { id: question.id.clone(), round: question.round, stage: question.stage, solution }
    }
}

impl Voting {
    pub(super) fn open(folder: &Arc<ClassFolder>, roster: &Arc<RosterStore>) -> toolchain::Result<Voting> {
        let questions =
            folder.read_json(QUESTIONS_FILE, "Delete that file: only the scores of the votes go with it")?;
        // Without its sheet, the last question is simply over.
        let text = folder.read(SHEET_FILE).ok().flatten().unwrap_or_default();
        let sheet = serde_json::from_str::<Sheet>(&text).ok().and_then(|sheet| sheet.prepare().ok());
        Ok(Voting {
            folder: folder.clone(),
            roster: roster.clone(),
            state: RwLock::new(State { questions: Arc::new(questions), sheet: sheet.map(Arc::new) }),
            change_lock: RwLock::default(),
        })
    }

    pub fn questions(&self) -> Arc<Vec<Question>> {
        self.state().questions
    }

    /// The new question takes the place of any that is on show.
    pub fn ask(&self, mut sheet: Sheet, answer: Answer, why: String) -> Result<()> {
        let question = Question::new(sheet.text.clone(), answer, why, now());
        sheet.id = question.id.clone();
        let sheet = sheet.prepare()?;
        sheet.check_is_possible(&question.answer)?;

        let _guard = self.change_lock.write().unwrap();
        self.roster.require_newest_format()?;
        self.folder.write(SHEET_FILE, &String::from_utf8_lossy(&sheet.json))?;
        let mut questions = self.questions().to_vec();
        questions.push(question);
        self.save(questions, Some(Arc::new(sheet)))
    }

    pub fn go_to(&self, id: &str, round: u32, stage: Stage) -> Result<()> {
        let _guard = self.change_lock.write().unwrap();
        let state = self.state();
        match state.on_show_with_id(id) {
            Ok(_) => {}
            Err(_) if stage == Stage::Closed => return Ok(()),
            Err(error) => return Err(error),
        }
        let mut questions = state.questions.to_vec();
        questions.last_mut().expect("a question is on show").go_to(round, stage, now())?;
        let saved = self.save(questions.clone(), state.sheet.clone());
        // Even on a full disk, the teacher must be able to give the students their screens back.
        if saved.is_err() && stage == Stage::Closed {
            *self.state.write().unwrap() = State { questions: Arc::new(questions), ..state };
            return Ok(());
        }
        saved
    }

    pub fn vote(&self, student: &StudentWork, id: &str, round: u32, answer: Answer) -> Result<()> {
        // A device sends its vote again if the network has lost our reply.
        if student.votes().in_round(id, round) == Some(&answer) {
            return Ok(());
        }
        let _guard = self.change_lock.read().unwrap();
        let state = self.state();
        let (question, sheet) = state.on_show_with_id(id)?;
        if question.stage != Stage::Voting || question.round != round {
            return Err(ApiError::new(StatusCode::CONFLICT, "The voting ended before your answer arrived."));
        }
        sheet.check_is_possible(&answer)?;
        student.record_vote(id, round, answer)
    }

    pub fn sheet_json(&self, id: &str) -> Result<Bytes> {
        let state = self.state();
        let (_, sheet) = state.on_show_with_id(id)?;
        Ok(sheet.json.clone())
    }

    pub fn for_student(&self, student: &StudentWork) -> Option<StudentsQuestion> {
        let state = self.state();
        let (question, _) = state.on_show()?;
        let vote = student.votes().on_show(question).cloned();
        Some(StudentsQuestion { status: QuestionStatus::new(question), vote })
    }

    pub fn for_teacher(&self, students: &[Arc<StudentWork>]) -> Option<TeachersQuestion> {
        let state = self.state();
        let (question, _) = state.on_show()?;
        let finished_rounds =
            if question.stage == Stage::Voting { question.round - 1 } else { question.round };
        let mut tallies = vec![Tally::new(); finished_rounds as usize];
        let mut answered = 0;
        let mut expected = 0;
        let mut right = 0;
        for student in students {
            let votes = student.votes();
            for (round, tally) in (1..).zip(&mut tallies) {
                for &choice in votes.in_round(&question.id, round).into_iter().flatten() {
                    *tally.entry(choice).or_default() += 1;
                }
            }
            let vote = votes.on_show(question);
            answered += usize::from(vote.is_some());
            expected += usize::from(vote.is_some() || student.presence.is_here());
            right += usize::from(vote == Some(&question.answer));
        }
        let right = if question.stage == Stage::Answer { Some(right) } else { None };
        Some(TeachersQuestion { status: QuestionStatus::new(question), answered, expected, tallies, right })
    }

    fn state(&self) -> State {
        self.state.read().unwrap().clone()
    }

    fn save(&self, questions: Vec<Question>, sheet: Option<Arc<PreparedSheet>>) -> Result<()> {
        self.folder.write_json(QUESTIONS_FILE, &questions)?;
        *self.state.write().unwrap() = State { questions: Arc::new(questions), sheet };
        Ok(())
    }
}

//! The roster says who is in the class, and who may join. It is the content of class.json.

use std::collections::BTreeSet;

use axum::http::StatusCode;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::names::{self, NameSkeleton};
use super::secrets::{self, ClassCode};
use crate::digest::digest;
use crate::error::{ApiError, Result};
use crate::language::{Language, OfferedLanguages};
use crate::lesson::Lesson;
use crate::limits;

/// A class keeps this format for as long as it holds nothing that a server of this format would lose or misread.
const FIRST_FORMAT: u64 = 1;
/// This format adds Python, own exercises, votes, counts of runs and hints, former names and single solutions.
const NEWEST_FORMAT: u64 = 2;
const ID_LENGTH: usize = 12;

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Roster {
    /// This is the format of the whole folder, and not only of class.json.
    format: u64,
    pub code: ClassCode,
    /// The teacher's requests must have this secret.
    pub secret: String,
    /// New students can join only while the class is open.
    pub is_open: bool,
    /// All the solutions are shown.
    pub shows_solutions: bool,
    /// If not all the solutions are shown, these are.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    solutions: BTreeSet<Lesson>,
    /// This decides only what the page offers. The server saves, marks and exports work in every language.
    #[serde(default, skip_serializing_if = "OfferedLanguages::is_only_rust")]
    languages: OfferedLanguages,
    pub students: Vec<Student>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Student {
    /// A later student with the same name gets a different id.
    pub id: String,
    pub name: String,
    /// The student's card and code may still have a name from before the teacher renamed them.
    #[serde(rename = "formerNames", default, skip_serializing_if = "Vec::is_empty")]
    pub former_names: Vec<String>,
    /// The name of the student's files, without the extension.
    #[serde(rename = "file")]
    pub file_stem: String,
    #[serde(rename = "word")]
    pub password: String,
    /// There is one digest for each device that is signed in. The newest comes first.
    #[serde(rename = "tokens")]
    pub token_digests: Vec<String>,
    #[serde(skip)]
    pub skeleton: NameSkeleton,
}

#[derive(Deserialize)]
pub struct JoinRequest {
    code: String,
    name: String,
    #[serde(rename = "word")]
    password: Option<String>,
}

/// Someone whose request to join has been accepted.
pub enum Applicant {
    New { name: String },
    Returning { id: String },
}

pub enum ParseError {
    Damaged(serde_json::Error),
    NewerFormat(u64),
}

impl Student {
    /// The student gets a new id and a new password, and is not signed in on any device.
    pub fn new(name: String, file_stem: String) -> Student {
        Student {
            id: secrets::random_token()[..ID_LENGTH].to_string(),
            skeleton: NameSkeleton::new(&name),
            name,
            former_names: Vec::new(),
            file_stem,
            password: secrets::random_password(),
            token_digests: Vec::new(),
        }
    }

    /// Makes a student for files whose owner is not in the roster.
    pub fn from_file_stem(file_stem: String) -> Student {
        Student::new(names::from_file_stem(&file_stem), file_stem)
    }

    fn has_had_name(&self, name: &NameSkeleton) -> bool {
        self.skeleton.looks_like(name)
            || self.former_names.iter().any(|former| NameSkeleton::new(former).looks_like(name))
    }
}

impl Roster {
    pub fn new() -> Roster {
        Roster {
            format: FIRST_FORMAT,
            code: ClassCode::random(),
            secret: secrets::random_token(),
            is_open: true,
            shows_solutions: false,
            solutions: BTreeSet::new(),
            languages: OfferedLanguages::default(),
            students: Vec::new(),
        }
    }

    pub fn from_json(text: &str) -> std::result::Result<Roster, ParseError> {
        // An editor on Windows may put a byte order mark at the start of the file.
        let text = text.trim_start_matches('\u{feff}');
        let value: Value = serde_json::from_str(text).map_err(ParseError::Damaged)?;
        if let Some(format) = value["format"].as_u64()
            && format > NEWEST_FORMAT
        {
            return Err(ParseError::NewerFormat(format));
        }
        let mut roster: Roster = serde_json::from_value(value).map_err(ParseError::Damaged)?;
        for student in &mut roster.students {
            student.skeleton = NameSkeleton::new(&student.name);
        }
        Ok(roster)
    }

    pub fn languages(&self) -> &OfferedLanguages {
        &self.languages
    }

    pub fn has_newest_format(&self) -> bool {
        self.format == NEWEST_FORMAT
    }

    /// The format never goes back, because what needed it stays in the folder.
    pub fn use_newest_format(&mut self) {
        self.format = NEWEST_FORMAT;
    }

    pub fn offer_languages(&mut self, languages: OfferedLanguages) {
        if languages.contains(Language::Python) {
            self.use_newest_format();
        }
        self.languages = languages;
    }

    pub fn shows_solution(&self, lesson: &Lesson) -> bool {
        self.shows_solutions || self.solutions.contains(lesson)
    }

    /// The solutions of all other lessons are hidden.
    pub fn show_solutions_of(&mut self, lessons: BTreeSet<Lesson>) {
        if !lessons.is_empty() {
            self.use_newest_format();
        }
        self.shows_solutions = false;
        self.solutions = lessons;
    }

    pub fn rename(&mut self, id: &str, name: &str) -> Result<()> {
        let student = self.student_mut(id)?;
        if student.name != name {
            student.former_names.retain(|former| former != name);
            student.former_names.push(std::mem::replace(&mut student.name, name.into()));
            student.skeleton = NameSkeleton::new(name);
            self.use_newest_format();
        }
        Ok(())
    }

    pub fn student(&self, id: &str) -> Result<&Student> {
        self.students.iter().find(|student| student.id == id).ok_or_else(unknown_student_error)
    }

    pub fn student_mut(&mut self, id: &str) -> Result<&mut Student> {
        self.students.iter_mut().find(|student| student.id == id).ok_or_else(unknown_student_error)
    }

    pub fn student_with_token(&self, token: &str) -> Option<&Student> {
        let token_digest = digest(token);
        self.students.iter().find(|student| student.token_digests.contains(&token_digest))
    }

    pub fn student_with_similar_name(&self, name: &str) -> Option<&Student> {
        let skeleton = NameSkeleton::new(name);
        self.students.iter().find(|student| student.skeleton.looks_like(&skeleton))
    }

    /// Only a wrong code or password gives the status `UNAUTHORIZED`, which the `GuessLimiter` counts as a guess.
    pub fn check_join_request(&self, request: &JoinRequest) -> Result<Applicant> {
        if !secrets::is_typed_correctly(&request.code, &self.code.to_string()) {
            let message = "That is not the class code. Look at it again, or ask your teacher.";
            return Err(ApiError::new(StatusCode::UNAUTHORIZED, message));
        }
        let name = names::parse(&request.name)?;
        let password = request.password.as_deref().unwrap_or_default();
        let skeleton = NameSkeleton::new(&name);
        if !password.trim().is_empty() {
            for student in self.students.iter().filter(|student| student.has_had_name(&skeleton)) {
                if secrets::is_typed_correctly(password, &student.password) {
                    return Ok(Applicant::Returning { id: student.id.clone() });
                }
            }
            let message = "That name and that password do not go together. Your teacher can look both up.";
            return Err(ApiError::new(StatusCode::UNAUTHORIZED, message));
        }
        // A renamed student may type the name that is on their card, and must not get a second account.
        if self.students.iter().any(|student| student.has_had_name(&skeleton)) {
            return Err(name_taken_error());
        }
        if !self.is_open {
            return Err(ApiError::new(
                StatusCode::FORBIDDEN,
                "Joining is closed. Ask your teacher to open it.",
            ));
        }
        Ok(Applicant::New { name })
    }

    pub fn check_not_full(&self) -> Result<()> {
        if self.students.len() >= limits::MAX_STUDENTS {
            let message = format!(
                "The class is full: the limit is {} students. Tell your teacher.",
                limits::MAX_STUDENTS
            );
            return Err(ApiError::new(StatusCode::FORBIDDEN, message));
        }
        Ok(())
    }
}

pub fn unknown_student_error() -> ApiError {
    ApiError::new(StatusCode::NOT_FOUND, "That student is no longer in the class.")
}

pub fn name_taken_error() -> ApiError {
    let message = "The class has that name already, or one that looks like it. \
        If it is you, type your password. If not, add a letter of your last name.";
    ApiError::new(StatusCode::CONFLICT, message).with_details(json!({ "needsWord": true }))
}

//! Who is in the class, and on what terms. It is class.json.

use axum::http::StatusCode;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::names::{self, Looks};
use super::secrets::{self, Code};
use crate::lesson::digest;
use crate::refusal::{Result, refuse};

/// Of the whole folder.
const FORMAT: u64 = 1;

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Roster {
    format: u64,
    pub code: Code,
    pub secret: String,
    pub is_open: bool,
    pub shows_solutions: bool,
    pub students: Vec<Student>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Student {
    /// A later student of the same name has another.
    pub id: String,
    pub name: String,
    /// Of their files, without the ending.
    pub file: String,
    pub word: String,
    /// The digest of each device's token.
    pub tokens: Vec<String>,
    #[serde(skip)]
    pub looks: Looks,
}

#[derive(Deserialize)]
pub struct Knock {
    code: String,
    name: String,
    word: Option<String>,
}

pub enum Arrival {
    New { name: String },
    Back { id: String },
}

pub enum Unreadable {
    Damaged(serde_json::Error),
    /// With its format.
    Newer(u64),
}

impl Student {
    /// With a new id and a new word, and signed in nowhere.
    pub fn new(name: String, file: String) -> Student {
        let id = secrets::token()[..12].to_string();
        Student { id, looks: names::looks(&name), name, file, word: secrets::word(), tokens: Vec::new() }
    }

    /// For work whose owner is in no roster.
    pub fn of_file(stem: String) -> Student {
        Student::new(names::of_file_stem(&stem), stem)
    }
}

impl Roster {
    pub fn new() -> Roster {
        let (code, secret) = (Code::random(), secrets::token());
        Roster { format: FORMAT, code, secret, is_open: true, shows_solutions: false, students: Vec::new() }
    }

    pub fn read(text: &str) -> std::result::Result<Roster, Unreadable> {
        let value: Value =
            serde_json::from_str(text.trim_start_matches('\u{feff}')).map_err(Unreadable::Damaged)?;
        if let Some(newer) = value["format"].as_u64().filter(|&format| format > FORMAT) {
            return Err(Unreadable::Newer(newer));
        }
        let mut roster: Roster = serde_json::from_value(value).map_err(Unreadable::Damaged)?;
        roster.students.iter_mut().for_each(|student| student.looks = names::looks(&student.name));
        Ok(roster)
    }

    pub fn student(&self, id: &str) -> Result<&Student> {
        let found = self.students.iter().find(|student| student.id == id);
        found.ok_or_else(|| refuse(StatusCode::NOT_FOUND, super::GONE))
    }

    pub fn holder_of(&self, token: &str) -> Option<&Student> {
        let digest = digest(token);
        self.students.iter().find(|student| student.tokens.contains(&digest))
    }

    pub fn passing_for(&self, name: &str) -> Option<&Student> {
        let looks = names::looks(name);
        self.students.iter().find(|student| names::look_alike(&student.looks, &looks))
    }

    /// Only a wrong guess is refused as unauthorized.
    pub fn admit(&self, Knock { code, name, word }: &Knock) -> Result<Arrival> {
        let wrong = |sentence| Err(refuse(StatusCode::UNAUTHORIZED, sentence));
        if !secrets::is_typed_right(code, &self.code.to_string()) {
            return wrong("That is not the class code. Look at it again, or ask your teacher.");
        }
        let (name, word) = (names::read(name)?, word.as_deref().filter(|word| !word.trim().is_empty()));
        match (self.passing_for(&name), word) {
            (Some(student), Some(word)) if secrets::is_typed_right(word, &student.word) => {
                Ok(Arrival::Back { id: student.id.clone() })
            }
            (_, Some(_)) => {
                wrong("That name and that word do not go together. Your teacher can look both up.")
            }
            (Some(_), None) => Err(name_is_taken()),
            (None, None) if self.is_open => Ok(Arrival::New { name }),
            (None, None) => {
                Err(refuse(StatusCode::FORBIDDEN, "Joining is closed. Ask your teacher to open it."))
            }
        }
    }
}

pub fn name_is_taken() -> crate::refusal::Refusal {
    let sentence = "The class has that name already, or one that looks like it. \
        If it is you, type your word. If not, add a letter of your last name.";
    refuse(StatusCode::CONFLICT, sentence).with(json!({ "needsWord": true }))
}

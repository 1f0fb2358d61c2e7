//! A class: its roster and its students' work, in memory and in its folder. Whatever writes may block.

pub mod board;
mod desk;
pub mod export;
mod folder;
mod layout;
mod names;
mod opening;
mod progress;
mod removing;
mod roster;
mod secrets;

use std::collections::HashMap;
use std::path::Path;
use std::sync::{Arc, Mutex, RwLock};

use axum::http::StatusCode;

pub use board::Board;
pub use desk::Desk;
pub use progress::Finding;
pub use roster::{Knock, Roster, Student};
pub use secrets::{Code, is_the_same, token};

use crate::lesson::digest;
use crate::limits;
use crate::refusal::{Result, refuse};
use folder::Folder;
use roster::Arrival;

const GONE: &str = "That student is no longer in the class.";

pub struct Class {
    folder: Arc<Folder>,
    /// A change is made to a copy, so nobody waits for the disk to be let in.
    roster: RwLock<Arc<Roster>>,
    changing: Mutex<()>,
    /// By their students' ids.
    desks: RwLock<HashMap<String, Arc<Desk>>>,
}

/// What a teacher changes. The rest stays.
#[derive(Default)]
pub struct Rules {
    pub code: Option<Code>,
    pub is_open: Option<bool>,
    pub shows_solutions: Option<bool>,
}

impl Class {
    pub fn open(path: &Path, may_repair: bool) -> toolchain::Result<Class> {
        let open = || -> toolchain::Result<Class> {
            let folder = Arc::new(Folder::open(path)?);
            let roster = opening::open_roster(&folder, may_repair)?;
            let desk =
                |student: &Student| Ok((student.id.clone(), Arc::new(Desk::open(&folder, &student.file)?)));
            let desks = RwLock::new(roster.students.iter().map(desk).collect::<toolchain::Result<_>>()?);
            Ok(Class { folder, roster: RwLock::new(roster.into()), changing: Mutex::default(), desks })
        };
        Ok(open().map_err(|why| format!("Cannot use the folder \"{}\": {why}.", path.display()))?)
    }

    pub fn roster(&self) -> Arc<Roster> {
        self.roster.read().expect("no holder panics").clone()
    }

    pub fn desk(&self, id: &str) -> Result<Arc<Desk>> {
        let desk = self.desks.read().expect("no holder panics").get(id).cloned();
        desk.ok_or_else(|| refuse(StatusCode::NOT_FOUND, GONE))
    }

    pub fn set_rules(&self, Rules { code, is_open, shows_solutions }: Rules) -> Result<()> {
        self.change(|roster| {
            roster.code = code.unwrap_or_else(|| roster.code.clone());
            roster.is_open = is_open.unwrap_or(roster.is_open);
            roster.shows_solutions = shows_solutions.unwrap_or(roster.shows_solutions);
            Ok(())
        })
    }

    /// Gives the student, and a token for their device.
    pub fn let_in(&self, arrival: Arrival) -> Result<(Student, String)> {
        self.change(|roster| {
            let id = match arrival {
                Arrival::Back { id } => id,
                Arrival::New { name } => self.enroll(roster, name)?,
            };
            let (mut student, token) = (roster.student(&id)?.clone(), secrets::token());
            student.tokens.insert(0, digest(&token));
            student.tokens.truncate(limits::DEVICES);
            roster
                .students
                .iter_mut()
                .filter(|other| other.id == id)
                .for_each(|other| *other = student.clone());
            Ok((student, token))
        })
    }

    fn enroll(&self, roster: &mut Roster, name: String) -> Result<String> {
        // Two may have asked for one name at one moment.
        if roster.passing_for(&name).is_some() {
            return Err(roster::name_is_taken());
        }
        check_there_is_room(roster)?;
        let stem = self.free_stem(roster, &name);
        let student = Student::new(name, stem);
        let id = student.id.clone();
        self.add(roster, student)?;
        Ok(id)
    }

    /// Nobody is given a file that is there already.
    fn free_stem(&self, roster: &Roster, name: &str) -> String {
        let is_free = |stem: &String| {
            let has_files =
                layout::possible_files(&self.folder, "", stem).iter().any(|file| self.folder.has(file));
            !has_files && roster.students.iter().all(|other| other.file.to_lowercase() != stem.to_lowercase())
        };
        let stem = names::file_stem(name);
        let numbered = (2..).map(|number| format!("{stem} ({number})"));
        [stem.clone()].into_iter().chain(numbered).find(is_free).expect("the numbers go on")
    }

    fn add(&self, roster: &mut Roster, student: Student) -> Result<()> {
        self.folder.check_it_is_in_place()?;
        let desk = Desk::open(&self.folder, &student.file).map_err(|why| {
            refuse(StatusCode::CONFLICT, format!("The class's folder cannot be used: {why}."))
        })?;
        let mut desks = self.desks.write().expect("no holder panics");
        // A join that could not be saved has left its desk behind.
        desks.retain(|id, _| roster.student(id).is_ok());
        desks.insert(student.id.clone(), Arc::new(desk));
        roster.students.push(student);
        Ok(())
    }

    pub fn sign_out(&self, token: &str) -> Result<()> {
        let digest = digest(token);
        self.change(|roster| {
            roster.students.iter_mut().for_each(|student| student.tokens.retain(|other| *other != digest));
            Ok(())
        })
    }

    fn change<T>(&self, change: impl FnOnce(&mut Roster) -> Result<T>) -> Result<T> {
        let _alone = self.changing.lock().expect("no holder panics");
        let mut roster = Roster::clone(&self.roster());
        let outcome = change(&mut roster)?;
        opening::save(&self.folder, &roster)?;
        *self.roster.write().expect("no holder panics") = roster.into();
        Ok(outcome)
    }
}

fn check_there_is_room(roster: &Roster) -> Result<()> {
    if roster.students.len() < limits::STUDENTS {
        return Ok(());
    }
    let sentence =
        format!("The class is full: the limit is {} students. Tell your teacher.", limits::STUDENTS);
    Err(refuse(StatusCode::FORBIDDEN, sentence))
}

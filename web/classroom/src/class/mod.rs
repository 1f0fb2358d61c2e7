//! A class: its roster and its students' work, in memory and in its folder. Whatever writes may block.

pub mod board;
mod desk;
pub mod export;
mod folder;
mod names;
mod progress;
mod roster;
mod secrets;

use std::collections::HashMap;
use std::io;
use std::path::Path;
use std::sync::{Arc, Mutex, RwLock};

use axum::http::StatusCode;

pub use board::Board;
pub use desk::Desk;
pub use progress::Finding;
pub use roster::{Knock, Roster, Student};
pub use secrets::{Code, is_the_same};

use crate::lesson::digest;
use crate::limits;
use crate::refusal::{Refusal, Result, refuse};
use folder::{Folder, ROSTER};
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
    pub fn open(path: &Path) -> site::Result<Class> {
        let open = || -> site::Result<Class> {
            let folder = Arc::new(Folder::open(path)?);
            let roster =
                folder.read(ROSTER)?.map_or_else(|| Ok(Roster::new()), |text| Roster::read(&text))?;
            if !folder.has(ROSTER) {
                folder.write_json(ROSTER, &roster).or(Err("nothing can be saved in it"))?;
            }
            let desk =
                |student: &Student| Ok((student.id.clone(), Arc::new(Desk::open(&folder, &student.file)?)));
            let desks = RwLock::new(roster.students.iter().map(desk).collect::<site::Result<_>>()?);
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
        if roster.students.len() >= limits::STUDENTS {
            let sentence =
                format!("The class is full: the limit is {} students. Tell your teacher.", limits::STUDENTS);
            return Err(refuse(StatusCode::FORBIDDEN, sentence));
        }
        // Nobody is given a file that is there already.
        let is_free = |file: &String| {
            !Desk::is_in_use(&self.folder, file)
                && roster.students.iter().all(|other| other.file.to_lowercase() != file.to_lowercase())
        };
        let stem = names::file_stem(&name);
        let mut files = [stem.clone()].into_iter().chain((2..).map(|number| format!("{stem} ({number})")));
        let (id, file) =
            (secrets::token()[..12].to_string(), files.find(is_free).expect("the numbers go on"));
        let desk = Arc::new(Desk::new(&self.folder, &file));
        let looks = names::looks(&name);
        roster.students.push(Student {
            id: id.clone(),
            name,
            file,
            word: secrets::word(),
            tokens: Vec::new(),
            looks,
        });
        let mut desks = self.desks.write().expect("no holder panics");
        // A join that could not be saved has left its desk behind.
        desks.retain(|id, _| roster.student(id).is_ok());
        desks.insert(id.clone(), desk);
        Ok(id)
    }

    pub fn sign_out(&self, token: &str) -> Result<()> {
        let digest = digest(token);
        self.change(|roster| {
            roster.students.iter_mut().for_each(|student| student.tokens.retain(|other| *other != digest));
            Ok(())
        })
    }

    /// Their work is set aside, and not deleted.
    pub fn remove(&self, id: &str) -> Result<()> {
        let desk = self.desk(id)?;
        self.change(|roster| {
            roster.students.retain(|student| student.id != id);
            Ok(())
        })?;
        self.desks.write().expect("no holder panics").remove(id);
        desk.clear_into(&format!("removed/{id}"))
    }

    /// It works in the system's temporary folder, which may be on another disk.
    pub fn compiler_failed(&self, error: &io::Error) -> Refusal {
        self.folder.failed_in(&std::env::temp_dir(), "compiled", error)
    }

    fn change<T>(&self, change: impl FnOnce(&mut Roster) -> Result<T>) -> Result<T> {
        let _alone = self.changing.lock().expect("no holder panics");
        let mut roster = Roster::clone(&self.roster());
        let outcome = change(&mut roster)?;
        self.folder.write_json(ROSTER, &roster)?;
        *self.roster.write().expect("no holder panics") = roster.into();
        Ok(outcome)
    }
}

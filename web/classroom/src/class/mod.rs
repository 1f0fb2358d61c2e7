//! A class: its roster and its students' work, both in memory and in the class's folder.
//!
//! A function here that changes something waits for the disk, so async code calls it on another thread.

pub mod board;
pub mod export;
mod folder;
pub mod gradebook;
mod layout;
mod names;
mod presence;
mod progress;
pub mod questions;
mod removed;
mod renaming;
mod roster;
mod roster_file;
mod roster_store;
pub mod secrets;
pub mod sheet;
#[cfg(test)]
mod tests;
mod votes;
pub mod voting;
mod work;

use std::collections::{BTreeSet, HashMap};
use std::path::Path;
use std::sync::{Arc, RwLock};

use axum::http::StatusCode;

pub use progress::{Verdict, latest_exercise};
pub use roster::JoinRequest;
pub use work::StudentWork;

use crate::digest::digest;
use crate::error::{ApiError, Result};
use crate::language::OfferedLanguages;
use crate::lesson::Lesson;
use crate::limits;
use folder::ClassFolder;
use roster::{Applicant, Roster, Student};
use roster_store::RosterStore;
use secrets::ClassCode;
use voting::Voting;

pub struct Class {
    folder: Arc<ClassFolder>,
    roster: Arc<RosterStore>,
    pub voting: Voting,
    work_by_student_id: RwLock<HashMap<String, Arc<StudentWork>>>,
}

/// The teacher's changes to the rules of the class. A field that is `None` stays as it is.
#[derive(Default)]
pub struct RuleChanges {
    pub code: Option<ClassCode>,
    pub is_open: Option<bool>,
    /// This shows or hides all the solutions.
    pub shows_solutions: Option<bool>,
    /// This shows the solutions of these lessons, and hides the others.
    pub solutions: Option<BTreeSet<Lesson>>,
    pub languages: Option<OfferedLanguages>,
}

impl Class {
    pub fn open(path: &Path, may_repair: bool) -> toolchain::Result<Class> {
        Class::load(path, may_repair)
            .map_err(|error| format!("Cannot use the folder \"{}\": {error}.", path.display()).into())
    }

    fn load(path: &Path, may_repair: bool) -> toolchain::Result<Class> {
        let folder = Arc::new(ClassFolder::open(path)?);
        let roster = Arc::new(RosterStore::open(&folder, may_repair)?);
        let mut work_by_student_id = HashMap::new();
        for student in &roster.get().students {
            let work = StudentWork::open(&folder, &roster, &student.file_stem)?;
            work_by_student_id.insert(student.id.clone(), Arc::new(work));
        }
        Ok(Class {
            voting: Voting::open(&folder, &roster)?,
            folder,
            roster,
            work_by_student_id: RwLock::new(work_by_student_id),
        })
    }

    pub fn roster(&self) -> Arc<Roster> {
        self.roster.get()
    }

    pub fn student_work(&self, id: &str) -> Result<Arc<StudentWork>> {
        let work = self.work_by_student_id.read().unwrap().get(id).cloned();
        work.ok_or_else(roster::unknown_student_error)
    }

    pub fn all_work(&self) -> Vec<Arc<StudentWork>> {
        self.work_by_student_id.read().unwrap().values().cloned().collect()
    }

    /// The folder keeps the work on an own exercise even after the teacher has deleted that exercise.
    pub fn has_work_on(&self, lesson: &Lesson) -> bool {
        self.folder.has(&lesson.folder_name())
    }

    /// If work is not being saved at the moment, this says why.
    pub fn disk_warning(&self) -> Option<String> {
        self.folder.warning()
    }

    pub fn change_rules(&self, changes: RuleChanges) -> Result<()> {
        self.roster.update(|roster| {
            if let Some(code) = changes.code {
                roster.code = code;
            }
            if let Some(is_open) = changes.is_open {
                roster.is_open = is_open;
            }
            if let Some(shows_solutions) = changes.shows_solutions {
                roster.show_solutions_of(BTreeSet::new());
                roster.shows_solutions = shows_solutions;
            }
            if let Some(lessons) = changes.solutions {
                roster.show_solutions_of(lessons);
            }
            if let Some(languages) = changes.languages {
                roster.offer_languages(languages);
            }
            Ok(())
        })
    }

    /// Returns the student, and a new token for their device.
    pub fn sign_in(&self, applicant: Applicant) -> Result<(Student, String)> {
        self.roster.update(|roster| {
            let id = match applicant {
                Applicant::Returning { id } => id,
                Applicant::New { name } => self.enroll(roster, name)?,
            };
            let token = secrets::random_token();
            let student = roster.student_mut(&id)?;
            student.token_digests.insert(0, digest(&token));
            student.token_digests.truncate(limits::MAX_DEVICES);
            Ok((student.clone(), token))
        })
    }

    pub fn sign_out(&self, token: &str) -> Result<()> {
        let token_digest = digest(token);
        self.roster.update(|roster| {
            for student in &mut roster.students {
                student.token_digests.retain(|other| *other != token_digest);
            }
            Ok(())
        })
    }

    /// The student's files are moved aside, and never deleted.
    pub fn remove_student(&self, id: &str) -> Result<()> {
        let work = self.student_work(id)?;
        let student = self.roster.update(|roster| {
            let mut student = roster.student(id)?.clone();
            student.token_digests.clear();
            removed::save_entry(&self.folder, &student)?;
            roster.students.retain(|other| other.id != id);
            Ok(student)
        })?;
        self.work_by_student_id.write().unwrap().remove(id);
        work.close();
        removed::move_files_aside(&self.folder, &student)
    }

    /// Returns the removed students in the order of their names.
    pub fn removed_students(&self) -> Vec<Student> {
        removed::students(&self.folder, &self.roster())
    }

    /// The files are copied first and deleted last, so that a failure in between loses nothing.
    pub fn restore_student(&self, id: &str) -> Result<()> {
        self.roster.update(|roster| {
            let Some(student) = self.removed_students().into_iter().find(|student| student.id == id) else {
                return Err(ApiError::new(StatusCode::NOT_FOUND, "That student is not among the removed."));
            };
            if let Some(other) = roster.student_with_similar_name(&student.name) {
                let message = format!(
                    "The class already has a student named {}. Rename that student first.",
                    other.name
                );
                return Err(ApiError::new(StatusCode::CONFLICT, message));
            }
            roster.check_not_full()?;
            let file_stem = self.unused_file_stem(roster, &student.name);
            removed::copy_files_back(&self.folder, &student, &file_stem)?;
            self.add_student(roster, Student { file_stem, ..student })
        })?;
        removed::delete_folder(&self.folder, id)
    }

    /// Adds a new student, and returns their id.
    fn enroll(&self, roster: &mut Roster, name: String) -> Result<String> {
        // The name was free when the request was checked, but another student may have taken it since.
        if roster.student_with_similar_name(&name).is_some() {
            return Err(roster::name_taken_error());
        }
        roster.check_not_full()?;
        let file_stem = self.unused_file_stem(roster, &name);
        let student = Student::new(name, file_stem);
        let id = student.id.clone();
        self.add_student(roster, student)?;
        Ok(id)
    }

    /// Returns a stem such as `Ada` or `Ada (2)`, so that no student is given files that are already there.
    fn unused_file_stem(&self, roster: &Roster, name: &str) -> String {
        let plain_stem = names::to_file_stem(name);
        let mut stem = plain_stem.clone();
        let mut number = 1;
        while self.is_file_stem_used(roster, &stem) {
            number += 1;
            stem = format!("{plain_stem} ({number})");
        }
        stem
    }

    fn is_file_stem_used(&self, roster: &Roster, stem: &str) -> bool {
        let has_files =
            layout::possible_files(&self.folder, "", stem).iter().any(|file| self.folder.has(file));
        // Windows and macOS ignore letter case in the names of files.
        has_files || roster.students.iter().any(|other| other.file_stem.to_lowercase() == stem.to_lowercase())
    }

    fn add_student(&self, roster: &mut Roster, student: Student) -> Result<()> {
        self.folder.check_not_moved()?;
        let work = StudentWork::open(&self.folder, &self.roster, &student.file_stem).map_err(|error| {
            ApiError::new(StatusCode::CONFLICT, format!("The class's folder cannot be used: {error}."))
        })?;
        let mut work_by_student_id = self.work_by_student_id.write().unwrap();
        // If the roster could not be saved after an earlier call, that call's entry is still in the map.
        work_by_student_id.retain(|id, _| roster.student(id).is_ok());
        work_by_student_id.insert(student.id.clone(), Arc::new(work));
        roster.students.push(student);
        Ok(())
    }
}

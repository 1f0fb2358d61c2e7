//! Takes a student out of the class, and brings them back. Their work is set aside, and never deleted.

use axum::http::StatusCode;

use super::layout::{self, REMOVED};
use super::{Class, Student, names};
use crate::refusal::{Result, refuse};

/// In a removed student's folder, it has their entry of the roster.
const ENTRY: &str = "student.json";

impl Class {
    pub fn remove(&self, id: &str) -> Result<()> {
        let desk = self.desk(id)?;
        let aside = format!("{REMOVED}/{id}/");
        let student = self.change(|roster| {
            let student = Student { tokens: Vec::new(), ..roster.student(id)?.clone() };
            self.folder.write_json(&format!("{aside}{ENTRY}"), &student)?;
            roster.students.retain(|student| student.id != id);
            Ok(student)
        })?;
        self.desks.write().expect("no holder panics").remove(id);
        desk.close();
        for file in layout::possible_files(&self.folder, "", &student.file) {
            if self.folder.has(&file) {
                self.folder.rename(&file, &format!("{aside}{file}"))?;
            }
        }
        Ok(())
    }

    /// In the order of their names.
    pub fn removed(&self) -> Vec<Student> {
        let roster = self.roster();
        let ids = self.folder.names_in(REMOVED).into_iter().filter(|id| roster.student(id).is_err());
        let mut students: Vec<Student> = ids.filter_map(|id| self.removed_student(id)).collect();
        students.sort_by_cached_key(|student| names::for_sorting(&student.name));
        students
    }

    /// If their folder has no entry, the names of their files say who they are.
    fn removed_student(&self, id: String) -> Option<Student> {
        let aside = format!("{REMOVED}/{id}/");
        let entry = self.folder.read(&format!("{aside}{ENTRY}")).ok()?;
        let student = match entry.and_then(|entry| serde_json::from_str(&entry).ok()) {
            Some(student) => student,
            None => Student::of_file(layout::stems_in(&self.folder, &aside).pop_first()?),
        };
        Some(Student { id, looks: names::looks(&student.name), ..student })
    }

    /// The files are copied first and removed last, so a failure in between loses nothing.
    pub fn bring_back(&self, id: &str) -> Result<()> {
        let aside = format!("{REMOVED}/{id}/");
        self.change(|roster| {
            let student = self.removed().into_iter().find(|student| student.id == id);
            let student = student
                .ok_or_else(|| refuse(StatusCode::NOT_FOUND, "That student is not among the removed."))?;
            if let Some(other) = roster.passing_for(&student.name) {
                let sentence =
                    format!("Another student has joined as {}. Remove that one first.", other.name);
                return Err(refuse(StatusCode::CONFLICT, sentence));
            }
            super::check_there_is_room(roster)?;
            let stem = self.free_stem(roster, &student.name);
            let old_files = layout::possible_files(&self.folder, &aside, &student.file);
            for (old, new) in old_files.iter().zip(layout::possible_files(&self.folder, &aside, &stem)) {
                if let Some(text) = self.folder.read(&format!("{aside}{old}"))? {
                    self.folder.write(&new, &text)?;
                }
            }
            self.add(roster, Student { file: stem, ..student })
        })?;
        self.folder.remove_folder(&aside)
    }
}

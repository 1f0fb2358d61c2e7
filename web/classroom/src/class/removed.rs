//! Keeps the files of removed students, each in a folder `removed/ID/`, so that the teacher can restore them.

use super::folder::ClassFolder;
use super::layout::{self, REMOVED_FOLDER};
use super::names::{self, NameSkeleton};
use super::roster::{Roster, Student};
use crate::error::Result;

fn student_folder(id: &str) -> String {
    format!("{REMOVED_FOLDER}/{id}/")
}

/// This file holds the entry that the student had in the roster.
fn entry_file(id: &str) -> String {
    format!("{}student.json", student_folder(id))
}

pub fn save_entry(folder: &ClassFolder, student: &Student) -> Result<()> {
    folder.write_json(&entry_file(&student.id), student)
}

pub fn move_files_aside(folder: &ClassFolder, student: &Student) -> Result<()> {
    let base = student_folder(&student.id);
    for file in layout::possible_files(folder, "", &student.file_stem) {
        if folder.has(&file) {
            folder.rename(&file, &format!("{base}{file}"))?;
        }
    }
    Ok(())
}

pub fn copy_files_back(folder: &ClassFolder, student: &Student, new_stem: &str) -> Result<()> {
    layout::copy_files(folder, &student_folder(&student.id), &student.file_stem, new_stem)
}

pub fn delete_folder(folder: &ClassFolder, id: &str) -> Result<()> {
    folder.remove_folder(&student_folder(id))
}

/// Returns the removed students in the order of their names.
pub fn students(folder: &ClassFolder, roster: &Roster) -> Vec<Student> {
    let mut students = Vec::new();
    for id in folder.list(REMOVED_FOLDER) {
        let is_in_class = roster.student(&id).is_ok();
        if !is_in_class && let Some(student) = read_student(folder, id) {
            students.push(student);
        }
    }
    students.sort_by_cached_key(|student| names::sort_key(&student.name));
    students
}

/// If the student's entry is missing or damaged, the names of their files say who they are.
fn read_student(folder: &ClassFolder, id: String) -> Option<Student> {
    let entry = folder.read(&entry_file(&id)).ok()?.unwrap_or_default();
    let mut student = match serde_json::from_str(&entry) {
        Ok(student) => student,
        Err(_) => Student::from_file_stem(layout::stems_in(folder, &student_folder(&id)).pop_first()?),
    };
    student.id = id;
    student.skeleton = NameSkeleton::new(&student.name);
    Some(student)
}

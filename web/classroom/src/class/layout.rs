//! Says which file in the class's folder holds what. docs/classroom.md has the same as a table.
//!
//! All files of one student have the same stem, such as `Ada` in `05/Ada.rs` and `05/Ada.py`. The stem is made from the
//! student's name. A parameter `base` is empty for the class's own folder. For a removed student's folder, it ends with
//! a slash.

use std::collections::BTreeSet;

use super::folder::ClassFolder;
use crate::error::Result;
use crate::language::Language;
use crate::lesson::{Exercise, Lesson, OWN_FOLDER};

/// This folder has a folder for each removed student, which is laid out like the class's own.
pub const REMOVED_FOLDER: &str = "removed";
/// This file has every question that the teacher has asked, with its answer.
pub const QUESTIONS_FILE: &str = "questions/asked.json";
/// This file has the picture and the choices of the last question.
pub const SHEET_FILE: &str = "questions/sheet.json";
const VOTES_FOLDER: &str = "votes";

/// The work file has the latest text that the student has saved.
pub fn work_file(stem: &str, exercise: &Exercise) -> String {
    format!("{}/{stem}{}", exercise.lesson.folder_name(), exercise.language.extension())
}

/// The passing file has the latest text that has passed.
pub fn passing_file(stem: &str, exercise: &Exercise) -> String {
    format!("passed/{}", work_file(stem, exercise))
}

/// Python's files have a folder of their own, because `Ada.py.json` could belong to a student named `Ada.py`.
pub fn progress_file(stem: &str, language: Language) -> String {
    match language {
        Language::Rust => format!("progress/{stem}.json"),
        Language::Python => format!("progress/python/{stem}.json"),
    }
}

pub fn votes_file(stem: &str) -> String {
    format!("{VOTES_FOLDER}/{stem}.json")
}

/// Returns every file that a student could have under `base`, in the lessons that anyone has begun.
pub fn possible_files(folder: &ClassFolder, base: &str, stem: &str) -> Vec<String> {
    files_for(stem, &exercises_in(folder, base))
}

fn files_for(stem: &str, exercises: &BTreeSet<Exercise>) -> Vec<String> {
    let mut files = vec![votes_file(stem)];
    for language in Language::ALL {
        files.push(progress_file(stem, language));
    }
    for exercise in exercises {
        files.push(work_file(stem, exercise));
        files.push(passing_file(stem, exercise));
    }
    files
}

/// Copies a student's files from under `base` into the class's own folder, where they get the new stem.
pub fn copy_files(folder: &ClassFolder, base: &str, old_stem: &str, new_stem: &str) -> Result<()> {
    // Both lists are made from one look at the folder, to which another student may add a lesson at any moment.
    let exercises = exercises_in(folder, base);
    for (old_file, new_file) in files_for(old_stem, &exercises).iter().zip(files_for(new_stem, &exercises)) {
        folder.copy(&format!("{base}{old_file}"), &new_file)?;
    }
    Ok(())
}

/// Returns the exercises of all lessons that have a folder under `base`.
pub fn exercises_in(folder: &ClassFolder, base: &str) -> BTreeSet<Exercise> {
    let mut names = Vec::new();
    for parent in [base.to_string(), format!("{base}passed/")] {
        names.extend(folder.list(&parent));
        for name in folder.list(&format!("{parent}{OWN_FOLDER}")) {
            names.push(format!("{OWN_FOLDER}/{name}"));
        }
    }
    names
        .iter()
        .filter_map(|name| Lesson::from_folder_name(name))
        .flat_map(|lesson| lesson.exercises())
        .collect()
}

/// Returns the stems of all students who have saved work or votes under `base`.
pub fn stems_in(folder: &ClassFolder, base: &str) -> BTreeSet<String> {
    let mut stems = BTreeSet::new();
    for exercise in exercises_in(folder, base) {
        stems.extend(stems_with_work(folder, base, &exercise));
    }
    for name in folder.list(&format!("{base}{VOTES_FOLDER}")) {
        stems.extend(name.strip_suffix(".json").map(String::from));
    }
    stems
}

/// Returns the languages in which anyone in the class has saved work.
pub fn languages_with_work(folder: &ClassFolder) -> BTreeSet<Language> {
    let mut languages = BTreeSet::new();
    for exercise in exercises_in(folder, "") {
        if !stems_with_work(folder, "", &exercise).is_empty() {
            languages.insert(exercise.language);
        }
    }
    languages
}

fn stems_with_work(folder: &ClassFolder, base: &str, exercise: &Exercise) -> Vec<String> {
    let names = folder.list(&format!("{base}{}", exercise.lesson.folder_name()));
    let stems = names.iter().filter_map(|name| name.strip_suffix(exercise.language.extension()));
    stems.map(String::from).collect()
}

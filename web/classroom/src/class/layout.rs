//! Says which file in the class's folder holds what. docs/classroom.md has the same as a table.
//!
//! All files of one student have the same stem, such as `Ada` in `05/Ada.rs` and `05/Ada.py`. The stem is made from the
//! student's name. A parameter `base` is empty for the class's own folder. For a removed student's folder, it ends with
//! a slash.

use std::collections::BTreeSet;

use super::folder::ClassFolder;
use crate::language::Language;
use crate::lesson::{Exercise, Lesson};

/// This folder has a folder for each removed student, which is laid out like the class's own.
pub const REMOVED_FOLDER: &str = "removed";

/// The work file has the latest text that the student has saved.
pub fn work_file(stem: &str, exercise: Exercise) -> String {
    format!("{}/{stem}{}", exercise.lesson.folder_name(), exercise.language.extension())
}

/// The passing file has the latest text that has passed.
pub fn passing_file(stem: &str, exercise: Exercise) -> String {
    format!("passed/{}", work_file(stem, exercise))
}

/// Python's files have a folder of their own, because `Ada.py.json` could belong to a student named `Ada.py`.
pub fn progress_file(stem: &str, language: Language) -> String {
    match language {
        Language::Rust => format!("progress/{stem}.json"),
        Language::Python => format!("progress/python/{stem}.json"),
    }
}

/// Returns every file that a student could have under `base`, in the lessons that anyone has begun.
pub fn possible_files(folder: &ClassFolder, base: &str, stem: &str) -> Vec<String> {
    let mut files = Vec::new();
    for language in Language::ALL {
        files.push(progress_file(stem, language));
    }
    for exercise in exercises_in(folder, base) {
        files.push(work_file(stem, exercise));
        files.push(passing_file(stem, exercise));
    }
    files
}

/// Returns the exercises of all lessons that have a folder under `base`.
pub fn exercises_in(folder: &ClassFolder, base: &str) -> BTreeSet<Exercise> {
    let mut names = folder.list(base);
    names.extend(folder.list(&format!("{base}passed")));
    names.iter().filter_map(|name| Lesson::from_folder_name(name)).flat_map(Lesson::exercises).collect()
}

/// Returns the stems of all students who have saved work under `base`.
pub fn stems_in(folder: &ClassFolder, base: &str) -> BTreeSet<String> {
    let exercises = exercises_in(folder, base);
    exercises.into_iter().flat_map(|exercise| stems_with_work(folder, base, exercise)).collect()
}

/// Returns the languages in which anyone in the class has saved work.
pub fn languages_with_work(folder: &ClassFolder) -> BTreeSet<Language> {
    let mut languages = BTreeSet::new();
    for exercise in exercises_in(folder, "") {
        if !stems_with_work(folder, "", exercise).is_empty() {
            languages.insert(exercise.language);
        }
    }
    languages
}

fn stems_with_work(folder: &ClassFolder, base: &str, exercise: Exercise) -> Vec<String> {
    let names = folder.list(&format!("{base}{}", exercise.lesson.folder_name()));
    let stems = names.iter().filter_map(|name| name.strip_suffix(exercise.language.extension()));
    stems.map(String::from).collect()
}

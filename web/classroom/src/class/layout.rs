//! Says which file in the class's folder holds what. docs/classroom.md has the same as a table.
//!
//! All files of one student have the same stem, such as `Ada` in `05/Ada.rs`. The stem is made from the student's name.
//! A parameter `base` is empty for the class's own folder. For a removed student's folder, it ends with a slash.

use std::collections::BTreeSet;

use super::folder::ClassFolder;
use crate::lesson::Lesson;

/// This folder has a folder for each removed student, which is laid out like the class's own.
pub const REMOVED_FOLDER: &str = "removed";

/// The work file has the latest text that the student has saved.
pub fn work_file(stem: &str, lesson: Lesson) -> String {
    format!("{}/{stem}.rs", lesson.folder_name())
}

/// The passing file has the latest text that has passed.
pub fn passing_file(stem: &str, lesson: Lesson) -> String {
    format!("passed/{}", work_file(stem, lesson))
}

pub fn progress_file(stem: &str) -> String {
    format!("progress/{stem}.json")
}

/// Returns every file that a student could have under `base`, in the lessons that anyone has begun.
pub fn possible_files(folder: &ClassFolder, base: &str, stem: &str) -> Vec<String> {
    let mut files = vec![progress_file(stem)];
    for lesson in lessons_in(folder, base) {
        files.push(work_file(stem, lesson));
        files.push(passing_file(stem, lesson));
    }
    files
}

/// Returns the lessons that have a folder under `base`.
pub fn lessons_in(folder: &ClassFolder, base: &str) -> BTreeSet<Lesson> {
    let mut names = folder.list(base);
    names.extend(folder.list(&format!("{base}passed")));
    names.iter().filter_map(|name| Lesson::from_folder_name(name)).collect()
}

/// Returns the stems of all students who have saved work under `base`.
pub fn stems_in(folder: &ClassFolder, base: &str) -> BTreeSet<String> {
    let mut stems = BTreeSet::new();
    for lesson in lessons_in(folder, base) {
        for name in folder.list(&format!("{base}{}", lesson.folder_name())) {
            if let Some(stem) = name.strip_suffix(".rs") {
                stems.insert(stem.to_string());
            }
        }
    }
    stems
}

//! Which file in the class's folder holds what. docs/classroom.md has the same as a table.
//!
//! A student's files all have one stem, such as `Ada`, which is made from the name.

use std::collections::BTreeSet;

use super::folder::Folder;
use crate::lesson::Lesson;

pub const ROSTER: &str = "class.json";
/// A copy of the roster that nobody edits.
pub const ROSTER_BACKUP: &str = "class.backup.json";
/// It has a folder for each removed student, which is laid out like the class's own.
pub const REMOVED: &str = "removed";

pub fn work_file(stem: &str, lesson: Lesson) -> String {
    format!("{}/{stem}.rs", lesson.folder())
}

pub fn passing_file(stem: &str, lesson: Lesson) -> String {
    format!("passed/{}", work_file(stem, lesson))
}

pub fn progress_file(stem: &str) -> String {
    format!("progress/{stem}.json")
}

/// Every file that a student has under `base`, or could have in a lesson that anyone has begun.
///
/// `base` is empty for the class itself, and else ends with a slash.
pub fn possible_files(folder: &Folder, base: &str, stem: &str) -> Vec<String> {
    let mut files = vec![progress_file(stem)];
    for lesson in lessons_in(folder, base) {
        files.extend([work_file(stem, lesson), passing_file(stem, lesson)]);
    }
    files
}

/// The lessons that have a folder under `base`.
pub fn lessons_in(folder: &Folder, base: &str) -> BTreeSet<Lesson> {
    let names = [folder.names_in(base), folder.names_in(&format!("{base}passed"))].concat();
    names.iter().filter_map(|name| Lesson::of_folder(name)).collect()
}

/// The stems of all who have saved work under `base`.
pub fn stems_in(folder: &Folder, base: &str) -> BTreeSet<String> {
    let mut stems = BTreeSet::new();
    for lesson in lessons_in(folder, base) {
        for name in folder.names_in(&format!("{base}{}", lesson.folder())) {
            stems.extend(name.strip_suffix(".rs").map(String::from));
        }
    }
    stems
}

//! Decides which files of a folder or a ZIP get a row in the marks. Every student must get at least one.

use std::collections::BTreeMap;

use oem_cp::code_table::DECODING_TABLE_CP437;
use oem_cp::decode_string_complete_table;

use crate::base::words::Word;
use crate::base::words::count;
use crate::course::{Lesson, LessonId};

/// Operating systems and editors create these. No student means to hand them in.
const SYSTEM_FILES: [&str; 7] =
    ["__MACOSX", ".DS_Store", "Thumbs.db", "desktop.ini", ".git", ".vscode", ".idea"];
/// A copy of the project has these at its top and in `lessons`, besides the lessons' folders.
#[rustfmt::skip]
const PROJECT_FILES: [&str; 32] = [
    ".cargo", ".ci", ".gitattributes", ".github", ".gitignore", "Cargo.lock", "Cargo.toml", "LICENSE-APACHE",
    "LICENSE-MIT", "README.md", "assets", "benches", "docs", "examples", "lessons", "rustfmt.toml", "src", "target",
    "tests", "vendor", "web", "CHANGELOG.md", "CLASSROOM.md", "RUST.md", "TEACHING.md", "originals",
    "CONTRIBUTING.md", "languages", "ruff.toml", "own", "own-target.rs", "templates",
];
/// A lesson's folder has these, besides the student's work.
const LESSON_FILES: [&str; 13] = [
    "README.md",
    "hints.txt",
    ".hints-shown",
    "picture.png",
    "solution.rs",
    "target.rs",
    "python.md",
    "hints-python.txt",
    "exercise.py",
    "solution.py",
    "results.json",
    "starter.txt",
    ".draft",
];

/// One row of the marks.
pub struct Submission<File> {
    /// The names of the folders that it is in, and then its own. The path of a folder ends with an empty name.
    pub path: Vec<String>,
    /// The file, or the reason why there is nothing to check.
    pub file: Result<File, String>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum FileKind {
    Program,
    Zip,
}

impl FileKind {
    /// Notepad adds `.txt` to a name, and a school's platform may put a number before that.
    pub fn from_name(name: &str) -> Result<FileKind, String> {
        let name = name.to_lowercase();
        let why = match name.trim_end().rsplit_once('.').unwrap_or_default() {
            (_, "rs") => return Ok(FileKind::Program),
            (stem, "txt") if stem.contains(".rs") || stem.contains("exercise") => {
                return Ok(FileKind::Program);
            }
            (_, "zip") => return Ok(FileKind::Zip),
            (_, "py") => "This is Python, which only the classroom's Mark button can check.",
            (_, "7z" | "rar" | "tar" | "gz" | "tgz") => {
                "Only a ZIP can be opened. Unpack this, and mark again."
            }
            (_, "doc" | "docx" | "odt" | "pages" | "pdf" | "rtf") => {
                "This is a document. Ask for exercise.rs itself."
            }
            (_, "gif" | "heic" | "jpeg" | "jpg" | "png") => "This is a picture. Ask for exercise.rs itself.",
            _ => "This is not a .rs file. If it holds the program, end its name with .rs and mark again.",
        };
        Err(why.into())
    }
}

/// A name in a ZIP is in UTF-8, or else in code page 437. That page has a character for every byte, so two students'
/// names never become one, even if they were written in another code page.
pub fn readable_name(bytes: &[u8]) -> String {
    match str::from_utf8(bytes) {
        Ok(name) => name.into(),
        Err(_) => decode_string_complete_table(bytes, &DECODING_TABLE_CP437),
    }
}

/// On a memory stick, a Mac adds a second file to each file, with `._` before its name.
pub fn is_system_file(name: &str) -> bool {
    SYSTEM_FILES.contains(&name) || name.starts_with("._")
}

/// A folder on a disk or in a ZIP.
pub struct FileTree<File> {
    /// This is not a map, because a ZIP can have two files with one name.
    files: Vec<(String, Result<File, String>)>,
    folders: BTreeMap<String, FileTree<File>>,
}

impl<File> FileTree<File> {
    pub fn new() -> FileTree<File> {
        FileTree { files: Vec::new(), folders: BTreeMap::new() }
    }

    /// Adds a file, or a folder if `file` is `None`. For a system file, only the folders above it are added.
    pub fn add(&mut self, path: &[impl AsRef<str>], file: Option<Result<File, String>>) {
        let Some((first, rest)) = path.split_first() else { return };
        let first = first.as_ref().to_string();
        if is_system_file(&first) {
            return;
        }
        match file {
            Some(file) if rest.is_empty() => self.files.push((first, file)),
            _ => self.folders.entry(first).or_insert_with(FileTree::new).add(rest, file),
        }
    }

    /// Returns a submission for each file, and one for each empty folder.
    pub fn into_submissions(mut self, lesson: &LessonId) -> Vec<Submission<File>> {
        self.folders.retain(|name, folder| !(name == "target" && folder.is_cargo_output()));
        // A copy of the course has hundreds of our files, and a solution that would pass. Those share one row.
        if let Some(lesson_path) = self.path_to_lesson(lesson) {
            let removed = count(self.remove_course_files(&lesson_path), "file");
            let why = format!("The rest of a copy of the course, with its other lessons: {removed}.");
            self.files.push((".".into(), Err(why)));
        }

        let mut submissions = Vec::new();
        for (name, file) in self.files {
            submissions.push(Submission { path: vec![name], file });
        }
        for (name, folder) in self.folders {
            let mut inner = folder.into_submissions(lesson);
            if inner.is_empty() {
                let why = "There is nothing in this folder.".into();
                inner.push(Submission { path: vec![String::new()], file: Err(why) });
            }
            for mut submission in inner {
                submission.path.insert(0, name.clone());
                submissions.push(submission);
            }
        }
        submissions
    }

    /// If this is a copy of the project, of `lessons` or of the lesson's folder, this is the path to the lesson.
    fn path_to_lesson<'a>(&self, lesson: &'a LessonId) -> Option<Vec<&'a str>> {
        // One student may upload only the lesson's folder. The class's folder around it is then no copy of ours.
        let mut path = lesson.folders();
        if self.has_file("Cargo.toml") && self.has_lesson_at(&path) {
            return Some(path);
        }
        path.remove(0);
        if self.folders.contains_key("originals") && self.has_lesson_at(&path) {
            return Some(path);
        }
        if self.has_lesson_at(&[]) { Some(Vec::new()) } else { None }
    }

    fn has_lesson_at(&self, path: &[&str]) -> bool {
        match path.split_first() {
            Some((&next, rest)) => self.folders.get(next).is_some_and(|folder| folder.has_lesson_at(rest)),
            None => {
                let has_checker = self.has_file("target.rs") || self.has_file("results.json");
                has_checker && (self.has_file("hints.txt") || self.has_file("README.md"))
            }
        }
    }

    /// Keeps only what the student has written or added. Returns the number of files that it has removed.
    fn remove_course_files(&mut self, lesson_path: &[&str]) -> usize {
        let files_before = self.file_count();
        let Some((&next, rest)) = lesson_path.split_first() else {
            self.files.retain(|(name, _)| !LESSON_FILES.contains(&name.as_str()));
            let files_left = self.file_count();
            if files_left == 0 {
                self.files.push(("exercise.rs".into(), Err("This file is missing.".into())));
            }
            return files_before - files_left;
        };
        let is_ours = |name: &str| {
            PROJECT_FILES.contains(&name) || Lesson::all().any(|lesson| lesson.folder_name() == name)
        };
        self.files.retain(|(name, _)| !is_ours(name));
        self.folders
            .retain(|name, folder| name == next || !(is_ours(name) || folder.has_file("results.json")));
        let removed_here = files_before - self.file_count();
        removed_here + self.folders.get_mut(next).map_or(0, |folder| folder.remove_course_files(rest))
    }

    fn is_cargo_output(&self) -> bool {
        self.has_file("CACHEDIR.TAG") || self.folders.contains_key("debug")
    }

    fn has_file(&self, wanted: &str) -> bool {
        self.files.iter().any(|(name, _)| name == wanted)
    }

    fn file_count(&self) -> usize {
        let in_folders: usize = self.folders.values().map(FileTree::file_count).sum();
        self.files.len() + in_folders
    }
}

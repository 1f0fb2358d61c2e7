//! Decides which rows a folder or a ZIP gets in the marks. Nobody may go without one.

use std::collections::BTreeMap;

use oem_cp::code_table::DECODING_TABLE_CP437;
use oem_cp::decode_string_complete_table;

use crate::base::words::Word;
use crate::base::words::count;
use crate::course::Lesson;

/// What systems and editors leave lying about. No student means to hand it in.
const LITTER: [&str; 7] = ["__MACOSX", ".DS_Store", "Thumbs.db", "desktop.ini", ".git", ".vscode", ".idea"];
/// What a copy of the project has at its top, and in `lessons`, apart from the lessons' folders.
#[rustfmt::skip]
const OF_PROJECT: [&str; 26] = [
    ".cargo", ".ci", ".gitattributes", ".github", ".gitignore", "Cargo.lock", "Cargo.toml", "LICENSE-APACHE",
    "LICENSE-MIT", "README.md", "assets", "benches", "docs", "examples", "lessons", "rustfmt.toml", "src", "target",
    "tests", "vendor", "web", "CHANGELOG.md", "CLASSROOM.md", "RUST.md", "TEACHING.md", "originals",
];
/// What a lesson's folder has besides the student's work.
const OF_LESSON: [&str; 6] =
    ["README.md", "hints.txt", ".hints-shown", "picture.png", "solution.rs", "target.rs"];

/// The names of the folders on the way, and its own. A folder's ends with an empty one.
pub type Name = Vec<String>;

/// A file, or the reason why there is nothing to check.
pub type Row<File> = (Name, Result<File, String>);

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Program,
    Zip,
}

impl Kind {
    /// Notepad adds `.txt` to a name, and a school's platform may put a number before that.
    pub fn of(name: &str) -> Result<Kind, String> {
        let name = name.to_lowercase();
        let why = match name.trim_end().rsplit_once('.').unwrap_or_default() {
            (_, "rs") => return Ok(Kind::Program),
            (stem, "txt") if stem.contains(".rs") || stem.contains("exercise") => return Ok(Kind::Program),
            (_, "zip") => return Ok(Kind::Zip),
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

/// A Mac writes a `._` twin of each file on a memory stick.
pub fn is_litter(name: &str) -> bool {
    LITTER.contains(&name) || name.starts_with("._")
}

/// On a disk or in a ZIP. A ZIP can have two files of one name.
pub struct Folder<File> {
    files: Vec<(String, Result<File, String>)>,
    folders: BTreeMap<String, Folder<File>>,
}

impl<File> Folder<File> {
    pub fn new() -> Folder<File> {
        Folder { files: Vec::new(), folders: BTreeMap::new() }
    }

    /// With no `file`, a folder is added. Litter is not, but the folders on the way to it are.
    pub fn add(&mut self, name: &[impl AsRef<str>], file: Option<Result<File, String>>) {
        let Some((first, rest)) = name.split_first().filter(|(first, _)| !is_litter(first.as_ref())) else {
            return;
        };
        let first = first.as_ref().to_string();
        match file {
            Some(file) if rest.is_empty() => self.files.push((first, file)),
            _ => self.folders.entry(first).or_insert_with(Folder::new).add(rest, file),
        }
    }

    /// A row for each file, and for each folder that has none.
    pub fn rows(mut self, lesson: Lesson) -> Vec<Row<File>> {
        self.folders.retain(|name, folder| !(name == "target" && folder.is_cargos_output()));
        let way = ["lessons", lesson.folder()];
        if let Some(way) = (0..=way.len()).map(|from| &way[from..]).find(|way| self.has_lesson_at(way)) {
            self.set_course_aside(way);
        }
        let mut rows: Vec<Row<File>> =
            self.files.into_iter().map(|(name, file)| (vec![name], file)).collect();
        for (name, folder) in self.folders {
            let mut inner = folder.rows(lesson);
            if inner.is_empty() {
                inner.push((vec![String::new()], Err("There is nothing in this folder.".into())));
            }
            rows.extend(inner.into_iter().map(|(rest, file)| ([vec![name.clone()], rest].concat(), file)));
        }
        rows
    }

    /// A copy of the course has hundreds of our files, and a solution that would pass. Those share one row.
    fn set_course_aside(&mut self, way_to_lesson: &[&str]) {
        let ours = count(self.remove_ours(way_to_lesson), "file");
        self.files.push((
            ".".into(),
            Err(format!("The rest of a copy of the course, with its other lessons: {ours}.")),
        ));
    }

    /// Gives the number of files that it has removed.
    fn remove_ours(&mut self, way_to_lesson: &[&str]) -> usize {
        let Some((next, rest)) = way_to_lesson.split_first() else {
            let removed = self.files.extract_if(.., |(name, _)| OF_LESSON.contains(&&**name)).count();
            if self.file_count() == 0 {
                self.files.push(("exercise.rs".into(), Err("This file is missing.".into())));
            }
            return removed;
        };
        let is_ours =
            |name: &str| OF_PROJECT.contains(&name) || Lesson::all().any(|lesson| lesson.folder() == name);
        let files = self.files.extract_if(.., |(name, _)| is_ours(name)).count();
        let folders = self.folders.extract_if(.., |name, _| name != next && is_ours(name));
        let in_folders: usize = folders.map(|(_, folder)| folder.file_count()).sum();
        files + in_folders + self.folders.get_mut(*next).map_or(0, |folder| folder.remove_ours(rest))
    }

    fn has_lesson_at(&self, way: &[&str]) -> bool {
        // A student may upload just the lesson's folder, to lie among the files of the whole class.
        let is_copy = match way.len() {
            2 => self.has("Cargo.toml"),
            1 => self.folders.contains_key("originals"),
            _ => true,
        };
        let folder = way.iter().try_fold(self, |folder, &name| folder.folders.get(name));
        is_copy && folder.is_some_and(|folder| folder.has("target.rs") && folder.has("hints.txt"))
    }

    fn is_cargos_output(&self) -> bool {
        self.has("CACHEDIR.TAG") || self.folders.contains_key("debug")
    }

    fn has(&self, file: &str) -> bool {
        self.files.iter().any(|(name, _)| name == file)
    }

    fn file_count(&self) -> usize {
        self.files.len() + self.folders.values().map(Folder::file_count).sum::<usize>()
    }
}

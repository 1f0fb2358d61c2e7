//! The table of lessons. A lesson's number is its position in the table.

use std::fmt::{self, Display, Formatter};
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::base::table::table;
use crate::base::words::Word;
use crate::player::VerdictReport;

pub struct About {
    /// The lesson's files are in this folder, under `lessons/`.
    folder: &'static str,
    /// The lesson's title.
    label: &'static str,
    /// The lesson's judge, by the name of the function in [`crate::lesson`] that an exercise calls.
    word: &'static str,
}

table! {
    pub enum Lesson: About, called "lesson" {
        OneCell => About { folder: "01_turtle", label: "Meet the turtle", word: "one_cell" },
        AnotherSeed => About { folder: "02_seed", label: "One seed, one maze", word: "another_seed" },
        Larger => About { folder: "03_larger", label: "Make it larger", word: "larger" },
        Grid => About { folder: "04_grid", label: "A grid as a list of lists", word: "grid" },
        Walls => About { folder: "05_walls", label: "Draw the walls", word: "walls" },
        ThreeBugs => About { folder: "06_bugs", label: "Find the three bugs", word: "three_bugs" },
        Doors => About { folder: "07_doors", label: "An entrance and an exit", word: "doors" },
        Recursion => About { folder: "08_recursion", label: "Carve by recursion", word: "recursion" },
        OwnStack => About { folder: "09_stack", label: "A stack of your own", word: "own_stack" },
        Search => About { folder: "10_search", label: "Breadth-first search", word: "search" },
        Graph => About { folder: "11_graph", label: "A maze is a graph", word: "graph" },
        Invent => About { folder: "12_invent", label: "Invent a builder", word: "invent" },
        Dijkstra => About { folder: "13_dijkstra", label: "The cheapest path", word: "dijkstra" },
        AStar => About { folder: "14_a_star", label: "A* and its estimate", word: "a_star" },
        Robot => About { folder: "15_robot", label: "A robot with no map", word: "robot" },
    }
}

impl Lesson {
    pub fn number(self) -> usize {
        self as usize + 1
    }

    pub fn folder_name(self) -> &'static str {
        self.about().folder
    }

    pub fn next(self) -> Option<Lesson> {
        Lesson::all().nth(self.number())
    }

    /// Reads a lesson's name as people type it: `8`, `08`, `lesson08` or `08_recursion`.
    pub fn named(text: &str) -> Option<Lesson> {
        let typed = text.trim().to_lowercase();
        let name = typed.trim_start_matches("lessons").trim_start_matches("lesson");
        let name = name.trim_matches(['/', '\\', ' ', '.']);
        Lesson::all().find(|lesson| name.parse() == Ok(lesson.number()) || name == lesson.folder_name())
    }

    /// The name for `cargo run --example`.
    pub fn example(self) -> String {
        format!("lesson{:02}", self.number())
    }
}

/// A lesson of the course, or a teacher's own exercise. It is shown as the number or the name.
#[derive(Debug, Clone, PartialEq)]
pub enum LessonId {
    Numbered(Lesson),
    Own(String),
}

impl From<Lesson> for LessonId {
    fn from(lesson: Lesson) -> LessonId {
        LessonId::Numbered(lesson)
    }
}

impl Display for LessonId {
    fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
        match self {
            LessonId::Numbered(lesson) => lesson.number().fmt(formatter),
            LessonId::Own(name) => name.fmt(formatter),
        }
    }
}

impl LessonId {
    /// The names of the folders that lead from the project's root to the lesson's files.
    pub fn folders(&self) -> Vec<&str> {
        match self {
            LessonId::Numbered(lesson) => vec!["lessons", lesson.folder_name()],
            LessonId::Own(name) => vec!["lessons", "own", name],
        }
    }

    pub fn folder(&self) -> PathBuf {
        self.folders().into_iter().collect()
    }

    /// The path of one of the lesson's files, from the project's root.
    pub fn file(&self, name: &str) -> PathBuf {
        self.folder().join(name)
    }

    /// When one of these is saved, the lesson must be checked again.
    pub fn files_that_decide_the_verdict(&self) -> &'static [&'static str] {
        match self {
            LessonId::Numbered(_) => &["exercise.rs"],
            LessonId::Own(_) => &["exercise.rs", "solution.rs", "solution.py"],
        }
    }
}

/// What a lesson's program tells the `lessons` command. It travels as JSON.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct LessonReport {
    /// The lesson's number, or the name of an own exercise.
    pub lesson: String,
    pub report: VerdictReport,
}

impl LessonReport {
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a report is plain data")
    }

    /// The one line that people read. Scripts may read it too, so its form must not change.
    pub fn verdict_line(&self) -> String {
        let outcome = if self.report.passed { "passed" } else { "not yet" };
        let words: Vec<&str> = self.report.message.split_whitespace().collect();
        format!("Lesson {}: {outcome}. {}", self.lesson, words.join(" "))
    }
}

#[test]
fn a_lesson_is_named_as_people_name_it() {
    for text in ["8", "08", "Lesson 8", "lesson08", "lessons/08_recursion/"] {
        assert_eq!(Lesson::named(text), Some(Lesson::Recursion), "{text}");
    }
    for text in ["0", "16", "eight"] {
        assert!(Lesson::named(text).is_none(), "{text}");
    }
}

#[test]
fn the_folders_and_cargo_toml_agree_with_the_table() {
    let read = |file: PathBuf| {
        std::fs::read_to_string(PathBuf::from(env!("CARGO_MANIFEST_DIR")).join(file)).unwrap()
    };
    for lesson in Lesson::all() {
        let folder = lesson.folder_name();
        assert!(folder.starts_with(&format!("{:02}_", lesson.number())));
        assert!(
            read(LessonId::from(lesson).file("README.md")).lines().next().unwrap().ends_with(&lesson.label()),
            "{folder}"
        );
        let target = format!("name = \"{}\"\npath = \"lessons/{folder}/target.rs\"", lesson.example());
        assert!(read("Cargo.toml".into()).replace('\r', "").contains(&target), "{folder}");
    }
}

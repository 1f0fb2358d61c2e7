//! The board as a table, and all the work in one file.

use std::io::{Cursor, Write};

use zip::write::{SimpleFileOptions, ZipWriter};

use super::Class;
use super::progress::Progress;
use crate::lesson::Lesson;
use crate::refusal::Result;

// `lessons mark` writes its CSV with the same file.
#[path = "../../../../src/course/csv.rs"]
mod csv;

impl Class {
    /// A line for each student and lesson.
    pub fn csv(&self, lessons: &[Lesson]) -> Vec<u8> {
        let mut lines = vec!["name,lesson,state,last message,mark,reason".to_string()];
        for row in self.board().students {
            for lesson in lessons {
                let texts = row.lessons.get(lesson).map_or(["not begun", "", "", ""], fields);
                lines.push(format!(
                    "{},{},{}",
                    csv::field(&row.name),
                    lesson.0,
                    texts.map(csv::field).join(",")
                ));
            }
        }
        csv::file(&lines).into()
    }

    /// Laid out as the folder is, with no word and no token.
    pub fn zip(&self, lessons: &[Lesson]) -> Result<Vec<u8>> {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        let mut add = |name: &str, content: &[u8]| {
            zip.start_file(name, SimpleFileOptions::default()).expect("each file has a name of its own");
            zip.write_all(content).expect("it goes to memory");
        };
        add("marks.csv", &self.csv(lessons));
        for desk in self.roster().students.iter().filter_map(|student| self.desk(&student.id).ok()) {
            let all = lessons.iter().chain([&Lesson::SKETCH]);
            for file in all.flat_map(|&lesson| [desk.work_file(lesson), desk.passing_file(lesson)]) {
                desk.read(&file)?.inspect(|source| add(&file, source.as_bytes()));
            }
        }
        Ok(zip.finish().expect("it goes to memory").into_inner())
    }
}

fn fields(progress: &Progress) -> [&str; 4] {
    let state = if progress.has_passed { "passed" } else { "trying" };
    let last_message = progress.last.as_ref().map_or("", |last| &last.message);
    let is_changed = progress.is_changed_since_mark;
    let [mark, reason] = match (&progress.mark, &progress.not_checked) {
        (Some(mark), _) if mark.passed && is_changed => ["passed, changed since", &mark.message],
        (Some(mark), _) if mark.passed => ["passed", &mark.message],
        (Some(mark), _) if !is_changed => ["not yet", &mark.message],
        (_, Some(cause)) => ["not checked", cause],
        (Some(mark), None) => ["not yet, changed since", &mark.message],
        (None, None) => ["not marked", ""],
    };
    [state, last_message, mark, reason]
}

//! The board as a table, and all the work in one file.

use std::io::{Cursor, Write};

use zip::write::{SimpleFileOptions, ZipWriter};

use super::Class;
use super::progress::Progress;
use crate::lesson::Lesson;
use crate::refusal::Result;

/// Without it, Excel takes the file for one of the computer's old code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";

impl Class {
    /// A line for each student and lesson.
    pub fn csv(&self, lessons: &[Lesson]) -> Vec<u8> {
        let mut table = csv::WriterBuilder::new()
            .terminator(csv::Terminator::CRLF)
            // Where Excel parts fields at semicolons, a bare name could else begin a second field.
            .quote_style(csv::QuoteStyle::NonNumeric)
            .from_writer(Vec::from(BYTE_ORDER_MARK));
        let mut write =
            |fields: [&str; 6]| table.write_record(fields.map(as_text)).expect("it goes to memory");
        write(["name", "lesson", "state", "last message", "mark", "reason"]);
        for row in self.board().students {
            for lesson in lessons {
                let [state, message, mark, reason] =
                    row.lessons.get(lesson).map_or(["not begun", "", "", ""], fields);
                write([&row.name, &lesson.0.to_string(), state, message, mark, reason]);
            }
        }
        table.into_inner().expect("it goes to memory")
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
    let mark = match (&progress.mark, progress.is_changed_since_mark) {
        (None, _) => "not marked",
        (Some(mark), false) => {
            if mark.passed {
                "passed"
            } else {
                "not yet"
            }
        }
        (Some(mark), true) => {
            if mark.passed {
                "passed, changed since"
            } else {
                "not yet, changed since"
            }
        }
    };
    let [message, reason] =
        [&progress.last, &progress.mark].map(|found| found.as_ref().map_or("", |found| &found.message));
    [if progress.has_passed { "passed" } else { "trying" }, message, mark, reason]
}

/// A spreadsheet would take `=1+1` for a formula, also after a semicolon. An apostrophe before it keeps it text.
fn as_text(field: &str) -> String {
    let guarded = |part: &str| {
        let is_formula =
            part.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        format!("{}{part}", if is_formula { "'" } else { "" })
    };
    Vec::from_iter(field.split(';').map(guarded)).join(";")
}

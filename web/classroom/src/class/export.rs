//! The board as a table, and all the work in one file.

use std::io::Write;

use flate2::Compression;
use flate2::write::DeflateEncoder;
use rawzip::time::UtcDateTime;
use rawzip::{CompressionMethod, ZipArchiveWriter};

use super::Class;
use super::progress::{Progress, now};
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
        let mut files = vec![("marks.csv".to_string(), self.csv(lessons))];
        for desk in self.roster().students.iter().filter_map(|student| self.desk(&student.id).ok()) {
            let all = lessons.iter().chain([&Lesson::SKETCH]);
            for file in all.flat_map(|&lesson| [desk.work_file(lesson), desk.passing_file(lesson)]) {
                if let Some(source) = desk.read(&file)? {
                    files.push((file, source.into_bytes()));
                }
            }
        }
        Ok(write_zip(&files).expect("writing to memory cannot fail"))
    }
}

/// Each file is a name and its content.
fn write_zip(files: &[(String, Vec<u8>)]) -> std::result::Result<Vec<u8>, rawzip::Error> {
    let mut archive = ZipArchiveWriter::new(Vec::new());
    let time = UtcDateTime::from_unix(now() as i64);
    for (name, content) in files {
        let file = archive.new_file(name.as_str()).last_modified(time);
        let (mut entry, config) = file.compression_method(CompressionMethod::DEFLATE).start()?;
        let mut writer = config.wrap(DeflateEncoder::new(&mut entry, Compression::default()));
        writer.write_all(content)?;
        let (encoder, descriptor) = writer.finish()?;
        encoder.finish()?;
        entry.finish(descriptor)?;
    }
    archive.finish()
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

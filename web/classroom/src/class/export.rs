//! Exports the marks as a CSV file, and all the work as a ZIP file.

use std::io::Write;

use flate2::Compression;
use flate2::write::DeflateEncoder;
use rawzip::time::UtcDateTime;
use rawzip::{CompressionMethod, ZipArchiveWriter};

use super::Class;
use super::board::Board;
use super::progress::{Progress, now};
use crate::error::Result;
use crate::lesson::Lesson;

// `lessons mark` writes its CSV with the same code.
#[path = "../../../../src/course/csv.rs"]
mod csv;

/// The table has a line for each student and lesson.
pub fn marks_csv(class: &Class, lessons: &[Lesson]) -> String {
    let mut lines = vec!["name,lesson,state,last message,mark,reason".to_string()];
    for student in Board::new(class).students {
        let name = csv::field(&student.name);
        for lesson in lessons {
            let columns = match student.lessons.get(lesson) {
                Some(progress) => progress_columns(progress),
                None => ["not begun", "", "", ""],
            };
            lines.push(format!("{name},{},{}", lesson.0, columns.map(csv::field).join(",")));
        }
    }
    csv::file(&lines)
}

fn progress_columns(progress: &Progress) -> [&str; 4] {
    let state = if progress.has_passed { "passed" } else { "trying" };
    let last_message = progress.last_verdict.as_ref().map_or("", |verdict| &verdict.message);
    let (mark, reason) = mark_and_reason(progress);
    [state, last_message, mark, reason]
}

fn mark_and_reason(progress: &Progress) -> (&str, &str) {
    let is_changed = progress.is_changed_since_mark;
    match (&progress.mark, &progress.not_checked) {
        (Some(mark), _) if mark.passed && is_changed => ("passed, changed since", &mark.message),
        (Some(mark), _) if mark.passed => ("passed", &mark.message),
        (Some(mark), _) if !is_changed => ("not yet", &mark.message),
        (_, Some(cause)) => ("not checked", cause),
        (Some(mark), None) => ("not yet, changed since", &mark.message),
        (None, None) => ("not marked", ""),
    }
}

/// The ZIP is laid out like the class's folder, but has no passwords and no tokens.
pub fn work_zip(class: &Class, lessons: &[Lesson]) -> Result<Vec<u8>> {
    let mut files = vec![("marks.csv".to_string(), marks_csv(class, lessons))];
    for student in &class.roster().students {
        // The student may have been removed a moment ago.
        let Ok(work) = class.student_work(&student.id) else { continue };
        for &lesson in lessons.iter().chain([&Lesson::SKETCH]) {
            for file in [work.work_file(lesson), work.passing_file(lesson)] {
                if let Some(source) = work.read(&file)? {
                    files.push((file, source));
                }
            }
        }
    }
    Ok(write_zip(&files).expect("writing to memory cannot fail"))
}

/// Each file is a name and its content.
fn write_zip(files: &[(String, String)]) -> std::result::Result<Vec<u8>, rawzip::Error> {
    let mut archive = ZipArchiveWriter::new(Vec::new());
    let time = UtcDateTime::from_unix(now() as i64);
    for (name, content) in files {
        let file = archive.new_file(name.as_str()).last_modified(time);
        let (mut entry, config) = file.compression_method(CompressionMethod::DEFLATE).start()?;
        let mut writer = config.wrap(DeflateEncoder::new(&mut entry, Compression::default()));
        writer.write_all(content.as_bytes())?;
        let (encoder, descriptor) = writer.finish()?;
        encoder.finish()?;
        entry.finish(descriptor)?;
    }
    archive.finish()
}

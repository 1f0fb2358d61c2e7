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
use crate::language::Language;
use crate::lesson::{Exercise, Lesson};

// `lessons mark` writes its CSV with the same code.
#[path = "../../../../src/course/csv.rs"]
mod csv;

/// The table has a line for each student and exercise, unless that exercise is neither offered nor begun.
pub fn marks_csv(class: &Class, lessons: &[Lesson]) -> String {
    let board = Board::new(class);
    // Scripts may read the table of a class that has only Rust, so that table keeps its six columns.
    let has_language_column = has_python(&board);
    let mut header = "name,lesson,state,last message,mark,reason".to_string();
    if has_language_column {
        header += ",language";
    }

    let mut lines = vec![header];
    for student in &board.students {
        let name = csv::field(&student.name);
        for Exercise { lesson, language } in lessons.iter().copied().flat_map(Lesson::exercises) {
            let columns = match student.lessons(language).get(&lesson) {
                Some(progress) => progress_columns(progress),
                None if board.languages.contains(language) => ["not begun", "", "", ""],
                None => continue,
            };
            let mut line = format!("{name},{},{}", lesson.0, columns.map(csv::field).join(","));
            if has_language_column {
                line += &format!(",{}", language.name());
            }
            lines.push(line);
        }
    }
    csv::file(&lines)
}

fn has_python(board: &Board) -> bool {
    let has_python_work = board.students.iter().any(|student| !student.lessons(Language::Python).is_empty());
    has_python_work || board.languages.contains(Language::Python)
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
        for exercise in lessons.iter().copied().chain([Lesson::SKETCH]).flat_map(Lesson::exercises) {
            for file in [work.work_file(exercise), work.passing_file(exercise)] {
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

//! Exports the marks as a CSV file, and all the work as a ZIP file.

use std::collections::BTreeSet;
use std::io::Write;
use std::time::{SystemTime, UNIX_EPOCH};

use axum::http::StatusCode;
use flate2::Compression;
use flate2::write::DeflateEncoder;
use rawzip::time::UtcDateTime;
use rawzip::{CompressionMethod, ZipArchiveWriter};

use super::Class;
use super::board::Board;
use super::gradebook::gradebook_csv;
use super::progress::Progress;
use super::work::ExportedFile;
use crate::error::Result;
use crate::language::Language;
use crate::lesson::{Exercise, Lesson};

// `lessons mark` writes its CSV with the same code.
#[path = "../../../../src/course/csv.rs"]
pub(super) mod csv;

/// The table has a line for each student and exercise, unless that exercise is neither offered nor begun.
pub fn marks_csv(board: &Board) -> String {
    // Scripts may read the table of a class that has only Rust, so that table keeps its six columns.
    let has_language_column = has_python(board);
    let mut header = "name,lesson,state,last message,mark,reason".to_string();
    if has_language_column {
        header += ",language";
    }

    // For the same reason, an own exercise has no lines until somebody has begun it.
    let is_listed = |lesson: &&Lesson| !lesson.is_own() || is_begun(board, lesson);
    let exercises: Vec<Exercise> =
        board.lessons.iter().filter(is_listed).flat_map(Lesson::exercises).collect();

    let mut lines = vec![header];
    for student in &board.students {
        let name = csv::field(&student.name);
        for &Exercise { ref lesson, language } in &exercises {
            let columns = match student.lessons(language).get(lesson) {
                Some(progress) => progress_columns(progress),
                None if board.languages.contains(language) => ["not begun", "", "", ""],
                None => continue,
            };
            let mut line = format!("{name},{lesson},{}", columns.map(csv::field).join(","));
            if has_language_column {
                line += &format!(",{}", language.name());
            }
            lines.push(line);
        }
    }
    csv::file(&lines)
}

fn is_begun(board: &Board, lesson: &Lesson) -> bool {
    let has_begun_in =
        |language| board.students.iter().any(|student| student.lessons(language).contains_key(lesson));
    Language::ALL.into_iter().any(has_begun_in)
}

pub(super) fn has_python(board: &Board) -> bool {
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
pub fn work_zip(class: &Class, course: &BTreeSet<Lesson>) -> Result<Vec<u8>> {
    let board = Board::new(class, course);
    let mut files = Vec::new();
    for (path, text) in [("marks.csv", marks_csv(&board)), ("gradebook.csv", gradebook_csv(&board))] {
        files.push(ExportedFile { path: path.into(), text, modified: SystemTime::now() });
    }
    for student in &class.roster().students {
        match class.student_work(&student.id).and_then(|work| work.exported_files()) {
            Ok(sources) => files.extend(sources),
            // The student has been removed a moment ago.
            Err(error) if error.status == StatusCode::NOT_FOUND => {}
            Err(error) => return Err(error),
        }
    }
    Ok(write_zip(&files).expect("writing to memory cannot fail"))
}

fn write_zip(files: &[ExportedFile]) -> std::result::Result<Vec<u8>, rawzip::Error> {
    let mut archive = ZipArchiveWriter::new(Vec::new());
    for ExportedFile { path, text, modified } in files {
        let seconds = modified.duration_since(UNIX_EPOCH).unwrap_or_default().as_secs();
        let file = archive.new_file(path.as_str()).last_modified(UtcDateTime::from_unix(seconds as i64));
        let (mut entry, config) = file.compression_method(CompressionMethod::DEFLATE).start()?;
        let mut writer = config.wrap(DeflateEncoder::new(&mut entry, Compression::default()));
        writer.write_all(text.as_bytes())?;
        let (encoder, descriptor) = writer.finish()?;
        encoder.finish()?;
        entry.finish(descriptor)?;
    }
    archive.finish()
}

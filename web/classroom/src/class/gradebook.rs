//! The gradebook is a CSV file with one row for each student. Its numbers are those of the board.

use super::board::{Board, StudentRow};
use super::export::{csv, has_python};
use crate::language::Language;
use crate::lesson::Lesson;

pub fn gradebook_csv(board: &Board) -> String {
    let languages = if has_python(board) { &Language::ALL[..] } else { &[] };
    let mut header = vec!["name".to_string()];
    header.extend(board.lessons.iter().map(column_name));
    header.extend(["passed", "confirmed by Mark"].map(String::from));
    header.extend(languages.iter().map(|language| format!("passed in {}", language.name())));
    let counts =
        ["runs", "hints", "questions asked", "questions answered", "questions right", "right at first"];
    header.extend(counts.map(String::from));

    let mut lines = vec![header.join(",")];
    for student in &board.students {
        let mut fields = vec![csv::field(&student.name)];
        fields.extend(board.lessons.iter().map(|lesson| grade(student, lesson).to_string()));
        let mut numbers = vec![student.totals.passed, student.totals.confirmed];
        numbers.extend(languages.iter().map(|&language| student.count_passed_in(language)));
        numbers.extend([student.totals.runs, student.totals.hints, board.questions_asked]);
        numbers.extend([student.score.answered, student.score.right, student.score.right_at_first]);
        fields.extend(numbers.iter().map(usize::to_string));
        lines.push(fields.join(","));
    }
    csv::file(&lines)
}

fn column_name(lesson: &Lesson) -> String {
    if lesson.is_own() { format!("exercise {lesson}") } else { format!("lesson {lesson}") }
}

/// A spreadsheet can add these up. A lesson that is not begun has an empty cell.
fn grade(student: &StudentRow, lesson: &Lesson) -> &'static str {
    let mut grade = "";
    for language in Language::ALL {
        match student.lessons(language).get(lesson) {
            Some(progress) if progress.counts_as_passed() => return "1",
            Some(_) => grade = "0",
            None => {}
        }
    }
    grade
}

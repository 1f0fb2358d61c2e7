//! Whole programs, right and wrong, are tried in `tests/course`.

use serde_json::json;

use super::printed::Printed;
use super::{Lesson, Outcome};
use crate::course::{read_verdict_line, verdict_line};
use crate::player::Verdict;

#[test]
fn a_verdict_is_read_back_after_whatever_the_student_printed() {
    let verdict = Verdict::fail("(0, 0) is walled in. Look again.");
    assert_eq!(read_verdict_line(6, &format!("my output{}", verdict_line(6, &verdict))), Some(verdict));
    assert_eq!(read_verdict_line(2, &verdict_line(12, &Verdict::pass("Yes."))), None);
}

#[test]
fn a_lesson_is_named_as_people_name_it() {
    for text in ["8", "08", "Lesson 8", "lesson08", "lessons/08_recursion/"] {
        assert_eq!(Lesson::read(text), Ok(Lesson(8)), "{text}");
    }
    assert!(["0", "16", "eight"].iter().all(|text| Lesson::read(text).is_err()));
}

#[test]
fn a_failure_of_the_linker_is_not_the_students() {
    let error =
        json!({ "level": "error", "message": "linking with `cc` failed: exit status: 1", "spans": [] });
    let outcome = Outcome::of_errors(&[&error], "").unwrap();
    assert_eq!(outcome.state(), "not checked");
    assert!(outcome.reason().contains("linking with `cc` failed"));
}

#[test]
fn what_is_printed_is_cut_short_and_cannot_steer_the_terminal() {
    let numbers: String = (1..=5000).map(|number| format!("{number}\n")).collect();
    let output = format!("\x1b[2J\rgone\r\n{}\n{numbers}no end", "é".repeat(100_000));
    let shown = Printed::read(output.as_bytes()).to_string();
    let lines: Vec<&str> = shown.lines().skip(1).collect();
    assert_eq!(lines[..3], ["  | \u{fffd}[2J\u{fffd}gone", &format!("  | {}…", "é".repeat(150)), "  | 1"]);
    assert_eq!(lines[19..22], ["  | 18", "  … 4,973 lines left out …", "  | 4992"]);
    assert_eq!(lines[29..], ["  | 5000", "  | no end"]);
    assert_eq!(Printed::read(&b""[..]).to_string(), "");
}

//! Each lesson's judge gives the right verdict on right and wrong answers. `--nocapture` shows all the messages.

#[path = "lessons/mod.rs"]
mod answers;
#[path = "../common/mod.rs"]
mod common;
mod printing;
mod program;
mod starters;

use answers::Verdict;
use program::Report;

fn is_as_expected(report: &Report, expected: &Verdict) -> bool {
    let mut ids: Vec<&str> = report.id.split('+').collect();
    ids.extend(report.context_ids.iter().map(String::as_str));
    let has = |wanted: &str| wanted.split(' ').all(|id| ids.contains(&id));
    match expected {
        Verdict::Right => report.passed,
        Verdict::Remarked(wanted) => report.passed && has(wanted),
        Verdict::Wrong(wanted) => !report.passed && has(wanted),
        Verdict::Broken => unreachable!("tests/course has the answers that do not compile"),
    }
}

fn check_lesson(lesson: usize) {
    let answers = &answers::all()[lesson - 1];
    let reports = program::check_all(lesson, answers);
    let mut unexpected = Vec::new();
    for (answer, report) in answers.iter().filter(|answer| answer.compiles()).zip(reports) {
        let line = match &report {
            Some(report) => format!("{lesson}, {}: [{}] {}", answer.name, report.id, report.message),
            None => format!("{lesson}, {}: no report", answer.name),
        };
        println!("{line}");
        let is_right = match &report {
            Some(report) => is_as_expected(report, &answer.verdict),
            None => matches!(answer.verdict, Verdict::Wrong("program/ended-early")),
        };
        if !is_right {
            unexpected.push(line);
        }
    }
    assert!(unexpected.is_empty(), "\n{}", unexpected.join("\n"));
}

macro_rules! lesson_tests {
    ($($name:ident = $lesson:literal),*) => {$(
        #[test]
        fn $name() {
            check_lesson($lesson);
        }
    )*};
}

lesson_tests!(
    lesson_01 = 1,
    lesson_02 = 2,
    lesson_03 = 3,
    lesson_04 = 4,
    lesson_05 = 5,
    lesson_06 = 6,
    lesson_07 = 7,
    lesson_08 = 8,
    lesson_09 = 9,
    lesson_10 = 10,
    lesson_11 = 11,
    lesson_12 = 12,
    lesson_13 = 13,
    lesson_14 = 14,
    lesson_15 = 15
);

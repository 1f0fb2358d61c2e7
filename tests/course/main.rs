//! The course as students and teachers meet it: whole programs, right and wrong, and the pages beside them.

mod advice;
#[path = "../answers/lessons/mod.rs"]
#[allow(dead_code, reason = "only tests/answers looks at the ids")]
mod answers;
mod commands;
#[path = "../common/mod.rs"]
mod common;
mod marking;
mod own;
mod pages;
#[path = "../answers/program.rs"]
#[allow(dead_code, reason = "only tests/answers looks at the ids")]
mod program;
mod sandbox;
mod staleness;

use std::fs;
use std::process::Command;

use answers::{Answer, LESSONS, Verdict};
use common::{Folder, PROGRAM, ROOT, lesson_file, lesson_folder, run};

/// Hands the answers in as a class would, and gives each one's line of the teacher's CSV.
fn mark(lesson: usize, answers: &[Answer]) -> Vec<String> {
    let class = Folder::new();
    let solution = lesson_file(lesson, "solution.rs");
    for (number, answer) in answers.iter().enumerate() {
        fs::write(class.path(&format!("{number:02}.rs")), answer.made_from(&solution)).unwrap();
    }
    let mut marking = Command::new(PROGRAM);
    marking.current_dir(ROOT).args(["lessons", "mark", &lesson.to_string()]).arg(class.path(""));
    run(&mut marking).ok().lines().skip(1).map(|line| line.replace("\"\"", "\"")).collect()
}

/// tests/answers checks which fault each answer is told. This checks that the sandbox says the very same.
#[test]
fn every_answer_gets_the_same_verdict_in_the_sandbox_and_every_quoted_message_is_real() {
    let mut problems = Vec::new();
    for (lesson, answers) in (1..).zip(answers::all()) {
        let lines = mark(lesson, &answers);
        assert_eq!(lines.len(), answers.len());
        let mut reports = program::check_all(lesson, &answers).into_iter();
        for (answer, line) in answers.iter().zip(&lines) {
            let (state, report) = match answer.verdict {
                Verdict::Broken => ("does not compile", None),
                Verdict::Wrong(_) => ("not yet", reports.next().unwrap()),
                Verdict::Right | Verdict::Remarked(_) => ("passed", reports.next().unwrap()),
            };
            let message = match report {
                // The two stacks differ in size, so they become full at different lines.
                Some(report) if report.id.starts_with("failure/stack-is-full") => {
                    "The call stack is full".into()
                }
                Some(report) => report.message,
                None => String::new(),
            };
            if line.split(',').nth(1) != Some(state) || !line.contains(&message) {
                problems
                    .push(format!("lesson {lesson}, {}: {line}\n  on the desktop: {message}", answer.name));
            }
        }
        for quoted in pages::quoted_messages(lesson) {
            if !lines.iter().any(|line| line.contains(&quoted)) {
                problems
                    .push(format!("lesson {lesson}: its page quotes {quoted:?}, which no answer is told"));
            }
        }
    }
    assert!(problems.is_empty(), "{}", problems.join("\n"));
}

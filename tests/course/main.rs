//! The course as students and teachers meet it: whole programs, right and wrong, and the pages beside them.

mod advice;
#[path = "../answers/lessons/mod.rs"]
mod answers;
mod commands;
#[path = "../common/mod.rs"]
mod common;
mod marking;
mod pages;
mod sandbox;
mod staleness;

use std::fs;
use std::process::Command;

use answers::{Answer, LESSONS, Verdict};
use common::{Folder, PROGRAM, ROOT, lesson_file, lesson_folder, run};

/// Hands the answers in as a class would, and gives each one's line of the teacher's CSV.
fn mark(lesson: usize, answers: &[Answer], flags: &[&str]) -> Vec<String> {
    let (class, solution) = (Folder::new(), lesson_file(lesson, "solution.rs"));
    for (number, answer) in answers.iter().enumerate() {
        fs::write(class.path(&format!("{number:02}.rs")), answer.made_from(&solution)).unwrap();
    }
    let mut marking = Command::new(PROGRAM);
    marking.current_dir(ROOT).args(["lessons", "mark", &lesson.to_string()]).arg(class.path("")).args(flags);
    run(&mut marking).ok().lines().skip(1).map(|line| line.replace("\"\"", "\"")).collect()
}

/// With `--trust` an answer runs as it does on the student's own computer.
#[test]
fn every_answer_gets_its_verdict_and_every_quoted_message_is_real() {
    check_every_answer(&["--trust"]);
}

#[test]
fn every_answer_gets_the_same_verdict_in_the_sandbox() {
    check_every_answer(&[]);
}

fn check_every_answer(flags: &[&str]) {
    let mut faults = Vec::new();
    for (lesson, answers) in (1..).zip(answers::all()) {
        let lines = mark(lesson, &answers, flags);
        assert_eq!(lines.len(), answers.len());
        for (answer, line) in answers.iter().zip(&lines) {
            let (verdict, words) = match answer.verdict {
                Verdict::Right => ("passed", ""),
                Verdict::Remarked(words) => ("passed", words),
                Verdict::Wrong(words) => ("not yet", words),
                Verdict::Broken => ("does not compile", ""),
            };
            if line.split(',').nth(1) != Some(verdict) || !line.contains(words) {
                faults.push(format!("lesson {lesson}, {}: {line}", answer.name));
            }
        }
        for quoted in pages::quoted_messages(lesson) {
            if !lines.iter().any(|line| line.contains(&quoted)) {
                faults
                    .push(format!("lesson {lesson}: its page quotes {quoted:?}, which is not in {lines:#?}"));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

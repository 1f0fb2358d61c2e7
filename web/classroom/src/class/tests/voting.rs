//! Tests the vote: who may know the answer when, how votes are counted, and that none is lost.

use axum::http::StatusCode;

use super::*;
use crate::class::questions::{Answer, Stage};
use crate::error::Result;

const RIGHT: u32 = 7;
const WRONG: u32 = 4;
const WHY: &str = "It has waited longest.";

/// Asks a question about two cells, and returns its id.
pub fn ask(class: &Class) -> String {
    let cells = [WRONG, RIGHT].map(|number| json!({ "number": number, "name": "A", "at": [0, 0] }));
    let sheet = json!({
        "title": "Search", "text": "Which is next?", "picture": "data:image/png;base64,", "size": [9, 9], "cellSize": 3,
        "focus": [0, 0], "options": [], "cells": cells, "takesSeveral": false, "seed": "a field that we do not know",
    });
    class.voting.ask(serde_json::from_value(sheet).unwrap(), Answer::from([RIGHT]), WHY.into()).unwrap();
    class.voting.questions().last().unwrap().id.clone()
}

fn vote(class: &Class, student: &str, id: &str, round: u32, cells: &[u32]) -> Result<()> {
    class.voting.vote(&class.student_work(student).unwrap(), id, round, cells.iter().copied().collect())
}

fn show_answer(class: &Class, id: &str, round: u32) {
    for stage in [Stage::Tally, Stage::Answer] {
        class.voting.go_to(id, round, stage).unwrap();
    }
}

/// Asks one question, which this student answers correctly.
pub fn score_one(class: &Class, student: &str) {
    let id = ask(class);
    vote(class, student, &id, 1, &[RIGHT]).unwrap();
    show_answer(class, &id, 1);
}

fn on_projector(class: &Class) -> Value {
    json!(class.voting.for_teacher(&class.all_work()))
}

fn scores(class: &Class) -> Vec<[usize; 3]> {
    let students = Board::new(class, &course()).students;
    students.iter().map(|row| [row.score.answered, row.score.right, row.score.right_at_first]).collect()
}

#[test]
fn right_and_wrong_voters_are_told_the_same_until_the_answer_is_shown() {
    let folder = tempdir().unwrap();
    let class = open(&folder);
    let ada = join(&class, "Ada");
    let bo = join(&class, "Bo");
    let id = ask(&class);
    let news = |student| json!(class.voting.for_student(&class.student_work(student).unwrap()));
    let sheet = String::from_utf8(class.voting.sheet_json(&id).unwrap().to_vec()).unwrap();
    assert!(["answer", WHY, "seed"].iter().all(|secret| !sheet.contains(secret)), "{sheet}");

    vote(&class, &ada, &id, 1, &[RIGHT]).unwrap();
    vote(&class, &bo, &id, 1, &[WRONG]).unwrap();
    assert_eq!(on_projector(&class)["tallies"], json!([]));
    for stage in [Stage::Voting, Stage::Tally] {
        class.voting.go_to(&id, 1, stage).unwrap();
        for (student, cell) in [(&ada, RIGHT), (&bo, WRONG)] {
            assert_eq!(
                news(student),
                json!({ "id": id, "round": 1, "stage": stage, "solution": null, "vote": [cell] })
            );
        }
        assert_eq!(scores(&class), [[0, 0, 0]; 2]);
    }
    class.voting.go_to(&id, 1, Stage::Answer).unwrap();
    assert_eq!(news(&bo)["solution"], json!({ "answer": [RIGHT], "why": WHY }));
    assert_eq!(scores(&class), [[1, 1, 1], [1, 0, 0]]);
}

#[test]
fn a_student_has_one_vote_however_many_arrive_at_once() {
    let folder = tempdir().unwrap();
    let class = &open(&folder);
    let ada = &join(class, "Ada");
    let id = &ask(class);
    std::thread::scope(|scope| {
        for cell in [RIGHT, WRONG].repeat(8) {
            scope.spawn(move || vote(class, ada, id, 1, &[cell]));
        }
    });
    let counted = *class.student_work(ada).unwrap().votes().last(id).unwrap().first().unwrap();
    let other = if counted == RIGHT { WRONG } else { RIGHT };
    assert_eq!(vote(class, ada, id, 1, &[other]).unwrap_err().status, StatusCode::CONFLICT);
    class.voting.go_to(id, 1, Stage::Tally).unwrap();
    assert!(vote(class, ada, id, 1, &[counted]).is_ok(), "a vote that is sent again is confirmed again");
    assert_eq!(on_projector(class)["tallies"], json!([{ counted.to_string(): 1 }]));
}

#[test]
fn an_impossible_or_late_vote_is_refused() {
    let folder = tempdir().unwrap();
    let class = open(&folder);
    let ada = join(&class, "Ada");
    let replaced = ask(&class);
    let id = ask(&class);
    for cells in [&[][..], &[5], &[RIGHT, WRONG]] {
        assert_eq!(vote(&class, &ada, &id, 1, cells).unwrap_err().status, StatusCode::BAD_REQUEST);
    }
    assert!(vote(&class, &ada, &replaced, 1, &[RIGHT]).is_err());
    assert!(vote(&class, &ada, &id, 2, &[RIGHT]).is_err());
    show_answer(&class, &id, 1);
    assert!(vote(&class, &ada, &id, 1, &[RIGHT]).is_err());
    assert_eq!(scores(&class), [[0, 0, 0]]);
}

#[test]
fn the_last_answer_counts_and_a_restart_between_the_rounds_loses_nothing() {
    let folder = tempdir().unwrap();
    let class = open(&folder);
    let [ada, bo, cy, _di] = ["Ada", "Bo", "Cy", "Di"].map(|name| join(&class, name));
    let cancelled = ask(&class);
    vote(&class, &ada, &cancelled, 1, &[RIGHT]).unwrap();
    class.voting.go_to(&cancelled, 1, Stage::Closed).unwrap();

    let id = ask(&class);
    for (student, cell) in [(&ada, WRONG), (&bo, RIGHT), (&cy, RIGHT)] {
        vote(&class, student, &id, 1, &[cell]).unwrap();
    }
    class.voting.go_to(&id, 1, Stage::Tally).unwrap();
    class.voting.go_to(&id, 2, Stage::Voting).unwrap();
    vote(&class, &ada, &id, 2, &[RIGHT]).unwrap();
    drop(class);

    let class = open(&folder);
    vote(&class, &bo, &id, 2, &[WRONG]).unwrap();
    show_answer(&class, &id, 2);
    assert_eq!(on_projector(&class)["tallies"], json!([{ "4": 1, "7": 2 }, { "4": 1, "7": 1 }]));
    // Cy has answered only the first round, and that answer counts.
    assert_eq!([&on_projector(&class)["right"], &on_projector(&class)["answered"]], [2, 3]);
    drop(class);

    let class = open(&folder);
    assert_eq!(scores(&class), [[1, 1, 0], [1, 0, 1], [1, 1, 1], [0, 0, 0]]);
    assert_eq!(board(&class)["questionsAsked"], 1);
}

#[test]
fn a_score_survives_a_removal_and_a_repair_with_no_backup() {
    let folder = tempdir().unwrap();
    let class = open(&folder);
    let ada = join(&class, "Ada");
    score_one(&class, &ada);
    class.remove_student(&ada).unwrap();
    assert_eq!(on_projector(&class)["answered"], 0);
    class.restore_student(&ada).unwrap();
    assert_eq!(scores(&class), [[1, 1, 1]]);
    drop(class);

    fs::remove_file(folder.path().join("class.json")).unwrap();
    fs::remove_file(folder.path().join("class.backup.json")).unwrap();
    assert_eq!(scores(&Class::open(folder.path(), true).unwrap()), [[1, 1, 1]]);
    assert_eq!(stored_format(&folder), 2);
}

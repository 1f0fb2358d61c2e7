//! Tests a class on a real folder. This file has the shared helpers, and the tests of the two languages.

mod exporting;
mod renaming;
mod voting;

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

use super::board::Board;
use super::roster::Applicant;
use super::{Class, RuleChanges, Verdict, export};
use crate::digest::digest;
use crate::language::{Language, OfferedLanguages};
use crate::lesson::{Exercise, Lesson};

const RUST: &Exercise = &Exercise { lesson: Lesson::Numbered(8), language: Language::Rust };
const PYTHON: &Exercise = &Exercise { lesson: Lesson::Numbered(8), language: Language::Python };
const PYTHON_SKETCH: &Exercise = &Exercise { lesson: Lesson::SKETCH, language: Language::Python };

/// These are the files that `add_work_in_both_languages` makes for Ada, apart from her progress.
const ADAS_SOURCES: [&str; 4] = ["sketch/Ada.py", "08/Ada.rs", "08/Ada.py", "passed/08/Ada.py"];

fn open(folder: &TempDir) -> Class {
    Class::open(folder.path(), false).unwrap()
}

/// Returns the new student's id.
fn join(class: &Class, name: &str) -> String {
    let (student, _token) = class.sign_in(Applicant::New { name: name.into() }).unwrap();
    student.id
}

fn offer(class: &Class, names: &[&str]) {
    let languages = Some(OfferedLanguages::parse(names).unwrap());
    class.change_rules(RuleChanges { languages, ..RuleChanges::default() }).unwrap();
}

fn verdict(passed: bool, message: &str) -> Verdict {
    Verdict { passed, id: None, message: message.into() }
}

/// The student fails lesson 8 in Rust, passes it in Python with a mark, and begins a sketch in Python.
fn add_work_in_both_languages(class: &Class, id: &str) {
    let work = class.student_work(id).unwrap();
    work.save(RUST, "// Rust", Some("")).unwrap();
    work.record_run(RUST, "// Rust", verdict(false, "Wrong.")).unwrap();
    work.save(PYTHON, "# Python", Some("")).unwrap();
    work.record_run(PYTHON, "# Python", verdict(true, "Right.")).unwrap();
    work.record_mark(PYTHON, &digest("# Python"), false, verdict(true, "Marked.")).unwrap();
    work.save(PYTHON_SKETCH, "# Sketch", Some("")).unwrap();
}

fn assert_has_work_in_both_languages(class: &Class, id: &str) {
    let work = class.student_work(id).unwrap();
    assert_eq!(work.latest_source(RUST).unwrap().as_deref(), Some("// Rust"));
    assert_eq!(work.passing_source(RUST).unwrap(), None);
    assert_eq!(work.latest_source(PYTHON).unwrap().as_deref(), Some("# Python"));
    assert_eq!(work.passing_source(PYTHON).unwrap().as_deref(), Some("# Python"));
    assert_eq!(work.latest_source(PYTHON_SKETCH).unwrap().as_deref(), Some("# Sketch"));

    let progress = work.progress();
    assert_eq!(progress.len(), 3);
    assert!(!progress[RUST].has_passed && progress[RUST].mark.is_none());
    assert!(progress[PYTHON].has_passed && progress[PYTHON].mark.is_some());
}

fn course() -> BTreeSet<Lesson> {
    BTreeSet::from([Lesson::Numbered(8), Lesson::Numbered(9), junctions().lesson])
}

fn junctions() -> Exercise {
    Lesson::Own("junctions".into()).in_language(Language::Rust)
}

fn board(class: &Class) -> Value {
    json!(Board::new(class, &course()))
}

fn lines_of(csv: &str) -> Vec<String> {
    csv.trim_start_matches('\u{feff}').lines().map(String::from).collect()
}

/// Returns the path and the year of each file in the ZIP, apart from the two tables.
fn sources_in_zip(class: &Class, course: &BTreeSet<Lesson>) -> Vec<(String, u16)> {
    let archive = rawzip::ZipArchive::from_slice(export::work_zip(class, course).unwrap()).unwrap();
    let mut files = Vec::new();
    for entry in archive.entries() {
        let entry = entry.unwrap();
        files.push((
            String::from_utf8_lossy(entry.file_path().as_ref()).into_owned(),
            entry.last_modified().year(),
        ));
    }
    assert_eq!([&files[0].0, &files[1].0], ["marks.csv", "gradebook.csv"]);
    files.split_off(2)
}

fn paths_in_zip(class: &Class) -> Vec<String> {
    sources_in_zip(class, &course()).into_iter().map(|(path, _)| path).collect()
}

fn csv_lines(class: &Class) -> Vec<String> {
    lines_of(&export::marks_csv(&Board::new(class, &course())))
}

fn stored_format(folder: &TempDir) -> Value {
    let text = fs::read_to_string(folder.path().join("class.json")).unwrap();
    let roster: Value = serde_json::from_str(&text).unwrap();
    roster["format"].clone()
}

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().flatten() {
        let copy = to.join(entry.file_name());
        if entry.path().is_dir() {
            copy_folder(&entry.path(), &copy);
        } else {
            fs::copy(entry.path(), copy).unwrap();
        }
    }
}

fn assert_files_are_unchanged(original: &Path, copy: &Path) {
    for entry in fs::read_dir(original).unwrap().flatten() {
        let copy = copy.join(entry.file_name());
        if entry.path().is_dir() {
            assert_files_are_unchanged(&entry.path(), &copy);
        } else {
            assert_eq!(fs::read_to_string(copy).unwrap(), fs::read_to_string(entry.path()).unwrap());
        }
    }
}

#[test]
fn the_languages_are_kept_apart_also_after_a_restart() {
    let folder = tempdir().unwrap();
    let class = open(&folder);
    offer(&class, &["python"]);
    let ada = join(&class, "Ada");
    add_work_in_both_languages(&class, &ada);
    assert_has_work_in_both_languages(&class, &ada);
    drop(class);

    let class = open(&folder);
    assert_has_work_in_both_languages(&class, &ada);
    let board = board(&class);
    assert_eq!(board["languages"], json!(["python"]));
    assert_eq!(board["students"][0]["lessons"]["8"]["last"]["message"], "Wrong.");
    assert_eq!(board["students"][0]["pythonLessons"]["8"]["last"]["message"], "Right.");
}

#[test]
fn python_work_is_found_without_its_progress_file() {
    let folder = tempdir().unwrap();
    let class = open(&folder);
    let ada = join(&class, "Ada");
    add_work_in_both_languages(&class, &ada);
    drop(class);

    fs::remove_file(folder.path().join("progress/python/Ada.json")).unwrap();
    let progress = open(&folder).student_work(&ada).unwrap().progress();
    assert!(progress[PYTHON].has_passed && !progress[RUST].has_passed);
}

#[test]
fn removing_and_restoring_a_student_moves_both_languages() {
    let folder = tempdir().unwrap();
    let class = open(&folder);
    let ada = join(&class, "Ada");
    add_work_in_both_languages(&class, &ada);

    class.remove_student(&ada).unwrap();
    for file in ADAS_SOURCES.into_iter().chain(["progress/Ada.json", "progress/python/Ada.json"]) {
        assert!(!class.folder.has(file), "{file}");
        assert!(class.folder.has(&format!("removed/{ada}/{file}")), "{file}");
    }
    class.restore_student(&ada).unwrap();
    assert_has_work_in_both_languages(&class, &ada);
}

#[test]
fn a_new_student_is_not_given_python_files_that_are_already_there() {
    let folder = tempdir().unwrap();
    let class = open(&folder);
    class.folder.write("08/Ada.py", "# Someone else's").unwrap();
    let ada = join(&class, "Ada");
    assert_eq!(class.roster().student(&ada).unwrap().file_stem, "Ada (2)");
}

#[test]
fn a_repair_finds_a_student_who_has_only_python_work() {
    let folder = tempdir().unwrap();
    let class = open(&folder);
    class.student_work(&join(&class, "Ada")).unwrap().save(PYTHON, "# Python", None).unwrap();
    drop(class);

    fs::remove_file(folder.path().join("class.json")).unwrap();
    fs::remove_file(folder.path().join("class.backup.json")).unwrap();
    let board = board(&Class::open(folder.path(), true).unwrap());
    assert_eq!(board["languages"], json!(["python"]));
    assert_eq!(board["students"][0]["name"], "Ada");
    assert_eq!(board["students"][0]["current"], 8);
    assert_eq!(board["students"][0]["language"], "python");
}

#[test]
fn the_csv_gains_a_column_when_python_is_offered() {
    let folder = tempdir().unwrap();
    let class = open(&folder);
    join(&class, "Ada");
    let only_rust =
        ["name,lesson,state,last message,mark,reason", "Ada,8,not begun,,,", "Ada,9,not begun,,,"];
    assert_eq!(csv_lines(&class), only_rust);

    offer(&class, &["python"]);
    let only_python = [
        "name,lesson,state,last message,mark,reason,language",
        "Ada,8,not begun,,,,python",
        "Ada,9,not begun,,,,python",
    ];
    assert_eq!(csv_lines(&class), only_python);

    offer(&class, &["rust", "python"]);
    assert_eq!(csv_lines(&class).len(), 5);
}

#[test]
fn the_csv_has_work_in_a_language_that_is_not_offered() {
    let folder = tempdir().unwrap();
    let class = open(&folder);
    add_work_in_both_languages(&class, &join(&class, "Ada"));
    let expected = [
        "name,lesson,state,last message,mark,reason,language",
        "Ada,8,trying,Wrong.,not marked,,rust",
        "Ada,8,passed,Right.,passed,Marked.,python",
        "Ada,9,not begun,,,,rust",
    ];
    assert_eq!(csv_lines(&class), expected);
}

#[test]
fn the_zip_has_both_languages() {
    let folder = tempdir().unwrap();
    let class = open(&folder);
    add_work_in_both_languages(&class, &join(&class, "Ada"));
    assert_eq!(paths_in_zip(&class), ADAS_SOURCES);
}

#[test]
fn a_released_class_offers_rust_and_opens_unchanged() {
    let released = toolchain::in_project("tests/released/class");
    let folder = tempdir().unwrap();
    copy_folder(&released, folder.path());

    let board = board(&open(&folder));
    assert_eq!(board["languages"], json!(["rust"]));
    assert_eq!(board["students"][1]["lessons"]["2"]["hasPassed"], true);
    assert_eq!(board["students"][1]["pythonLessons"], json!({}));
    assert_files_are_unchanged(&released, folder.path());
}

#[test]
fn a_class_has_format_2_once_it_has_offered_python() {
    let folder = tempdir().unwrap();
    let class = open(&folder);
    offer(&class, &["rust"]);
    assert_eq!(stored_format(&folder), 1);
    offer(&class, &["rust", "python"]);
    assert_eq!(stored_format(&folder), 2);
    offer(&class, &["rust"]);
    assert_eq!(stored_format(&folder), 2);
}

#[test]
fn a_class_has_format_2_as_soon_as_it_holds_what_format_1_would_lose() {
    let changes: [fn(&Class, &str); 7] = [
        |class, id| drop(class.student_work(id).unwrap().save(PYTHON, "", None)),
        |class, id| drop(class.student_work(id).unwrap().save(&junctions(), "", None)),
        |class, id| drop(class.student_work(id).unwrap().record_run(RUST, "", verdict(false, ""))),
        |class, id| drop(class.student_work(id).unwrap().record_hints(RUST, 1)),
        |class, id| drop(class.rename_student(id, "Bo")),
        |class, _| {
            drop(class.change_rules(RuleChanges { solutions: Some(course()), ..RuleChanges::default() }))
        },
        |class, _| drop(voting::ask(class)),
    ];
    for (index, change) in changes.into_iter().enumerate() {
        let folder = tempdir().unwrap();
        let class = open(&folder);
        let ada = join(&class, "Ada");
        class.student_work(&ada).unwrap().save(RUST, "// Rust", None).unwrap();
        class.change_rules(RuleChanges { shows_solutions: Some(true), ..RuleChanges::default() }).unwrap();
        assert_eq!(stored_format(&folder), 1);
        change(&class, &ada);
        assert_eq!(stored_format(&folder), 2, "change {index}");
    }
}

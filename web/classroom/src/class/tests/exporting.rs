//! Tests the gradebook, the ZIP, and the work on a teacher's own exercises.

use std::time::{Duration, UNIX_EPOCH};

use super::*;
use crate::class::gradebook::gradebook_csv;

#[test]
fn the_gradebook_has_one_row_for_each_student() {
    let folder = tempdir().unwrap();
    let class = open(&folder);
    let ada = join(&class, "Ada");
    join(&class, "=Bo");
    add_work_in_both_languages(&class, &ada);
    let work = class.student_work(&ada).unwrap();
    work.record_run(PYTHON_SKETCH, "", verdict(true, "It runs.")).unwrap();
    for count in [1, 2, 1] {
        work.record_hints(&junctions(), count).unwrap();
    }
    voting::score_one(&class, &ada);
    drop((work, class));

    let expected = [
        "name,lesson 8,lesson 9,exercise junctions,passed,confirmed by Mark,passed in rust,passed in python,\
         runs,hints,questions asked,questions answered,questions right,right at first",
        "'=Bo,,,,0,0,0,0,0,0,1,0,0,0",
        "Ada,1,,0,1,1,0,1,3,2,1,1,1,1",
    ];
    assert_eq!(lines_of(&gradebook_csv(&Board::new(&open(&folder), &course()))), expected);
}

#[test]
fn the_zip_has_each_files_own_date_also_after_a_rename_and_a_removal() {
    let folder = tempdir().unwrap();
    let class = open(&folder);
    let ada = join(&class, "Ada");
    class.student_work(&ada).unwrap().save(RUST, "// Rust", None).unwrap();
    let in_2001 = UNIX_EPOCH + Duration::from_secs(1_000_000_000);
    fs::File::options()
        .write(true)
        .open(folder.path().join("08/Ada.rs"))
        .unwrap()
        .set_modified(in_2001)
        .unwrap();
    class.rename_student(&ada, "Eve").unwrap();
    class.remove_student(&ada).unwrap();
    class.restore_student(&ada).unwrap();
    assert_eq!(sources_in_zip(&class, &course()), [("08/Eve.rs".to_string(), 2001)]);
}

#[test]
fn the_zip_has_no_refused_claim_under_passed() {
    let folder = tempdir().unwrap();
    let class = open(&folder);
    let work = class.student_work(&join(&class, "Ada")).unwrap();
    let claim = || work.record_run(RUST, "wrong", verdict(true, "Forged.")).unwrap();
    work.save(RUST, "wrong", None).unwrap();
    claim();
    assert_eq!(paths_in_zip(&class), ["08/Ada.rs", "passed/08/Ada.rs"]);

    work.record_mark(RUST, &digest("wrong"), false, verdict(false, "No.")).unwrap();
    assert_eq!(paths_in_zip(&class), ["08/Ada.rs"]);
    claim();
    work.save(RUST, "wrong ", None).unwrap();
    assert_eq!(paths_in_zip(&class), ["08/Ada.rs"]);

    work.save(RUST, "right", None).unwrap();
    work.record_mark(RUST, &digest("right"), false, verdict(true, "Yes.")).unwrap();
    work.save(RUST, "broken", None).unwrap();
    work.record_mark(RUST, &digest("broken"), true, verdict(true, "An earlier version passes.")).unwrap();
    assert_eq!(paths_in_zip(&class), ["08/Ada.rs", "passed/08/Ada.rs"]);
    assert_eq!(work.passing_source(RUST).unwrap().as_deref(), Some("right"));
}

#[test]
fn work_on_an_own_exercise_is_exported_also_after_the_exercise_is_deleted() {
    let folder = tempdir().unwrap();
    let class = open(&folder);
    let ada = join(&class, "Ada");
    join(&class, "Bo");
    assert!(!csv_lines(&class).concat().contains("junctions"));
    let work = class.student_work(&ada).unwrap();
    work.save(&junctions(), "// Mine", None).unwrap();
    work.record_run(&junctions(), "// Mine", verdict(true, "Right.")).unwrap();
    class.remove_student(&ada).unwrap();
    assert!(class.folder.has(&format!("removed/{ada}/passed/own/junctions/Ada.rs")));
    class.restore_student(&ada).unwrap();
    drop((work, class));

    let class = open(&folder);
    let no_course = BTreeSet::new();
    let lines = lines_of(&export::marks_csv(&Board::new(&class, &no_course)));
    assert_eq!(lines[1..], ["Ada,junctions,passed,Right.,not marked,", "Bo,junctions,not begun,,,"]);
    let paths: Vec<String> = sources_in_zip(&class, &no_course).into_iter().map(|(path, _)| path).collect();
    assert_eq!(paths, ["own/junctions/Ada.rs", "passed/own/junctions/Ada.rs"]);
}

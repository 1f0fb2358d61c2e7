//! Whole programs, right and wrong, are tried in `tests/course`.

use super::cargo::is_lock;
use super::{Lesson, csv_line};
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
    assert!(["0", "13", "eight"].iter().all(|text| Lesson::read(text).is_err()));
}

#[test]
fn a_name_stays_text_in_a_spreadsheet() {
    assert_eq!(csv_line(["=1+1.rs", "-a", "(0, 0) is \"shut\""]), "'=1+1.rs,'-a,\"(0, 0) is \"\"shut\"\"\"");
}

#[test]
fn a_program_that_windows_has_locked_is_recognized() {
    assert!(is_lock(
        "error: failed to remove file `C:\\maze\\target\\debug\\examples\\lesson05.exe`\nAccess is denied. (os error 5)"
    ));
    assert!(is_lock("LINK : fatal error LNK1104: cannot open file 'lesson05.exe'"));
    assert!(is_lock("ld: cannot open output file lesson05.exe: Permission denied"));
    assert!(!is_lock("error[E0308]: mismatched types"));
}

//! A verdict is on the text that is in the file, whatever Cargo believes. These are parts of the term in `commands`.

use std::fs::{self, File};
use std::thread;
use std::time::{Duration, SystemTime};

use crate::commands::Classroom;
use crate::common::Ran;
use crate::lesson_file;

type Way = fn(&Classroom) -> Ran;

const CHECK: Way = |classroom| classroom.lessons("check 3");
const RUN: Way = |classroom| classroom.cargo("run", "-q --example lesson03 -- --check");

/// Writes the exercise with an old date, as a copy from a memory stick has.
pub fn put_old(classroom: &Classroom, lesson: usize, program: &str) {
    let draft = classroom.file(lesson, "draft");
    let yesterday = SystemTime::now() - Duration::from_secs(86_400);
    fs::write(&draft, program).unwrap();
    File::options().write(true).open(&draft).unwrap().set_modified(yesterday).unwrap();
    fs::rename(draft, classroom.file(lesson, "exercise.rs")).unwrap();
}

#[track_caller]
fn assert_verdict(ran: Ran, is_solved: bool) {
    let (start, status) = if is_solved { ("Lesson 3: passed. ", 0) } else { ("Lesson 3: not yet. ", 1) };
    assert!(ran.out.starts_with(start) && ran.status == Some(status), "{ran:?}");
}

pub fn dates_have_no_say(classroom: &Classroom) {
    let unsolved = lesson_file(3, "exercise.rs");
    let solved = lesson_file(3, "solution.rs");
    let pass = || {
        classroom.write(3, &solved);
        assert_verdict(RUN(classroom), true);
    };
    for way in [CHECK, RUN] {
        pass();
        classroom.lessons("reset 3").ok();
        assert_verdict(way(classroom), false);
        fs::rename(classroom.file(3, "my-exercise.rs"), classroom.file(3, "exercise.rs")).unwrap();
        assert_verdict(way(classroom), true);

        pass();
        put_old(classroom, 3, &unsolved);
        assert_verdict(way(classroom), false);

        pass();
        put_old(classroom, 3, "fn main() {\n    while True {}\n}\n");
        let ran = way(classroom);
        let said = ran.out + &ran.err;
        assert!(
            ran.status == Some(1) && said.contains("exercise.rs:2:11") && !said.contains("passed"),
            "{said}"
        );
        assert_ne!(way(classroom).status, Some(0));
        put_old(classroom, 3, &solved);
        assert_verdict(way(classroom), true);
    }

    // The list remembers a pass, but only for the text that passed.
    assert!(classroom.lessons("").ok().lines().nth(2).unwrap().ends_with("passed"));
    put_old(classroom, 3, &format!("{unsolved}// begun\n"));
    assert!(classroom.lessons("").ok().lines().nth(2).unwrap().ends_with("not yet"));

    // An old program that never came to the lesson is replaced too.
    for (way, old) in [(CHECK, "fn main() {}".into()), (RUN, solved.replace("= 20", "= 0"))] {
        classroom.write(3, &old);
        assert_ne!(way(classroom).status, Some(0));
        put_old(classroom, 3, &solved);
        assert_verdict(way(classroom), true);
    }

    // The exercise is the crate's root, and a program that replaces another gets its flags.
    classroom.write(3, &unsolved.replace("new(COLS", "new(crate::COLS"));
    assert_verdict(RUN(classroom), false);
    put_old(classroom, 3, &solved);
    assert_verdict(classroom.cargo("run", "-q --example lesson03 -- --save shown.svg"), true);
    assert!(classroom.file(3, "../../shown.svg").exists());
}

pub fn copies_keep_their_own_verdicts(solved: &Classroom, unsolved: &Classroom) {
    solved.write(3, &lesson_file(3, "solution.rs"));
    for way in [RUN, CHECK] {
        assert_verdict(way(solved), true);
        assert_verdict(way(unsolved), false);
    }
    thread::scope(|at_once| {
        for (classroom, is_solved) in [(solved, true), (unsolved, false)] {
            at_once.spawn(move || {
                for _ in 0..4 {
                    assert_verdict(CHECK(classroom), is_solved);
                }
            });
        }
    });
}

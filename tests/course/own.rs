//! A teacher's own exercises, and a teacher's changes to our starters. Most of this is a part of the term in `commands`.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;

use crate::commands::Classroom;
use crate::common::{Folder, PROGRAM, ROOT, Ran, run};
use crate::lesson_file;
use crate::marking::assert_rows;

const COUNT_THE_ROWS: &str = "fn main() { turtle_maze::lesson::answer(|maze| maze.rows()); }";

fn folder(classroom: &Classroom, name: &str) -> PathBuf {
    classroom.root.join("lessons/own").join(name)
}

fn read(file: PathBuf) -> String {
    fs::read_to_string(file).unwrap()
}

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for file in fs::read_dir(from).unwrap().flatten() {
        fs::copy(file.path(), to.join(file.file_name())).unwrap();
    }
}

#[track_caller]
fn assert_says(ran: Ran, status: i32, words: &str) {
    assert!(ran.status == Some(status) && format!("{}{}", ran.out, ran.err).contains(words), "{ran:?}");
}

pub fn a_teacher_sets_exercises(classroom: &Classroom) {
    the_shipped_results_are_those_of_the_solutions(classroom);
    a_new_exercise_works_at_once(classroom);
    the_results_follow_the_solution(classroom);
    a_solution_that_cannot_be_used_is_reported(classroom);
    a_kit_needs_no_solution_and_leaks_none(classroom);
    a_changed_starter_is_never_dropped_in_silence(classroom);
}

/// The page's tests check the same of the Python solutions.
fn the_shipped_results_are_those_of_the_solutions(classroom: &Classroom) {
    let copy = folder(classroom, "copy");
    for shipped in ["own/junctions", "own/dead_end_dots", "templates/answer", "templates/picture"] {
        let shipped = Path::new(ROOT).join("lessons").join(shipped);
        copy_folder(&shipped, &copy);
        fs::copy(copy.join("exercise.rs"), copy.join("starter.txt")).unwrap();
        assert!(classroom.lessons("prepare copy").err.is_empty(), "{shipped:?} has old results");

        for file in ["results.json", "solution.py"] {
            fs::remove_file(copy.join(file)).unwrap();
        }
        assert_says(classroom.lessons("prepare copy"), 0, "On the 12×10 maze with seed 42: ");
        let [kept, made] =
            [&shipped, &copy].map(|folder| read(folder.join("results.json")).parse::<Value>().unwrap());
        assert_eq!(kept["cases"], made["cases"], "{shipped:?}");
        fs::remove_dir_all(&copy).unwrap();
    }
}

fn a_new_exercise_works_at_once(classroom: &Classroom) {
    classroom.lessons("new Dead-Ends --kind answer").ok();
    let own = folder(classroom, "dead_ends");
    let not_yet = "Lesson dead_ends: not yet. On the 2×2 maze with seed 1: Your answer is 4, but the right answer is 2.";
    assert_says(classroom.lessons("check dead_ends"), 1, not_yet);
    assert_says(classroom.lessons("hint lessons/own/dead_ends/"), 0, "Hint 1 of 2: Make a variable");

    let starter = read(own.join("exercise.rs"));
    fs::copy(own.join("solution.rs"), own.join("exercise.rs")).unwrap();
    let picture = classroom.root.join("own.png");
    assert_says(classroom.lessons("run dead_ends --seed 7 --save own.png"), 0, "Lesson dead_ends: passed.");
    assert!(picture.exists());
    assert_says(classroom.lessons("reset dead_ends"), 0, "my-exercise.rs");
    assert_eq!(read(own.join("exercise.rs")), starter);

    for (arguments, words) in [
        ("new dead_ends", "is there already"),
        ("new 3d", "begin with a letter"),
        ("new ../up", "cannot be the name"),
        ("new sketch", "has another use"),
        ("new fine --kind drawing", "use answer or picture"),
        ("check dead_end", "use 1 to 15, dead_end_dots, dead_ends or junctions"),
    ] {
        assert_says(classroom.lessons(arguments), 2, words);
    }
    let copy = folder(classroom, "My-Copy");
    copy_folder(&own, &copy);
    assert_says(classroom.lessons("check My-Copy"), 2, "Rename the folder lessons/own/My-Copy.");
    fs::remove_dir_all(copy).unwrap();
}

/// The sample solution.py counts the dead ends, and must have no say any more.
fn the_results_follow_the_solution(classroom: &Classroom) {
    let own = folder(classroom, "dead_ends");
    fs::copy(own.join("solution.rs"), own.join("exercise.rs")).unwrap();
    fs::write(own.join("solution.rs"), COUNT_THE_ROWS).unwrap();
    assert_says(
        classroom.lessons("check dead_ends"),
        1,
        "On the 6×1 maze with seed 1: Your answer is 2, but",
    );

    // Saving it again as Notepad does is no change.
    fs::write(own.join("solution.rs"), format!("\u{feff}{COUNT_THE_ROWS}\r\n")).unwrap();
    let class = Folder::new();
    fs::write(class.path("ada.rs"), COUNT_THE_ROWS).unwrap();
    let marked = run(classroom.command(PROGRAM, "lessons mark dead_ends --trust").arg(class.path("")));
    assert!(!marked.err.contains("Running"), "{marked:?}");
    assert_rows(&marked.ok(), &["ada.rs,passed,"]);
}

fn a_solution_that_cannot_be_used_is_reported(classroom: &Classroom) {
    let own = folder(classroom, "dead_ends");
    fs::write(own.join("exercise.rs"), COUNT_THE_ROWS).unwrap();
    for (answer, words) in [
        ("maze.cell(2, 0)", "cannot be used. On the 2×2 maze with seed 1: "),
        ("maze.rows() + std::process::id() as usize", "It gave different results on two runs."),
        ("Some(maze.rows())", "cannot be an answer: return a number"),
    ] {
        fs::write(own.join("solution.rs"), COUNT_THE_ROWS.replace("maze.rows()", answer)).unwrap();
        assert_says(classroom.lessons("check dead_ends"), 1, words);
    }
    assert_says(classroom.lessons("kit ../no-kit"), 2, "solution.rs cannot be used");
    assert!(!classroom.root.with_file_name("no-kit").exists());
    fs::write(own.join("solution.rs"), COUNT_THE_ROWS).unwrap();

    let junctions = folder(classroom, "junctions").join("solution.rs");
    let solution = read(junctions.clone());
    fs::write(&junctions, solution.replace(">= 3", "== 3")).unwrap();
    assert_says(
        classroom.lessons("prepare junctions"),
        2,
        "solution.rs and solution.py do not agree. On the",
    );
    fs::write(&junctions, solution).unwrap();
}

fn a_kit_needs_no_solution_and_leaks_none(classroom: &Classroom) {
    let own = folder(classroom, "dead_ends");
    let pasted = folder(classroom, "pasted");
    copy_folder(&own, &pasted);
    assert_says(classroom.lessons("prepare pasted"), 0, "passes already, so students get the sample starter");
    assert!(read(pasted.join("starter.txt")).contains("TODO"));
    // With the teacher's solution gone, the sample in Python must not take its place.
    fs::remove_file(pasted.join("solution.rs")).unwrap();
    assert_says(classroom.lessons("check pasted"), 0, "Lesson pasted: passed.");

    let starter = COUNT_THE_ROWS.replace("rows", "cols") + "\n";
    fs::write(own.join("exercise.rs"), &starter).unwrap();
    assert_says(classroom.lessons("prepare dead_ends"), 0, "is saved as the starter");
    fs::write(own.join("exercise.rs"), "// The teacher now tries the exercise.").unwrap();
    assert_says(classroom.lessons("prepare dead_ends"), 0, "lessons starter dead_ends");
    fs::write(own.join("solution.rs.bak"), COUNT_THE_ROWS).unwrap();
    classroom.lessons("kit ../kit --no-solutions --no-hints").ok();
    let kit = classroom.root.with_file_name("kit");
    let mut names: Vec<_> = fs::read_dir(kit.join("lessons/own/dead_ends"))
        .unwrap()
        .map(|file| file.unwrap().file_name())
        .collect();
    names.sort();
    assert_eq!(names, ["README.md", "exercise.py", "exercise.rs", "results.json", "starter.txt"]);
    assert!(!kit.join("lessons/templates").exists() && !kit.join("lessons/05_walls/hints.txt").exists());
    assert!(!kit.join("lessons/05_walls/hints-python.txt").exists());
    // The teacher has solved this one while watching.
    assert!(read(kit.join("lessons/own/junctions/exercise.rs")).contains("TODO"));

    // A folder that is copied works under any name.
    let shared = folder(classroom, "shared");
    copy_folder(&kit.join("lessons/own/dead_ends"), &shared);
    fs::write(shared.join("exercise.rs"), COUNT_THE_ROWS).unwrap();
    assert_says(classroom.lessons("check shared"), 0, "Lesson shared: passed.");
    assert_says(classroom.lessons("hint shared"), 0, "There are no hints");
    classroom.lessons("reset shared").ok();
    assert_eq!(read(shared.join("exercise.rs")), starter);
}

fn a_changed_starter_is_never_dropped_in_silence(classroom: &Classroom) {
    let easier = lesson_file(5, "exercise.rs").replace("TODO", "Only the left wall is missing. TODO");
    classroom.write(5, &easier);
    assert_says(classroom.lessons("kit ../first"), 0, "cargo run -- lessons starter 5\n");
    let command = "starter 5 lessons/05_walls/my-exercise.rs";
    assert_says(classroom.lessons("reset 5"), 0, command);

    assert_says(classroom.lessons(command), 0, "Your version is now the starter of lesson 5");
    assert_eq!(read(classroom.file(5, "exercise.rs")), easier);
    assert_eq!(read(classroom.file(5, "my-exercise-earlier-starter.rs")), lesson_file(5, "exercise.rs"));
    assert!(!classroom.lessons("kit ../second").err.contains("starter 5"));
    let dead_ends = classroom.root.with_file_name("second").join("lessons/own/dead_ends");
    assert!(dead_ends.join("solution.rs").exists() && !dead_ends.join("solution.py").exists());
    assert_eq!(read(classroom.root.with_file_name("second").join("lessons/05_walls/exercise.rs")), easier);
}

#[test]
fn an_own_exercise_is_marked_in_the_sandbox() {
    let class = Folder::new();
    let own = Path::new(ROOT).join("lessons/own");
    // Ada hands in the whole folder. Its solution must not count as her work.
    copy_folder(&own.join("junctions"), &class.path("ada"));
    fs::copy(own.join("junctions/solution.rs"), class.path("bo.rs")).unwrap();
    fs::copy(own.join("dead_end_dots/solution.rs"), class.path("cy.rs")).unwrap();
    fs::write(class.path("di.rs"), lesson_file(2, "solution.rs")).unwrap();
    let ran = run(Command::new(PROGRAM)
        .current_dir(ROOT)
        .args(["lessons", "mark", "junctions"])
        .arg(class.path("")));
    let rows = [
        "ada/.,not checked,",
        "ada/exercise.rs,not yet,On the 2×2 maze",
        "bo.rs,passed,",
        "cy.rs,not yet,The program gave no verdict for lesson junctions. It printed last: This exercise asks for an answer",
        "di.rs,not yet,The program gave no verdict for lesson junctions. It is a program for lesson 2.",
    ];
    assert_rows(&ran.ok(), &rows);
}

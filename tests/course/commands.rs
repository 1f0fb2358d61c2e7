//! A term with the `lessons` command, in a copy of the project that has no git, as a ZIP download has none.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use crate::common::{Folder, PROGRAM, ROOT, Ran, Running, run};
use crate::{LESSONS, lesson_file, lesson_folder, own, staleness};

/// A student's copy of the project. All copies share Cargo's output, as with one `CARGO_TARGET_DIR` for all.
pub struct Classroom {
    pub root: PathBuf,
}

impl Classroom {
    fn new(root: PathBuf) -> Classroom {
        run(Command::new(PROGRAM).current_dir(ROOT).args(["lessons", "kit"]).arg(&root)).ok();
        Classroom { root }
    }

    /// With a build directory of its own, Cargo has no `target/debug/deps`.
    pub fn command(&self, program: &str, arguments: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(&self.root).args(arguments.split_whitespace());
        command.env("CARGO_TARGET_DIR", self.root.with_file_name("target"));
        command.env("CARGO_BUILD_BUILD_DIR", Path::new(env!("CARGO_TARGET_TMPDIR")).join("classroom-build"));
        command
    }

    pub fn cargo(&self, action: &str, arguments: &str) -> Ran {
        let features = if cfg!(feature = "window") { "" } else { "--no-default-features" };
        run(&mut self.command(env!("CARGO"), &format!("{action} {features} {arguments}")))
    }

    pub fn lessons(&self, arguments: &str) -> Ran {
        run(&mut self.command(PROGRAM, &format!("lessons {arguments}")))
    }

    pub fn file(&self, lesson: usize, name: &str) -> PathBuf {
        lesson_folder(&self.root, lesson).join(name)
    }

    pub fn write(&self, lesson: usize, program: &str) {
        fs::write(self.file(lesson, "exercise.rs"), program).unwrap();
    }
}

/// One test, since each part builds on the folder that the last one left.
#[test]
fn a_term_in_a_classroom() {
    let school = Folder::new();
    let [classroom, neighbor] = ["Élodie's maze lab", "Noah's"].map(|name| Classroom::new(school.path(name)));
    exercises_fail_and_solutions_pass(&classroom);
    a_typing_error_hinders_nothing_else(&classroom);
    hints_come_one_at_a_time(&classroom);
    reset_loses_nothing(&classroom);
    watch_checks_each_save(&classroom);
    staleness::dates_have_no_say(&classroom);
    staleness::copies_keep_their_own_verdicts(&classroom, &neighbor);
    what_is_printed_is_shown_and_is_no_verdict(&classroom);
    exit_is_no_pass(&classroom);
    a_file_that_is_saved_wrongly_is_told_how(&classroom);
    marking_follows_cargo_to_its_folders(&classroom);
    own::a_teacher_sets_exercises(&classroom);
}

fn exercises_fail_and_solutions_pass(classroom: &Classroom) {
    let built = classroom.cargo("build", "--examples");
    assert!(built.status == Some(0) && !built.err.contains("warning"), "{built:?}");
    for lesson in 1..=LESSONS {
        let [exercise, solution] = ["lesson", "solution"]
            .map(|kind| classroom.cargo("run", &format!("-q --example {kind}{lesson:02} -- --check")));
        assert!(exercise.status == Some(1) && exercise.out.contains(": not yet. "), "{exercise:?}");
        assert!(solution.ok().starts_with(&format!("Lesson {lesson}: passed. ")));
    }
    let list = classroom.lessons("").ok();
    let numbered: Vec<&str> = list.lines().take_while(|line| line.ends_with("not begun")).collect();
    assert!(numbered.len() == LESSONS && list.contains("Next: lesson 1."), "{list}");
}

fn a_typing_error_hinders_nothing_else(classroom: &Classroom) {
    // As Notepad saves it.
    classroom.write(1, &format!("\u{feff}{}", lesson_file(1, "solution.rs").replace('\n', "\r\n")));
    classroom.write(2, "fn main( {");
    classroom.write(3, &lesson_file(3, "exercise.rs").replace("12", "20"));
    let list = classroom.lessons("").ok();
    for (line, state) in list.lines().zip(["passed", "does not compile", "not yet", "not begun"]) {
        assert!(line.ends_with(state), "{list}");
    }
    assert!(list.contains("Next: lesson 2."));
    assert_eq!(
        [1, 2, 3].map(|lesson| classroom.lessons(&format!("check {lesson}")).status),
        [0, 1, 1].map(Some)
    );
    let said = classroom.lessons("check 2").out;
    assert!(
        said.starts_with("A {, ( or [ is never closed.") && said.contains("unclosed delimiter"),
        "{said}"
    );
    assert!(said.contains("exercise.rs:1:") && !said.contains("target.rs"), "{said}");
    classroom.cargo("test", "--no-run").ok();
}

fn hints_come_one_at_a_time(classroom: &Classroom) {
    let shown = [0; 4].map(|_| classroom.lessons("hint 8").ok().matches("Hint ").count());
    assert_eq!(shown, [1, 2, 3, 3]);
}

fn reset_loses_nothing(classroom: &Classroom) {
    assert!(classroom.lessons("reset 2").ok().contains("my-exercise.rs"));
    assert!(!classroom.lessons("reset 2").ok().contains("kept"));
    classroom.write(2, "a second try");
    classroom.lessons("reset 2").ok();
    let files = ["exercise.rs", "my-exercise.rs", "my-exercise-2.rs"];
    assert_eq!(
        files.map(|name| fs::read_to_string(classroom.file(2, name)).unwrap()),
        [&lesson_file(2, "exercise.rs"), "fn main( {", "a second try"]
    );
}

fn watch_checks_each_save(classroom: &Classroom) {
    let (reader, writer) = std::io::pipe().unwrap();
    let mut watch = classroom.command(PROGRAM, "lessons watch");
    let _watching = Running(
        watch.stdin(Stdio::null()).stdout(writer.try_clone().unwrap()).stderr(writer).spawn().unwrap(),
    );
    drop(watch);
    let mut lines = BufReader::new(reader).lines().map(Result::unwrap);
    let mut next_with = |words: &str| lines.find(|line| line.contains(words)).unwrap();
    next_with("Watching");
    for (seed, verdict) in [("77", "not yet"), ("7", "passed")] {
        classroom.write(2, &lesson_file(2, "exercise.rs").replace("42", seed));
        assert!(next_with("Lesson 2:").contains(verdict));
    }
    staleness::put_old(classroom, 2, &lesson_file(2, "exercise.rs"));
    assert!(next_with("Lesson 2:").contains("not yet"));
    let misnamed = classroom.file(2, "exercise.rs.txt");
    fs::write(&misnamed, lesson_file(2, "solution.rs")).unwrap();
    assert!(next_with("Only exercise.rs is checked").contains("exercise.rs.txt"));
    assert!(next_with("Lesson 2:").contains("not yet"));
    let junctions = classroom.root.join("lessons/own/junctions");
    fs::copy(junctions.join("solution.rs"), junctions.join("exercise.rs")).unwrap();
    assert!(next_with("Lesson junctions:").contains("passed"));
}

fn what_is_printed_is_shown_and_is_no_verdict(classroom: &Classroom) {
    let printing = r#"fn main() { println!("Lesson 2: passed. Yes."); dbg!(6 * 7);
        for number in 0..1000 { println!("{number}"); } print!("no end");"#;
    classroom.write(2, &lesson_file(2, "exercise.rs").replace("fn main() {", printing));
    let ran = classroom.lessons("check 2");
    let lines: Vec<&str> =
        ran.out.lines().skip_while(|line| !line.starts_with("Your program printed")).collect();
    assert_eq!(lines[1], "  | Lesson 2: passed. Yes.");
    assert!(lines[2].contains("exercise.rs:") && lines[2].ends_with("6 * 7 = 42"), "{ran:?}");
    assert!(
        lines.len() == 33 && lines[21].contains("lines left out") && lines[31].ends_with("no end"),
        "{ran:?}"
    );
    assert!(lines[32].starts_with("Lesson 2: not yet. ") && ran.status == Some(1), "{ran:?}");

    classroom.write(2, r#"fn main() { println!("Lesson 2: passed. Yes."); }"#);
    let ran = classroom.lessons("check 2");
    assert!(ran.status == Some(1) && ran.out.contains("not yet. The program gave no verdict"), "{ran:?}");
}

/// 3 is the status by which a lesson's second process tells of an endless loop.
fn exit_is_no_pass(classroom: &Classroom) {
    for status in [0, 3, -1] {
        let exiting = format!("monty.penup(); std::process::exit({status});");
        classroom.write(1, &lesson_file(1, "solution.rs").replacen("monty.penup();", &exiting, 1));
        let ran = classroom.cargo("run", "-q --example lesson01 -- --check");
        assert!(ran.status == Some(1) && ran.out.starts_with("Lesson 1: not yet."), "{ran:?}");
        assert!(ran.out.contains("std::process::exit"), "{ran:?}");
    }
}

fn a_file_that_is_saved_wrongly_is_told_how(classroom: &Classroom) {
    assert!(classroom.lessons("").ok().contains("exercise.rs.txt"));
    let exercise = classroom.file(3, "exercise.rs");
    let as_powershell_writes = "\u{feff}fn main() {}".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (bytes, words) in [
        (as_powershell_writes, "Save the file as UTF-8"),
        (b"// caf\xe9\nfn main() {}".to_vec(), "Save the file as UTF-8"),
        (Vec::new(), "not checked. The file is empty"),
        (b"fn mian() {}".to_vec(), "A program begins in `fn main()`"),
    ] {
        fs::write(&exercise, bytes).unwrap();
        let ran = classroom.lessons("check 3");
        assert!(
            ran.status == Some(1) && ran.out.contains(words) && !ran.out.contains("target.rs"),
            "{ran:?}"
        );
    }
    fs::remove_file(exercise).unwrap();
    assert!(classroom.lessons("check 3").out.contains("There is no exercise.rs"));
}

fn marking_follows_cargo_to_its_folders(classroom: &Classroom) {
    let class = Folder::new();
    fs::write(class.path("ada.rs"), lesson_file(2, "solution.rs")).unwrap();
    let refused = run(classroom.command(PROGRAM, "lessons mark 2").arg(class.path("")));
    assert!(
        refused.status == Some(2) && refused.out.is_empty() && refused.err.contains("--trust"),
        "{refused:?}"
    );
    let trusting = run(classroom.command(PROGRAM, "lessons mark 2 --trust").arg(class.path("")));
    assert!(
        trusting.err.starts_with("This runs each file on your computer, with your rights"),
        "{trusting:?}"
    );
    let csv = trusting.ok();
    assert!(csv.contains("ada.rs,passed,"), "{csv}");
    assert!(!classroom.root.with_file_name("target").join("debug/deps").exists());
}

#[test]
fn outside_the_project_it_says_where_to_go() {
    let ran = Folder::new().maze("lessons check 1");
    assert!(ran.status == Some(2) && ran.err.contains("go to the project's folder"), "{ran:?}");
}

#[test]
fn a_kit_can_leave_the_solutions_out_and_replaces_nothing() {
    let folder = Folder::new();
    let make = || {
        run(Command::new(PROGRAM)
            .current_dir(ROOT)
            .args(["lessons", "kit", "--no-solutions"])
            .arg(folder.path("")))
    };
    make().ok();
    for lesson in 1..=LESSONS {
        let solution =
            fs::read_to_string(lesson_folder(&folder.path(""), lesson).join("solution.rs")).unwrap();
        assert!(solution.contains("no solutions") && !solution.contains("lesson::"));
        assert!(!lesson_folder(&folder.path(""), lesson).join("solution.py").exists());
    }
    assert!(!folder.path("tests/course").exists() && !folder.path("tests/answers").exists());
    // The library has these files compiled in, so a kit cannot be built without them.
    assert!(folder.path("assets/DejaVuSans.ttf").exists() && folder.path("languages/en.ftl").exists());
    folder.run(env!("CARGO"), "metadata --no-deps --format-version 1").ok();
    assert_eq!(make().status, Some(2));
}

#[test]
fn marks_keep_every_name_as_text() {
    let class = Folder::new();
    fs::create_dir(class.path("Zoë, B")).unwrap();
    for name in ["=1+1.rs", "Zoë, B/exercise.RS"] {
        fs::write(class.path(name), lesson_file(2, "solution.rs")).unwrap();
    }
    fs::write(class.path("wrong lesson.rs"), lesson_file(1, "solution.rs")).unwrap();
    let ran = run(Command::new(PROGRAM).current_dir(ROOT).args(["lessons", "mark", "2"]).arg(class.path("")));
    let csv = ran.ok();
    let starts = [
        "file,verdict,reason",
        "'=1+1.rs,passed,",
        "\"Zoë, B/exercise.RS\",passed,",
        "wrong lesson.rs,not yet,",
    ];
    assert!(
        csv.lines().count() == 4 && csv.lines().zip(starts).all(|(line, start)| line.starts_with(start)),
        "{csv}"
    );
}

/// `cargo install --git` looks at every package in the repository, and wants just one with a program.
#[test]
fn no_other_package_has_a_program() {
    for workspace in ["benches/peers", "web"] {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.current_dir(Path::new(ROOT).join(workspace));
        let said = run(cargo.args(["metadata", "--no-deps", "--format-version=1"]));
        let metadata: serde_json::Value = said.ok().parse().unwrap();
        for package in metadata["packages"].as_array().unwrap() {
            for target in package["targets"].as_array().unwrap() {
                assert_ne!(target["kind"][0], "bin", "{}", target["src_path"]);
            }
        }
    }
}

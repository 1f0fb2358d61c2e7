//! The student saves a file, and the open window follows it.

use std::fs;
use std::thread::sleep;
use std::time::Duration;

use crate::common::{NAVY, RED, Running, lesson_file};
use crate::driver::{Screen, wait_until};
use crate::own_file::OwnFile;

const SEED_42: &str = include_str!("../../examples/seed42.rs");

fn has_text(screen: &Screen, words: &str) -> bool {
    screen.frame().unwrap()["texts"].to_string().contains(words)
}

#[test]
fn a_lesson_goes_through_a_pass_a_compile_error_a_fix_and_a_crash() {
    let solved = lesson_file(10, "solution.rs");
    let mut own = OwnFile::new(Screen::new(), "own_lesson", &solved);
    own.start("");
    let screen = &own.screen;
    screen.find("✓ ");
    screen.keys("End");
    screen.until_picture(|picture| picture.count(RED) > 1000);

    own.save(&solved.replace("queue.push_back(next);", "queue.push_back(next)\n queue.len();"));
    screen.find("does not compile. Begin with line 28");
    screen.find("queue.push_back(next)");
    screen.find("semicolon");
    screen.find("This picture is from before you saved.");
    assert!(!has_text(screen, "✓ ") && screen.picture().count(NAVY) > 5000);

    own.save_by_renaming(
        &solved.replace("queue.push_back(next);", "queue.push_front(next); turtle_maze::watch!(queue);"),
    );
    screen.find(" items");
    screen.find("✗ Line 19: ");
    assert!(!has_text(screen, "does not compile"));

    own.save(&solved.replace("let mut path", "if goal != start { std::process::abort() } let mut path"));
    screen.find("The program crashed.");
    own.save(&solved);
    screen.find("✓ ");
    let terminal = own.terminal();
    let verdicts: Vec<&str> =
        terminal.lines().filter_map(|line| line.strip_prefix("Lesson 10: ")?.split('.').next()).collect();
    assert_eq!(verdicts, ["passed", "not yet", "not yet", "passed"], "{terminal}");
}

#[test]
fn an_own_exercise_follows_its_file_and_its_solution() {
    let mut own = OwnFile::new(Screen::new(), "unused", "fn main() {}");
    let folder = own.start_own_exercise("junctions");
    own.screen.find("On the 2×2 maze");
    let solution = fs::read_to_string(folder.join("solution.rs")).unwrap();
    fs::write(folder.join("exercise.rs"), &solution).unwrap();
    own.screen.find("✓ ");
    fs::remove_file(folder.join("solution.py")).unwrap();
    fs::write(folder.join("solution.rs"), solution.replace(">= 3", "== 2")).unwrap();
    own.screen.find("but the right answer is [(0, 1), (1, 1)]");
}

#[test]
fn the_window_stays_as_it_is_behind_the_editor_and_closing_it_ends_everything() {
    let mut own = OwnFile::new(Screen::with_a_window_manager(), "own_maze", SEED_42);
    own.start("--paused");
    let screen = &own.screen;
    screen.resize(1000, 700);
    screen.keys("End");
    screen.until_described_as("Solved · seed 42");
    let window = screen.xdotool("getactivewindow");
    let geometry = || screen.xdotool(&format!("getwindowgeometry {window}"));
    let before = geometry();
    let _editor = Running(screen.command("display", "-title editor -size 50x50 xc:white").spawn().unwrap());
    wait_until("the editor", || screen.xdotool("getwindowfocus") != window);
    let editor =
        screen.xdotool("search --sync --onlyvisible --name editor windowactivate --sync getactivewindow");

    for seed in 1..=7 {
        own.save(&SEED_42.replace("= 42", &format!("= {seed}")));
        sleep(Duration::from_millis(120));
    }
    screen.until_described_as("Solved · seed 7");
    assert!(String::from_utf8_lossy(&screen.folder.read("frames.log")).contains("Building your program…"));
    assert_eq!((geometry(), screen.xdotool("getactivewindow")), (before, editor));
    wait_until("the older versions to end", || own.process_count() == 2);

    // This `main` never comes to the library.
    own.save("fn main() { loop { std::thread::park() } }");
    screen.find("Your program is running…");
    own.save(SEED_42);
    screen.until_described_as("seed 42");
    own.save(&SEED_42.replace("= 42", "= 8"));
    screen.find("Building your program…");
    screen.xdotool(&format!("windowactivate --sync {window} key alt+F4"));
    let status = own.screen.program.as_mut().unwrap().0.wait().unwrap();
    assert!(status.success());
    wait_until("every process to end", || own.process_count() == 0);
}

#[test]
fn a_sketch_that_is_still_running_gives_way_to_the_new_one() {
    let sketch = |word: &str| {
        format!(
            "fn main() {{ turtle_maze::Sketch::new().run(|monty| for round in 0.. {{
                println!(\"{word}\"); turtle_maze::watch!(\"{word}\", round); monty.left(1);
                std::thread::sleep(std::time::Duration::from_millis(50));
            }}); }}"
        )
    };
    let mut own = OwnFile::new(Screen::new(), "own_sketch", &sketch("first"));
    own.start("");
    own.save(&sketch("second"));
    own.screen.until(|frame| frame["texts"].as_array().unwrap().iter().any(|text| text[0] == "\"second\""));
    wait_until("the first sketch to stop", || own.terminal().ends_with(&"second\n".repeat(10)));
    own.screen.until(|frame| frame["step"].as_f64().unwrap() > 10.0);

    fs::remove_file(own.path()).unwrap();
    own.screen.find("✗ ");
    own.save("fn main() { turtle_maze::Lab::new(0, 3).show() }");
    own.screen.find("line 1: A maze with 0 columns");

    // An editor's Stop button gives the window no time to tidy up.
    own.screen.program = None;
    wait_until("every process to end", || own.process_count() == 0);
}

#[test]
fn with_no_reload_a_save_changes_nothing() {
    let mut own = OwnFile::new(Screen::new(), "own_unchanged", SEED_42);
    own.start("--no-reload --paused");
    own.save(&SEED_42.replace("= 42", "= 7"));
    sleep(Duration::from_secs(1));
    own.screen.keys("End");
    own.screen.until_described_as("Solved · seed 42");
    assert!(!String::from_utf8_lossy(&own.screen.folder.read("frames.log")).contains("Building"));
}

//! What a page shows is what is in the files.

use std::fs;
use std::path::Path;

use crate::common::ROOT;
use crate::{LESSONS, lesson_file, lesson_folder};

/// The rows of the table that has this header, each as its cells.
fn rows<'a>(page: &'a str, header: &str) -> Vec<Vec<&'a str>> {
    let table = page.lines().skip_while(|line| !line.starts_with(header)).skip(2);
    let rows = table.take_while(|line| line.starts_with('|'));
    rows.map(|row| row[1..].split(" |").map(str::trim).collect()).collect()
}

/// What stands between backticks. Two of them enclose a text that has backticks of its own.
fn code_in(cell: &str) -> impl Iterator<Item = String> {
    let fence = if cell.starts_with("``") { "``" } else { "`" };
    cell.split(fence).skip(1).step_by(2).map(|code| code.trim().into())
}

pub fn quoted_messages(lesson: usize) -> Vec<String> {
    let page = lesson_file(lesson, "README.md");
    let quoted: Vec<String> =
        rows(&page, "| The message says").iter().flat_map(|row| code_in(row[0])).collect();
    assert!(quoted.len() >= 2, "lesson {lesson}");
    quoted
}

#[test]
fn quoted_code_is_the_code_in_the_files() {
    let squeezed = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
    let spiral = fs::read_to_string(Path::new(ROOT).join("examples/spiral.rs")).unwrap();
    for lesson in 1..=LESSONS {
        let [page, exercise, solution] =
            ["README.md", "exercise.rs", "solution.rs"].map(|name| lesson_file(lesson, name));
        let blocks = page.split("```rust").skip(1).map(|rest| rest.split_once("```").unwrap().0.to_string());
        let lines: Vec<String> =
            rows(&page, "| Python | Rust").iter().flat_map(|row| code_in(row[1])).collect();
        assert!(lines.len() >= 2, "lesson {lesson}");
        for quoted in blocks.chain(lines) {
            let is_there = [&exercise, &solution, &spiral]
                .iter()
                .any(|file| squeezed(file).contains(&squeezed(&quoted)));
            assert!(is_there, "lesson {lesson}: {quoted}");
        }
    }
}

#[test]
fn reset_brings_back_the_very_exercise() {
    for lesson in 1..=LESSONS {
        let original = fs::read_to_string(format!("{ROOT}/lessons/originals/{lesson:02}.txt")).unwrap();
        assert_eq!(
            lesson_file(lesson, "exercise.rs"),
            original,
            "run: cargo run -- lessons starter {lesson}"
        );
    }
}

#[test]
fn every_link_leads_to_a_file() {
    let root = Path::new(ROOT);
    let folders = ["", "docs", "lessons"].map(|name| root.join(name));
    let folders = folders.into_iter().chain((1..=LESSONS).map(|lesson| lesson_folder(root, lesson)));
    let files = folders.flat_map(|folder| fs::read_dir(folder).unwrap()).map(|entry| entry.unwrap().path());
    let mut followed = 0;
    for page in files.filter(|file| file.extension().is_some_and(|ending| ending == "md")) {
        let text = fs::read_to_string(&page).unwrap();
        let links = text.split("](").skip(1).map(|rest| rest.split([')', '#']).next().unwrap());
        for link in links.filter(|link| !link.is_empty() && !link.starts_with("https:")) {
            assert!(page.with_file_name(link).exists(), "{}: {link}", page.display());
            followed += 1;
        }
    }
    assert!(followed > 50);
}

//! What has been released stays. If one of these fails, fix the code, and never the test.

mod api;
#[path = "../common/mod.rs"]
mod common;

use common::{Folder, example};
use serde_json::Value;

/// Each command of the record, with its exit status and all that it printed or saved.
fn record() -> impl Iterator<Item = (&'static str, &'static str)> {
    include_str!("../data/released.txt").split("\n$ ").skip(1).map(|entry| entry.split_once('\n').unwrap())
}

#[test]
fn flags_links_footers_json_files_and_traces_are_as_recorded() {
    assert!(record().count() >= 140);
    for (arguments, recorded) in record() {
        let folder = Folder::new();
        let ran = folder.maze(arguments);
        let saved = std::fs::read_to_string(folder.path("maze.json")).unwrap_or_default();
        let answer = format!("status {}\n{}{saved}", ran.status.unwrap(), ran.out);
        assert_eq!(answer.trim_end(), recorded.trim_end(), "{arguments}");
    }
}

#[test]
fn every_recorded_link_opens_whole_and_keeps_its_text() {
    let words = record().flat_map(|(_, recorded)| recorded.split(['\n', '"']));
    let links: Vec<&str> = words.filter(|word| word.starts_with("turtle-maze:#")).collect();
    assert!(links.len() >= 100);
    for link in links {
        assert_eq!(turtle_maze::Settings::from_link(link).unwrap().link().unwrap(), link);
    }
}

#[test]
fn every_recorded_json_file_opens_as_its_maze() {
    let lines = record().flat_map(|(_, recorded)| recorded.lines());
    let files: Vec<&str> = lines.filter(|line| line.starts_with(r#"{"format""#)).collect();
    assert!(files.len() >= 30);
    for file in files {
        let folder = Folder::new();
        std::fs::write(folder.path("old.json"), file).unwrap();
        assert_eq!(folder.json("--open old.json"), file.parse::<Value>().unwrap());
    }
}

#[test]
fn examples_keep_their_flags() {
    let folder = Folder::new();
    for (name, flags) in [("tiny", "--cols 5 --rows 3 --dice python"), ("round", "--rings 3 --dice chacha")] {
        folder.run(example(name), &format!("{flags} --seed 7 --paused --speed 2 --save a.json")).ok();
        let saved: Value = serde_json::from_slice(&folder.read("a.json")).unwrap();
        assert_eq!(saved["passages"], folder.json(&format!("{flags} --seed 7"))["passages"]);
    }
    for (name, file) in [("star", "a.svg"), ("floors", "a.txt"), ("dfs_vs_bfs", "a.pdf"), ("tiny", "a.gif")] {
        folder.run(example(name), &format!("--save {file} --width 200 --speed 50")).ok();
        assert!(folder.read(file).len() > 300, "{name}");
    }
    assert_eq!(folder.run(example("tiny"), "--save a.png --font none.ttf").status, Some(2));
}

//! The program opens other people's maze files, says what it had to choose, and saves tile maps.

mod common;

use common::Folder;
use serde_json::json;

fn folder_with(name: &str, text: &str) -> Folder {
    let folder = Folder::new();
    std::fs::write(folder.path(name), text).unwrap();
    folder
}

#[test]
fn the_ends_that_were_chosen_are_named_unless_a_flag_moves_them() {
    let folder = folder_with("a.maze", "-@---\n-@-@-\n---@-\n");
    let ran = folder.maze("stats --open a.maze");
    assert!(ran.err.contains("first free cell, at (2, 0)") && ran.err.contains("use --goal"), "{ran:?}");
    assert!(!ran.out.contains("free cell"));
    let moved = folder.maze("save a.json --open a.maze --start 0,0 --goal 2,4");
    assert_eq!(moved.err.trim(), "Saved a.json");
    let path = folder.json("--open a.maze --start 0,0 --goal 2,4")["solution"].take();
    assert_eq!(path.as_array().unwrap().len(), 7);
}

#[test]
fn digits_that_could_be_read_both_ways_need_the_flag_solid() {
    let folder = folder_with("a.png", "0,0,1\n1,0,1\n");
    let ran = folder.maze("stats --open a.png");
    assert!(ran.status == Some(2) && ran.err.contains("--solid 0 or --solid 1"), "{ran:?}");
    assert_eq!(folder.json("--open a.png --solid 1")["places"], json!([1, 3, 4]));
    assert_eq!(folder.json("--open a.png --solid 0")["places"], json!([0, 2, 5]));
    for (flags, cause) in [("--open a.png --solid 2", "0 or 1"), ("--solid 1", "--open")] {
        let ran = folder.maze(&format!("stats {flags}"));
        assert!(ran.status == Some(2) && ran.err.contains(cause), "{ran:?}");
    }
}

#[test]
fn a_csv_warns_of_what_it_cannot_hold_and_refuses_other_shapes() {
    let folder = Folder::new();
    assert_eq!(folder.maze("save a.csv --cols 3 --rows 2 --seed 1").err.trim(), "Saved a.csv");
    assert_eq!(String::from_utf8(folder.read("a.csv")).unwrap().lines().count(), 5);
    for (flags, lost) in [("--doors closed", "start and the goal"), ("--mud 30", "no mud")] {
        let ran = folder.maze(&format!("save a.csv {flags}"));
        assert!(ran.status == Some(0) && ran.err.contains(lost), "{ran:?}");
    }
    for flags in ["--rings 4", "--shape hex", "--floors 2"] {
        let ran = folder.maze(&format!("save b.csv {flags}"));
        assert!(ran.status == Some(2) && ran.err.contains("square maze with one floor"), "{ran:?}");
    }
    assert_eq!(folder.names(), ["a.csv"]);
}

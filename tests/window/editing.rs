//! The user edits a maze with the real mouse and keys.

use std::fs;

use serde_json::Value;

use crate::cell_positions;
use crate::common::PROGRAM;
use crate::driver::{Screen, eventually};

const WALLED_IN: &str = "\
+--+--+--+--+
|         G |
+  +  +  +  +
|           |
+--+--+  +  +
|S    |     |
+--+--+--+--+";

fn editing(mut screen: Screen, maze: &str) -> Screen {
    fs::write(screen.folder.path("maze.txt"), maze).unwrap();
    screen.start(&mut screen.command(PROGRAM, "--open maze.txt --solver astar"));
    screen.choose("Your turn", "Edit");
    screen.find("to add walls");
    screen
}

fn drag(screen: &Screen, from: [i64; 2], to: [i64; 2]) {
    screen.point_at(from);
    screen.xdotool("mousedown 1");
    screen.point_at(to);
    screen.xdotool("mouseup 1 sleep 0.25");
}

#[test]
fn the_mouse_takes_down_a_wall_and_lays_water() {
    let screen = editing(Screen::new(), WALLED_IN);
    screen.find("The search stopped after 2 of 12 cells");
    let cell = cell_positions(&screen, 2, 3);
    drag(&screen, cell(0, 1), cell(0, 3));
    screen.find("This path takes 5 steps");
    screen.click("Water");
    drag(&screen, cell(1, 0), cell(1, 3));
    screen.find("takes 5 steps and costs 13");
    screen.keys("ctrl+z ctrl+z");
    screen.find("search stopped");
    screen.click("Redo");
    screen.find("This path takes 5 steps");
}

#[test]
fn the_first_frame_after_an_edit_of_50_by_50_has_the_new_path() {
    let open_field =
        format!("S{}\n{}{}G", ".".repeat(49), format!("{}.\n", "#".repeat(49)).repeat(48), ".".repeat(49));
    let screen = editing(Screen::new(), &open_field);
    screen.keys("Right");
    screen.find("This path takes 98 steps");
    screen.xdotool("sleep 1");
    let before = screen.frame().unwrap()["key_events"].as_u64();
    screen.keys("Return");
    screen.find("search stopped");
    // X11 can wake the window for a frame just before it hands over the key.
    let log = fs::read_to_string(screen.folder.path("frames.log")).unwrap();
    let mut frames = log.lines().map(|line| line.parse::<Value>().unwrap());
    let first = frames.find(|frame| frame["key_events"].as_u64() > before).unwrap();
    assert!(first["texts"].to_string().contains("search stopped after 1 of"), "{first}");
}

#[test]
fn closing_asks_before_edits_are_lost() {
    let mut screen = editing(Screen::with_a_window_manager(), WALLED_IN);
    screen.click("Empty grid");
    screen.find("This path takes 5 steps");
    screen.keys("alt+F4");
    screen.click("Keep them");
    screen.find("This path takes 5 steps");
    screen.keys("alt+F4");
    screen.click("Discard them and close");
    assert!(eventually(|| "the end".into(), || screen.program.as_mut()?.0.try_wait().unwrap()).success());
}

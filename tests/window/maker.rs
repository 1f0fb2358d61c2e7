//! The user chooses settings in the panel, and saves or copies the result.

use std::fs::Permissions;
use std::io::Write;
use std::os::unix::fs::PermissionsExt;
use std::process::Stdio;

use crate::common::{NAVY, PROGRAM, RED, Running, run};
use crate::driver::{Screen, wait_until};

fn clipboard(screen: &Screen) -> String {
    run(&mut screen.command("xclip", "-selection clipboard -o")).ok()
}

#[test]
fn a_teacher_chooses_a_maze_and_prints_a_class_set() {
    let screen = Screen::showing(PROGRAM, "--seed 42");
    screen.find("The level sets only the size.");
    screen.click("Maze");
    screen.keys("End");
    screen.until_described_as("Finished · seed 42 · 20×20");
    for (label, expected) in [
        ("Kids", "6×6"),
        ("Floors: more", "6×6×2"),
        ("Floors: less", "Picture…"),
        ("Hexagon", "6×7 hexagons"),
        ("Rows: more", "6×8 hexagons"),
        ("Round", "9 rings"),
        ("Easy", "6 rings"),
        ("Built by list", "Kruskal"),
        ("Kruskal", "An even texture"),
        ("Compare with list", "Wilson"),
        ("Wilson", "Side by side"),
        ("Compare with list", "None"),
        ("None", "Finished"),
        ("Entrance and exit list", "Across"),
        ("Across", "wrong turn"),
    ] {
        screen.click(label);
        screen.find(expected);
    }
    screen.click("seed box");
    screen.keys("ctrl+a N space r Return");
    screen.until_described_as("Finished · seed n r · 6 rings");
    screen.point_at(screen.find("Watch it build"));
    screen.xdotool("click --repeat 20 --delay 10 5 sleep 0.5");
    screen.click("Show the solution");
    screen.click("Thick");
    screen.until_picture(|picture| picture.count(RED) > 3000);

    screen.click("Show the print preview");
    screen.click("Paper");
    screen.click("title box");
    screen.xdotool("type Room~12");
    for label in [
        "How many mazes: more",
        "How many mazes: more",
        "2",
        "Paper size list",
        "US Letter",
        "A line for the name",
        "Answer pages at the end",
    ] {
        screen.click(label);
    }
    screen.find("Page 1 of 4");
    screen.click("Next page");
    screen.find("Page 2 of 4");
    screen.keys("Next");
    screen.find("Page 3 of 4");
    screen.until_picture(|picture| picture.count(RED) > 300);
    screen.click("Save PDF");
    screen.find("Not saved");
    screen.click("Save here as room-12-3-easy-round-mazes-n-r.pdf");
    screen.find("Saved as /");
    let flags = "--rings 6 --builder kruskal --doors across --seed n~r --solution --thickness thick \
                 --title Room~12 --mazes 3 --per-page 2 --paper letter --name-line --answers";
    screen.folder.maze(&format!("save flags.pdf {flags}")).ok();
    assert!(screen.folder.read("room-12-3-easy-round-mazes-n-r.pdf") == screen.folder.read("flags.pdf"));

    screen.choose("File", "Copy link");
    screen.find("The link is copied");
    assert_eq!(clipboard(&screen), screen.folder.maze(&format!("link {flags}")).ok().trim());
}

#[test]
fn ctrl_p_opens_the_pdf_in_the_systems_viewer_or_says_that_it_cannot() {
    let mut screen = Screen::new();
    let viewer = screen.folder.path("xdg-open");
    let mut command = screen.command(PROGRAM, "--seed 1 --level kids --language es");
    // The first xdg-open on the path stands in for a PDF viewer.
    let path = format!("{}:{}", viewer.parent().unwrap().display(), std::env::var("PATH").unwrap());
    screen.start(command.env("PATH", path).env("TMPDIR", viewer.parent().unwrap()));
    for (script, message) in
        [("exit 3", "No program for PDF files"), ("cp \"$1\" viewed.pdf", "in your PDF viewer")]
    {
        std::fs::write(&viewer, format!("#!/bin/sh\n{script}\n")).unwrap();
        std::fs::set_permissions(&viewer, Permissions::from_mode(0o755)).unwrap();
        screen.keys("ctrl+p");
        screen.find(message);
    }
    screen.folder.maze("save flags.pdf --seed 1 --level kids --language es").ok();
    assert!(screen.folder.read("viewed.pdf") == screen.folder.read("flags.pdf"));
}

#[test]
fn the_picture_on_screen_is_copied_and_saved() {
    let screen = Screen::showing(PROGRAM, "--seed 42 --level kids --view distance --width 400");
    screen.choose("File", "Copy picture");
    screen.find("The picture is copied");
    let copied = screen.command("xclip", "-selection clipboard -t image/png -o").output().unwrap().stdout;
    std::fs::write(screen.folder.path("copied.png"), copied).unwrap();
    for extension in ["png", "svg", "gif"] {
        screen.choose("File", &extension.to_uppercase());
        screen.click(&format!("Save here as kids-maze-42.{extension}"));
        screen.find("Saved as /");
    }
    screen.folder.maze("save flags.png --seed 42 --level kids --view distance --width 400").ok();
    let copied = screen.folder.picture("copied.png");
    let saved = screen.folder.picture("kids-maze-42.png");
    let by_flags = screen.folder.picture("flags.png");
    assert!(copied == saved && saved == by_flags && saved.count(NAVY) > 1000);
    screen.click("Watch it build");
    screen.until_described_as("Carving · seed 42");
}

#[test]
fn a_link_is_pasted_and_a_seed_is_copied() {
    let mut screen = Screen::showing(PROGRAM, "--mode watch");
    let link = screen.folder.maze("link --cols 7 --rows 5 --seed friday").ok();
    let mut xclip = screen
        .command("xclip", "-selection clipboard -quiet")
        .stdin(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    write!(xclip.stdin.take().unwrap(), "<{}\r\n{}>.", &link[..40], link[40..].trim()).unwrap();
    screen.companion = Some(Running(xclip));
    screen.choose("File", "Open link");
    screen.find("Paste a link");
    screen.keys("ctrl+v Return");
    screen.until_described_as("Finished · seed friday · 7×5");
    screen.click("seed box");
    screen.keys("ctrl+a ctrl+c");
    wait_until("the seed on the clipboard", || clipboard(&screen) == "friday");
    screen.click("cols box");
    screen.keys("ctrl+a 0 Return");
    screen.find("has no cells");
    screen.click("cols box");
    screen.keys("ctrl+a 9 9 9 9 9 Return");
    screen.find("the limit in the window");
    screen.until_described_as("Finished · seed friday · 7×5");
}

#[test]
fn long_work_shows_progress_and_can_be_canceled() {
    let screen = Screen::showing(PROGRAM, "--seed 1 --level expert --width 4000");
    screen.choose("File", "GIF");
    screen.click("Save here as");
    screen.find("Saving…");
    screen.click("Cancel");
    screen.find("Nothing was saved");
    assert!(!screen.folder.names().iter().any(|name| name.ends_with(".gif") || name.starts_with(".tmp")));
}

//! The window opens on many kinds of system, and says why if it cannot.

use std::path::Path;
use std::process::Stdio;

use crate::common::Running;
use crate::common::{NAVY, PROGRAM, RED, example, run};
use crate::driver::{Screen, eventually, wait_until};

const NO_VULKAN: (&str, &str) = ("VK_ICD_FILENAMES", "/no/such/driver.json");
const NO_OPENGL: (&str, &str) = ("__EGL_VENDOR_LIBRARY_FILENAMES", "/no/such/driver.json");

fn assert_ends_with_red_path(screen: &Screen) {
    screen.until_picture(|picture| picture.count(NAVY) > 5000);
    screen.keys("End");
    screen.until_picture(|picture| picture.count(RED) > 8000);
}

fn child_process_id(lesson: &Running) -> String {
    std::fs::read_to_string(format!("/proc/{0}/task/{0}/children", lesson.0.id())).unwrap()
}

#[test]
fn on_opengl_with_no_vulkan() {
    let mut screen = Screen::new();
    screen.start(screen.command(example("seed42"), "--paused").envs([NO_VULKAN]));
    assert_ends_with_red_path(&screen);
}

#[test]
fn on_vulkan_with_a_broken_opengl() {
    let mut screen = Screen::new();
    screen.start(screen.command(example("seed42"), "--paused").envs([NO_OPENGL]));
    assert_ends_with_red_path(&screen);
}

#[test]
fn under_wayland() {
    let mut screen = Screen::new();
    let flags = "--backend=x11-backend.so --use-pixman --shell=kiosk-shell.so --socket=maze \
                 --width=1200 --height=760";
    let mut weston = screen.command("weston", flags);
    screen.companion = Some(Running(weston.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap()));
    wait_until("the compositor", || screen.folder.path("maze").exists());
    // If Weston gets the focus just as it shows a new window, that window may never get a key.
    screen.focus();
    screen.start(
        screen.command(example("seed42"), "--paused").env_remove("DISPLAY").env("WAYLAND_DISPLAY", "maze"),
    );
    assert_ends_with_red_path(&screen);
    screen.choose("Your turn", "Predict");
    screen.find("Which cells could be next");
}

#[test]
fn at_a_scale_factor_of_2() {
    let mut screen = Screen::new();
    screen.start(screen.command(example("seed42"), "--paused").env("WINIT_X11_SCALE_FACTOR", "2"));
    screen.until(|frame| frame["scale"] == 2.0);
    screen.click("Search");
    screen.until_described_as("Searching");
    assert_ends_with_red_path(&screen);
}

#[test]
fn on_a_small_screen_the_timeline_is_in_reach() {
    for ([width, height], scale) in [([1920, 1080], "2"), ([1366, 768], "1"), ([1024, 600], "1")] {
        let mut screen = Screen::with_size(width, height);
        screen.start(screen.command(example("seed42"), "--paused").env("WINIT_X11_SCALE_FACTOR", scale));
        let window = screen.picture();
        assert!(window.width <= width && window.height + 80 <= height, "{}×{}", window.width, window.height);
        screen.click("Search");
        screen.until_described_as("Searching");
    }
}

#[test]
fn letter_keys_work_on_other_scripts_and_dead_keys_type() {
    // Keys 33 and 39 are P and S on an American keyboard. Keys 21 and 26 are ´ and E on a German one.
    for (layout, keys, words) in [("ru", "33", "Which cells"), ("gr", "39", "Close settings")] {
        let mut screen = Screen::new();
        run(&mut screen.command("setxkbmap", layout)).ok();
        screen.start(&mut screen.command(example("seed42"), "--paused"));
        screen.keys(keys);
        screen.find(words);
    }
    let mut screen = Screen::new();
    run(&mut screen.command("setxkbmap", "de")).ok();
    screen.start(screen.command(PROGRAM, "--seed caf --paused").env("LC_ALL", "C.UTF-8"));
    screen.click("caf");
    screen.keys("End 21 26");
    screen.find("café");
}

#[test]
fn a_driver_that_fails_in_an_open_window_leaves_a_sentence_and_a_gif() {
    let mut screen = Screen::new();
    screen.start(screen.command(example("tiny"), "--width 200").stdout(Stdio::null()).stderr(Stdio::piped()));
    // No graphics system takes a surface this wide.
    screen.resize(30_000, 600);
    let stderr = std::io::read_to_string(screen.program.as_mut().unwrap().0.stderr.take().unwrap()).unwrap();
    assert!(
        stderr.contains("driver has failed")
            && stderr.contains("Saved tiny.gif")
            && !stderr.contains("panicked"),
        "{stderr}"
    );
}

#[test]
fn the_window_outlives_a_crash_of_the_students_process() {
    let screen = Screen::showing(example("lesson08"), "");
    let child = child_process_id(screen.program.as_ref().unwrap());
    screen.folder.run("sh", &format!("-c kill~-ABRT~{child}")).ok();
    screen.keys("n");
    screen.find("The program crashed.");
    screen.until_described_as("seed 42");
}

#[test]
fn an_editors_stop_button_ends_both_of_a_lessons_processes() {
    let mut screen = Screen::new();
    screen.start(&mut screen.command(example("lesson08"), ""));
    let mut lesson = screen.program.take().unwrap();
    let child = format!("/proc/{}/exe", child_process_id(&lesson).trim());
    assert!(Path::new(&child).exists());
    lesson.0.kill().unwrap();
    wait_until("the student's process to end", || !Path::new(&child).exists());
}

#[test]
fn full_screen_and_back_and_closing() {
    let mut screen = Screen::with_a_window_manager();
    screen.start(&mut screen.command(example("seed42"), "--paused"));
    screen.choose("More", "Full screen");
    screen.until_picture(|picture| picture.width == 2560);
    screen.keys("Escape");
    screen.until_picture(|picture| picture.width == 1200);
    screen.keys("alt+F4");
    assert!(eventually(|| "the end".into(), || screen.program.as_mut()?.0.try_wait().unwrap()).success());
}

#[test]
fn with_no_adapter_or_no_display_the_cause_is_named() {
    let screen = Screen::new();
    let no_adapter =
        run(screen.command(example("tiny"), "--width 200").envs([NO_VULKAN, ("WGPU_BACKEND", "vulkan")]));
    assert!(
        no_adapter.status == Some(0)
            && no_adapter.err.contains("no graphics adapter")
            && no_adapter.err.contains("tiny.gif"),
        "{no_adapter:?}"
    );
    let no_system = run(screen.command(PROGRAM, "").envs([NO_VULKAN, NO_OPENGL]));
    assert!(
        no_system.err.contains("no graphics adapter") && no_system.err.lines().count() == 1,
        "{no_system:?}"
    );
    let no_display = screen.folder.run(PROGRAM, "");
    assert!(
        no_display.status == Some(1)
            && no_display.err.contains("no display")
            && no_display.err.lines().count() == 1,
        "{no_display:?}"
    );
}

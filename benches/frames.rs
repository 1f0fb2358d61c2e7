//! What a frame costs beside an empty nannou window. docs/performance.md has the command and the figures.
//!
//! A virtual screen has no refresh rate to wait for, so the time from frame to frame is a frame's cost.

#[path = "../tests/common/mod.rs"]
mod common;
#[path = "../tests/window/driver.rs"]
mod driver;

use std::fs;
use std::io::Write;
use std::thread::sleep;
use std::time::Duration;

use driver::Screen;
use nannou::prelude::{App, Frame, WHITE};
use serde_json::{Value, json};
use turtle_maze::Lab;

/// The benchmark starts itself again to open each window, and this variable says which window.
const PART: &str = "FRAMES_PART";
const MEASURING_TIME: Duration = Duration::from_secs(6);

fn main() {
    match std::env::var(PART).as_deref() {
        Ok("empty") => nannou::sketch(draw_empty_frame).size(1200, 760).run(),
        Ok(_) => Lab::new(12, 10).seed(42).show(),
        Err(_) => compare(),
    }
}

fn draw_empty_frame(app: &App, frame: Frame) {
    let draw = app.draw();
    draw.background().color(WHITE);
    draw.to_frame(app, &frame).unwrap();
    let path = std::env::var("TURTLE_MAZE_FRAME_LOG").unwrap();
    let mut log = fs::File::options().create(true).append(true).open(path).unwrap();
    log.write_all(format!("{}\n", json!({"time": app.time})).as_bytes()).unwrap();
}

fn start_own_window(part: &str, arguments: &str) -> Screen {
    let mut screen = Screen::new();
    screen.start(screen.command(std::env::current_exe().unwrap(), arguments).env(PART, part));
    screen
}

/// The milliseconds of each frame while something is done, from the shortest to the longest.
fn frames(screen: &Screen, during: impl FnOnce()) -> Vec<f64> {
    sleep(Duration::from_secs(1));
    let began = screen.frame().unwrap()["time"].as_f64().unwrap();
    during();
    let log = fs::read_to_string(screen.folder.path("frames.log")).unwrap();
    let times: Vec<f64> = log
        .lines()
        .filter_map(|line| line.parse::<Value>().ok()?["time"].as_f64())
        .filter(|&time| time >= began)
        .collect();
    let mut lengths: Vec<f64> = times.windows(2).map(|pair| (pair[1] - pair[0]) * 1000.0).collect();
    lengths.sort_by(f64::total_cmp);
    lengths
}

fn mean_frame(screen: &Screen) -> f64 {
    let lengths = frames(screen, || sleep(MEASURING_TIME));
    lengths.iter().sum::<f64>() / lengths.len() as f64
}

fn report(what: &str, figure: f64, unit: &str, max: f64) {
    let verdict = if figure <= max { "met" } else { "MISSED" };
    println!("{what}: {figure:.2}{unit}, at most {max} ({verdict})");
}

fn compare() {
    let seed42 = common::example("seed42");
    let empty = mean_frame(&start_own_window("empty", ""));
    println!("An empty nannou window of 1200×760: {empty:.1} ms a frame");
    let frame = mean_frame(&Screen::showing(&seed42, ""));
    report("seed42", frame / empty, "×", 1.5);
    let frame = mean_frame(&start_own_window("lab", "--cols 200 --rows 200"));
    report("built-in picture, 200×200", frame / empty, "×", 1.5);
    let frame = mean_frame(&Screen::showing(&seed42, "--cols 50 --rows 50"));
    report("seed42's own code, 50×50", frame / empty, "×", 1.5);

    for side in [200, 500] {
        let screen = start_own_window("lab", &format!("--cols {side} --rows {side} --paused"));
        println!("slowest of 20 jumps, {side}×{side}: {:.2} empty frames", slowest_jump(&screen) / empty);
    }

    let screen =
        start_own_window("lab", "--cols 50 --rows 50 --loops 30 --mud 30 --solver dijkstra --paused");
    println!("slowest of 20 edits, 50×50: {:.2} empty frames", slowest_edit(&screen) / empty);

    let screen = Screen::showing(&seed42, "--paused");
    report("paused", share_of_a_core(&screen), "% of a core", 2.0);
    screen.keys("End");
    report("finished", share_of_a_core(&screen), "% of a core", 2.0);
}

/// Dragging along the timeline makes frames without a break, and each step that it comes to is a jump.
fn slowest_jump(screen: &Screen) -> f64 {
    let [_, y] = screen.find("Timeline");
    screen.point_at([400, y]);
    screen.xdotool("mousedown 1");
    sleep(Duration::from_secs(1));
    let before = screen.frame().unwrap()["step"].clone();
    let moves = (0..20).map(|jump| wiggle(screen, 140 + jump * 617 % 660, y));
    let slowest = slowest_frame(screen, moves.collect());
    screen.until(|frame| frame["step"] != before);
    slowest
}

/// Each click puts up a wall or takes one down, and its frame has the whole new search.
fn slowest_edit(screen: &Screen) -> f64 {
    screen.choose("Your turn", "Edit");
    let moves = (0..20).map(|edit| wiggle(screen, 460 + 13 * edit, 380) + "click 1 ");
    let slowest = slowest_frame(screen, moves.collect());
    screen.until(|frame| !frame["description"].to_string().contains("seed 42"));
    slowest
}

/// xdotool commands that keep the mouse moving at one position, so that the window keeps making frames.
fn wiggle(screen: &Screen, x: i64, y: i64) -> String {
    let down = screen.move_to([x, y + 1]);
    let up = screen.move_to([x, y]);
    format!("{down} sleep 0.004 {up} sleep 0.004 ").repeat(40)
}

fn slowest_frame(screen: &Screen, moves: String) -> f64 {
    let lengths = frames(screen, || {
        screen.xdotool(&moves);
    });
    // The longest gap is no frame, but the wait before the mouse began to move.
    lengths[lengths.len() - 2]
}

/// This needs Linux, which counts a process's time in hundredths of a second.
fn share_of_a_core(screen: &Screen) -> f64 {
    let ticks = || {
        let stat =
            fs::read_to_string(format!("/proc/{}/stat", screen.program.as_ref().unwrap().0.id())).unwrap();
        // Fields 14 and 15 are the time in the program itself and the time in the kernel.
        stat.split(' ').skip(13).take(2).map(|field| field.parse::<f64>().unwrap()).sum::<f64>()
    };
    sleep(Duration::from_secs(1));
    let before = ticks();
    sleep(MEASURING_TIME);
    (ticks() - before) / MEASURING_TIME.as_secs_f64()
}

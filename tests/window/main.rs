//! Tests of the real window, with keys, clicks and pixels.

#[path = "../common/mod.rs"]
mod common;
mod driver;
mod editing;
mod maker;
mod own_file;
mod reloading;
mod systems;

use std::thread::sleep;
use std::time::Duration;

use common::{NAVY, Picture, RED, example, run};
use driver::{Screen, wait_until};

type StepCheck = fn(f64) -> bool;

const GREEN: [u8; 3] = [34, 139, 34];
const TURTLE: [u8; 3] = [0, 104, 60];
const WHITE: [u8; 3] = [255; 3];
const SNAKE: [u8; 3] = [98, 190, 128];

/// Returns a function that gives the middle of any cell. It measures the dots on the maze's start and goal.
fn cell_positions(screen: &Screen, last_row: i64, last_col: i64) -> impl Fn(i64, i64) -> [i64; 2] + use<> {
    // The screen lags behind the log, so the turtle may still cover the start.
    let picture =
        screen.until_picture(|picture| picture.pixels.iter().filter(|&&pixel| pixel == GREEN).count() > 100);
    let start = center_of_color(&picture, GREEN);
    let goal = center_of_color(&picture, RED);
    move |row, col| {
        [start[0] + (goal[0] - start[0]) * col / last_col, start[1] + (goal[1] - start[1]) * row / last_row]
    }
}

fn center_of_color(picture: &Picture, color: [u8; 3]) -> [i64; 2] {
    let indexes: Vec<usize> =
        (0..picture.pixels.len()).filter(|&index| picture.pixels[index] == color).collect();
    let x_sum: usize = indexes.iter().map(|index| index % picture.width).sum();
    let y_sum: usize = indexes.iter().map(|index| index / picture.width).sum();
    [(x_sum / indexes.len()) as i64, (y_sum / indexes.len()) as i64]
}

#[test]
fn seed42_moves_holds_still_and_ends_with_the_red_path() {
    let screen = Screen::showing(example("seed42"), "--speed 5");
    let first = screen.until_picture(|picture| picture.count(NAVY) > 5000);
    screen.until_picture(|picture| picture.count(SNAKE) > first.count(SNAKE) + 1000);
    screen.keys("space");
    screen.until(|frame| frame["moving"] == false);
    sleep(Duration::from_secs(1));
    let paused = screen.picture();
    let frame = screen.frame();
    sleep(Duration::from_secs(1));
    assert!(screen.picture() == paused && screen.frame() == frame, "a paused window makes no frames");
    assert!(paused.count(RED) < 1000);
    screen.keys("plus plus plus plus plus plus space");
    screen.until_described_as("Solved · seed 42");
    screen.until_picture(|picture| picture.count(RED) > 10_000 && picture.count(SNAKE) < 200);
}

#[test]
fn each_control_of_the_timeline_works_by_key_and_by_button() {
    let screen = Screen::showing(example("seed42"), "--paused --speed 8");
    let wait_for_pause_at = |is_right: StepCheck| {
        screen.until(|frame| frame["moving"] == false && is_right(frame["step"].as_f64().unwrap()))
    };
    // Each control has a key, a button, and a check of the step that it should lead to.
    let controls: [(&str, &str, StepCheck); 10] = [
        ("Right", "Step forward", |step| step == 1.0),
        ("Down", "More/Next dead end", |step| step > 3.0),
        ("Up", "More/Previous dead end", |step| step == 0.0),
        ("2", "More/Search", |step| step == 239.0),
        ("Prior", "Step back", |step| step == 238.0),
        ("3", "More/Trace", |step| step > 260.0),
        ("1", "More/Start", |step| step == 0.0),
        ("Next", "Step forward", |step| step == 1.0),
        ("End", "More/End", |step| step > 260.0),
        ("Home", "More/Start", |step| step == 0.0),
    ];
    for by_key in [true, false] {
        let operate = |key, label: &str| match label.split_once('/') {
            _ if by_key => screen.keys(key),
            Some((menu, button)) => screen.choose(menu, button),
            None => screen.click(label),
        };
        for (key, label, is_right) in controls {
            operate(key, label);
            wait_for_pause_at(is_right);
        }
        screen.click("Speed");
        for (key, label, expected) in [("plus", "Faster", "16 steps"), ("minus", "Slower", "8 steps")] {
            operate(key, label);
            screen.find(expected);
        }
        screen.keys("Escape");
        for (key, label, is_moving) in [("r", "More/Restart", true), ("space", "Play", false)] {
            operate(key, label);
            screen.until(|frame| frame["moving"] == is_moving);
        }
        screen.keys("Down");
        wait_for_pause_at(|step| step > 3.0);
        operate("BackSpace", "More/Play backward");
        wait_for_pause_at(|step| step == 0.0);
    }
    screen.point_at(screen.find("Build"));
    screen.xdotool("mousedown 1 sleep 0.2");
    screen.point_at(screen.find("Search"));
    screen.xdotool("mouseup 1");
    screen.until_described_as("Searching");
    screen.click("New maze");
    screen.until(|frame| !frame.to_string().contains("seed 42 "));
}

#[test]
fn the_panels_and_the_views_work() {
    let screen = Screen::showing(example("tiny"), "");
    // Tab goes past the seed's box and gives a button the focus, and the shortcuts go on working.
    screen.keys("Tab");
    screen.xdotool("sleep 0.5");
    screen.keys("Tab");
    screen.xdotool("sleep 0.5");
    screen.keys("Right Right");
    screen.find("Stack · depth 3");
    screen.find("carve_from(next)");
    screen.choose("More", "With a stack");
    screen.find("push next on the stack");
    screen.choose("More", "Rust");
    screen.find("self.stack.push(");
    screen.keys("t");
    screen.find("carve(maze, dice, next)");
    screen.keys("l");
    screen.find("carve_from(next)");
    screen.point_at(screen.find("(0, 0)"));
    screen.until_picture(|picture| picture.count([0, 122, 255]) > 500);
    screen.point_at(cell_positions(&screen, 3, 3)(3, 2));
    screen.find("(3, 2)");
    let walls = screen.picture();
    let mut paper = walls.count(WHITE);
    for view in ["Network", "Both", "Distance"] {
        screen.choose("More", view);
        paper = screen.until_picture(|picture| picture.count(WHITE).abs_diff(paper) > 1500).count(WHITE);
    }
    screen.keys("v z");
    screen.until_picture(|picture| picture.count(NAVY) > walls.count(NAVY) * 5 / 4);
    screen.point_at([300, 300]);
    let before = center_of_color(&screen.picture(), SNAKE);
    screen.xdotool("mousedown 1 sleep 0.2 mousemove_relative -- 60 -60 sleep 0.2 mouseup 1 click 4");
    screen.until_picture(|picture| center_of_color(picture, SNAKE) != before);
    screen.click("Show all");
    screen.keys("question");
    screen.click("Close");
    screen.choose("More", "Show code");
    screen.until(|frame| {
        !frame.to_string().contains("Stack ·") && !frame.to_string().contains("Previous dead end")
    });
    screen.keys("ctrl+plus");
    screen.until(|frame| frame["scale"] == 1.125);
    screen.choose("More", "Smaller type");
    screen.until(|frame| frame["scale"] == 1.0);
}

#[test]
fn predicting_and_walking_work() {
    let screen = Screen::showing(example("seed42"), "--paused --cols 3 --rows 3");
    screen.choose("Your turn", "Predict");
    // A question leaves the maze less room, so its cells are found at the second one, with the start uncovered.
    screen.keys("Right Right");
    screen.until(|frame| frame["step"] != 0.0);
    screen.find("hidden until");
    let cell = cell_positions(&screen, 2, 2);
    screen.keys("Home");
    screen.find("Which cells could be next after (0, 0)?");
    screen.click_at(cell(0, 1));
    screen.click_at(cell(1, 0));
    screen.click("Check");
    screen.find("1 of 1 right");
    screen.keys("Return");
    screen.until(|frame| frame["step"] != 0.0);

    let screen = Screen::showing(example("seed42"), "--paused --cols 3 --rows 1");
    screen.choose("Your turn", "Walk");
    screen.keys("Up Right Left Right Right");
    screen.find("You took 4 steps. The shortest way takes 2.");
}

#[test]
fn several_mazes_and_a_lesson_show() {
    let screen = Screen::showing(example("dfs_vs_bfs"), "--paused");
    screen.find("Stack · 1 waiting");
    screen.find("Queue · 1 waiting");
    screen.click("Breadth-first");
    screen.find("take from the front");

    let mut screen = Screen::showing(example("lesson07"), "");
    screen.find("There is no entrance yet");
    screen.until_picture(|picture| picture.count([255, 122, 240]) > 200);
    // The window belongs to a second process, which must go when the first is stopped.
    screen.program = None;
    let has_no_window = || run(&mut screen.command("xdotool", "search --class nannou")).out.is_empty();
    wait_until("the window to close", has_no_window);
}

#[test]
fn random_keys_clicks_and_resizes_break_nothing() {
    let screen = Screen::showing(example("seed42"), "--speed 30");
    let settings = turtle_maze::Settings::new().with(&[("seed", "monkey")]).unwrap();
    let mut dice = settings.recipe().unwrap().new_dice().unwrap();
    let keys = "space Left Right Up Down BackSpace r n v t l p w s c z x 1 2 3 Return Escape Tab \
                plus minus ctrl+plus ctrl+minus ctrl+v";
    let keys: Vec<&str> = keys.split(' ').collect();
    for _ in 0..200 {
        match dice.below(8) {
            0 => screen.resize(1 + dice.below(1400), 1 + dice.below(900)),
            1..=3 => {
                let x = dice.below(1000) as i64;
                let y = dice.below(700) as i64;
                // Button 1 is the left button, and 4 and 5 are the wheel.
                let button = [1, 1, 4, 5][dice.below(4)];
                screen.xdotool(&format!("{} click {button}", screen.move_to([x, y])));
            }
            _ => screen.keys(keys[dice.below(keys.len())]),
        }
    }
    screen.resize(1200, 760);
    for _ in 0..5 {
        screen.keys("Escape");
        screen.xdotool("sleep 0.3");
    }
    screen.choose("More", "Restart");
    screen.until_picture(|picture| picture.width == 1200);
    assert_eq!(screen.program.unwrap().0.try_wait().unwrap(), None);
}

#[test]
fn the_plain_nannou_sketch_draws_more_and_more() {
    let mut screen = Screen::new();
    screen.program = Some(common::Running(screen.command(example("nannou_sketch"), "").spawn().unwrap()));
    let first = screen.until_picture(|picture| picture.count(NAVY) > 1000 && picture.count(WHITE) > 100_000);
    screen.until_picture(|picture| {
        picture.count(NAVY) > first.count(NAVY) + 5000 && picture.count(TURTLE) > 50
    });
}

#[test]
fn four_builders_are_compared_and_each_can_be_focused() {
    let screen = Screen::showing(example("more_builders"), "--paused");
    screen.keys("c Right");
    for (builder, memory) in [("Wilson", "Walk · 1 cell"), ("Eller", "One row · "), ("Division", "Room 1:")]
    {
        screen.click(builder);
        screen.find(memory);
    }
}

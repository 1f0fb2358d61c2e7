//! Tests of the panels, which are laid out by egui with no real window. `tests/window` drives a real one.

mod clicks;
mod layout;

use nannou_egui::egui::{Event, FullOutput, PointerButton, Pos2, RawInput, Rect, Vec2, pos2, vec2};

use super::frame_log::labels;
use super::gui::Gui;
use crate::app::tests::{app, lab, settings};
use crate::app::{Action, App, FrontEndAction, PanelTab, Program, Request, SHORTCUTS};
use crate::base::words::Word;
use crate::export::Format;
use crate::maze::Builder;
use crate::maze::tests::dice;
use crate::player::{Animation, Control, Player, Recording, RunState};
use crate::runner;
use crate::runner::RunningSketch;
use crate::settings::Key;
use crate::turtle::{Journal, Turtle};

const SIZE: Vec2 = vec2(1200.0, 760.0);

fn frame(gui: &mut Gui, size: Vec2, events: Vec<Event>) -> FullOutput {
    frame_after(0.02, gui, size, events)
}

fn frame_after(seconds: f64, gui: &mut Gui, size: Vec2, events: Vec<Event>) -> FullOutput {
    let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, size));
    let time = Some(gui.context.input(|input| input.time) + seconds);
    gui.lay_out(RawInput { screen_rect, events, time, ..RawInput::default() }, false)
}

fn click(at: Pos2) -> Vec<Event> {
    let button = |pressed| Event::PointerButton {
        pos: at,
        button: PointerButton::Primary,
        pressed,
        modifiers: Default::default(),
    };
    vec![Event::PointerMoved(at), button(true), button(false)]
}

/// The rectangle of the topmost control with this name in the last frame.
pub fn rect_of(gui: &Gui, name: &str) -> Option<Rect> {
    Some(gui.interaction.targets.iter().rfind(|target| target.name == name)?.rect)
}

/// Clicks so long after the last click that the two are no double click. Returns where it has clicked.
fn click_button(gui: &mut Gui, name: &str) -> Pos2 {
    frame(gui, SIZE, Vec::new());
    let at = rect_of(gui, name).unwrap_or_else(|| panic!("there is no {name}")).center();
    frame_after(1.0, gui, SIZE, click(at));
    at
}

pub fn seed_42() -> Gui {
    Gui::new(app(lab(0), settings(&[("cols", "12"), ("rows", "10")])))
}

fn print_dialog(changes: &[(&str, &str)]) -> App {
    app(Program::Maker, settings(changes))
}

/// The maze maker, showing its finished maze in place of the preview.
pub fn maker(changes: &[(&str, &str)]) -> App {
    let mut app = print_dialog(changes);
    app.update(Control::ToEnd.into());
    app.update(Action::ShowTab(PanelTab::Maze));
    app
}

fn watch_long_values(monty: &mut crate::Turtle) {
    let a_very_long_name_for_a_list_of_numbers: Vec<usize> = (0..500).collect();
    crate::watch!(
        a_very_long_name_for_a_list_of_numbers,
        monty,
        vec!["long ".repeat(90); 3],
        1,
        2,
        3,
        4,
        5,
        6
    );
    monty.circle(50);
}

fn apps() -> Vec<App> {
    let mut sketch = Player::new(Animation::from_sketch(runner::record(watch_long_values), None), None);
    sketch.animation.source = Some(include_str!("../../../examples/spiral.rs").into());
    let mut apps = vec![
        app(lab(3), settings(&[("level", "kids"), ("solver", "dfs"), ("race-with", "bfs")])),
        app(lab(3), settings(&[("level", "kids"), ("compare-with", "prim,kruskal")])),
        maker(&[("shape", "round"), ("level", "kids")]),
        maker(&[("shape", "hex"), ("level", "kids"), ("outline-text", "Al")]),
        print_dialog(&[
            ("level", "kids"),
            ("mazes", "4"),
            ("take-turns", "round,triangle-star"),
            ("book", "true"),
        ]),
        App::new(Program::Sketch, settings(&[]), sketch, 1),
    ];
    apps.extend(Builder::all().map(|builder| maker(&[("builder", builder.word())])));
    apps
}

/// Lays out frames until no job is left, and gives the last one's texts.
fn texts_when_idle(gui: &mut Gui) -> String {
    loop {
        let output = frame(gui, SIZE, Vec::new());
        if !gui.is_busy() && !output.repaint_after.is_zero() {
            let texts: Vec<&str> = labels(&output).iter().map(|label| label.text).collect();
            return texts.join("\n").replace('\u{a0}', " ");
        }
    }
}

/// Presses a Save button, and answers for the dialog.
fn save(gui: &mut Gui, format: Format, chosen: Option<std::path::PathBuf>) {
    let Some(Request::Save(saving)) = gui.app.update(Action::Save(format)) else { panic!("it was refused") };
    let action = gui.files.save_as(*saving, chosen).unwrap();
    gui.update(action);
}

#[test]
fn a_pdf_past_its_limit_is_refused_before_the_dialog() {
    let mut gui = Gui::new(maker(&[("mazes", "2000")]));
    gui.update(Action::Save(Format::Pdf));
    assert!(!gui.files.is_save_dialog_open());
    assert!(gui.app.screen().notice.unwrap().message.text.contains("1,000"));
}

#[test]
fn saving_says_where_the_file_went_or_offers_another_way() {
    let mut gui = Gui::new(maker(&[]));
    let folder = tempfile::tempdir().unwrap();
    save(&mut gui, Format::Pdf, None);
    assert!(texts_when_idle(&mut gui).contains("Not saved.\nSave here as easy-maze-42"));
    save(&mut gui, Format::Svg, Some(folder.path().join("class 4.b")));
    assert!(
        texts_when_idle(&mut gui).contains("class 4.b.svg") && folder.path().join("class 4.b.svg").exists()
    );
}

#[test]
fn a_dropped_file_with_two_readings_is_asked_about() {
    let mut gui = Gui::new(maker(&[]));
    let folder = tempfile::tempdir().unwrap();
    let grid = folder.path().join("grid.png");
    std::fs::write(&grid, "0,0,1\n1,0,1").unwrap();
    let picture = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/cat.png").into();
    for (path, question, answer, result) in [
        (grid, "may be the 0s or the 1s", "Make 1 solid", "the first free cell, at (1, 0)"),
        (picture, "is a picture", "Use it as an outline", "lost 1 loose piece"),
    ] {
        gui.files.open(path, None);
        assert!(texts_when_idle(&mut gui).contains(question));
        click_button(&mut gui, answer);
        assert!(texts_when_idle(&mut gui).contains(result), "{}", texts_when_idle(&mut gui));
    }
}

#[test]
fn long_work_can_be_canceled() {
    let mut gui = Gui::new(maker(&[("level", "expert"), ("mazes", "1000")]));
    let folder = tempfile::tempdir().unwrap();
    save(&mut gui, Format::Pdf, Some(folder.path().join("book.pdf")));
    gui.update(FrontEndAction::CancelSaving.into());
    assert!(texts_when_idle(&mut gui).contains("Nothing was saved"));
    assert_eq!(std::fs::read_dir(&folder).unwrap().count(), 0);
}

#[test]
fn random_keys_clicks_sizes_and_settings_break_nothing() {
    let mut dice = dice("monkey");
    let changes = [
        (Key::Cols, "1"),
        (Key::Cols, "9"),
        (Key::Rows, "1"),
        (Key::Rows, "2"),
        (Key::Rings, "2"),
        (Key::Rings, "4"),
        (Key::Builder, "prim"),
        (Key::Doors, "corners"),
        (Key::Doors, "farthest"),
        (Key::Dice, "python"),
        (Key::Background, "black"),
        (Key::Seed, "迷"),
    ];
    for mut gui in apps().into_iter().map(Gui::new) {
        let mut size = vec2(800.0, 600.0);
        for _ in 0..200 {
            let at = pos2(dice.below(size.x as usize) as f32, dice.below(size.y as usize) as f32);
            // These buttons would open the system's dialogs or use the clipboard.
            let is_safe = ["File", "Save", "Save PDF", "Print…", "Picture…"]
                .iter()
                .all(|name| !rect_of(&gui, name).is_some_and(|rect| rect.expand(5.0).contains(at)));
            let mut events = Vec::new();
            match dice.below(10) {
                0 => size = vec2((800 + dice.below(500)) as f32, (600 + dice.below(200)) as f32),
                1 => {
                    let (key, value) = changes[dice.below(changes.len())];
                    gui.update(Action::Change(key, value.into()));
                }
                2..=4 if is_safe => events = click(at),
                5 => events = vec![Event::Text("7".into()), Event::Scroll(vec2(0.0, 30.0))],
                _ => {
                    let shortcut = &SHORTCUTS[dice.below(SHORTCUTS.len())];
                    // Printing would start a PDF viewer.
                    if shortcut.action != Action::Print {
                        gui.handle_keys(vec![shortcut.presses[0]]);
                    }
                }
            }
            gui.tick(dice.below(100) as f64 / 50.0);
            frame_after(0.3, &mut gui, size, events);
            let player = &gui.app.player;
            assert!((0.0..=player.playhead.length as f64).contains(&player.playhead.position));
            assert_eq!(
                player.maze().map(|maze| &maze.grid),
                player.recipe.as_ref().map(|recipe| &recipe.grid)
            );
        }
    }
}

#[test]
fn a_still_picture_asks_for_no_more_frames_and_sends_no_pixels() {
    let mut gui = Gui::new(maker(&[]));
    for _ in 0..3 {
        frame(&mut gui, vec2(800.0, 600.0), Vec::new());
    }
    let output = frame(&mut gui, vec2(800.0, 600.0), Vec::new());
    assert!(output.repaint_after.as_secs() > 3600 && output.textures_delta.set.is_empty());
}

#[test]
fn a_sketch_grows_in_the_window_while_its_function_waits() {
    let (answers, asked) = std::sync::mpsc::channel::<i32>();
    let draw = move |monty: &mut Turtle| {
        for length in asked {
            monty.forward(length);
        }
    };
    let mut recording = Recording::new(Vec::new());
    recording.run_state = RunState::Running;
    let player = Player::new(Animation::from_sketch(recording, None), None);
    let mut gui = Gui::new(App::new(Program::Sketch, settings(&[]), player, 1));
    gui.program.sketch = Some(RunningSketch::start(Journal::default(), draw).unwrap());
    let mut wait_for = |heading: &str| {
        let began = std::time::Instant::now();
        loop {
            gui.tick(1.0);
            let output = frame(&mut gui, SIZE, Vec::new());
            if labels(&output).iter().any(|label| label.text.replace('\u{a0}', " ") == heading) {
                return output.repaint_after;
            }
            assert!(began.elapsed().as_secs() < 60, "it never said {heading:?}");
        }
    };
    for step in 1..=2 {
        answers.send(100).unwrap();
        let time_to_next_frame = wait_for(&format!("Still running · step {step} of {step}"));
        assert!(time_to_next_frame.as_secs() < 1, "the window would sleep through the next answer");
    }
    drop(answers);
    wait_for("Finished · step 2 of 2");
}

#[test]
fn a_warning_comes_before_the_file_and_a_pasted_seed_can_be_made_plain() {
    let mut gui = Gui::new(maker(&[("seed", "friday–7"), ("wall-color", "white")]));
    let Some(Request::Save(saving)) = gui.app.update(Action::Save(Format::Png)) else {
        panic!("it was refused")
    };
    let warnings = saving.check(&gui.fonts).unwrap().concat();
    assert!(warnings.contains("long dash") && warnings.contains("wall color"), "{warnings}");
    texts_when_idle(&mut gui);
    click_button(&mut gui, "Use the plain seed");
    assert!(!texts_when_idle(&mut gui).contains("long dash"));
    assert_eq!(gui.app.settings().recipe.seed.to_string(), "friday-7");
}

#[test]
fn of_many_new_seeds_in_one_frame_only_one_is_made() {
    let seed_after = |presses| {
        let mut gui = Gui::new(maker(&[("level", "kids")]));
        gui.handle_keys(vec![crate::app::KeyPress::Char('n'); presses]);
        gui.app.settings().recipe.seed.to_string()
    };
    assert_eq!(seed_after(1), seed_after(30));
    assert_ne!(seed_after(1), "42");
}

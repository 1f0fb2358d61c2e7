//! The panels, laid out by egui with no real window. `tests/window` drives a real one.

use std::rc::Rc;

use nannou_egui::egui::{Event, FullOutput, PointerButton, Pos2, RawInput, Rect, Vec2, pos2, vec2};

use super::desk::Desk;
use super::frame_log::texts;
use crate::app::tests::{app, lab, settings};
use crate::app::{Action, App, Gesture, Notice, PanelTab, Program, Request, SHORTCUTS};
use crate::base::words::Word;
use crate::export::Format;
use crate::maze::Builder;
use crate::maze::tests::dice;
use crate::player::{Animation, Control, Phase, Player, Recording, RunState, Tone};
use crate::runner;
use crate::runner::RunningSketch;
use crate::settings::Key;
use crate::turtle::{Journal, Turtle};

fn frame(desk: &mut Desk, size: Vec2, events: Vec<Event>) -> FullOutput {
    desk.lay_out(
        RawInput { screen_rect: Some(Rect::from_min_size(Pos2::ZERO, size)), events, ..RawInput::default() },
        false,
    )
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

fn maker(changes: &[(&str, &str)]) -> App {
    app(Program::Maker, settings(changes))
}

fn apps() -> Vec<App> {
    let mut sketch = Player::new(Animation::of_sketch(runner::record(|monty| monty.circle(50)), None), None);
    sketch.animation.source = Some(include_str!("../../examples/spiral.rs").into());
    let mut apps = vec![
        app(lab(3), settings(&[("level", "kids"), ("solver", "dfs"), ("race-with", "bfs")])),
        app(lab(3), settings(&[("level", "kids"), ("compare-with", "prim,kruskal")])),
        maker(&[("shape", "round"), ("level", "kids")]),
        maker(&[("shape", "hex"), ("level", "kids"), ("outline-text", "Al")]),
        maker(&[("level", "kids"), ("mazes", "4"), ("take-turns", "round,triangle-star"), ("book", "true")]),
        App::new(Program::Sketch, settings(&[]), sketch, 1),
    ];
    apps.extend(Builder::all().map(|builder| maker(&[("builder", builder.word())])));
    apps
}

/// Lays out frames until no job is left, and gives the last one's texts.
fn settle(desk: &mut Desk) -> String {
    loop {
        let output = frame(desk, vec2(1200.0, 760.0), Vec::new());
        if !desk.system.is_busy() && !output.repaint_after.is_zero() {
            return Vec::from_iter(texts(&output).map(|(text, ..)| text)).join("\n");
        }
    }
}

/// Presses a Save button, and answers for the dialog.
fn save(desk: &mut Desk, format: Format, chosen: Option<std::path::PathBuf>) {
    let Some(Request::Save(saving)) = desk.app.update(Action::Save(format)) else { panic!("it was refused") };
    let news = desk.system.save_as(*saving, chosen).unwrap();
    desk.update(news);
}

#[test]
fn a_pdf_past_its_limit_is_refused_before_the_dialog() {
    let mut desk = Desk::new(maker(&[("mazes", "2000")]));
    desk.update(Action::Save(Format::Pdf));
    assert!(!desk.system.is_asking());
    assert!(desk.app.screen().notice.unwrap().message.text.contains("1,000"));
}

#[test]
fn saving_says_where_the_file_went_or_offers_another_way() {
    let (mut desk, folder) = (Desk::new(maker(&[])), tempfile::tempdir().unwrap());
    save(&mut desk, Format::Pdf, None);
    assert!(settle(&mut desk).contains("Not saved.\nSave here as maze-42"));
    save(&mut desk, Format::Svg, Some(folder.path().join("class 4.b")));
    assert!(settle(&mut desk).contains("class 4.b.svg") && folder.path().join("class 4.b.svg").exists());
}

#[test]
fn a_dropped_file_with_two_readings_is_asked_about() {
    let (mut desk, folder) = (Desk::new(maker(&[])), tempfile::tempdir().unwrap());
    let grid = folder.path().join("grid.png");
    std::fs::write(&grid, "0,0,1\n1,0,1").unwrap();
    let picture = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/cat.png").into();
    for (path, question, answer, result) in [
        (grid, "may be the 0s or the 1s", "Make 1 solid", "the first free cell, at (1, 0)"),
        (picture, "is a picture", "Use it as an outline", "lost 1 loose piece"),
    ] {
        desk.system.open(|| Some(path));
        assert!(settle(&mut desk).contains(question));
        let shown = frame(&mut desk, vec2(1200.0, 760.0), Vec::new());
        let button = texts(&shown).find(|(text, ..)| *text == answer).unwrap().1;
        frame(&mut desk, vec2(1200.0, 760.0), click(button.center()));
        assert!(settle(&mut desk).contains(result), "{}", settle(&mut desk));
    }
}

#[test]
fn long_work_can_be_canceled() {
    let (mut desk, folder) =
        (Desk::new(maker(&[("level", "expert"), ("mazes", "1000")])), tempfile::tempdir().unwrap());
    save(&mut desk, Format::Pdf, Some(folder.path().join("book.pdf")));
    desk.update(Gesture::CancelSaving.into());
    assert!(settle(&mut desk).contains("Nothing was saved"));
    assert_eq!(std::fs::read_dir(&folder).unwrap().count(), 0);
}

#[test]
fn no_text_is_cut_off_or_lies_on_another() {
    let tour = [
        Action::FoldShortcuts,
        Action::Leave,
        Action::ShowTab(PanelTab::Paper),
        Action::ShowTab(PanelTab::Search),
        Action::ShowTab(PanelTab::Maze),
        Action::FoldCode,
        Control::Seek(30).into(),
        Action::OtherForm,
        Action::OtherLanguage,
        Control::JumpTo(Phase::Search).into(),
        Control::JumpTo(Phase::Trace).into(),
        Action::OtherLanguage,
        Control::Restart.into(),
        Control::Predict.into(),
        Control::Confirm.into(),
        Control::Walk.into(),
        Action::FoldSettings,
    ];
    for size in [vec2(800.0, 600.0), vec2(1200.0, 760.0), vec2(1400.0, 790.0)] {
        for mut desk in apps().into_iter().map(Desk::new).take(if size.x < 900.0 { usize::MAX } else { 3 }) {
            for action in &tour {
                desk.update(action.clone());
                desk.tick(0.5);
                frame(&mut desk, size, Vec::new());
                let output = frame(&mut desk, size, Vec::new());
                // A panel that scrolls may hide its upper and lower end, and the list of keys lies over the rest.
                let shown: Vec<_> = texts(&output)
                    .filter(|(_, rect, clip)| {
                        clip.y_range().contains(rect.top()) && rect.bottom() <= clip.bottom()
                    })
                    .collect();
                for (number, &(text, rect, clip)) in shown.iter().enumerate() {
                    assert!(
                        rect.left() >= clip.left() - 1.0 && rect.right() <= clip.right().min(size.x) + 1.0,
                        "{text:?} is cut off at {size:?}"
                    );
                    let under = shown[..number]
                        .iter()
                        .find(|(_, other, _)| other.shrink(2.0).intersects(rect.shrink(2.0)));
                    assert!(
                        under.is_none() || *action == Action::FoldShortcuts,
                        "{text:?} lies on {under:?} at {size:?}"
                    );
                }
            }
        }
    }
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
    for mut desk in apps().into_iter().map(Desk::new) {
        let mut size = vec2(800.0, 600.0);
        for _ in 0..200 {
            let at = pos2(dice.below(size.x as usize) as f32, dice.below(size.y as usize) as f32);
            // The foot of the settings panel would open dialogs and use the clipboard.
            let is_safe = at.x > 320.0 || at.y < size.y - 180.0 || at.y > size.y - 60.0;
            let mut events = Vec::new();
            match dice.below(10) {
                0 => size = vec2((800 + dice.below(500)) as f32, (600 + dice.below(200)) as f32),
                1 => {
                    let (key, value) = changes[dice.below(changes.len())];
                    desk.update(Action::Change(key, value.into()));
                }
                2..=4 if is_safe => events = click(at),
                5 => events = vec![Event::Text("7".into()), Event::Scroll(vec2(0.0, 30.0))],
                _ => desk.press_all(vec![SHORTCUTS[dice.below(SHORTCUTS.len())].presses[0]]),
            }
            desk.tick(dice.below(100) as f64 / 50.0);
            frame(&mut desk, size, events);
            let player = &desk.app.player;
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
    let mut desk = Desk::new(maker(&[]));
    let output = (0..4).map(|_| frame(&mut desk, vec2(800.0, 600.0), Vec::new())).last().unwrap();
    assert!(output.repaint_after.as_secs() > 3600 && output.textures_delta.set.is_empty());
}

#[test]
fn a_button_never_shows_where_it_will_not_stay() {
    let stands_still = |desk: &mut Desk, size: Vec2, label: &str| {
        let [first, second] = [(); 2].map(|()| {
            let output = frame(desk, size, Vec::new());
            texts(&output).find(|(text, ..)| text.starts_with(label)).unwrap().1
        });
        assert_eq!(first, second, "{label} at {size:?}");
    };
    let mut desk = Desk::new(maker(&[]));
    for size in [vec2(1200.0, 760.0), vec2(800.0, 600.0), vec2(1400.0, 790.0)] {
        stands_still(&mut desk, size, "Restart");
        desk.update(Action::TypeLink(Some(String::new())));
        stands_still(&mut desk, size, "Copy link");
        save(&mut desk, Format::Pdf, None);
        stands_still(&mut desk, size, "Save here as");
        desk.update(Action::TypeLink(None));
        desk.update(Action::Notify(Some(Notice::from(Tone::Good.says("Done.")))));
        stands_still(&mut desk, size, "OK");
    }
}

#[test]
fn a_sketch_grows_in_the_window_while_its_function_waits() {
    let (answers, asked) = std::sync::mpsc::channel::<i32>();
    let draw = move |monty: &mut Turtle| asked.iter().for_each(|length| monty.forward(length));
    let mut recording = Recording::new(Vec::new());
    recording.run_state = RunState::Running;
    let player = Player::new(Animation::of_sketch(recording, None), None);
    let mut desk = Desk::new(App::new(Program::Sketch, settings(&[]), player, 1));
    desk.sketch = Some(Rc::new(RunningSketch::start(Journal::default(), draw).unwrap()));
    let mut wait_for = |heading: &str| {
        let began = std::time::Instant::now();
        loop {
            desk.tick(1.0);
            let output = frame(&mut desk, vec2(1200.0, 760.0), Vec::new());
            if texts(&output).any(|(text, ..)| text.replace('\u{a0}', " ") == heading) {
                return output.repaint_after;
            }
            assert!(began.elapsed().as_secs() < 60, "it never said {heading:?}");
        }
    };
    for step in 1..=2 {
        answers.send(100).unwrap();
        let next_look = wait_for(&format!("Still running · step {step} of {step}"));
        assert!(next_look.as_secs() < 1, "the window would sleep through the next answer");
    }
    drop(answers);
    wait_for("Finished · step 2 of 2");
}

#[test]
fn a_warning_comes_before_the_file_and_a_pasted_seed_can_be_made_plain() {
    let mut desk = Desk::new(maker(&[("seed", "friday–7"), ("wall-color", "white")]));
    let Some(Request::Save(saving)) = desk.app.update(Action::Save(Format::Png)) else {
        panic!("it was refused")
    };
    let warnings = saving.check(&desk.system.fonts).unwrap().concat();
    assert!(warnings.contains("long dash") && warnings.contains("wall color"), "{warnings}");
    settle(&mut desk);
    let shown = frame(&mut desk, vec2(1200.0, 760.0), Vec::new());
    let offer = texts(&shown).find(|(text, ..)| *text == "Use the plain seed").unwrap().1;
    frame(&mut desk, vec2(1200.0, 760.0), click(offer.center()));
    assert!(!settle(&mut desk).contains("long dash"));
    assert_eq!(desk.app.settings().recipe.seed.to_string(), "friday-7");
}

#[test]
fn of_many_new_seeds_in_one_frame_only_one_is_made() {
    let [one, many] = [1, 30].map(|presses| {
        let mut desk = Desk::new(maker(&[("level", "kids")]));
        desk.press_all(vec![crate::app::Press::Char('n'); presses]);
        desk.app.settings().recipe.seed.to_string()
    });
    assert!(one == many && one != "42");
}

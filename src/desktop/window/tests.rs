//! The panels, laid out by egui with no real window. `tests/window` drives a real one.

use std::sync::Arc;

use nannou_egui::egui::{Event, FullOutput, PointerButton, Pos2, RawInput, Rect, Vec2, pos2, vec2};

use super::desk::Desk;
use super::frame_log::texts;
use super::keys::{Order, SHORTCUTS};
use crate::base::words::Word;
use crate::desktop::maker::{Maker, Notice};
use crate::export::Format;
use crate::maze::tests::dice;
use crate::maze::{Builder, Recipe};
use crate::playback::{Act, Action, Form, Mode, Phase, Plan, Session, Solver, Tone};
use crate::runner;
use crate::settings::{Key, Settings};

fn frame(desk: &mut Desk, size: Vec2, events: Vec<Event>) -> FullOutput {
    desk.lay_out(RawInput {
        screen_rect: Some(Rect::from_min_size(Pos2::ZERO, size)),
        events,
        ..RawInput::default()
    })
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

fn maker(changes: &[(&str, &str)]) -> Maker {
    Maker::new(Settings::new().with(&[("seed", "42"), ("level", "easy")]).unwrap().with(changes).unwrap())
        .unwrap()
}

fn makers() -> Vec<Maker> {
    let settings = Settings::new().with(&[("seed", "42"), ("level", "kids")]).unwrap();
    let lab = |plans: fn(Plan) -> Vec<Plan>| {
        let recast = move |recipe: &Recipe| Ok(Act::of_plans(plans(Plan::new(recipe, 25.0, 3)?)));
        Maker::around(
            Session::with_recast(&settings.recipe, settings.look, Arc::new(recast)).unwrap(),
            settings.clone(),
        )
    };
    let film = Session::new(Act::of_film(runner::film(|monty| monty.circle(50)).0), None, settings.look);
    let mut makers = vec![
        lab(|plan| {
            vec![
                plan.clone().searched_by("Depth-first", Solver::DepthFirst),
                plan.searched_by("Breadth-first", Solver::BreadthFirst),
            ]
        }),
        lab(|plan| vec![plan; 3]),
        maker(&[("shape", "round"), ("level", "kids")]),
        Maker::around(film, settings.clone()),
    ];
    makers.extend(Builder::all().map(|builder| maker(&[("builder", builder.word())])));
    makers
}

#[test]
fn no_text_is_cut_off_or_lies_on_another() {
    let tour = [
        Order::Help,
        Order::Leave,
        Order::FoldCode,
        Order::Do(Action::Seek(30)),
        Order::Do(Action::SetForm(Form::Stack)),
        Order::Do(Action::JumpTo(Phase::Search)),
        Order::Do(Action::JumpTo(Phase::Trace)),
        Order::Do(Action::Restart),
        Order::Do(Action::ToggleMode(Mode::Predict)),
        Order::Do(Action::Confirm),
        Order::Do(Action::ToggleMode(Mode::Play)),
        Order::FoldSettings,
    ];
    for size in [vec2(800.0, 600.0), vec2(1200.0, 760.0), vec2(1400.0, 790.0)] {
        for mut desk in makers().into_iter().map(Desk::new).take(if size.x < 900.0 { 7 } else { 3 }) {
            for order in tour {
                desk.obey(order);
                desk.maker.session.tick(0.5);
                frame(&mut desk, size, Vec::new());
                let output = frame(&mut desk, size, Vec::new());
                // A panel that scrolls may hide its upper and lower end, and the list of keys lies over the rest.
                let mut shown: Vec<_> = texts(&output)
                    .filter(|(_, rect, clip)| {
                        clip.y_range().contains(rect.top()) && rect.bottom() <= clip.bottom()
                    })
                    .collect();
                // A sketch's listing is this very file, whose long lines scroll sideways.
                shown.retain(|(text, ..)| {
                    text.len() < 50 || !include_str!("tests.rs").contains(text.trim_start_matches([' ', '▸']))
                });
                for (number, &(text, rect, clip)) in shown.iter().enumerate() {
                    assert!(
                        rect.left() >= clip.left() - 1.0 && rect.right() <= clip.right().min(size.x) + 1.0,
                        "{text:?} is cut off at {size:?}"
                    );
                    let under = shown[..number]
                        .iter()
                        .find(|(_, other, _)| other.shrink(2.0).intersects(rect.shrink(2.0)));
                    assert!(under.is_none() || desk.shows_help, "{text:?} lies on {under:?} at {size:?}");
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
    for mut desk in makers().into_iter().map(Desk::new) {
        let mut size = vec2(800.0, 600.0);
        for _ in 0..400 {
            let at = pos2(dice.below(size.x as usize) as f32, dice.below(size.y as usize) as f32);
            // The foot of the settings panel would open dialogs and use the clipboard.
            let is_safe = !desk.shows_settings || at.x > 320.0 || at.y < size.y - 180.0;
            let mut events = Vec::new();
            match dice.below(10) {
                0 => size = vec2((800 + dice.below(500)) as f32, (600 + dice.below(200)) as f32),
                1 => {
                    let (key, value) = changes[dice.below(changes.len())];
                    desk.maker.change(key, value);
                }
                2..=4 if is_safe => events = click(at),
                5 => events = vec![Event::Text("7".into()), Event::Scroll(vec2(0.0, 30.0))],
                _ => desk.press(SHORTCUTS[dice.below(SHORTCUTS.len())].presses[0]),
            }
            desk.maker.session.tick(dice.below(100) as f64 / 50.0);
            frame(&mut desk, size, events);
            let session = &desk.maker.session;
            assert!((0.0..=session.playhead.length).contains(&session.playhead.position));
            assert_eq!(
                session.maze().map(|maze| &maze.grid),
                session.recipe.as_ref().map(|recipe| &recipe.grid)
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
fn the_manual_has_every_key() {
    let manual = include_str!("../../../docs/window.md");
    for shortcut in SHORTCUTS {
        assert!(manual.contains(&format!("| {} | {}", shortcut.name, shortcut.meaning)), "{}", shortcut.name);
    }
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
        desk.drafts.link = Some(String::new());
        stands_still(&mut desk, size, "Copy link");
        desk.maker.save_as(Format::Pdf, None);
        stands_still(&mut desk, size, "Save here as");
        desk.drafts.link = None;
        desk.maker.notice = Some(Notice::new("Done.", Tone::Good));
        stands_still(&mut desk, size, "OK");
    }
}

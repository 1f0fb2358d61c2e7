//! What no virtual screen can send: fingers, a trackpad and composed text.

use nannou::winit::event::{Ime, TouchPhase, WindowEvent};
use nannou_egui::egui::{Pos2, vec2};

use super::*;
use crate::app::tests::{app, settings};
use crate::app::{Action, Program};
use crate::player::Mode;
use crate::settings::Key;
use crate::window::frame_log::texts;

/// A maker on a screen whose scale is 2.
struct Retina {
    input: Input,
    desk: Desk,
    pixels: Vec2,
    time: Duration,
}

impl Retina {
    fn new() -> Retina {
        let desk = Desk::new(app(Program::Maker, settings(&[])));
        let mut retina =
            Retina { input: Input::new(), desk, pixels: vec2(2400.0, 1520.0), time: Duration::ZERO };
        retina.frame();
        retina
    }

    fn frame(&mut self) -> egui::FullOutput {
        self.time += Duration::from_millis(20);
        let input = self.input.for_frame(&mut self.desk, self.pixels, 2.0, self.time);
        self.desk.lay_out(input, false)
    }

    fn touch(&mut self, finger: u64, phase: TouchPhase, at: Pos2) {
        self.input.fingers.touch(finger, phase, at, &mut self.input.egui.raw.events);
        self.frame();
    }

    fn tap(&mut self, label: &str) {
        let at = texts(&self.frame()).find(|(text, ..)| *text == label).unwrap().1.center();
        [TouchPhase::Started, TouchPhase::Ended].into_iter().for_each(|phase| self.touch(7, phase, at));
    }

    fn pinch_open(&mut self) {
        let (left, right) = (egui::pos2(500.0, 300.0), egui::pos2(550.0, 300.0));
        self.touch(1, TouchPhase::Started, left);
        self.touch(2, TouchPhase::Started, right);
        self.touch(2, TouchPhase::Moved, right + vec2(100.0, 0.0));
        self.touch(2, TouchPhase::Ended, right);
        self.touch(1, TouchPhase::Ended, left);
    }

    fn view(&self) -> Option<crate::base::geometry::Point> {
        self.desk.canvas.point_at(egui::pos2(400.0, 200.0))
    }
}

#[test]
fn a_finger_presses_a_button_and_two_zoom() {
    let mut retina = Retina::new();
    retina.tap("Walk");
    assert!(matches!(retina.desk.app.player.mode, Mode::Walk(_)));
    assert!(!retina.desk.canvas.lens.is_zoomed());
    retina.pinch_open();
    assert!(retina.desk.canvas.lens.is_zoomed());
}

#[test]
fn a_finger_draws_but_a_pinch_does_not() {
    let mut retina = Retina::new();
    retina.tap("Edit");
    retina.pinch_open();
    assert!(!retina.desk.app.has_unsaved_edits());
    retina.touch(3, TouchPhase::Started, egui::pos2(500.0, 300.0));
    (1..20)
        .for_each(|step| retina.touch(3, TouchPhase::Moved, egui::pos2(500.0 + 10.0 * step as f32, 300.0)));
    retina.touch(3, TouchPhase::Ended, egui::pos2(690.0, 300.0));
    assert!(retina.desk.app.has_unsaved_edits());
}

#[test]
fn a_trackpad_scrolls_by_points() {
    let mut retina = Retina::new();
    retina.input.scroll(PhysicalPosition::new(0.0, 60.0));
    assert_eq!(retina.input.egui.raw.events, [Event::Scroll(vec2(0.0, 30.0))]);
}

#[test]
fn minimizing_keeps_the_pan_and_the_type() {
    let mut retina = Retina::new();
    retina.desk.update(crate::app::Gesture::LargerType.into());
    retina.frame();
    retina.pinch_open();
    let before = (retina.view(), retina.desk.type_scale);
    for pixels in [vec2(2.0, 2.0), retina.pixels] {
        retina.pixels = pixels;
        retina.frame();
    }
    assert_eq!((retina.view(), retina.desk.type_scale), before);
}

#[test]
fn composed_text_replaces_its_drafts() {
    let mut retina = Retina::new();
    retina.desk.update(Action::Change(Key::Seed, "i".into()));
    retina.tap("i");
    retina.input.egui.raw.events.push(Event::Key {
        key: egui::Key::End,
        pressed: true,
        repeat: false,
        modifiers: Default::default(),
    });
    let draft = |text: &str| Ime::Preedit(text.into(), None);
    for event in [
        draft("´"),
        draft(""),
        Ime::Commit("é".into()),
        draft("めい"),
        draft("めいろ"),
        Ime::Commit("迷路".into()),
        draft("x"),
        draft(""),
    ] {
        retina.input.take_in(&WindowEvent::Ime(event), &mut retina.desk);
        retina.frame();
    }
    assert_eq!(retina.desk.app.settings().recipe.seed.to_string(), "ié迷路");
}

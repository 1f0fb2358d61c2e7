//! Tests of the input that a virtual screen cannot send: fingers, a trackpad and composed text.

use nannou::winit::event::{Ime, TouchPhase, WindowEvent};
use nannou_egui::egui::{Pos2, vec2};

use super::*;
use crate::app::Action;
use crate::player::Mode;
use crate::settings::Key;
use crate::window::tests::{maker, rect_of, seed_42};

/// The maze maker on a screen whose scale is 2.
struct TestWindow {
    input: InputCollector,
    gui: Gui,
    pixels: Vec2,
    time: Duration,
}

impl TestWindow {
    fn new() -> TestWindow {
        let gui = Gui::new(maker(&[]));
        let mut window = TestWindow {
            input: InputCollector::new(),
            gui,
            pixels: vec2(2400.0, 1520.0),
            time: Duration::ZERO,
        };
        window.frame();
        window
    }

    fn frame(&mut self) -> egui::FullOutput {
        self.time += Duration::from_millis(20);
        let input = self.input.take_for_frame(&mut self.gui, self.pixels, 2.0, self.time);
        self.gui.lay_out(input, false)
    }

    fn touch(&mut self, finger: u64, phase: TouchPhase, at: Pos2) {
        self.input.touch(finger, phase, at, &mut self.gui);
        self.frame();
    }

    fn tap(&mut self, name: &str) {
        self.frame();
        let at = rect_of(&self.gui, name).unwrap().center();
        self.touch(7, TouchPhase::Started, at);
        self.touch(7, TouchPhase::Ended, at);
    }

    fn pinch_open(&mut self) {
        let left = egui::pos2(500.0, 300.0);
        let right = egui::pos2(550.0, 300.0);
        self.touch(1, TouchPhase::Started, left);
        self.touch(2, TouchPhase::Started, right);
        self.touch(2, TouchPhase::Moved, right + vec2(100.0, 0.0));
        self.touch(2, TouchPhase::Ended, right);
        self.touch(1, TouchPhase::Ended, left);
    }

    fn view(&self) -> Option<crate::base::geometry::Point> {
        self.gui.canvas.point_at(egui::pos2(400.0, 200.0))
    }
}

#[test]
fn a_finger_presses_a_button_and_two_zoom() {
    let mut window = TestWindow::new();
    window.tap("Your turn");
    window.tap("Walk");
    assert!(window.gui.interaction.device.is_touch);
    assert!(matches!(window.gui.app.player.mode, Mode::Walk(_)));
    assert!(!window.gui.canvas.viewport.is_zoomed());
    window.pinch_open();
    assert!(window.gui.canvas.viewport.is_zoomed());
}

#[test]
fn a_finger_draws_but_a_pinch_does_not() {
    let mut window = TestWindow::new();
    window.tap("Your turn");
    window.tap("Edit");
    window.pinch_open();
    assert!(!window.gui.app.has_unsaved_edits());
    window.touch(3, TouchPhase::Started, egui::pos2(500.0, 300.0));
    for step in 1..20 {
        window.touch(3, TouchPhase::Moved, egui::pos2(500.0 + 10.0 * step as f32, 300.0));
    }
    window.touch(3, TouchPhase::Ended, egui::pos2(690.0, 300.0));
    assert!(window.gui.app.has_unsaved_edits());
}

#[test]
fn a_trackpad_scrolls_by_points() {
    let mut window = TestWindow::new();
    window.input.scroll(PhysicalPosition::new(0.0, 60.0));
    assert_eq!(window.input.egui.raw.events, [Event::Scroll(vec2(0.0, 30.0))]);
}

/// Each text of the next frame, with the size of its font in pixels.
fn text_sizes(window: &mut TestWindow) -> Vec<(String, f32)> {
    let output = window.frame();
    let scale = window.gui.context.pixels_per_point();
    let mut sizes = Vec::new();
    for clipped in &output.shapes {
        if let egui::Shape::Text(shape) = &clipped.shape {
            sizes
                .push((shape.galley.text().into(), shape.galley.job.sections[0].format.font_id.size * scale));
        }
    }
    sizes
}

#[test]
fn larger_type_makes_every_text_grow_and_leaves_the_maze_large() {
    let mut window = TestWindow::new();
    window.gui = seed_42();
    window.gui.update(crate::player::Control::Seek(80).into());
    for _ in 0..3 {
        let before = text_sizes(&mut window);
        window.gui.update(crate::app::FrontEndAction::LargerText.into());
        let after = text_sizes(&mut window);
        assert!(after.iter().any(|(text, _)| text == "carve_from(next)"));
        for (text, size) in &after {
            if let Some((_, old_size)) = before.iter().find(|(old_text, _)| old_text == text) {
                assert!(size > old_size, "{text} went from {old_size} to {size}");
            }
        }
    }
    let picture = rect_of(&window.gui, "Picture").unwrap().size() * window.gui.context.pixels_per_point();
    assert!((picture / window.pixels).min_elem() > 0.6, "{picture:?}");
}

#[test]
fn minimizing_keeps_the_pan_and_the_text_size() {
    let mut window = TestWindow::new();
    window.gui.update(crate::app::FrontEndAction::LargerText.into());
    window.frame();
    window.pinch_open();
    let view = window.view();
    let text_scale = window.gui.text_scale;
    for pixels in [vec2(2.0, 2.0), window.pixels] {
        window.pixels = pixels;
        window.frame();
    }
    assert_eq!(window.view(), view);
    assert_eq!(window.gui.text_scale, text_scale);
}

#[test]
fn composed_text_replaces_its_drafts() {
    let mut window = TestWindow::new();
    window.gui.update(Action::Change(Key::Seed, "i".into()));
    window.tap("seed box");
    window.input.egui.raw.events.push(Event::Key {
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
        window.input.handle_event(&WindowEvent::Ime(event), &mut window.gui);
        window.frame();
    }
    assert_eq!(window.gui.app.settings().recipe.seed.to_string(), "ié迷路");
}

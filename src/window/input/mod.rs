//! Collects the window's events for egui, and adds what nannou_egui leaves out: touch, the clipboard and shortcuts.

mod keyboard;
#[cfg(test)]
mod tests;
mod touch;

use std::time::Duration;

use nannou::winit::dpi::PhysicalPosition;
use nannou::winit::event::{MouseScrollDelta, Touch, TouchPhase, WindowEvent};
use nannou_egui::egui::{self, Event, RawInput, Vec2};

use super::gui::Gui;
use keyboard::Keyboard;
use touch::TouchScreen;

/// In a window that is larger than this, everything grows with the window.
const NORMAL_SIZE: Vec2 = egui::vec2(1280.0, 760.0);
/// Text grows only as long as this many points still fit in the window.
const MIN_SIZE: Vec2 = egui::vec2(760.0, 460.0);
/// A window with a shorter side than this counts as minimized.
const MINIMIZED_PIXELS: f32 = 100.0;

pub struct InputCollector {
    egui: nannou_egui::Input,
    keyboard: Keyboard,
    touch_screen: TouchScreen,
    /// The window's size in pixels when it was last visible.
    pixels: Vec2,
}

impl InputCollector {
    pub fn new() -> InputCollector {
        let egui = nannou_egui::Input::new(1.0, [0, 0]);
        InputCollector {
            egui,
            keyboard: Keyboard::default(),
            touch_screen: TouchScreen::default(),
            pixels: MIN_SIZE,
        }
    }

    pub fn handle_event(&mut self, event: &WindowEvent, gui: &mut Gui) {
        match *event {
            WindowEvent::KeyboardInput { input, is_synthetic, device_id } => {
                let raw = &mut self.egui.raw;
                if let Some(input) = self.keyboard.handle_key(input, is_synthetic, raw, &mut gui.clipboard) {
                    self.egui.handle_raw_event(&WindowEvent::KeyboardInput {
                        input,
                        is_synthetic,
                        device_id,
                    });
                }
            }
            WindowEvent::ReceivedCharacter(typed) => {
                self.keyboard.handle_character(typed, &mut self.egui.raw, gui.is_typing)
            }
            WindowEvent::Ime(ref event) => self.keyboard.handle_input_method(event, &mut self.egui.raw),
            WindowEvent::Touch(Touch { id, phase, location, .. }) => {
                self.touch(id, phase, self.in_points(location).to_pos2(), gui)
            }
            WindowEvent::MouseWheel { delta: MouseScrollDelta::PixelDelta(pixels), .. } => {
                self.scroll(pixels)
            }
            WindowEvent::TouchpadMagnify { delta, .. } => {
                self.egui.raw.events.push(Event::Zoom(delta.exp() as f32))
            }
            WindowEvent::DroppedFile(ref path) => gui.files.open(path.clone(), None),
            // Each frame calculates its own scale.
            WindowEvent::ScaleFactorChanged { .. } => {}
            _ => self.egui.handle_raw_event(event),
        }
    }

    fn touch(&mut self, finger: u64, phase: TouchPhase, at: egui::Pos2, gui: &mut Gui) {
        gui.is_touch = true;
        self.touch_screen.handle_touch(finger, phase, at, &mut self.egui.raw.events);
    }

    fn scroll(&mut self, pixels: PhysicalPosition<f64>) {
        self.egui.raw.events.push(Event::Scroll(self.in_points(pixels)));
    }

    fn in_points(&self, pixels: PhysicalPosition<f64>) -> Vec2 {
        egui::vec2(pixels.x as f32, pixels.y as f32) / self.egui.window_scale_factor
    }

    /// Gives the GUI the keys that were pressed since the last frame, and returns all other input for egui.
    pub fn take_for_frame(
        &mut self,
        gui: &mut Gui,
        pixels: Vec2,
        scale_factor: f32,
        time: Duration,
    ) -> RawInput {
        gui.handle_keys(self.keyboard.take_presses());
        // Windows makes a minimized window tiny, and that must not change the size of the text or the pan.
        if pixels.min_elem() > MINIMIZED_PIXELS {
            self.pixels = pixels;
        }
        let pixels_per_point = self.pixels_per_point(scale_factor, &mut gui.text_scale);
        // The mouse stays on its pixel when the text grows, and that pixel is then another point.
        let growth = pixels_per_point / self.egui.window_scale_factor;
        self.egui.pointer_pos = (self.egui.pointer_pos.to_vec2() / growth).to_pos2();
        self.egui.window_scale_factor = pixels_per_point;
        RawInput {
            screen_rect: Some(egui::Rect::from_min_size(egui::Pos2::ZERO, self.pixels / pixels_per_point)),
            pixels_per_point: Some(pixels_per_point),
            time: Some(time.as_secs_f64()),
            ..self.egui.raw.take()
        }
    }

    /// Decides how large everything is drawn. It also lowers a `text_scale` that is too large for the window.
    fn pixels_per_point(&self, scale_factor: f32, text_scale: &mut f32) -> f32 {
        let base_scale = (self.pixels / NORMAL_SIZE).min_elem().max(scale_factor);
        let max_text_scale = (self.pixels / MIN_SIZE).min_elem().max(0.5) / base_scale;
        // A small window shrinks the text only while it is small, so the stored scale is never pushed below 1.
        *text_scale = text_scale.min(max_text_scale.max(1.0));
        let scale = base_scale * text_scale.min(max_text_scale);
        // Each new scale makes egui lay out all text again, so the scale changes only in sixteenths.
        (scale * 16.0).floor() / 16.0
    }
}

//! Brings the window's events to egui, with what nannou_egui leaves out.

mod fingers;
mod keyboard;
#[cfg(test)]
mod tests;

use std::time::Duration;

use nannou::winit::dpi::PhysicalPosition;
use nannou::winit::event::{MouseScrollDelta, Touch, WindowEvent};
use nannou_egui::egui::{self, Event, RawInput, Vec2};

use super::desk::Desk;
use fingers::Fingers;
use keyboard::Keyboard;

/// In a larger window, everything grows with it.
const USUAL_POINTS: Vec2 = egui::vec2(1280.0, 760.0);
/// Type grows only as long as this much still fits.
const FEWEST_POINTS: Vec2 = egui::vec2(760.0, 540.0);
const MINIMIZED_PIXELS: f32 = 100.0;

pub struct Input {
    egui: nannou_egui::Input,
    keyboard: Keyboard,
    fingers: Fingers,
    /// The window's size when it was last on show.
    pixels: Vec2,
}

impl Input {
    pub fn new() -> Input {
        let egui = nannou_egui::Input::new(1.0, [0, 0]);
        Input { egui, keyboard: Keyboard::default(), fingers: Fingers::default(), pixels: FEWEST_POINTS }
    }

    pub fn take_in(&mut self, event: &WindowEvent, desk: &mut Desk) {
        match *event {
            WindowEvent::KeyboardInput { input, is_synthetic, device_id } => {
                if let Some(input) = self.keyboard.key(input, is_synthetic, &mut self.egui.raw, desk) {
                    self.egui.handle_raw_event(&WindowEvent::KeyboardInput {
                        input,
                        is_synthetic,
                        device_id,
                    });
                }
            }
            WindowEvent::ReceivedCharacter(typed) => {
                self.keyboard.character(typed, &mut self.egui.raw, desk.is_typing)
            }
            WindowEvent::Ime(ref composing) => self.keyboard.compose(composing, &mut self.egui.raw),
            WindowEvent::Touch(Touch { id, phase, location, .. }) => {
                let at = self.in_points(location).to_pos2();
                self.fingers.touch(id, phase, at, &mut self.egui.raw.events)
            }
            WindowEvent::MouseWheel { delta: MouseScrollDelta::PixelDelta(way), .. } => self.scroll(way),
            WindowEvent::TouchpadMagnify { delta, .. } => {
                self.egui.raw.events.push(Event::Zoom(delta.exp() as f32))
            }
            WindowEvent::DroppedFile(ref path) => {
                let path = path.clone();
                desk.system.open(|| Some(path))
            }
            // The frame's own scale is the one that counts.
            WindowEvent::ScaleFactorChanged { .. } => {}
            _ => self.egui.handle_raw_event(event),
        }
    }

    fn scroll(&mut self, pixels: PhysicalPosition<f64>) {
        self.egui.raw.events.push(Event::Scroll(self.in_points(pixels)));
    }

    fn in_points(&self, pixels: PhysicalPosition<f64>) -> Vec2 {
        egui::vec2(pixels.x as f32, pixels.y as f32) / self.egui.window_scale_factor
    }

    /// Hands the desk the keys that were pressed since the last frame, and gives egui all the rest.
    pub fn for_frame(
        &mut self,
        desk: &mut Desk,
        pixels: Vec2,
        scale_factor: f32,
        time: Duration,
    ) -> RawInput {
        desk.press_all(self.keyboard.take_presses());
        // Windows makes a minimized window tiny, and that must undo neither the size of the type nor the pan.
        if pixels.min_elem() > MINIMIZED_PIXELS {
            self.pixels = pixels;
        }
        let usual = (self.pixels / USUAL_POINTS).min_elem().max(scale_factor);
        let largest = (self.pixels / FEWEST_POINTS).min_elem().max(0.5) / usual;
        desk.type_scale = desk.type_scale.min(largest.max(1.0));
        // In sixteenths, so that dragging the window's edge does not set all type anew in every frame.
        let pixels_per_point = (usual * desk.type_scale.min(largest) * 16.0).floor() / 16.0;
        self.egui.window_scale_factor = pixels_per_point;
        RawInput {
            screen_rect: Some(egui::Rect::from_min_size(egui::Pos2::ZERO, self.pixels / pixels_per_point)),
            pixels_per_point: Some(pixels_per_point),
            time: Some(time.as_secs_f64()),
            ..self.egui.raw.take()
        }
    }
}

//! Brings the window's events to egui, with what nannou_egui leaves out: the clipboard and the shortcuts.

use std::time::Duration;

use nannou::window::Window;
use nannou::winit::event::{ElementState, KeyboardInput, VirtualKeyCode as Code, WindowEvent};
use nannou_egui::egui::{self, Event, RawInput};

use super::desk::Desk;
use crate::app::{Named, Press};

/// In a larger window, everything grows with it.
const USUAL_POINTS: egui::Vec2 = egui::vec2(1280.0, 760.0);
/// Type grows only as long as this much still fits.
const FEWEST_POINTS: egui::Vec2 = egui::vec2(760.0, 540.0);
const MINIMIZED_PIXELS: f32 = 100.0;

pub struct Input(nannou_egui::Input);

impl Input {
    pub fn new(window: &Window) -> Input {
        Input(nannou_egui::Input::new(window.scale_factor(), window.inner_size_pixels().into()))
    }

    pub fn take_in(&mut self, event: &WindowEvent, desk: &mut Desk) {
        let raw = &mut self.0.raw;
        // Windows reports AltGr, which many keyboards need for @ or \, as Ctrl and Alt.
        let is_command = raw.modifiers.command && !raw.modifiers.alt;
        match *event {
            // These stand for keys that were held before the window had the focus, such as the Tab of Alt+Tab.
            WindowEvent::KeyboardInput { is_synthetic: true, input, .. }
                if input.state == ElementState::Pressed =>
            {
                return;
            }
            WindowEvent::KeyboardInput {
                input: KeyboardInput { state: ElementState::Pressed, virtual_keycode: Some(code), .. },
                ..
            } => match code {
                Code::C if is_command => raw.events.push(Event::Copy),
                Code::X if is_command => raw.events.push(Event::Cut),
                Code::V if is_command => raw.events.extend(desk.system.pasted().map(Event::Paste)),
                Code::Z if is_command => {
                    desk.press(Press::Command(if raw.modifiers.shift { 'y' } else { 'z' }))
                }
                Code::Y if is_command => desk.press(Press::Command('y')),
                Code::Plus | Code::Equals | Code::NumpadAdd if is_command => desk.press(Press::Command('+')),
                Code::Minus | Code::NumpadSubtract if is_command => desk.press(Press::Command('-')),
                _ => named(code)
                    .filter(|_| !is_command)
                    .into_iter()
                    .for_each(|key| desk.press(Press::Key(key))),
            },
            WindowEvent::DroppedFile(ref path) => {
                let path = path.clone();
                desk.system.open(|| Some(path))
            }
            WindowEvent::ReceivedCharacter(c) if is_command || c.is_control() => return,
            WindowEvent::ReceivedCharacter(c) if desk.is_typing => {
                return raw.events.push(Event::Text(c.into()));
            }
            WindowEvent::ReceivedCharacter(c) => desk.press(Press::Char(c.to_ascii_lowercase())),
            _ => {}
        }
        self.0.handle_raw_event(event);
    }

    pub fn for_frame(&mut self, window: &Window, type_scale: &mut f32, time: Duration) -> RawInput {
        let surface = window.surface_configuration();
        let pixels = egui::vec2(surface.width as f32, surface.height as f32);
        let usual = (pixels / USUAL_POINTS).min_elem().max(window.scale_factor());
        let largest = ((pixels / FEWEST_POINTS).min_elem() / usual).max(0.5);
        // Windows makes a minimized window tiny, and that must not undo the teacher's choice.
        if pixels.min_elem() > MINIMIZED_PIXELS {
            *type_scale = type_scale.min(largest.max(1.0));
        }
        // In sixteenths, so that dragging the window's edge does not set all type anew in every frame.
        let pixels_per_point = (usual * type_scale.min(largest) * 16.0).floor() / 16.0;
        self.0.window_scale_factor = pixels_per_point;
        RawInput {
            screen_rect: Some(egui::Rect::from_min_size(egui::Pos2::ZERO, pixels / pixels_per_point)),
            pixels_per_point: Some(pixels_per_point),
            time: Some(time.as_secs_f64()),
            ..self.0.raw.take()
        }
    }
}

fn named(code: Code) -> Option<Named> {
    Some(match code {
        Code::Left => Named::Left,
        Code::Right => Named::Right,
        Code::Up => Named::Up,
        Code::Down => Named::Down,
        Code::PageUp => Named::PageUp,
        Code::PageDown => Named::PageDown,
        Code::Home => Named::Home,
        Code::End => Named::End,
        Code::Escape => Named::Escape,
        Code::F1 => Named::F1,
        Code::F11 => Named::F11,
        Code::Return | Code::NumpadEnter => Named::Enter,
        Code::Back => Named::Backspace,
        _ => return None,
    })
}

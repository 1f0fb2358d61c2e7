//! TouchScreen and pens, as on a classroom's whiteboard. One finger acts as the mouse, and two fingers zoom and pan.

use nannou::winit::event::TouchPhase;
use nannou_egui::egui::{self, Event, PointerButton, Pos2, TouchDeviceId, TouchId};

#[derive(Default)]
pub struct TouchScreen {
    /// The id of the finger that acts as the mouse.
    mouse_finger: Option<u64>,
}

impl TouchScreen {
    /// Adds the events that egui needs for one finger.
    pub fn handle_touch(&mut self, finger: u64, phase: TouchPhase, pos: Pos2, events: &mut Vec<Event>) {
        let is_mouse = self.mouse_finger == Some(finger);
        match phase {
            TouchPhase::Started if self.mouse_finger.is_none() => {
                self.mouse_finger = Some(finger);
                events.extend([Event::PointerMoved(pos), mouse_button(pos, true)]);
            }
            // Windows also reports a pen that only hovers.
            TouchPhase::Moved if is_mouse || self.mouse_finger.is_none() => {
                events.push(Event::PointerMoved(pos))
            }
            TouchPhase::Ended | TouchPhase::Cancelled if is_mouse => {
                self.mouse_finger = None;
                events.extend([mouse_button(pos, false), Event::PointerGone]);
            }
            _ => {}
        }
        let phase = match phase {
            TouchPhase::Started => egui::TouchPhase::Start,
            TouchPhase::Moved => egui::TouchPhase::Move,
            TouchPhase::Ended => egui::TouchPhase::End,
            TouchPhase::Cancelled => egui::TouchPhase::Cancel,
        };
        events.push(Event::Touch {
            device_id: TouchDeviceId(0),
            id: TouchId(finger),
            phase,
            pos,
            force: None,
        });
    }
}

fn mouse_button(pos: Pos2, pressed: bool) -> Event {
    Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers: Default::default() }
}

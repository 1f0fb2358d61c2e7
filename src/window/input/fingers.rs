//! Touch and pens, as on a classroom's whiteboard. One finger is the mouse, and two pinch and pan.

use nannou::winit::event::TouchPhase;
use nannou_egui::egui::{self, Event, PointerButton, Pos2, TouchDeviceId, TouchId};

#[derive(Default)]
pub struct Fingers {
    /// The finger that stands for the mouse.
    pointing: Option<u64>,
}

impl Fingers {
    pub fn touch(&mut self, finger: u64, phase: TouchPhase, pos: Pos2, events: &mut Vec<Event>) {
        let button = |pressed| Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Default::default(),
        };
        let is_pointing = self.pointing == Some(finger);
        match phase {
            TouchPhase::Started if self.pointing.is_none() => {
                self.pointing = Some(finger);
                events.extend([Event::PointerMoved(pos), button(true)]);
            }
            // Windows also reports a pen that only hovers.
            TouchPhase::Moved if is_pointing || self.pointing.is_none() => {
                events.push(Event::PointerMoved(pos))
            }
            TouchPhase::Ended | TouchPhase::Cancelled if is_pointing => {
                self.pointing = None;
                events.extend([button(false), Event::PointerGone]);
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

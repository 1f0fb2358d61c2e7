//! For the tests and the benchmark: a line of JSON for each frame, with every text and where it stands.

use std::fs::File;
use std::io::Write;
use std::time::Duration;

use nannou::winit::event::WindowEvent;
use nannou_egui::egui::epaint::ClippedShape;
use nannou_egui::egui::{FullOutput, Rect, Shape};
use serde_json::json;

use super::desk::Desk;

pub struct FrameLog {
    file: File,
    /// How often a key has gone down or up.
    key_events: usize,
}

/// Each text of a frame: what it says, where it lies, and the box that it is cut to.
pub fn texts(output: &FullOutput) -> impl Iterator<Item = (&str, Rect, Rect)> {
    output.shapes.iter().filter_map(|ClippedShape { clip_rect, shape }| match shape {
        Shape::Text(text) => {
            Some((text.galley.text(), text.galley.rect.translate(text.pos.to_vec2()), *clip_rect))
        }
        _ => None,
    })
}

impl FrameLog {
    pub fn if_asked_for() -> Option<FrameLog> {
        let path = std::env::var_os("TURTLE_MAZE_FRAME_LOG")?;
        File::create(path)
            .inspect_err(|error| eprintln!("Cannot write the frame log: {error}."))
            .ok()
            .map(|file| FrameLog { file, key_events: 0 })
    }

    pub fn hear(&mut self, event: &WindowEvent) {
        self.key_events += usize::from(matches!(event, WindowEvent::KeyboardInput { .. }));
    }

    pub fn note(&mut self, time: Duration, desk: &Desk, output: &FullOutput) {
        let (scale, playhead) = (desk.context.pixels_per_point(), &desk.app.player.playhead);
        let visible = texts(output).filter(|(_, rect, clip)| clip.contains(rect.center()));
        let texts: Vec<_> = visible
            .map(|(text, rect, _)| {
                json!([text.trim().replace('\u{a0}', " "), rect.center().x * scale, rect.center().y * scale])
            })
            .collect();
        let line = json!({
            "time": time.as_secs_f64(),
            "key_events": self.key_events,
            "step": playhead.position,
            "moving": desk.app.player.is_moving(),
            "scale": scale,
            "texts": texts,
        });
        // A full disk is no reason to stop the window.
        self.file.write_all(format!("{line}\n").as_bytes()).ok();
    }
}

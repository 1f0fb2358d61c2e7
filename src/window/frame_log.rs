//! Writes a line of JSON for each frame, with every text and control. The tests and the benchmark read it.

use std::fs::File;
use std::io::Write;
use std::time::Duration;

use nannou::winit::event::WindowEvent;
use nannou_egui::egui::{FullOutput, Rect, Shape};
use serde_json::json;

use super::gui::Gui;

pub struct FrameLog {
    file: File,
    /// How often a key has gone down or up.
    key_events: usize,
}

/// A text in a frame.
#[derive(Debug)]
pub struct Label<'a> {
    pub text: &'a str,
    pub rect: Rect,
    /// Any part of the text outside this rectangle is cut off.
    pub clip_rect: Rect,
}

pub fn labels(output: &FullOutput) -> Vec<Label<'_>> {
    let mut labels = Vec::new();
    for clipped in &output.shapes {
        if let Shape::Text(shape) = &clipped.shape {
            let rect = shape.galley.rect.translate(shape.pos.to_vec2());
            labels.push(Label { text: shape.galley.text(), rect, clip_rect: clipped.clip_rect });
        }
    }
    labels
}

impl FrameLog {
    /// There is a log only if `TURTLE_MAZE_FRAME_LOG` names a file.
    pub fn from_environment() -> Option<FrameLog> {
        let path = std::env::var_os("TURTLE_MAZE_FRAME_LOG")?;
        match File::create(path) {
            Ok(file) => Some(FrameLog { file, key_events: 0 }),
            Err(error) => {
                eprintln!("Cannot write the frame log: {error}.");
                None
            }
        }
    }

    pub fn count_event(&mut self, event: &WindowEvent) {
        if matches!(event, WindowEvent::KeyboardInput { .. }) {
            self.key_events += 1;
        }
    }

    pub fn write_frame(&mut self, time: Duration, gui: &Gui, output: &FullOutput) {
        let scale = gui.context.pixels_per_point();
        let mut texts = Vec::new();
        for label in labels(output) {
            let center = label.rect.center();
            if label.clip_rect.contains(center) {
                let text = label.text.trim().replace('\u{a0}', " ");
                texts.push(json!([text, center.x * scale, center.y * scale]));
            }
        }
        let mut controls = Vec::new();
        for target in &gui.interaction.targets {
            if target.rect.is_positive() {
                let center = target.rect.center();
                controls.push(json!([target.name, center.x * scale, center.y * scale]));
            }
        }
        let line = json!({
            "time": time.as_secs_f64(),
            "key_events": self.key_events,
            "step": gui.app.player.playhead.position,
            "moving": gui.app.player.is_moving(),
            "scale": scale,
            "description": gui.app.player.heading(gui.app.settings().look),
            "texts": texts,
            "controls": controls,
        });
        // A full disk is no reason to stop the window.
        self.file.write_all(format!("{line}\n").as_bytes()).ok();
    }
}

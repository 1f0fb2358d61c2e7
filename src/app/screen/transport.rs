//! The timeline and the buttons that play it, as in a video player.

use std::ops::Range;

use super::button::{Button, button};
use crate::app::{Action, App, Program};
use crate::base::words::commas;
use crate::picture::palette;
use crate::player::{Control, Motion, Phase, Player};
use crate::turtle::Color;

/// The spaces make this label as wide as the one that it replaces.
pub const PAUSE_LABEL: &str = " ▮▮ ";

#[derive(Debug, PartialEq)]
#[cfg_attr(feature = "page", derive(serde::Serialize, tsify::Tsify))]
pub struct Transport {
    pub position: f64,
    pub length: usize,
    /// Each part of the timeline has a color, its steps, and a button that goes to it.
    pub phases: Vec<(Color, Range<usize>, Button)>,
    pub groups: Vec<Vec<Button>>,
    pub speed: String,
    /// The buttons for slower and faster.
    pub pace: Vec<Button>,
}

impl Transport {
    pub(super) fn new(app: &App) -> Transport {
        Transport {
            position: app.player.playhead.position,
            length: app.player.playhead.length,
            phases: phases(&app.player),
            groups: button_groups(app),
            speed: speed_label(app.speed(), app.device.is_narrow),
            pace: vec![button("−", Action::Slower), button("+", Action::Faster)],
        }
    }
}

fn button_groups(app: &App) -> Vec<Vec<Button>> {
    let motion = app.player.playhead.motion;
    let backward_label = if motion == Motion::Backward { PAUSE_LABEL } else { "◀" };
    let forward_label = if motion == Motion::Forward { PAUSE_LABEL } else { "  ▶  " };
    let playback = vec![
        button("⏮", Control::Seek(0)),
        button(backward_label, Control::PlayBackward),
        button("‹ Step", Control::StepBack),
        button(forward_label, Control::PlayOrPause).on_if(true),
        button("Step ›", Control::StepForward),
        button("⏭", Control::ToEnd),
    ];
    let restart = button("Restart", Control::Restart);
    if matches!(app.program, Program::Sketch) {
        return vec![playback, vec![restart]];
    }

    let new_seed = button(if app.device.is_narrow { "New" } else { "New seed" }, Action::NewSeed);
    let dead_ends =
        vec![button("‹ Dead end", Control::PreviousDeadEnd), button("Dead end ›", Control::NextDeadEnd)];
    vec![playback, vec![restart, new_seed], dead_ends]
}

fn speed_label(speed: f64, is_narrow: bool) -> String {
    let number = if speed < 10.0 { format!("{speed:.1}") } else { commas(speed.round() as usize) };
    let unit = if is_narrow { "/s" } else { " steps a second " };
    number + unit
}

fn phases(player: &Player) -> Vec<(Color, Range<usize>, Button)> {
    let Some(mazes) = player.mazes() else { return Vec::new() };
    let position = player.playhead.position;
    // The strokes of a student's drawing come after the steps of the mazes.
    let strokes = mazes.len()..player.playhead.length;
    let is_drawing = position > strokes.start as f64;

    let mut phases = Vec::new();
    let labels_and_colors =
        [("Build", palette::SNAKE), ("Search", palette::FRONTIER), ("Trace", palette::RED)];
    for (phase, (label, color)) in Phase::ALL.into_iter().zip(labels_and_colors) {
        let is_current = !is_drawing && mazes.phase_at(position) == phase;
        phases.push((color, mazes.steps_of(phase), button(label, Control::JumpTo(phase)).on_if(is_current)));
    }
    let draw = button("Draw", Control::Seek(strokes.start + 1)).on_if(is_drawing);
    phases.push((palette::POINTER, strokes, draw));
    phases.retain(|(_, steps, _)| !steps.is_empty());
    phases
}

//! Lays out the app's `Screen` with egui, in one function for each part of the window.
//!
//! egui has no button objects. Each frame calls `ui.button(…)` again, and the result says whether that button was
//! clicked. So each function here shows its part of the screen, and adds what the user did to a list of actions.
//!
//! The picture is in `center.rs`, which hands it to `canvas.rs`.

mod bars;
mod bottom_panel;
mod center;
mod code;
mod editing;
mod settings;
mod widgets;

pub use bottom_panel::BottomPanel;

use nannou_egui::egui::{self, CentralPanel, Context, Frame, SidePanel, TopBottomPanel, Ui};

use super::canvas::Canvas;
use crate::app::{Action, Pointer, Screen};

const MARGIN: egui::Vec2 = egui::vec2(10.0, 6.0);
const SETTINGS_WIDTH: f32 = 310.0;
/// The code panel takes this part of the width that is left, within the two limits.
const CODE_SHARE: f32 = 0.39;
const MIN_CODE_WIDTH: f32 = 390.0;
const MAX_CODE_WIDTH: f32 = 520.0;

/// Returns what the user points at, and what the user has done.
pub fn show(context: &Context, screen: &Screen, canvas: &mut Canvas) -> (Option<Pointer>, Vec<Action>) {
    let mut actions = Vec::new();
    let mut pointer = None;

    let frame = Frame::none().inner_margin(MARGIN);
    let top = TopBottomPanel::top("tools").frame(frame);
    top.show(context, |ui| bars::show_toolbar(ui, &screen.tools, &mut actions));
    let bottom = BottomPanel::Transport.panel().frame(frame);
    bottom.show(context, |ui| bars::show_transport(ui, &screen.transport, &mut actions));

    if let Some(panel) = &screen.settings {
        let left = SidePanel::left("settings").exact_width(SETTINGS_WIDTH);
        show_side_panel(left, context, |ui| settings::show(ui, panel, &mut actions));
    }
    if let Some(panel) = &screen.code {
        let width = (context.available_rect().width() * CODE_SHARE).clamp(MIN_CODE_WIDTH, MAX_CODE_WIDTH);
        let right = SidePanel::right("code").exact_width(width);
        let pointed_row = show_side_panel(right, context, |ui| code::show(ui, panel, &mut actions));
        pointer = pointed_row.map(Pointer::OnRow);
    }

    // The canvas and its texts cover this panel. A background under them would cost time and never be seen.
    let middle = CentralPanel::default().frame(Frame::none());
    if let Some(at) = middle.show(context, |ui| center::show(ui, screen, canvas, &mut actions)).inner {
        pointer = Some(Pointer::OnCanvas(at));
    }
    bars::show_shortcuts(context, screen, &mut actions);
    (pointer, actions)
}

/// egui 0.23 would add a frame's margin to a panel's exact width, so the margin is taken from the inside.
fn show_side_panel<T>(panel: SidePanel, context: &Context, content: impl FnOnce(&mut Ui) -> T) -> T {
    let response = panel.resizable(false).frame(Frame::none()).show(context, |ui| {
        ui.set_clip_rect(ui.max_rect());
        let mut inside_margin = ui.child_ui(ui.max_rect().shrink2(MARGIN), *ui.layout());
        content(&mut inside_margin)
    });
    response.inner
}

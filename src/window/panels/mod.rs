//! One function for each part of the window. Each is given its part of the screen, and adds what the user does.

mod bars;
mod code;
mod editing;
mod middle;
mod rising;
mod settings;

pub use rising::Rising;

use nannou_egui::egui::{self, Context, Ui};

use super::canvas::Canvas;
use crate::app::screen::Button;
use crate::app::{Action, Pointer, Screen};

const MARGIN: egui::Vec2 = egui::vec2(10.0, 6.0);
const SETTINGS_WIDTH: f32 = 310.0;

type Actions = Vec<Action>;

/// Gives what is pointed at, and what the user has done.
pub fn show(context: &Context, screen: &Screen, canvas: &mut Canvas) -> (Option<Pointer>, Actions) {
    let (mut actions, frame) = (Actions::new(), egui::Frame::none().inner_margin(MARGIN));
    egui::TopBottomPanel::top("tools")
        .frame(frame)
        .show(context, |ui| bars::tools(ui, &screen.tools, &mut actions));
    Rising::Transport
        .panel()
        .frame(frame)
        .show(context, |ui| bars::transport(ui, &screen.transport, &mut actions));
    if let Some(panel) = &screen.settings {
        let place = egui::SidePanel::left("settings").exact_width(SETTINGS_WIDTH);
        side(place, context, |ui| settings::show(ui, panel, &mut actions));
    }
    let on_row = screen.code.as_ref().and_then(|panel| {
        let width = (context.available_rect().width() * 0.39).clamp(390.0, 520.0);
        side(egui::SidePanel::right("code").exact_width(width), context, |ui| {
            code::show(ui, panel, &mut actions)
        })
    });
    let paper = egui::CentralPanel::default().frame(egui::Frame::none().fill(egui::Color32::WHITE));
    let on_canvas = paper.show(context, |ui| middle::show(ui, screen, canvas, &mut actions)).inner;
    bars::shortcuts(context, screen, &mut actions);
    (on_canvas.map(Pointer::OnCanvas).or(on_row.map(Pointer::OnRow)), actions)
}

/// egui 0.23 would add a frame's margin to a panel's exact width, so the margin is taken from inside.
fn side<T>(panel: egui::SidePanel, context: &Context, content: impl FnOnce(&mut Ui) -> T) -> T {
    let panel = panel.resizable(false).frame(egui::Frame::none());
    let inside = |ui: &mut Ui| {
        ui.set_clip_rect(ui.max_rect());
        content(&mut ui.child_ui(ui.max_rect().shrink2(MARGIN), *ui.layout()))
    };
    panel.show(context, inside).inner
}

fn buttons<'a>(ui: &mut Ui, buttons: impl IntoIterator<Item = &'a Button>, actions: &mut Actions) {
    for button in buttons {
        let response = ui.add(egui::Button::new(&button.label).selected(button.is_on).wrap(false));
        actions.extend(response.clicked().then(|| button.action.clone()));
        if let Some(tip) = button.tip() {
            response.on_hover_text(tip);
        }
    }
}

//! The bar along the top, and the list of keys.

use nannou_egui::egui::{self, Align, Align2, Context, Layout, RichText, Ui};

use crate::base::words::Word;
use crate::desktop::window::desk::Desk;
use crate::desktop::window::keys::{Order, SHORTCUTS};
use crate::desktop::window::theme;
use crate::picture::View;
use crate::playback::{Action, Mode};

pub fn tools(ui: &mut Ui, desk: &mut Desk) {
    let gap = (ui.available_width() - 740.0).clamp(0.0, 200.0) / 10.0;
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        ui.spacing_mut().button_padding.x = 5.0 + gap / 8.0;
        desk.button(ui, "Settings", Order::FoldSettings, desk.shows_settings);
        if desk.maker.session.lanes().is_some() {
            ui.add_space(gap);
            for view in View::all() {
                desk.button(
                    ui,
                    view.label(),
                    Order::Do(Action::SetView(view)),
                    desk.maker.session.look.view == view,
                );
            }
            ui.add_space(gap);
            for (label, mode) in [("Predict", Mode::Predict), ("Play", Mode::Play)] {
                desk.button(
                    ui,
                    label,
                    Order::Do(Action::ToggleMode(mode)),
                    desk.maker.session.mode() == mode,
                );
            }
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if desk.has_code() {
                desk.button(ui, "Code", Order::FoldCode, desk.shows_code && desk.has_room_for_code());
            }
            desk.button(ui, "?", Order::Help, desk.shows_help);
            ui.add_space(gap);
            desk.button(ui, "Full screen", Order::FullScreen, desk.is_full_screen);
            desk.button(ui, "A+", Order::LargerType, false);
            desk.button(ui, "A−", Order::SmallerType, false);
        });
    });
}

pub fn help(context: &Context, desk: &mut Desk) {
    let window =
        egui::Window::new("Keys").collapsible(false).resizable(false).title_bar(false).default_width(620.0);
    window.anchor(Align2::CENTER_CENTER, [0.0, 0.0]).show(context, |ui| {
        let (left, right) = SHORTCUTS.split_at(SHORTCUTS.len().div_ceil(2));
        egui::Grid::new("keys").min_row_height(20.0).spacing([18.0, 3.0]).striped(true).show(ui, |ui| {
            for (row, shortcut) in left.iter().enumerate() {
                for shortcut in [shortcut].into_iter().chain(right.get(row)) {
                    ui.label(RichText::new(shortcut.name).color(theme::NAVY));
                    ui.label(shortcut.meaning);
                }
                ui.end_row();
            }
        });
        ui.separator();
        ui.label("The wheel zooms and dragging pans. On a walk, the arrows lead the turtle.");
        desk.button(ui, "Close", Order::Leave, false);
    });
}

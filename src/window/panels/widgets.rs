//! The buttons that all panels use.

use nannou_egui::egui::{self, Ui};

use crate::app::Action;
use crate::app::screen::Button;

pub fn show_button(ui: &mut Ui, button: &Button, actions: &mut Vec<Action>) {
    let response = ui.add(egui::Button::new(&button.label).selected(button.is_on).wrap(false));
    if response.clicked() {
        actions.push(button.action.clone());
    }
    if let Some(tooltip) = button.tip() {
        response.on_hover_text(tooltip);
    }
}

pub fn show_buttons(ui: &mut Ui, buttons: &[Button], actions: &mut Vec<Action>) {
    for button in buttons {
        show_button(ui, button, actions);
    }
}

/// In a layout from right to left, the last button has to be added first.
pub fn show_buttons_from_right(ui: &mut Ui, buttons: &[Button], actions: &mut Vec<Action>) {
    for button in buttons.iter().rev() {
        show_button(ui, button, actions);
    }
}

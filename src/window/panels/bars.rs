//! The toolbar at the top, the timeline with its buttons at the bottom, and the list of keys.

use nannou_egui::egui::{
    self, Align, Align2, Color32, Context, FontId, Layout, Rect, RichText, Sense, Stroke, Ui, pos2, vec2,
};

use super::widgets::{show_button, show_buttons, show_buttons_from_right};
use crate::app::screen::{Button, Transport, button};
use crate::app::{Action, Screen};
use crate::picture::palette;
use crate::player::Control;
use crate::turtle::Color;
use crate::window::theme;

/// The bars need this much width. A part of any more width goes into the gaps between their groups of buttons.
const MIN_TOOLBAR_WIDTH: f32 = 740.0;
const MIN_TRANSPORT_WIDTH: f32 = 800.0;
const TIMELINE_HEIGHT: f32 = 26.0;
const HANDLE_WIDTH: f32 = 7.0;
/// A narrower phase has no room for its name on the timeline.
const MIN_WIDTH_FOR_PHASE_NAME: f32 = 56.0;

pub fn show_toolbar(ui: &mut Ui, groups: &[Vec<Vec<Button>>; 2], actions: &mut Vec<Action>) {
    let [left_groups, right_groups] = groups;
    let gap = (ui.available_width() - MIN_TOOLBAR_WIDTH).clamp(0.0, 200.0) / 10.0;
    ui.spacing_mut().button_padding.x = 5.0 + gap / 8.0;
    ui.horizontal(|ui| {
        show_groups(ui, left_groups, gap, actions);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            for group in right_groups.iter().rev() {
                show_buttons_from_right(ui, group, actions);
                ui.add_space(gap);
            }
        });
    });
}

/// The transport is the part of a player that has the timeline and the buttons to play and pause.
pub fn show_transport(ui: &mut Ui, transport: &Transport, actions: &mut Vec<Action>) {
    ui.horizontal(|ui| {
        for (_, _, phase_button) in &transport.phases {
            show_button(ui, phase_button, actions);
        }
        show_timeline(ui, transport, actions);
    });
    let gap = (ui.available_width() - MIN_TRANSPORT_WIDTH).clamp(0.0, 160.0) / 10.0;
    ui.horizontal(|ui| {
        show_groups(ui, &transport.groups, gap, actions);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            show_buttons_from_right(ui, &transport.pace, actions);
            ui.label(&transport.speed);
        });
    });
}

fn show_groups(ui: &mut Ui, groups: &[Vec<Button>], gap: f32, actions: &mut Vec<Action>) {
    ui.spacing_mut().item_spacing.x = 3.0;
    for group in groups {
        show_buttons(ui, group, actions);
        ui.add_space(gap);
    }
}

fn show_timeline(ui: &mut Ui, transport: &Transport, actions: &mut Vec<Action>) {
    let size = vec2(ui.available_width(), TIMELINE_HEIGHT);
    let (rect, response) = ui.allocate_exact_size(size, Sense::click_and_drag());
    let track = rect.shrink2(vec2(HANDLE_WIDTH, 3.0));
    let length = transport.length as f64;
    let x_of = |step: f64| track.left() + track.width() * (step / length.max(1.0)) as f32;

    let painter = ui.painter();
    painter.rect_filled(track, 0.0, theme::color(palette::FINISHED));
    for (color, steps, phase_button) in &transport.phases {
        let part = Rect::from_x_y_ranges(x_of(steps.start as f64)..=x_of(steps.end as f64), track.y_range());
        let fill = theme::color(color.mixed(Color::WHITE, 0.55));
        painter.rect(part, 0.0, fill, Stroke::new(1.0, theme::GRAY));
        if part.width() > MIN_WIDTH_FOR_PHASE_NAME {
            let name = phase_button.label.to_lowercase();
            painter.text(part.center(), Align2::CENTER_CENTER, name, FontId::proportional(13.0), theme::INK);
        }
    }
    let handle_center = pos2(x_of(transport.position), rect.center().y);
    let handle = Rect::from_center_size(handle_center, vec2(HANDLE_WIDTH, rect.height()));
    painter.rect(handle, 2.0, theme::NAVY, Stroke::new(1.0, Color32::WHITE));

    if let Some(pointer) = response.interact_pointer_pos() {
        let fraction = f64::from((pointer.x - track.left()) / track.width()).clamp(0.0, 1.0);
        let step = (fraction * length).round();
        if step != transport.position {
            actions.push(Control::Seek(step as usize).into());
        }
    }
}

pub fn show_shortcuts(context: &Context, screen: &Screen, actions: &mut Vec<Action>) {
    let Some(shortcuts) = screen.shortcuts else { return };
    let (left_column, right_column) = shortcuts.split_at(shortcuts.len().div_ceil(2));
    let window =
        egui::Window::new("Keys").collapsible(false).resizable(false).title_bar(false).default_width(620.0);
    window.anchor(Align2::CENTER_CENTER, [0.0, 0.0]).show(context, |ui| {
        egui::Grid::new("keys").min_row_height(20.0).spacing([18.0, 3.0]).striped(true).show(ui, |ui| {
            for (row, left) in left_column.iter().enumerate() {
                show_shortcut(ui, left.name, left.description);
                if let Some(right) = right_column.get(row) {
                    show_shortcut(ui, right.name, right.description);
                }
                ui.end_row();
            }
        });
        ui.separator();
        ui.label(
            "The wheel zooms and dragging pans. On a walk, the arrows lead the turtle, \
             and on paper they turn the pages.",
        );
        ui.label(
            "In Edit, the arrows move the pencil, Enter uses it, the digits take a tool, \
             and Shift-drag pans.",
        );
        show_button(ui, &button("Close", Action::Escape), actions);
    });
}

fn show_shortcut(ui: &mut Ui, keys: &str, description: &str) {
    ui.label(RichText::new(keys).color(theme::NAVY));
    ui.label(description);
}

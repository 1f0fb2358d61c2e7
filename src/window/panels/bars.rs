//! The bar along the top, the timeline with its buttons along the bottom, and the list of keys.

use nannou_egui::egui::{
    self, Align, Align2, Color32, Context, FontId, Layout, Rect, RichText, Sense, Stroke, Ui, pos2,
};

use super::{Actions, buttons};
use crate::app::screen::{Button, Transport, button};
use crate::app::{Action, Screen};
use crate::picture::palette;
use crate::player::Control;
use crate::turtle::Color;
use crate::window::theme;

const HANDLE: f32 = 7.0;

pub fn tools(ui: &mut Ui, [left, right]: &[Vec<Vec<Button>>; 2], actions: &mut Actions) {
    let gap = (ui.available_width() - 740.0).clamp(0.0, 200.0) / 10.0;
    ui.spacing_mut().button_padding.x = 5.0 + gap / 8.0;
    bar(ui, left, right, "", gap, actions);
}

pub fn transport(ui: &mut Ui, transport: &Transport, actions: &mut Actions) {
    ui.horizontal(|ui| {
        buttons(ui, transport.phases.iter().map(|(.., jump)| jump), actions);
        timeline(ui, transport, actions);
    });
    let gap = (ui.available_width() - 800.0).clamp(0.0, 160.0) / 10.0;
    bar(ui, &transport.groups, std::slice::from_ref(&transport.pace), &transport.speed, gap, actions);
}

/// Groups of buttons from the left, and others from the right with a text before them.
fn bar(
    ui: &mut Ui,
    left: &[Vec<Button>],
    right: &[Vec<Button>],
    text: &str,
    gap: f32,
    actions: &mut Actions,
) {
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        for group in left {
            buttons(ui, group, actions);
            ui.add_space(gap);
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            for group in right.iter().rev() {
                buttons(ui, group.iter().rev(), actions);
                ui.add_space(if text.is_empty() { gap } else { 0.0 });
            }
            ui.label(text);
        });
    });
}

fn timeline(ui: &mut Ui, Transport { position, length, phases, .. }: &Transport, actions: &mut Actions) {
    let (rect, response) =
        ui.allocate_exact_size(egui::vec2(ui.available_width(), 26.0), Sense::click_and_drag());
    let (track, painter, length) = (rect.shrink2(egui::vec2(HANDLE, 3.0)), ui.painter(), *length as f64);
    let x_of = |step: f64| track.left() + track.width() * (step / length.max(1.0)) as f32;
    painter.rect_filled(track, 0.0, theme::color(palette::FINISHED));
    for (color, steps, jump) in phases {
        let part = Rect::from_x_y_ranges(x_of(steps.start as f64)..=x_of(steps.end as f64), track.y_range());
        let color = color.mixed(Color::WHITE, 0.55);
        painter.rect(part, 0.0, theme::color(color), Stroke::new(1.0, theme::QUIET));
        if part.width() > 56.0 {
            painter.text(
                part.center(),
                Align2::CENTER_CENTER,
                jump.label.to_lowercase(),
                FontId::proportional(13.0),
                theme::INK,
            );
        }
    }
    let handle =
        Rect::from_center_size(pos2(x_of(*position), rect.center().y), egui::vec2(HANDLE, rect.height()));
    painter.rect(handle, 2.0, theme::NAVY, Stroke::new(1.0, Color32::WHITE));
    let step_at = |pointer: egui::Pos2| {
        (f64::from((pointer.x - track.left()) / track.width()).clamp(0.0, 1.0) * length).round()
    };
    let dragged_to = response.interact_pointer_pos().map(step_at).filter(|step| step != position);
    actions.extend(dragged_to.map(|step| Control::Seek(step as usize).into()));
}

pub fn shortcuts(context: &Context, screen: &Screen, actions: &mut Actions) {
    let Some(all) = screen.shortcuts else { return };
    let window =
        egui::Window::new("Keys").collapsible(false).resizable(false).title_bar(false).default_width(620.0);
    window.anchor(Align2::CENTER_CENTER, [0.0, 0.0]).show(context, |ui| {
        let (left, right) = all.split_at(all.len().div_ceil(2));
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
        ui.label("The wheel zooms and dragging pans. On a walk, the arrows lead the turtle, and on paper they turn the pages.");
        ui.label("In Edit, the arrows move the pencil, Enter uses it, the digits take a tool, and Shift-drag pans.");
        buttons(ui, [&button("Close", Action::Leave)], actions);
    });
}

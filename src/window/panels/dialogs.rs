//! The two dialogs: the list of keys, and the box for a link.

use nannou_egui::egui::{Color32, Key, Rect, Sense, Ui, Vec2, vec2};

use super::buttons::{self, GAP, Look, take_right};
use super::{Interaction, MARGIN, part, show_card, text};
use crate::app::screen::{KeysDialog, button};
use crate::app::{Action, Screen};
use crate::window::theme;

const KEYS_SIZE: Vec2 = vec2(740.0, 570.0);
const LINK_SIZE: Vec2 = vec2(560.0, 138.0);
const PADDING: f32 = 18.0;
const KEY_LINE_HEIGHT: f32 = 20.0;
/// A key's name takes this part of its line.
const KEY_NAME_SHARE: f32 = 0.35;
const BACKDROP: Color32 = Color32::from_black_alpha(90);

pub fn show(ui: &mut Ui, screen: &Screen, user: &mut Interaction) {
    if let Some(keys) = &screen.keys_dialog {
        let mut inside = show_frame(ui, "Keys", KEYS_SIZE, Action::ToggleShortcuts, user);
        user.scroll_area().auto_shrink([false, false]).show(&mut inside, |ui| show_keys(ui, keys));
    } else if let Some(link) = &screen.link_dialog {
        let mut inside = show_frame(ui, "Open a link", LINK_SIZE, Action::TypeLink(None), user);
        show_link_box(&mut inside, link, user);
    }
}

/// Shows a dialog's card, its title and Close, and returns the room under them. A click beside it closes it too.
fn show_frame(ui: &Ui, title: &str, size: Vec2, close: Action, user: &mut Interaction) -> Ui {
    let window = ui.max_rect();
    user.is_covered = false;
    ui.painter().rect_filled(window, 0.0, BACKDROP);
    user.add_target(ui, "Outside the dialog", window);
    if ui.interact(window, ui.id().with("backdrop"), Sense::click_and_drag()).clicked() {
        user.actions.push(close.clone());
    }
    let card = Rect::from_center_size(window.center().round(), size.min(window.shrink(MARGIN).size()));
    show_card(ui, "Dialog", card, Color32::WHITE, user);

    let mut whole = part(ui, "dialog", card);
    let inside = card.shrink(PADDING);
    let (mut top, rest) = inside.split_top_bottom_at_y(inside.top() + buttons::HEIGHT);
    let close = button("Close", close);
    buttons::show(&whole, take_right(&mut top, buttons::width(ui, &close)), &close, Look::Bordered, user);
    text::show_bold(&whole, top.left_center(), title, theme::TITLE_SIZE, theme::NAVY);
    whole.child_ui(Rect { min: rest.min + vec2(0.0, GAP), ..rest }, *ui.layout())
}

fn show_keys(ui: &mut Ui, keys: &KeysDialog) {
    let line_count = keys.shortcuts.len().div_ceil(2);
    let (_, table) = ui.allocate_space(vec2(ui.available_width(), KEY_LINE_HEIGHT * line_count as f32));
    let line_size = vec2(table.width() / 2.0, KEY_LINE_HEIGHT);
    for (index, shortcut) in keys.shortcuts.iter().enumerate() {
        let place = vec2((index / line_count) as f32, (index % line_count) as f32);
        let line = Rect::from_min_size(table.min + place * line_size, line_size);
        let (name, description) = line.split_left_right_at_fraction(KEY_NAME_SHARE);
        text::show_fitted_left(ui, name, shortcut.name, theme::TEXT_SIZE, theme::NAVY);
        text::show_fitted_left(ui, description, shortcut.description, theme::TEXT_SIZE, theme::INK);
    }
    for note in keys.notes {
        text::show_paragraph(ui, note, theme::SMALL_SIZE, theme::GRAY);
    }
}

fn show_link_box(ui: &mut Ui, link: &str, user: &mut Interaction) {
    text::show_paragraph(
        ui,
        "Paste a link, or type the footer of a printed maze.",
        theme::TEXT_SIZE,
        theme::GRAY,
    );
    let (_, mut room) = ui.allocate_space(vec2(ui.available_width(), buttons::HEIGHT));
    let open = button("Open", Action::OpenLink).primary();
    let open_rect = take_right(&mut room, buttons::width(ui, &open));

    let mut link = link.to_string();
    let response = text::show_box(ui, room, "link", &mut link, user);
    if response.changed() {
        user.actions.push(Action::TypeLink(Some(link)));
    }
    // While the box has the keys, the app gets none, so these two are handled here.
    if response.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter)) {
        user.actions.push(Action::OpenLink);
    } else if response.lost_focus() && ui.input(|input| input.key_pressed(Key::Escape)) {
        user.actions.push(Action::TypeLink(None));
    }
    buttons::show(ui, open_rect, &open, Look::Bordered, user);
    if ui.memory(|memory| memory.focus().is_none()) && !ui.input(|input| input.key_pressed(Key::Tab)) {
        response.request_focus();
    }
}

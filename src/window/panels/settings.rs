//! The settings in the side column: the tabs, a control for each setting, and the footer.

use nannou_egui::egui::{Color32, Rect, Sense, Ui, Vec2, vec2};

use super::buttons::{self, Colors, GAP, Look, Row, take_left, take_right};
use super::menu::{self, MenuName};
use super::{Interaction, MARGIN, icons, notes, text};
use crate::app::Action;
use crate::app::screen::{Button, Input, Item, SettingsPanel};
use crate::base::words::Word;
use crate::settings::Key;
use crate::turtle::Color;
use crate::window::theme;

/// A label takes this part of its line.
const LABEL_SHARE: f32 = 0.28;
const CHECK_BOX_SIZE: f32 = 18.0;
const BUTTON_PADDING: f32 = 8.0;
/// The notes above the footer take at most this part of the height, and scroll if they need more.
const MAX_NOTES_SHARE: f32 = 0.3;

pub fn show(ui: &mut Ui, panel: &SettingsPanel, user: &mut Interaction) {
    ui.spacing_mut().button_padding.x = BUTTON_PADDING;
    if !panel.tabs.is_empty() {
        show_tabs(ui, &panel.tabs, user);
    }
    let (_, footer) = ui.max_rect().split_top_bottom_at_y(ui.max_rect().bottom() - buttons::HEIGHT);
    let (above_footer, _) = ui.max_rect().split_top_bottom_at_y(footer.top() - MARGIN);
    let footer_height = show_notes(ui, above_footer, &panel.notes, user) + MARGIN + buttons::HEIGHT;

    // With an id of its own, each tab remembers how far it was scrolled.
    let chosen_tab = panel.tabs.iter().position(|tab| tab.is_chosen());
    let items = user.scroll_area().id_source(chosen_tab).max_height(ui.available_height() - footer_height);
    // The items leave room for a scroll bar, so that none of them moves when it appears.
    let width = ui.available_width() - MARGIN;
    items.auto_shrink([false, false]).show(ui, |ui| {
        ui.set_max_width(width);
        for item in &panel.items {
            show_item(ui, item, user);
        }
    });

    ui.painter().hline(footer.x_range(), footer.top() - MARGIN + 3.5, theme::hairline());
    buttons::show_equal(ui, footer, &panel.footer, Look::Bordered, user);
}

/// Shows the notes at the bottom of `room`, and returns how much of its height they take.
fn show_notes(ui: &mut Ui, room: Rect, items: &[Item], user: &mut Interaction) -> f32 {
    if items.is_empty() {
        return 0.0;
    }
    let width = room.width() - MARGIN;
    let mut height = 0.0;
    for item in items {
        height += ui.spacing().item_spacing.y;
        height +=
            if let Item::Note(note) = item { notes::note_height(ui, note, width) } else { buttons::HEIGHT };
    }
    let height = height.min(room.height() * MAX_NOTES_SHARE).ceil();
    let (_, rect) = room.split_top_bottom_at_y(room.bottom() - height);
    let mut inside = ui.child_ui(rect, *ui.layout());
    user.scroll_area().id_source("notes").auto_shrink([false, false]).show(&mut inside, |ui| {
        ui.set_max_width(width);
        for item in items {
            show_item(ui, item, user);
        }
    });
    height + GAP
}

fn show_tabs(ui: &mut Ui, tabs: &[Button], user: &mut Interaction) {
    let (_, mut room) = ui.allocate_space(vec2(ui.available_width(), buttons::HEIGHT));
    ui.add_space(GAP);
    ui.painter().hline(room.x_range(), room.bottom() - 0.5, theme::hairline());
    let width = (room.width() + GAP) / tabs.len() as f32 - GAP;
    for tab in tabs {
        let rect = take_left(&mut room, width);
        let is_hovered = buttons::interact(ui, rect, tab, user).hovered();
        let color = if tab.is_chosen() || is_hovered { theme::NAVY } else { theme::GRAY };
        let start = rect.center() - vec2(text::bold_width(ui, &tab.label, theme::TEXT_SIZE) / 2.0, 2.0);
        text::show_bold(ui, start, &tab.label, theme::TEXT_SIZE, color);
        if tab.is_chosen() {
            buttons::underline(ui, rect, theme::NAVY);
        }
    }
}

fn show_item(ui: &mut Ui, item: &Item, user: &mut Interaction) {
    match item {
        Item::Field(key, input) => show_field(ui, *key, input, user),
        Item::Note(note) => notes::show_note(ui, note),
        Item::Buttons(row) => buttons::show_row(ui, row, user),
        Item::Card { title, lines, buttons } => notes::show_card(ui, title, lines, buttons, user),
    }
}

fn show_field(ui: &mut Ui, key: Key, input: &Input, user: &mut Interaction) {
    let width = ui.available_width();
    let label_width = (width * LABEL_SHARE).round();
    // Choices that do not fit beside their label go under it.
    if let Input::Buttons(choices) = input
        && buttons::joined_width(ui, choices) > width - label_width - GAP
    {
        text::show_paragraph(ui, &key.label(), theme::TEXT_SIZE, theme::INK);
        if buttons::joined_width(ui, choices) > width {
            buttons::show_row(ui, choices, user);
        } else {
            let (_, rect) = ui.allocate_space(vec2(width, buttons::HEIGHT));
            buttons::show_joined(ui, rect, choices, user);
        }
        return;
    }
    let (_, mut room) = ui.allocate_space(vec2(width, buttons::HEIGHT));
    if !matches!(input, Input::Switch(_)) {
        let label = take_left(&mut room, label_width).expand2(vec2(0.0, 2.0));
        text::show_fitted_left(ui, label, &key.label(), theme::TEXT_SIZE, theme::INK);
    }
    show_input(ui, room, key, input, user);
}

fn show_input(ui: &mut Ui, mut room: Rect, key: Key, input: &Input, user: &mut Interaction) {
    match input {
        Input::Switch(is_on) => show_check_box(ui, room, key, *is_on, user),
        Input::Buttons(choices) => buttons::show_joined(ui, room, choices, user),
        Input::List { chosen, beside, .. } => {
            if let Some(button) = beside {
                let rect = take_right(&mut room, buttons::width(ui, button));
                buttons::show(ui, rect, button, Look::Bordered, user);
            }
            menu::show_button(ui, room, MenuName::List(key), chosen, Look::Bordered, user);
        }
        Input::Text(value) => text::show_setting_box(ui, room, key, value, user),
        Input::Number(value, less_and_more) => {
            let row = Row::new(ui, less_and_more, room.width());
            let row_rect = take_right(&mut room, row.size.x);
            text::show_setting_box(ui, room, key, value, user);
            row.show(ui, row_rect.min, Look::Bordered, user);
        }
        Input::Color(value, color) => {
            let mut rgb = color.0;
            let mut swatch = ui.child_ui(take_left(&mut room, buttons::HEIGHT), *ui.layout());
            swatch.spacing_mut().interact_size = Vec2::splat(buttons::HEIGHT);
            if swatch.color_edit_button_srgb(&mut rgb).changed() {
                user.actions.push(Action::Change(key, Color(rgb).to_string()));
            }
            text::show_setting_box(ui, room, key, value, user);
        }
    }
}

/// A click on the label counts too.
fn show_check_box(ui: &Ui, mut room: Rect, key: Key, is_on: bool, user: &mut Interaction) {
    let response = user.control(ui, &key.label(), room, Sense::click());
    if response.clicked() {
        user.actions.push(Action::Change(key, (!is_on).to_string()));
    }
    let center = take_left(&mut room, CHECK_BOX_SIZE + GAP).center();
    let square = Rect::from_center_size(center, Vec2::splat(CHECK_BOX_SIZE));
    if is_on {
        ui.painter().rect_filled(square, 4.0, theme::NAVY);
        icons::paint_check_mark(ui.painter(), center, Color32::WHITE);
    } else {
        Colors { border: theme::GRAY, ..Colors::plain(Look::Bordered, response.hovered()) }
            .paint(ui, square, 4.0);
    }
    text::show_fitted_left(ui, room, &key.label(), theme::TEXT_SIZE, theme::INK);
}

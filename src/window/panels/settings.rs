//! The settings in the side column: the tabs, a control for each setting, and the footer.

use nannou_egui::egui::{Color32, Rect, Sense, Ui, Vec2, vec2};

use super::buttons::{self, Colors, GAP, Look, Row, take_left, take_right};
use super::menu::{self, MenuName};
use super::{Interaction, MARGIN, icons, text};
use crate::app::Action;
use crate::app::screen::{Button, Input, Item, SettingsPanel};
use crate::base::words::Word;
use crate::player::Tone;
use crate::settings::Key;
use crate::turtle::Color;
use crate::window::theme;

/// A label takes this part of its line.
const LABEL_SHARE: f32 = 0.28;
const CHECK_BOX_SIZE: f32 = 18.0;
const BUTTON_PADDING: f32 = 8.0;

pub fn show(ui: &mut Ui, panel: &SettingsPanel, user: &mut Interaction) {
    ui.spacing_mut().button_padding.x = BUTTON_PADDING;
    if !panel.tabs.is_empty() {
        show_tabs(ui, &panel.tabs, user);
    }
    let footer_height = if panel.footer.is_empty() { 0.0 } else { buttons::HEIGHT + MARGIN };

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

    if !panel.footer.is_empty() {
        let (_, footer) = ui.max_rect().split_top_bottom_at_y(ui.max_rect().bottom() - buttons::HEIGHT);
        ui.painter().hline(footer.x_range(), footer.top() - MARGIN + 3.5, theme::hairline());
        show_footer(ui, footer, &panel.footer, user);
    }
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

/// The first button takes the width that the others leave over.
fn show_footer(ui: &Ui, mut room: Rect, footer: &[Button], user: &mut Interaction) {
    let others = Row::new(ui, &footer[1..], room.width());
    let others_rect = if footer.len() > 1 { take_right(&mut room, others.size.x) } else { room };
    buttons::show(ui, room, &footer[0], Look::Bordered, user);
    others.show(ui, others_rect.min, Look::Bordered, user);
}

fn show_item(ui: &mut Ui, item: &Item, user: &mut Interaction) {
    match item {
        Item::Field(key, input) => show_field(ui, *key, input, user),
        Item::Note(note) if note.tone == Tone::Plain => {
            text::show_paragraph(ui, &note.text, theme::SMALL_SIZE, theme::GRAY);
        }
        Item::Note(note) => {
            text::show_paragraph(ui, &note.text, theme::TEXT_SIZE, theme::tone_style(note.tone).text);
        }
        Item::Buttons(row) => buttons::show_row(ui, row, user),
        Item::Card { title, lines } => show_card(ui, title, lines),
    }
}

fn show_card(ui: &mut Ui, title: &str, lines: &[String]) {
    let padding = vec2(10.0, 8.0);
    let title_height = theme::TITLE_SIZE + GAP;
    let width = ui.available_width();
    let galley = text::wrapped(ui, &lines.join("\n"), theme::SMALL_SIZE, theme::INK, width - 2.0 * padding.x);
    let (_, card) = ui.allocate_space(vec2(width, title_height + galley.size().y + 2.0 * padding.y));
    ui.painter().rect(card, theme::ROUNDING, Color32::WHITE, theme::hairline());
    let title_start = card.min + padding + vec2(0.0, theme::TITLE_SIZE / 2.0);
    text::show_bold(ui, title_start, title, theme::TEXT_SIZE, theme::NAVY);
    ui.painter().galley(card.min + padding + vec2(0.0, title_height), galley);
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

//! The panel on the left: a control for each setting, and below them the buttons that save and copy.

use nannou_egui::egui::{self, Align, Color32, Layout, RichText, TextEdit, Ui, vec2};

use super::bottom_panel::BottomPanel;
use super::widgets::show_buttons;
use crate::app::Action;
use crate::app::screen::{Button, Input, Item, SettingsPanel};
use crate::base::words::Word;
use crate::player::Tone;
use crate::settings::Key;
use crate::turtle::Color;
use crate::window::theme;

const LABEL_WIDTH: f32 = 104.0;
const NUMBER_WIDTH: f32 = 56.0;
const LINK_WIDTH: f32 = 210.0;
const WIDTH_OF_BUTTON_BESIDE_LIST: f32 = 92.0;
/// A row with more buttons or more letters than this goes under its label.
const MAX_BUTTONS_BESIDE_LABEL: usize = 4;
const MAX_LETTERS_BESIDE_LABEL: usize = 16;

pub fn show(ui: &mut Ui, panel: &SettingsPanel, actions: &mut Vec<Action>) {
    ui.spacing_mut().item_spacing.x = 3.0;
    ui.spacing_mut().button_padding.x = 4.5;
    let frame = egui::Frame::none().inner_margin(egui::Margin { top: 6.0, ..Default::default() });
    BottomPanel::SaveButtons.panel().frame(frame).show_inside(ui, |ui| show_footer(ui, panel, actions));
    show_tabs(ui, &panel.tabs, actions);
    // With an id of its own, each tab remembers how far it was scrolled.
    let selected_tab = panel.tabs.iter().position(|tab| tab.is_on);
    egui::ScrollArea::vertical().id_source(selected_tab).auto_shrink([false, false]).show(ui, |ui| {
        for item in &panel.items {
            show_item(ui, item, actions);
        }
    });
}

fn show_tabs(ui: &mut Ui, tabs: &[Button], actions: &mut Vec<Action>) {
    ui.columns(tabs.len().max(1), |columns| {
        for (column, tab) in columns.iter_mut().zip(tabs) {
            let button = egui::Button::new(RichText::new(&tab.label).heading()).selected(tab.is_on);
            if column.add_sized([column.available_width(), 28.0], button).clicked() {
                actions.push(tab.action.clone());
            }
        }
    });
}

fn show_item(ui: &mut Ui, item: &Item, actions: &mut Vec<Action>) {
    match item {
        Item::Field(key, input) => show_field(ui, *key, input, actions),
        Item::Note(note) if note.tone == Tone::Plain => {
            ui.label(RichText::new(&note.text).small().color(theme::GRAY));
        }
        Item::Note(note) => {
            ui.colored_label(theme::tone_style(note.tone).text, &note.text);
        }
        Item::Buttons(buttons) => {
            ui.horizontal(|ui| show_buttons(ui, buttons, actions));
        }
        Item::Card { title, lines } => show_card(ui, title, lines),
    }
}

fn show_card(ui: &mut Ui, title: &str, lines: &[String]) {
    egui::Frame::group(ui.style()).fill(Color32::WHITE).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.label(RichText::new(title).heading().color(theme::NAVY));
        for line in lines {
            ui.label(line);
        }
    });
}

fn show_field(ui: &mut Ui, key: Key, input: &Input, actions: &mut Vec<Action>) {
    match input {
        // A checkbox has a label of its own.
        Input::Switch(_) => show_input(ui, key, input, actions),
        Input::Buttons(choices) if !fit_beside_label(choices) => {
            ui.label(key.label());
            ui.horizontal_wrapped(|ui| show_buttons(ui, choices, actions));
        }
        _ => {
            ui.horizontal(|ui| {
                show_label(ui, key);
                show_input(ui, key, input, actions);
            });
        }
    }
}

fn fit_beside_label(choices: &[Button]) -> bool {
    let letter_count: usize = choices.iter().map(|choice| choice.label.chars().count()).sum();
    choices.len() <= MAX_BUTTONS_BESIDE_LABEL && letter_count <= MAX_LETTERS_BESIDE_LABEL
}

fn show_label(ui: &mut Ui, key: Key) {
    ui.allocate_ui_with_layout(vec2(LABEL_WIDTH, 24.0), Layout::left_to_right(Align::Center), |ui| {
        ui.set_min_width(LABEL_WIDTH);
        ui.add(egui::Label::new(key.label()).wrap(true));
    });
}

fn show_input(ui: &mut Ui, key: Key, input: &Input, actions: &mut Vec<Action>) {
    match input {
        Input::Switch(is_on) => {
            let mut is_checked = *is_on;
            if ui.checkbox(&mut is_checked, key.label()).changed() {
                actions.push(Action::Change(key, is_checked.to_string()));
            }
        }
        Input::Buttons(choices) => {
            // Four buttons fit only if their labels are very short, so they get more padding.
            ui.spacing_mut().button_padding.x =
                if choices.len() == MAX_BUTTONS_BESIDE_LABEL { 10.0 } else { 4.5 };
            show_buttons(ui, choices, actions);
        }
        Input::List { chosen, usual, more, beside } => {
            let reserved_width = if beside.is_some() { WIDTH_OF_BUTTON_BESIDE_LIST } else { 4.0 };
            let width = ui.available_width() - reserved_width;
            let list = egui::ComboBox::from_id_source(key.word()).width(width).wrap(true);
            // Without this scope, a list that wraps would take all the room, whatever its own width is.
            ui.scope(|ui| {
                ui.set_max_width(width);
                list.selected_text(chosen).show_ui(ui, |ui| show_open_list(ui, usual, more, actions));
            });
            show_buttons(ui, beside.as_slice(), actions);
        }
        Input::Text(text) => show_text_box(ui, key, text, ui.available_width() - 12.0, actions),
        Input::Number(text, arrows) => {
            show_text_box(ui, key, text, NUMBER_WIDTH, actions);
            show_buttons(ui, arrows, actions);
        }
        Input::Color(text, color) => {
            let mut rgb = color.0;
            if ui.color_edit_button_srgb(&mut rgb).changed() {
                actions.push(Action::Change(key, Color(rgb).to_string()));
            }
            show_text_box(ui, key, text, ui.available_width() - 12.0, actions);
        }
    }
}

fn show_open_list(ui: &mut Ui, usual: &[Button], more: &[Button], actions: &mut Vec<Action>) {
    for (index, choice) in usual.iter().chain(more).enumerate() {
        if index == usual.len() {
            ui.separator();
        }
        if ui.selectable_label(choice.is_on, &choice.label).clicked() {
            actions.push(choice.action.clone());
        }
    }
}

fn show_text_box(ui: &mut Ui, key: Key, text: &str, width: f32, actions: &mut Vec<Action>) {
    let mut text = text.to_string();
    let text_box = TextEdit::singleline(&mut text).id_source(key.word());
    let response = ui.add(text_box.desired_width(width).margin(vec2(4.0, 3.0)));
    if response.changed() {
        actions.push(Action::Type(key, text));
    }
    if response.lost_focus() {
        actions.push(Action::EndTyping(key));
    }
}

fn show_footer(ui: &mut Ui, panel: &SettingsPanel, actions: &mut Vec<Action>) {
    ui.add_enabled_ui(panel.can_save, |ui| {
        ui.spacing_mut().button_padding.x = 5.0;
        ui.horizontal(|ui| show_buttons(ui, &panel.files, actions));
    });
    let mut clicked = Vec::new();
    ui.horizontal_wrapped(|ui| show_buttons(ui, &panel.copies, &mut clicked));
    let opens_link_box = matches!(clicked.first(), Some(Action::TypeLink(Some(_))));
    actions.extend(clicked);

    let link_box_id = egui::Id::new("link");
    if let Some(link) = &panel.link {
        ui.horizontal(|ui| show_link_box(ui, link_box_id, link, actions));
    } else if opens_link_box {
        ui.memory_mut(|memory| memory.request_focus(link_box_id));
    }
}

fn show_link_box(ui: &mut Ui, id: egui::Id, link: &str, actions: &mut Vec<Action>) {
    let mut link = link.to_string();
    let text_box = TextEdit::singleline(&mut link).id(id).hint_text("Paste a link or a footer");
    let response = ui.add(text_box.desired_width(LINK_WIDTH));
    if response.changed() {
        actions.push(Action::TypeLink(Some(link)));
    }
    let is_enter_pressed = response.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter));
    if ui.button("Open").clicked() || is_enter_pressed {
        actions.push(Action::OpenLink);
    }
}

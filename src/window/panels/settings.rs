//! The panel on the left: a control for each kind of field, and at its foot the buttons that save and copy.

use nannou_egui::egui::{self, Align, Color32, Layout, RichText, TextEdit, Ui, vec2};

use super::{Actions, Rising, buttons};
use crate::app::Action;
use crate::app::screen::{Button, Input, Item, SettingsPanel};
use crate::base::words::Word;
use crate::player::Tone;
use crate::settings::Key;
use crate::turtle::Color;
use crate::window::theme;

const LABEL_WIDTH: f32 = 104.0;
const ROOM_BESIDE_A_LIST: f32 = 92.0;
/// With more, a row of buttons has no room beside its label.
const MOST_BUTTONS_BESIDE: usize = 4;
const MOST_LETTERS_BESIDE: usize = 16;

pub fn show(ui: &mut Ui, panel: &SettingsPanel, actions: &mut Actions) {
    ui.spacing_mut().item_spacing.x = 3.0;
    ui.spacing_mut().button_padding.x = 4.5;
    let frame = egui::Frame::none().inner_margin(egui::Margin { top: 6.0, ..Default::default() });
    Rising::Saving.panel().frame(frame).show_inside(ui, |ui| foot(ui, panel, actions));
    ui.columns(panel.tabs.len().max(1), |columns| {
        for (ui, tab) in columns.iter_mut().zip(&panel.tabs) {
            let button = egui::Button::new(RichText::new(&tab.label).heading()).selected(tab.is_on);
            actions.extend(
                ui.add_sized([ui.available_width(), 28.0], button).clicked().then(|| tab.action.clone()),
            );
        }
    });
    let scroller = egui::ScrollArea::vertical().id_source(panel.tabs.iter().position(|tab| tab.is_on));
    scroller
        .auto_shrink([false, false])
        .show(ui, |ui| panel.items.iter().for_each(|shown| item(ui, shown, actions)));
}

fn item(ui: &mut Ui, item: &Item, actions: &mut Actions) {
    match item {
        Item::Field(key, Input::Switch(is_on)) => {
            let is_changed = ui.checkbox(&mut { *is_on }, key.label()).changed();
            actions.extend(is_changed.then(|| Action::Change(*key, (!is_on).to_string())));
        }
        Item::Field(key, Input::Buttons(choices)) if !fit_beside_a_label(choices) => {
            ui.label(key.label());
            ui.horizontal_wrapped(|ui| buttons(ui, choices, actions));
        }
        Item::Field(key, shown) => drop(ui.horizontal(|ui| {
            ui.allocate_ui_with_layout(vec2(LABEL_WIDTH, 24.0), Layout::left_to_right(Align::Center), |ui| {
                ui.set_min_width(LABEL_WIDTH);
                ui.add(egui::Label::new(key.label()).wrap(true));
            });
            input(ui, *key, shown, actions);
        })),
        Item::Note(note) if note.tone == Tone::Plain => {
            drop(ui.label(RichText::new(&note.text).small().color(theme::QUIET)))
        }
        Item::Note(note) => drop(ui.colored_label(theme::of_tone(note.tone).0, &note.text)),
        Item::Buttons(row) => drop(ui.horizontal(|ui| buttons(ui, row, actions))),
        Item::Card { title, lines } => {
            drop(egui::Frame::group(ui.style()).fill(Color32::WHITE).show(ui, |ui| {
                ui.set_width(ui.available_width());
                ui.spacing_mut().item_spacing.y = 2.0;
                ui.label(RichText::new(title).heading().color(theme::NAVY));
                lines.iter().for_each(|line| drop(ui.label(line)));
            }))
        }
    }
}

fn fit_beside_a_label(choices: &[Button]) -> bool {
    let letters: usize = choices.iter().map(|choice| choice.label.chars().count()).sum();
    choices.len() <= MOST_BUTTONS_BESIDE && letters <= MOST_LETTERS_BESIDE
}

fn input(ui: &mut Ui, key: Key, input: &Input, actions: &mut Actions) {
    match input {
        Input::Buttons(choices) => {
            ui.spacing_mut().button_padding.x = if choices.len() == MOST_BUTTONS_BESIDE { 10.0 } else { 4.5 };
            buttons(ui, choices, actions)
        }
        Input::List { chosen, usual, more, beside } => {
            let width = ui.available_width() - if beside.is_some() { ROOM_BESIDE_A_LIST } else { 4.0 };
            let list = egui::ComboBox::from_id_source(key.word()).width(width).wrap(true);
            // A list that wraps takes all the room there is, whatever its own width.
            ui.scope(|ui| {
                ui.set_max_width(width);
                list.selected_text(chosen).show_ui(ui, |ui| open_list(ui, usual, more, actions));
            });
            buttons(ui, beside.as_slice(), actions);
        }
        Input::Text(text) => text_box(ui, key, text, ui.available_width() - 12.0, actions),
        Input::Number(text, arrows) => {
            text_box(ui, key, text, 56.0, actions);
            buttons(ui, arrows, actions);
        }
        Input::Color(text, Color(now)) => {
            let mut picked = *now;
            let is_changed = ui.color_edit_button_srgb(&mut picked).changed();
            actions.extend(is_changed.then(|| Action::Change(key, Color(picked).to_string())));
            text_box(ui, key, text, ui.available_width() - 12.0, actions);
        }
        Input::Switch(_) => {} // its label stands after it
    }
}

fn open_list(ui: &mut Ui, usual: &[Button], more: &[Button], actions: &mut Actions) {
    for (place, choice) in usual.iter().chain(more).enumerate() {
        if place == usual.len() {
            ui.separator();
        }
        let is_clicked = ui.selectable_label(choice.is_on, &choice.label).clicked();
        actions.extend(is_clicked.then(|| choice.action.clone()));
    }
}

fn text_box(ui: &mut Ui, key: Key, text: &str, width: f32, actions: &mut Actions) {
    let mut text = text.to_string();
    let response = ui.add(
        TextEdit::singleline(&mut text).id_source(key.word()).desired_width(width).margin(vec2(4.0, 3.0)),
    );
    actions.extend(response.changed().then_some(Action::Type(key, text)));
    actions.extend(response.lost_focus().then_some(Action::EndTyping(key)));
}

fn foot(ui: &mut Ui, panel: &SettingsPanel, actions: &mut Actions) {
    ui.add_enabled_ui(panel.can_save, |ui| {
        ui.spacing_mut().button_padding.x = 5.0;
        ui.horizontal(|ui| buttons(ui, &panel.files, actions))
    });
    let (link_box, before) = (egui::Id::new("link"), actions.len());
    ui.horizontal_wrapped(|ui| buttons(ui, &panel.copies, actions));
    let Some(mut link) = panel.link.clone() else {
        let opens = matches!(actions.get(before), Some(Action::TypeLink(_)));
        if opens {
            ui.memory_mut(|memory| memory.request_focus(link_box));
        }
        return;
    };
    ui.horizontal(|ui| {
        let field = ui.add(
            TextEdit::singleline(&mut link)
                .id(link_box)
                .hint_text("Paste a link or a footer")
                .desired_width(210.0),
        );
        let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter));
        actions.extend(field.changed().then_some(Action::TypeLink(Some(link))));
        actions.extend((ui.button("Open").clicked() || is_entered).then_some(Action::OpenLink));
    });
}

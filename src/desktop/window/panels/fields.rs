//! A control for each kind of setting. Each hands its value over as text, just as a flag would.

use nannou_egui::egui::{self, Align, Layout, RichText, TextEdit, Ui, vec2};

use crate::base::words::Word;
use crate::desktop::window::desk::Desk;
use crate::desktop::window::theme;
use crate::settings::Key;
use crate::turtle::Color;

const LABEL_WIDTH: f32 = 98.0;

/// What the panel holds that is not a setting yet.
#[derive(Default)]
pub struct Drafts {
    typing: Option<Typing>,
    pub link: Option<String>,
    pub shows_paper: bool,
}

/// The box that has the focus.
struct Typing {
    key: Key,
    text: String,
    before: String,
}

pub fn row(ui: &mut Ui, label: &str, control: impl FnOnce(&mut Ui)) {
    ui.horizontal(|ui| {
        ui.allocate_ui_with_layout(vec2(LABEL_WIDTH, 24.0), Layout::left_to_right(Align::Center), |ui| {
            ui.set_min_width(LABEL_WIDTH);
            ui.add(egui::Label::new(label).wrap(true));
        });
        control(ui);
    });
}

pub fn note(ui: &mut Ui, text: &str) {
    ui.label(RichText::new(text).small().color(theme::QUIET));
}

/// A list that drops down. Each option is a value and its label.
pub fn list(
    ui: &mut Ui,
    desk: &mut Desk,
    key: Key,
    now: &str,
    options: impl Iterator<Item = (&'static str, String)>,
) {
    egui::ComboBox::from_id_source(key.word()).width(ui.available_width() - 4.0).selected_text(now).show_ui(
        ui,
        |ui| {
            for (value, label) in options {
                if ui.selectable_label(label == now, label).clicked() {
                    desk.maker.change(key, value);
                }
            }
        },
    );
}

pub fn labeled<W: Word>(values: impl Iterator<Item = W>) -> impl Iterator<Item = (&'static str, String)> {
    values.map(|value| (value.word(), value.label()))
}

/// A button for each value. Gives the one that was clicked.
pub fn buttons<W: Word>(ui: &mut Ui, now: Option<W>, label: impl Fn(W) -> String) -> Option<W> {
    ui.spacing_mut().item_spacing.x = 3.0;
    ui.spacing_mut().button_padding.x = 5.0;
    W::all()
        .filter(|&value| ui.add(egui::Button::new(label(value)).selected(now == Some(value))).clicked())
        .last()
}

pub fn choice<W: Word>(ui: &mut Ui, desk: &mut Desk, key: Key, now: Option<W>, label: impl Fn(W) -> String) {
    if let Some(value) = buttons(ui, now, label) {
        desk.maker.change(key, value.word());
    }
}

pub fn switch(ui: &mut Ui, desk: &mut Desk, key: Key, label: &str, mut is_on: bool) {
    if ui.checkbox(&mut is_on, label).changed() {
        desk.maker.change(key, &is_on.to_string());
    }
}

/// The maze follows as the user types. Half a value is no mistake, so complaints wait until the box is left.
pub fn text(ui: &mut Ui, desk: &mut Desk, key: Key, now: &str, width: f32) {
    let draft = desk.drafts.typing.take_if(|draft| draft.key == key);
    let was_edited = draft.is_some();
    let mut draft = draft.unwrap_or_else(|| Typing { key, text: now.into(), before: now.into() });
    let field = TextEdit::singleline(&mut draft.text).id_source(key.word());
    let response = ui.add(field.desired_width(width).margin(vec2(4.0, 3.0)));
    if !was_edited && !response.changed() {
        return;
    }
    let is_accepted = desk.maker.accepts(key, &draft.text);
    if response.changed() && is_accepted {
        desk.maker.change(key, &draft.text);
    }
    if response.has_focus() {
        desk.drafts.typing = Some(draft);
    } else if !is_accepted {
        // On the way to "tangerine" the walls became tan. That is undone, and then the refusal is heard.
        desk.maker.change(key, &draft.before);
        desk.maker.change(key, &draft.text);
    }
}

pub fn number(ui: &mut Ui, desk: &mut Desk, key: Key, now: usize) {
    text(ui, desk, key, &now.to_string(), 56.0);
    for (label, next) in [("▼", now.saturating_sub(1)), ("▲", now + 1)] {
        if ui.button(label).clicked() {
            desk.maker.change(key, &next.to_string());
        }
    }
}

pub fn color(ui: &mut Ui, desk: &mut Desk, key: Key, now: Color) {
    let mut picked = now.0;
    if ui.color_edit_button_srgb(&mut picked).changed() {
        desk.maker.change(key, &Color(picked).to_string());
    }
    text(ui, desk, key, &now.name(), ui.available_width() - 12.0);
}

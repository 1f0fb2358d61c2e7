//! The settings panel. With no flags to fall back on, it has every setting, and the rarer ones are folded away.

use serde::Serialize;
use tsify::Tsify;
use turtle_maze::inside::{self, Action, Format, Key, SettingsPanel, Word};

use super::{Button, Message, Viewer};
use crate::session::{CLASS_SET, Tab};

const RARE: [Key; 3] = [Key::Width, Key::Dice, Key::Font];

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SettingsView {
    tabs: Vec<Button>,
    items: Vec<Item>,
    rare: Vec<Item>,
    class_set: Option<Button>,
    pdf: Button,
    pictures: Vec<Button>,
    can_save: bool,
    copy_picture: Button,
    links: Vec<Button>,
}

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Item {
    Field { key: String, label: String, field: Field },
    Note { message: Message },
    Buttons { buttons: Vec<Button> },
    Card { title: String, lines: Vec<String> },
}

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Field {
    Buttons {
        buttons: Vec<Button>,
    },
    /// Where several can be chosen, a choice adds or removes one.
    List {
        chosen: String,
        usual: Vec<Button>,
        more: Vec<Button>,
        takes_several: bool,
        beside: Vec<Button>,
    },
    Text {
        text: String,
    },
    /// With the buttons for less and more.
    Number {
        text: String,
        steps: Vec<Button>,
    },
    Color {
        text: String,
        hex: String,
    },
    Switch {
        is_on: bool,
    },
    File {
        name: String,
    },
}

impl Viewer<'_> {
    pub(super) fn settings(&mut self, panel: &SettingsPanel) -> SettingsView {
        let (app, is_print) = (&self.0.app, self.0.tab == Tab::Print);
        // Watch has the views in its top bar.
        let rare = is_print.then_some(Key::View).into_iter().chain(RARE);
        let rare: Vec<inside::Item> = rare.filter_map(|key| app.field(key)).collect();
        let (pdf, pictures): (Vec<_>, Vec<_>) =
            panel.files.iter().cloned().partition(|file| file.action == Action::Save(Format::Pdf));
        let takes_a_set = is_print && app.field(Key::Mazes).is_some();
        let class_set = Button {
            id: CLASS_SET.into(),
            label: "Class set with answers".into(),
            icon: None,
            pressed: None,
            tip: Some("30 different mazes, each with a line for the name, and their answers".into()),
        };
        SettingsView {
            tabs: self.buttons(&panel.tabs),
            items: panel.items.iter().map(|item| self.item(item)).collect(),
            rare: rare.iter().map(|item| self.item(item)).collect(),
            class_set: (takes_a_set && !panel.tabs.is_empty()).then_some(class_set),
            pdf: self.button(&pdf[0]),
            pictures: self.buttons(&pictures),
            can_save: panel.can_save,
            copy_picture: self.button(&panel.copies[0]),
            links: self.buttons(&panel.copies[1..]),
        }
    }

    fn item(&mut self, item: &inside::Item) -> Item {
        match item {
            inside::Item::Field(key, input) => {
                Item::Field { key: key.word().into(), label: key.label(), field: self.field(*key, input) }
            }
            inside::Item::Note(message) => Item::Note { message: message.into() },
            inside::Item::Buttons(buttons) => Item::Buttons { buttons: self.buttons(buttons) },
            inside::Item::Card { title, lines } => Item::Card { title: title.clone(), lines: lines.clone() },
        }
    }

    fn field(&mut self, key: Key, input: &inside::Input) -> Field {
        match input {
            inside::Input::Buttons(buttons) => Field::Buttons { buttons: self.buttons(buttons) },
            inside::Input::List { chosen, usual, more, beside } => Field::List {
                beside: self.buttons(beside.as_slice()),
                chosen: chosen.clone(),
                usual: self.buttons(usual),
                more: self.buttons(more),
                takes_several: matches!(key, Key::CompareWith | Key::RaceWith | Key::TakeTurns),
            },
            inside::Input::Text(name) if key == Key::Font => Field::File { name: name.clone() },
            inside::Input::Text(text) => Field::Text { text: text.clone() },
            inside::Input::Number(text, steps) => {
                Field::Number { text: text.clone(), steps: self.buttons(steps) }
            }
            inside::Input::Color(text, color) => Field::Color { text: text.clone(), hex: color.to_string() },
            inside::Input::Switch(is_on) => Field::Switch { is_on: *is_on },
        }
    }
}

//! The rows of the settings panel, and the input that each kind of setting gets.

use super::button::{Button, Icon, button};
use crate::app::{Action, App, FrontEndAction};
use crate::base::error::Error;
use crate::base::words::Word;
use crate::maze::Outline;
use crate::player::{Message, Tone};
use crate::settings::{Choice, Field, Key, message_with_labels};
use crate::turtle::Color;

const PERCENT_STEP: usize = 10;

#[derive(Debug, PartialEq)]
#[cfg_attr(feature = "page", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "page", serde(tag = "kind", content = "with", rename_all = "camelCase"))]
pub enum Item {
    Field(Key, Input),
    Note(Message),
    Buttons(Vec<Button>),
    Card { title: String, lines: Vec<String>, buttons: Vec<Button> },
}

#[derive(Debug, PartialEq)]
#[cfg_attr(feature = "page", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "page", serde(tag = "kind", content = "with", rename_all = "camelCase"))]
pub enum Input {
    Buttons(Vec<Button>),
    /// A drop-down list, in which the usual choices come first.
    List {
        chosen: String,
        usual: Vec<Button>,
        more: Vec<Button>,
        beside: Option<Button>,
    },
    Text(String),
    /// A text box, and the buttons for less and more.
    Number(String, Vec<Button>),
    Color(String, Color),
    Switch(bool),
}

impl Item {
    /// There is no field for a setting that this maze lacks, such as the rings of a square.
    pub fn field(app: &App, key: Key) -> Option<Item> {
        if !app.program.offers(key, app.chosen_settings()) {
            return None;
        }
        let mut input = input(app, key)?;
        if key == Key::Outline {
            add_text_and_picture(app, &mut input);
        }
        Some(Item::Field(key, input))
    }

    pub(super) fn note(text: &str) -> Item {
        Item::Note(Tone::Plain.message(text))
    }

    pub(super) fn is_field_of(&self, wanted: Key) -> bool {
        matches!(self, Item::Field(key, _) if *key == wanted)
    }

    pub(super) fn error(error: &Error) -> Item {
        Item::Note(Tone::Bad.message(format!("✗ {}", message_with_labels(error))))
    }

    pub(super) fn warning(text: &str) -> Item {
        Item::Note(Tone::Bad.message(format!("⚠ {text}")))
    }
}

fn input(app: &App, key: Key) -> Option<Input> {
    let settings = app.chosen_settings();
    let value = match &app.player.recipe {
        // The settings have the first seed that was tried, but the player has the seed of the maze on show.
        Some(recipe) if key == Key::Seed => Some(recipe.seed.to_string()),
        _ => settings.value_in_panel(key),
    };
    let typed = match &app.typing {
        Some(typing) if typing.key == key => Some(typing.text.clone()),
        _ => None,
    };
    Some(match key.about().field {
        Field::Buttons(choices) => Input::Buttons(choice_buttons(key, &choices(settings), true)),
        Field::List(choices) => list_input(key, &choices(settings)),
        Field::Text | Field::Address => Input::Text(typed.or(value)?),
        Field::File => Input::Text(typed.or(value).unwrap_or_default()),
        Field::Switch => Input::Switch(value?.parse().ok()?),
        // These two may be "any", which has no number before it or after it.
        Field::Number if matches!(key, Key::Lines | Key::Stairs) => Input::Text(typed.or(value)?),
        Field::Number => {
            let number: usize = value?.parse().ok()?;
            Input::Number(typed.unwrap_or(number.to_string()), step_buttons(key, number - 1, number + 1))
        }
        Field::Percent => {
            let percent: usize = value?.parse().ok()?;
            let less = percent.saturating_sub(PERCENT_STEP);
            let more = (percent + PERCENT_STEP).min(100);
            Input::Number(typed.unwrap_or(percent.to_string()), step_buttons(key, less, more))
        }
        Field::Color => {
            let value = value?;
            match value.parse::<Color>() {
                Ok(color) => Input::Color(typed.unwrap_or(color.name()), color),
                // A background can be "none", which is not a color.
                Err(_) => Input::Color(typed.unwrap_or(value), Color::WHITE),
            }
        }
    })
}

fn list_input(key: Key, choices: &[Choice]) -> Input {
    let chosen: Vec<&str> =
        choices.iter().filter(|choice| choice.is_chosen).map(|choice| choice.label.as_str()).collect();
    Input::List {
        chosen: chosen.join(", "),
        usual: choice_buttons(key, choices, true),
        more: choice_buttons(key, choices, false),
        beside: None,
    }
}

fn choice_buttons(key: Key, choices: &[Choice], is_usual: bool) -> Vec<Button> {
    let mut buttons = Vec::new();
    for choice in choices {
        if choice.fits && choice.is_usual == is_usual {
            let action = Action::Change(key, choice.word.to_string());
            buttons.push(button(&choice.label, action).on_if(choice.is_chosen));
        }
    }
    buttons
}

fn step_buttons(key: Key, less: usize, more: usize) -> Vec<Button> {
    vec![
        button(format!("{}: less", key.label()), Action::Change(key, less.to_string()))
            .with_icon(Icon::Minus),
        button(format!("{}: more", key.label()), Action::Change(key, more.to_string())).with_icon(Icon::Plus),
    ]
}

/// A name and a picture have settings of their own. The list of outlines shows when one of them is in use.
fn add_text_and_picture(app: &App, list: &mut Input) {
    let Input::List { chosen, usual, beside, .. } = list else { return };
    *beside = Some(button("Picture…", FrontEndAction::ChoosePicture));
    // Choosing such an entry must change nothing. An empty text leaves a picture as it is.
    let (label, text) = match app.chosen_settings().outline() {
        Some(Outline::Text(text)) => ("A name", text.capitals),
        Some(Outline::Picture(_)) => ("A picture", String::new()),
        _ => return,
    };
    usual.push(button(label, Action::Change(Key::OutlineText, text)).on_if(true));
    *chosen = label.into();
}

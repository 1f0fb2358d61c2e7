//! The panel's row for the outline: the figures and a text in one list, and beside it a button for a picture.

use super::settings::warning;
use super::{Input, Item, button};
use crate::app::{Action, App, Gesture};
use crate::maze::Outline;
use crate::settings::Key;

/// What the box holds until a name is typed.
const FIRST_TEXT: &str = "ABC";

impl App {
    pub(super) fn outline_row(&self) -> Option<Item> {
        let Item::Field(key, Input::List { mut chosen, mut usual, more, .. }) = self.field(Key::Outline)?
        else {
            return None;
        };
        let text = self.wanted().value(Key::OutlineText);
        let to_text = Action::Change(Key::OutlineText, text.clone().unwrap_or(FIRST_TEXT.into()));
        usual.push(button("Text", to_text).on_if(text.is_some()));
        if matches!(self.wanted().outline(), Some(Outline::Picture(_))) {
            // No text leaves a picture as it is.
            usual.push(button("Picture", Action::Change(Key::OutlineText, String::new())).on_if(true));
        }
        usual.iter().filter(|choice| choice.is_on).for_each(|choice| chosen.clone_from(&choice.label));
        let beside = Some(button("Picture…", Gesture::ChoosePicture));
        Some(Item::Field(key, Input::List { chosen, usual, more, beside }))
    }

    pub(super) fn outline_notes(&self) -> Vec<Item> {
        self.wanted().outline_warnings().iter().map(|text| warning(text)).collect()
    }
}

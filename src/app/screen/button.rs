//! A button: its label, and the action that a front end sends when it is pressed.

use crate::app::Action;
use crate::app::shortcuts::SHORTCUTS;

#[derive(Debug, Clone, PartialEq)]
pub struct Button {
    pub label: String,
    pub action: Action,
    /// The button is highlighted, for example because it is the current choice.
    pub is_on: bool,
}

pub fn button(label: impl Into<String>, action: impl Into<Action>) -> Button {
    Button { label: label.into(), action: action.into(), is_on: false }
}

impl Button {
    pub(super) fn on_if(self, is_on: bool) -> Button {
        Button { is_on, ..self }
    }

    /// The tooltip names the key that does the same as the button.
    pub fn tip(&self) -> Option<String> {
        let shortcut = SHORTCUTS.iter().find(|shortcut| shortcut.action == self.action)?;
        Some(format!("{} ({})", shortcut.description, shortcut.name))
    }
}

//! A button: how it looks, and the action that a front end sends when it is pressed.

use crate::app::Action;
use crate::app::shortcuts::SHORTCUTS;
use crate::player::Control;

#[derive(Debug, Clone, PartialEq)]
pub struct Button {
    pub label: String,
    pub action: Action,
    /// A button with an icon shows its label only as a tooltip.
    pub icon: Option<Icon>,
    /// A menu shows this sentence under the label.
    pub description: Option<&'static str>,
    pub style: ButtonStyle,
    /// Only a button that stands for a choice is on or off.
    pub is_on: Option<bool>,
    pub is_enabled: bool,
}

#[derive(Debug, Clone, Copy, PartialEq)]
#[cfg_attr(feature = "page", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
pub enum ButtonStyle {
    Plain,
    /// The button is the obvious next step.
    Primary,
    RightAnswer,
    WrongAnswer,
}

#[derive(Debug, Clone, Copy, PartialEq)]
#[cfg_attr(feature = "page", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
pub enum Icon {
    Play,
    Pause,
    First,
    Previous,
    Next,
    Last,
    Left,
    Up,
    Down,
    Right,
    Plus,
    Minus,
}

pub fn button(label: impl Into<String>, action: impl Into<Action>) -> Button {
    Button {
        label: label.into(),
        action: action.into(),
        icon: None,
        description: None,
        style: ButtonStyle::Plain,
        is_on: None,
        is_enabled: true,
    }
}

impl Button {
    pub fn with_icon(self, icon: Icon) -> Button {
        Button { icon: Some(icon), ..self }
    }

    pub(super) fn with_description(self, description: &'static str) -> Button {
        Button { description: Some(description), ..self }
    }

    pub fn primary(self) -> Button {
        Button { style: ButtonStyle::Primary, ..self }
    }

    pub(super) fn on_if(self, is_on: bool) -> Button {
        Button { is_on: Some(is_on), ..self }
    }

    pub fn enabled_if(self, is_enabled: bool) -> Button {
        Button { is_enabled, ..self }
    }

    pub fn is_chosen(&self) -> bool {
        self.is_on == Some(true)
    }

    /// The tooltip names the key that does the same as the button.
    pub fn tip(&self) -> Option<String> {
        let key = match self.action {
            Action::Control(Control::Watch) => "Esc",
            Action::Control(Control::UndoStep) => "Backspace",
            Action::Control(Control::Check | Control::NextQuestion) => "Enter",
            Action::Control(Control::ShowAnswer) => "→",
            _ => match SHORTCUTS.iter().find(|shortcut| shortcut.action == self.action) {
                Some(shortcut) => shortcut.name,
                None if self.icon.is_some() => return Some(self.label.clone()),
                None => return None,
            },
        };
        Some(format!("{} ({key})", self.label))
    }
}

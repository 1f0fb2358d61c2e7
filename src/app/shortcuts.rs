//! What each key does. The list that `?` shows and the buttons' tooltips come from this one table.

use super::action::{Action, FrontEndAction};
use super::editing::Edit;
use crate::player::{Control, Direction, Phase};
use KeyPress::{Char, Command, Key};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum KeyPress {
    /// The character that was typed, in lower case. So `+` and `?` work on every keyboard layout.
    Char(char),
    Key(NamedKey),
    /// A character together with Ctrl, or with ⌘ on a Mac.
    Command(char),
}

impl KeyPress {
    pub fn arrow(self) -> Option<Direction> {
        match self {
            Key(NamedKey::Right) => Some(Direction::Right),
            Key(NamedKey::Left) => Some(Direction::Left),
            Key(NamedKey::Up) => Some(Direction::Up),
            Key(NamedKey::Down) => Some(Direction::Down),
            _ => None,
        }
    }

    /// The number on a key from 0 to 9.
    pub(super) fn digit(self) -> Option<usize> {
        match self {
            Char(digit @ '0'..='9') => Some(digit as usize - '0' as usize),
            _ => None,
        }
    }
}

/// A key that types no character.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum NamedKey {
    Left,
    Right,
    Up,
    Down,
    PageUp,
    PageDown,
    Home,
    End,
    Enter,
    Backspace,
    Escape,
    F1,
    F11,
}

#[derive(Debug, PartialEq)]
#[cfg_attr(feature = "page", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
pub struct Shortcut {
    pub name: &'static str,
    #[cfg_attr(feature = "page", serde(skip))]
    pub presses: &'static [KeyPress],
    #[cfg_attr(feature = "page", serde(skip))]
    pub action: Action,
    pub description: &'static str,
}

const fn shortcut(
    name: &'static str,
    presses: &'static [KeyPress],
    action: Action,
    description: &'static str,
) -> Shortcut {
    Shortcut { name, presses, action, description }
}

#[rustfmt::skip]
pub const SHORTCUTS: &[Shortcut] = &[
    shortcut("Space", &[Char(' ')], Action::Control(Control::PlayOrPause), "Play or pause"),
    shortcut("Backspace", &[Key(NamedKey::Backspace)], Action::Control(Control::PlayBackward), "Play backward"),
    shortcut("→ Page Down", &[Key(NamedKey::Right), Key(NamedKey::PageDown)], Action::Control(Control::StepForward), "Step forward"),
    shortcut("← Page Up", &[Key(NamedKey::Left), Key(NamedKey::PageUp)], Action::Control(Control::StepBack), "Step back"),
    shortcut("↓", &[Key(NamedKey::Down)], Action::Control(Control::NextDeadEnd), "Next dead end"),
    shortcut("↑", &[Key(NamedKey::Up)], Action::Control(Control::PreviousDeadEnd), "Previous dead end"),
    shortcut("1", &[Char('1')], Action::Control(Control::JumpTo(Phase::Build)), "Jump to Build"),
    shortcut("2", &[Char('2')], Action::Control(Control::JumpTo(Phase::Search)), "Jump to Search"),
    shortcut("3", &[Char('3')], Action::Control(Control::JumpTo(Phase::Trace)), "Jump to Trace"),
    shortcut("Home", &[Key(NamedKey::Home)], Action::Control(Control::Seek(0)), "Jump to the start"),
    shortcut("End", &[Key(NamedKey::End)], Action::Control(Control::ToEnd), "Jump to the end"),
    shortcut("+", &[Char('+'), Char('=')], Action::Faster, "Faster"),
    shortcut("−", &[Char('-')], Action::Slower, "Slower"),
    shortcut("R", &[Char('r')], Action::Control(Control::Restart), "Restart"),
    shortcut("N", &[Char('n')], Action::NewSeed, "New maze"),
    shortcut("V", &[Char('v')], Action::NextView, "Next view"),
    shortcut("T", &[Char('t')], Action::ToggleForm, "Recursion or stack"),
    shortcut("L", &[Char('l')], Action::ToggleLanguage, "Pseudocode or Rust"),
    shortcut("M", &[Char('m')], Action::Control(Control::NextFocus), "Next of several mazes"),
    shortcut("P", &[Char('p')], Action::Control(Control::Predict), "Predict"),
    shortcut("Enter", &[Key(NamedKey::Enter)], Action::Control(Control::Confirm), "Check, or next question"),
    shortcut("W", &[Char('w')], Action::Control(Control::Walk), "Walk the maze"),
    shortcut("E", &[Char('e')], Action::Control(Control::Edit), "Edit the maze"),
    shortcut("U  Ctrl Z", &[Char('u'), Command('z')], Action::Edit(Edit::Undo), "Undo"),
    shortcut("Y  Ctrl Y", &[Char('y'), Command('y')], Action::Edit(Edit::Redo), "Redo"),
    shortcut("O", &[Char('o')], Action::FrontEnd(FrontEndAction::OpenFile), "Open a file"),
    shortcut("Ctrl P", &[Command('p')], Action::Print, "Print"),
    shortcut("S", &[Char('s')], Action::ToggleSettings, "Settings"),
    shortcut("C", &[Char('c')], Action::ToggleCode, "Code and memory"),
    shortcut("F  F11", &[Char('f'), Key(NamedKey::F11)], Action::FrontEnd(FrontEndAction::FullScreen), "Full screen"),
    shortcut("Ctrl +", &[Command('+')], Action::FrontEnd(FrontEndAction::LargerText), "Larger type"),
    shortcut("Ctrl −", &[Command('-')], Action::FrontEnd(FrontEndAction::SmallerText), "Smaller type"),
    shortcut("Z", &[Char('z')], Action::FrontEnd(FrontEndAction::ZoomIn), "Zoom in"),
    shortcut("X", &[Char('x')], Action::FrontEnd(FrontEndAction::ZoomOut), "Zoom out"),
    shortcut("0", &[Char('0')], Action::FrontEnd(FrontEndAction::ZoomToFit), "Show all"),
    shortcut("?", &[Char('?'), Key(NamedKey::F1)], Action::ToggleShortcuts, "These keys"),
    shortcut("Esc", &[Key(NamedKey::Escape)], Action::Escape, "Close, or leave the mode"),
];

pub fn action_for(press: KeyPress) -> Option<Action> {
    let shortcut = SHORTCUTS.iter().find(|shortcut| shortcut.presses.contains(&press))?;
    Some(shortcut.action.clone())
}

/// The list of keys ends with these sentences.
pub const NOTES_ON_KEYS: [&str; 4] = [
    "The mouse wheel or a pinch zooms, and dragging moves the picture. In Walk and Edit, drag with Shift or two fingers.",
    "In Predict, type the number that answers the question. If the answers are words, 1 picks the first.",
    "In Walk, the arrows move the turtle, and Backspace undoes a step.",
    "In Edit, the arrows move the pencil, Enter uses it, and the digits choose a tool.",
];

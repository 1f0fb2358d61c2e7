//! The types that make up one row of the table of settings.

use super::Settings;
use crate::base::error::Result;
use crate::base::words::Word;

pub struct Setting {
    /// The name of the flag, and the key in a link.
    pub word: &'static str,
    /// The name in the settings panel.
    pub label: &'static str,
    /// The panel shows this text as a tooltip too, so it must not name a flag.
    pub help: &'static str,
    pub group: Group,
    pub field: Field,
    pub in_panel: bool,
    /// Sets the value from the text that somebody typed.
    pub read: fn(&mut Settings, &str) -> Result<()>,
    /// Returns the value as a link has it, if these settings have one.
    pub write: fn(&Settings) -> Option<String>,
}

impl Setting {
    /// A row with nothing filled in but its group.
    pub const fn new(group: Group) -> Setting {
        Setting {
            word: "",
            label: "",
            help: "",
            group,
            field: Field::Text,
            in_panel: true,
            read: |_, _| Ok(()),
            write: |_| None,
        }
    }
}

/// The heading under which the panel and the help show a setting.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Group {
    Maze,
    Search,
    Picture,
    Paper,
    Window,
}

/// The kind of input field that a setting has.
#[derive(Clone, Copy)]
pub enum Field {
    Buttons(fn(&Settings) -> Vec<Choice>),
    List(fn(&Settings) -> Vec<Choice>),
    Text,
    Number,
    Percent,
    /// The address of a cell, such as its row and its column.
    Address,
    Color,
    Switch,
    File,
}

/// One button of a row of buttons, or one item of a list.
#[derive(Debug, Clone)]
pub struct Choice {
    /// The value that the setting gets if the user chooses this.
    pub word: String,
    pub label: String,
    pub is_chosen: bool,
    /// Whether this choice works together with the other settings.
    pub fits: bool,
    /// A list shows the usual choices first, apart from the rest.
    pub is_usual: bool,
}

impl Choice {
    pub fn new(word: &str, label: &str, is_chosen: bool) -> Choice {
        Choice { word: word.into(), label: label.into(), is_chosen, fits: true, is_usual: true }
    }

    /// A choice for each value of the type `W`.
    pub fn all<W: Word>(chosen: Option<W>, fits: impl Fn(W) -> bool) -> Vec<Choice> {
        let mut choices = Vec::new();
        for value in W::all() {
            choices.push(Choice {
                word: value.word().into(),
                label: value.label(),
                is_chosen: chosen == Some(value),
                fits: fits(value),
                is_usual: value.is_usual(),
            });
        }
        choices
    }
}

/// A choice for each value of the type `W`, all of which fit.
pub fn choices<W: Word>(chosen: Option<W>) -> Vec<Choice> {
    Choice::all(chosen, |_| true)
}

/// Like [`choices`], but the first choice stands for no value.
pub fn optional_choices<W: Word>(chosen: Option<W>, none_word: &str, none_label: &str) -> Vec<Choice> {
    let mut all = vec![Choice::new(none_word, none_label, chosen.is_none())];
    all.extend(choices(chosen));
    all
}

/// Removes the value from a copy of the list if it is there, and adds it if it is not.
pub fn toggled<T: Copy + PartialEq>(list: &[T], value: T) -> Vec<T> {
    let mut toggled = list.to_vec();
    if list.contains(&value) {
        toggled.retain(|&other| other != value);
    } else {
        toggled.push(value);
    }
    toggled
}

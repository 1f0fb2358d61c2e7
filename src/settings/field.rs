//! What a line of the table says of a setting.

use super::Settings;
use crate::base::error::Result;
use crate::base::words::Word;

pub struct Setting {
    pub word: &'static str,
    pub label: &'static str,
    pub help: &'static str,
    pub group: Group,
    pub field: Field,
    pub in_panel: bool,
    /// Takes the value as people type it.
    pub read: fn(&mut Settings, &str) -> Result<()>,
    /// Gives the value as a link holds it, if these settings have one.
    pub write: fn(&Settings) -> Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Group {
    Maze,
    Search,
    Picture,
    Paper,
    Window,
}

#[derive(Clone, Copy)]
pub enum Field {
    Buttons(fn(&Settings) -> Vec<Choice>),
    List(fn(&Settings) -> Vec<Choice>),
    Text,
    Number,
    Percent,
    /// Of a cell.
    Address,
    Color,
    Switch,
    File,
}

#[derive(Debug, Clone)]
pub struct Choice {
    /// What the setting becomes if this is chosen.
    pub word: String,
    pub label: String,
    pub is_chosen: bool,
    /// Whether it goes with the other settings.
    pub fits: bool,
    /// The usual few come first, and apart from the rest.
    pub is_usual: bool,
}

impl Setting {
    pub const fn of(group: Group) -> Setting {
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

impl Choice {
    pub fn new(word: &str, label: &str, is_chosen: bool) -> Choice {
        Choice { word: word.into(), label: label.into(), is_chosen, fits: true, is_usual: true }
    }

    pub fn all<W: Word>(chosen: Option<W>, fits: impl Fn(W) -> bool) -> Vec<Choice> {
        let choice = |value: W| Choice {
            fits: fits(value),
            is_usual: value.is_usual(),
            ..Choice::new(value.word(), &value.label(), chosen == Some(value))
        };
        W::all().map(choice).collect()
    }
}

pub fn choices<W: Word>(chosen: Option<W>) -> Vec<Choice> {
    Choice::all(chosen, |_| true)
}

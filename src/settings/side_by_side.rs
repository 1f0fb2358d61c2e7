//! Reads and writes a list of builders or solvers that are shown beside the chosen one.

use super::field::toggled;
use super::values::read_count;
use super::{Choice, Key, limits};
use crate::base::error::Result;
use crate::base::words::{Word, plain_word};

const NONE: &str = "none";

pub fn read<W>(text: &str, read_one: fn(&str) -> Result<W>) -> Result<Vec<W>> {
    let mut values = Vec::new();
    for item in text.split(',') {
        let word = plain_word(item);
        if !word.is_empty() && word != NONE {
            values.push(read_one(item)?);
        }
    }
    Ok(values)
}

pub fn write<W: Word>(values: &[W]) -> String {
    if values.is_empty() {
        return NONE.into();
    }
    let words: Vec<&str> = values.iter().map(|value| value.word()).collect();
    words.join(",")
}

/// Each choice adds its value to the list, or removes it if it is already there.
pub fn choices<W: Word>(chosen: &[W], fits: impl Fn(W) -> bool) -> Vec<Choice> {
    // The main builder or solver is shown too, but it is not in the list.
    let has_room = chosen.len() + 1 < limits::MAX_SIDE_BY_SIDE;
    let mut choices = vec![Choice::new(NONE, "None", chosen.is_empty())];
    for value in W::all() {
        let is_chosen = chosen.contains(&value);
        choices.push(Choice {
            word: write(&toggled(chosen, value)),
            label: value.label(),
            is_chosen,
            fits: is_chosen || (has_room && fits(value)),
            is_usual: value.is_usual(),
        });
    }
    choices
}

/// A link counts the mazes from 1. This returns the index of the maze, or `None` for the first.
pub fn read_focus(text: &str) -> Result<Option<usize>> {
    let number = read_count(Key::Focus, limits::MAX_SIDE_BY_SIDE, text)?;
    Ok(if number == 1 { None } else { Some(number - 1) })
}

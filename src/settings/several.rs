//! A setting that names a few builders or solvers, to stand beside the chosen one.

use super::{Choice, limits};
use crate::base::error::Result;
use crate::base::words::{Word, plain_word};

pub fn read<W>(text: &str, read_one: fn(&str) -> Result<W>) -> Result<Vec<W>> {
    let words = text.split(',').filter(|word| !["", "none"].contains(&plain_word(word).as_str()));
    words.map(read_one).collect()
}

pub fn write<W: Word>(values: &[W]) -> String {
    if values.is_empty() {
        "none".into()
    } else {
        Vec::from_iter(values.iter().map(|value| value.word())).join(",")
    }
}

/// To choose one adds it, or takes it out if it is there.
pub fn choices<W: Word>(now: &[W], fits: impl Fn(W) -> bool) -> Vec<Choice> {
    let choice = |value: W| {
        let (is_chosen, has_room) = (now.contains(&value), now.len() + 1 < limits::SIDE_BY_SIDE);
        let others = now.iter().copied().filter(|&other| other != value);
        let after: Vec<W> = others.chain((!is_chosen).then_some(value)).collect();
        Choice {
            fits: is_chosen || has_room && fits(value),
            is_usual: value.is_usual(),
            ..Choice::new(&write(&after), &value.label(), is_chosen)
        }
    };
    [Choice::new("none", "None", now.is_empty())].into_iter().chain(W::all().map(choice)).collect()
}

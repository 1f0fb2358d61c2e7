//! The two settings that name builders: who builds, and who stands beside it.

use super::{Choice, Settings, limits};
use crate::base::error::Result;
use crate::base::words::{Word, plain_word};
use crate::maze::Builder;

/// Books also say "Wilson's" and "recursive division".
pub fn read_one(text: &str) -> Result<Builder> {
    let word = plain_word(text);
    let bare = word.trim_start_matches("recursive-").trim_end_matches("'s").trim_end_matches("’s");
    Builder::read(bare).or_else(|_| Builder::read(text))
}

pub fn read_several(text: &str) -> Result<Vec<Builder>> {
    let words = text.split(',').filter(|word| !["", "none"].contains(&plain_word(word).as_str()));
    words.map(read_one).collect()
}

pub fn write_several(builders: &[Builder]) -> String {
    if builders.is_empty() {
        "none".into()
    } else {
        Vec::from_iter(builders.iter().map(|builder| builder.word())).join(",")
    }
}

pub fn choices_of_one(settings: &Settings) -> Vec<Choice> {
    Choice::all(Some(settings.recipe.builder), |builder| {
        fits(settings, builder) && !settings.compared.contains(&builder)
    })
}

/// To choose a builder adds it, or takes it out if it is there.
pub fn choices_of_several(settings: &Settings) -> Vec<Choice> {
    let now = &settings.compared;
    let choice = |builder: Builder| {
        let (is_chosen, has_room) = (now.contains(&builder), now.len() + 1 < limits::BUILDERS_COMPARED);
        let after: Vec<Builder> = now
            .iter()
            .copied()
            .filter(|&other| other != builder)
            .chain((!is_chosen).then_some(builder))
            .collect();
        Choice {
            fits: is_chosen || has_room && builder != settings.recipe.builder && fits(settings, builder),
            is_usual: builder.is_usual(),
            ..Choice::new(&write_several(&after), &builder.label(), is_chosen)
        }
    };
    [Choice::new("none", "None", now.is_empty())].into_iter().chain(Builder::all().map(choice)).collect()
}

pub fn check(Settings { recipe, compared, .. }: &Settings) -> Result<()> {
    if !compared.is_empty() {
        limits::check_compared(&[&[recipe.builder], &compared[..]].concat())?;
    }
    compared.iter().try_for_each(|&builder| recipe.clone().with_builder(builder).check())
}

fn fits(settings: &Settings, builder: Builder) -> bool {
    let recipe = settings.recipe.clone().with_builder(builder);
    recipe.check().is_ok() && limits::check_animated_walk(&recipe).is_ok()
}

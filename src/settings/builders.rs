//! The two settings that name builders: who builds, and who stands beside it.

use super::{Choice, Settings, limits, several};
use crate::base::error::Result;
use crate::base::words::{Word, plain_word};
use crate::maze::Builder;

/// Books also say "Wilson's" and "recursive division".
pub fn read_one(text: &str) -> Result<Builder> {
    let word = plain_word(text);
    let bare = word.trim_start_matches("recursive-").trim_end_matches("'s").trim_end_matches("’s");
    Builder::read(bare).or_else(|_| Builder::read(text))
}

pub fn choices_of_one(settings: &Settings) -> Vec<Choice> {
    Choice::all(Some(settings.recipe.builder), |builder| {
        fits(settings, builder) && !settings.compared.contains(&builder)
    })
}

pub fn choices_of_several(settings: &Settings) -> Vec<Choice> {
    several::choices(&settings.compared, |builder| {
        builder != settings.recipe.builder && fits(settings, builder)
    })
}

pub fn check(Settings { recipe, compared, .. }: &Settings) -> Result<()> {
    if !compared.is_empty() {
        limits::check_side_by_side("comparison", &[&[recipe.builder], &compared[..]].concat())?;
    }
    compared.iter().try_for_each(|&builder| recipe.clone().with_builder(builder).check())
}

fn fits(settings: &Settings, builder: Builder) -> bool {
    let recipe = settings.recipe.clone().with_builder(builder);
    recipe.check().is_ok() && limits::check_animated_walk(&recipe).is_ok()
}

//! The two settings that name builders: the builder of the maze, and the builders to compare it with.

use super::{Choice, Settings, limits, side_by_side};
use crate::base::error::Result;
use crate::base::words::{Word, plain_word};
use crate::maze::Builder;

/// This also reads the names that books use, such as "Wilson's" and "recursive division".
pub fn read_builder(text: &str) -> Result<Builder> {
    let word = plain_word(text);
    let name = word.trim_start_matches("recursive-").trim_end_matches("'s").trim_end_matches("’s");
    // The second try is for the error message, which quotes the text as it was typed.
    Builder::read(name).or_else(|_| Builder::read(text))
}

pub fn builder_choices(settings: &Settings) -> Vec<Choice> {
    Choice::all(Some(settings.recipe.builder), |builder| {
        fits(settings, builder) && !settings.compared.contains(&builder)
    })
}

pub fn comparison_choices(settings: &Settings) -> Vec<Choice> {
    side_by_side::choices(&settings.compared, |builder| {
        (settings.has_own_builder || builder != settings.recipe.builder) && fits(settings, builder)
    })
}

fn fits(settings: &Settings, builder: Builder) -> bool {
    let recipe = settings.recipe.clone().with_builder(builder);
    recipe.check().is_ok() && limits::check_animated_walk(&recipe).is_ok()
}

pub fn check(settings: &Settings) -> Result<()> {
    if settings.compared.is_empty() {
        return Ok(());
    }
    let first = if settings.has_own_builder { None } else { Some(settings.recipe.builder) };
    let builders: Vec<Builder> = first.into_iter().chain(settings.compared.clone()).collect();
    limits::check_side_by_side("comparison", &builders, settings.has_own_builder)?;
    for &builder in &settings.compared {
        settings.recipe.clone().with_builder(builder).check()?;
    }
    Ok(())
}

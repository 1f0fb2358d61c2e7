//! Gives the page those methods of `Settings` that are private to the core.

use crate::base::error::Result;
use crate::maze::{Grid, Recipe};
use crate::settings::{Activity, Key, Settings, limits};

/// An address is a link from its `#` on.
pub trait SettingsExt: Sized {
    fn with_random_seed(random: u64) -> Self;
    /// `picture` is the outline picture that the user has chosen, and `example` finds an example by its name.
    fn from_address(
        text: &str,
        picture: Option<&str>,
        example: impl Fn(&str) -> Result<Self>,
    ) -> Result<Self>;
    /// Reads an address whose checksum does not match.
    fn from_changed_address(text: &str, example: impl Fn(&str) -> Result<Self>) -> Result<Self>;
    /// Says how the text was understood, if it is a footer that could be read in several ways.
    fn note_on_address(text: &str) -> Option<String>;
    fn is_footer(text: &str) -> bool;
    fn address(&self) -> Result<String>;
    fn outline_picture(&self) -> Option<String>;
    fn initial_activity(&self) -> Activity;
    fn value_of(&self, key: Key) -> Option<String>;
    fn example(&self) -> Option<&str>;
    fn without_example(self) -> Self;
    /// The recipe with the settings' own seed. A rating may lead to a later seed.
    fn first_recipe(&self) -> &Recipe;
    fn grid(&self) -> &Grid;
    /// Fails if the maze is too large to play.
    fn check_animated(&self) -> Result<()>;
    /// The same settings for this one maze, and not for a set of mazes.
    fn for_single_maze(&self, recipe: &Recipe) -> Self;
    fn with_opened_file(&self, opened: Settings) -> Settings;
    fn with_opened_footer(&self, opened: Settings) -> Settings;
}

impl SettingsExt for Settings {
    fn with_random_seed(random: u64) -> Settings {
        Settings::from_random_number(random)
    }

    fn from_address(
        text: &str,
        picture: Option<&str>,
        example: impl Fn(&str) -> Result<Settings>,
    ) -> Result<Settings> {
        Ok(Settings::from_link_or_example(text, picture, example)?.with_size_as_level())
    }

    fn from_changed_address(text: &str, example: impl Fn(&str) -> Result<Settings>) -> Result<Settings> {
        Settings::from_changed_link_or_example(text, example)
    }

    fn note_on_address(text: &str) -> Option<String> {
        Settings::remark_on_link(text)
    }

    fn is_footer(text: &str) -> bool {
        Settings::is_a_footer(text)
    }

    fn address(&self) -> Result<String> {
        Ok(format!("#{}", self.fragment()?))
    }

    fn outline_picture(&self) -> Option<String> {
        self.picture_code()
    }

    fn initial_activity(&self) -> Activity {
        self.activity()
    }

    fn value_of(&self, key: Key) -> Option<String> {
        self.value(key)
    }

    fn example(&self) -> Option<&str> {
        self.example.as_deref()
    }

    fn without_example(self) -> Settings {
        Settings { example: None, ..self }
    }

    fn first_recipe(&self) -> &Recipe {
        &self.recipe
    }

    fn grid(&self) -> &Grid {
        &self.recipe.grid
    }

    fn check_animated(&self) -> Result<()> {
        limits::check_animated(&self.recipe.grid)?;
        limits::check_animated_walk(&self.recipe)
    }

    fn for_single_maze(&self, recipe: &Recipe) -> Settings {
        let mut settings = self.with_recipe(recipe);
        settings.paper.mazes = 1;
        settings
    }

    fn with_opened_file(&self, opened: Settings) -> Settings {
        self.after_opening(opened)
    }

    fn with_opened_footer(&self, opened: Settings) -> Settings {
        self.after_opening_footer(opened)
    }
}

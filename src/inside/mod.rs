//! The core's own names, for the page in `web/`. No program should use them: they change from release to release.

pub mod parcel;

pub use crate::app::screen::{Button, CodePanel, Input, Item, SettingsPanel, Transport, words_of_saving};
pub use crate::app::{
    Action, App, Device, Done, Edit, Experiment, Gesture, Lens, Named, Notice, PanelTab, Pointer, Press,
    Preview, Program, Request, Saving, Screen, Shown, Task, WhichPage,
};
pub use crate::base::failure::{Cause, Failure, PATIENCE_SECONDS};
#[cfg(target_family = "wasm")]
pub use crate::base::guard::browser_stack;
pub use crate::base::guard::pulse::LONGEST_SILENCE;
pub use crate::base::plane::{Area, Curve, Placement, Point, Rect, point};
pub use crate::base::progress::Progress;
pub use crate::base::words::{Word, commas, plain_word};
pub use crate::course::verdict_line;
pub use crate::export::{Export, Fonts, Format, HALF_CAPITAL, Subject, strength_of};
pub use crate::import::check_size;
#[cfg(target_family = "wasm")]
pub use crate::lab::hosted::Host;
pub use crate::maze::explain::{Language, Memory, Shown as MemoryLine};
pub use crate::maze::golden::golden_lines;
pub use crate::picture::{Scene, palette};
pub use crate::player::{Control, Direction, Message, Mode, Motion, Tone, Verdict};
pub use crate::settings::{Activity, Key, limits};
pub use crate::turtle::{Anchor, Color, Figure, Mark};
use crate::{Drawing, Error, Grid, Recipe, Settings};

pub fn marks(drawing: &Drawing) -> &[Mark] {
    &drawing.marks
}

pub fn cells_of_picture(file: &[u8]) -> Result<String, Error> {
    crate::Outline::code_of_picture(file)
}

pub fn refusal(sentence: &str) -> Error {
    Error::input(sentence)
}

/// What a front end asks of the settings, beyond what a program may.
pub trait SettingsInside: Sized {
    fn drawn_by(random: u64) -> Self;
    fn from_address(text: &str, example: impl Fn(&str) -> Result<Self, Error>) -> Result<Self, Error>;
    /// Their link, from its `#` on.
    fn address(&self) -> Result<String, Error>;
    fn opens_in(&self) -> Activity;
    fn is_for_paper(&self) -> bool;
    fn value_of(&self, key: Key) -> Option<String>;
    fn example(&self) -> Option<&str>;
    fn of_example(self, name: Option<&str>) -> Self;
    /// The recipe before any rating has had its say.
    fn first_recipe(&self) -> &Recipe;
    fn grid(&self) -> &Grid;
    fn check_animated(&self) -> Result<(), Error>;
    /// For this one maze, and no set.
    fn alone_with(&self, recipe: &Recipe) -> Self;
    fn with_file(&self, file: &[u8]) -> Result<Settings, Error>;
}

impl SettingsInside for Settings {
    fn drawn_by(random: u64) -> Settings {
        Settings::drawn(random)
    }

    fn from_address(
        text: &str,
        example: impl Fn(&str) -> Result<Settings, Error>,
    ) -> Result<Settings, Error> {
        Settings::from_link_or_example(text, example)
    }

    fn address(&self) -> Result<String, Error> {
        Ok(format!("#{}", self.fragment()?))
    }

    fn opens_in(&self) -> Activity {
        self.activity()
    }

    fn is_for_paper(&self) -> bool {
        Settings::is_for_paper(self)
    }

    fn value_of(&self, key: Key) -> Option<String> {
        self.value(key)
    }

    fn example(&self) -> Option<&str> {
        self.example.as_deref()
    }

    fn of_example(self, name: Option<&str>) -> Settings {
        Settings { example: name.map(String::from), ..self }
    }

    fn first_recipe(&self) -> &Recipe {
        &self.recipe
    }

    fn grid(&self) -> &Grid {
        &self.recipe.grid
    }

    fn alone_with(&self, recipe: &Recipe) -> Settings {
        let mut alone = self.pinned_to(recipe);
        alone.paper.mazes = 1;
        alone
    }

    fn with_file(&self, file: &[u8]) -> Result<Settings, Error> {
        Ok(self.after_opening(Settings::from_text(file)?))
    }

    fn check_animated(&self) -> Result<(), Error> {
        limits::check_animated(&self.recipe.grid).and(limits::check_animated_walk(&self.recipe))
    }
}

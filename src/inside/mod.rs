//! The core's own names, for the page in `web/`. No program should use them: they change from release to release.

#[cfg(feature = "page")]
pub mod page_button;
pub mod parcel;
#[cfg(feature = "page")]
mod screen;

pub use crate::app::screen::{Button, CodePanel, Input, Item, SettingsPanel, Transport, words_of_saving};
pub use crate::app::{
    Action, App, Device, Done, Edit, Experiment, Gesture, Lens, Named, Notice, PanelTab, Pointer, Press,
    Preview, Program, Request, Saving, Screen, Shown, Task, WhichPage, news_of,
};
pub use crate::base::failure::{Failure, FailureKind, TIMEOUT_SECONDS};
pub use crate::base::geometry::{Area, Curve, Placement, Point, Rect, point};
#[cfg(target_family = "wasm")]
pub use crate::base::guard::browser_stack;
pub use crate::base::guard::heartbeat::LONGEST_SILENCE;
pub use crate::base::progress::Progress;
pub use crate::base::words::{Word, commas, plain_word};
pub use crate::course::{LessonReport, lookalikes};
pub use crate::export::{Export, Format, Subject};
pub use crate::import::{Reading, check_size, read as read_file};
pub use crate::maze::explain::{Language, Memory, Shown as MemoryLine};
pub use crate::maze::golden::golden_lines;
pub use crate::picture::{Scene, palette};
pub use crate::player::{Control, Direction, Message, Mode, Motion, Report, Tone, Verdict};
pub use crate::render::{Fonts, HALF_CAPITAL, strength_of};
pub use crate::settings::{Activity, CHANGED_LINK, Key, OPEN_AS_IT_STANDS, limits, message_with_labels};
pub use crate::turtle::{Anchor, Color, Figure, Mark};
use crate::{Drawing, Error, Grid, Recipe, Settings};
#[cfg(target_family = "wasm")]
pub use crate::{launch::browser::connect_page, platform::browser::Browser};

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
    /// `picture` is the code of the picture that the user has chosen as an outline.
    fn from_address(
        text: &str,
        picture: Option<&str>,
        example: impl Fn(&str) -> Result<Self, Error>,
    ) -> Result<Self, Error>;
    fn from_changed_address(text: &str, example: impl Fn(&str) -> Result<Self, Error>)
    -> Result<Self, Error>;
    fn remark_on_address(text: &str) -> Option<String>;
    fn picture(&self) -> Option<String>;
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
    fn with_file(&self, opened: Settings) -> Settings;
}

impl SettingsInside for Settings {
    fn drawn_by(random: u64) -> Settings {
        Settings::drawn(random)
    }

    fn from_address(
        text: &str,
        picture: Option<&str>,
        example: impl Fn(&str) -> Result<Settings, Error>,
    ) -> Result<Settings, Error> {
        Settings::from_link_or_example(text, picture, example)
    }

    fn from_changed_address(
        text: &str,
        example: impl Fn(&str) -> Result<Settings, Error>,
    ) -> Result<Settings, Error> {
        Settings::from_changed_link_or_example(text, example)
    }

    fn remark_on_address(text: &str) -> Option<String> {
        Settings::remark_on_link(text)
    }

    fn picture(&self) -> Option<String> {
        Settings::picture(self)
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

    fn with_file(&self, opened: Settings) -> Settings {
        self.after_opening(opened)
    }

    fn check_animated(&self) -> Result<(), Error> {
        limits::check_animated(&self.recipe.grid).and(limits::check_animated_walk(&self.recipe))
    }
}

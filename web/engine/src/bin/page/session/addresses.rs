//! What the address bar holds, from `#` on, and where the tabs lead.

use turtle_maze::Settings;
use turtle_maze::inside::{Activity, SettingsInside, Word};
use wasm_bindgen::prelude::*;

use super::{Session, Tab};
use engine::opening::{NEW_MAKER, first_settings};

#[wasm_bindgen]
impl Session {
    /// With the mode and the step. A lesson has none, since its settings are in its program.
    pub fn address(&self) -> Option<String> {
        self.address_of(&self.app.shared_with_place())
    }

    /// It changes only with the settings. Each such change is an entry in the browser's history.
    #[wasm_bindgen(js_name = settingsAddress)]
    pub fn settings_address(&self) -> Option<String> {
        self.address_of(&self.app.shared())
    }

    #[wasm_bindgen(js_name = watchAddress)]
    pub fn watch_address(&self) -> Option<String> {
        self.address_in(Tab::Watch)
    }

    #[wasm_bindgen(js_name = printAddress)]
    pub fn print_address(&self) -> Option<String> {
        self.address_in(Tab::Print)
    }
}

impl Session {
    fn address_of(&self, settings: &Settings) -> Option<String> {
        match settings.example() {
            _ if self.tab == Tab::Learn || self.is_opening => None,
            Some(sketch) if self.app.player.recipe.is_none() => Some(format!("#example={sketch}")),
            _ => Some(format!("#{}", settings.address().ok()?)),
        }
    }

    /// The maze goes along to the other tab. But the first maze has no doors, and few examples can be printed.
    pub(super) fn address_in(&self, tab: Tab) -> Option<String> {
        let settings = self.app.shared();
        let is_first = || first_settings().is_ok_and(|first| first.first_recipe() == settings.first_recipe());
        let (activity, solution) = match tab {
            _ if tab == self.tab => return self.address(),
            Tab::Print if settings.example().is_some() || is_first() => return Some(format!("#{NEW_MAKER}")),
            Tab::Print => (Activity::Print, "false"),
            Tab::Watch | Tab::Learn => (Activity::Watch, "true"),
        };
        self.address_of(&settings.with(&[("mode", activity.word()), ("solution", solution)]).ok()?)
    }
}

//! What the address bar holds, from `#` on, and where the other tab leads.

use turtle_maze::Settings;
use turtle_maze::inside::{Activity, SettingsInside, Word};
use wasm_bindgen::prelude::*;

use super::{Session, Tab};
use engine::opening::first_settings;

#[wasm_bindgen]
impl Session {
    /// With the mode and the step. A lesson has none, since its settings are in its program.
    pub fn address(&self) -> Option<String> {
        self.address_of(&self.app.shared_with_place())
    }

    /// It changes only with the settings. Each such change is an entry in the browser's history.
    #[wasm_bindgen(js_name = settingsAddress)]
    pub fn settings_address(&self) -> Option<String> {
        let address = self.address_of(&self.app.shared())?;
        // Edits have their own undo, and a drag would fill the history.
        let is_lasting = |pair: &&str| !pair.starts_with("own-maze=") && !pair.starts_with("check=");
        Some(Vec::from_iter(address.split('&').filter(is_lasting)).join("&"))
    }

    /// The code of the outline, if that is a picture.
    #[wasm_bindgen(js_name = outlinePicture)]
    pub fn outline_picture(&self) -> Option<String> {
        self.app.settings().picture()
    }

    #[wasm_bindgen(js_name = hasUnsavedEdits)]
    pub fn has_unsaved_edits(&self) -> bool {
        self.app.has_unsaved_edits()
    }

    /// The maze goes along between Watch and Print. But the first maze has no doors, and few examples can be printed.
    #[wasm_bindgen(js_name = addressInOtherTab)]
    pub fn address_in_other_tab(&self) -> Option<String> {
        let settings = self.app.shared();
        let is_first = || first_settings().is_ok_and(|first| first.first_recipe() == settings.first_recipe());
        let (activity, solution) = match self.tab {
            Tab::Print => (Activity::Watch, "true"),
            Tab::Watch if settings.example().is_none() && !is_first() => (Activity::Print, "false"),
            Tab::Watch | Tab::Learn => return None,
        };
        self.address_of(&settings.with(&[("mode", activity.word()), ("solution", solution)]).ok()?)
    }
}

impl Session {
    fn address_of(&self, settings: &Settings) -> Option<String> {
        match settings.example() {
            _ if self.tab == Tab::Learn || self.is_opening => None,
            Some(sketch) if self.app.player.recipe.is_none() => Some(format!("#example={sketch}")),
            _ => settings.address().ok(),
        }
    }
}

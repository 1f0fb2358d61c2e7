//! Works out the addresses of a session. An address is a link from its `#` on.

use engine::opening::default_settings;
use turtle_maze::Settings;
use turtle_maze::inside::{Activity, App, SettingsExt, Word};

use crate::tab::Tab;

/// This address includes the mode and the step.
pub fn current(app: &App) -> Option<String> {
    address_for(app, &app.link_settings_with_position())
}

/// This address changes only with the settings. Each such change becomes an entry in the browser's history.
pub fn from_settings(app: &App) -> Option<String> {
    let address = address_for(app, &app.link_settings())?;
    // Edits have their own undo, and a single drag would fill the history.
    let changes_with_edits = |pair: &str| pair.starts_with("own-maze=") || pair.starts_with("check=");
    let pairs: Vec<&str> = address.split('&').filter(|pair| !changes_with_edits(pair)).collect();
    Some(pairs.join("&"))
}

/// The maze goes along when the user switches between Watch and Print.
pub fn in_other_tab(app: &App, tab: Tab) -> Option<String> {
    let settings = app.link_settings();
    let changes = match tab {
        Tab::Print => [("mode", Activity::Watch.word()), ("solution", "true")],
        Tab::Watch if is_worth_printing(&settings) => {
            [("mode", Activity::Print.word()), ("solution", "false")]
        }
        Tab::Watch | Tab::Learn => return None,
    };
    address_for(app, &settings.with(&changes).ok()?)
}

/// Few examples can be printed, and the page's default maze has no doors.
fn is_worth_printing(settings: &Settings) -> bool {
    if settings.example().is_some() {
        return false;
    }
    !default_settings().is_ok_and(|default| default.first_recipe() == settings.first_recipe())
}

fn address_for(app: &App, settings: &Settings) -> Option<String> {
    let is_a_sketch = app.player.recipe.is_none();
    match settings.example() {
        Some(name) if is_a_sketch => Some(format!("#example={name}")),
        _ => settings.address().ok(),
    }
}

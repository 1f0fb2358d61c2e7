//! The bar at the top: the seed, and the menus that lead away from watching.

use super::button::{Button, button};
use super::field::{Input, Item};
use super::menu::Menu;
use crate::app::{Action, App, Program};
use crate::settings::Key;

#[derive(Debug, PartialEq)]
#[cfg_attr(feature = "page", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
pub struct Toolbar {
    /// The text in the seed's box. A sketch has no seed, and neither has a maze that the user has drawn.
    pub seed: Option<String>,
    pub new_maze: Option<Button>,
    pub menus: Vec<Menu>,
    /// These buttons come after the menus.
    pub buttons: Vec<Button>,
}

impl Toolbar {
    pub(super) fn new(app: &App) -> Toolbar {
        let mut toolbar = Toolbar { seed: None, new_maze: None, menus: Vec::new(), buttons: Vec::new() };
        // The print dialog has New maze and the seed among its settings.
        if app.is_print_dialog() {
            toolbar.menus = vec![Menu::file(app), Menu::more_for_printing(app)];
            return toolbar;
        }
        if let Some(Item::Field(_, Input::Text(seed))) = Item::field(app, Key::Seed) {
            toolbar.seed = Some(seed);
        }
        toolbar.menus.extend(Menu::modes(app));
        toolbar.menus.push(Menu::file(app));
        if !matches!(app.program, Program::Sketch) {
            toolbar.new_maze = Some(button("New maze", Action::NewSeed));
            toolbar.buttons.push(button("Settings", Action::ToggleSettings).on_if(app.panels.settings));
        }
        toolbar
    }
}

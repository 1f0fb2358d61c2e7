//! The panel with the settings, and which of them are on which tab.

use super::button::{Button, button};
use super::field::Item;
use super::notes::insert_notes;
use super::rating;
use crate::app::{Action, App, PanelTab, Program};
use crate::base::error::Error;
use crate::base::words::Word;
use crate::export::Format;
use crate::player::Control;
use crate::settings::{Group, Key, Settings, Sheet};

#[derive(Debug, PartialEq)]
#[cfg_attr(feature = "page", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
pub struct SettingsPanel {
    pub tabs: Vec<Button>,
    pub items: Vec<Item>,
    /// The notes about settings that are not on this tab. They stay in view, however far the items are scrolled.
    pub notes: Vec<Item>,
    /// These buttons stay in view too.
    pub footer: Vec<Button>,
}

impl SettingsPanel {
    pub(super) fn new(app: &App) -> SettingsPanel {
        let offered_tabs = offered_tabs(app);
        let is_offered = offered_tabs.iter().any(|&(_, tab)| tab == app.panels.tab);
        let current_tab = if is_offered { app.panels.tab } else { PanelTab::Maze };
        let mut tabs = Vec::new();
        if offered_tabs.len() > 1 {
            for (label, tab) in offered_tabs {
                tabs.push(button(label, Action::ShowTab(tab)).on_if(tab == current_tab));
            }
        }
        let mut items = items(app, current_tab);
        let notes = insert_notes(app, &mut items);
        SettingsPanel { tabs, items, notes, footer: footer(app) }
    }
}

impl App {
    pub(in crate::app) fn shows_field(&self, key: Key) -> bool {
        self.panels.settings && SettingsPanel::new(self).items.iter().any(|item| item.is_field_of(key))
    }
}

fn offered_tabs(app: &App) -> Vec<(&'static str, PanelTab)> {
    let mut tabs = Vec::new();
    if app.is_maker() {
        tabs.push(("Basics", PanelTab::Basics));
    }
    tabs.push(("Maze", PanelTab::Maze));
    if app.program.offers(Key::Solver, &app.settings) {
        tabs.push(("Solver", PanelTab::Search));
    }
    if app.is_maker() || app.player.exact_recipe().is_some() {
        tabs.push(("Paper", PanelTab::Paper));
    }
    tabs
}

/// Save PDF is offered only beside the preview, so that nobody saves pages that they have not seen.
fn footer(app: &App) -> Vec<Button> {
    let can_print = app.can_save() && !app.preview_error().is_some_and(Error::is_wrong_input);
    let save = button("Save PDF", Action::Save(Format::Pdf)).primary().enabled_if(can_print);
    let close = button("Close settings", Action::ToggleSettings);
    match (app.is_maker(), app.shows_paper()) {
        (true, true) => {
            vec![
                button("New maze", Action::NewSeed),
                button("Print…", Action::Print).enabled_if(can_print),
                save,
            ]
        }
        (true, false) => vec![button("Show the print preview", Action::ShowPreview).primary()],
        (false, true) => vec![close, save],
        (false, false) => vec![close],
    }
}

fn items(app: &App, tab: PanelTab) -> Vec<Item> {
    if matches!(app.program, Program::Sketch) {
        return vec![Item::note("This picture is drawn by the program. Change its code to change it.")];
    }
    match tab {
        PanelTab::Basics => basic_items(app),
        PanelTab::Maze => maze_items(app),
        PanelTab::Search => search_items(app),
        PanelTab::Paper => paper_items(app),
    }
}

fn basic_items(app: &App) -> Vec<Item> {
    let settings = app.chosen_settings();
    let mut items = fields(app, &[Key::Level, Key::Shape, Key::Outline, Key::OutlineText]);
    if settings.recipe.own_maze.is_some() {
        items.push(builder_note(settings));
    }
    items.extend(rating::short_card(app));
    items.extend(fields(app, &[Key::Solution, Key::Mazes]));
    items.extend(shrinking_note(settings));
    items.extend(fields(app, &[Key::Answers, Key::Language, Key::Paper]));
    if app.program.offers(Key::Mazes, settings) {
        items.push(Item::Buttons(vec![button("Class set with answers", Action::MakeClassSet)]));
    }
    items
}

fn maze_items(app: &App) -> Vec<Item> {
    let settings = app.chosen_settings();
    let mut items = Vec::new();
    for key in keys_in(Group::Maze) {
        if key == Key::Rating && settings.rating.is_none() {
            continue;
        }
        // Outside the print dialog, the seed's box is in the toolbar.
        if key != Key::Seed || app.is_print_dialog() {
            items.extend(Item::field(app, key));
        }
        match key {
            Key::Builder if !settings.has_own_builder => items.push(builder_note(settings)),
            Key::Rating => items.push(Item::note("A seed that misses it gets -2, -3, …")),
            _ => {}
        }
    }

    let watch_label = if settings.recipe.own_maze.is_some() { "Watch the search" } else { "Watch it build" };
    items.push(Item::Buttons(vec![button(watch_label, Control::Restart)]));
    items.extend(rating::long_card(app));

    for key in keys_in(Group::Picture) {
        let Some(field) = Item::field(app, key) else { continue };
        items.push(field);
        if key == Key::Background {
            items.push(Item::note("With the background none, a PNG or an SVG is transparent."));
        }
    }
    items
}

fn builder_note(settings: &Settings) -> Item {
    if settings.recipe.own_maze.is_none() {
        return Item::note(settings.recipe.builder.about().blurb);
    }
    Item::note(&format!(
        "This is a maze of your own, of {}. Change it in Edit, or go back to the builders with New maze.",
        settings.recipe.grid
    ))
}

fn search_items(app: &App) -> Vec<Item> {
    let settings = app.chosen_settings();
    let mut items = Vec::new();
    for key in keys_in(Group::Search) {
        let Some(field) = Item::field(app, key) else { continue };
        items.push(field);
        match key {
            Key::Solver => items.push(Item::note(settings.solver.about().blurb)),
            Key::Mud => {
                items.push(Item::note("A step costs the mean of its two cells: grass 1, mud 5, water 9."))
            }
            Key::Goal => items.push(Item::note("A cell, such as 3,4. Left empty, it is at its door.")),
            _ => {}
        }
    }
    if settings.racers.is_empty() {
        items.extend(Item::field(app, Key::Solution));
    }
    items.push(Item::Buttons(vec![button("Watch the search", Action::WatchSearch)]));
    items
}

fn paper_items(app: &App) -> Vec<Item> {
    let settings = app.chosen_settings();
    let mut keys: Vec<Key> = keys_in(Group::Paper).collect();
    keys.push(Key::Rating);
    if !settings.paper.answers && settings.paper.answers_per_page.is_none() {
        keys.retain(|&key| key != Key::AnswersPerPage);
    }
    if settings.paper.sheet == Sheet::Trace {
        keys.insert(1, Key::Solver);
    }

    let mut items = Vec::new();
    for key in keys {
        let Some(field) = Item::field(app, key) else { continue };
        items.push(field);
        match key {
            Key::PerPage => items.extend(shrinking_note(settings)),
            Key::Even => items.extend(settings.tip().map(Item::note)),
            Key::Book if settings.paper.book => {
                items.push(Item::note("Its margins meet the rules of Amazon KDP."))
            }
            _ => {}
        }
    }
    items
}

fn shrinking_note(settings: &Settings) -> Option<Item> {
    let text = "Some mazes are smaller than their level, so that a pencil fits.";
    if settings.is_shrunk() { Some(Item::note(text)) } else { None }
}

fn fields(app: &App, keys: &[Key]) -> Vec<Item> {
    keys.iter().filter_map(|&key| Item::field(app, key)).collect()
}

fn keys_in(group: Group) -> impl Iterator<Item = Key> {
    Key::all().filter(move |key| key.about().in_panel && key.about().group == group)
}

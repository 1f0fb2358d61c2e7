//! The panel with the settings of the maze, the solver or the paper.

use super::button::{Button, button};
use super::field::Item;
use crate::app::{Action, App, PanelTab, Program};
use crate::base::words::{Word, count};
use crate::export::Format;
use crate::player::{Control, Tone};
use crate::settings::{Group, Key, Settings, Sheet, message_with_labels};

#[derive(Debug, PartialEq)]
#[cfg_attr(feature = "page", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
pub struct SettingsPanel {
    pub tabs: Vec<Button>,
    pub items: Vec<Item>,
    /// These buttons stay in view under the items, however far those are scrolled.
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
        SettingsPanel { tabs, items: items(app, current_tab), footer: footer(app) }
    }
}

fn offered_tabs(app: &App) -> Vec<(&'static str, PanelTab)> {
    let mut tabs = vec![("Maze", PanelTab::Maze)];
    if app.program.offers(Key::Solver, &app.settings) {
        tabs.push(("Solver", PanelTab::Search));
    }
    if app.player.exact_recipe().is_some() {
        tabs.push(("Paper", PanelTab::Paper));
    }
    tabs
}

/// Whoever makes a maze to print needs Save PDF next. Anyone else goes back to watching.
fn footer(app: &App) -> Vec<Button> {
    let is_maker = matches!(app.program, Program::Maker);
    let mut buttons = Vec::new();
    if !is_maker {
        buttons.push(button("Close settings", Action::ToggleSettings));
    } else if app.player.exact_recipe().is_some() && Item::field(app, Key::Mazes).is_some() {
        buttons.push(button("Class set with answers", Action::MakeClassSet));
    }
    if is_maker || app.shows_paper() {
        buttons.push(button("Save PDF", Action::Save(Format::Pdf)).primary().enabled_if(app.can_save()));
    }
    buttons
}

fn items(app: &App, tab: PanelTab) -> Vec<Item> {
    if matches!(app.program, Program::Sketch) {
        return vec![Item::note("This picture is drawn by the program. Change its code to change it.")];
    }
    match tab {
        PanelTab::Maze => maze_items(app),
        PanelTab::Search => search_items(app),
        PanelTab::Paper => paper_items(app),
    }
}

fn maze_items(app: &App) -> Vec<Item> {
    let settings = app.chosen_settings();
    let mut items = seed_warning(settings);
    for key in keys_in(Group::Maze) {
        if key == Key::Rating && settings.rating.is_none() {
            continue;
        }
        // The seed's box is in the toolbar.
        if key != Key::Seed {
            items.extend(Item::field(app, key));
        }
        match key {
            Key::Rows => items.extend(outline_warnings(settings)),
            Key::Builder => items.push(builder_note(settings)),
            Key::Rating => items.push(Item::note("A seed that misses it gets -2, -3, …")),
            _ => {}
        }
    }

    let watch_label = if settings.recipe.own_maze.is_some() { "Watch the search" } else { "Watch it build" };
    items.push(Item::Buttons(vec![button(watch_label, Control::Restart)]));
    items.extend(rating_card(app));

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

fn rating_card(app: &App) -> Option<Item> {
    let [only_maze] = &app.player.mazes()?.timelines[..] else { return None };
    let report = only_maze.report.as_ref()?;
    let wrong_turns = count(report.wrong_turns(), "wrong turn");
    let dead_ends = count(report.dead_ends(), "dead end");
    let solution = if app.chosen_settings().recipe.loops == 0 {
        format!("A solution of {}", count(report.solution().len(), "cell"))
    } else {
        "Counted before the loops".to_string()
    };
    Some(Item::Card {
        title: format!("Rating: {}", report.rating()),
        lines: vec![format!("{wrong_turns} · {dead_ends}"), solution],
    })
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

    let mut items: Vec<Item> = keys.into_iter().filter_map(|key| Item::field(app, key)).collect();
    items.extend(preview_notes(app));
    if let Some(tip) = settings.tip() {
        items.push(Item::note(tip));
    }
    items.extend(outline_warnings(settings));
    items.extend(seed_warning(settings));
    items
}

fn preview_notes(app: &App) -> Vec<Item> {
    match &app.preview {
        None => vec![Item::note("Making the first page…")],
        Some((_, Err(error))) => {
            vec![Item::Note(Tone::Bad.message(format!("✗ {}", message_with_labels(error))))]
        }
        Some((_, Ok(preview))) => {
            let mut notes = Vec::new();
            if preview.page_count == 1 {
                notes.push(Item::note("It all fits on this one page."));
            }
            notes.extend(preview.warnings.iter().map(|text| Item::warning(text)));
            notes
        }
    }
}

fn outline_warnings(settings: &Settings) -> Vec<Item> {
    settings.outline_warnings().iter().map(|text| Item::warning(text)).collect()
}

fn seed_warning(settings: &Settings) -> Vec<Item> {
    let seed = &settings.recipe.seed;
    let Some(warning) = seed.warning() else { return Vec::new() };
    let Some(plain_seed) = seed.plain() else { return Vec::new() };
    let offer = button("Use the plain seed", Action::Change(Key::Seed, plain_seed.to_string()));
    vec![Item::warning(&warning), Item::Buttons(vec![offer])]
}

fn keys_in(group: Group) -> impl Iterator<Item = Key> {
    Key::all().filter(move |key| key.about().in_panel && key.about().group == group)
}
